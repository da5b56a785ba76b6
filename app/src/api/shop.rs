//! A shop's lists and figures.

use domain::{
    report::CostReport,
    views::{Card, KnownCar, Page, PastVisit},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, staff},
    runtime::effort,
};

use super::{Failure, Seat};

#[server(endpoint = "board", input = Json)]
pub async fn board() -> Result<Vec<Card>, Failure> {
    let actor = staff(None).await?;
    Ok(workshop::board::cards(&mut read().await?, &actor).await?)
}

#[server(endpoint = "past_visits", input = Json)]
pub async fn past_visits(unsettled: bool, page: u32) -> Result<Page<PastVisit>, Failure> {
    let actor = staff(None).await?;
    Ok(workshop::board::past(&mut read().await?, &actor, unsettled, page).await?)
}

#[server(endpoint = "find_cars", input = Json)]
pub async fn find_cars(seat: Seat, text: String) -> Result<Vec<KnownCar>, Failure> {
    let actor = staff(seat).await?;
    Ok(workshop::vehicles::search(&mut read().await?, &actor, &text).await?)
}

#[server(endpoint = "costs", input = Json)]
pub async fn costs(days: u32, page: u32) -> Result<CostReport, Failure> {
    let actor = staff(None).await?;
    let mut conn = read().await?;
    let mut report = workshop::costs::report(&mut conn, &actor, days, page).await?;
    report.agents = effort::by_agent(&mut conn, actor.shop(), report.since).await?;
    for row in &mut report.visits.items {
        row.effort = effort::in_scope(&mut conn, actor.shop(), row.visit.into()).await?;
    }
    Ok(report)
}
