//! A document as it is printed, for staff or for the customer whose link it is under.

mod parts;

use std::sync::Arc;

use domain::{
    Account, Consent, CreditNote, Document, DocumentRef, Invoice, Money, Payer, Problem, Quotation,
    Region,
};
use leptos::{context::Provider, prelude::*};
use leptos_meta::Title;

use self::parts::*;
use super::{param, visit};
use crate::{
    api::{Outcome, billing, customer},
    components::*,
    words::{say, text},
};

/// A visit's id or a link's token, and a document's kind and number.
type Address = [String; 4];

async fn fetch(
    [id, token, kind, number]: Address,
) -> Outcome<(String, DocumentRef, Document, Region)> {
    let wanted = kind
        .parse()
        .ok()
        .zip(number.parse().ok())
        .map(|(kind, number)| DocumentRef { kind, number });
    let wanted = wanted.ok_or(Problem::NotFound)?;
    let (back, (document, region)) = match id.parse() {
        Ok(id) => (format!("/visits/{id}"), billing::staff_document(id, wanted).await?),
        Err(_) => (format!("/track/{token}"), customer::own_document(token, wanted).await?),
    };
    Ok((back, wanted, document, region))
}

#[component]
pub fn Printout() -> impl IntoView {
    let params = ["id", "token", "kind", "number"].map(param);
    let show = |(back, wanted, document, region): (String, DocumentRef, Document, Region)| {
        let title = say(&wanted.title());
        view! {
            <Title text=title.clone() />
            <Bar name="Sixbay">
                <nav aria-label=t!("nav-label")><a href=back>{t!("back")}</a></nav>
                <Button class="primary" label=t!("print") click=|| drop(window().print()) />
            </Bar>
            <Provider value=Arc::new(region)>
                <main class="paper">
                    {match document {
                        Document::Estimate { quotation, answer } => estimate(title, quotation, answer),
                        Document::Invoice { invoice: it, account } => invoice(title, it, account),
                        Document::Certificate(invoice) => certificate(title, invoice),
                        Document::CreditNote(note) => credit_note(title, note),
                    }}
                </main>
            </Provider>
        }
    };
    loaded(Resource::new(move || params.map(|param| param()), fetch), show)
}

fn estimate(title: String, it: Quotation, answer: Option<Consent>) -> AnyView {
    let earlier = (it.agreed_before > Money::ZERO)
        .then(|| view! { <p>{t!("print-agreed-before", amount = it.agreed_before)}</p> });
    // Consent is job by job, so a copy to sign has a box for each.
    let boxes = it.lines.iter().map(|job| view! { <li class="to-tick">{amount_line(say(&job.title), job.charge.amount())}</li> });
    let answer = match answer {
        Some(answer) => consents(&[answer]),
        None => view! {
            <section>
                <h2>{t!("print-tick")}</h2>
                <ul class="stack tight">{boxes.collect_view()}</ul>
                {signatures([t!("print-customers-signature"), t!("print-date")])}
            </section>
        }
        .into_any(),
    };
    view! {
        {letterhead(&it.parties, title, it.issued_at, Payer::Customer)}
        {concerns(&it.parties)}
        {prices(&it.lines, it.totals, it.tax, Payer::Customer)}
        <section>{earlier}<p>{t!("print-estimate-terms", at = it.ready_by)}</p></section>
        {answer}
    }
    .into_any()
}

fn invoice(title: String, it: Invoice, account: Account) -> AnyView {
    let tax_invoice = account
        .bill(it.payer)
        .map(|bill| bill.tax_invoice.clone())
        .filter(|number| !number.is_empty());
    // Prices that include tax go with a separate tax invoice, as in China.
    let tax_note = match tax_invoice {
        Some(number) => Some(t!("tax-invoice-is", number = number)),
        None => it.tax.included.then(|| t!("print-not-tax-invoice")),
    };
    view! {
        {letterhead(&it.parties, title, it.issued_at, it.payer)}
        {concerns(&it.parties)}
        {prices(&it.lines, it.totals, it.tax, it.payer)}
        <div class="totals">{visit::entries(&account)}<p><strong>{visit::balance(&account, it.payer)}</strong></p></div>
        {warranty(&it.lines)}
        {consents(&it.consents)}
        <section>
            {it.inspected.map(|(name, _)| view! { <p>{t!("invoice-inspected", name = name)}</p> })}
            {tax_note.map(|note| view! { <p>{note}</p> })}
        </section>
    }
    .into_any()
}

fn certificate(title: String, it: Invoice) -> AnyView {
    let jobs = it.lines.iter().filter(|job| job.job.is_some()).map(|job| {
        let parts = job.parts.iter().map(|part| match part.grade {
            Some(grade) => t!("price-part", part = &part.name, grade = grade.name(), quantity = part.quantity),
            None => text(&part.name),
        });
        view! { <tr><td>{say(&job.title)}</td><td>{parts.collect::<Vec<_>>().join(&t!("list-separator"))}</td></tr> }
    });
    view! {
        {letterhead(&it.parties, title, it.issued_at, Payer::Customer)}
        {it.inspected.map(|(name, at)| view! { <p class="statement">{t!("print-certified", name = name, at = domain::Arg::Date(at))}</p> })}
        <table>
            <thead><tr><th scope="col">{t!("print-work-done")}</th><th scope="col">{t!("print-parts-fitted")}</th></tr></thead>
            <tbody>{jobs.collect_view()}</tbody>
        </table>
        {warranty(&it.lines)}
        {signatures([t!("print-inspectors-signature"), t!("print-stamp"), t!("print-customers-signature")])}
    }
    .into_any()
}

fn credit_note(title: String, it: CreditNote) -> AnyView {
    view! {
        {letterhead(&it.parties, title, it.issued_at, it.payer)}
        <p class="statement">{t!("print-credits", invoice = it.invoice.to_string())}</p>
        <section><h2>{t!("approval-reason")}</h2><p class="said">{it.reason}</p></section>
        <div class="totals">
            {amount_line(t!("price-labour"), it.totals.charge.labour)}
            {amount_line(t!("price-parts"), it.totals.charge.parts)}
        </div>
        {sum(it.totals, it.tax)}
        <p>{t!("print-approved-by", name = it.approved_by)}</p>
    }
    .into_any()
}
