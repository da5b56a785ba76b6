//! The demo, which is open to anyone. Without `--demo` there is nothing here.

use domain::{
    Party, Phrase, StaffId, VisitId,
    views::{Demo, Sample},
};
use leptos::{prelude::*, server_fn::codec::Json};

use super::Failure;
#[cfg(feature = "ssr")]
use super::context::{begin_session, colleagues, read, services, session};

#[server(endpoint = "demo", input = Json)]
pub async fn demo_shop() -> Result<Option<Demo>, Failure> {
    let Some(demo) = services()?.demo.clone() else { return Ok(None) };
    let region = workshop::shops::region(demo.shop(), read().await?.now());
    let (staff, replays) = (demo.staff().to_vec(), demo.replays().to_vec());
    Ok(Some(Demo { shop: demo.shop().clone(), region, staff, replays }))
}

#[server(endpoint = "demo_sign_in", input = Json)]
pub async fn demo_sign_in(staff: StaffId) -> Result<(), Failure> {
    begin_session(&services()?.member(&session()?, Some(staff)).await?).await
}

#[server(endpoint = "demo_sample", input = Json)]
pub async fn demo_sample() -> Result<Sample, Failure> {
    Ok(colleagues()?.sample().await?)
}

#[server(endpoint = "demo_play", input = Json)]
pub async fn demo_play(id: VisitId, party: Party) -> Result<(), Failure> {
    Ok(colleagues()?.play(id, party).await?)
}

#[server(endpoint = "demo_hint", input = Json)]
pub async fn demo_hint(id: VisitId) -> Result<Option<Phrase>, Failure> {
    Ok(colleagues()?.hint(id).await?)
}
