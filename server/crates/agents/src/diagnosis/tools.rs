use diagnosis::{Assessment, Case, Next, Ranked};
use domain::{Arg, Diagnosis, Inquiry, Phrase, Suspect, Verdict, phrase};
use runtime::{Action, Effect, Lookup, Task, ToolError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Tx};
use workshop::{requests::Gate, visit::diagnosis as operations};

use crate::{
    Crew,
    tools::{OrRefusal, names, record, refuse, scope},
    work,
};

names! {
    RankCauses = "rank_causes",
    RequestCheck = "request_check",
    Conclude = "conclude",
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
    let mut visit = record(conn, task).await?;
    let powertrain = workshop::visit::vehicle(conn, &visit).await.or_refusal()?.powertrain;
    let inquiry = visit.inquiries.swap_remove(work::index_in(&task.subject));
    let assessment = crew.knowledge.assess(&Case {
        concern: &inquiry.concern,
        powertrain,
        history: visit.history.as_deref().unwrap_or_default(),
        findings: &inquiry.findings,
        ruled_out: &inquiry.ruled_out,
        minutes_allowed: MINUTES_ALLOWED,
    });
    Ok((inquiry, assessment))
}

/// Rounded down, so that nothing is ever shown as certain or let past a threshold by rounding.
fn percent(probability: f64) -> u32 {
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

/// Name the cause. Its confidence and its repair are worked out from the findings.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Conclude {
    pub(super) cause: String,
}

impl Action<Crew> for Conclude {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (inquiry, assessment) = assess(crew, task, tx).await?;
        let ranked = assessment
            .ranked
            .iter()
            .find(|ranked| ranked.id == self.cause && !ranked.supported_by.is_empty());
        let (Some(ranked), Some(cause)) = (ranked, crew.knowledge.cause(&self.cause)) else {
            return refuse(phrase!("refused-no-evidence"));
        };
        let confidence = Some(percent(ranked.probability));
        let verdict = Verdict::Cause { id: Some(self.cause), name: cause.name.clone(), confidence };
        let summary = verdict.phrase();
        let diagnosis = Diagnosis {
            verdict,
            needs: crew.knowledge.needs(cause, &inquiry.findings, None),
            by: None,
        };
        let ((actor, visit), inquiry) = (scope(task), work::index_in(&task.subject));
        Ok(match operations::propose(tx, &actor, visit, inquiry, diagnosis).await.or_refusal()? {
            Gate::Done => Effect::Finish(summary),
            Gate::Pending(request) => {
                Effect::Wait(request, phrase!("ask-confirm-diagnosis", verdict = summary))
            }
        })
    }
}

/// Leave the concern to a person, with the findings so far.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct HandToPerson {}

impl Action<Crew> for HandToPerson {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (actor, visit) = scope(task);
        let request = operations::hand_to_person(tx, &actor, visit, work::index_in(&task.subject))
            .await
            .or_refusal()?;
        Ok(Effect::Wait(request, phrase!("observed-handed-over")))
    }
}
