//! What the supervisor has before it, and what it concludes should be running.

use anyhow::Result;
use domain::{
    Vehicle, Visit, VisitId,
    views::{NodeStatus, PlanNode},
};
use runtime::{Task, plan};
use serde::Serialize;
use serde_json::Value;
use store::Tx;
use workshop::Actor;

use crate::{
    diagnosis, hand_over, history, parts, planner, quality, reception,
    work::{self, Work},
};

pub(crate) struct Desk {
    pub(crate) actor: Actor,
    pub(crate) visit: Visit,
    pub(crate) vehicle: Vehicle,
    /// As the planner last drew it.
    pub(crate) plan: Vec<PlanNode>,
    /// As the record now calls for it.
    pub(crate) outline: Vec<(Work, Vec<Work>)>,
}

/// A specialist whose inputs are there, and whose output is missing.
pub(super) struct Assignment {
    pub(super) work: Work,
    pub(super) agent: &'static str,
    /// All that its task is told. If this changes, the task is stale.
    pub(super) input: Value,
}

impl Assignment {
    fn new(work: Work, agent: &'static str, input: impl Serialize) -> Result<Option<Self>> {
        Ok(Some(Self { work, agent, input: serde_json::to_value(input)? }))
    }

    pub(super) fn is_done_by(&self, task: &Task) -> bool {
        task.subject == self.work.to_string() && task.started_from(&self.input)
    }
}

impl Desk {
    pub(super) async fn lock(tx: &mut Tx, id: VisitId) -> Result<Desk> {
        let actor = workshop::visit::agent_for(tx, id).await?;
        let visit = workshop::visit::lock(tx, &actor, id).await?;
        Ok(Desk {
            vehicle: workshop::visit::vehicle(tx, &visit).await?,
            plan: plan::load(tx, visit.shop, id.into()).await?,
            outline: work::outline(&visit),
            actor,
            visit,
        })
    }

    pub(super) fn assignments(&self) -> Result<Vec<Assignment>> {
        if self.visit.ending.is_some() || self.visit.by_hand || self.visit.away {
            return Ok(Vec::new());
        }
        self.outline.iter().filter_map(|(work, _)| self.assignment(*work).transpose()).collect()
    }

    fn assignment(&self, work: Work) -> Result<Option<Assignment>> {
        let visit = &self.visit;
        let key = work.to_string();
        let is_ready = || self.plan.iter().any(|node| node.key == key && self.is_ready(node));
        match work {
            Work::Dispatch if self.needs_planning() => {
                Assignment::new(work, planner::NAME, planner::brief(self))
            }
            _ if work.outcome(visit).is_some() => Ok(None),
            // These two come before there is a plan.
            Work::Reception => Assignment::new(work, reception::NAME, reception::brief(self)),
            Work::History => Assignment::new(work, history::NAME, self.vehicle.label()),
            _ if !is_ready() => Ok(None),
            Work::Diagnose(inquiry) => {
                Assignment::new(work, diagnosis::NAME, diagnosis::brief(self, inquiry))
            }
            Work::Shelf(inquiry) => {
                Assignment::new(work, parts::shelf::NAME, &visit.inquiries[inquiry].concern)
            }
            Work::Estimate(round)
                if visit.round().estimate.as_ref().is_none_or(|draft| draft.by.is_none()) =>
            {
                Assignment::new(work, parts::NAME, parts::brief(self, round))
            }
            Work::Inspect(round)
                if visit.is_repaired() && visit.rounds[round].checklist.is_none() =>
            {
                Assignment::new(work, quality::NAME, round)
            }
            Work::Invoice if visit.passed_inspection().is_some() => {
                Assignment::new(work, hand_over::NAME, visit.number)
            }
            // The rest is for people.
            _ => Ok(None),
        }
    }

    /// Whether the plan is missing, has drifted, or no longer has the nodes that the record calls for.
    fn needs_planning(&self) -> bool {
        let has_inputs =
            [Work::Reception, Work::History].iter().all(|work| work.outcome(&self.visit).is_some());
        let planned = self.plan.iter().map(|node| node.key.clone());
        has_inputs
            && (self.visit.drifted
                || !planned.eq(self.outline.iter().map(|(work, _)| work.to_string())))
    }

    pub(super) fn outcome(&self, key: &str) -> Option<NodeStatus> {
        self.outline.iter().find(|(work, _)| work.to_string() == key)?.0.outcome(&self.visit)
    }

    pub(super) fn is_ready(&self, node: &PlanNode) -> bool {
        node.after.iter().all(|key| self.outcome(key).is_some())
    }
}
