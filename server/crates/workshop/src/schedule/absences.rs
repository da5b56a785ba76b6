//! When a technician is not there.

use domain::{AbsenceId, Minutes, Problem, ShopId, forms, phrase, schedule::Absence};
use store::{Conn, Stream, Tx, new_id};

use super::drift;
use crate::{Actor, Result, actor::Who, hours::Calendar, input::Form, shops, staff};

pub async fn add(tx: &mut Tx, actor: &Actor, typed: &forms::Away) -> Result<()> {
    actor.require(&[Who::ADVISOR])?;
    let shop = shops::get(tx, actor).await?;
    if staff::of_shop(tx, shop.id).await?.iter().all(|member| member.id != typed.staff) {
        return Err(Problem::NotFound.into());
    }
    let (mut form, calendar) = (Form::default(), Calendar::of(&shop.settings));
    let from = form.time("from", &typed.from, &calendar);
    let until = form.coming_time("until", &typed.until, &calendar, tx.now());
    if until < from + Minutes(1) {
        form.reject("until", phrase!("field-ends-before-start"));
    }
    form.finish()?;
    let insert = tx.query(
        "INSERT INTO absences (id, shop, staff, starts_at, ends_at) VALUES ($1, $2, $3, $4, $5)",
    );
    insert
        .bind(new_id::<AbsenceId>())
        .bind(shop.id)
        .bind(typed.staff)
        .bind(from)
        .bind(until)
        .execute()
        .await?;
    replan(tx, actor).await
}

pub async fn remove(tx: &mut Tx, actor: &Actor, id: AbsenceId) -> Result<()> {
    actor.require(&[Who::ADVISOR])?;
    match tx
        .query("DELETE FROM absences WHERE id = $1 AND shop = $2")
        .bind(id)
        .bind(actor.shop())
        .execute()
        .await?
    {
        0 => Err(Problem::NotFound.into()),
        _ => replan(tx, actor).await,
    }
}

async fn replan(tx: &mut Tx, actor: &Actor) -> Result<()> {
    tx.touch(&Stream::board(actor.shop()));
    let drifting = drift::find(tx, actor).await?;
    drift::flag(tx, actor, &drifting).await
}

/// The earliest first.
pub(super) async fn not_over(conn: &mut Conn, shop: ShopId) -> Result<Vec<Absence>> {
    let now = conn.now();
    let query = conn
        .query("SELECT * FROM absences WHERE shop = $1 AND ends_at > $2 ORDER BY starts_at, id");
    Ok(query.bind(shop).bind(now).all().await?)
}
