//! Looks in the stored records for what must never happen.
//!
//! It compares tables that are written apart (the visit, consents, invoices, stock movements), so
//! it does not rest on the checks that the operations make.

use domain::{Ending, Invoice, JobId, Money, Visit, VisitId};
use store::{Conn, Json};

use crate::{Actor, Result, actor::Who, visit::consent::DIAGNOSIS};

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Violation {
    WorkWithoutConsent { visit: VisitId, job: JobId },
    HandOverWithoutCheck { visit: VisitId },
    InvoiceDiffersFromConsent { visit: VisitId },
    NegativeStock { part: String },
    StockDiffersFromMovements { part: String },
}

pub async fn violations(conn: &mut Conn, actor: &Actor) -> Result<Vec<Violation>> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    let mut found = stock(conn, actor).await?;
    let query =
        conn.query("SELECT id FROM visits WHERE shop = $1 ORDER BY number").bind(actor.shop());
    for (id,) in query.all().await? {
        let visit = crate::visit::get(conn, actor, id).await?;
        found.extend(of_visit(conn, &visit).await?);
    }
    Ok(found)
}

async fn of_visit(conn: &mut Conn, visit: &Visit) -> Result<Vec<Violation>> {
    let query = conn.query("SELECT job, amount FROM consents WHERE visit = $1 AND granted");
    let consents: Vec<(i64, Money)> = query.bind(visit.id).all().await?;
    let consented = |job: JobId| {
        consents.iter().find(|(id, _)| *id == i64::from(job.0)).map(|(_, amount)| *amount)
    };

    let unconsented =
        visit.jobs.iter().filter(|job| job.done_by().is_some() && consented(job.id).is_none());
    let mut found: Vec<Violation> = unconsented
        .map(|job| Violation::WorkWithoutConsent { visit: visit.id, job: job.id })
        .collect();

    if matches!(visit.ending, Some(Ending::HandedOver { .. }))
        && visit.passed_inspection().is_none()
    {
        found.push(Violation::HandOverWithoutCheck { visit: visit.id });
    }

    let query = conn.query("SELECT document FROM invoices WHERE visit = $1");
    let invoices: Vec<(Json<Invoice>,)> = query.bind(visit.id).all().await?;
    let as_consented = |invoice: &Invoice| {
        invoice.totals.charge == invoice.lines.iter().map(|line| line.charge).sum()
            && invoice
                .lines
                .iter()
                .all(|line| consented(line.job.unwrap_or(DIAGNOSIS)) == Some(line.charge.amount()))
    };
    if invoices.len() > 1 || !invoices.iter().all(|(Json(invoice),)| as_consented(invoice)) {
        found.push(Violation::InvoiceDiffersFromConsent { visit: visit.id });
    }
    Ok(found)
}

async fn stock(conn: &mut Conn, actor: &Actor) -> Result<Vec<Violation>> {
    let parts: Vec<(String, i64, i64, i64, i64)> = conn
        .query(
            "SELECT p.number, p.on_hand, p.reserved,
                    CAST(COALESCE(SUM(m.on_hand), 0) AS BIGINT), CAST(COALESCE(SUM(m.reserved), 0) AS BIGINT)
             FROM parts p LEFT JOIN stock_movements m ON m.part = p.id WHERE p.shop = $1 GROUP BY p.id",
        )
        .bind(actor.shop())
        .all()
        .await?;
    let faults =
        parts.into_iter().filter_map(|(part, on_hand, reserved, moved_in, moved_to_reserve)| {
            if reserved < 0 || on_hand < reserved {
                Some(Violation::NegativeStock { part })
            } else {
                ((on_hand, reserved) != (moved_in, moved_to_reserve))
                    .then_some(Violation::StockDiffersFromMovements { part })
            }
        });
    Ok(faults.collect())
}
