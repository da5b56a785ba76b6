//! What agents have spent: steps, working time and money.

use std::{collections::BTreeMap, time::Duration};

use domain::{ScopeId, ShopId, Time, report::Effort};
use llm::{Model, Reply};
use store::{Conn, Json, Result, Store, new_id};

use crate::Task;

/// Saved at once and apart from the step: the call was paid for, even if the step is then dropped.
pub(crate) async fn record_call(
    store: &Store,
    task: &Task,
    model: &Model,
    took: Duration,
    result: &std::result::Result<Reply, llm::Error>,
) -> Result<()> {
    let usage = result.as_ref().map_or_else(llm::Error::usage, |reply| reply.usage);
    let tokens =
        |bucket: fn(llm::Usage) -> u64| usage.and_then(|usage| i64::try_from(bucket(usage)).ok());
    let mut tx = store.begin().await?;
    let now = tx.now();
    tx.query(
        "INSERT INTO model_calls (id, shop, task, at, model, micros, error, input_tokens, cache_read_tokens,
                                  cache_write_tokens, output_tokens, price, cost_nanos)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
    )
    .bind(new_id::<sqlx::types::Uuid>())
    .bind(task.shop)
    .bind(task.id)
    .bind(now)
    .bind(model.name())
    .bind(took.as_micros() as i64)
    .bind(result.as_ref().err().map(ToString::to_string))
    .bind(tokens(|usage| usage.input))
    .bind(tokens(|usage| usage.cache_read))
    .bind(tokens(|usage| usage.cache_write))
    .bind(tokens(|usage| usage.output))
    .bind(model.price().map(Json))
    .bind(model.price().zip(usage).map(|(price, usage)| price.cost_nanos(usage)))
    .execute()
    .await?;
    tx.commit().await
}

/// Each agent's effort in a shop since a given time.
pub async fn by_agent(conn: &mut Conn, shop: ShopId, since: Time) -> Result<Vec<(String, Effort)>> {
    let steps = conn.query(
        "SELECT t.agent, COUNT(s.decider), CAST(SUM(s.micros) AS BIGINT)
         FROM steps s JOIN tasks t ON t.id = s.task WHERE s.shop = $1 AND s.at >= $2 GROUP BY t.agent",
    );
    let steps = steps.bind(shop).bind(since).all().await?;
    let calls = conn.query(
        "SELECT t.agent, COUNT(*), COUNT(c.cost_nanos), CAST(COALESCE(SUM(c.cost_nanos), 0) AS BIGINT)
         FROM model_calls c JOIN tasks t ON t.id = c.task WHERE c.shop = $1 AND c.at >= $2 GROUP BY t.agent",
    );
    Ok(merge(steps, calls.bind(shop).bind(since).all().await?).into_iter().collect())
}

/// All the agents' effort in one scope.
pub async fn in_scope(conn: &mut Conn, shop: ShopId, scope: ScopeId) -> Result<Effort> {
    let steps = conn.query(
        "SELECT t.agent, COUNT(s.decider), CAST(SUM(s.micros) AS BIGINT)
         FROM tasks t JOIN steps s ON t.id = s.task WHERE t.shop = $1 AND t.scope = $2 GROUP BY t.agent",
    );
    let steps = steps.bind(shop).bind(scope).all().await?;
    let calls = conn.query(
        "SELECT t.agent, COUNT(*), COUNT(c.cost_nanos), CAST(COALESCE(SUM(c.cost_nanos), 0) AS BIGINT)
         FROM tasks t JOIN model_calls c ON t.id = c.task WHERE t.shop = $1 AND t.scope = $2 GROUP BY t.agent",
    );
    Ok(merge(steps, calls.bind(shop).bind(scope).all().await?)
        .into_values()
        .fold(Effort::default(), Effort::plus))
}

fn merge(
    steps: Vec<(String, i64, i64)>,
    calls: Vec<(String, i64, i64, i64)>,
) -> BTreeMap<String, Effort> {
    let mut efforts = BTreeMap::<String, Effort>::new();
    for (agent, steps, micros) in steps {
        efforts.insert(agent, Effort { steps, micros, ..Effort::default() });
    }
    for (agent, model_calls, priced, spend_nanos) in calls {
        let effort = efforts.entry(agent).or_default();
        *effort =
            Effort { model_calls, spend_nanos, unpriced_calls: model_calls - priced, ..*effort };
    }
    efforts
}
