//! What is known so far: the complaint, the findings, the history and the jobs.

use domain::{Arg, Inquiry, Job, JobState, PastRepair, Priority, ShelfNote};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{
    components::*,
    words::{date, say, text},
};

#[component]
pub fn Record(live: LiveVisit) -> impl IntoView {
    let complaint = live.part(|view| view.visit.all_said());
    let inquiries = live.part(|view| view.visit.inquiries.clone());
    let history = live.part(|view| view.visit.history.clone().unwrap_or_default());
    let (jobs, invoice) =
        (live.part(|view| view.visit.jobs.clone()), live.part(|view| view.invoice.clone()));
    let card = |heading: String, items: Vec<AnyView>| {
        (!items.is_empty()).then(|| view! { <section class="card"><h2>{heading}</h2><ul class="jobs">{items}</ul></section> })
    };
    view! {
        {move || invoice.get().map(|invoice| view! { <InvoiceCard invoice /> })}
        <section class="card">
            <h2>{t!("record-complaint")}</h2>
            <blockquote>{complaint}</blockquote>
            {move || inquiries.read().iter().map(inquiry).collect_view()}
        </section>
        {move || card(t!("record-jobs"), jobs.read().iter().filter(|job| invoice.read().is_none() || job.done_by().is_none()).map(job).collect())}
        {move || card(t!("record-history"), history.read().iter().map(past).collect())}
    }
}

/// A concern with its evidence. The approval dialog shows the same.
pub(super) fn inquiry(inquiry: &Inquiry) -> AnyView {
    let findings = inquiry.findings.iter().map(|finding| {
        let icon = match &finding.result {
            Some(result) if result.normal => "check",
            Some(_) => "warning",
            None => "minus",
        };
        view! { <li class:abnormal=finding.is_abnormal()><Icon name=icon />{say(&finding.phrase())}</li> }
    });
    let verdict = inquiry.diagnosis.as_ref().map(|diagnosis| {
        let by = diagnosis.by.as_ref().map(|by| format!(" · {}", by.name));
        view! { <p class="verdict">{say(&diagnosis.verdict.phrase())} {by}</p> }
    });
    let shelf =
        inquiry.shelf.as_ref().filter(|notes| !notes.is_empty() && inquiry.diagnosis.is_none());
    let shelf = shelf.map(|notes| view! { <p class="muted">{t!("record-shelf", parts = notes.iter().map(ShelfNote::phrase).collect::<Arg>())}</p> });
    view! {
        <div class="stack tight">
            <h3>
                {text(&inquiry.concern.title)} " "
                {inquiry.concern.unsafe_to_drive.then(|| view! { <span class="tag danger">{t!("record-unsafe")}</span> })}
            </h3>
            <ul class="findings">{findings.collect_view()}</ul>
            {verdict}
            {shelf}
        </div>
    }
    .into_any()
}

fn job(job: &Job) -> AnyView {
    let (status, done) = (say(&job.status()), job.done_by().is_some());
    let (declined, recommended) =
        (job.state == JobState::Declined, job.need.priority == Priority::Recommended);
    view! {
        <PricedJob job=job.into()>
            <p>
                <span class="tag" class:good=done class:danger=declined>{status}</span> " "
                {recommended.then(|| view! { <span class="tag">{t!("priority", priority = "recommended")}</span> })}
            </p>
        </PricedJob>
    }
    .into_any()
}

fn past(entry: &PastRepair) -> AnyView {
    let declined =
        entry.declined.then(|| view! { <span class="tag warning">{t!("job-declined")}</span> });
    view! { <li class="amount"><span>{say(&entry.title())} " " {declined}</span><span class="muted figure">{date(entry.at)}</span></li> }.into_any()
}
