//! The supervisor is plain code, and the only scheduler.
//!
//! Whenever a visit's record changes it compares what the record calls for with the tasks that
//! exist, and starts, resumes or cancels them to match. So a person can do any step by hand, and
//! the agents carry on from there.

mod desk;

use anyhow::Result;
use domain::{Act, Outcome, Phrase, ScopeId, VisitEvent, phrase, views::NodeStatus};
use runtime::{
    Agent, Host, Observation, Task, Turn, plan,
    task::{self, NewTask, Status},
};
use store::{Stream, Tx};
use workshop::requests;

use self::desk::Assignment;
pub(crate) use self::desk::Desk;
use crate::Crew;

/// Tasks for one subject with no new input from a person, before a person is asked.
const MOST_TRIES: usize = 4;

impl Host for Crew {
    fn agent(&self, name: &str) -> Option<&Agent<Crew>> {
        self.agents.iter().find(|agent| agent.name == name)
    }

    async fn reconcile(&self, tx: &mut Tx, scope: ScopeId) -> Result<()> {
        let desk = Desk::lock(tx, scope.into()).await?;
        let wanted = desk.assignments()?;
        let mut tasks = task::in_scope(tx, scope).await?;

        for task in tasks.iter_mut().filter(|task| task.is_live()) {
            let current = wanted.iter().any(|assignment| assignment.is_done_by(task));
            review(tx, &desk, task, current).await?;
        }
        let mut running: Vec<String> = tasks
            .iter()
            .filter(|task| task.status == Status::Running)
            .map(|task| task.subject.clone())
            .collect();
        for assignment in &wanted {
            if start(tx, &desk, assignment, &tasks).await? {
                running.push(assignment.work.to_string());
            }
        }
        update_plan(tx, &desk, &running).await
    }

    async fn is_current(&self, tx: &mut Tx, task: &Task) -> Result<bool> {
        let wanted = Desk::lock(tx, task.scope.into()).await?.assignments()?;
        Ok(wanted.iter().any(|assignment| assignment.is_done_by(task)))
    }

    fn announce(&self, tx: &mut Tx, task: &Task, turn: &Turn) -> Result<()> {
        let acts = turn.uses.iter().map(|used| Act {
            tool: used.call.name.clone(),
            observed: used.observation.summary.clone(),
            failed: used.observation.failed,
        });
        let (agent, decider, thought) =
            (task.agent.clone(), turn.decider.clone(), turn.thought.clone());
        let event = VisitEvent::Step { agent, decider, thought, acts: acts.collect() };
        Ok(tx.publish(&Stream::visit(task.scope.into()), &event)?)
    }

    async fn give_up(&self, tx: &mut Tx, scope: ScopeId) -> Result<()> {
        let actor = workshop::visit::agent_for(tx, scope.into()).await?;
        if workshop::visit::get(tx, &actor, scope.into()).await?.ending.is_none() {
            requests::ask_for_help(tx, &actor, scope.into(), "supervisor").await?;
        }
        Ok(())
    }
}

/// Passes a live task its answer, or ends it if what it started from has changed.
async fn review(tx: &mut Tx, desk: &Desk, task: &mut Task, current: bool) -> Result<()> {
    let outcome = match task.waiting_on {
        Some(request) => requests::outcome(tx, &desk.actor, request).await?,
        None => None,
    };
    match outcome {
        None if current => Ok(()),
        None | Some(Outcome::Withdrawn) => {
            if let Some(request) = task.waiting_on {
                requests::withdraw(tx, &desk.actor, request).await?;
            }
            say(tx, desk, phrase!("supervisor-stops", agent = agent_name(&task.agent)))?;
            task::cancel(tx, task).await
        }
        Some(outcome) => {
            let answer =
                Observation::new(phrase!("observed-answer"), serde_json::to_value(outcome)?);
            task::answer(tx, task, answer, current).await
        }
    }
}

/// Returns whether it started a task.
async fn start(tx: &mut Tx, desk: &Desk, assignment: &Assignment, tasks: &[Task]) -> Result<bool> {
    let Desk { actor, visit, .. } = desk;
    let subject = assignment.work.to_string();
    let earlier = || tasks.iter().filter(|task| task.subject == subject);
    if earlier().any(Task::is_live) {
        return Ok(false);
    }
    let epoch = i64::from(visit.human_inputs);
    if earlier().filter(|task| task.epoch == epoch).count() >= MOST_TRIES {
        requests::ask_for_help(tx, actor, visit.id, assignment.agent).await?;
        return Ok(false);
    }
    if earlier().count() >= MOST_TRIES {
        requests::end_help(tx, actor, visit.id, assignment.agent).await?;
    }
    let (agent, input) = (assignment.agent, &assignment.input);
    let language = workshop::shops::get(tx, actor).await?.settings.language;
    task::start(
        tx,
        NewTask {
            shop: visit.shop,
            scope: visit.id.into(),
            agent,
            subject: &subject,
            language,
            input,
            epoch,
        },
    )
    .await?;
    say(
        tx,
        desk,
        phrase!(
            "supervisor-starts",
            agent = agent_name(agent),
            work = assignment.work.label(visit)
        ),
    )?;
    Ok(true)
}

async fn update_plan(tx: &mut Tx, desk: &Desk, running: &[String]) -> Result<()> {
    for node in &desk.plan {
        let status = match desk.outcome(&node.key) {
            Some(outcome) => outcome,
            None if running.contains(&node.key) => NodeStatus::Running,
            None if desk.is_ready(node) => NodeStatus::Waiting,
            None => NodeStatus::Blocked,
        };
        if status != node.status {
            plan::set_status(tx, desk.visit.id.into(), &node.key, status).await?;
            tx.touch(&Stream::visit(desk.visit.id));
        }
    }
    Ok(())
}

fn say(tx: &mut Tx, desk: &Desk, what: Phrase) -> Result<()> {
    Ok(tx.publish(&Stream::visit(desk.visit.id), &VisitEvent::Supervisor(what))?)
}

fn agent_name(agent: &str) -> Phrase {
    phrase!("agent", agent = agent)
}
