//! The pieces that documents share.

use domain::{BilledJob, Consent, Money, Parties, Payer, Quantity, Tax, Time, Totals};
use leptos::prelude::*;

use crate::{
    components::amount_line,
    pages::visit::consent,
    words::{date, money, say, text},
};

pub(super) fn letterhead(
    parties: &Parties,
    title: String,
    issued_at: Time,
    payer: Payer,
) -> AnyView {
    let lines = |lines: &[&String]| {
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .map(|line| view! { <p>{(*line).clone()}</p> })
            .collect_view()
    };
    let (contact, is_customer) = (&parties.contact, payer == Payer::Customer);
    let facts = [
        (t!("column-visit"), format!("#{}", parties.visit)),
        (t!("column-plate"), parties.plate.clone()),
        (t!("print-vin"), parties.vin.clone().unwrap_or_default()),
        (t!("print-odometer"), parties.odometer.map(|it| say(&it.phrase())).unwrap_or_default()),
        (t!("role", role = "advisor"), parties.advisor.clone()),
    ];
    let facts = facts
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(label, value)| view! { <dt>{label}</dt><dd>{value}</dd> });
    view! {
        <header class="letterhead">
            <div><strong>{parties.shop.clone()}</strong>{lines(&[&contact.address, &contact.phone, &contact.registration])}</div>
            <div><h1>{title}</h1><p>{date(issued_at)}</p></div>
        </header>
        <div class="parties">
            <div>
                {(!is_customer).then(|| view! { <h2>{t!("print-bill-to", payer = payer.name())}</h2>{lines(&[&parties.claim])} })}
                <h2>{t!("column-customer")}</h2>
                {lines(&[&parties.customer, &parties.phone, &parties.address])}
            </div>
            <div><h2>{parties.vehicle.clone()}</h2><dl>{facts.collect_view()}</dl></div>
        </div>
    }
    .into_any()
}

pub(super) fn concerns(parties: &Parties) -> AnyView {
    let concerns = parties
        .concerns
        .iter()
        .map(|said| view! { <p class="said">{said.clone()}</p> })
        .collect_view();
    (!parties.concerns.is_empty())
        .then(|| view! { <section><h2>{t!("check-in-complaint")}</h2>{concerns}</section> })
        .into_any()
}

/// Labour and parts apart, each with its subtotal, and then tax and total.
pub(super) fn prices(jobs: &[BilledJob], totals: Totals, tax: Tax, reader: Payer) -> AnyView {
    let amount = |job: &BilledJob, amount: Money| match job.payer == reader {
        true => money(amount),
        false => t!("paid-by", payer = job.payer.to_string()),
    };
    let labour = jobs.iter().map(|job| {
        let hours =
            Some(job.hours).filter(|hours| *hours > Quantity::ZERO).map(|hours| hours.to_string());
        vec![
            say(&job.title),
            hours.unwrap_or_default(),
            amount(job, job.labour.unwrap_or_default()),
        ]
    });
    let parts = jobs.iter().flat_map(|job| job.parts.iter().map(move |part| (job, part))).map(
        |(job, part)| {
            vec![
                format!("{} {}", text(&part.name), part.number),
                say(&job.title),
                part.grade.map(|grade| say(&grade.name())).unwrap_or_default(),
                part.quantity.to_string(),
                if job.payer == reader { money(part.price) } else { String::new() },
                amount(job, part.amount),
            ]
        },
    );
    let discount: domain::Charge = jobs.iter().map(|job| job.discount).sum();
    let labour_heads = vec![t!("price-labour"), t!("work-hours"), t!("account-amount")];
    let part_heads = vec![
        t!("price-parts"),
        t!("print-for-job"),
        t!("label-grade"),
        t!("label-quantity"),
        t!("print-unit-price"),
        t!("account-amount"),
    ];
    view! {
        {table(labour_heads, labour.collect(), 1, discount.labour, totals.charge.labour)}
        {table(part_heads, parts.collect(), 3, discount.parts, totals.charge.parts)}
        {sum(totals, tax)}
    }
    .into_any()
}

fn table(
    heads: Vec<String>,
    rows: Vec<Vec<String>>,
    figures_from: usize,
    discount: Money,
    subtotal: Money,
) -> AnyView {
    if rows.is_empty() {
        return ().into_any();
    }
    let (class, span) = (
        move |index: usize| (index >= figures_from).then_some("figure"),
        (heads.len() - 1).to_string(),
    );
    let heads = heads
        .into_iter()
        .enumerate()
        .map(|(index, head)| view! { <th scope="col" class=class(index)>{head}</th> });
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().enumerate().map(|(index, cell)| view! { <td class=class(index)>{cell}</td> }).collect_view()}</tr> };
    let foot = |label: String, amount: Money| view! { <tr class="subtotal"><th scope="row" colspan=span.clone()>{label}</th><td class="figure">{money(amount)}</td></tr> };
    // The sums are in the body, because a browser repeats a table's foot on every printed page.
    view! {
        <table>
            <thead><tr>{heads.collect_view()}</tr></thead>
            <tbody>
                {rows.into_iter().map(row).collect_view()}
                {(discount > Money::ZERO).then(|| foot(t!("price-discount"), Money::ZERO - discount))}
                {foot(t!("print-subtotal"), subtotal)}
            </tbody>
        </table>
    }
    .into_any()
}

pub(super) fn sum(totals: Totals, tax: Tax) -> AnyView {
    let (labour, parts) = (tax.labour_percent.to_string(), tax.parts_percent.to_string());
    let rates = match (labour == parts, tax.labour_percent.is_zero()) {
        (true, _) => format!("{parts}%"),
        (false, true) => t!("print-rate-on-parts", parts = parts),
        (false, false) => t!("print-rates", labour = labour, parts = parts),
    };
    view! {
        <div class="totals">
            {amount_line(t!("print-net"), totals.net)}
            {amount_line(t!("print-tax", rates = rates), totals.tax)}
            <strong>{amount_line(t!("price-total"), totals.total)}</strong>
        </div>
    }
    .into_any()
}

pub(super) fn warranty(jobs: &[BilledJob]) -> AnyView {
    let mut covers: Vec<(domain::Cover, Vec<domain::Phrase>)> = Vec::new();
    for (cover, job) in jobs.iter().filter_map(|job| Some((job.cover?, job.title.clone()))) {
        match covers.iter_mut().find(|(other, _)| *other == cover) {
            Some((_, jobs)) => jobs.push(job),
            None => covers.push((cover, vec![job])),
        }
    }
    let is_one = covers.len() == 1;
    let lines = covers.into_iter().map(|(cover, jobs)| match is_one {
        true => t!("print-all-covered", cover = cover.phrase()),
        false => t!("print-covered", jobs = domain::Arg::from_iter(jobs), cover = cover.phrase()),
    });
    let lines: Vec<_> = lines.map(|line| view! { <p>{line}</p> }).collect();
    (!lines.is_empty())
        .then(|| view! { <section><h2>{t!("print-warranty")}</h2>{lines}</section> })
        .into_any()
}

pub(super) fn consents(consents: &[Consent]) -> AnyView {
    let items = consents.iter().map(consent).collect_view();
    (!consents.is_empty()).then(|| view! { <section><h2>{t!("consents-heading")}</h2><ul class="stack tight">{items}</ul></section> }).into_any()
}

/// Lines to sign on.
pub(super) fn signatures<const COUNT: usize>(labels: [String; COUNT]) -> AnyView {
    view! { <div class="signatures">{labels.map(|label| view! { <p>{label}</p> }).collect_view()}</div> }.into_any()
}
