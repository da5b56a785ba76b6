use diagnosis::{Assessment, Case, Next, Ranked};
use domain::{Arg, Finding, Inquiry, Phrase, Powertrain, Suspect, Visit, phrase};
use runtime::{Action, Effect, Lookup, Task, ToolError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Tx};
use workshop::visit::diagnosis as operations;

use crate::{
    Crew,
    tools::{OrRefusal, names, record, refuse, scope},
    work,
};

names! {
    RankCauses = "rank_causes",
    RequestCheck = "request_check",
    HandToPerson = "hand_to_person",
}

/// The checks that a diagnosis fee pays for, for each concern.
const MINUTES_ALLOWED: u32 = 60;
const SUSPECTS_SHOWN: usize = 4;

/// The task's inquiry, and what the reasoner makes of it as the record stands.
pub(crate) async fn assess(
    crew: &Crew,
    task: &Task,
    conn: &mut Conn,
) -> Result<(Inquiry, Assessment), ToolError> {
    let (visit, inquiry) = (record(conn, task).await?, work::index_in(&task.subject));
    Ok((visit.inquiries[inquiry].clone(), assess_inquiry(crew, conn, &visit, inquiry).await?))
}

pub(crate) async fn assess_inquiry(
    crew: &Crew,
    conn: &mut Conn,
    visit: &Visit,
    inquiry: usize,
) -> Result<Assessment, ToolError> {
    let powertrain = workshop::visit::vehicle(conn, visit).await.or_refusal()?.powertrain;
    Ok(crew.knowledge.assess(&case(visit, inquiry, powertrain)))
}

pub(super) fn case(visit: &Visit, inquiry: usize, powertrain: Powertrain) -> Case<'_> {
    let Inquiry { concern, findings, ruled_out, .. } = &visit.inquiries[inquiry];
    let history = visit.history.as_deref().unwrap_or_default();
    Case { concern, powertrain, history, findings, ruled_out, minutes_allowed: MINUTES_ALLOWED }
}

/// Rounded down, so that nothing is ever shown as certain or let past a threshold by rounding.
pub(super) fn percent(probability: f64) -> u32 {
    ((probability * 100.0) as u32).min(99)
}

fn suspects(assessment: &Assessment) -> Vec<Suspect> {
    let suspect = |ranked: &Ranked| Suspect {
        id: ranked.id.clone(),
        name: ranked.name.clone(),
        percent: percent(ranked.probability),
    };
    assessment
        .ranked
        .iter()
        .take(SUSPECTS_SHOWN)
        .map(suspect)
        .filter(|suspect| suspect.percent > 0)
        .collect()
}

/// Rank the possible causes by the symptoms, the car's history and the findings so far.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct RankCauses {}

#[derive(Serialize, Deserialize)]
pub(super) struct Ranking {
    /// Each cause's id, and its chance in percent.
    causes: Vec<(String, u32)>,
    unknown_cause_percent: u32,
    /// Each check's id, and its outcome's.
    findings: Vec<(String, Option<String>)>,
    pub(super) advice: Advice,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Advice {
    RequestCheck(String),
    Conclude(String),
    HandToPerson,
}

impl Lookup<Crew> for RankCauses {
    type Output = Ranking;

    async fn look(
        self,
        crew: &Crew,
        task: &Task,
        conn: &mut Conn,
    ) -> Result<(Phrase, Ranking), ToolError> {
        let (inquiry, assessment) = assess(crew, task, conn).await?;
        let suspects = suspects(&assessment);
        let chances = suspects
            .iter()
            .map(|suspect| phrase!("suspect", cause = &suspect.name, percent = suspect.percent));
        let summary = match suspects.is_empty() {
            true => phrase!("observed-no-cause"),
            false => phrase!("verbatim", text = chances.collect::<Arg>()),
        };
        let findings = inquiry
            .findings
            .into_iter()
            .map(|finding| (finding.check, finding.result.map(|result| result.id)));
        let ranking = Ranking {
            causes: suspects.into_iter().map(|suspect| (suspect.id, suspect.percent)).collect(),
            unknown_cause_percent: percent(assessment.unknown),
            findings: findings.collect(),
            advice: match assessment.next {
                Next::Check(check) => Advice::RequestCheck(check),
                Next::Conclude(cause) => Advice::Conclude(cause),
                Next::Unknown => Advice::HandToPerson,
            },
        };
        Ok((summary, ranking))
    }
}

/// Ask the technician to carry out one check, and wait for the finding.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct RequestCheck {
    pub(super) check: String,
}

impl Action<Crew> for RequestCheck {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let Some(check) = crew.knowledge.check(&self.check) else {
            return refuse(phrase!("tool-unknown-id", id = self.check));
        };
        let (inquiry, assessment) = assess(crew, task, tx).await?;
        if inquiry.findings.iter().map(|finding| finding.minutes).sum::<u32>() + check.minutes
            > MINUTES_ALLOWED
        {
            return refuse(phrase!("refused-diagnosis-time"));
        }
        let ((actor, visit), inquiry) = (scope(task), work::index_in(&task.subject));
        let request = operations::request_check(
            tx,
            &actor,
            visit,
            inquiry,
            check.clone(),
            suspects(&assessment),
        );
        Ok(Effect::Wait(request.await.or_refusal()?, (&check.name).into()))
    }
}

/// Leave the concern to a person, if no check would explain it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct HandToPerson {}

impl Action<Crew> for HandToPerson {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (inquiry, assessment) = assess(crew, task, tx).await?;
        let (actor, visit) = scope(task);
        let request = operations::hand_to_person(tx, &actor, visit, work::index_in(&task.subject));
        let request = request.await.or_refusal()?;
        if inquiry.findings.is_empty() {
            return Ok(Effect::Wait(request, phrase!("observed-handed-over")));
        }
        let known: Arg = inquiry.findings.iter().map(Finding::phrase).collect();
        let unknown = phrase!("unknown-cause", percent = percent(assessment.unknown));
        Ok(Effect::Wait(request, phrase!("observed-known", known = known, unknown = unknown)))
    }
}
