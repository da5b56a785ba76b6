//! The visits that have left the shop.

use domain::{
    Money, Time, Vehicle, Visit,
    views::{Page, PastVisit},
};
use store::{Conn, Json};

use crate::{
    Actor, Result,
    account::balance,
    actor::Who,
    paging::{self, PAGE},
};

#[derive(sqlx::FromRow)]
struct Row {
    record: Json<Visit>,
    ended_at: Time,
    owner: String,
    total: Option<Money>,
    balance: Money,
    #[sqlx(flatten)]
    vehicle: Vehicle,
}

/// Each condition has a query of its own, so that it gets its own index.
macro_rules! past {
    ($condition:literal) => {
        concat!(
            "SELECT s.record, s.ended_at, c.name AS owner, v.*,
                 (SELECT total FROM invoices WHERE visit = s.id AND payer = 'customer') AS total, ",
            balance!(),
            " AS balance FROM visits s JOIN vehicles v ON v.id = s.vehicle JOIN customers c ON c.id = v.customer
             WHERE s.shop = $1 AND s.ended_at IS NOT NULL ",
            $condition,
            " ORDER BY s.ended_at DESC, s.number LIMIT $2 OFFSET $3"
        )
    };
}

/// The latest to leave first. `unsettled` keeps to those on which money is owed, either way.
pub async fn visits(
    conn: &mut Conn,
    actor: &Actor,
    unsettled: bool,
    page: u32,
) -> Result<Page<PastVisit>> {
    actor.require(&[Who::AnyStaff, Who::Operator])?;
    let query = conn.query(if unsettled { past!("AND s.unsettled = TRUE") } else { past!("") });
    let rows: Vec<Row> =
        query.bind(actor.shop()).bind(PAGE + 1).bind(i64::from(page) * PAGE).all().await?;
    let visits = rows.into_iter().map(
        |Row { record: Json(visit), ended_at, owner, total, balance, vehicle }| PastVisit {
            id: visit.id,
            number: visit.number,
            vehicle: vehicle.label(),
            plate: vehicle.plate,
            customer: owner,
            ended_at,
            cancelled: visit.cancelling.is_some(),
            total,
            balance,
        },
    );
    Ok(paging::page(visits.collect()))
}
