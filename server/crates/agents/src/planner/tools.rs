use domain::{Arg, Phrase, VisitEvent, forms::Assignment, phrase};
use runtime::{
    Action, Effect, Lookup, Task, ToolError,
    plan::{self, Node},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Stream, Tx};
use workshop::{
    requests::Gate,
    schedule,
    visit::{dispatch, promise},
};

use crate::{
    Crew,
    supervisor::Desk,
    tools::{OrRefusal, names, record, refuse, scope},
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

impl Action<Crew> for SubmitPlan {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (actor, visit) = scope(task);
        let desk = Desk::lock(tx, visit).await?;
        let Some(dispatch) = &desk.visit.dispatch else {
            return refuse(phrase!("plan-no-technician"));
        };
        // Left as it is, the drift would call the planner back every minute.
        if desk.visit.drifted
            && let (_, schedule::Advice::Assign(better)) =
                dispatch::roster(tx, &actor, visit).await.or_refusal()?
            && better != dispatch.technician.id
        {
            return refuse(phrase!("plan-reassign-first", id = better.to_string()));
        }
        let nodes = plan::validate(&self.nodes, &desk.pieces()).or_else(refuse)?;
        let why = match desk.plan.iter().find(|node| desk.awaits_revision(node)) {
            Some(failed) => {
                phrase!("replan-failed", work = failed.label.clone(), tries = plan::TRIES)
            }
            None if desk.visit.drifted => phrase!("replan-schedule"),
            None => phrase!("replan-evidence"),
        };
        if let Some(revision) = plan::revise(tx, (task.shop, task.scope), &nodes, why).await? {
            tx.publish(&Stream::visit(visit), &VisitEvent::Replanned(revision))?;
        }
        // A later time is the advisor's to approve, and the work does not wait for that.
        Ok(Effect::Finish(match promise::review(tx, &actor, visit).await.or_refusal()? {
            (Gate::Done, at) => phrase!("observed-planned", count = nodes.len(), at = at),
            (Gate::Pending(_), at) => {
                phrase!("observed-planned-late", count = nodes.len(), at = at)
            }
        }))
    }
}
