//! A visit's record, taken out for one operation.

use domain::{
    Phrase, Problem, Shop, Visit, VisitEvent, VisitId, phrase,
    tracking::{Update, Voice},
};
use store::{Conn, Json, Message, Stream, Tx};

use crate::{Actor, Result, actor::Who, error::refused, shops};

/// Every change to a visit opens its file, and so checks the actor and takes the visit's lock, and
/// ends by saving it, and so tells the open pages and the supervisor.
#[must_use = "nothing is kept until `save`"]
pub(crate) struct File<'a> {
    pub(crate) tx: &'a mut Tx,
    pub(crate) actor: &'a Actor,
    pub(crate) shop: Shop,
    pub(crate) visit: Visit,
}

impl<'a> File<'a> {
    pub(crate) async fn open(
        tx: &'a mut Tx,
        actor: &'a Actor,
        id: VisitId,
        admitted: &[Who],
    ) -> Result<Self> {
        let file = Self::open_even_if_ended(tx, actor, id, admitted).await?;
        match file.visit.ending {
            Some(_) => Err(refused(phrase!("refused-visit-ended"))),
            None => Ok(file),
        }
    }

    pub(crate) async fn open_even_if_ended(
        tx: &'a mut Tx,
        actor: &'a Actor,
        id: VisitId,
        admitted: &[Who],
    ) -> Result<Self> {
        actor.require(admitted)?;
        let visit = load(tx, actor, id, true).await?;
        let shop = shops::get(tx, actor).await?;
        Ok(File { tx, actor, shop, visit })
    }

    /// Tells the staff what a person did. An agent's doings are in its journal already.
    pub(crate) fn note(&mut self, did: Phrase) -> Result<()> {
        if let Actor::Agent { .. } = self.actor {
            return Ok(());
        }
        let by = self.actor.member().map(|member| member.name.clone());
        Ok(self.tx.publish(&Stream::visit(self.visit.id), &VisitEvent::Person { by, did })?)
    }

    /// Tells the customer. Only sentences that are built here, from the record, ever reach them.
    pub(crate) fn tell(&mut self, voice: Voice, text: Phrase) -> Result<()> {
        Ok(self.tx.publish(&Stream::customer(self.visit.id), &Update { voice, text })?)
    }

    pub(crate) async fn save(self) -> Result<()> {
        let File { tx, actor, mut visit, .. } = self;
        if !matches!(actor, Actor::Agent { .. }) {
            visit.human_inputs += 1;
        }
        tx.query("UPDATE visits SET record = $2, ended_at = $3 WHERE id = $1")
            .bind(visit.id)
            .bind(Json(&visit))
            .bind(visit.ending.as_ref().map(domain::Ending::at))
            .execute()
            .await?;
        tx.touch(&Stream::visit(visit.id));
        tx.touch(&Stream::customer(visit.id));
        tx.touch(&Stream::board(visit.shop));
        tx.enqueue(Message::Reconcile(visit.id.into()));
        Ok(())
    }
}

pub(super) async fn load(conn: &mut Conn, actor: &Actor, id: VisitId, lock: bool) -> Result<Visit> {
    if !actor.reaches(id) {
        return Err(Problem::NotFound.into());
    }
    let query = conn
        .query("SELECT record FROM visits WHERE id = $1 AND shop = $2")
        .bind(id)
        .bind(actor.shop());
    let query = if lock { query.locked() } else { query };
    let (Json(visit),) = query.optional().await?.ok_or(Problem::NotFound)?;
    Ok(visit)
}
