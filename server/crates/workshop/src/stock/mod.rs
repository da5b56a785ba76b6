//! Parts, and every movement of them.

pub mod desk;
mod movement;
pub mod orders;

use domain::{Grade, Money, PartId, Problem, Quantity, ShopId, StockItem, Text, phrase};
use store::{Conn, Json, Tx, new_id};

pub(crate) use self::movement::{count, lock, shift};
use crate::{
    Actor, Result,
    actor::Who,
    error::OnConflict,
    input::{NAME, search_key, text_key},
    paging::PAGE,
};

/// All about a part but how many there are.
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub number: String,
    pub name: Text,
    pub grade: Grade,
    pub cost: Money,
    pub price: Money,
}

/// Adds a part that fits every car as one of the built-in kinds.
pub async fn add_of_kind(
    tx: &mut Tx,
    actor: &Actor,
    kind: &str,
    part: &Details,
    on_hand: Quantity,
) -> Result<PartId> {
    actor.require(&[Who::PARTS, Who::Operator])?;
    let id = new_id();
    save(tx, actor.shop(), id, part).await?;
    count(tx, actor, id, on_hand, "").await?;
    let insert = tx.query("INSERT INTO fitments (shop, slot, model, part) VALUES ($1, $2, '', $3)");
    insert.bind(actor.shop()).bind(kind).bind(id).execute().await?;
    Ok(id)
}

/// Adds the part, not yet counted, or changes the details of the one with this id.
pub(crate) async fn save(tx: &mut Tx, shop: ShopId, id: PartId, part: &Details) -> Result<()> {
    let number_key = search_key(&part.number);
    tx.touch(&store::Stream::board(shop));
    tx.query(
        "INSERT INTO parts (id, shop, number, number_key, name, search_key, grade, cost, price, counted, on_hand, reserved)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, FALSE, 0, 0)
         ON CONFLICT (id) DO UPDATE SET number = $3, number_key = $4, name = $5, search_key = $6,
             grade = $7, cost = $8, price = $9",
    )
    .bind(id)
    .bind(shop)
    .bind(&part.number)
    .bind(&number_key)
    .bind(Json(&part.name))
    .bind(format!("{number_key} {}", text_key(&part.name)))
    .bind(part.grade)
    .bind(part.cost)
    .bind(part.price)
    .execute()
    .await
    .on_conflict(Problem::field("number", phrase!("field-part-known")))?;
    Ok(())
}

/// However the number is spaced, dashed or cased.
pub(crate) async fn by_number(
    conn: &mut Conn,
    shop: ShopId,
    number: &str,
) -> Result<Option<StockItem>> {
    let query = conn.query("SELECT * FROM parts WHERE shop = $1 AND number_key = $2");
    Ok(query.bind(shop).bind(search_key(number)).optional::<Row>().await?.map(StockItem::from))
}

pub(crate) async fn get(conn: &mut Conn, shop: ShopId, id: PartId) -> Result<StockItem> {
    let query = conn.query("SELECT * FROM parts WHERE shop = $1 AND id = $2").bind(shop).bind(id);
    Ok(query.optional::<Row>().await?.ok_or(Problem::NotFound)?.into())
}

/// A page, and one more, of the parts whose number or name has the first three words.
pub(crate) async fn search(
    conn: &mut Conn,
    shop: ShopId,
    typed: &str,
    page: u32,
) -> Result<Vec<StockItem>> {
    let mut query = conn.query(
        "SELECT * FROM parts WHERE shop = $1 AND search_key LIKE $2 AND search_key LIKE $3 AND search_key LIKE $4
         ORDER BY number_key LIMIT $5 OFFSET $6",
    ).bind(shop);
    for word in typed.split_whitespace().chain(std::iter::repeat("")).take(3) {
        query =
            query.bind(format!("%{}%", search_key(&word.chars().take(NAME).collect::<String>())));
    }
    let rows = query.bind(PAGE + 1).bind(i64::from(page) * PAGE).all::<Row>().await?;
    Ok(rows.into_iter().map(StockItem::from).collect())
}

/// A whole row of `parts`.
#[derive(sqlx::FromRow)]
pub(crate) struct Row {
    id: PartId,
    number: String,
    name: Json<Text>,
    grade: Grade,
    cost: Money,
    price: Money,
    counted: bool,
    to_order: bool,
    on_hand: i64,
    reserved: i64,
}

impl From<Row> for StockItem {
    fn from(row: Row) -> Self {
        let Row {
            id,
            number,
            name: Json(name),
            grade,
            cost,
            price,
            counted,
            to_order,
            on_hand,
            reserved,
        } = row;
        let (on_hand, reserved) =
            (Quantity::from_thousandths(on_hand), Quantity::from_thousandths(reserved));
        StockItem { id, number, name, grade, cost, price, counted, to_order, on_hand, reserved }
    }
}
