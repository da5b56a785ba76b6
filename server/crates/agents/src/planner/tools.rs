use domain::{
    Arg, Phrase, Visit,
    forms::Assignment,
    phrase,
    views::{PlanNode, depths},
};
use runtime::{Action, Effect, Lookup, Task, ToolError, plan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Tx};
use workshop::{
    requests::Gate,
    schedule,
    visit::{dispatch, promise},
};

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

/// List the technicians, whoever would finish first at the top, and what the schedule advises.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ReadRoster {}

#[derive(Serialize, Deserialize)]
pub(super) struct Roster {
    technicians: Vec<Technician>,
    pub(super) advice: Advice,
}

#[derive(Serialize, Deserialize)]
struct Technician {
    id: String,
    qualified: bool,
    ready_in_minutes: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Advice {
    Keep,
    Assign(String),
    AskToAssign,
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
        let (roster, advice) = dispatch::roster(conn, &actor, visit).await.or_refusal()?;
        let qualified = roster.iter().filter(|candidate| candidate.qualified);
        let times: Vec<Phrase> = qualified
            .map(|it| phrase!("observed-could-finish", name = &it.member.name, at = it.ready))
            .collect();
        let summary = match times.is_empty() {
            true => phrase!("ask-assign"),
            false => phrase!("verbatim", text = Arg::from_iter(times)),
        };
        let technicians = roster.iter().map(|candidate| Technician {
            id: candidate.member.id.to_string(),
            qualified: candidate.qualified,
            ready_in_minutes: (candidate.ready.0 - conn.now().0) / 60_000,
        });
        let advice = match advice {
            schedule::Advice::Keep => Advice::Keep,
            schedule::Advice::Assign(technician) => Advice::Assign(technician.to_string()),
            schedule::Advice::AskAdvisor => Advice::AskToAssign,
        };
        Ok((summary, Roster { technicians: technicians.collect(), advice }))
    }
}

/// Give the car to a qualified technician. A bay with the right equipment is found for it.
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
        let replacing = record(tx, task).await?.dispatch.map(|dispatch| dispatch.technician.id);
        let dispatch = dispatch::assign(tx, &actor, visit, &Assignment::to(technician, replacing))
            .await
            .or_refusal()?;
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
        Ok(Effect::Finish(match promise::review(tx, &actor, visit).await.or_refusal()? {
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
