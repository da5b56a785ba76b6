//! A plan is rows: nodes, what each waits for, and how each stands.

use anyhow::Result;
use domain::{
    Phrase, ScopeId, ShopId,
    views::{NodeStatus, PlanNode},
};
use store::{Conn, Json, Tx};

type Row = (String, Json<Phrase>, Json<Vec<String>>, NodeStatus);

pub async fn load(conn: &mut Conn, shop: ShopId, scope: ScopeId) -> store::Result<Vec<PlanNode>> {
    let rows: Vec<Row> = conn
        .query("SELECT key, label, after, status FROM plan_nodes WHERE scope = $1 AND shop = $2 ORDER BY position")
        .bind(scope)
        .bind(shop)
        .all()
        .await?;
    Ok(rows
        .into_iter()
        .map(|(key, Json(label), Json(after), status)| PlanNode { key, label, after, status })
        .collect())
}

pub async fn replace(tx: &mut Tx, shop: ShopId, scope: ScopeId, nodes: &[PlanNode]) -> Result<()> {
    tx.query("DELETE FROM plan_nodes WHERE scope = $1").bind(scope).execute().await?;
    for (position, node) in (0i64..).zip(nodes) {
        tx.query(
            "INSERT INTO plan_nodes (shop, scope, key, position, label, after, status)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
        )
        .bind(shop)
        .bind(scope)
        .bind(&node.key)
        .bind(position)
        .bind(Json(&node.label))
        .bind(Json(&node.after))
        .bind(node.status)
        .execute()
        .await?;
    }
    Ok(())
}

pub async fn set_status(tx: &mut Tx, scope: ScopeId, key: &str, status: NodeStatus) -> Result<()> {
    let update = tx.query("UPDATE plan_nodes SET status = $3 WHERE scope = $1 AND key = $2");
    update.bind(scope).bind(key).bind(status).execute().await?;
    Ok(())
}
