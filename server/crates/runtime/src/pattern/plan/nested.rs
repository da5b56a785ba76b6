//! A plan within another pattern. It belongs to one sub-task, whose own sub-tasks are its nodes.

use std::collections::BTreeMap;

use anyhow::Result;
use domain::{
    Pattern,
    models::Post,
    phrase,
    views::{NodeStatus, PlanNode},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::Tx;

use super::{Node, Piece, Remaining, TRIES, remaining, validate};
use crate::{
    Action, Agent, Choice, Effect, Host, Task, Tool, ToolError, Toolbox, Transcript, message,
    pattern::delegation::{Order, Reports},
};

pub const PLAN: &str = "plan";

/// A piece of work, and what its agent is to be told.
#[derive(Serialize, Deserialize)]
pub struct Work {
    #[serde(flatten)]
    pub node: Node,
    pub optional: bool,
    pub input: Value,
}

/// The input of a node's task.
#[derive(Serialize, Deserialize)]
pub struct Brief {
    pub key: String,
    pub input: Value,
    /// Of the nodes that it came after.
    pub results: BTreeMap<String, Value>,
}

/// What the plan reports.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub results: BTreeMap<String, Value>,
    /// The nodes that need a person, and those that they hold up.
    pub unfinished: Vec<String>,
}

/// The action then resumes with one report, an [`Outcome`].
pub fn delegate(work: Vec<Work>) -> Result<Effect, ToolError> {
    let summary = phrase!("observed-to-plan", count = work.len());
    Ok(Effect::Delegate(vec![Order::new(PLAN, work)?], summary))
}

/// The agent that plans and executes, with these agents for its nodes.
pub fn agent<H: Host>(workers: &[&'static str]) -> Agent<H> {
    Agent::new(PLAN, Pattern::Plan, Toolbox::default().action::<RunPlan>(), rules)
        .guided(Post::Planner, include_str!("nested.md"))
        .delegating_to(workers)
}

fn rules(transcript: &Transcript) -> Result<Choice> {
    let nodes = match transcript.calls::<RunPlan, Vec<Remaining>>().pop() {
        Some((_, remaining)) => remaining.into_iter().filter_map(Remaining::by_the_rules).collect(),
        None => transcript.input::<Vec<Work>>()?.into_iter().map(|work| work.node).collect(),
    };
    Choice::because(phrase!("think-plan")).call(RunPlan { nodes })
}

/// Submit the plan. It runs to its end, unless a node keeps failing.
#[derive(Serialize, Deserialize, JsonSchema)]
struct RunPlan {
    nodes: Vec<Node>,
}

impl Tool for RunPlan {
    const NAME: &'static str = "run_plan";
}

impl<H: Host> Action<H> for RunPlan {
    async fn apply(self, host: &H, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let progress = Progress::load(host, task, tx).await?;
        let plan = validate(&self.nodes, &progress.outline).map_err(ToolError::Refused)?;
        progress.advance(&plan)
    }

    async fn resume(
        self,
        _: Reports,
        host: &H,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<Effect, ToolError> {
        let progress = Progress::load(host, task, tx).await?;
        match validate(&self.nodes, &progress.outline) {
            Ok(plan) => progress.advance(&plan),
            // It was valid when it began, so a node has had all its tries, and what remains needs revising.
            Err(why) => Ok(Effect::Learn(serde_json::to_value(remaining(&progress.outline))?, why)),
        }
    }
}

struct Progress {
    work: Vec<Work>,
    outline: Vec<Piece>,
    results: BTreeMap<String, Value>,
}

impl Progress {
    async fn load<H: Host>(host: &H, task: &Task, tx: &mut Tx) -> Result<Progress> {
        let work: Vec<Work> = task.input(tx).await?;
        let tries: Vec<(Brief, Option<Value>)> = message::all_reports(tx, task).await?;
        let piece = |Work { node, optional, .. }: &Work| {
            let own = || tries.iter().filter(|(brief, _)| brief.key == node.key);
            Piece {
                key: node.key.clone(),
                label: phrase!("verbatim", text = &node.key),
                after: node.after.clone(),
                agent: host.agent(&node.by).map(|agent| agent.name),
                optional: *optional,
                outcome: own().any(|(_, result)| result.is_some()).then_some(NodeStatus::Done),
                failed: own().filter(|(_, result)| result.is_none()).count() >= TRIES,
            }
        };
        let outline = work.iter().map(piece).collect();
        let results = tries.into_iter().filter_map(|(brief, result)| Some((brief.key, result?)));
        Ok(Progress { work, outline, results: results.collect() })
    }

    /// Starts all the nodes that are ready, or reports if none is.
    fn advance(self, plan: &[PlanNode]) -> Result<Effect, ToolError> {
        let is_over =
            |key: &String| plan.iter().any(|it| it.key == *key && it.status.is_finished());
        let mut orders = Vec::new();
        for (node, work) in plan.iter().zip(self.work) {
            if !is_over(&node.key) && !node.handed_over && is_ready(node, plan) {
                let mut results = self.results.clone();
                results.retain(|key, _| node.after.contains(key));
                let brief = Brief { key: work.node.key, input: work.input, results };
                orders.push(Order::new(&work.node.by, brief)?);
            }
        }
        if !orders.is_empty() {
            let summary = phrase!("observed-started", count = orders.len());
            return Ok(Effect::Delegate(orders, summary));
        }
        let unfinished = plan.iter().map(|node| node.key.clone()).filter(|key| !is_over(key));
        let summary = phrase!("observed-reports", count = self.results.len());
        let outcome = Outcome { unfinished: unfinished.collect(), results: self.results };
        Ok(Effect::Report(serde_json::to_value(outcome)?, summary))
    }
}

/// A pruned node still passes on the order that ran through it.
fn is_ready(node: &PlanNode, plan: &[PlanNode]) -> bool {
    let mut before = plan.iter().filter(|other| node.after.contains(&other.key));
    before.all(|it| {
        it.status == NodeStatus::Done || it.status == NodeStatus::Pruned && is_ready(it, plan)
    })
}
