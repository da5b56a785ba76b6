//! The shop's price list, under its own names.

mod manage;

use domain::{ListedJob, ListedJobId, Phrase, Problem, ShopId, phrase};
use store::{Conn, Json, Tx};

pub use self::manage::{add, edit, forget, list, remove};
use crate::{
    Actor, Result,
    actor::Who,
    error::OnConflict,
    input::{search_key, text_key},
};

/// Adds a job as the shop's price for one of the built-in repairs.
pub async fn add_for_repair(
    tx: &mut Tx,
    actor: &Actor,
    repair: &str,
    job: &ListedJob,
) -> Result<()> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    save(tx, actor.shop(), job).await?;
    remember(tx, actor.shop(), repair, job.id, &Phrase::from(&job.name)).await
}

/// Adds the job, or replaces the one with this id.
pub(crate) async fn save(tx: &mut Tx, shop: ShopId, job: &ListedJob) -> Result<()> {
    tx.query(
        "INSERT INTO listed_jobs (id, shop, key, search_key, job) VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (id) DO UPDATE SET key = $3, search_key = $4, job = $5",
    )
    .bind(job.id)
    .bind(shop)
    .bind(key(&job.code, &job.name.en))
    .bind(format!("{} {}", search_key(&job.code), text_key(&job.name)))
    .bind(Json(job))
    .execute()
    .await
    .on_conflict(Problem::field("name", phrase!("field-job-known")))?;
    Ok(())
}

/// What makes two jobs the same one: their code or, without one, their name.
pub(crate) fn key(code: &str, name: &str) -> String {
    match search_key(code) {
        code if code.is_empty() => format!("name {}", search_key(name)),
        code => code,
    }
}

pub(crate) async fn find(
    conn: &mut Conn,
    shop: ShopId,
    code: &str,
    name: &str,
) -> Result<Option<ListedJob>> {
    let query = conn.query("SELECT job FROM listed_jobs WHERE shop = $1 AND key = $2");
    Ok(query.bind(shop).bind(key(code, name)).optional().await?.map(|(Json(job),)| job))
}

pub(crate) async fn get(conn: &mut Conn, shop: ShopId, id: ListedJobId) -> Result<ListedJob> {
    let query = conn.query("SELECT job FROM listed_jobs WHERE shop = $1 AND id = $2");
    let (Json(job),) = query.bind(shop).bind(id).optional().await?.ok_or(Problem::NotFound)?;
    Ok(job)
}

/// From now on, this is the job that the shop charges for the repair in `slot`. The price list
/// shows that repair as `name`.
pub(crate) async fn remember(
    tx: &mut Tx,
    shop: ShopId,
    slot: &str,
    job: ListedJobId,
    name: &Phrase,
) -> Result<()> {
    let upsert = tx.query(
        "INSERT INTO repair_prices (shop, slot, job, name) VALUES ($1, $2, $3, $4)
         ON CONFLICT (shop, slot) DO UPDATE SET job = $3, name = $4",
    );
    upsert.bind(shop).bind(slot).bind(job).bind(Json(name)).execute().await?;
    Ok(())
}

pub(crate) async fn remembered(
    conn: &mut Conn,
    shop: ShopId,
    slot: &str,
) -> Result<Option<ListedJob>> {
    let query = conn.query(
        "SELECT j.job FROM repair_prices r JOIN listed_jobs j ON j.id = r.job WHERE r.shop = $1 AND r.slot = $2",
    );
    Ok(query.bind(shop).bind(slot).optional().await?.map(|(Json(job),)| job))
}
