//! Visits that no agent works on.
//!
//! The steps that need no judgement are done here, as the record is saved. The others show as
//! chores, and use the same operations with which a person overrules an agent.

use domain::{Action, Ask, ChecklistItem, Concern, Inquiry, VisitId, phrase};
use store::Tx;

use super::File;
use crate::{Actor, Result, actor::Who};

/// Takes a visit away from the agents, or gives it back to them.
pub async fn switch(tx: &mut Tx, actor: &Actor, visit: VisitId, by_hand: bool) -> Result<()> {
    let file = File::open(tx, actor, visit, &[Who::ADVISOR]).await?;
    if !by_hand && !file.shop.settings.agents {
        return Err(crate::error::refused(phrase!("refused-agents-off")));
    }
    file.switch(by_hand).await
}

/// The same for every open visit, when the shop's setting changes.
pub(crate) async fn switch_all(tx: &mut Tx, actor: &Actor, by_hand: bool) -> Result<()> {
    let query = tx.query("SELECT id FROM visits WHERE shop = $1 AND ended_at IS NULL ORDER BY id");
    for (visit,) in query.bind(actor.shop()).all().await? {
        File::open_even_if_ended(tx, actor, visit, &[Who::MANAGER, Who::Operator])
            .await?
            .switch(by_hand)
            .await?;
    }
    Ok(())
}

impl File<'_> {
    async fn switch(mut self, by_hand: bool) -> Result<()> {
        if self.visit.by_hand == by_hand {
            return Ok(());
        }
        self.visit.by_hand = by_hand;
        if by_hand {
            let is_an_agents = |ask: &Ask| !matches!(ask, Ask::Approval(action) if !matches!(action, Action::Diagnose { .. }));
            self.withdraw(is_an_agents).await?;
            self.discard_agents_draft().await?;
            self.note(phrase!("did-take-over"))?;
        } else {
            self.note(phrase!("did-hand-back"))?;
        }
        self.save().await
    }

    pub(super) async fn do_without_agents(&mut self) -> Result<()> {
        self.take_concerns_as_typed().await?;
        if self.visit.history.is_none() {
            self.copy_history().await?;
        }
        if self.visit.is_repaired() && self.visit.round().checklist.is_none() {
            let checklist = self.visit.unchecked().map(ChecklistItem::plain).collect();
            self.begin_inspection(checklist)?;
        }
        Ok(())
    }

    /// Does reception's work, unless it is done, by leaving each concern in the customer's words.
    pub(super) async fn take_concerns_as_typed(&mut self) -> Result<()> {
        if !self.visit.is_received() {
            let inquiries =
                self.visit.concerns.iter().map(|said| Inquiry::new(Concern::as_typed(said)));
            self.visit.inquiries = inquiries.collect();
            self.withdraw(|ask| matches!(ask, Ask::Question { .. })).await?;
        }
        Ok(())
    }
}
