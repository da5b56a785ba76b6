//! What the holder of a link can read and do.

use domain::{
    Document, DocumentRef, Entry, JobId, Region, RequestId,
    tracking::{Tracking, Update},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{customer, read},
    workshop::visit::{consent, reception},
};

use super::Failure;

#[server(endpoint = "tracking", input = Json)]
pub async fn tracking_now(token: String) -> Result<Tracking, Failure> {
    let actor = customer(&token).await?;
    Ok(workshop::tracking::view(&mut read().await?, &actor).await?)
}

#[server(endpoint = "tracking_updates", input = Json)]
pub async fn tracking_updates(token: String) -> Result<Vec<Entry<Update>>, Failure> {
    let actor = customer(&token).await?;
    Ok(workshop::tracking::updates(&mut read().await?, &actor, 0).await?)
}

#[server(endpoint = "reply", input = Json)]
pub async fn reply(token: String, request: RequestId, text: String) -> Result<(), Failure> {
    let actor = customer(&token).await?;
    commit!(reception::answer, &actor, request, &text);
    Ok(())
}

#[server(endpoint = "consent", input = Json)]
pub async fn give_consent(token: String, version: u32, jobs: Vec<JobId>) -> Result<(), Failure> {
    let actor = customer(&token).await?;
    commit!(consent::give, &actor, version, &jobs);
    Ok(())
}

#[server(endpoint = "own_document", input = Json)]
pub async fn own_document(
    token: String,
    wanted: DocumentRef,
) -> Result<(Document, Region), Failure> {
    let actor = customer(&token).await?;
    Ok(workshop::documents::get(&mut read().await?, &actor, actor.own_visit()?, wanted).await?)
}
