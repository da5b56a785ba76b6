//! Plan and execute. A plan is rows: nodes, what each waits for, and how each stands.
//!
//! A planner draws what remains of it in one call, which [`validate`] checks against the host's
//! outline. The host starts each node that is ready, with no model call in between.

mod graph;
pub mod nested;

use anyhow::Result;
use domain::{
    Phrase, Revision, ScopeId, ShopId,
    views::{NodeStatus, PlanNode},
};
pub use graph::{Node, Piece, Remaining, remaining, validate};
use store::{Conn, Json, Tx};

/// A node's task is started this often, and then the planner is asked what to do about it.
pub const TRIES: usize = 3;

type Row = (String, Json<Phrase>, Json<Vec<String>>, NodeStatus, bool);

pub async fn load(conn: &mut Conn, shop: ShopId, scope: ScopeId) -> store::Result<Vec<PlanNode>> {
    let rows: Vec<Row> = conn
        .query("SELECT key, label, after, status, handed_over FROM plan_nodes WHERE scope = $1 AND shop = $2 ORDER BY position")
        .bind(scope)
        .bind(shop)
        .all()
        .await?;
    Ok(rows
        .into_iter()
        .map(|(key, Json(label), Json(after), status, handed_over)| PlanNode {
            key,
            label,
            after,
            status,
            handed_over,
        })
        .collect())
}

/// Replaces the plan, and says what changed. None if it is the first.
pub async fn revise(
    tx: &mut Tx,
    (shop, scope): (ShopId, ScopeId),
    nodes: &[PlanNode],
    why: Phrase,
) -> Result<Option<Revision>> {
    let before = load(tx, shop, scope).await?;
    tx.query("DELETE FROM plan_nodes WHERE scope = $1").bind(scope).execute().await?;
    for (position, node) in (0i64..).zip(nodes) {
        tx.query(
            "INSERT INTO plan_nodes (shop, scope, key, position, label, after, status, handed_over)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(shop)
        .bind(scope)
        .bind(&node.key)
        .bind(position)
        .bind(Json(&node.label))
        .bind(Json(&node.after))
        .bind(node.status)
        .bind(node.handed_over)
        .execute()
        .await?;
    }
    Ok((!before.is_empty()).then(|| Revision::between(&before, nodes, why)))
}

/// Records how a node stands now.
pub async fn update(tx: &mut Tx, scope: ScopeId, node: &PlanNode) -> Result<()> {
    let update = tx
        .query("UPDATE plan_nodes SET status = $3, handed_over = $4 WHERE scope = $1 AND key = $2");
    update.bind(scope).bind(&node.key).bind(node.status).bind(node.handed_over).execute().await?;
    Ok(())
}
