//! Prices, laid out the same way on an estimate, in a dialog and on the invoice.

use domain::{BilledJob, DocumentRef, Invoice, Money, Payer, Text, Totals};
use leptos::prelude::*;

use crate::words::{date, money, say, text};

pub(crate) fn amount_line(label: String, amount: Money) -> impl IntoView {
    view! { <div class="amount"><span>{label}</span><span class="figure">{money(amount)}</span></div> }
}

/// A job's labour, each part with its grade, and any discount.
#[component]
pub fn Breakdown(job: BilledJob) -> impl IntoView {
    let parts = job.parts.iter().map(|part| match part.grade {
        Some(grade) => {
            let label =
                t!("price-part", part = &part.name, grade = grade.name(), quantity = part.quantity);
            amount_line(label, part.amount).into_any()
        }
        None => unpriced(&part.name),
    });
    view! {
        <div class="breakdown">
            {job.labour.map_or_else(|| unpriced(&Text::typed(t!("price-labour"))), |labour| amount_line(t!("price-labour"), labour).into_any())}
            {parts.collect_view()}
            {(job.payer != Payer::Customer).then(|| view! { <p><span class="tag accent">{t!("paid-by", payer = job.payer.to_string())}</span></p> })}
            {(job.discount.amount() > Money::ZERO).then(|| amount_line(t!("price-discount"), Money::ZERO - job.discount.amount()))}
        </div>
    }
}

fn unpriced(name: &Text) -> AnyView {
    view! { <div class="amount"><span>{text(name)}</span><span class="tag danger">{t!("price-missing")}</span></div> }.into_any()
}

#[component]
pub fn PricedJob(job: BilledJob, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <li class="job">
            <strong>{amount_line(say(&job.title), job.charge.amount())}</strong>
            {children.map(|children| children())}
            {job.job.is_some().then(|| view! { <Breakdown job=job.clone() /> })}
        </li>
    }
}

#[component]
pub fn Sum(totals: Totals) -> impl IntoView {
    let included = totals.tax > Money::ZERO && totals.total == totals.charge.amount();
    view! {
        <div class="sum">
            {amount_line(t!("price-labour"), totals.charge.labour)}
            {amount_line(t!("price-parts"), totals.charge.parts)}
            {amount_line(if included { t!("price-tax-included") } else { t!("price-tax") }, totals.tax)}
            <strong>{amount_line(t!("price-total"), totals.total)}</strong>
        </div>
    }
}

#[component]
pub fn InvoiceCard(invoice: Invoice) -> impl IntoView {
    let Invoice { number, issued_at, parties, lines, totals, inspected, .. } = invoice;
    view! {
        <section class="card">
            <h2>{t!("invoice-title", number = number.to_string())}</h2>
            <p class="muted">{[parties.shop, date(issued_at), parties.customer, parties.vehicle, parties.plate].join(" · ")}</p>
            <ul class="jobs">{lines.into_iter().map(|job| view! { <PricedJob job /> }).collect_view()}</ul>
            <Sum totals />
            {inspected.map(|(name, _)| view! { <p class="muted">{t!("invoice-inspected", name = name)}</p> })}
        </section>
    }
}

/// `base` is the address of the visit, for staff or for its customer.
#[component]
pub fn Documents(base: String, documents: Vec<DocumentRef>) -> impl IntoView {
    let link = |document: DocumentRef| {
        let href = format!("{base}/documents/{}/{}", document.kind, document.number);
        view! { <li><a href=href>{say(&document.title())}</a></li> }
    };
    let links = documents.iter().copied().map(link).collect_view();
    (!documents.is_empty()).then(|| view! { <section class="card"><h2>{t!("documents-heading")}</h2><ul class="links">{links}</ul></section> })
}
