//! Checks, findings and conclusions.

use domain::{
    Action, Ask, CheckSpec, Diagnosis, Finding, Inquiry, Need, Outcome, PartNeed, Position,
    Priority, Problem, Quantity, Reading, RequestId, Role, ShelfNote, Stage, Suspect, Text,
    Verdict, VisitId,
    forms::{CheckResult, OwnDiagnosis, TypedWork},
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
    input::{Form, NAME, NOTE, optional},
    requests::Gate,
};

/// Under this, in percent, a technician confirms an agent's diagnosis.
const CONFIDENT: u32 = 70;

/// The fault knowledge, as far as a person who names a cause needs it.
pub trait Reference: Send + Sync {
    fn causes(&self) -> Vec<KnownCause>;

    /// A cause's name and the work that it calls for.
    fn work_for(
        &self,
        cause: &str,
        findings: &[Finding],
        position: Option<Position>,
    ) -> std::result::Result<(Text, Vec<Need>), Problem>;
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
    file.undiagnosed(*inquiry)?.findings.push(finding);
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

/// An agent's conclusion, which a technician must confirm unless it is confident.
pub async fn propose(
    tx: &mut Tx,
    actor: &Actor,
    visit: VisitId,
    inquiry: usize,
    diagnosis: Diagnosis,
) -> Result<Gate> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent]).await?;
    file.undiagnosed(inquiry)?;
    let gate = match diagnosis.verdict {
        Verdict::Cause { confidence: Some(CONFIDENT..), .. } => {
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

/// A technician names the cause, whatever the agent was in the middle of asking.
pub async fn diagnose_by_hand(
    tx: &mut Tx,
    actor: &Actor,
    reference: &dyn Reference,
    visit: VisitId,
    inquiry: usize,
    typed: &OwnDiagnosis,
) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::TECHNICIAN]).await?;
    let findings = &file.undiagnosed(inquiry)?.findings;
    let (verdict, needs) = match typed {
        OwnDiagnosis::Known { cause, position } => {
            let (name, needs) = reference.work_for(cause, findings, *position)?;
            (Verdict::Cause { id: Some(cause.clone()), name, confidence: None }, needs)
        }
        OwnDiagnosis::Other(work) => {
            let need = read_work(work)?;
            (Verdict::Cause { id: None, name: need.why.clone(), confidence: None }, vec![need])
        }
        OwnDiagnosis::NoFaultFound => (Verdict::NoFaultFound, Vec::new()),
    };
    file.note(phrase!("did-diagnose", verdict = verdict.phrase()))?;
    file.conclude(inquiry, Diagnosis { verdict, needs, by: Some(actor.person()?) }).await?;
    file.save().await
}

pub(super) fn read_work(typed: &TypedWork) -> Result<Need> {
    let mut form = Form::default();
    let part = optional(&typed.part).map(|name| Text::typed(form.text("part", name, NAME)));
    let need = Need {
        repair: None,
        why: Text::typed(form.text("fault", &typed.fault, NOTE)),
        name: Text::typed(form.text("repair", &typed.repair, NAME)),
        position: None,
        priority: Priority::Needed,
        hours: Quantity::new(form.decimal("hours", &typed.hours, 0..=200, 2)),
        parts: part
            .map(|name| PartNeed { kind: None, name, quantity: Quantity::ONE })
            .into_iter()
            .collect(),
    };
    form.finish().map(|()| need)
}

/// Sets the causes found so far aside, and has the faults diagnosed again.
pub async fn reopen(tx: &mut Tx, actor: &Actor, visit: VisitId) -> Result<()> {
    let mut file = File::open(tx, actor, visit, &[Who::Agent, Who::ADVISOR]).await?;
    let unsent = file.visit.rounds[0]
        .estimate
        .as_ref()
        .is_none_or(|estimate| estimate.stage == Stage::Draft);
    if !unsent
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
            Verdict::Requested | Verdict::FollowedUp { .. } => {}
        }
        self.undiagnosed(inquiry)?.diagnosis = Some(diagnosis);
        self.withdraw(|ask| ask.inquiry() == Some(inquiry)).await
    }
}
