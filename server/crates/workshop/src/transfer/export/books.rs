//! The lists that only go out: what the shop has done, billed and decided.

use domain::{LogKind, Money, Phrase, Shop, Time, phrase, transfer::Field};
use jiff::tz::TimeZone;
use serde::Deserialize;
use sheets::Cell;
use store::{Conn, Json};

use super::{Wording, money, text, whole};
use crate::{Result, transfer::zone};

type Rows = Vec<Vec<Cell>>;

pub(super) async fn visits(conn: &mut Conn, shop: &Shop, say: Wording<'_>) -> Result<Rows> {
    #[derive(sqlx::FromRow)]
    struct Row {
        number: i64,
        opened_at: Time,
        ended_at: Option<Time>,
        plate: String,
        make: String,
        model: String,
        owner: String,
        sales: Option<Money>,
    }
    let query = conn.query(
        "SELECT s.number, s.opened_at, s.ended_at, v.plate, v.make, v.model, c.name AS owner,
             CAST((SELECT SUM(sales) FROM invoices WHERE visit = s.id)
                 - (SELECT COALESCE(SUM(sales), 0) FROM credit_notes WHERE visit = s.id) AS BIGINT) AS sales
         FROM visits s JOIN vehicles v ON v.id = s.vehicle JOIN customers c ON c.id = v.customer
         WHERE s.shop = $1 ORDER BY s.number",
    );
    let headings = [
        phrase!("export-visit"),
        phrase!("export-opened"),
        phrase!("export-ended"),
        Field::Plate.name(),
        Field::Make.name(),
        Field::Model.name(),
        Field::Owner.name(),
        phrase!("export-net"),
    ];
    let zone = zone(shop);
    let rows = query.bind(shop.id).all().await?.into_iter().map(|row: Row| {
        [
            whole(row.number),
            time(row.opened_at, &zone),
            row.ended_at.map(|at| time(at, &zone)).unwrap_or_default(),
            text(row.plate),
            text(row.make),
            text(row.model),
            text(row.owner),
            row.sales.map(money).unwrap_or_default(),
        ]
    });
    Ok(table(headings, rows, say))
}

/// With the credit notes, as negative amounts, so that each column adds up.
pub(super) async fn invoices(conn: &mut Conn, shop: &Shop, say: Wording<'_>) -> Result<Rows> {
    /// What the two have in common.
    #[derive(Deserialize)]
    struct Summary {
        number: i64,
        issued_at: Time,
        payer: domain::Payer,
        parties: domain::Parties,
        totals: domain::Totals,
    }
    let query = conn.query(
        "SELECT 1 AS sign, document, issued_at, number FROM invoices WHERE shop = $1
         UNION ALL SELECT -1, document, issued_at, number FROM credit_notes WHERE shop = $1
         ORDER BY issued_at, sign DESC, number",
    );
    let headings = [
        phrase!("export-invoice"),
        phrase!("export-issued"),
        phrase!("export-visit"),
        phrase!("export-customer"),
        Field::Plate.name(),
        phrase!("export-net"),
        phrase!("export-tax"),
        phrase!("export-total"),
        phrase!("editor-payer"),
    ];
    let zone = zone(shop);
    let row = |(sign, Json(it)): (i32, Json<Summary>)| {
        let signed = |amount: Money| money(Money(amount.0 * i64::from(sign)));
        let credit_note = phrase!("document", kind = "credit_note", number = it.number.to_string());
        [
            if sign > 0 { whole(it.number) } else { text(say(&credit_note)) },
            time(it.issued_at, &zone),
            whole(it.parties.visit),
            text(it.parties.customer),
            text(it.parties.plate),
            signed(it.totals.net),
            signed(it.totals.tax),
            signed(it.totals.total),
            text(say(&it.payer.name())),
        ]
    };
    Ok(table(headings, query.bind(shop.id).all().await?.into_iter().map(row), say))
}

pub(super) async fn audit(conn: &mut Conn, shop: &Shop, say: Wording<'_>) -> Result<Rows> {
    #[derive(sqlx::FromRow)]
    struct Row {
        at: Time,
        kind: LogKind,
        by_name: Option<String>,
        visit: Option<i64>,
        what: Json<Phrase>,
        amount: Option<Money>,
    }
    let query = conn.query(
        "SELECT a.at, a.kind, a.by_name, s.number AS visit, a.what, a.amount
         FROM audit_log a LEFT JOIN visits s ON s.id = a.visit WHERE a.shop = $1 ORDER BY a.at, a.id",
    );
    let headings = [
        phrase!("export-when"),
        phrase!("export-kind"),
        phrase!("export-who"),
        phrase!("export-visit"),
        phrase!("export-what"),
        phrase!("export-amount"),
    ];
    let zone = zone(shop);
    let rows = query.bind(shop.id).all().await?.into_iter().map(|row: Row| {
        [
            time(row.at, &zone),
            text(say(&phrase!("export-log-kind", kind = row.kind.to_string()))),
            text(row.by_name.unwrap_or_default()),
            row.visit.map(whole).unwrap_or_default(),
            text(say(&row.what.0)),
            row.amount.map(money).unwrap_or_default(),
        ]
    });
    Ok(table(headings, rows, say))
}

fn table<const COLUMNS: usize>(
    headings: [Phrase; COLUMNS],
    rows: impl Iterator<Item = [Cell; COLUMNS]>,
    say: Wording,
) -> Rows {
    [headings.map(|heading| text(say(&heading)))].into_iter().chain(rows).map(Vec::from).collect()
}

fn time(at: Time, zone: &TimeZone) -> Cell {
    Cell::Time(zone.to_datetime(at.into()))
}
