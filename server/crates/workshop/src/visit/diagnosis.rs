//! Checks, findings and conclusions.

use domain::{
    Action, Ask, CheckSpec, Diagnosis, Finding, Inquiry, JobState, LogKind, Need, Outcome,
    Position, Problem, Reading, RequestId, Role, Scrutiny, ShelfNote, Stage, Suspect, Text,
    Verdict, VisitId,
    forms::{CheckResult, OwnDiagnosis},
    phrase,
    tracking::Voice,
    views::KnownCause,
};
use store::Tx;

use super::File;
use crate::{
    Actor, Result,
    actor::Who,
    error::{outdated, refused},
    input::Form,
    requests::Gate,
};

/// The fault knowledge, as far as a person who works without the agents needs it.
pub trait Reference: Send + Sync {
    fn causes(&self) -> Vec<KnownCause>;

    /// A cause's name and the work that it calls for.
    fn work_for(
        &self,
        cause: &str,
        findings: &[Finding],
        position: Option<Position>,
    ) -> std::result::Result<(Text, Vec<Need>), Problem>;

    fn repair(&self, id: &str, position: Option<Position>) -> Option<Need>;

    /// The routine work that a customer's words ask for.
    fn requested(&self, said: &str) -> Vec<Need>;
}

pub async fn request_check(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    inquiry: usize,
    check: CheckSpec,
    suspects: Vec<Suspect>,
) -> Result<RequestId> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    let Inquiry { findings, concern, .. } = file.undiagnosed(inquiry)?;
    if findings.iter().any(|finding| finding.check == check.id) {
        return Err(refused(phrase!("refused-check-repeated", check = &check.name)));
    }
    if findings.is_empty() {
        let news = phrase!("tell-diagnosing", concern = &concern.title);
        file.tell(Voice::Technician, news)?;
    }
    let request = file.ask(Role::Technician, Ask::Check { inquiry, check, suspects }).await?;
    file.save().await.map(|()| request)
}

pub async fn report_check(
    tx: &mut Tx,
    actor: &Actor,
    id: RequestId,
    result: &CheckResult,
) -> Result<()> {
    let (mut file, request) = File::open_request(tx, actor, id, &[Who::TECHNICIAN]).await?;
    let Ask::Check { inquiry, check, .. } = &request.ask else { return Err(outdated()) };
    let finding = read_finding(check, result)?;
    file.note(finding.phrase())?;
    if finding.result.is_some() {
        file.tell(Voice::Technician, finding.phrase())?;
    }
    let open = file.undiagnosed(*inquiry)?;
    open.findings.push(finding);
    open.sighting = None;
    file.settle(&request, Outcome::Done).await?;
    file.save().await
}

fn read_finding(check: &CheckSpec, typed: &CheckResult) -> Result<Finding> {
    let mut form = Form::default();
    let (result, reading, position) = match (typed, &check.unit) {
        (CheckResult::CannotDo, _) => (None, None, None),
        (CheckResult::Observed { outcome, position }, None) => {
            let result = check.outcomes.iter().find(|known| known.id == *outcome);
            if result.is_none() {
                form.reject("outcome", phrase!("field-choose"));
            }
            (result, None, *position)
        }
        (CheckResult::Measured { reading, position }, Some(unit)) => {
            let figure = reading.trim().trim_end_matches(unit.as_str());
            let value = form.decimal("reading", figure, -100_000..=100_000, 3);
            let result = check.outcome_at(value);
            if result.is_none() {
                form.reject("reading", phrase!("field-reading-too-low"));
            }
            (result, Some(Reading { value, unit: unit.clone() }), *position)
        }
        _ => return Err(outdated()),
    };
    let located = check.per_wheel && result.is_some_and(|result| !result.normal);
    let position = position.filter(|position| located && Position::WHEELS.contains(position));
    if located && position.is_none() {
        form.reject("position", phrase!("field-which-wheel"));
    }
    form.finish()?;
    Ok(Finding {
        check: check.id.clone(),
        name: check.name.clone(),
        minutes: if result.is_some() { check.minutes } else { 0 },
        result: result.cloned(),
        reading,
        position,
    })
}

/// An agent's conclusion, which a technician must confirm unless it is confident and undoubted.
pub async fn propose(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    inquiry: usize,
    diagnosis: Diagnosis,
    scrutiny: Scrutiny,
) -> Result<Gate> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    file.undiagnosed(inquiry)?.scrutiny = scrutiny.clone();
    let gate = match &diagnosis.verdict {
        Verdict::Cause { id: Some(cause), confidence: Some(percent), .. }
            if *percent >= file.shop.settings.policy.confidence && !scrutiny.doubts(cause) =>
        {
            file.conclude(inquiry, diagnosis).await?;
            Gate::Done
        }
        _ => Gate::Pending(
            file.ask(Role::Technician, Ask::Approval(Action::Diagnose { inquiry, diagnosis }))
                .await?,
        ),
    };
    file.save().await.map(|()| gate)
}

/// Gives a concern to a person: the technician for a fault, the advisor for anything else.
pub async fn hand_to_person(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    inquiry: usize,
) -> Result<RequestId> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    let request = if file.undiagnosed(inquiry)?.is_fault() {
        file.tell(Voice::Technician, phrase!("tell-looking-by-hand"))?;
        file.ask(Role::Technician, Ask::Diagnose { inquiry }).await?
    } else {
        file.tell(Voice::Advisor, phrase!("tell-will-follow-up"))?;
        file.ask(Role::Advisor, Ask::FollowUp { inquiry }).await?
    };
    file.save().await.map(|()| request)
}

/// A person settles a concern, whatever the agent was in the middle of asking or has concluded.
///
/// `replacing` is the verdict that they saw, if there was one. An advisor can say only that there is
/// nothing to diagnose, and only before anything has been found.
pub async fn diagnose_by_hand(
    tx: &mut Tx,
    actor: &Actor,
    reference: &dyn Reference,
    (visit, inquiry): (VisitId, usize),
    replacing: Option<&Verdict>,
    typed: &OwnDiagnosis,
) -> Result<()> {
    let admitted: &[Who] = match typed {
        OwnDiagnosis::Requested | OwnDiagnosis::Withdrawn
            if !replacing.is_some_and(Verdict::is_finding) =>
        {
            &[Who::TECHNICIAN, Who::ADVISOR]
        }
        _ => &[Who::TECHNICIAN],
    };
    let mut file = File::open_in_work(tx, actor, visit, admitted).await?;
    let Inquiry { concern, findings, diagnosis, .. } =
        file.visit.inquiries.get(inquiry).ok_or_else(outdated)?.clone();
    if diagnosis.as_ref().map(|found| &found.verdict) != replacing {
        return Err(outdated());
    }
    let (verdict, needs) = match typed {
        OwnDiagnosis::Known { cause, position } => {
            let (name, needs) = reference.work_for(cause, &findings, *position)?;
            (Verdict::Cause { id: Some(cause.clone()), name, confidence: None }, needs)
        }
        OwnDiagnosis::Other(work) => {
            let need = file.read_work(work).await?;
            (Verdict::Cause { id: None, name: need.why.clone(), confidence: None }, vec![need])
        }
        OwnDiagnosis::NoFaultFound => (Verdict::NoFaultFound, Vec::new()),
        OwnDiagnosis::Requested => {
            let known =
                Some(reference.requested(&concern.title.en)).filter(|needs| !needs.is_empty());
            (Verdict::Requested, known.unwrap_or_else(|| vec![Need::named(concern.title)]))
        }
        OwnDiagnosis::Withdrawn => (Verdict::Withdrawn, Vec::new()),
    };
    match diagnosis {
        Some(old) => file.overrule(inquiry, old, &verdict, &needs).await?,
        None => file.note(phrase!("did-diagnose", verdict = verdict.phrase()))?,
    }
    file.conclude(inquiry, Diagnosis { verdict, needs, by: Some(actor.person()?) }).await?;
    file.save().await
}

/// Sets the causes found so far aside, and has the faults diagnosed again.
pub async fn reopen(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    if file.is_past_first_estimate()
        || file.visit.round().checklist.is_some()
        || !file.visit.inquiries.iter().any(Inquiry::is_fault)
    {
        return Err(refused(phrase!("refused-cannot-reopen")));
    }
    for inquiry in file.visit.inquiries.iter_mut().filter(|inquiry| inquiry.is_fault()) {
        // A cause that a technician stood behind is looked at again, but not excluded.
        if let Some(Diagnosis {
            verdict: Verdict::Cause { id: Some(cause), .. }, by: None, ..
        }) = inquiry.diagnosis.take()
        {
            inquiry.ruled_out.push(cause);
        }
    }
    file.discard_draft().await?;
    file.tell(Voice::Technician, phrase!("tell-second-look"))?;
    file.save().await
}

/// Records a panel that an agent consulted before it had concluded anything.
pub async fn note_panel(
    tx: &mut Tx,
    actor: &Actor,
    (visit, inquiry): (VisitId, usize),
    panel: domain::Deliberation,
) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    file.undiagnosed(inquiry)?.scrutiny.panel = Some(panel);
    file.save().await
}

pub async fn note_shelf(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    inquiry: usize,
    notes: Vec<ShelfNote>,
) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    file.visit.inquiries.get_mut(inquiry).ok_or_else(outdated)?.shelf = Some(notes);
    file.save().await
}

impl File<'_> {
    pub(super) fn undiagnosed(&mut self, inquiry: usize) -> Result<&mut Inquiry> {
        self.visit
            .inquiries
            .get_mut(inquiry)
            .filter(|inquiry| inquiry.diagnosis.is_none())
            .ok_or_else(outdated)
    }

    pub(super) async fn conclude(&mut self, inquiry: usize, diagnosis: Diagnosis) -> Result<()> {
        match &diagnosis.verdict {
            Verdict::Cause { name, .. } => {
                self.tell(Voice::Technician, phrase!("tell-cause", cause = name))?
            }
            Verdict::NoFaultFound => self.tell(Voice::Technician, phrase!("tell-no-fault"))?,
            Verdict::Requested | Verdict::Withdrawn | Verdict::FollowedUp { .. } => {}
        }
        if self.is_past_first_estimate() {
            let is_offered = |need: &&Need| {
                self.visit
                    .jobs
                    .iter()
                    .any(|job| (job.is_proposed() || job.is_agreed()) && job.need.is_same_as(need))
            };
            let new: Vec<Need> =
                diagnosis.needs.iter().filter(|need| !is_offered(need)).cloned().collect();
            self.visit.raised.extend(new);
        }
        self.undiagnosed(inquiry)?.diagnosis = Some(diagnosis);
        self.outdate_estimate().await?;
        if self.visit.is_diagnosed() {
            self.stop_clocks(None).await?;
        }
        self.withdraw(|ask| ask.inquiry() == Some(inquiry)).await
    }

    /// Whether it is too late for a diagnosis to shape the first estimate, so that its work is extra.
    fn is_past_first_estimate(&self) -> bool {
        let estimate = self.visit.round().estimate.as_ref();
        self.visit.round_index() > 0
            || estimate.is_some_and(|it| it.stage != Stage::Draft || it.by.is_some())
    }

    /// Takes a diagnosis back, and with it the unfinished work that only it called for.
    async fn overrule(
        &mut self,
        inquiry: usize,
        old: Diagnosis,
        verdict: &Verdict,
        needs: &[Need],
    ) -> Result<()> {
        let what = phrase!("did-overrule", old = old.verdict.phrase(), verdict = verdict.phrase());
        self.log(LogKind::Quality, what, None).await?;
        self.resume_after_inspection();
        self.visit.inquiries[inquiry].diagnosis = None;
        let others = self.visit.inquiries.iter().filter_map(|other| other.diagnosis.as_ref());
        let still: Vec<Need> =
            others.flat_map(|other| &other.needs).chain(needs).cloned().collect();
        let is_needless = |need: &Need| {
            old.needs.iter().any(|it| it.is_same_as(need))
                && !still.iter().any(|it| it.is_same_as(need))
        };
        self.discard_agents_draft().await?;
        self.visit.raised.retain(|need| !is_needless(need));
        self.visit.round_mut().needs.retain(|need| !is_needless(need));
        if self.visit.proposed().any(|job| is_needless(&job.need)) {
            self.visit.jobs.retain(|job| !(job.is_proposed() && is_needless(&job.need)));
            self.take_back_estimate().await?;
        }
        let consented = self
            .visit
            .jobs
            .iter()
            .filter(|job| job.state == JobState::Consented && is_needless(&job.need));
        self.drop_jobs(&consented.map(|job| job.id).collect::<Vec<_>>()).await
    }
}
