//! A visit, as staff see it: what to do next, the record, the work order and the agents at work.

mod activity;
mod approval;
mod check;
mod edit_estimate;
mod graph;
mod inspection;
mod manage;
mod next;
mod own_diagnosis;
mod record;

use domain::{
    Ending, Entry, Problem, VisitEvent, VisitId,
    views::{PlanNode, VisitView},
};
use leptos::prelude::*;

pub(super) use self::{activity::Activity, graph::WorkOrder, next::NextSteps};
use self::{manage::Manage, record::Record};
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
    pub(super) connection: ReadSignal<Connection>,
}

impl LiveVisit {
    pub(super) fn follow(seat: Seat, ((view, plan), events): Loaded) -> LiveVisit {
        let id = view.visit.id;
        let (view, plan, events) =
            (RwSignal::new(view), RwSignal::new(plan), RwSignal::new(events));
        let connection = follow(
            move || Watch::Visit {
                seat,
                id,
                after: events.read_untracked().last().map_or(0, |entry| entry.seq),
            },
            move |pulse| {
                if let Pulse::Visit(new) = pulse {
                    events.write().extend(new);
                }
            },
            move || async move {
                let (now, nodes) = visits::visit_now(seat, id).await?;
                view.set(now);
                plan.set(nodes);
                Ok(())
            },
        );
        LiveVisit { id, view, plan, events, connection }
    }

    /// One part of the visit. What is drawn from it is redrawn only when that part changes.
    pub(super) fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&VisitView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&read))
    }

    /// "2022 Audi Q5 ABC 123", for a dialog to name.
    fn car(self) -> String {
        self.view.with_untracked(|view| format!("{} {}", view.vehicle.label(), view.vehicle.plate))
    }
}

#[component]
pub fn Visit() -> impl IntoView {
    let visit = Resource::new(param("id"), |id| fetch(None, id));
    let show = |loaded| {
        let live = LiveVisit::follow(None, loaded);
        view! {
            <ConnectionState connection=live.connection />
            <Heading live />
            <div class="visit">
                <div class="stack"><NextSteps live /><Record live /><Manage live /></div>
                <WorkOrder live />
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
            Some(format!("#{}", visit.number)),
            Some(format!("{} {}", customer.name, customer.phone)),
            visit.odometer.map(|odometer| say(&odometer.phrase())),
            dispatch.map(|dispatch| dispatch.technician.name.clone()),
            dispatch
                .and_then(|dispatch| dispatch.bay.as_ref())
                .map(|bay| t!("visit-bay", bay = &bay.name)),
            visit.promise.map(|promise| t!("visit-promised", at = promise.current)),
        ];
        let ending = visit.ending.as_ref().map(|ending| match ending {
            Ending::HandedOver { .. } => view! { <span class="tag good">{t!("visit-handed-over")} " · " {day_and_time(ending.at())}</span> },
            Ending::Cancelled { .. } => view! { <span class="tag danger">{t!("visit-cancelled")} " · " {day_and_time(ending.at())}</span> },
        });
        let at =
            (!matches!(visit.ending, Some(Ending::HandedOver { .. }))).then(|| visit.station());
        view! {
            <div class="heading">
                <div>
                    <h1>
                        {vehicle.label()} " " <span class="plate">{vehicle.plate.clone()}</span> " "
                        {visit.urgent.then(|| view! { <span class="tag warning">{t!("visit-urgent")}</span> })} " " {ending}
                    </h1>
                    <p class="muted">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
                </div>
                <Stations at />
            </div>
        }
    }
}
