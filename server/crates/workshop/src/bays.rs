//! A shop's bays, and what each is equipped with.

use domain::{Bay, BayId, Equipment, ShopId};
use store::{Conn, Json, Tx, new_id};

use crate::{Actor, Result, actor::Who};

pub async fn add(tx: &mut Tx, actor: &Actor, name: &str, equipment: &[Equipment]) -> Result<()> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    let insert = tx.query("INSERT INTO bays (id, shop, name, equipment) VALUES ($1, $2, $3, $4)");
    insert
        .bind(new_id::<BayId>())
        .bind(actor.shop())
        .bind(name)
        .bind(Json(equipment))
        .execute()
        .await?;
    Ok(())
}

pub(crate) async fn of_shop(conn: &mut Conn, shop: ShopId) -> Result<Vec<Bay>> {
    let query = conn.query("SELECT id, name, equipment FROM bays WHERE shop = $1 ORDER BY id");
    let rows = query.bind(shop).all().await?;
    Ok(rows.into_iter().map(|(id, name, Json(equipment))| Bay { id, name, equipment }).collect())
}
