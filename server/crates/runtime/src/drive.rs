//! The ReAct loop: choose, look, act, commit, until the task ends or waits.

use std::time::Instant;

use anyhow::{Context, Result};
use domain::{TaskId, phrase};
use futures::future::try_join_all;
use llm::Call;
use serde_json::json;
use store::{Message, Tx};

use crate::{
    Agent, Choice, Effect, Host, Observation, Runtime, Task, ToolError, Transcript, Turn, Use,
    task::{self, Status},
    tool::Handler,
};

impl<H: Host> Runtime<H> {
    pub(crate) async fn drive(&self, id: TaskId) -> Result<()> {
        let mut conn = self.store.read().await?;
        let mut task = task::get(&mut conn, id).await?;
        let mut transcript = Transcript::load(&mut conn, &task).await?;
        drop(conn);
        let agent = self
            .host
            .agent(&task.agent)
            .with_context(|| format!("no agent is called {}", task.agent))?;

        while task.status == Status::Running {
            let started = Instant::now();
            let Some(Choice { decider, thought, prose, mut calls }) =
                self.choose(agent, &task, &transcript).await?
            else {
                return self.fail(id).await;
            };

            let action = calls.iter().enumerate().find_map(|(index, call)| {
                match agent.tools.find(&call.name) {
                    Some(Handler::Apply(apply)) => Some((index, apply)),
                    _ => None,
                }
            });
            let action = action.map(|(index, apply)| (calls.remove(index), apply));
            let mut uses =
                try_join_all(calls.into_iter().map(|call| self.look(agent, &task, call))).await?;

            let Some(mut tx) = self.begin_step(&mut task).await? else { return Ok(()) };
            let mut next = (Status::Running, None);
            if let Some((call, apply)) = action {
                let observation = match apply(&self.host, &task, &mut tx, &call.arguments).await {
                    Ok(effect) => {
                        let summary;
                        (summary, next) = match effect {
                            Effect::Continue(summary) => (summary, next),
                            Effect::Wait(request, summary) => {
                                (summary, (Status::Waiting, Some(request)))
                            }
                            Effect::Finish(summary) => (summary, (Status::Done, None)),
                        };
                        Observation::new(summary, json!("done"))
                    }
                    Err(ToolError::Refused(reason)) => {
                        // Undo whatever it had written, and keep only the refusal.
                        drop(tx);
                        let Some(fresh) = self.begin_step(&mut task).await? else { return Ok(()) };
                        tx = fresh;
                        Observation::failure(reason)
                    }
                    Err(ToolError::Fault(error)) => return Err(error),
                };
                uses.push(Use { call, observation });
            }

            let turn = Turn { decider, thought, prose, uses };
            self.host.announce(&mut tx, &task, &turn)?;
            if !transcript.append(&mut tx, &task, turn, started.elapsed()).await? {
                return Ok(());
            }
            if next.0 != Status::Running {
                task::set_status(&mut tx, &mut task, next.0, next.1).await?;
                tx.enqueue(Message::Reconcile(task.scope));
            }
            tx.commit().await?;
        }
        Ok(())
    }

    /// Runs a call that is not the turn's action.
    async fn look(&self, agent: &Agent<H>, task: &Task, call: Call) -> Result<Use> {
        let result = match agent.tools.find(&call.name) {
            Some(Handler::Look(look)) => {
                look(&self.host, task, &mut self.store.read().await?, &call.arguments).await
            }
            Some(Handler::Apply(_)) => Err(ToolError::Refused(phrase!("tool-one-action-a-turn"))),
            None => Err(ToolError::Refused(phrase!("tool-unknown", tool = &call.name))),
        };
        match result {
            Ok(observation) => Ok(Use { call, observation }),
            Err(ToolError::Refused(reason)) => {
                Ok(Use { call, observation: Observation::failure(reason) })
            }
            Err(ToolError::Fault(error)) => Err(error),
        }
    }

    /// None if the step must be dropped: the task was ended meanwhile, or its input has changed.
    async fn begin_step(&self, task: &mut Task) -> Result<Option<Tx>> {
        let mut tx = self.store.begin().await?;
        let current = self.host.is_current(&mut tx, task).await?;
        if task::get(&mut tx, task.id).await?.status != Status::Running {
            return Ok(None);
        }
        if current {
            return Ok(Some(tx));
        }
        task::cancel(&mut tx, task).await?;
        tx.enqueue(Message::Reconcile(task.scope));
        tx.commit().await?;
        Ok(None)
    }

    /// Ends a running task without its result. Its host decides whether to start another.
    pub(crate) async fn fail(&self, id: TaskId) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let update =
            tx.query("UPDATE tasks SET status = $2 WHERE id = $1 AND status = $3 RETURNING scope");
        if let Some((scope,)) =
            update.bind(id).bind(Status::Failed).bind(Status::Running).optional().await?
        {
            tx.enqueue(Message::Reconcile(scope));
        }
        Ok(tx.commit().await?)
    }
}
