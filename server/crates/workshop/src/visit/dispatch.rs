//! Who works on a car, and where.

use domain::{
    Ask, Dispatch, Outcome, Problem, RequestId, Role, VisitId, forms::Assignment, phrase,
    tracking::Voice,
};
use store::{Conn, Tx};

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    input::{Form, optional},
    schedule::{Advice, Candidate, Floor},
    shops,
};

/// Every technician, whoever would finish first at the top, and what the schedule says to do.
pub async fn roster(
    conn: &mut Conn,
    actor: &Actor,
    visit: VisitId,
) -> Result<(Vec<Candidate>, Advice)> {
    let (visit, shop) = (super::get(conn, actor, visit).await?, shops::get(conn, actor).await?);
    let floor = Floor::with(conn, &shop, &visit).await?;
    Ok((floor.candidates(visit.id, None), floor.advice(visit.id)))
}

/// Gives the car to a technician and a bay.
///
/// An agent may choose only someone qualified, and may not change what a person chose.
pub async fn assign(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    typed: &Assignment,
) -> Result<Dispatch> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    let (by, before) = (actor.person().ok(), file.visit.dispatch.clone());
    if before.as_ref().map(|dispatch| dispatch.technician.id) != typed.replacing || file.visit.away
    {
        return Err(outdated());
    } else if by.is_none() && before.as_ref().is_some_and(|dispatch| dispatch.by.is_some()) {
        return Err(refused(phrase!("refused-assignment-stands")));
    }
    let mut form = Form::default();
    let start = optional(&typed.start).map(|at| form.time("start", at, &file.calendar()));
    form.finish()?;

    // Takes turns with the shop's other dispatches, so that each sees where the last one went.
    shops::next_number(file.tx, file.shop.id, "dispatch").await?;
    let candidates =
        Floor::with(file.tx, &file.shop, &file.visit).await?.candidates(visit, typed.bay);
    let Candidate { member, qualified, bay, .. } = candidates
        .into_iter()
        .find(|candidate| candidate.member.id == typed.technician)
        .ok_or(Problem::NotFound)?;
    if by.is_none() && !qualified {
        return Err(refused(phrase!("refused-not-qualified", name = &member.name)));
    }
    let dispatch = Dispatch { technician: member.person(), bay, by, start };
    file.visit.dispatch = Some(dispatch.clone());
    file.overtake(|ask| *ask == Ask::Assign, Outcome::Done).await?;
    file.note(phrase!("did-assign", name = &member.name))?;
    if typed.replacing != Some(member.id) {
        file.tell(Voice::Advisor, phrase!("tell-assigned", name = &member.name))?;
    }
    if dispatch.by.is_some() {
        file.review_promise().await?;
    }
    file.save().await.map(|()| dispatch)
}

pub async fn ask_to_assign(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<RequestId> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    if file.visit.dispatch.is_some() {
        return Err(outdated());
    }
    let request = file.ask(Role::Advisor, Ask::Assign).await?;
    file.save().await.map(|()| request)
}

impl File<'_> {
    /// A technician who starts on a car that nobody has been given has taken it.
    pub(super) async fn claim_if_unassigned(&mut self) -> Result<()> {
        if self.visit.dispatch.is_none() {
            let technician = self.actor.person()?;
            self.visit.dispatch =
                Some(Dispatch { by: Some(technician.clone()), technician, bay: None, start: None });
            self.overtake(|ask| *ask == Ask::Assign, Outcome::Done).await?;
        }
        Ok(())
    }
}
