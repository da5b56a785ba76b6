//! Who may look into how a visit's agents worked. The runtime holds the rest of a trace.

use domain::{
    Problem, Role, Visit, VisitId,
    models::{Model, ModelRef, ServerModels},
    phrase,
    trace::Story,
};
use store::{Conn, Stream};

use super::file;
use crate::{Actor, Result, actor::Who, error::refused, models, shops};

const READERS: &[Who] = &[Who::ADVISOR, Who::Operator];

/// The visit, if this actor may see its trace.
pub async fn admit(conn: &mut Conn, actor: &Actor, id: VisitId) -> Result<Visit> {
    actor.require(READERS)?;
    file::load(conn, actor, id, false).await
}

pub async fn story(conn: &mut Conn, actor: &Actor, id: VisitId) -> Result<Story> {
    let visit = admit(conn, actor, id).await?;
    Ok(Story {
        id,
        number: visit.number,
        vehicle: super::vehicle(conn, &visit).await?.label(),
        opened_at: visit.opened_at,
        ended_at: visit.ending.as_ref().map(|ending| ending.at()),
        read_at: conn.now(),
        events: conn.events_after(&Stream::visit(id), 0).await?,
        shows_spend: actor.covers(Role::Manager) || matches!(actor, Actor::Operator(_)),
    })
}

pub async fn numbered(conn: &mut Conn, actor: &Actor, number: i64) -> Result<VisitId> {
    actor.require(READERS)?;
    let query = conn.query("SELECT id FROM visits WHERE shop = $1 AND number = $2");
    let (id,) = query.bind(actor.shop()).bind(number).optional().await?.ok_or(Problem::NotFound)?;
    Ok(id)
}

/// The model with which a manager may try one of this visit's steps.
pub async fn to_try(
    conn: &mut Conn,
    actor: &Actor,
    id: VisitId,
    model: &ModelRef,
    server: &ServerModels,
) -> Result<Model> {
    admit(conn, actor, id).await?;
    let model = models::resolve(conn, actor, model, server).await?;
    // Anyone can be the demo's manager, and the operator would pay.
    if shops::get(conn, actor).await?.demo {
        return Err(refused(phrase!("trace-try-in-demo")));
    }
    Ok(model)
}
