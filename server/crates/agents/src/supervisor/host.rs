//! What the runtime asks of the workshop.

use anyhow::Result;
use domain::{
    ScopeId, VisitEvent,
    models::{Lineup, Post, ServerModels},
    phrase,
    views::KnownCar,
};
use runtime::{Agent, Host, Progress, Task, ToolError, context::Personal};
use store::{Conn, Stream, Tx};
use workshop::{models, photos, requests, visit};

use super::Desk;
use crate::{
    Crew,
    diagnosis::{self, photo},
    tools::{OrRefusal, record, refuse, scope},
};

impl Host for Crew {
    fn agent(&self, name: &str) -> Option<&Agent<Crew>> {
        self.agents.iter().find(|agent| agent.name == name)
    }

    async fn reconcile(&self, tx: &mut Tx, scope: ScopeId) -> Result<()> {
        super::reconcile(self, tx, scope.into()).await
    }

    async fn is_current(&self, tx: &mut Tx, task: &Task) -> Result<bool> {
        let wanted = Desk::lock(tx, task.scope.into()).await?.assignments(self)?;
        Ok(wanted.iter().any(|assignment| assignment.is_done_by(task)))
    }

    fn announce(&self, tx: &mut Tx, task: &Task, progress: Progress) -> Result<()> {
        let Progress { seq, decider, notice, thought, acts } = progress;
        let (agent, place) = (task.agent.clone(), (task.id, seq));
        let event = VisitEvent::Step { agent, place, decider, notice, thought, acts };
        Ok(tx.publish(&Stream::visit(task.scope.into()), &event)?)
    }

    async fn give_up(&self, tx: &mut Tx, scope: ScopeId) -> Result<()> {
        let actor = visit::agent_for(tx, scope.into()).await?;
        if visit::get(tx, &actor, scope.into()).await?.ending.is_none() {
            requests::ask_for_help(tx, &actor, scope.into(), "supervisor").await?;
        }
        Ok(())
    }

    async fn hand_off(&self, tx: &mut Tx, task: &Task, agent: &str) -> Result<(), ToolError> {
        let (actor, id) = scope(task);
        match agent {
            // Setting a diagnosis aside takes a person's doubt, and not only a model's.
            diagnosis::NAME if record(tx, task).await?.round().rejected => {
                visit::diagnosis::reopen(tx, &actor, id).await.or_refusal()
            }
            _ => refuse(phrase!("hand-off-no-inputs", to = agent)),
        }
    }

    async fn lineup(
        &self,
        conn: &mut Conn,
        task: &Task,
        post: Post,
        server: &ServerModels,
    ) -> Result<Lineup> {
        Ok(models::lineup(conn, &scope(task).0, post, server).await?)
    }

    async fn personal(&self, conn: &mut Conn, task: &Task) -> Result<Personal> {
        let (actor, id) = scope(task);
        let KnownCar { customer, vehicle } = visit::owned_car(conn, &actor, id).await?;
        let identifiers = [customer.phone, vehicle.plate].into_iter().chain(vehicle.vin).collect();
        Ok(Personal { name: customer.name, address: customer.address, identifiers })
    }

    async fn photos(&self, conn: &mut Conn, task: &Task) -> Result<Vec<Vec<u8>>> {
        if task.agent != photo::NAME {
            return Ok(Vec::new());
        }
        let ((actor, id), brief): (_, photo::Brief) = (scope(task), task.input(conn).await?);
        match photos::on_visit(conn, &actor, id, brief.photo).await {
            // Someone has taken it off the visit since.
            Err(workshop::Error::Problem(_)) => Ok(Vec::new()),
            found => Ok(vec![found?]),
        }
    }
}
