//! Invoices, payments, credit notes, and documents to print.

use domain::{Document, DocumentRef, Payer, Region, VisitId, forms};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, staff},
    workshop::{account, documents, requests::Gate, visit::invoice},
};

use super::{Failure, Seat};

#[server(endpoint = "issue_invoice", input = Json)]
pub async fn issue_invoice(seat: Seat, id: VisitId) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(invoice::issue, &actor, id);
    Ok(())
}

#[server(endpoint = "take_payment", input = Json)]
pub async fn take_payment(seat: Seat, id: VisitId, form: forms::Tender) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(account::take_payment, &actor, id, &form);
    Ok(())
}

/// Returns whether it went to the manager.
#[server(endpoint = "refund", input = Json)]
pub async fn refund(seat: Seat, id: VisitId, form: forms::Tender) -> Result<bool, Failure> {
    let actor = staff(seat).await?;
    Ok(commit!(account::refund, &actor, id, &form) != Gate::Done)
}

/// Returns whether it went to the manager.
#[server(endpoint = "credit", input = Json)]
pub async fn credit(seat: Seat, id: VisitId, form: forms::Credit) -> Result<bool, Failure> {
    let actor = staff(seat).await?;
    Ok(commit!(account::credit, &actor, id, &form) != Gate::Done)
}

#[server(endpoint = "set_tax_invoice", input = Json)]
pub async fn set_tax_invoice(
    seat: Seat,
    id: VisitId,
    payer: Payer,
    number: String,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(account::set_tax_invoice, &actor, id, payer, &number);
    Ok(())
}

#[server(endpoint = "staff_document", input = Json)]
pub async fn staff_document(
    id: VisitId,
    wanted: DocumentRef,
) -> Result<(Document, Region), Failure> {
    let actor = staff(None).await?;
    Ok(documents::get(&mut read().await?, &actor, id, wanted).await?)
}
