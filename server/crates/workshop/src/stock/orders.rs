//! Parts on order, for a job or for the shelf.

use domain::{
    LogKind, OrderId, PartId, PartLine, Problem, Quantity, Role, ShopId, Text, Time, VisitId,
    VisitRef,
    forms::{OrderChange, StockOrder},
    phrase,
    views::{MovementKind, OpenOrder},
};
use store::{Conn, Json, Stream, Tx, new_id};

use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    hours::Calendar,
    input::{Form, optional},
    log::{self, Deed},
    shops,
    visit::File,
};

/// The soonest first.
pub async fn open(conn: &mut Conn, actor: &Actor) -> Result<Vec<OpenOrder>> {
    actor.require(&[Who::AnyStaff])?;
    let query = conn.query(
        "SELECT o.*, v.number AS visit_number FROM orders o LEFT JOIN visits v ON v.id = o.visit
         WHERE o.shop = $1 AND NOT o.closed ORDER BY o.arrives_at, o.id",
    );
    Ok(query.bind(actor.shop()).all::<Row>().await?.into_iter().map(OpenOrder::from).collect())
}

/// Orders for the shelf. Above the policy's limit, only the manager can.
pub async fn for_shelf(tx: &mut Tx, actor: &Actor, typed: &StockOrder) -> Result<()> {
    actor.require(&[Who::PARTS])?;
    let (shop, part) =
        (shops::get(tx, actor).await?, super::get(tx, actor.shop(), typed.part).await?);
    let (mut form, calendar, now) = (Form::default(), Calendar::of(&shop.settings), tx.now());
    let quantity = form.quantity("quantity", &typed.quantity);
    let arrives =
        optional(&typed.arrives).map(|at| form.coming_time("arrives", at, &calendar, now));
    form.finish()?;
    let (cost, limit) = (part.cost.times(quantity), shop.settings.policy.order.manager_above);
    if !part.counted {
        return Err(refused(phrase!("refused-not-counted")));
    } else if cost > limit && !actor.covers(Role::Manager) {
        return Err(refused(phrase!("refused-order-limit", limit = limit)));
    }
    tx.touch(&Stream::board(shop.id));
    let what = phrase!("did-order", number = &part.number, quantity = quantity);
    let arrives = arrives.unwrap_or_else(|| usual_arrival(&calendar, now));
    insert(tx, shop.id, None, (Some(part.id), &part.number, &part.name), quantity, arrives).await?;
    log::append(tx, actor, Deed { amount: Some(cost), ..Deed::new(LogKind::Stock, what) }).await
}

pub async fn change(tx: &mut Tx, actor: &Actor, id: OrderId, change: &OrderChange) -> Result<()> {
    actor.require(&[Who::PARTS, Who::ADVISOR])?;
    // A visit is always locked before its orders.
    let visit = get(tx, actor, id).await?.visit.map(|visit| visit.id);
    if let Some(visit) = visit {
        crate::visit::lock(tx, actor, visit).await?;
    }
    let query = tx.query("SELECT closed FROM orders WHERE id = $1").bind(id).locked();
    let ((closed,), order) = (query.one::<(bool,)>().await?, get(tx, actor, id).await?);
    if closed || order.visit.map(|visit| visit.id) != visit {
        return Err(outdated());
    }
    tx.touch(&Stream::board(actor.shop()));
    match change {
        OrderChange::Receive { before, .. } if *before != order.received => Err(outdated()),
        OrderChange::Receive { quantity, .. } => receive(tx, actor, &order, quantity).await,
        OrderChange::Arrives(at) => postpone(tx, actor, &order, at).await,
        OrderChange::Cancel if visit.is_some() => Err(refused(phrase!("refused-order-awaited"))),
        OrderChange::Cancel => {
            tx.query("UPDATE orders SET closed = TRUE WHERE id = $1").bind(id).execute().await?;
            log::append(
                tx,
                actor,
                Deed::new(LogKind::Stock, phrase!("did-cancel-order", part = &order.name)),
            )
            .await
        }
    }
}

async fn receive(tx: &mut Tx, actor: &Actor, order: &OpenOrder, typed: &str) -> Result<()> {
    let (mut form, outstanding) = (Form::default(), order.quantity - order.received);
    let quantity = form.quantity("quantity", typed);
    if quantity > outstanding {
        form.reject("quantity", phrase!("field-more-than-ordered", outstanding = outstanding));
    }
    form.finish()?;
    let update = tx.query("UPDATE orders SET received = received + $2, closed = (received + $2 = quantity) WHERE id = $1");
    update.bind(order.id).bind(quantity.thousandths()).execute().await?;
    match (order.visit, order.part) {
        (Some(visit), _) => {
            let mut file = File::open(tx, actor, visit.id, &[Who::AnyStaff]).await?;
            file.deliver(order.id, quantity).await?;
            file.save().await
        }
        (None, Some(part)) => {
            super::shift(tx, actor, part, MovementKind::Receive, quantity, None).await.map(drop)
        }
        (None, None) => Ok(()),
    }
}

async fn postpone(tx: &mut Tx, actor: &Actor, order: &OpenOrder, typed: &str) -> Result<()> {
    let (mut form, calendar) =
        (Form::default(), Calendar::of(&shops::get(tx, actor).await?.settings));
    let arrives = form.coming_time("arrives", typed, &calendar, tx.now());
    form.finish()?;
    tx.query("UPDATE orders SET arrives_at = $2 WHERE id = $1")
        .bind(order.id)
        .bind(arrives)
        .execute()
        .await?;
    let Some(visit) = order.visit else { return Ok(()) };
    let mut file = File::open(tx, actor, visit.id, &[Who::AnyStaff]).await?;
    file.expect(order.id, arrives).await?;
    file.save().await
}

/// Until the supplier says otherwise, a working day.
pub(crate) fn usual_arrival(calendar: &Calendar, now: Time) -> Time {
    calendar.ready_after(now, calendar.working_day())
}

pub(crate) async fn for_job(
    tx: &mut Tx,
    shop: ShopId,
    visit: VisitId,
    line: &PartLine,
    arrives: Time,
) -> Result<OrderId> {
    let offer = line.chosen.as_ref().ok_or_else(outdated)?;
    insert(
        tx,
        shop,
        Some(visit),
        (line.stock_part(), &offer.number, &offer.name),
        line.need.quantity,
        arrives,
    )
    .await
}

/// To another visit or, with none, to the shelf.
pub(crate) async fn reassign(tx: &mut Tx, id: OrderId, visit: Option<VisitId>) -> Result<()> {
    tx.query("UPDATE orders SET visit = $2 WHERE id = $1").bind(id).bind(visit).execute().await?;
    Ok(())
}

async fn insert(
    tx: &mut Tx,
    shop: ShopId,
    visit: Option<VisitId>,
    (part, number, name): (Option<PartId>, &str, &Text),
    quantity: Quantity,
    arrives: Time,
) -> Result<OrderId> {
    let id = new_id();
    tx.query(
        "INSERT INTO orders (id, shop, part, number, name, quantity, received, arrives_at, visit, closed)
         VALUES ($1, $2, $3, $4, $5, $6, 0, $7, $8, FALSE)",
    )
    .bind(id)
    .bind(shop)
    .bind(part)
    .bind(number)
    .bind(Json(name))
    .bind(quantity.thousandths())
    .bind(arrives)
    .bind(visit)
    .execute()
    .await?;
    Ok(id)
}

async fn get(conn: &mut Conn, actor: &Actor, id: OrderId) -> Result<OpenOrder> {
    let query = conn.query(
        "SELECT o.*, v.number AS visit_number FROM orders o LEFT JOIN visits v ON v.id = o.visit WHERE o.id = $1 AND o.shop = $2",
    );
    Ok(query.bind(id).bind(actor.shop()).optional::<Row>().await?.ok_or(Problem::NotFound)?.into())
}

#[derive(sqlx::FromRow)]
struct Row {
    id: OrderId,
    part: Option<PartId>,
    number: String,
    name: Json<Text>,
    quantity: i64,
    received: i64,
    arrives_at: Time,
    visit: Option<VisitId>,
    visit_number: Option<i64>,
}

impl From<Row> for OpenOrder {
    fn from(row: Row) -> Self {
        OpenOrder {
            id: row.id,
            part: row.part,
            number: row.number,
            name: row.name.0,
            quantity: Quantity::from_thousandths(row.quantity),
            received: Quantity::from_thousandths(row.received),
            arrives: row.arrives_at,
            visit: row.visit.zip(row.visit_number).map(|(id, number)| VisitRef { id, number }),
        }
    }
}
