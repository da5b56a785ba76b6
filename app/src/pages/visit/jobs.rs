//! The visit's jobs, and where each of their parts is.

use domain::{
    BilledJob, JobId, JobState, Priority, Role, Supply, forms::PartMove, views::OpenOrder,
};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{
    api::{stock, visits},
    components::*,
    pages::stock::OrderActions,
    words::{minutes, say, text},
};

#[component]
pub fn JobList(live: LiveVisit) -> impl IntoView {
    // Once there is an invoice, it shows the finished ones.
    let jobs = live.part(|view| {
        let shown =
            view.visit.jobs.iter().filter(|job| view.invoice.is_none() || job.done_by().is_none());
        shown.map(|job| job.id).collect::<Vec<_>>()
    });
    let raised =
        live.part(|view| view.visit.raised.iter().map(domain::Need::title).collect::<Vec<_>>());
    view! {
        <Show when=move || !jobs.read().is_empty()>
            <section class="card">
                <h2>{t!("record-jobs")}</h2>
                <ul class="jobs"><For each=move || jobs.get() key=|id| *id let:id><JobRow live id /></For></ul>
                {move || (!raised.read().is_empty()).then(|| view! { <p class="banner">{t!("jobs-raised", jobs = domain::Arg::from_iter(raised.get()))}</p> })}
            </section>
        </Show>
    }
}

#[component]
fn JobRow(live: LiveVisit, id: JobId) -> impl IntoView {
    let (desk, job) = (Desk::here(), live.part(move |view| view.visit.job(id).cloned()));
    let (seat, advises) = (desk.seat, desk.may(Role::Advisor));
    let clocked = live.part(move |view| {
        view.stints
            .iter()
            .filter(|it| it.job == Some(id) && !it.running)
            .map(|it| it.length().0)
            .sum::<i64>()
    });
    let summary = move || {
        let job = job.get()?;
        let status = match job.state {
            JobState::Moved(to) => view! { <a href=format!("/visits/{}", to.id)>{say(&job.status())}</a> }.into_any(),
            _ => view! { <span class="tag" class:good=job.is_agreed() class:danger={job.state == JobState::Declined}>{say(&job.status())}</span> }.into_any(),
        };
        let tag = |class: &'static str, shown: bool, label: String| {
            shown.then(|| view! { " " <span class=class>{label}</span> })
        };
        let price = BilledJob::of(&job, job.payer);
        Some(view! {
            <strong>{amount_line(say(&price.title), price.charge.amount())}</strong>
            <p>
                {status}
                {tag("tag", job.need.priority == Priority::Recommended, say(&Priority::Recommended.name()))}
                {tag("tag warning", job.has_unconfirmed_fit(), t!("fit-unknown"))}
                {tag("tag", clocked.get() > 0, t!("clock-total", time = minutes(clocked.get())))}
            </p>
            <Breakdown job=price />
            <Gallery photos=job.need.photos />
        })
    };
    let open = live.part(move |view| {
        view.visit.job(id).filter(|job| job.is_open()).map(|job| (job.parts.len(), job.title()))
    });
    let controls = move || {
        let (lines, title) = open.get()?;
        let drop = move |fields: Fields| visits::drop_job(seat, live.id, id, fields.text("reason"));
        Some(afresh(view! {
            {(0..lines).map(|index| view! { <PartRow live at=(id, index) with_orders=false /> }).collect_view()}
            {advises.then(|| view! {
                <div class="actions">
                    <FormDialog class="quiet" label=t!("jobs-drop") about=say(&title) confirm=t!("jobs-drop") danger=true send=drop>
                        <p>{t!("jobs-drop-terms")}</p>
                        <TextArea name="reason" label=t!("approval-reason") />
                    </FormDialog>
                </div>
            })}
        }))
    };
    view! { <li class="job">{summary}{controls}</li> }
}

/// One part of a consented job, and what can be done with it now.
#[component]
pub fn PartRow(live: LiveVisit, at: (JobId, usize), with_orders: bool) -> impl IntoView {
    let (seat, call) = (Desk::here().seat, Call::new());
    let line = live.part(move |view| view.visit.job(at.0)?.parts.get(at.1).cloned());
    move || {
        let line = line.get()?;
        let (name, offer) = (text(&line.need.name), line.chosen.clone()?);
        let steps: &[PartMove] = match line.supply {
            Supply::Reserved if offer.counted => &[PartMove::Issue, PartMove::Reorder],
            Supply::Reserved => &[PartMove::Reorder],
            Supply::Issued => &[PartMove::Return],
            Supply::Ordered { .. } | Supply::Unapproved if !with_orders => {
                &[PartMove::TakeFromStock]
            }
            _ => &[],
        };
        let step = |&step: &PartMove| {
            let label = t!("part-move", step = step.to_string());
            view! { <Button class="quiet" label about=name.clone() click=move || call.send(stock::move_part(seat, live.id, at, step)) /> }
        };
        let order = match line.supply {
            Supply::Ordered { order: id, arrives, received } if with_orders => {
                let (number, name, quantity) =
                    (offer.number.clone(), line.need.name.clone(), line.need.quantity);
                let visit = Some(live.view.read_untracked().visit.reference());
                Some(
                    view! { <OrderActions order=OpenOrder { id, part: offer.part, number, name, quantity, received, arrives, visit } /> },
                )
            }
            _ => None,
        };
        Some(afresh(view! {
            <div class="supply">
                <span>
                    {format!("{name} × {} {}", line.need.quantity, offer.number)} " "
                    <span class="tag" class:warning=line.is_awaited()>{say(&line.status())}</span>
                </span>
                <span class="actions">{steps.iter().map(step).collect_view()}{order}</span>
            </div>
            <Trouble call />
        }))
    }
}
