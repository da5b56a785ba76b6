//! What an advisor can do to a visit at any time.

use domain::{
    Money, Role,
    forms::{Assignment, Particulars},
    views::Link,
};
use leptos::prelude::*;

use super::{
    LiveVisit,
    return_visit::{CarIsBack, Defer},
};
use crate::{
    api::{dispatch, visits},
    components::*,
    pages::check_in::{ComebackField, OdometerFields, read_unit},
    words::time_to_edit,
};

#[component]
pub fn Manage(live: LiveVisit) -> impl IntoView {
    let (desk, call, return_link) = (Desk::here(), Call::new(), RwSignal::new(None::<Link>));
    let (seat, has_agents) = (desk.seat, desk.shop.settings.agents);
    let (in_work, away) =
        (live.part(|view| view.visit.is_in_work()), live.part(|view| view.visit.away));
    let by_hand = live.part(|view| view.visit.by_hand);
    let dispatch = live.part(|view| {
        view.visit
            .dispatch
            .clone()
            .filter(|_| view.visit.invoice.is_none() && view.visit.ending.is_none())
    });
    let switch = move || {
        let by_hand = by_hand.get();
        let label = if by_hand { t!("manage-hand-back") } else { t!("manage-take-over") };
        (has_agents || !by_hand).then(|| afresh(view! { <Button label click=move || call.send(visits::work_by_hand(seat, live.id, !by_hand)) /> }))
    };
    let return_visit = move || {
        return_link.get().map(|link| {
            view! {
                <h3><a href=format!("/visits/{}", link.visit)>{t!("return-made")}</a></h3>
                <CustomerLink link />
            }
        })
    };
    desk.may(Role::Advisor).then(|| view! {
        <section class="card">
            <h2>{t!("manage-heading")}</h2>
            {return_visit}
            <Show when=move || in_work.get()>
                <div class="actions">
                    <Show when=move || away.get()><CarIsBack live class="" /></Show>
                    <Button label=t!("manage-estimate") click=move || live.editing.set(true) />
                    <AddConcern live />
                    <Correct live />
                    <Comeback live />
                    <Defer live made=return_link />
                    {switch}
                    <Cancel live />
                </div>
                <Trouble call />
            </Show>
            {move || dispatch.get().map(|_| afresh(view! { <AssignForm live form="reassign".into() /> }))}
            <LinkControls live />
        </section>
    })
}

#[component]
fn LinkControls(live: LiveVisit) -> impl IntoView {
    let (seat, call, link) = (Desk::here().seat, Call::new(), RwSignal::new(None::<Link>));
    let active = live.part(|view| view.link_active);
    let replace = move || {
        call.send_then(visits::replace_link(seat, live.id), move |made| {
            drop(link.try_set(Some(made)))
        })
    };
    let add = move || {
        call.send_then(visits::add_link(seat, live.id), move |made| drop(link.try_set(Some(made))))
    };
    let opened = live.part(|view| view.link_opened);
    let opened = move || opened.get().map_or(t!("link-unopened"), |at| t!("link-opened", at = at));
    // These pages need a session, which the guided visit's people do not have.
    let pages = seat.is_none().then(|| view! {
        <a class="button" href=format!("/visits/{}/preview", live.id)>{t!("preview-open")}</a>
        <a class="button" href=format!("/desk/{}", live.view.read_untracked().conversation)>{t!("desk-conversation")}</a>
    });
    let revoke = move || {
        call.send_then(visits::revoke_link(seat, live.id), move |()| drop(link.try_set(None)))
    };
    view! {
        {move || match link.get() {
            Some(link) => view! { <CustomerLink link /> }.into_any(),
            None => view! { <p class="muted">{if active.get() { t!("manage-link-active") } else { t!("manage-link-revoked") }}</p> }.into_any(),
        }}
        <p class="muted">{opened}</p>
        <div class="actions">
            {pages}
            <Button label=t!("link-add") click=add />
            <Button label=t!("manage-new-link") click=replace />
            <Show when=move || active.get()><Button label=t!("manage-revoke-link") click=revoke /></Show>
        </div>
        <Trouble call />
    }
}

#[component]
pub fn AssignForm(live: LiveVisit, form: String) -> impl IntoView {
    let (seat, call) = (Desk::here().seat, Call::new());
    let view = live.view.get_untracked();
    let (dispatch, bays) = (view.visit.dispatch, view.bays);
    let technicians: Options =
        view.technicians.into_iter().map(|person| (person.id.to_string(), person.name)).collect();
    let (replacing, start) =
        (dispatch.as_ref().map(|it| it.technician.id), dispatch.as_ref().and_then(|it| it.start));
    let bay = dispatch.and_then(|it| it.bay).map(|bay| bay.id.to_string()).unwrap_or_default();
    let has_bays = !bays.is_empty();
    let bay_field = move || {
        let bays = bays.into_iter().map(|bay| (bay.id.to_string(), bay.name));
        let options = [(String::new(), t!("dispatch-any-bay"))].into_iter().chain(bays).collect();
        view! { <Select name="bay" label=t!("dispatch-bay") options value=bay /> }
    };
    let submit = move |fields: Fields| {
        if let Some(technician) = fields.choice("technician") {
            let form = Assignment {
                technician,
                bay: fields.choice("bay"),
                start: fields.text("start"),
                replacing,
            };
            call.send(dispatch::assign(seat, live.id, form));
        }
    };
    view! {
        <Form id=form call submit>
            <div class="inline">
                <Select name="technician" label=t!("role", role = "technician") options=technicians value=replacing.map(|id| id.to_string()).unwrap_or_default() />
                {has_bays.then(bay_field)}
                <When name="start" label=t!("dispatch-start") at=start />
                <Submit class="" label=t!("manage-assign") />
            </div>
        </Form>
    }
}

#[component]
fn AddConcern(live: LiveVisit) -> impl IntoView {
    let (seat, fee) = (Desk::here().seat, Desk::here().shop.settings.diagnosis_fee);
    let send = move |fields: Fields| {
        visits::add_concern(seat, live.id, fields.text("concern"), fields.is_ticked("fee"))
    };
    view! {
        <FormDialog label=t!("check-in-more-concerns") send>
            <TextArea name="concern" label=t!("check-in-complaint") />
            {(live.view.read().visit.diagnosis_fee == Money::ZERO).then(|| view! { <Tick name="fee" label=t!("check-in-consent", fee = fee) /> })}
        </FormDialog>
    }
}

#[component]
fn Correct(live: LiveVisit) -> impl IntoView {
    let (seat, shown) = (Desk::here().seat, StoredValue::new(<[String; 6]>::default()));
    let reached = StoredValue::new(Default::default());
    let send = move |fields: Fields| {
        let [odometer, unit, budget, deadline, promise, claim] = shown.get_value();
        let (route, waiting) = reached.get_value();
        let changed = |name: &str, was: String| Some(fields.text(name)).filter(|now| *now != was);
        let is_reread = changed("odometer", odometer).is_some() || changed("unit", unit).is_some();
        let form = Particulars {
            odometer: is_reread.then(|| (fields.text("odometer"), read_unit(&fields))),
            budget: changed("budget", budget),
            deadline: changed("deadline", deadline),
            promise: changed("promise", promise),
            claim: changed("claim", claim),
            route: fields.choice("route").filter(|now| *now != route),
            waiting: Some(fields.is_ticked("waiting")).filter(|now| *now != waiting),
        };
        visits::correct_visit(seat, live.id, form)
    };
    let fields = move || {
        let visit = live.view.read().visit.clone();
        let unit = visit
            .odometer
            .map_or(Desk::here().shop.settings.distance_unit, |odometer| odometer.unit);
        let reading = visit.odometer.map(|odometer| odometer.value.to_string()).unwrap_or_default();
        let (budget, promise) = (
            visit.budget.map(|it| it.to_string()).unwrap_or_default(),
            visit.promise.map(|it| it.current),
        );
        reached.set_value((visit.route, visit.waiting));
        shown.set_value([
            reading.clone(),
            unit.to_string(),
            budget.clone(),
            visit.deadline.map(time_to_edit).unwrap_or_default(),
            promise.map(time_to_edit).unwrap_or_default(),
            visit.claim.clone(),
        ]);
        view! {
            <OdometerFields unit=Some(unit) reading />
            <div class="row">
                <When name="promise" label=t!("manage-promise") at=promise />
                <When name="deadline" label=t!("manage-deadline") at=visit.deadline />
            </div>
            <Field name="budget" label=t!("check-in-budget") numeric=true value=budget />
            <Field name="claim" label=t!("manage-claim") value=visit.claim />
            <crate::pages::check_in::RouteFields route=visit.route waiting=visit.waiting />
        }
    };
    view! { <FormDialog label=t!("manage-correct") send>{fields()}</FormDialog> }
}

#[component]
fn Comeback(live: LiveVisit) -> impl IntoView {
    let seat = Desk::here().seat;
    let covered = live.part(|view| {
        let history = view.visit.history.iter().flatten();
        history
            .filter(|past| past.is_covered(view.visit.opened_at, view.visit.odometer))
            .cloned()
            .collect::<Vec<_>>()
    });
    let send =
        move |fields: Fields| visits::mark_comeback(seat, live.id, fields.choice("comeback"));
    view! {
        <Show when=move || !covered.read().is_empty()>
            <FormDialog label=t!("comeback") send>
                <ComebackField covered=covered.get() chosen=live.view.read().visit.comeback_of.map(|first| first.id) />
            </FormDialog>
        </Show>
    }
}

#[component]
fn Cancel(live: LiveVisit) -> impl IntoView {
    let seat = Desk::here().seat;
    let terms = move || {
        let view = live.view.read();
        let bill = view.tax.totals(view.visit.bill_if_cancelled()).total;
        let is_touched = view.visit.is_touched();
        view! {
            <p>{t!("manage-cancel-terms", car = view.car(), bill = bill)}</p>
            {is_touched.then(|| view! { <p class="banner warning">{t!("manage-cancel-check")}</p> })}
        }
    };
    let send = move |fields: Fields| visits::cancel(seat, live.id, fields.text("reason"));
    view! {
        <FormDialog label=t!("manage-cancel") confirm=t!("manage-cancel") danger=true send>
            {terms}
            <TextArea name="reason" label=t!("approval-reason") />
        </FormDialog>
    }
}
