//! The only place where a part's quantities change, each time with a row that says who and why.

use std::collections::BTreeSet;

use domain::{PartId, Problem, Quantity, VisitId, phrase, views::MovementKind};
use store::{Tx, new_id};

use crate::{Actor, Result};

/// Sets how many are on hand. A count that changes nothing leaves no movement.
pub(crate) async fn count(
    tx: &mut Tx,
    actor: &Actor,
    part: PartId,
    found: Quantity,
    reason: &str,
) -> Result<()> {
    let update = tx.query(
        "UPDATE parts SET counted = TRUE WHERE id = $1 AND shop = $2 RETURNING on_hand, reserved",
    );
    let (on_hand, reserved) =
        update.bind(part).bind(actor.shop()).optional().await?.ok_or(Problem::NotFound)?;
    tx.touch(&store::Stream::board(actor.shop()));
    let change = found - Quantity::from_thousandths(on_hand);
    if change == Quantity::ZERO
        || apply(tx, actor, part, MovementKind::Count, change, None, reason).await?
    {
        return Ok(());
    }
    let reserved = Quantity::from_thousandths(reserved);
    Err(Problem::field("quantity", phrase!("field-below-reserved", reserved = reserved)).into())
}

/// Returns false, having changed nothing, if there is too little. Of two visits that want the last
/// part, the database lets one through.
pub(crate) async fn shift(
    tx: &mut Tx,
    actor: &Actor,
    part: PartId,
    kind: MovementKind,
    quantity: Quantity,
    visit: Option<VisitId>,
) -> Result<bool> {
    apply(tx, actor, part, kind, quantity, visit, "").await
}

async fn apply(
    tx: &mut Tx,
    actor: &Actor,
    part: PartId,
    kind: MovementKind,
    quantity: Quantity,
    visit: Option<VisitId>,
    reason: &str,
) -> Result<bool> {
    let amount = quantity.thousandths();
    let (on_hand, reserved) = match kind {
        MovementKind::Count | MovementKind::Receive => (amount, 0),
        MovementKind::Reserve => (0, amount),
        MovementKind::Release => (0, -amount),
        MovementKind::Deliver | MovementKind::Return => (amount, amount),
        MovementKind::Issue => (-amount, -amount),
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
        "INSERT INTO stock_movements (id, shop, part, kind, reason, on_hand, reserved, visit, by_staff, at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
    )
    .bind(new_id::<sqlx::types::Uuid>())
    .bind(actor.shop())
    .bind(part)
    .bind(kind)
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
pub(crate) async fn lock(tx: &mut Tx, parts: BTreeSet<PartId>) -> Result<()> {
    for part in parts {
        tx.query("SELECT id FROM parts WHERE id = $1")
            .bind(part)
            .locked()
            .one::<(PartId,)>()
            .await?;
    }
    Ok(())
}
