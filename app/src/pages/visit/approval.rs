//! The confirmation dialog: approve, edit or reject what an agent wants to do.

use domain::{Action, Arg, Job, Need, RequestId, forms::Decision, phrase};
use leptos::prelude::*;

use super::{LiveVisit, edit_estimate::EditEstimate, record::inquiry};
use crate::{api::visits, components::*, words::say};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Review,
    Edit,
    Reject,
}

#[component]
pub fn Approval(
    live: LiveVisit,
    request: RequestId,
    action: Action,
    title: String,
) -> impl IntoView {
    let (seat, call, notice) = (Desk::here().seat, Call::new(), Notice::here());
    let (open, mode) = (RwSignal::new(false), RwSignal::new(Mode::Review));
    let decide = Callback::new(move |decision: Decision| {
        call.send_then(visits::decide(seat, request, decision), move |escalated| {
            open.try_set(false);
            if escalated {
                notice.show(phrase!("approval-escalated"));
            }
        });
    });

    // The request is bound to this version, and goes away with it, so none of this can change.
    let visit = live.view.read_untracked().visit.clone();
    let is_estimate = matches!(action, Action::SendEstimate { .. });
    let note = visit
        .round()
        .estimate
        .as_ref()
        .and_then(|estimate| estimate.note.as_ref())
        .filter(|_| is_estimate)
        .map(say);
    let jobs = StoredValue::new(visit.jobs_in(visit.round_index()).cloned().collect::<Vec<Job>>());
    let action = StoredValue::new(action);
    let switch =
        move |to: Mode, label: String| view! { <Button label click=move || mode.set(to) /> };

    view! {
        {note.map(|note| view! { <p>{note}</p> })}
        <Button class="primary" label=t!("approval-review") click=move || { mode.set(Mode::Review); open.set(true); } />
        <Dialog open call title>
            <div class="stack" hidden=move || mode.get() != Mode::Review>
                <Terms live action=action.get_value() />
                <Trouble call />
                <div class="actions">
                    <Back />
                    {switch(Mode::Reject, t!("approval-reject"))}
                    {is_estimate.then(|| switch(Mode::Edit, t!("approval-edit")))}
                    <Button class="primary" label=t!("approval-approve") click=move || decide.run(Decision::Approve) />
                </div>
            </div>
            <div hidden=move || mode.get() != Mode::Reject>
                <Form id=format!("reject-{request}") call submit=move |fields: Fields| decide.run(Decision::Reject { reason: fields.text("reason") })>
                    <TextArea name="reason" label=t!("approval-reason") hint=if is_estimate { t!("approval-reason-hint") } else { String::new() } />
                    <div class="actions">{switch(Mode::Review, t!("back"))}<Submit class="danger" label=t!("approval-send-rejection") /></div>
                </Form>
            </div>
            {is_estimate.then(|| view! {
                <div hidden=move || mode.get() != Mode::Edit>
                    <EditEstimate jobs=jobs.get_value() call decide>{switch(Mode::Review, t!("back"))}</EditEstimate>
                </div>
            })}
        </Dialog>
    }
}

/// What will happen, to which car, for how much, on what evidence, and whether it can be undone.
#[component]
fn Terms(live: LiveVisit, action: Action) -> impl IntoView {
    let (visit, car) = (live.view.read_untracked().visit.clone(), live.car());
    match action {
        Action::SendEstimate { .. } => {
            let round = visit.round_index();
            let evidence = match round.checked_sub(1).and_then(|last| visit.rounds[last].inspection.as_ref()) {
                Some(failed) => view! { <p>{t!("approval-found", name = &failed.by.name, faults = Arg::from_iter(failed.faults.clone()))}</p> }.into_any(),
                None => visit.inquiries.iter().map(inquiry).collect_view().into_any(),
            };
            let jobs = visit.jobs_in(round).map(|job| {
                let priority = t!("priority", priority = job.need.priority.to_string());
                view! { <PricedJob job=job.into()><span class="tag">{priority}</span></PricedJob> }
            });
            let lines = visit.jobs_in(round).flat_map(|job| &job.parts);
            let to_order = lines.filter(|line| line.chosen.as_ref().is_some_and(|offer| !offer.in_stock));
            let to_order: Vec<_> = to_order.map(|line| &line.need.name).collect();
            let ready_by = visit.round().estimate.as_ref().map(|estimate| estimate.ready_by);
            let timing = ready_by.zip(visit.promise).map(|(to, promise)| match to > promise.current {
                true => view! { <p class="banner warning">{t!("approval-later", from = promise.current, to = to)}</p> },
                false => view! { <p class="banner">{t!("approval-on-time", at = to)}</p> },
            });
            view! {
                <p>{t!("approval-estimate-terms", car = car)}</p>
                <div class="evidence">{evidence}</div>
                <ul class="jobs">{jobs.collect_view()}</ul>
                <Sum totals=Desk::here().shop.settings.tax.totals(visit.charge_in(round)) />
                {(!to_order.is_empty()).then(|| view! { <p class="banner warning">{t!("approval-orders", parts = Arg::from_iter(to_order))}</p> })}
                {timing}
            }
            .into_any()
        }
        Action::Diagnose { inquiry: index, diagnosis } => view! {
            <p>{t!("approval-diagnosis-terms", car = car, jobs = diagnosis.needs.iter().map(Need::title).collect::<Arg>())}</p>
            <div class="evidence">{inquiry(&visit.inquiries[index])}</div>
        }
        .into_any(),
        Action::MovePromise { from, to } => view! { <p>{t!("approval-promise-terms", car = car, from = from, to = to)}</p> }.into_any(),
        Action::OrderPart(order) => {
            view! { <p>{t!("approval-order-terms", car = car, part = &order.name, cost = order.cost)}</p> }.into_any()
        }
    }
}
