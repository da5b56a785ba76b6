//! A visit's trace, and trying one of its steps with another model.

use domain::{
    Phrase, VisitId,
    models::ModelRef,
    trace::{Context, ModelCall, Place, Record, Trace, Trial},
};
use leptos::{prelude::*, server_fn::codec::Json};
#[cfg(feature = "ssr")]
use {
    super::context::{read, services, staff},
    domain::{Problem, phrase},
    workshop::{models, visit::trace},
};

use super::Failure;

/// With the models that its reader may try a step with.
#[server(endpoint = "trace", input = Json)]
pub async fn visit_trace(id: VisitId) -> Result<(Trace, Vec<(ModelRef, String)>), Failure> {
    let (actor, services) = (staff(None).await?, services()?);
    let mut conn = read().await?;
    let story = trace::story(&mut conn, &actor, id).await?;
    let choices = match story.shows_spend {
        true => models::choices(&mut conn, &actor, services.lab.server_models()).await?,
        false => Vec::new(),
    };
    Ok((runtime::trace::load(&mut conn, actor.shop(), story).await?, choices))
}

/// An answer has no context, since nobody decided it.
#[server(endpoint = "trace_step", input = Json)]
pub async fn trace_step(id: VisitId, step: Place) -> Result<(Record, Option<Context>), Failure> {
    let (actor, services) = (staff(None).await?, services()?);
    let mut conn = read().await?;
    trace::admit(&mut conn, &actor, id).await?;
    let record = runtime::trace::record(&mut conn, actor.shop(), id.into(), step).await?;
    drop(conn);
    Ok(match record.ok_or(Problem::NotFound)? {
        answer @ Record::Answer(_) => (answer, None),
        record => (record, runtime::trace::context(&*services.lab, actor.shop(), step).await?),
    })
}

/// What the model made of it or why it made nothing, and all the visit's trials since.
#[server(endpoint = "try_step", input = Json)]
pub async fn try_step(
    id: VisitId,
    step: Place,
    model: ModelRef,
) -> Result<(Result<Trial, Phrase>, Vec<ModelCall>), Failure> {
    let (actor, services) = (staff(None).await?, services()?);
    let (mut conn, shop) = (read().await?, actor.shop());
    let model = trace::to_try(&mut conn, &actor, id, &model, services.lab.server_models()).await?;
    let record = runtime::trace::record(&mut conn, shop, id.into(), step).await?;
    if let Record::Answer(_) = record.ok_or(Problem::NotFound)? {
        return Err(Problem::Refused(phrase!("trace-answer-note")).into());
    }
    let (budgets, now) = (models::budgets(&mut conn, &actor).await?, conn.now());
    drop(conn);

    let tried = services.lab.try_step(shop, step, &model, &budgets).await?;
    let tried = tried.ok_or(Problem::NotFound)?.map(|trial| trial.shown(step, &model, now));
    Ok((tried, runtime::trace::trials(&mut read().await?, shop, id.into()).await?))
}
