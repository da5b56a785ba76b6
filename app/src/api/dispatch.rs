//! The schedule, and changing it by hand.

use domain::{AbsenceId, VisitId, forms, schedule::Day};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, staff},
    workshop::{
        schedule::{absences, day},
        visit::dispatch,
    },
};

use super::{Failure, Seat};

#[server(endpoint = "schedule", input = Json)]
pub async fn schedule(offset: i32) -> Result<Day, Failure> {
    let actor = staff(None).await?;
    Ok(day::view(&mut read().await?, &actor, offset).await?)
}

#[server(endpoint = "assign", input = Json)]
pub async fn assign(seat: Seat, id: VisitId, form: forms::Assignment) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(dispatch::assign, &actor, id, &form);
    Ok(())
}

#[server(endpoint = "add_absence", input = Json)]
pub async fn add_absence(form: forms::Away) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(absences::add, &actor, &form);
    Ok(())
}

#[server(endpoint = "remove_absence", input = Json)]
pub async fn remove_absence(id: AbsenceId) -> Result<(), Failure> {
    let actor = staff(None).await?;
    commit!(absences::remove, &actor, id);
    Ok(())
}
