//! Telling the customer, in a few plain sentences, what was done.

use domain::{Arg, Job, JobState, Language, Money, Visit, VisitId, phrase, tracking::Voice};
use store::{Conn, Tx};

use super::File;
use crate::{Actor, Result, actor::Who, documents, error::outdated, shops, vehicles};

/// What a summary needs besides the visit's record.
pub struct Terms {
    /// The customer's.
    pub language: Language,
    pub total: Money,
    pub currency: String,
}

/// None unless the visit is invoiced, and its summary is still to be written.
pub async fn due(conn: &mut Conn, actor: &Actor, visit: &Visit) -> Result<Option<Terms>> {
    actor.require(&[Who::Agent])?;
    if visit.summarised || visit.ending.is_some() || visit.finished().next().is_none() {
        return Ok(None);
    }
    let Some(invoice) = documents::customers_invoice(conn, visit).await? else { return Ok(None) };
    Ok(Some(Terms {
        language: vehicles::get(conn, visit.shop, visit.vehicle).await?.customer.language,
        total: invoice.totals.total,
        currency: shops::get(conn, actor).await?.settings.currency,
    }))
}

/// `checked` is a model's wording, which has been held against the record word by word. Without one,
/// the summary is built from the record.
pub async fn send(tx: &mut Tx, actor: &Actor, visit: VisitId, checked: Option<&str>) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    if file.visit.invoice.is_none() || file.visit.summarised {
        return Err(outdated());
    }
    let done: Arg = file.visit.finished().map(Job::title).collect();
    let written = checked.map(|text| phrase!("tell-summary-written", text = text));
    let summary = written.unwrap_or(phrase!("tell-summary", done = done));
    // Declining a new price is not declining the work.
    let is_declined = |job: &&Job| job.state == JobState::Declined && job.replaces.is_none();
    let declined: Vec<_> = file.visit.jobs.iter().filter(is_declined).map(Job::title).collect();
    file.tell(
        Voice::Advisor,
        match declined.is_empty() {
            true => summary,
            false => phrase!(
                "tell-summary-declined",
                summary = summary,
                declined = Arg::from_iter(declined)
            ),
        },
    )?;
    file.visit.summarised = true;
    file.save().await
}
