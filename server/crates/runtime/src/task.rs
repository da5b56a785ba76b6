//! One specialist's job, as a row.

use anyhow::Result;
use domain::{Language, RequestId, ScopeId, ShopId, TaskId};
use serde_json::Value;
use sha2::{Digest, Sha256};
use store::{Conn, Json, Message, Tx, new_id};

use crate::{Observation, journal};

#[derive(Debug, sqlx::FromRow)]
pub struct Task {
    pub id: TaskId,
    pub shop: ShopId,
    pub scope: ScopeId,
    pub agent: String,
    /// What it works on. A scope has one live task for each subject.
    pub subject: String,
    /// The language that a model is asked to write in.
    pub language: Language,
    input_hash: String,
    /// The host's count of outside inputs when the task started.
    pub epoch: i64,
    pub status: Status,
    pub waiting_on: Option<RequestId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Status {
    Running,
    Waiting,
    Done,
    Failed,
    Cancelled,
}

impl Task {
    pub fn is_live(&self) -> bool {
        matches!(self.status, Status::Running | Status::Waiting)
    }

    pub fn started_from(&self, input: &Value) -> bool {
        self.input_hash == hash(input)
    }
}

pub struct NewTask<'a> {
    pub shop: ShopId,
    pub scope: ScopeId,
    pub agent: &'a str,
    pub subject: &'a str,
    pub language: Language,
    pub input: &'a Value,
    pub epoch: i64,
}

/// The caller holds the scope's lock, here and in the other changes below.
pub async fn start(tx: &mut Tx, task: NewTask<'_>) -> Result<()> {
    let (id, now): (TaskId, _) = (new_id(), tx.now());
    tx.query(
        "INSERT INTO tasks (id, shop, scope, number, agent, subject, language, input, input_hash, epoch, status, started_at)
         VALUES ($1, $2, $3, (SELECT COUNT(*) FROM tasks WHERE scope = $3), $4, $5, $6, $7, $8, $9, $10, $11)",
    )
    .bind(id)
    .bind(task.shop)
    .bind(task.scope)
    .bind(task.agent)
    .bind(task.subject)
    .bind(task.language)
    .bind(Json(task.input))
    .bind(hash(task.input))
    .bind(task.epoch)
    .bind(Status::Running)
    .bind(now)
    .execute()
    .await?;
    tx.enqueue(Message::Drive(id));
    Ok(())
}

/// Gives a waiting task its answer, and sets it running again if it has more to do.
pub async fn answer(
    tx: &mut Tx,
    task: &mut Task,
    answer: Observation,
    more_to_do: bool,
) -> Result<()> {
    journal::append_answer(tx, task, answer).await?;
    if more_to_do {
        tx.enqueue(Message::Drive(task.id));
    }
    set_status(tx, task, if more_to_do { Status::Running } else { Status::Done }, None).await
}

pub async fn cancel(tx: &mut Tx, task: &mut Task) -> Result<()> {
    set_status(tx, task, Status::Cancelled, None).await
}

/// In order of starting.
pub async fn in_scope(conn: &mut Conn, scope: ScopeId) -> Result<Vec<Task>> {
    let query = conn.query(
        "SELECT id, shop, scope, agent, subject, language, input_hash, epoch, status, waiting_on
         FROM tasks WHERE scope = $1 ORDER BY number",
    );
    Ok(query.bind(scope).all().await?)
}

pub(crate) async fn get(conn: &mut Conn, id: TaskId) -> Result<Task> {
    Ok(conn.query("SELECT * FROM tasks WHERE id = $1").bind(id).one().await?)
}

pub(crate) async fn set_status(
    tx: &mut Tx,
    task: &mut Task,
    status: Status,
    on: Option<RequestId>,
) -> Result<()> {
    let update = tx.query("UPDATE tasks SET status = $2, waiting_on = $3 WHERE id = $1");
    update.bind(task.id).bind(status).bind(on).execute().await?;
    (task.status, task.waiting_on) = (status, on);
    Ok(())
}

fn hash(input: &Value) -> String {
    // Whether objects keep their order depends on a `serde_json` feature that any dependency can set.
    let mut input = input.clone();
    input.sort_all_objects();
    hex::encode(Sha256::digest(input.to_string()))
}
