//! Sales and their costs, from issued invoices.

use domain::{
    Time, Vehicle, VisitId,
    report::{CostReport, Effort, Trade, VisitCost},
};
use store::Conn;

use crate::{Actor, Result, actor::Who, board, hours::Calendar, shops};

const LONGEST_PERIOD: u32 = 366;

#[derive(sqlx::FromRow)]
struct Row {
    visit: VisitId,
    number: i64,
    opened_at: Time,
    issued_at: Time,
    #[sqlx(flatten)]
    trade: Trade,
    #[sqlx(flatten)]
    vehicle: Vehicle,
}

/// The last `days` days in the shop's time zone. What the agents spent is left for the runtime to add.
pub async fn report(conn: &mut Conn, actor: &Actor, days: u32, page: u32) -> Result<CostReport> {
    actor.require(&[Who::MANAGER])?;
    let shop = shops::get(conn, actor).await?;
    let starts =
        Calendar::of(&shop.settings).day_starts(conn.now(), days.clamp(1, LONGEST_PERIOD) as usize);
    let since = starts[0];

    let invoices: Vec<(Time, domain::Money, domain::Money, domain::Money)> = conn
        .query("SELECT issued_at, sales, parts_cost, labour_cost FROM invoices WHERE shop = $1 AND issued_at >= $2")
        .bind(shop.id)
        .bind(since)
        .all()
        .await?;
    let mut days: Vec<(Time, Trade)> =
        starts.iter().map(|start| (*start, Trade::default())).collect();
    for &(issued_at, sales, parts_cost, labour_cost) in &invoices {
        let (_, day) = &mut days[starts.partition_point(|start| *start <= issued_at) - 1];
        *day = day.plus(Trade { sales, parts_cost, labour_cost });
    }

    let rows: Vec<Row> = conn
        .query(
            "SELECT i.visit, s.number, s.opened_at, i.issued_at, i.sales, i.parts_cost, i.labour_cost, v.*
             FROM invoices i JOIN visits s ON s.id = i.visit JOIN vehicles v ON v.id = s.vehicle
             WHERE i.shop = $1 AND i.issued_at >= $2 ORDER BY i.issued_at DESC, i.number LIMIT $3 OFFSET $4",
        )
        .bind(shop.id)
        .bind(since)
        .bind(board::PAGE + 1)
        .bind(i64::from(page) * board::PAGE)
        .all()
        .await?;
    let visits = rows.into_iter().map(|row| VisitCost {
        visit: row.visit,
        number: row.number,
        vehicle: row.vehicle.label(),
        opened_at: row.opened_at,
        invoiced_at: row.issued_at,
        trade: row.trade,
        effort: Effort::default(),
    });

    Ok(CostReport {
        since,
        trade: days.iter().fold(Trade::default(), |sum, (_, day)| sum.plus(*day)),
        invoices: invoices.len(),
        days,
        agents: Vec::new(),
        visits: board::page(visits.collect()),
    })
}
