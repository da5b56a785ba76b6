//! The customer ticks the jobs that they want, and confirms once.

use domain::{
    Charge, JobId, Money, Priority,
    tracking::{Quote, TrackedJob, Tracking},
};
use leptos::{html, prelude::*};

use crate::{
    api::customer,
    components::*,
    words::{say, text},
};

#[component]
pub fn Consent(token: StoredValue<String>, quote: Quote, now: Tracking) -> impl IntoView {
    let Quote { version, ready_by, jobs, already_agreed } = quote;
    let (call, confirming, tax) = (Call::new(), RwSignal::new(false), now.tax);
    // Nothing is ticked for them: consent is something that the customer does.
    let ticked = RwSignal::new(Vec::<JobId>::new());
    let jobs = StoredValue::new(jobs);
    let chosen =
        move || jobs.get_value().into_iter().filter(move |job| ticked.read().contains(&job.id));
    let charge = move || chosen().map(|job| job.price.charge).sum::<Charge>();
    let whole_bill = move || {
        let already_agreed = already_agreed - chosen().filter_map(|job| job.was).sum();
        let total = tax.totals([charge(), already_agreed].into_iter().sum()).total;
        let earlier = tax.totals(already_agreed).total;
        (earlier > Money::ZERO).then(|| view! { <p class="muted">{t!("consent-whole-bill", earlier = earlier, total = total)}</p> })
    };

    let row = move |TrackedJob { id, why, priority, price, was, .. }| {
        let tick = NodeRef::<html::Input>::new();
        let read_tick = move || {
            let wanted = tick.get().is_some_and(|tick| tick.checked());
            ticked.write().retain(|other| *other != id);
            ticked.write().extend(wanted.then_some(id));
        };
        // On a slow link, a box can be ticked before this code arrives.
        Effect::new(read_tick);
        view! {
            <li class="job">
                <label class="choice">
                    <input type="checkbox" node_ref=tick on:change=move |_| read_tick() />
                    <strong>{amount_line(say(&price.title), price.charge.amount())}</strong>
                </label>
                <p><span class="tag" class:danger={priority == Priority::Needed}>{say(&priority.name())}</span> " " {text(&why)}</p>
                {was.map(|was| view! { <p class="banner warning">{t!("consent-was", amount = was.amount())}</p> })}
                <Breakdown job=price />
            </li>
        }
    };
    let confirm = move || {
        let wanted = untrack(|| chosen().map(|job| job.id).collect());
        call.send_and_close(confirming, customer::give_consent(token.get_value(), version, wanted));
    };
    let car = format!("{} {}", now.vehicle, now.plate);
    let terms = move || {
        let declined = jobs.get_value().into_iter().filter(|job| !ticked.read().contains(&job.id));
        let (kept, declined): (Vec<_>, Vec<_>) = declined.partition(|job| job.was.is_some());
        let kept: Vec<_> = kept.into_iter().map(|job| job.price.title).collect();
        let declined: Vec<_> = declined.into_iter().map(|job| job.price.title).collect();
        let nothing = ticked.read().is_empty();
        view! {
            {(!nothing).then(|| view! { <p>{t!("consent-some", car = &car)}</p> })}
            {(nothing && kept.is_empty()).then(|| view! { <p>{t!("consent-none", car = &car)}</p> })}
            {(!kept.is_empty()).then(|| view! { <p>{t!("consent-old-price", jobs = domain::Arg::from_iter(kept))}</p> })}
            {ready_by.filter(|_| !nothing).map(|at| view! { <p>{t!("consent-ready", at = at)}</p> })}
            {chosen().map(|job| amount_line(say(&job.price.title), job.price.charge.amount())).collect_view()}
            {(!nothing).then(|| view! { <Sum totals=tax.totals(charge()) /> })}
            {whole_bill}
            {(!declined.is_empty()).then(|| view! { <p>{t!("consent-declined", jobs = domain::Arg::from_iter(declined))}</p> })}
            <p class="muted">{t!("consent-final")}</p>
            <Trouble call />
            <div class="actions">
                <Back />
                <Button class="primary" label=if nothing { t!("consent-decline-all") } else { t!("consent-confirm") } click=confirm />
            </div>
        }
    };
    view! {
        <section class="card needs-you">
            <h2>{t!("consent-heading")}</h2>
            <ul class="jobs">{jobs.get_value().into_iter().map(row).collect_view()}</ul>
            {move || view! { <Sum totals=tax.totals(charge()) /> }}
            {whole_bill}
            <Button class="primary large" label=t!("consent-review") click=move || confirming.set(true) />
            <Dialog open=confirming call title=t!("consent-dialog")>{terms.clone()}</Dialog>
        </section>
    }
}
