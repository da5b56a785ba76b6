//! Work that turns up after diagnosis. It gets an estimate and a consent of its own.

use domain::{
    Need, PartNeed, Priority, Quantity, Round, Stage, Text, VisitId, forms::TypedWork, phrase,
    tracking::Voice,
};
use store::Tx;

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::refused,
    input::{Form, NAME, NOTE, optional},
    photos,
};

pub async fn raise(tx: &mut Tx, actor: &Actor, visit: VisitId, typed: &TypedWork) -> Result<()> {
    let mut file = File::open_in_work(tx, actor, visit, &[Who::TECHNICIAN, Who::ADVISOR]).await?;
    let need = file.read_work(typed).await?;
    let jobs = file
        .visit
        .jobs
        .iter()
        .filter(|job| job.is_proposed() || job.is_open())
        .map(|job| &job.need);
    let unquoted =
        file.visit.round().needs.iter().filter(|_| file.visit.round().estimate.is_none());
    if jobs.chain(&file.visit.raised).chain(unquoted).any(|other| other.is_same_as(&need)) {
        return Err(refused(phrase!("refused-work-known", job = need.title())));
    }
    file.note(phrase!("did-raise", job = need.title(), why = &need.why))?;
    file.tell(Voice::Technician, phrase!("tell-more-work", jobs = need.title()))?;
    file.visit.raised.push(need);
    file.outdate_estimate().await?;
    file.save().await
}

impl File<'_> {
    pub(super) async fn read_work(&mut self, typed: &TypedWork) -> Result<Need> {
        let mut form = Form::default();
        let part = optional(&typed.part).map(|name| Text::typed(form.text("part", name, NAME)));
        let need = Need {
            why: Text::typed(form.text("fault", &typed.fault, NOTE)),
            priority: if typed.can_wait { Priority::Recommended } else { Priority::Needed },
            hours: Quantity::new(form.decimal("hours", &typed.hours, 0..=200, 2)),
            parts: part
                .map(|name| PartNeed { kind: None, name, quantity: Quantity::ONE })
                .into_iter()
                .collect(),
            photos: typed.photos.clone(),
            ..Need::named(Text::typed(form.text("repair", &typed.repair, NAME)))
        };
        form.finish()?;
        photos::attach(self, "photos", &need.photos).await.map(|()| need)
    }

    /// Moves raised work into a round, unless an estimate that a person wrote or the customer holds
    /// has first to be answered.
    pub(super) async fn take_up_raised_work(&mut self) -> Result<()> {
        if self.visit.raised.is_empty() {
            return Ok(());
        }
        self.discard_agents_draft().await?;
        self.make_room_for_estimate();
        if self.visit.round().estimate.is_none() {
            let raised = std::mem::take(&mut self.visit.raised);
            self.visit.round_mut().needs.extend(raised);
        }
        Ok(())
    }

    /// Opens another round if this one's estimate has been answered, or its check made.
    pub(super) fn make_room_for_estimate(&mut self) {
        self.resume_after_inspection();
        if self.visit.estimate_at(Stage::Answered).is_some() {
            self.visit.round_mut().checklist = None;
            self.visit.rounds.push(Round::default());
        }
    }

    /// A car that is worked on after passing its check has to pass another.
    pub(super) fn resume_after_inspection(&mut self) {
        if self.visit.round().inspection.is_some() {
            self.visit.rounds.push(Round::default());
        }
    }
}
