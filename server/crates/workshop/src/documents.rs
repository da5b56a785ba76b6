//! Freezing a visit's documents, and finding them again to print.

use domain::{
    Account, BilledJob, Document, DocumentKind, DocumentRef, Estimate, Invoice, Parties, Payer,
    Problem, Quotation, Region, Visit, VisitId, views::KnownCar,
};
use store::{Conn, Json};

use crate::{
    Actor, Result, account, shops, vehicles,
    visit::{self, File, consent},
};

/// For staff, and for the customer as far as it is addressed to them.
pub async fn get(
    conn: &mut Conn,
    actor: &Actor,
    id: VisitId,
    wanted: DocumentRef,
) -> Result<(Document, Region)> {
    let visit = visit::shared(conn, actor, id).await?;
    let account = account::of_visit(conn, id).await?;
    if !list(conn, actor, &visit, &account).await?.contains(&wanted) {
        return Err(Problem::NotFound.into());
    }
    let document = match wanted.kind {
        DocumentKind::Estimate => {
            let query =
                conn.query("SELECT document FROM estimates WHERE visit = $1 AND version = $2");
            let (Json(quotation),): (Json<Quotation>,) =
                query.bind(id).bind(wanted.number).one().await?;
            let mut answers = consent::of_visit(conn, id).await?.into_iter();
            let answer = answers.find(|answer| answer.estimate == Some(quotation.version));
            Some(Document::Estimate { quotation, answer })
        }
        DocumentKind::Invoice => {
            let invoice = invoice(conn, id, wanted.number).await?;
            invoice.map(|invoice| Document::Invoice {
                account: account.of_payer(invoice.payer),
                invoice,
            })
        }
        DocumentKind::Certificate => {
            invoice(conn, id, wanted.number).await?.map(Document::Certificate)
        }
        DocumentKind::CreditNote => {
            let mut notes = account.credits.into_iter();
            notes.find(|note| note.number == wanted.number).map(Document::CreditNote)
        }
    };
    Ok((
        document.ok_or(Problem::NotFound)?,
        shops::region(&shops::get(conn, actor).await?, conn.now()),
    ))
}

/// Those that the actor may read.
pub(crate) async fn list(
    conn: &mut Conn,
    actor: &Actor,
    visit: &Visit,
    account: &Account,
) -> Result<Vec<DocumentRef>> {
    let query = conn.query("SELECT version FROM estimates WHERE visit = $1 ORDER BY version");
    let estimates = query
        .bind(visit.id)
        .all()
        .await?
        .into_iter()
        .map(|(version,)| (DocumentKind::Estimate, version));
    let account = match actor {
        Actor::Customer { .. } => &account.clone().of_payer(Payer::Customer),
        _ => account,
    };
    let certified = visit
        .invoice
        .filter(|_| visit.passed_inspection().is_some() && visit.finished().next().is_some());
    let documents = estimates
        .chain(account.bills.iter().map(|bill| (DocumentKind::Invoice, bill.invoice)))
        .chain(certified.map(|invoice| (DocumentKind::Certificate, invoice)))
        .chain(account.credits.iter().map(|note| (DocumentKind::CreditNote, note.number)));
    Ok(documents.map(|(kind, number)| DocumentRef { kind, number }).collect())
}

pub(crate) async fn invoice(
    conn: &mut Conn,
    visit: VisitId,
    number: i64,
) -> Result<Option<Invoice>> {
    let query = conn.query("SELECT document FROM invoices WHERE visit = $1 AND number = $2");
    Ok(query.bind(visit).bind(number).optional().await?.map(|(Json(invoice),)| invoice))
}

pub(crate) async fn customers_invoice(conn: &mut Conn, visit: &Visit) -> Result<Option<Invoice>> {
    let Some(number) = visit.invoice else { return Ok(None) };
    invoice(conn, visit.id, number).await
}

pub(crate) async fn issue_quotation(file: &mut File<'_>, estimate: &Estimate) -> Result<Quotation> {
    let lines: Vec<BilledJob> =
        file.visit.proposed().map(|job| BilledJob::of(job, Payer::Customer)).collect();
    let quotation = Quotation {
        version: estimate.version,
        issued_at: file.tx.now(),
        parties: parties(file).await?,
        totals: file.tax().totals(lines.iter().map(|line| line.charge).sum()),
        tax: file.tax(),
        ready_by: estimate.ready_by,
        agreed_before: file.tax().totals(file.visit.agreed_besides_estimate()).total,
        lines,
    };
    let insert = file
        .tx
        .query("INSERT INTO estimates (shop, visit, version, document) VALUES ($1, $2, $3, $4)");
    insert
        .bind(file.shop.id)
        .bind(file.visit.id)
        .bind(i64::from(estimate.version))
        .bind(Json(&quotation))
        .execute()
        .await?;
    Ok(quotation)
}

pub(crate) async fn parties(File { tx, shop, visit, .. }: &mut File<'_>) -> Result<Parties> {
    let KnownCar { customer, vehicle } = vehicles::get(tx, shop.id, visit.vehicle).await?;
    Ok(Parties {
        shop: shop.name.clone(),
        contact: shop.settings.contact.clone(),
        customer: customer.name,
        phone: customer.phone,
        address: customer.address,
        vehicle: vehicle.label(),
        plate: vehicle.plate,
        vin: vehicle.vin,
        odometer: visit.odometer,
        visit: visit.number,
        advisor: visit.advisor.name.clone(),
        concerns: visit.concerns.clone(),
        claim: visit.claim.clone(),
    })
}
