//! What staff read of a visit, and do to it.

use domain::{
    Entry, JobId, RequestId, StaffId, VisitEvent, VisitId, forms,
    views::{KnownCause, Link, PlanNode, VisitView},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{link, read, services, staff},
    workshop::{
        links, requests,
        visit::{self, approval, diagnosis, dispatch, hand_over, quality, reception, repair},
    },
};

use super::{Failure, Seat};

pub(crate) type Snapshot = (VisitView, Vec<PlanNode>);

#[server(endpoint = "visit", input = Json)]
pub async fn visit_now(seat: Seat, id: VisitId) -> Result<Snapshot, Failure> {
    let actor = staff(seat).await?;
    let mut conn = read().await?;
    let view = visit::view(&mut conn, &actor, id).await?;
    Ok((view, runtime::plan::load(&mut conn, actor.shop(), id.into()).await?))
}

#[server(endpoint = "visit_events", input = Json)]
pub async fn visit_events(seat: Seat, id: VisitId) -> Result<Vec<Entry<VisitEvent>>, Failure> {
    let actor = staff(seat).await?;
    Ok(visit::events(&mut read().await?, &actor, id, 0).await?)
}

#[server(endpoint = "check_in", input = Json)]
pub async fn check_in(seat: Seat, form: forms::CheckIn) -> Result<Link, Failure> {
    let actor = staff(seat).await?;
    let checked_in = commit!(visit::check_in::check_in, &actor, &form);
    link(checked_in.visit, checked_in.token)
}

#[server(endpoint = "replace_link", input = Json)]
pub async fn replace_link(seat: Seat, id: VisitId) -> Result<Link, Failure> {
    let actor = staff(seat).await?;
    link(id, commit!(links::replace, &actor, id))
}

#[server(endpoint = "revoke_link", input = Json)]
pub async fn revoke_link(seat: Seat, id: VisitId) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(links::revoke, &actor, id);
    Ok(())
}

#[server(endpoint = "answer", input = Json)]
pub async fn answer(seat: Seat, request: RequestId, text: String) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(reception::answer, &actor, request, &text);
    Ok(())
}

#[server(endpoint = "confirm_mileage", input = Json)]
pub async fn confirm_mileage(
    seat: Seat,
    request: RequestId,
    reading: String,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(reception::confirm_mileage, &actor, request, &reading);
    Ok(())
}

#[server(endpoint = "assign", input = Json)]
pub async fn assign(
    seat: Seat,
    id: VisitId,
    technician: StaffId,
    replacing: Option<StaffId>,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(dispatch::assign, &actor, id, technician, replacing);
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
    form: forms::OwnDiagnosis,
) -> Result<(), Failure> {
    let (actor, reference) = (staff(seat).await?, services()?.reference.clone());
    commit!(diagnosis::diagnose_by_hand, &actor, &*reference, id, inquiry, &form);
    Ok(())
}

/// Returns whether the decision went up to the manager.
#[server(endpoint = "decide", input = Json)]
pub async fn decide(
    seat: Seat,
    request: RequestId,
    decision: forms::Decision,
) -> Result<bool, Failure> {
    let actor = staff(seat).await?;
    Ok(commit!(approval::decide, &actor, request, &decision) != requests::Gate::Done)
}

#[server(endpoint = "receive_part", input = Json)]
pub async fn receive_part(seat: Seat, request: RequestId) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(repair::receive, &actor, request);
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

#[server(endpoint = "release", input = Json)]
pub async fn release(seat: Seat, id: VisitId) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(hand_over::release, &actor, id);
    Ok(())
}

#[server(endpoint = "cancel", input = Json)]
pub async fn cancel(seat: Seat, id: VisitId, reason: String) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(hand_over::cancel, &actor, id, &reason);
    Ok(())
}

#[server(endpoint = "retry", input = Json)]
pub async fn retry(seat: Seat, request: RequestId) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(requests::retry, &actor, request);
    Ok(())
}
