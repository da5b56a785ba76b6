//! A visit, as staff see it: what to do next, the record, the work order and the agents at work.

mod account;
mod activity;
mod approval;
mod check;
mod clock;
mod estimate;
mod further_fee;
mod graph;
mod grounds;
mod health;
mod inspection;
mod jobs;
mod manage;
mod next;
mod outside;
mod own_diagnosis;
mod panel;
mod recalls;
mod record;
mod return_visit;
mod scans;
mod take_consent;

use domain::{
    Ending, Entry, Problem, Speech, VisitEvent, VisitId,
    views::{PlanNode, VisitView},
};
use leptos::prelude::*;

use self::{
    account::Ledger,
    activity::ModelNotice,
    health::Health,
    jobs::JobList,
    manage::Manage,
    recalls::Recalls,
    record::{Background, Findings},
    scans::Scans,
};
pub(super) use self::{
    account::{balance, entries},
    activity::{Activity, entry},
    approval::{Approval, evidence},
    graph::WorkOrder,
    next::NextSteps,
    record::consent,
};
use super::param;
use crate::{
    api::{
        Outcome, Seat,
        live::{Pulse, Watch},
        visits::{self, Snapshot},
    },
    components::*,
    live::{Connection, ConnectionState, follow},
    words::{day_and_time, say},
};

pub(super) type Loaded = (Snapshot, Vec<Entry<VisitEvent>>);

pub(super) async fn fetch(seat: Seat, id: String) -> Outcome<Loaded> {
    let id = id.parse().map_err(|_| Problem::NotFound)?;
    let events = visits::visit_events(seat, id).await?;
    Ok((visits::visit_now(seat, id).await?, events))
}

/// A visit, kept current.
#[derive(Clone, Copy)]
pub struct LiveVisit {
    pub(super) id: VisitId,
    pub(super) view: RwSignal<VisitView>,
    plan: RwSignal<Vec<PlanNode>>,
    events: RwSignal<Vec<Entry<VisitEvent>>>,
    speech: RwSignal<Vec<Speech>>,
    pub(super) connection: ReadSignal<Connection>,
    /// Whether the estimate editor is open.
    editing: RwSignal<bool>,
}

impl LiveVisit {
    pub(super) fn follow(seat: Seat, ((view, plan), events): Loaded) -> LiveVisit {
        let id = view.visit.id;
        let (view, plan, events) =
            (RwSignal::new(view), RwSignal::new(plan), RwSignal::new(events));
        let speech = RwSignal::new(Vec::new());
        let connection = follow(
            move || Watch::Visit {
                seat,
                id,
                after: events.read_untracked().last().map_or(0, |entry| entry.seq),
            },
            move |pulse| match pulse {
                Pulse::Visit(new) => events.write().extend(new),
                Pulse::Speech(now) => speech.set(now),
                _ => {}
            },
            move || async move {
                let (now, nodes) = visits::visit_now(seat, id).await?;
                view.set(now);
                plan.set(nodes);
                Ok(())
            },
        );
        LiveVisit { id, view, plan, events, speech, connection, editing: RwSignal::new(false) }
    }

    /// One part of the visit. What is drawn from it is redrawn only when that part changes.
    pub(super) fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&VisitView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&read))
    }

    /// For a dialog to name.
    fn car(self) -> String {
        self.view.with_untracked(VisitView::car)
    }
}

#[component]
pub fn Visit() -> impl IntoView {
    let visit = Resource::new(param("id"), |id| fetch(None, id));
    let query = leptos_router::hooks::use_query_map();
    let show = move |loaded| {
        let live = LiveVisit::follow(None, loaded);
        let (by_hand, invoice) =
            (live.part(|view| view.visit.by_hand), live.part(|view| view.invoice.clone()));
        let is_erased = live.part(|view| view.customer.is_erased());
        // The inbox links here to have an estimate edited.
        Effect::new(move || live.editing.set(query.read_untracked().get_str("edit").is_some()));
        view! {
            <ConnectionState connection=live.connection />
            <Heading live />
            <ModelNotice live />
            <div class="visit">
                <div class="stack">
                    <NextSteps live />
                    {move || invoice.get().map(|invoice| view! { <InvoiceCard invoice /> })}
                    <Findings live />
                    <Scans live />
                    <Health live />
                    <JobList live />
                    <Show when=move || !is_erased.get()><Manage live /></Show>
                </div>
                <div class="stack">
                    <Ledger live />
                    <outside::OutsideCalls live />
                    <Show when=move || !by_hand.get()><WorkOrder live /></Show>
                    <Recalls live />
                    <Background live />
                </div>
                <Activity live />
            </div>
        }
    };
    view! { <StaffPage title=t!("column-visit")>{loaded(visit, show)}</StaffPage> }
}

#[component]
fn Heading(live: LiveVisit) -> impl IntoView {
    move || {
        let VisitView { visit, customer, vehicle, .. } = &*live.view.read();
        let dispatch = visit.dispatch.as_ref();
        let facts = [
            Some(customer.phone.clone()),
            Some(format!("#{}", visit.number)),
            visit.odometer.map(|odometer| say(&odometer.phrase())),
            dispatch.map(|dispatch| dispatch.technician.name.clone()),
            dispatch
                .and_then(|dispatch| dispatch.bay.as_ref())
                .map(|bay| t!("visit-bay", bay = &bay.name)),
            visit.promise.map(|promise| t!("visit-promised", at = promise.current)),
            visit.deadline.map(|at| t!("visit-deadline", at = at)),
            visit.budget.map(|budget| t!("visit-budget", budget = budget)),
            visit.rating.as_ref().map(|it| t!("did-rate", stars = it.stars, comment = &it.comment)),
        ];
        let linked = |class: &'static str, label: String, id: VisitId| view! { " " <a class=class href=format!("/visits/{id}")>{label}</a> };
        let links = [
            visit.comeback_of.map(|first| {
                linked("tag danger", t!("comeback-of", number = first.number.to_string()), first.id)
            }),
            visit.continues.map(|first| {
                linked(
                    "tag accent",
                    t!("return-continues", number = first.number.to_string()),
                    first.id,
                )
            }),
        ];
        let is_open = visit.ending.is_none();
        let misses_deadline =
            visit.promise.zip(visit.deadline).is_some_and(|(promise, by)| promise.current > by);
        let states = [
            (visit.urgent, t!("visit-urgent")),
            (visit.waiting && is_open, t!("route-waiting")),
            (visit.route != domain::desk::Route::Link && is_open, say(&visit.route.name())),
            (misses_deadline && is_open, t!("visit-misses-deadline")),
            (visit.away && is_open, t!("return-away")),
            (visit.cancelling.is_some() && is_open, t!("visit-cancelling")),
            (visit.by_hand && is_open, t!("visit-by-hand")),
        ];
        let states = states.map(|(shown, label)| {
            shown.then(|| view! { " " <span class="tag warning">{label}</span> })
        });
        let danger = (is_open && visit.is_unsafe())
            .then(|| view! { " " <span class="tag danger">{t!("record-unsafe")}</span> });
        let ending = visit.ending.as_ref().map(|ending| match ending {
            Ending::HandedOver { .. } => view! { <span class="tag good">{t!("visit-handed-over")} " · " {day_and_time(ending.at())}</span> },
            Ending::Cancelled { .. } => view! { <span class="tag danger">{t!("visit-cancelled")} " · " {day_and_time(ending.at())}</span> },
        });
        let owner = match Desk::here().may(domain::Role::Advisor) {
            true => {
                view! { <a href=format!("/customers/{}", customer.id)>{customer.name.clone()}</a> }
                    .into_any()
            }
            false => customer.name.clone().into_any(),
        };
        let at =
            (!matches!(visit.ending, Some(Ending::HandedOver { .. }))).then(|| visit.station());
        view! {
            <div class="heading">
                <div>
                    <h1>
                        {vehicle.label()} " " <a class="plate" href=format!("/vehicles/{}", vehicle.id)>{vehicle.plate.clone()}</a>
                        {danger} {states.collect_view()} {links.collect_view()} " " {ending}
                    </h1>
                    <p class="muted">{owner} " " {facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
                </div>
                <Stations at />
            </div>
        }
    }
}
