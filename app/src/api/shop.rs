//! A shop's lists.

#[cfg(feature = "ssr")]
use super::context::{board_of, read, staff};
use domain::views::{Card, KnownCar, Page, PastVisit};
use leptos::{prelude::*, server_fn::codec::Json};

use super::{Failure, Seat};

#[server(endpoint = "board", input = Json)]
pub async fn board() -> Result<Vec<Card>, Failure> {
    let actor = staff(None).await?;
    Ok(board_of(&actor).await?.cards(&actor)?)
}

#[server(endpoint = "past_visits", input = Json)]
pub async fn past_visits(unsettled: bool, page: u32) -> Result<Page<PastVisit>, Failure> {
    let actor = staff(None).await?;
    Ok(workshop::past::visits(&mut read().await?, &actor, unsettled, page).await?)
}

#[server(endpoint = "find_cars", input = Json)]
pub async fn find_cars(seat: Seat, text: String) -> Result<Vec<KnownCar>, Failure> {
    let actor = staff(seat).await?;
    Ok(workshop::vehicles::search(&mut read().await?, &actor, &text).await?)
}
