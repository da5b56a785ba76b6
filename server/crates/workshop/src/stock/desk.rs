//! What the parts desk reads and changes of the catalogue and the counts.

use domain::{
    LogKind, PartId, Quantity, StockItem, Text, Time, VisitId, VisitRef, forms, phrase,
    views::{Movement, MovementKind, Page, PartPage, StockRow},
};
use store::{Conn, Tx, new_id};

use super::{Details, orders};
use crate::{
    Actor, Result,
    actor::Who,
    error::refused,
    input::{Form, NAME, NOTE, optional, search_key},
    log::{self, Deed},
    paging::{self, PAGE},
};

pub async fn list(
    conn: &mut Conn,
    actor: &Actor,
    typed: &str,
    page: u32,
) -> Result<Page<StockRow>> {
    actor.require(&[Who::AnyStaff])?;
    let mut rows = Vec::new();
    for item in super::search(conn, actor.shop(), typed, page).await? {
        rows.push(row(conn, actor, item).await?);
    }
    Ok(paging::page(rows))
}

async fn row(conn: &mut Conn, actor: &Actor, item: StockItem) -> Result<StockRow> {
    let query = conn.query(
        "SELECT CAST(COALESCE(SUM(quantity - received), 0) AS BIGINT) FROM orders WHERE shop = $1 AND part = $2 AND NOT closed",
    );
    let (on_order,) = query.bind(actor.shop()).bind(item.id).one().await?;
    Ok(StockRow { item, on_order: Quantity::from_thousandths(on_order) })
}

type MovementRow =
    (Time, MovementKind, String, i64, i64, Option<VisitId>, Option<i64>, Option<String>);

pub async fn part(conn: &mut Conn, actor: &Actor, id: PartId, page: u32) -> Result<PartPage> {
    actor.require(&[Who::AnyStaff])?;
    let item = super::get(conn, actor.shop(), id).await?;
    let query = conn.query(
        "SELECT m.at, m.kind, m.reason, m.on_hand, m.reserved, v.id, v.number, s.name FROM stock_movements m
         LEFT JOIN visits v ON v.id = m.visit LEFT JOIN staff s ON s.id = m.by_staff
         WHERE m.part = $1 ORDER BY m.id DESC LIMIT $2 OFFSET $3",
    );
    let rows: Vec<MovementRow> =
        query.bind(id).bind(PAGE + 1).bind(i64::from(page) * PAGE).all().await?;
    let movements =
        rows.into_iter().map(|(at, kind, reason, on_hand, reserved, visit, number, by)| Movement {
            at,
            kind,
            reason,
            on_hand: Quantity::from_thousandths(on_hand),
            reserved: Quantity::from_thousandths(reserved),
            visit: visit.zip(number).map(|(id, number)| VisitRef { id, number }),
            by,
        });
    let query = conn
        .query("SELECT DISTINCT model FROM fitments WHERE shop = $1 AND part = $2 ORDER BY model");
    let models =
        query.bind(actor.shop()).bind(id).all().await?.into_iter().map(|(model,)| model).collect();
    let mut orders = orders::open(conn, actor).await?;
    orders.retain(|order| order.part == Some(id));
    Ok(PartPage {
        row: row(conn, actor, item).await?,
        orders,
        movements: paging::page(movements.collect()),
        models,
    })
}

/// With no quantity, the part is not counted.
pub async fn add(
    tx: &mut Tx,
    actor: &Actor,
    typed: &forms::Part,
    quantity: &str,
) -> Result<PartId> {
    actor.require(&[Who::PARTS])?;
    let (mut form, id) = (Form::default(), new_id());
    let details = read(&mut form, typed);
    let quantity = optional(quantity).map(|quantity| read_count(&mut form, quantity));
    form.finish()?;
    super::save(tx, actor.shop(), id, &details).await?;
    if let Some(quantity) = quantity {
        super::count(tx, actor, id, quantity, "").await?;
    }
    Ok(id)
}

/// `was` is the part as the sender saw it.
pub async fn edit(tx: &mut Tx, actor: &Actor, was: &StockItem, typed: &forms::Part) -> Result<()> {
    actor.require(&[Who::PARTS])?;
    let (old, mut form) = (locked(tx, actor, was.id).await?, Form::default());
    let mut new = read(&mut form, typed);
    form.finish()?;
    if details(&old) != details(was) {
        return Err(refused(phrase!("refused-part-changed")));
    } else if [&old.name.en, &old.name.zh].contains(&&new.name.en) {
        new.name = old.name.clone();
    }
    super::save(tx, actor.shop(), old.id, &new).await?;
    if new.price != old.price {
        let what = phrase!("did-reprice-part", number = &new.number, from = old.price);
        log::append(tx, actor, Deed { amount: Some(new.price), ..Deed::new(LogKind::Stock, what) })
            .await?;
    }
    Ok(())
}

/// Corrects how many are on hand.
pub async fn adjust(tx: &mut Tx, actor: &Actor, id: PartId, typed: &forms::Count) -> Result<()> {
    actor.require(&[Who::PARTS])?;
    let (part, mut form) = (locked(tx, actor, id).await?, Form::default());
    let (found, reason) =
        (read_count(&mut form, &typed.quantity), form.text("reason", &typed.reason, NOTE));
    form.finish()?;
    if part.on_hand != typed.was {
        return Err(refused(phrase!("refused-count-changed", quantity = part.on_hand)));
    }
    super::count(tx, actor, id, found, &reason).await?;
    let what = phrase!(
        "did-count",
        number = &part.number,
        from = part.on_hand,
        to = found,
        reason = reason
    );
    log::append(
        tx,
        actor,
        Deed {
            amount: Some(part.cost.times(found - part.on_hand)),
            ..Deed::new(LogKind::Stock, what)
        },
    )
    .await
}

/// Takes back that a part fits a model.
pub async fn forget_fit(tx: &mut Tx, actor: &Actor, id: PartId, model: &str) -> Result<()> {
    actor.require(&[Who::PARTS, Who::ADVISOR])?;
    super::get(tx, actor.shop(), id).await?;
    tx.touch(&store::Stream::board(actor.shop()));
    let delete = tx.query("DELETE FROM fitments WHERE shop = $1 AND part = $2 AND model = $3");
    delete.bind(actor.shop()).bind(id).bind(model.replace('\0', "")).execute().await?;
    Ok(())
}

async fn locked(tx: &mut Tx, actor: &Actor, id: PartId) -> Result<StockItem> {
    super::get(tx, actor.shop(), id).await?;
    super::lock(tx, [id].into()).await?;
    super::get(tx, actor.shop(), id).await
}

fn details(item: &StockItem) -> Details {
    let StockItem { number, name, grade, cost, price, .. } = item.clone();
    Details { number, name, grade, cost, price }
}

fn read(form: &mut Form, typed: &forms::Part) -> Details {
    let number = form.text("number", &typed.number, NAME);
    if search_key(&number).is_empty() {
        form.reject("number", phrase!("field-required"));
    }
    Details {
        number,
        name: Text::typed(form.text("name", &typed.name, 2 * NAME)),
        grade: typed.grade,
        cost: optional(&typed.cost).map(|cost| form.money("cost", cost)).unwrap_or_default(),
        price: form.money("price", &typed.price),
    }
}

fn read_count(form: &mut Form, typed: &str) -> Quantity {
    Quantity::new(form.decimal("quantity", typed, 0..=1_000_000, 3))
}
