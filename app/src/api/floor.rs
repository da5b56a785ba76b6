//! What a technician reads and does.

use domain::{
    JobId, RequestId, Verdict, VisitId, forms,
    views::{KnownCause, Queued},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, services, staff},
    workshop::{
        board,
        visit::{clock, diagnosis, extra_work, health, quality, repair},
    },
};

use super::{Failure, Seat};

#[server(endpoint = "queue", input = Json)]
pub async fn queue() -> Result<Vec<Queued>, Failure> {
    let actor = staff(None).await?;
    Ok(board::queue(&mut read().await?, &actor).await?)
}

#[server(endpoint = "clock_on", input = Json)]
pub async fn clock_on(seat: Seat, id: VisitId, job: Option<JobId>) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(clock::on, &actor, id, job);
    Ok(())
}

#[server(endpoint = "clock_off", input = Json)]
pub async fn clock_off(seat: Seat) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(clock::off, &actor);
    Ok(())
}

#[server(endpoint = "report_check", input = Json)]
pub async fn report_check(
    seat: Seat,
    request: RequestId,
    result: forms::CheckResult,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(diagnosis::report_check, &actor, request, &result);
    Ok(())
}

#[server(endpoint = "show_for_check", input = Json)]
pub async fn show_for_check(
    seat: Seat,
    request: RequestId,
    photo: domain::PhotoId,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(workshop::visit::sighting::show, &actor, request, photo);
    Ok(())
}

#[server(endpoint = "known_causes", input = Json)]
pub async fn known_causes(seat: Seat) -> Result<Vec<KnownCause>, Failure> {
    staff(seat).await?;
    Ok(services()?.reference.causes())
}

#[server(endpoint = "diagnose", input = Json)]
pub async fn diagnose(
    seat: Seat,
    id: VisitId,
    inquiry: usize,
    replacing: Option<Verdict>,
    form: forms::OwnDiagnosis,
) -> Result<(), Failure> {
    let (actor, reference) = (staff(seat).await?, services()?.reference.clone());
    commit!(
        diagnosis::diagnose_by_hand,
        &actor,
        &*reference,
        (id, inquiry),
        replacing.as_ref(),
        &form
    );
    Ok(())
}

#[server(endpoint = "record_health", input = Json)]
pub async fn record_health(
    seat: Seat,
    id: VisitId,
    entries: Vec<forms::HealthEntry>,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(health::record, &actor, id, &entries);
    Ok(())
}

#[server(endpoint = "raise_work", input = Json)]
pub async fn raise_work(seat: Seat, id: VisitId, form: forms::TypedWork) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(extra_work::raise, &actor, id, &form);
    Ok(())
}

#[server(endpoint = "complete_job", input = Json)]
pub async fn complete_job(seat: Seat, id: VisitId, job: JobId) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(repair::complete, &actor, id, job);
    Ok(())
}

#[server(endpoint = "inspect", input = Json)]
pub async fn inspect(
    seat: Seat,
    id: VisitId,
    report: forms::InspectionReport,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(quality::inspect, &actor, id, &report);
    Ok(())
}
