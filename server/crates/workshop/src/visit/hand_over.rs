//! The invoice, and the two ways in which a visit ends.

use domain::{
    BilledJob, Ending, Invoice, Job, JobState, Money, PartLine, PastRepair, Quantity, Supply,
    Visit, VisitId, phrase, tracking::Voice, views::KnownCar,
};
use store::{Conn, Json, Tx};

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    input, shops, staff,
    stock::Movement,
    vehicles,
};

/// Bills the diagnosis and the finished jobs, at the prices consented to.
pub async fn issue_invoice(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<Invoice> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    let inspection =
        file.visit.passed_inspection().ok_or_else(|| refused(phrase!("refused-not-inspected")))?;
    if file.visit.invoice.is_some() {
        return Err(outdated());
    }
    let fee = file.visit.diagnosis_charge().map(|charge| BilledJob {
        job: None,
        title: phrase!("diagnosis-fee"),
        labour: charge.labour,
        parts: Vec::new(),
        discount: Money::ZERO,
        charge,
    });
    let lines: Vec<BilledJob> =
        fee.into_iter().chain(finished(&file.visit).map(BilledJob::from)).collect();
    let KnownCar { customer, vehicle } =
        vehicles::get(file.tx, file.shop.id, file.visit.vehicle).await?;
    let invoice = Invoice {
        number: shops::next_number(file.tx, file.shop.id, "invoice").await?,
        issued_at: file.tx.now(),
        shop: file.shop.name.clone(),
        customer: customer.name,
        vehicle: vehicle.label(),
        plate: vehicle.plate,
        totals: file.shop.settings.tax.totals(lines.iter().map(|line| line.charge).sum()),
        tax: file.shop.settings.tax,
        inspected_by: inspection.by.name.clone(),
        lines,
    };

    let parts_cost: Money =
        finished(&file.visit).flat_map(|job| &job.parts).map(PartLine::cost).sum();
    let labour_cost = labour_cost(file.tx, &file.visit).await?;
    file.tx
        .query(
            "INSERT INTO invoices (shop, number, visit, issued_at, sales, parts_cost, labour_cost, document)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(file.shop.id)
        .bind(invoice.number)
        .bind(visit)
        .bind(invoice.issued_at)
        .bind(invoice.totals.net)
        .bind(parts_cost)
        .bind(labour_cost)
        .bind(Json(&invoice))
        .execute()
        .await?;
    write_history(&mut file).await?;

    file.visit.invoice = Some(invoice.number);
    file.withdraw(|_| true).await?;
    file.tell(Voice::Advisor, phrase!("tell-ready", total = invoice.totals.total))?;
    if file.visit.is_unsafe() {
        file.tell(Voice::Advisor, phrase!("tell-still-unsafe"))?;
    }
    file.save().await.map(|()| invoice)
}

fn finished(visit: &Visit) -> impl Iterator<Item = &Job> {
    visit.jobs.iter().filter(|job| job.done_by().is_some())
}

/// Each job's standard hours, again for any rework, and the checks' minutes, at the cost of whoever did them.
async fn labour_cost(conn: &mut Conn, visit: &Visit) -> Result<Money> {
    let checks = visit
        .inquiries
        .iter()
        .flat_map(|inquiry| &inquiry.findings)
        .map(|finding| finding.minutes)
        .sum();
    let diagnosis = visit
        .dispatch
        .iter()
        .map(|dispatch| (dispatch.technician.id, Quantity::hours_from_minutes(checks)));
    let jobs = visit.jobs.iter().flat_map(|job| job.hands().map(|by| (by.id, job.need.hours)));
    let attempts: Vec<_> = diagnosis.chain(jobs).collect();
    let mut cost = Money::ZERO;
    for (technician, hours) in attempts {
        cost = cost + staff::hourly_cost(conn, technician).await?.times(hours);
    }
    Ok(cost)
}

async fn write_history(file: &mut File<'_>) -> Result<()> {
    for job in &file.visit.jobs {
        if job.state == JobState::Dropped {
            continue;
        }
        let declined = job.state == JobState::Declined;
        let entry = PastRepair {
            repair: job.need.repair.clone(),
            name: job.need.name.clone(),
            position: job.need.position,
            grade: job
                .parts
                .iter()
                .find_map(|line| line.chosen.as_ref())
                .filter(|_| !declined)
                .map(|offer| offer.grade),
            at: file.tx.now(),
            odometer: file.visit.odometer,
            declined,
            visit: Some(domain::VisitRef { id: file.visit.id, number: file.visit.number }),
            warranty: (!declined).then_some(file.shop.settings.warranty.other),
        };
        vehicles::append_history(file.tx, file.shop.id, file.visit.vehicle, &entry).await?;
    }
    Ok(())
}

pub(crate) async fn invoice(conn: &mut Conn, visit: &Visit) -> Result<Option<Invoice>> {
    let Some(number) = visit.invoice else { return Ok(None) };
    let query = conn.query("SELECT document FROM invoices WHERE shop = $1 AND number = $2");
    let (Json(invoice),) = query.bind(visit.shop).bind(number).one().await?;
    Ok(Some(invoice))
}

/// Lets the car leave. Always a person's act.
pub async fn release(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::ADVISOR]).await?;
    if file.visit.passed_inspection().is_none() || file.visit.invoice.is_none() {
        return Err(refused(phrase!("refused-not-inspected")));
    }
    file.visit.ending = Some(Ending::HandedOver { by: actor.person()?, at: file.tx.now() });
    file.withdraw(|_| true).await?;
    file.note(phrase!("did-release"))?;
    file.tell(Voice::Advisor, phrase!("tell-handed-over"))?;
    file.save().await
}

/// Ends a visit on which nothing has been repaired. Nothing is billed.
pub async fn cancel(tx: &mut Tx, actor: &Actor, visit: VisitId, reason: &str) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::ADVISOR]).await?;
    if !file.visit.can_be_cancelled() {
        return Err(refused(phrase!("refused-work-done")));
    }
    let reason = input::note("reason", reason)?;
    let jobs: Vec<_> = file.visit.jobs.iter().map(|job| job.id).collect();
    file.move_reserved(&jobs, Movement::Release, Supply::Unreserved).await?;
    file.withdraw(|_| true).await?;
    file.note(phrase!("did-cancel", reason = &reason))?;
    file.tell(Voice::Advisor, phrase!("tell-cancelled"))?;
    file.visit.ending = Some(Ending::Cancelled { by: actor.person()?, at: file.tx.now(), reason });
    file.save().await
}
