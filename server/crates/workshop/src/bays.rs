//! A shop's bays, and what each is equipped with.

use domain::{Arg, Bay, BayId, Equipment, LogKind, Problem, Shop, ShopId, office::Changes, phrase};
use store::{Conn, Json, Tx, new_id};

use crate::{
    Actor, Result,
    actor::Who,
    edit::{refuse_in_demo, set_of, unchanged},
    error::refused,
    input::Form,
    log::{self, Deed},
    shops,
};

const LONGEST_NAME: usize = 30;
const MOST_BAYS: usize = 100;

pub async fn list(conn: &mut Conn, actor: &Actor) -> Result<Vec<Bay>> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    of_shop(conn, actor.shop()).await
}

pub async fn add(tx: &mut Tx, actor: &Actor, name: &str, equipment: &[Equipment]) -> Result<()> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    let shop = shops::lock(tx, actor).await?;
    refuse_in_demo(&shop, actor)?;
    let bays = of_shop(tx, shop.id).await?;
    if bays.len() >= MOST_BAYS {
        return Err(refused(phrase!("bays-too-many", most = MOST_BAYS)));
    }
    let bay = read(new_id(), name, equipment, &bays)?;
    save(tx, shop.id, &bay).await?;
    let what = phrase!("audit-bay-added", name = bay.name);
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

pub async fn edit(
    tx: &mut Tx,
    actor: &Actor,
    seen: &Bay,
    name: &str,
    equipment: &[Equipment],
) -> Result<()> {
    let (shop, bays) = open(tx, actor, seen).await?;
    let bay = read(seen.id, name, equipment, &bays)?;
    let equipment = |bay: &Bay| bay.equipment.iter().map(|each| each.name()).collect::<Arg>();
    let changes = Changes::default().of(phrase!("bays-name"), &seen.name, &bay.name).of(
        phrase!("bays-equipment"),
        equipment(seen),
        equipment(&bay),
    );
    if changes.is_empty() {
        return Ok(());
    }
    save(tx, shop.id, &bay).await?;
    let what = phrase!("audit-bay-changed", name = &seen.name, changes = changes);
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

pub async fn remove(tx: &mut Tx, actor: &Actor, seen: &Bay) -> Result<()> {
    open(tx, actor, seen).await?;
    tx.query("DELETE FROM bays WHERE id = $1").bind(seen.id).execute().await?;
    let what = phrase!("audit-bay-removed", name = &seen.name);
    log::append(tx, actor, Deed::new(LogKind::Settings, what)).await
}

/// Checks that the actor may change this bay, and returns all of the shop's.
async fn open(tx: &mut Tx, actor: &Actor, seen: &Bay) -> Result<(Shop, Vec<Bay>)> {
    actor.require(&[Who::MANAGER])?;
    let shop = shops::lock(tx, actor).await?;
    let bays = of_shop(tx, shop.id).await?;
    unchanged(seen, bays.iter().find(|bay| bay.id == seen.id).ok_or(Problem::NotFound)?)?;
    refuse_in_demo(&shop, actor)?;
    Ok((shop, bays))
}

fn read(id: BayId, name: &str, equipment: &[Equipment], bays: &[Bay]) -> Result<Bay> {
    let mut form = Form::default();
    let name = form.text("name", name, LONGEST_NAME);
    if bays.iter().any(|bay| bay.id != id && bay.name.to_lowercase() == name.to_lowercase()) {
        form.reject("name", phrase!("bays-name-taken"));
    }
    form.finish().map(|()| Bay { id, name, equipment: set_of(equipment) })
}

async fn save(tx: &mut Tx, shop: ShopId, bay: &Bay) -> Result<()> {
    let upsert = tx.query(
        "INSERT INTO bays (id, shop, name, equipment) VALUES ($1, $2, $3, $4)
         ON CONFLICT (id) DO UPDATE SET name = $3, equipment = $4",
    );
    upsert.bind(bay.id).bind(shop).bind(&bay.name).bind(Json(&bay.equipment)).execute().await?;
    Ok(())
}

pub(crate) async fn of_shop(conn: &mut Conn, shop: ShopId) -> Result<Vec<Bay>> {
    let query = conn.query("SELECT id, name, equipment FROM bays WHERE shop = $1 ORDER BY id");
    let rows = query.bind(shop).all().await?;
    Ok(rows.into_iter().map(|(id, name, Json(equipment))| Bay { id, name, equipment }).collect())
}
