//! What the reader can do for the visit now, and whom else it is waiting for.

use domain::{Ask, Job, JobState, Request, Role};
use leptos::prelude::*;

use super::{
    LiveVisit, approval::Approval, check::Check, inspection::Inspection, manage::AssignForm,
    own_diagnosis::OwnDiagnosis,
};
use crate::{
    api::visits,
    components::*,
    pages::board::waiting_for,
    words::{say, text},
};

#[component]
pub fn NextSteps(live: LiveVisit) -> impl IntoView {
    let desk = Desk::here();
    let (role, person) = (desk.member.role, desk.member.person());
    let requests = live.part(move |view| {
        view.requests
            .iter()
            .filter(|request| role.covers(request.role))
            .cloned()
            .collect::<Vec<_>>()
    });
    let jobs = live.part(move |view| {
        let workable =
            |job: &&Job| job.is_open() && !job.awaits_parts() && view.visit.ending.is_none();
        view.visit
            .jobs
            .iter()
            .filter(workable)
            .filter(|_| role.covers(Role::Technician))
            .cloned()
            .collect::<Vec<_>>()
    });
    let inspection = live.part(move |view| {
        let allowed = view.inspectors.contains(&person.id)
            || (role == Role::Manager && !view.visit.did_work(&person));
        (view.visit.awaits_inspection() && allowed)
            .then(|| (view.visit.round_index(), view.visit.round().checklist.clone()))
    });
    let releasable = live.part(move |view| {
        view.invoice
            .as_ref()
            .filter(|_| role.covers(Role::Advisor) && view.visit.ending.is_none())
            .map(|invoice| invoice.totals.total)
    });

    let idle = move || {
        let has_work = !requests.read().is_empty()
            || !jobs.read().is_empty()
            || inspection.read().is_some()
            || releasable.read().is_some();
        let view = live.view.read();
        let message = match (view.visit.waiting_on(&view.requests), view.visit.awaits_inspection())
        {
            (_, true) if view.inspectors.is_empty() => t!("waiting-for-nobody"),
            (_, true) => t!("waiting-for-inspector"),
            (parties, false) => waiting_for(&parties),
        };
        (!has_work && view.visit.ending.is_none())
            .then(|| view! { <p class="banner" role="status"><Icon name="clock" />{message}</p> })
    };
    view! {
        {idle}
        <For each=move || requests.get() key=|request| request.id let:request>
            <section class="card needs-you"><Settle live request /></section>
        </For>
        <For each=move || jobs.get() key=|job| job.id let:job>
            <section class="card needs-you"><Repair live job /></section>
        </For>
        {move || inspection.get().map(|(round, checklist)| afresh(view! { <Inspection live round checklist=checklist.unwrap_or_default() /> }))}
        {move || releasable.get().map(|total| view! { <Release live total /> })}
    }
}

#[component]
fn Settle(live: LiveVisit, request: Request) -> impl IntoView {
    let (seat, call, id, title) =
        (Desk::here().seat, Call::new(), request.id, say(&request.ask.title()));
    let form = id.to_string();
    let answer = move |label: String| {
        view! {
            <Form id=id.to_string() call submit=move |fields: Fields| call.send(visits::answer(seat, id, fields.text("answer")))>
                <TextArea name="answer" label />
                <Submit label=t!("save") />
            </Form>
        }
        .into_any()
    };
    let one_click = move |label: String, click: Callback<()>| {
        view! { <Trouble call /><Button class="primary" label click /> }.into_any()
    };
    let body = match request.ask {
        Ask::Question { .. } => answer(t!("next-customers-answer")),
        Ask::FollowUp { .. } => answer(t!("next-follow-up-note")),
        Ask::Mileage { .. } => {
            let entered = live
                .view
                .read_untracked()
                .visit
                .odometer
                .map(|odometer| odometer.value.to_string());
            view! {
                <Form id=form call submit=move |fields: Fields| call.send(visits::confirm_mileage(seat, id, fields.text("odometer")))>
                    <Field name="odometer" label=t!("next-odometer") numeric=true value=entered.unwrap_or_default() />
                    <Submit label=t!("save") />
                </Form>
            }
            .into_any()
        }
        Ask::Assign => view! { <AssignForm live form /> }.into_any(),
        Ask::Check { inquiry, check, suspects } => {
            view! { <Check live request=id inquiry check suspects /> }.into_any()
        }
        Ask::Diagnose { inquiry } => view! { <OwnDiagnosis live inquiry /> }.into_any(),
        Ask::Approval(action) => {
            view! { <Approval live request=id action title=title.clone() /> }.into_any()
        }
        Ask::Delivery(_) => one_click(
            t!("next-received"),
            (move || call.send(visits::receive_part(seat, id))).into(),
        ),
        Ask::Help { .. } => {
            one_click(t!("try-again"), (move || call.send(visits::retry(seat, id))).into())
        }
    };
    view! { <h2>{title}</h2> {body} }
}

#[component]
fn Repair(live: LiveVisit, job: Job) -> impl IntoView {
    let (seat, call, id) = (Desk::here().seat, Call::new(), job.id);
    let parts = job.parts.iter().filter_map(|line| {
        let offer = line.chosen.as_ref()?;
        let part = t!(
            "price-part",
            part = &line.need.name,
            grade = offer.grade.name(),
            quantity = line.need.quantity
        );
        Some(view! { <p class="muted">{part} " " {offer.number.clone()}</p> })
    });
    let note = match &job.state {
        JobState::Rework { reason } => view! { <p class="banner warning">{t!("next-rework", reason = reason.clone())}</p> }.into_any(),
        _ => view! { <p><span class="tag good">{t!("job-consented")}</span> " " {text(&job.need.why)}</p> }.into_any(),
    };
    view! {
        <h2>{say(&job.title())}</h2>
        {note}
        {parts.collect_view()}
        <Trouble call />
        <Button class="primary" label=t!("next-mark-done") click=move || call.send(visits::complete_job(seat, live.id, id)) />
    }
}

#[component]
fn Release(live: LiveVisit, total: domain::Money) -> impl IntoView {
    let (seat, call, open) = (Desk::here().seat, Call::new(), RwSignal::new(false));
    let inspector = live
        .view
        .read_untracked()
        .visit
        .passed_inspection()
        .map(|inspection| inspection.by.name.clone());
    let (inspector, unsafe_to_drive) =
        (inspector.unwrap_or_default(), live.view.read_untracked().visit.is_unsafe());
    let release = move || call.send_and_close(open, visits::release(seat, live.id));
    view! {
        <section class="card needs-you">
            <h2>{t!("release-heading", total = total)}</h2>
            <Button class="primary" label=t!("todo-release") click=move || open.set(true) />
            <Dialog open call title=t!("todo-release")>
                <p>{t!("release-terms", car = live.car(), total = total, name = &inspector)}</p>
                {unsafe_to_drive.then(|| view! { <p class="banner danger"><Icon name="warning" />{t!("release-unsafe")}</p> })}
                <Trouble call />
                <div class="actions"><Back /><Button class="primary" label=t!("release-confirm") click=release /></div>
            </Dialog>
        </section>
    }
}
