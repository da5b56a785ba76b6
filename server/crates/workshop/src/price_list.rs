//! What the shop charges for labour.

use domain::{Money, Need, Shop};
use store::{Conn, Tx};

use crate::{Actor, Result, actor::Who};

pub async fn set(tx: &mut Tx, actor: &Actor, repair: &str, price: Money) -> Result<()> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    tx.query(
        "INSERT INTO labour_prices (shop, repair, price) VALUES ($1, $2, $3)
         ON CONFLICT (shop, repair) DO UPDATE SET price = $3",
    )
    .bind(actor.shop())
    .bind(repair)
    .bind(price)
    .execute()
    .await?;
    Ok(())
}

/// The listed price, or else the job's hours at the shop's rate.
pub(crate) async fn labour(conn: &mut Conn, shop: &Shop, need: &Need) -> Result<Money> {
    let query = conn.query("SELECT price FROM labour_prices WHERE shop = $1 AND repair = $2");
    let listed = query.bind(shop.id).bind(&need.repair).optional().await?;
    Ok(listed.map_or_else(|| shop.settings.labour_rate.times(need.hours), |(price,)| price))
}
