//! Sales, their costs and the key figures, from issued invoices and credit notes.

use domain::{
    Minutes, ShopId, Time, Vehicle, VisitId,
    report::{CostReport, Effort, Kpis, Trade, VisitCost},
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
        .query("SELECT issued_at, sales, parts_cost, labour_cost FROM invoices WHERE shop = $1 AND issued_at >= $2
             UNION ALL SELECT issued_at, -sales, 0, 0 FROM credit_notes WHERE shop = $1 AND issued_at >= $2")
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
            "SELECT s.id AS visit, s.number, s.opened_at, i.issued_at, v.*, i.parts_cost, i.labour_cost,
                 CAST(i.sales - (SELECT COALESCE(SUM(sales), 0) FROM credit_notes WHERE visit = s.id) AS BIGINT) AS sales
             FROM (
                 SELECT visit, MIN(issued_at) AS issued_at, SUM(sales) AS sales,
                     CAST(SUM(parts_cost) AS BIGINT) AS parts_cost, CAST(SUM(labour_cost) AS BIGINT) AS labour_cost
                 FROM invoices WHERE shop = $1 AND issued_at >= $2 GROUP BY visit
             ) AS i JOIN visits s ON s.id = i.visit JOIN vehicles v ON v.id = s.vehicle
             ORDER BY i.issued_at DESC, s.number LIMIT $3 OFFSET $4",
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
        kpis: kpis(conn, shop.id, since).await?,
        days,
        agents: Vec::new(),
        visits: board::page(visits.collect()),
    })
}

async fn kpis(conn: &mut Conn, shop: ShopId, since: Time) -> Result<Kpis> {
    const COMEBACK_WITHIN: Minutes = Minutes::days(30);
    let query = conn.query(
        "SELECT COUNT(DISTINCT visit) AS invoices, COUNT(on_time) AS promised,
             CAST(COALESCE(SUM(sales), 0)
                 - (SELECT COALESCE(SUM(sales), 0) FROM credit_notes WHERE shop = $1 AND issued_at >= $2) AS BIGINT) AS sales,
             CAST(COALESCE(SUM(labour_sales), 0)
                 - (SELECT COALESCE(SUM(labour_sales), 0) FROM credit_notes WHERE shop = $1 AND issued_at >= $2) AS BIGINT) AS labour_sales,
             CAST(COALESCE(SUM(minutes_billed), 0) AS BIGINT) AS minutes_billed,
             CAST(COALESCE(SUM(minutes_billed_on_clock), 0) AS BIGINT) AS minutes_billed_on_clock,
             CAST(COALESCE(SUM(minutes_clocked), 0) AS BIGINT) AS minutes_clocked,
             CAST(COALESCE(SUM(presented), 0) AS BIGINT) AS presented,
             CAST(COALESCE(SUM(consented), 0) AS BIGINT) AS consented,
             CAST(COALESCE(SUM(on_time), 0) AS BIGINT) AS on_time,
             COUNT(*) FILTER (WHERE payer = 'customer' AND EXISTS (
                 SELECT 1 FROM visits WHERE comeback_of = i.visit AND opened_at <= i.issued_at + $3
             )) AS comebacks
         FROM invoices i WHERE shop = $1 AND issued_at >= $2",
    );
    Ok(query.bind(shop).bind(since).bind(COMEBACK_WITHIN.0 * 60_000).one().await?)
}
