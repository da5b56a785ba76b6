use domain::{
    Arg, Phrase, Visit, phrase,
    views::{PlanNode, depths},
};
use runtime::{Action, Effect, Lookup, Task, ToolError, plan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Tx};
use workshop::{requests::Gate, visit::dispatch};

use crate::{
    Crew,
    tools::{OrRefusal, names, record, refuse, scope},
    work,
};

names! {
    ReadRoster = "read_roster",
    Assign = "assign",
    AskToAssign = "ask_to_assign",
    SubmitPlan = "submit_plan",
}

/// List the technicians, the least busy first, and say whether the car has one already.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ReadRoster {}

#[derive(Serialize, Deserialize)]
pub(super) struct Roster {
    pub(super) assigned: bool,
    pub(super) technicians: Vec<Technician>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Technician {
    pub(super) id: String,
    pub(super) qualified: bool,
    backlog_minutes: i64,
}

impl Lookup<Crew> for ReadRoster {
    type Output = Roster;

    async fn look(
        self,
        _: &Crew,
        task: &Task,
        conn: &mut Conn,
    ) -> Result<(Phrase, Roster), ToolError> {
        let (actor, visit) = scope(task);
        let roster = dispatch::roster(conn, &actor, visit).await.or_refusal()?;
        let qualified = roster.iter().filter(|candidate| candidate.qualified);
        let backlogs: Vec<Phrase> = qualified
            .map(|candidate| {
                phrase!(
                    "observed-backlog",
                    name = &candidate.member.name,
                    minutes = candidate.backlog.0
                )
            })
            .collect();
        let summary = match backlogs.is_empty() {
            true => phrase!("ask-assign"),
            false => phrase!("verbatim", text = Arg::from_iter(backlogs)),
        };
        let technicians = roster.iter().map(|candidate| Technician {
            id: candidate.member.id.to_string(),
            qualified: candidate.qualified,
            backlog_minutes: candidate.backlog.0,
        });
        Ok((
            summary,
            Roster {
                assigned: record(conn, task).await?.dispatch.is_some(),
                technicians: technicians.collect(),
            },
        ))
    }
}

/// Give the car to a qualified technician. A free bay is found for it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Assign {
    /// An id from the roster.
    pub(super) technician: String,
}

impl Action<Crew> for Assign {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let technician = self
            .technician
            .parse()
            .or_else(|_| refuse(phrase!("tool-unknown-id", id = &self.technician)))?;
        let (actor, visit) = scope(task);
        let dispatch = dispatch::assign(tx, &actor, visit, technician, None).await.or_refusal()?;
        Ok(Effect::Continue(match dispatch.bay {
            Some(bay) => {
                phrase!("observed-assigned", name = dispatch.technician.name, bay = bay.name)
            }
            None => phrase!("observed-assigned-no-bay", name = dispatch.technician.name),
        }))
    }
}

/// Ask the advisor to choose a technician, and wait.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct AskToAssign {}

impl Action<Crew> for AskToAssign {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (actor, visit) = scope(task);
        let request = dispatch::ask_to_assign(tx, &actor, visit).await.or_refusal()?;
        Ok(Effect::Wait(request, phrase!("observed-asked-advisor")))
    }
}

/// Submit the work order as a graph, and finish. The ready time is worked out from it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct SubmitPlan {
    pub(super) nodes: Vec<Node>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Node {
    pub(super) key: String,
    /// The keys of the nodes that must be finished first.
    pub(super) after: Vec<String>,
}

impl Action<Crew> for SubmitPlan {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let visit = record(tx, task).await?;
        if visit.dispatch.is_none() {
            return refuse(phrase!("plan-no-technician"));
        }
        let nodes = self.validate(&visit).or_else(refuse)?;
        plan::replace(tx, task.shop, task.scope, &nodes).await.map_err(ToolError::Fault)?;
        let (actor, visit) = scope(task);
        // A later time is the advisor's to approve, and the work does not wait for that.
        Ok(Effect::Finish(match dispatch::promise(tx, &actor, visit).await.or_refusal()? {
            (Gate::Done, at) => phrase!("observed-planned", count = nodes.len(), at = at),
            (Gate::Pending(_), at) => {
                phrase!("observed-planned-late", count = nodes.len(), at = at)
            }
        }))
    }
}

impl SubmitPlan {
    /// A plan may add order to the outline. It may not drop a node or an edge, or go in a circle.
    fn validate(&self, visit: &Visit) -> Result<Vec<PlanNode>, Phrase> {
        let outline = work::outline(visit);
        let mut nodes = Vec::new();
        for (work, required) in &outline {
            let key = work.to_string();
            let node = self
                .nodes
                .iter()
                .find(|node| node.key == key)
                .ok_or(phrase!("plan-missing-node", key = &key))?;
            if let Some(missing) =
                required.iter().map(ToString::to_string).find(|key| !node.after.contains(key))
            {
                return Err(phrase!("plan-missing-edge", key = key, after = missing));
            }
            nodes.push(work.node(visit, node.after.clone()));
        }
        if self.nodes.len() != nodes.len() || depths(&nodes).is_none() {
            return Err(phrase!("plan-not-runnable"));
        }
        Ok(nodes)
    }
}
