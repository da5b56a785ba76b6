//! One car's page.

use domain::{
    PastRepair, Vehicle, VehicleId, VisitRef,
    office::{CarView, Standing, VehicleView},
    views::KnownCar,
};
use sqlx::types::Uuid;
use store::{Conn, Json};

use crate::{
    Actor, Result,
    actor::Who,
    library::{notices, vins},
    paging::{self, PAGE},
};

/// `page` turns both its history and its visits.
pub async fn view(conn: &mut Conn, actor: &Actor, id: VehicleId, page: u32) -> Result<VehicleView> {
    actor.require(&[Who::AnyStaff])?;
    let KnownCar { customer: owner, vehicle } = super::get(conn, actor.shop(), id).await?;
    let offset = i64::from(page) * PAGE;
    let query = conn.query(
        "SELECT s.id, s.number, s.opened_at, s.ended_at, v.plate FROM visits s JOIN vehicles v ON v.id = s.vehicle
         WHERE v.id = $1 ORDER BY s.number DESC LIMIT $2 OFFSET $3",
    );
    let visits = paging::page(query.bind(id).bind(PAGE + 1).bind(offset).all().await?);
    let lines = whole_history(conn, id).await?.into_iter().skip(offset as usize);
    let history = paging::page(lines.map(|(_, line)| line).collect());
    let vin_says = vehicle.vin.as_ref().and_then(|vin| vins::decode(vin, conn.now()));
    let recalls = notices::recalls(conn, actor, (&vehicle).into()).await?;
    let car = car_view(conn, vehicle).await?;
    Ok(VehicleView { car, vin_says, recalls, owner, visits, history })
}

pub(crate) async fn car_view(conn: &mut Conn, vehicle: Vehicle) -> Result<CarView> {
    let lines = whole_history(conn, vehicle.id).await?.into_iter().map(|(_, line)| line);
    let standing = Standing::of(&Vec::from_iter(lines), conn.now());
    Ok(CarView { open_visit: open_visit(conn, vehicle.id).await?, vehicle, standing })
}

pub(crate) async fn open_visit(conn: &mut Conn, vehicle: VehicleId) -> Result<Option<VisitRef>> {
    let query = conn.query("SELECT id, number FROM visits WHERE vehicle = $1 AND ended_at IS NULL ORDER BY away, number");
    Ok(query.bind(vehicle).optional().await?.map(|(id, number)| VisitRef { id, number }))
}

/// Newest first, each line with its row's id.
pub(crate) async fn whole_history(
    conn: &mut Conn,
    id: VehicleId,
) -> Result<Vec<(Uuid, PastRepair)>> {
    let query =
        conn.query("SELECT id, entry FROM service_history WHERE vehicle = $1 ORDER BY at DESC, id");
    Ok(query.bind(id).all().await?.into_iter().map(|(id, Json(line))| (id, line)).collect())
}
