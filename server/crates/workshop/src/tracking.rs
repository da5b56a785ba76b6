//! What a customer is shown of their visit.

use domain::{
    Ask, Ending, Entry, Job, JobState, Stage,
    tracking::{Quote, Status, TrackedJob, Tracking, Update},
};
use store::{Conn, Stream};

use crate::{Actor, Result, requests, shops, vehicles, visit};

pub async fn view(conn: &mut Conn, actor: &Actor) -> Result<Tracking> {
    let visit = visit::for_customer(conn, actor).await?;
    let shop = shops::get(conn, actor).await?;
    let vehicle = vehicles::get(conn, shop.id, visit.vehicle).await?.vehicle;
    let requests = requests::open_for(conn, visit.id).await?;
    let now = conn.now();
    let status = match visit.ending {
        Some(Ending::HandedOver { .. }) => Status::HandedOver,
        Some(Ending::Cancelled { .. }) => Status::Cancelled,
        None if visit.invoice.is_some() => Status::Ready,
        None => Status::InProgress,
    };

    let agreed = visit.jobs.iter().filter(|job| job.is_agreed()).map(Job::charge);
    let offer =
        visit.estimate_at(Stage::Sent).filter(|_| status == Status::InProgress).map(|estimate| {
            Quote {
                version: estimate.version,
                ready_by: Some(estimate.ready_by).filter(|at| *at > now),
                jobs: visit.jobs_in(visit.round_index()).map(tracked).collect(),
                already_agreed: agreed.chain(visit.diagnosis_charge()).sum(),
            }
        });
    let question = requests.iter().find_map(|request| match &request.ask {
        Ask::Question { text } => Some((request.id, text.clone())),
        _ => None,
    });

    Ok(Tracking {
        region: shops::region(&shop, now),
        tax: shop.settings.tax,
        demo: shop.demo,
        shop: shop.name,
        number: visit.number,
        vehicle: vehicle.label(),
        plate: vehicle.plate,
        advisor: visit.advisor.name.clone(),
        station: visit.station(),
        status,
        ready_by: visit.promise.map(|promise| promise.current),
        waiting_on: visit.waiting_on(&requests),
        unsafe_to_drive: visit.is_unsafe(),
        question,
        offer,
        // A proposed job is either in the offer, or in a draft that is not theirs to see yet.
        jobs: visit
            .jobs
            .iter()
            .filter(|job| job.state != JobState::Proposed)
            .map(tracked)
            .collect(),
        invoice: visit::hand_over::invoice(conn, &visit).await?,
    })
}

fn tracked(job: &Job) -> TrackedJob {
    TrackedJob {
        id: job.id,
        why: job.need.why.clone(),
        priority: job.need.priority,
        status: job.status(),
        price: job.into(),
    }
}

/// The stream that a customer may follow.
pub fn stream(actor: &Actor) -> Result<Stream<Update>> {
    match actor {
        Actor::Customer { visit, .. } => Ok(Stream::customer(*visit)),
        _ => Err(domain::Problem::Forbidden.into()),
    }
}

pub async fn updates(conn: &mut Conn, actor: &Actor, after: i64) -> Result<Vec<Entry<Update>>> {
    Ok(conn.events_after(&stream(actor)?, after).await?)
}
