//! Drafting and editing an estimate. Every price comes from the shop's records or from a person.

use std::collections::HashMap;

use domain::{
    Action, Ask, Estimate, Job, JobId, JobState, Money, Offer, PartId, PartLine, PartNeed, Phrase,
    Priority, Problem, RequestId, Role, Stage, Supply, VisitId,
    forms::{EstimateEdit, PartEdit},
    phrase,
    tracking::Voice,
};
use rust_decimal::Decimal;
use store::Tx;

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    input::{Form, optional},
    price_list, stock,
};

/// Over this, in percent, a discount needs the manager.
const ADVISORS_DISCOUNT: Decimal = Decimal::TEN;

/// An agent's choices. It picks among the shop's parts, and names no price.
pub struct Draft {
    /// Part numbers. A line that none of them fits gets the cheapest part in stock.
    pub parts: Vec<String>,
    /// Indexes of recommended needs to leave out.
    pub leave_out: Vec<usize>,
    pub note: Option<Phrase>,
}

/// Prices the current round's needs, and asks for approval to send them.
pub async fn propose(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    draft: Draft,
) -> Result<(RequestId, Vec<Job>)> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    let round = file.visit.round_index();
    let needs = file.visit.needs_in(round).ok_or_else(outdated)?;
    file.discard_draft().await?;
    if file.visit.round().estimate.is_some() {
        return Err(outdated());
    }

    let mut taken = HashMap::new();
    for (index, need) in needs.into_iter().enumerate() {
        match (draft.leave_out.contains(&index), need.priority) {
            (true, Priority::Recommended) => continue,
            (true, Priority::Needed) => {
                return Err(refused(phrase!("refused-needed-job", job = need.title())));
            }
            (false, _) => {}
        }
        let mut parts = Vec::new();
        for part in &need.parts {
            parts.push(file.part_line(part, &draft.parts, &mut taken).await?);
        }
        let slot = need.repair.as_deref().unwrap_or_default();
        let listed = price_list::remembered(file.tx, file.shop.id, slot).await?;
        let labour =
            listed.map_or(file.shop.settings.labour_rate.times(need.hours), |job| job.price);
        file.visit.last_job += 1;
        let id = JobId(file.visit.last_job);
        let state = JobState::Proposed;
        file.visit.jobs.push(Job {
            id,
            round,
            need,
            labour,
            listed_labour: labour,
            failed_attempts: Vec::new(),
            parts,
            discount_percent: Decimal::ZERO,
            state,
        });
    }

    let jobs: Vec<Job> = file.visit.jobs_in(round).cloned().collect();
    if jobs.is_empty() {
        return Err(refused(phrase!("refused-empty-estimate")));
    }
    let offered = || jobs.iter().flat_map(|job| &job.parts).flat_map(|line| &line.options);
    if let Some(unknown) =
        draft.parts.iter().find(|number| offered().all(|offer| offer.number != **number))
    {
        return Err(refused(phrase!("refused-unknown-part", number = unknown)));
    }
    file.new_version(draft.note).await?;
    let request = file.ask_to_send().await?;
    file.save().await.map(|()| (request, jobs))
}

impl File<'_> {
    /// `taken` counts what earlier lines use, so that two discs are not both promised the last one.
    async fn part_line(
        &mut self,
        need: &PartNeed,
        preferred: &[String],
        taken: &mut HashMap<PartId, Decimal>,
    ) -> Result<PartLine> {
        let items = stock::for_need(self.tx, self.actor, need).await?;
        let offers = items.into_iter().map(|item| {
            let left = item.available().get() - taken.get(&item.id).copied().unwrap_or_default();
            let in_stock = left >= need.quantity.get();
            Offer {
                part: Some(item.id),
                number: item.number,
                grade: item.grade,
                price: item.price,
                cost: item.cost,
                in_stock,
            }
        });
        let options: Vec<Offer> = offers.collect();
        let chosen = options
            .iter()
            .min_by_key(|offer| (!preferred.contains(&offer.number), !offer.in_stock))
            .cloned();
        if let Some(part) = chosen.as_ref().and_then(|offer| offer.part) {
            *taken.entry(part).or_default() += need.quantity.get();
        }
        Ok(PartLine { need: need.clone(), chosen, options, supply: Supply::Unreserved })
    }

    async fn new_version(&mut self, note: Option<Phrase>) -> Result<()> {
        let forecast = self.forecast().await?.to_promise;
        let ready_by = self.visit.promise.map_or(forecast, |promise| promise.current.max(forecast));
        self.visit.last_estimate += 1;
        let version = self.visit.last_estimate;
        self.visit.round_mut().estimate =
            Some(Estimate { version, stage: Stage::Draft, ready_by, note });
        Ok(())
    }

    fn draft_total(&self) -> Money {
        self.shop.settings.tax.totals(self.visit.charge_in(self.visit.round_index())).total
    }

    /// Who must approve the draft as it stands.
    pub(super) fn approver(&self) -> Role {
        let jobs = || self.visit.jobs_in(self.visit.round_index());
        let lines = || jobs().flat_map(|job| &job.parts);
        let listed =
            jobs().map(|job| job.listed_labour).chain(lines().map(PartLine::amount)).sum::<Money>();
        let cut: Money = jobs().map(|job| (job.listed_labour - job.labour).max(Money::ZERO)).sum();
        let discount = jobs().map(|job| job.discount_percent).max().unwrap_or_default();
        let generous =
            discount > ADVISORS_DISCOUNT || cut > listed.percent(ADVISORS_DISCOUNT - discount);

        let outlay = self.draft_total().max(lines().map(PartLine::cost).sum());
        if generous || outlay > self.shop.settings.policy.estimate.manager_above {
            Role::Manager
        } else {
            Role::Advisor
        }
    }

    pub(super) async fn ask_to_send(&mut self) -> Result<RequestId> {
        let action =
            Action::SendEstimate { version: self.visit.last_estimate, total: self.draft_total() };
        self.ask(self.approver(), Ask::Approval(action)).await
    }

    pub(crate) async fn discard_draft(&mut self) -> Result<()> {
        if self.visit.estimate_at(Stage::Draft).is_some() {
            let round = self.visit.round_index();
            self.visit.jobs.retain(|job| job.round != round);
            self.visit.round_mut().estimate = None;
        }
        self.withdraw(|ask| matches!(ask, Ask::Approval(Action::SendEstimate { .. }))).await
    }

    /// Applies a person's changes to the draft, which becomes a new version.
    pub(super) async fn edit_draft(&mut self, edit: &EstimateEdit) -> Result<()> {
        let round = self.visit.round_index();
        let mut form = Form::default();
        let discount = optional(&edit.discount)
            .map(|typed| form.percent("discount", typed))
            .unwrap_or_default();
        self.visit
            .jobs
            .retain(|job| job.round != round || edit.jobs.iter().any(|kept| kept.id == job.id));
        if self.visit.jobs_in(round).next().is_none() {
            return Err(refused(phrase!("refused-empty-estimate")));
        }
        for edit in &edit.jobs {
            let job =
                self.visit.jobs.iter_mut().find(|job| job.id == edit.id && job.round == round);
            let job = job.filter(|job| job.parts.len() == edit.parts.len()).ok_or_else(outdated)?;
            job.discount_percent = discount;
            job.labour = form.money(&format!("labour-{}", job.id), &edit.labour);
            for (index, (line, edit)) in job.parts.iter_mut().zip(&edit.parts).enumerate() {
                line.chosen = Some(match edit {
                    PartEdit::Stock(part) => line
                        .options
                        .iter()
                        .find(|offer| offer.part == Some(*part))
                        .ok_or(Problem::NotFound)?
                        .clone(),
                    PartEdit::ByHand { .. } if !line.options.is_empty() => return Err(outdated()),
                    PartEdit::ByHand { grade, price, cost, to_order } => Offer {
                        part: None,
                        number: String::new(),
                        grade: *grade,
                        price: form.money(&format!("price-{}-{index}", job.id), price),
                        cost: form.money(&format!("cost-{}-{index}", job.id), cost),
                        in_stock: !to_order,
                    },
                });
            }
        }
        form.finish()?;
        self.new_version(None).await
    }

    pub(super) fn send_draft(&mut self) -> Result<()> {
        let round = self.visit.round_index();
        if let Some(job) = self.visit.jobs_in(round).find(|job| !job.is_priced()) {
            return Err(refused(phrase!("refused-unpriced", job = job.title())));
        }
        let mut lines = self
            .visit
            .jobs_in(round)
            .flat_map(|job| &job.parts)
            .filter_map(|line| line.chosen.as_ref())
            .peekable();
        let news = lines.peek().is_some().then(|| match lines.all(|offer| offer.in_stock) {
            true => phrase!("tell-parts-in-stock"),
            false => phrase!("tell-parts-to-order"),
        });
        drop(lines);
        if let Some(news) = news {
            self.tell(Voice::Parts, news)?;
        }
        self.visit.round_mut().estimate.as_mut().ok_or_else(outdated)?.stage = Stage::Sent;
        self.tell(Voice::Advisor, phrase!("tell-estimate", total = self.draft_total()))
    }
}
