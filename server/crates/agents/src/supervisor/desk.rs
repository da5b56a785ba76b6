//! What the supervisor has before it, and what it concludes should be running.

use anyhow::Result;
use domain::{
    Language, Vehicle, Visit, VisitId,
    views::{NodeStatus, PlanNode},
};
use runtime::{
    Task,
    plan::{self, Piece},
    task::{self, Status},
};
use serde_json::{Value, to_value};
use store::Tx;
use workshop::{
    Actor,
    visit::summary::{self, Terms},
};

use crate::{
    Crew, diagnosis, hand_over, parts, planner, reception,
    work::{self, Work},
};

pub(crate) struct Desk {
    pub(crate) actor: Actor,
    pub(crate) visit: Visit,
    pub(crate) vehicle: Vehicle,
    /// As the planner last drew it.
    pub(crate) plan: Vec<PlanNode>,
    /// As the record now calls for it.
    outline: Vec<(Work, Vec<Work>)>,
    /// The subject of each task that has failed since a person last did anything.
    failures: Vec<String>,
    summary: Option<Terms>,
}

/// A specialist whose inputs are there, and whose output is missing.
pub(super) struct Assignment {
    pub(super) work: Work,
    pub(super) agent: &'static str,
    /// All that its task is told. If this changes, the task is stale.
    pub(super) input: Value,
    /// None for the shop's.
    pub(super) language: Option<Language>,
}

impl Assignment {
    pub(super) fn is_done_by(&self, task: &Task) -> bool {
        task.subject == self.work.to_string() && task.started_from(&self.input)
    }
}

impl Desk {
    pub(crate) async fn lock(tx: &mut Tx, id: VisitId) -> Result<Desk> {
        Ok(Desk::lock_with_tasks(tx, id).await?.0)
    }

    pub(super) async fn lock_with_tasks(tx: &mut Tx, id: VisitId) -> Result<(Desk, Vec<Task>)> {
        let actor = workshop::visit::agent_for(tx, id).await?;
        let visit = workshop::visit::lock(tx, &actor, id).await?;
        let (tasks, epoch) = (task::in_scope(tx, id.into()).await?, i64::from(visit.human_inputs));
        let failed =
            tasks.iter().filter(|task| task.status == Status::Failed && task.epoch == epoch);
        let desk = Desk {
            vehicle: workshop::visit::vehicle(tx, &visit).await?,
            plan: plan::load(tx, visit.shop, id.into()).await?,
            outline: work::outline(&visit),
            failures: failed.map(|task| task.subject.clone()).collect(),
            summary: summary::due(tx, &actor, &visit).await?,
            actor,
            visit,
        };
        Ok((desk, tasks))
    }

    pub(super) fn assignments(&self, crew: &Crew) -> Result<Vec<Assignment>> {
        if !self.is_with_agents() {
            return Ok(Vec::new());
        }
        let photos = (0..self.visit.inquiries.len()).map(Work::Photo);
        let planned = self.outline.iter().map(|(work, _)| *work);
        let mut assignments = Vec::new();
        for work in planned.chain(photos).chain([Work::Goodwill, Work::Summary]) {
            if let Some((agent, input)) = work.agent().zip(self.input(crew, work).transpose()?) {
                let terms = self.summary.as_ref().filter(|_| work == Work::Summary);
                let language = terms.map(|terms| terms.language);
                assignments.push(Assignment { work, agent, input, language });
            }
        }
        Ok(assignments)
    }

    pub(super) fn is_with_agents(&self) -> bool {
        self.visit.ending.is_none() && !self.visit.by_hand && !self.visit.away
    }

    /// None unless its agent should be at work.
    fn input(&self, crew: &Crew, work: Work) -> Option<serde_json::Result<Value>> {
        let (visit, key) = (&self.visit, work.to_string());
        let is_ready = || self.plan.iter().any(|node| node.key == key && self.is_ready(node));
        Some(match work {
            Work::Dispatch if self.needs_planning() => to_value(planner::brief(self)),
            _ if work.outcome(visit).is_some() || self.is_pruned(&key) => return None,
            // These come before there is a plan, or run beside it.
            Work::Reception => to_value(reception::brief(self)),
            Work::History => to_value(self.vehicle.label()),
            Work::Photo(index) => {
                to_value(diagnosis::photo::brief(crew, visit.inquiries[index].sighting.as_ref()?)?)
            }
            Work::Goodwill => to_value(Vec::from_iter(visit.proposed().map(|job| job.id))),
            Work::Summary => to_value(hand_over::summary::brief(self, self.summary.as_ref()?)),
            _ if !is_ready() || self.has_failed(&key) => return None,
            Work::Diagnose(index) => to_value(diagnosis::brief(self, index)),
            Work::Shelf(index) => to_value(&visit.inquiries[index].concern),
            Work::Estimate(round)
                if visit.round().estimate.as_ref().is_none_or(|draft| draft.by.is_none()) =>
            {
                to_value(parts::brief(self, round))
            }
            Work::Inspect(round)
                if visit.is_repaired() && visit.rounds[round].checklist.is_none() =>
            {
                to_value(round)
            }
            Work::Invoice if visit.passed_inspection().is_some() => to_value(visit.number),
            // The rest is for people.
            _ => return None,
        })
    }

    /// Whether the plan is missing, has drifted, has a failed node, or no longer has the nodes that
    /// the record calls for.
    fn needs_planning(&self) -> bool {
        let has_inputs =
            [Work::Reception, Work::History].iter().all(|work| work.outcome(&self.visit).is_some());
        let planned = self.plan.iter().map(|node| node.key.clone());
        has_inputs
            && (self.visit.drifted
                || self.plan.iter().any(|node| self.awaits_revision(node))
                || !planned.eq(self.outline.iter().map(|(work, _)| work.to_string())))
    }

    /// The outline, as the planner takes it.
    pub(crate) fn pieces(&self) -> Vec<Piece> {
        let piece = |(work, after): &(Work, Vec<Work>)| {
            let key = work.to_string();
            Piece {
                label: work.label(&self.visit),
                after: after.iter().map(Work::to_string).collect(),
                agent: work.agent(),
                optional: work.is_optional(),
                // Dispatch is the planner's own work, which is done by the time that its plan counts.
                outcome: (*work == Work::Dispatch)
                    .then_some(NodeStatus::Done)
                    .or(self.outcome(&key)),
                failed: self.has_failed(&key),
                key,
            }
        };
        self.outline.iter().map(piece).collect()
    }

    pub(super) fn work(&self, key: &str) -> Option<Work> {
        self.outline.iter().map(|(work, _)| *work).find(|work| work.to_string() == key)
    }

    pub(super) fn outcome(&self, key: &str) -> Option<NodeStatus> {
        let pruned = self.is_pruned(key).then_some(NodeStatus::Pruned);
        pruned.or_else(|| self.work(key)?.outcome(&self.visit))
    }

    pub(super) fn is_ready(&self, node: &PlanNode) -> bool {
        node.after.iter().all(|key| self.outcome(key).is_some())
    }

    /// Whether its agent has had all its tries. Anything that a person does gives it new ones.
    pub(super) fn has_failed(&self, key: &str) -> bool {
        self.failures.iter().filter(|subject| *subject == key).count() >= plan::TRIES
    }

    pub(crate) fn awaits_revision(&self, node: &PlanNode) -> bool {
        self.has_failed(&node.key) && !node.handed_over && self.outcome(&node.key).is_none()
    }

    fn is_pruned(&self, key: &str) -> bool {
        self.plan.iter().any(|node| node.key == key && node.status == NodeStatus::Pruned)
    }
}
