//! Getting the parts for consented jobs, and doing them.

use domain::{
    Action, Ask, Job, JobId, JobState, Order, Outcome, PartLine, RequestId, Role, Supply, VisitId,
    phrase, tracking::Voice,
};
use store::Tx;

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    stock::{self, Movement},
};

/// An ordered part has arrived.
pub async fn receive(tx: &mut Tx, actor: &Actor, id: RequestId) -> Result<()> {
    let (mut file, request) = File::open_request(tx, actor, id, &[Who::PARTS]).await?;
    let Ask::Delivery(order) = &request.ask else { return Err(outdated()) };
    file.move_part(order.job, order.line, Movement::Deliver, Supply::Reserved).await?;
    file.settle(&request, Outcome::Done).await?;
    file.note(phrase!("did-receive", part = &order.name))?;
    file.tell(Voice::Parts, phrase!("tell-part-arrived", part = &order.name))?;
    file.save().await
}

pub async fn complete(tx: &mut Tx, actor: &Actor, visit: VisitId, id: JobId) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::TECHNICIAN]).await?;
    let job = file.visit.job(id).ok_or_else(outdated)?;
    let title = job.title();
    match &job.state {
        JobState::Done { by, .. } => {
            return Err(refused(phrase!("refused-already-decided", name = &by.name)));
        }
        JobState::Proposed | JobState::Declined | JobState::Dropped => {
            return Err(refused(phrase!("refused-no-consent", job = title)));
        }
        _ if job.awaits_parts() => {
            return Err(refused(phrase!("refused-parts-awaited", job = title)));
        }
        JobState::Consented | JobState::Rework { .. } => {}
    }
    file.move_reserved(&[id], Movement::Fit, Supply::Fitted).await?;
    file.job_mut(id)?.state = JobState::Done { by: actor.person()?, at: file.tx.now() };
    file.note(phrase!("did-complete", job = title.clone()))?;
    file.tell(Voice::Technician, phrase!("tell-job-done", job = title))?;
    file.save().await
}

impl File<'_> {
    /// Reserves each part of jobs just consented to, or sees to ordering it.
    pub(super) async fn supply(&mut self, jobs: &[Job]) -> Result<()> {
        for job in jobs {
            for (index, line) in job.parts.iter().enumerate() {
                let Some(offer) = &line.chosen else { continue };
                if self.move_part(job.id, index, Movement::Reserve, Supply::Reserved).await? {
                    continue;
                }
                self.job_mut(job.id)?.parts[index].supply = Supply::Awaited;
                let order = Order {
                    job: job.id,
                    line: index,
                    name: line.need.name.clone(),
                    number: offer.number.clone(),
                    quantity: line.need.quantity,
                    cost: line.cost(),
                };
                if offer.in_stock {
                    // It was on the shelf when the estimate was approved, so nobody has approved an order.
                    let role = if order.cost > self.shop.settings.policy.order.manager_above {
                        Role::Manager
                    } else {
                        Role::Advisor
                    };
                    self.ask(role, Ask::Approval(Action::OrderPart(order))).await?;
                } else {
                    self.place_order(order).await?;
                }
            }
        }
        let has_parts = jobs.iter().any(|job| !job.parts.is_empty());
        if has_parts && !self.visit.jobs.iter().any(Job::awaits_parts) {
            self.tell(Voice::Parts, phrase!("tell-parts-reserved"))?;
        }
        Ok(())
    }

    pub(super) async fn place_order(&mut self, order: Order) -> Result<()> {
        self.tell(Voice::Parts, phrase!("tell-part-ordered", part = &order.name))?;
        self.ask(Role::Parts, Ask::Delivery(order)).await.map(drop)
    }

    /// Gives up a consented job whose part will not be ordered. It is not billed.
    pub(super) async fn drop_job(&mut self, id: JobId) -> Result<()> {
        self.move_reserved(&[id], Movement::Release, Supply::Unreserved).await?;
        self.withdraw(|ask| ask.order().is_some_and(|order| order.job == id)).await?;
        let job = self.job_mut(id)?;
        job.state = JobState::Dropped;
        let news = phrase!("tell-job-dropped", job = job.title());
        self.tell(Voice::Parts, news)
    }

    /// Moves every part that is reserved for these jobs.
    pub(super) async fn move_reserved(
        &mut self,
        jobs: &[JobId],
        movement: Movement,
        to: Supply,
    ) -> Result<()> {
        let mut reserved = Vec::new();
        for job in self.visit.jobs.iter().filter(|job| jobs.contains(&job.id)) {
            let lines =
                job.parts.iter().enumerate().filter(|(_, line)| line.supply == Supply::Reserved);
            reserved.extend(lines.map(|(index, line)| (PartLine::stock_part(line), job.id, index)));
        }
        // By part, which is the order that `stock::lock` takes them in.
        reserved.sort();
        for (_, job, line) in reserved {
            self.move_part(job, line, movement, to).await?;
        }
        Ok(())
    }

    /// Returns false if there is too little in stock. A part priced by hand is not counted in stock.
    async fn move_part(
        &mut self,
        job: JobId,
        line: usize,
        movement: Movement,
        to: Supply,
    ) -> Result<bool> {
        let visit = self.visit.id;
        let job = self.visit.jobs.iter_mut().find(|other| other.id == job);
        let line = job.and_then(|job| job.parts.get_mut(line)).ok_or_else(outdated)?;
        let moved = match line.stock_part() {
            Some(part) => {
                stock::shift(self.tx, self.actor, part, movement, line.need.quantity, Some(visit))
                    .await?
            }
            None => {
                !matches!(movement, Movement::Reserve)
                    || line.chosen.as_ref().is_some_and(|offer| offer.in_stock)
            }
        };
        if moved {
            line.supply = to;
        }
        Ok(moved)
    }

    pub(super) fn job_mut(&mut self, id: JobId) -> Result<&mut Job> {
        self.visit.jobs.iter_mut().find(|job| job.id == id).ok_or_else(outdated)
    }
}
