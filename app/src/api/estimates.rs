//! The estimate editor, and taking the customer's answer.

use domain::{
    Charge, ListedJob, ListedJobId, Offer, Payer, VisitId, forms,
    views::{Saved, Sheet, SheetRow},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, services, staff},
    workshop::visit::{consent, editor},
};

use super::{Failure, Seat};

#[server(endpoint = "estimate_sheet", input = Json)]
pub async fn estimate_sheet(seat: Seat, id: VisitId) -> Result<Sheet, Failure> {
    let actor = staff(seat).await?;
    Ok(editor::sheet(&mut read().await?, &actor, id).await?)
}

#[server(endpoint = "find_jobs", input = Json)]
pub async fn find_jobs(seat: Seat, text: String) -> Result<Vec<ListedJob>, Failure> {
    let (actor, reference) = (staff(seat).await?, services()?.reference.clone());
    Ok(editor::find_jobs(&mut read().await?, &actor, &*reference, &text).await?)
}

#[server(endpoint = "requested_jobs", input = Json)]
pub async fn requested_jobs(
    seat: Seat,
    text: String,
) -> Result<Vec<(ListedJob, Option<String>)>, Failure> {
    let (actor, reference) = (staff(seat).await?, services()?.reference.clone());
    Ok(editor::requested_jobs(&mut read().await?, &actor, &*reference, &text).await?)
}

#[server(endpoint = "price_job", input = Json)]
pub async fn price_job(
    seat: Seat,
    car: forms::CarModel,
    job: ListedJobId,
    repair: Option<String>,
) -> Result<SheetRow, Failure> {
    let (actor, reference) = (staff(seat).await?, services()?.reference.clone());
    Ok(editor::listed_row(&mut read().await?, &actor, &*reference, &car, job, repair.as_deref())
        .await?)
}

#[server(endpoint = "find_parts", input = Json)]
pub async fn find_parts(seat: Seat, text: String) -> Result<Vec<Offer>, Failure> {
    let actor = staff(seat).await?;
    Ok(editor::find_parts(&mut read().await?, &actor, &text).await?)
}

#[server(endpoint = "preview_jobs", input = Json)]
pub async fn preview_jobs(
    seat: Seat,
    jobs: Vec<forms::JobEdit>,
) -> Result<Vec<(Payer, Charge)>, Failure> {
    let actor = staff(seat).await?;
    Ok(editor::preview(&mut read().await?, &actor, &jobs).await?)
}

#[server(endpoint = "save_estimate", input = Json)]
pub async fn save_estimate(
    seat: Seat,
    id: VisitId,
    edit: forms::EstimateEdit,
) -> Result<Saved, Failure> {
    let actor = staff(seat).await?;
    Ok(commit!(editor::save, &actor, id, &edit))
}

#[server(endpoint = "take_consent", input = Json)]
pub async fn take_consent(
    seat: Seat,
    id: VisitId,
    form: forms::TakenConsent,
) -> Result<(), Failure> {
    let actor = staff(seat).await?;
    commit!(consent::take, &actor, id, &form);
    Ok(())
}
