//! What agents have spent: steps, working time and money.

use std::collections::BTreeMap;

use domain::{ScopeId, ShopId, Time, report::Effort};
use store::{Conn, Result};

/// Each agent's effort in a shop since a given time. Calls that a manager made stand under `trials`.
pub async fn by_agent(conn: &mut Conn, shop: ShopId, since: Time) -> Result<Vec<(String, Effort)>> {
    let steps = conn.query(
        "SELECT t.agent, COUNT(s.decider), CAST(SUM(s.micros) AS BIGINT)
         FROM steps s JOIN tasks t ON t.id = s.task WHERE s.shop = $1 AND s.at >= $2 GROUP BY t.agent",
    );
    let steps = steps.bind(shop).bind(since).all().await?;
    let calls = conn.query(
        "SELECT COALESCE(t.agent, 'trials'), COUNT(*), COUNT(c.cost_nanos), CAST(COALESCE(SUM(c.cost_nanos), 0) AS BIGINT)
         FROM model_calls c LEFT JOIN tasks t ON t.id = c.task AND c.purpose = 'step'
         WHERE c.shop = $1 AND c.at >= $2 GROUP BY t.agent",
    );
    Ok(merge(steps, calls.bind(shop).bind(since).all().await?).into_iter().collect())
}

/// How many steps of each agent were decided by a `model`, by the `rules`, or by the rules as a
/// `fallback`.
pub async fn deciders(
    conn: &mut Conn,
    shop: ShopId,
) -> Result<BTreeMap<String, BTreeMap<String, i64>>> {
    let query = conn.query(
        "SELECT s.decider, t.agent, COUNT(*) FROM steps s JOIN tasks t ON t.id = s.task
         WHERE s.shop = $1 AND s.decider IS NOT NULL GROUP BY s.decider, t.agent",
    );
    let mut deciders = BTreeMap::<String, BTreeMap<_, _>>::new();
    for (decider, agent, steps) in query.bind(shop).all().await? {
        deciders.entry(decider).or_default().insert(agent, steps);
    }
    Ok(deciders)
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
         FROM tasks t JOIN model_calls c ON t.id = c.task AND c.purpose = 'step'
         WHERE t.shop = $1 AND t.scope = $2 GROUP BY t.agent",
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
