//! The outbox, as the advisor sees and works it.

use domain::{
    LetterId, Problem,
    desk::{Delivery, LetterLine, Parcel},
    views::Page,
};
use store::{Conn, Stream, Tx};

use super::{Row, delivery};
use crate::{
    Actor, Result,
    actor::Who,
    desk,
    error::outdated,
    paging::{self, PAGE},
    shops,
};

/// Those that need a person, and then the latest.
pub async fn list(conn: &mut Conn, actor: &Actor, page: u32) -> Result<Page<LetterLine>> {
    actor.require(&[Who::ADVISOR, Who::Operator])?;
    let query = conn.query(
        "SELECT * FROM outbox WHERE shop = $1
         ORDER BY state IN ('held', 'failed') DESC, id DESC LIMIT $2 OFFSET $3",
    );
    let rows: Vec<Row> =
        query.bind(actor.shop()).bind(PAGE + 1).bind(i64::from(page) * PAGE).all().await?;
    let mut lines = Vec::new();
    for Row { id, conversation, letter, state, at, note, .. } in rows {
        let to = desk::load(conn, actor, conversation).await?.line();
        lines.push(LetterLine {
            id,
            to,
            subject: letter.0.subject(),
            state,
            at,
            note: note.map(|it| it.0),
        });
    }
    Ok(paging::page(lines))
}

/// For sending by hand. That it was copied does not make it sent.
pub async fn copy(tx: &mut Tx, actor: &Actor, id: LetterId) -> Result<Parcel> {
    let (row, shop) = (open(tx, actor, id).await?, shops::get(tx, actor).await?);
    let to = desk::load(tx, actor, row.conversation).await?;
    if delivery::is_unwanted(tx, &row.letter.0, &to).await? {
        return Err(outdated());
    }
    delivery::address(tx, &shop, &row, &to).await
}

pub async fn mark_sent(tx: &mut Tx, actor: &Actor, id: LetterId) -> Result<()> {
    let note = domain::phrase!("verbatim", text = actor.person()?.name);
    open(tx, actor, id).await?.arrived(tx, actor, Delivery::ByHand, Some(note)).await
}

pub async fn retry(tx: &mut Tx, actor: &Actor, id: LetterId) -> Result<()> {
    let (row, now) = (open(tx, actor, id).await?, tx.now());
    if row.state == Delivery::Waiting {
        return Err(outdated());
    }
    tx.touch(&Stream::outbox());
    Row { attempts: 0, ..row }.set(tx, Delivery::Waiting, now, None).await
}

async fn open(tx: &mut Tx, actor: &Actor, id: LetterId) -> Result<Row> {
    actor.require(&[Who::ADVISOR])?;
    match Row::get(tx, id).await? {
        row if row.shop != actor.shop() => Err(Problem::NotFound.into()),
        row if row.is_open() => Ok(row),
        _ => Err(outdated()),
    }
}

/// How many have not reached their customer, and need a person. News of a visit is left out, since
/// it is a task on that visit already.
pub async fn unsent(conn: &mut Conn, actor: &Actor) -> Result<i64> {
    actor.require(&[Who::ADVISOR])?;
    let query = conn.query(
        r#"SELECT COUNT(*) FROM outbox WHERE shop = $1 AND letter NOT LIKE '{"news"%'
           AND (state IN ('held', 'failed') OR state = 'waiting' AND attempts > 0 AND note IS NOT NULL)"#,
    );
    Ok(query.bind(actor.shop()).one::<(i64,)>().await?.0)
}
