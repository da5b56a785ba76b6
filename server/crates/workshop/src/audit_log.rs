//! Reading the audit log.

use domain::{
    LogKind, Money, Phrase, Time, VisitId, VisitRef,
    office::{LogEntry, LogFilter, LogView},
    phrase,
};
use jiff::civil::Date;
use store::{Conn, Json};

use crate::{
    Actor, Result,
    actor::Who,
    error::refused,
    hours::Calendar,
    input::optional,
    paging::{self, PAGE},
    shops, staff,
};

#[derive(sqlx::FromRow)]
struct Row {
    at: Time,
    kind: LogKind,
    by_name: Option<String>,
    what: Json<Phrase>,
    visit: Option<VisitId>,
    number: Option<i64>,
    amount: Option<Money>,
}

/// Newest first.
pub async fn read(
    conn: &mut Conn,
    actor: &Actor,
    filter: &LogFilter,
    page: u32,
) -> Result<LogView> {
    actor.require(&[Who::MANAGER, Who::Operator])?;
    let calendar = Calendar::of(&shops::get(conn, actor).await?.settings);
    let from = day(&filter.from)?.map(|first| calendar.at(first, 0));
    let before = day(&filter.until)?.map(|last| calendar.at(last, 24 * 60));
    let rows: Vec<Row> = conn
        .query(
            "SELECT l.at, l.kind, l.by_name, l.what, l.visit, s.number, l.amount
             FROM audit_log l LEFT JOIN visits s ON s.id = l.visit
             WHERE l.shop = $1 AND l.at >= $2 AND l.at < $3
                 AND ($4 IS NULL OR l.kind = $4) AND ($5 IS NULL OR l.by_staff = $5)
             ORDER BY l.at DESC, l.id DESC LIMIT $6 OFFSET $7",
        )
        .bind(actor.shop())
        .bind(from.unwrap_or(Time(i64::MIN)))
        .bind(before.unwrap_or(Time(i64::MAX)))
        .bind(filter.kind)
        .bind(filter.person)
        .bind(PAGE + 1)
        .bind(i64::from(page) * PAGE)
        .all()
        .await?;
    let entries = rows.into_iter().map(|row| LogEntry {
        at: row.at,
        kind: row.kind,
        by: row.by_name,
        what: row.what.0,
        visit: row.visit.zip(row.number).map(|(id, number)| VisitRef { id, number }),
        amount: row.amount,
    });
    let staff = staff::employees(conn, actor).await?;
    Ok(LogView {
        entries: paging::page(entries.collect()),
        people: staff.iter().map(|employee| employee.member.person()).collect(),
    })
}

fn day(typed: &str) -> Result<Option<Date>> {
    optional(typed).map(str::parse).transpose().map_err(|_| refused(phrase!("audit-not-a-date")))
}
