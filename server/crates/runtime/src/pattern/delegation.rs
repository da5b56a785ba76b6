//! Sub-tasks. Each sees only the input that it is given, and answers with one typed report.

use anyhow::Result;
use domain::phrase;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use store::{Conn, Message, Tx};

use super::reflection;
use crate::{
    Agent, Effect, Host, Task, ToolError, Transcript,
    message::{self, Body},
    task::{self, NewTask, Status},
};

/// A task that the host started is at depth 0.
const DEEPEST: i64 = 3;
/// Under one task of the host's, in all.
const MOST_SUB_TASKS: i64 = 60;

/// A sub-task to be started.
pub struct Order {
    agent: String,
    input: Value,
}

impl Order {
    pub fn new(agent: &str, input: impl Serialize) -> Result<Order> {
        Ok(Order { agent: agent.to_owned(), input: serde_json::to_value(input)? })
    }
}

/// What came of the sub-tasks that one step started, in their order.
pub struct Reports {
    /// Each one's agent, and its result unless it failed.
    results: Vec<(String, Option<Value>)>,
    /// How often a reviewer has sent this action back already.
    pub(super) sent_back: usize,
}

impl Reports {
    pub fn are_from(&self, agent: &str) -> bool {
        self.results.iter().all(|(sender, _)| sender == agent)
    }

    /// None for a sub-task that failed, or whose result is not of this type.
    pub fn each<T: DeserializeOwned>(&self) -> impl Iterator<Item = Option<T>> {
        self.results.iter().map(|(_, result)| T::deserialize(result.as_ref()?).ok())
    }

    pub fn first<T: DeserializeOwned>(&self) -> Option<T> {
        self.each().next().flatten()
    }

    /// Leaves them to the decider.
    pub(crate) fn into_effect(self) -> Effect {
        let count = self.results.iter().filter(|(_, result)| result.is_some()).count();
        let results = self.results.into_iter().map(|(_, result)| result.unwrap_or_default());
        Effect::Learn(results.collect(), phrase!("observed-reports", count = count))
    }

    pub(crate) async fn collect(
        conn: &mut Conn,
        task: &Task,
        transcript: &Transcript,
    ) -> Result<Reports> {
        let results = message::reports(conn, task, transcript.next_seq - 1).await?;
        Ok(Reports { results, sent_back: reflection::times_sent_back(transcript) })
    }
}

/// Starts the sub-tasks of a task's step, and has the task wait for them.
pub(crate) async fn start<H: Host>(
    tx: &mut Tx,
    host: &H,
    agent: &Agent<H>,
    parent: &mut Task,
    step: i64,
    orders: Vec<Order>,
) -> Result<(), ToolError> {
    let query = tx.query("SELECT COUNT(parent) FROM tasks WHERE scope = $1 AND root = $2");
    let (started,): (i64,) = query.bind(parent.scope).bind(parent.root).one().await?;
    if parent.depth >= DEEPEST {
        return Err(ToolError::Refused(phrase!("delegate-too-deep", most = DEEPEST)));
    } else if orders.is_empty() || started + orders.len() as i64 > MOST_SUB_TASKS {
        return Err(ToolError::Refused(phrase!("delegate-too-many", most = MOST_SUB_TASKS)));
    }

    for (index, Order { agent: name, input }) in orders.iter().enumerate() {
        let delegate = host.agent(name).filter(|it| agent.delegates_to.contains(&it.name));
        let agent =
            delegate.ok_or(ToolError::Refused(phrase!("delegate-not-allowed", to = name)))?;
        let subject = &format!("{}/{step}.{index}", parent.subject);
        let Task { shop, scope, language, epoch, .. } = *parent;
        let child = NewTask { shop, scope, agent, subject, language, input, epoch };
        task::start_under(tx, Some((parent, step)), child).await?;
    }
    Ok(task::set_status(tx, parent, Status::Delegating, None).await?)
}

/// Ends a task, with its result or as failed, and tells whoever started it.
///
/// The caller has locked its tree, so the last sub-task to end knows that it is the last.
pub(crate) async fn end(tx: &mut Tx, task: &mut Task, result: Option<Value>) -> Result<()> {
    let mut parent = match task.parent {
        Some(parent) => Some(task::get(tx, parent).await?),
        None => None,
    };
    let status = if result.is_some() { Status::Done } else { Status::Failed };
    task::set_status(tx, task, status, None).await?;
    message::send(tx, task, parent.as_ref(), result.map_or(Body::Failed, Body::Report)).await?;

    let Some(parent) = &mut parent else {
        tx.enqueue(Message::Reconcile(task.scope));
        return Ok(());
    };
    let query =
        tx.query("SELECT 1 FROM tasks WHERE scope = $1 AND parent = $2 AND ended_at IS NULL");
    let others: Vec<(i32,)> = query.bind(parent.scope).bind(parent.id).all().await?;
    if others.is_empty() && parent.status == Status::Delegating {
        task::set_status(tx, parent, Status::Running, None).await?;
        tx.enqueue(Message::Drive(parent.id));
    }
    Ok(())
}
