//! Recording the customer's answer to an estimate, given on the phone or at the counter.

use domain::{
    BilledJob, Job, Payer, Signature,
    forms::{ConsentBy, TakenConsent},
};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{
    api::estimates,
    components::*,
    words::{money, say},
};

#[component]
pub fn TakeConsent(live: LiveVisit, version: u32) -> impl IntoView {
    let (seat, view) = (Desk::here().seat, live.view.get_untracked());
    let jobs = StoredValue::new(view.visit.proposed().cloned().collect::<Vec<Job>>());
    let (customer, tax) = (StoredValue::new(view.customer), view.tax);
    let ready_by = view.visit.round().estimate.as_ref().map(|estimate| estimate.ready_by);
    let later = view
        .visit
        .promise
        .map(|promise| promise.current)
        .zip(ready_by)
        .filter(|(from, to)| from < to);
    let later = move || {
        later.map(|(from, to)| view! { <p class="banner warning">{t!("approval-later", from = from, to = to)}</p> })
    };
    let signature = RwSignal::new(Signature::default());
    let ticked = move |fields: &Fields| -> Vec<Job> {
        jobs.get_value()
            .into_iter()
            .filter(|job| fields.is_ticked(&format!("job-{}", job.id)))
            .collect()
    };
    let send = move |fields: Fields| {
        let how = match fields.text("how").as_str() {
            "phone" => ConsentBy::Phone { number: fields.text("phone") },
            "paper" => ConsentBy::Paper,
            _ => ConsentBy::Screen(signature.get_untracked()),
        };
        let jobs = ticked(&fields).iter().map(|job| job.id).collect();
        estimates::take_consent(
            seat,
            live.id,
            TakenConsent { version, jobs, given_by: fields.text("given_by"), how },
        )
    };
    let fields = move || {
        let (how, chosen) = (RwSignal::new("phone".to_owned()), RwSignal::new(Vec::<Job>::new()));
        let note = move |event: leptos::ev::Event| {
            let form = event_target::<web_sys::Element>(&event).closest("form").ok().flatten();
            if let Some(fields) = form.and_then(|form| Fields::of(&form.id())) {
                how.set(fields.text("how"));
                chosen.set(ticked(&fields));
                // A signature is for the choice that was on the screen.
                signature.set(Signature::default());
            }
        };
        let job = |job: Job| {
            let label =
                format!("{} · {}", say(&job.title()), money(job.customers_share().amount()));
            view! { <li class="job"><Tick name=format!("job-{}", job.id) label /><Breakdown job=BilledJob::of(&job, Payer::Customer) /></li> }
        };
        let ways = vec![
            ("phone".into(), t!("taking-phone")),
            ("screen".into(), t!("taking-screen")),
            ("paper".into(), t!("taking-paper")),
        ];
        view! {
            <p>{t!("taking-terms", car = live.car())}</p>
            {later()}
            <div class="stack" on:change=note>
                <ul class="jobs">{jobs.get_value().into_iter().map(job).collect_view()}</ul>
                {move || view! { <Sum totals=tax.totals(chosen.read().iter().map(Job::customers_share).sum()) /> }}
                <Show when=move || chosen.read().is_empty()><p class="banner warning">{t!("taking-nothing")}</p></Show>
                <Choices name="how" class="across" label=t!("taking-how") options=ways value="phone".to_owned() />
            </div>
            <Field name="given_by" label=t!("taking-given-by") value=customer.get_value().name />
            <div hidden=move || *how.read() != "phone"><Field name="phone" kind="tel" label=t!("taking-number") value=customer.get_value().phone /></div>
            <div hidden=move || *how.read() != "screen"><SignaturePad signature /></div>
        }
    };
    view! {
        <h2>{t!("todo-consent")}</h2>
        <p class="muted">{t!("taking-explained")}</p>
        {later()}
        <div class="actions">
            <FormDialog label=t!("taking-open") confirm=t!("taking-confirm") send>{fields()}</FormDialog>
            <Button label=t!("manage-estimate") click=move || live.editing.set(true) />
        </div>
    }
}
