//! Deposits, payments, credit notes and refunds.

use domain::{
    Account, Method, Money, Payer, Preset, Role,
    forms::{Credit, Tender},
    phrase,
};
use futures::TryFutureExt;
use leptos::prelude::*;
use strum::VariantArray;

use super::LiveVisit;
use crate::{
    api::billing,
    components::*,
    words::{day_and_time, say},
};

#[component]
pub fn Ledger(live: LiveVisit) -> impl IntoView {
    let payers = live.part(|view| {
        let is_open = view.visit.ending.is_none();
        let has_dealings = |payer: &Payer| {
            view.account.bill(*payer).is_some()
                || view.account.payments.iter().any(|it| it.payer == *payer)
        };
        Payer::BILLED
            .into_iter()
            .filter(|payer| has_dealings(payer) || is_open && *payer == Payer::Customer)
            .collect::<Vec<_>>()
    });
    Desk::here().may(Role::Advisor).then(|| view! {
        <Show when=move || !payers.read().is_empty()>
            <section class="card" aria-label=t!("account-heading")>
                <h2>{t!("account-heading")}</h2>
                <For each=move || payers.get() key=|payer| *payer let:payer><Dealings live payer /></For>
            </section>
        </Show>
    })
}

pub(in crate::pages) fn balance(account: &Account, payer: Payer) -> String {
    match (account.bill(payer), account.balance(payer)) {
        (_, owed) if owed > Money::ZERO => t!("account-owed", amount = owed),
        (Some(_), Money::ZERO) => t!("account-settled"),
        (None, Money::ZERO) => t!("account-no-deposit"),
        (_, owed) => t!("account-held", amount = Money::ZERO - owed),
    }
}

/// Each credit note and payment, as what it takes off the bill.
pub(in crate::pages) fn entries(account: &Account) -> impl IntoView + use<> {
    let credits = account.credits.iter().map(|note| {
        let title = t!("document", kind = "credit_note", number = note.number.to_string());
        (note.issued_at, title, note.totals.total)
    });
    let payments = account
        .payments
        .iter()
        .map(|it| (it.at, format!("{} {}", say(&it.title()), it.reference), it.amount));
    let mut entries: Vec<_> = credits.chain(payments).collect();
    entries.sort_by_key(|(at, ..)| *at);
    entries
        .into_iter()
        .map(|(at, title, amount)| {
            amount_line(format!("{} · {title}", day_and_time(at)), Money::ZERO - amount)
        })
        .collect_view()
}

#[component]
fn Dealings(live: LiveVisit, payer: Payer) -> impl IntoView {
    let (desk, notice) = (Desk::here(), Notice::here());
    let (seat, has_tax_invoices) = (desk.seat, desk.shop.settings.preset == Preset::China);
    let account = live.part(move |view| view.account.clone().of_payer(payer));
    let (owed, is_billed) =
        (move || account.read().balance(payer), move || account.read().bill(payer).is_some());
    let tell = move |went_up: bool| {
        if went_up {
            notice.show(phrase!("approval-escalated"))
        }
    };
    let statement = move || {
        let account = account.get();
        let bill = account.bill(payer).cloned();
        view! {
            {(payer != Payer::Customer).then(|| view! { <h3>{say(&payer.name())}</h3> })}
            {bill.as_ref().map(|bill| amount_line(t!("invoice-title", number = bill.invoice.to_string()), bill.totals.total))}
            {entries(&account)}
            <p><strong>{balance(&account, payer)}</strong></p>
            {bill.filter(|bill| !bill.tax_invoice.is_empty()).map(|bill| view! { <p class="muted">{t!("tax-invoice-is", number = bill.tax_invoice)}</p> })}
        }
    };
    let refund = move |fields: Fields| {
        billing::refund(seat, live.id, read_tender(&fields, payer)).map_ok(tell)
    };
    let credit = move |fields: Fields| {
        let entries = fields.choice("entries").unwrap_or_default();
        let form = Credit {
            entries,
            payer,
            labour: fields.text("labour"),
            parts: fields.text("parts"),
            reason: fields.text("reason"),
        };
        billing::credit(seat, live.id, form).map_ok(tell)
    };
    let credit_fields = move || {
        let left = account.read().bill(payer).map(|bill| bill.totals.charge).unwrap_or_default()
            - account.read().credited(payer);
        view! {
            <p>{t!("credit-terms", included = live.view.read().tax.included.to_string())}</p>
            <div class="row">
                <Field name="labour" label=t!("price-labour") numeric=true hint=t!("credit-up-to", amount = left.labour) />
                <Field name="parts" label=t!("price-parts") numeric=true hint=t!("credit-up-to", amount = left.parts) />
            </div>
            <TextArea name="reason" label=t!("approval-reason") />
            <Seen live />
        }
    };
    let tax_invoice = move |fields: Fields| {
        billing::set_tax_invoice(seat, live.id, payer, fields.text("tax_invoice"))
    };
    view! {
        <div class="stack tight">
            {statement}
            <div class="actions">
                <Show when=move || { owed() > Money::ZERO || !is_billed() && live.view.read().visit.ending.is_none() }>
                    <TakePayment live payer />
                </Show>
                <Show when=move || { owed() < Money::ZERO }>
                    <FormDialog label=t!("account-refund") confirm=t!("account-refund") send=refund>
                        {tender_fields(live, Money::ZERO - owed())}
                    </FormDialog>
                </Show>
                <Show when=is_billed>
                    <FormDialog label=t!("credit-open") confirm=t!("credit-confirm") send=credit>{credit_fields()}</FormDialog>
                    {has_tax_invoices.then(|| view! {
                        <FormDialog label=t!("tax-invoice") send=tax_invoice><Field name="tax_invoice" label=t!("tax-invoice") /></FormDialog>
                    })}
                </Show>
            </div>
        </div>
    }
}

#[component]
pub fn TakePayment(live: LiveVisit, payer: Payer) -> impl IntoView {
    let (seat, is_billed) =
        (Desk::here().seat, live.part(move |view| view.account.bill(payer).is_some()));
    let send =
        move |fields: Fields| billing::take_payment(seat, live.id, read_tender(&fields, payer));
    move || {
        let label =
            if is_billed.get() { t!("account-take-payment") } else { t!("account-take-deposit") };
        afresh(view! {
            <FormDialog label confirm=t!("account-record") send>{tender_fields(live, live.view.read().account.balance(payer))}</FormDialog>
        })
    }
}

fn tender_fields(live: LiveVisit, suggested: Money) -> impl IntoView {
    let amount = if suggested > Money::ZERO { suggested.to_string() } else { String::new() };
    view! {
        <div class="row">
            <Field name="amount" label=t!("account-amount") numeric=true value=amount />
            <Select name="method" label=t!("account-method") options=options(Method::VARIANTS, |method| say(&method.name())) />
        </div>
        <Field name="reference" label=t!("account-reference") />
        <Seen live />
    }
}

/// How much of the account the sender has seen, which keeps the same money from being entered twice.
#[component]
fn Seen(live: LiveVisit) -> impl IntoView {
    let entries = live.part(|view| view.account.entries());
    let seen = RwSignal::new(entries.get_untracked());
    let news = move || {
        (entries.get() > seen.get()).then(|| view! {
            <div class="banner warning stack" role="status">
                <p>{t!("account-changed")}</p>
                <div>{self::entries(&live.view.read_untracked().account)}</div>
                <Button label=t!("account-is-another") click=move || seen.set(entries.get_untracked()) />
            </div>
        })
    };
    view! { <input type="hidden" name="entries" prop:value=move || seen.get().to_string() /> {news} }
}

fn read_tender(fields: &Fields, payer: Payer) -> Tender {
    Tender {
        entries: fields.choice("entries").unwrap_or_default(),
        payer,
        amount: fields.text("amount"),
        method: fields.choice("method").unwrap_or(Method::Cash),
        reference: fields.text("reference"),
    }
}
