//! Parts, and every movement of them.

use domain::{
    Grade, Money, PartId, PartNeed, Problem, Quantity, Text, VisitId, phrase,
    views::{Page, StockItem},
};
use store::{Conn, Json, Tx, new_id};

use crate::{Actor, Result, actor::Who, board::PAGE, error::OnConflict};

pub struct NewPart {
    pub number: String,
    pub name: Text,
    /// What the fault knowledge calls this sort of part.
    pub kind: Option<String>,
    pub grade: Grade,
    pub cost: Money,
    pub price: Money,
    pub on_hand: Quantity,
}

pub async fn add(tx: &mut Tx, actor: &Actor, part: &NewPart) -> Result<PartId> {
    actor.require(&[Who::PARTS, Who::Operator])?;
    let id = new_id();
    tx.query(
        "INSERT INTO parts (id, shop, number, name, kind, grade, cost, price, on_hand, reserved)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, 0)",
    )
    .bind(id)
    .bind(actor.shop())
    .bind(&part.number)
    .bind(Json(&part.name))
    .bind(&part.kind)
    .bind(part.grade)
    .bind(part.cost)
    .bind(part.price)
    .execute()
    .await
    .on_conflict(Problem::field("number", phrase!("field-part-known")))?;
    shift(tx, actor, id, Movement::Count, part.on_hand, None).await?;
    Ok(id)
}

pub async fn list(conn: &mut Conn, actor: &Actor, page: u32) -> Result<Page<StockItem>> {
    actor.require(&[Who::AnyStaff])?;
    let query =
        conn.query("SELECT * FROM parts WHERE shop = $1 ORDER BY number LIMIT $2 OFFSET $3");
    let rows =
        query.bind(actor.shop()).bind(PAGE + 1).bind(i64::from(page) * PAGE).all::<Row>().await?;
    Ok(crate::board::page(rows.into_iter().map(StockItem::from).collect()))
}

/// The parts that would meet a need, cheapest first.
pub async fn for_need(conn: &mut Conn, actor: &Actor, need: &PartNeed) -> Result<Vec<StockItem>> {
    actor.require(&[Who::AnyStaff, Who::Agent])?;
    let query =
        conn.query("SELECT * FROM parts WHERE shop = $1 AND kind = $2 ORDER BY price, number");
    Ok(query
        .bind(actor.shop())
        .bind(&need.kind)
        .all::<Row>()
        .await?
        .into_iter()
        .map(StockItem::from)
        .collect())
}

#[derive(Clone, Copy)]
pub(crate) enum Movement {
    Count,
    Reserve,
    Release,
    /// An order arrives for a job, and is reserved for it at once.
    Deliver,
    Fit,
}

/// Returns false, having changed nothing, if there is too little. Of two visits that want the last
/// part, the database lets one through.
pub(crate) async fn shift(
    tx: &mut Tx,
    actor: &Actor,
    part: PartId,
    movement: Movement,
    quantity: Quantity,
    visit: Option<VisitId>,
) -> Result<bool> {
    let amount = quantity.thousandths();
    let (reason, on_hand, reserved) = match movement {
        Movement::Count => ("count", amount, 0),
        Movement::Reserve => ("reserve", 0, amount),
        Movement::Release => ("release", 0, -amount),
        Movement::Deliver => ("deliver", amount, amount),
        Movement::Fit => ("fit", -amount, -amount),
    };
    let changed = tx
        .query(
            "UPDATE parts SET on_hand = on_hand + $3, reserved = reserved + $4
             WHERE id = $1 AND shop = $2 AND reserved + $4 <= on_hand + $3",
        )
        .bind(part)
        .bind(actor.shop())
        .bind(on_hand)
        .bind(reserved)
        .execute()
        .await?;
    if changed == 0 {
        return Ok(false);
    }
    let now = tx.now();
    tx.query(
        "INSERT INTO stock_movements (id, shop, part, reason, on_hand, reserved, visit, by_staff, at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    )
    .bind(new_id::<sqlx::types::Uuid>())
    .bind(actor.shop())
    .bind(part)
    .bind(reason)
    .bind(on_hand)
    .bind(reserved)
    .bind(visit)
    .bind(actor.member().map(|member| member.id))
    .bind(now)
    .execute()
    .await?;
    Ok(true)
}

/// Locks parts in one agreed order, so that two visits which share several cannot deadlock.
pub(crate) async fn lock(tx: &mut Tx, parts: impl IntoIterator<Item = PartId>) -> Result<()> {
    for part in parts.into_iter().collect::<std::collections::BTreeSet<_>>() {
        tx.query("SELECT id FROM parts WHERE id = $1")
            .bind(part)
            .locked()
            .one::<(PartId,)>()
            .await?;
    }
    Ok(())
}

#[derive(sqlx::FromRow)]
struct Row {
    id: PartId,
    number: String,
    name: Json<Text>,
    grade: Grade,
    cost: Money,
    price: Money,
    on_hand: i64,
    reserved: i64,
}

impl From<Row> for StockItem {
    fn from(
        Row { id, number, name: Json(name), grade, cost, price, on_hand, reserved }: Row,
    ) -> Self {
        let (on_hand, reserved) =
            (Quantity::from_thousandths(on_hand), Quantity::from_thousandths(reserved));
        StockItem { id, number, name, grade, cost, price, on_hand, reserved }
    }
}
