//! A conclusion's way to the record: past the reviewer and, for a hard case, a panel.

use domain::{Deliberation, Diagnosis, Phrase, Scrutiny, Verdict, Visit, phrase};
use runtime::{
    Action, Effect, Task, ToolError,
    context::gist,
    pattern::{delegation::Reports, panel, reflection},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;
use workshop::{requests::Gate, shops, visit::diagnosis as operations};

use super::{assess, second_opinion, tools::percent};
use crate::{
    Crew,
    quality::review::{self, Dossier, Draft},
    tools::{OrRefusal, names, record, refuse, scope},
    work,
};

names! { Conclude = "conclude" }

/// Name the cause. Its confidence and its repair are worked out from the findings.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Conclude {
    pub(super) cause: String,
}

impl Action<Crew> for Conclude {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (diagnosis, _) = self.draft(crew, task, tx).await?;
        let (visit, inquiry) = (record(tx, task).await?, work::index_in(&task.subject));
        let found = &visit.inquiries[inquiry];
        let work = diagnosis.needs.iter().map(domain::Need::title);
        let evidence = found.findings.iter().map(domain::Finding::phrase);
        let dossier = Dossier {
            says: [diagnosis.verdict.phrase()]
                .into_iter()
                .chain(work)
                .map(|it| gist(&it))
                .collect(),
            evidence: [Phrase::from(&found.concern.title)]
                .into_iter()
                .chain(evidence)
                .map(|it| gist(&it))
                .collect(),
            draft: Draft::Diagnosis { inquiry, cause: self.cause },
        };
        reflection::submit(review::NAME, dossier)
    }

    async fn resume(
        self,
        reports: Reports,
        crew: &Crew,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<Effect, ToolError> {
        let (diagnosis, confidence) = self.draft(crew, task, tx).await?;
        let ((actor, id), inquiry) = (scope(task), work::index_in(&task.subject));

        let scrutiny = if reports.are_from(review::NAME) {
            let (objections, visit) = (reflection::conclude(&reports)?, record(tx, task).await?);
            let policy = shops::get(tx, &actor).await.or_refusal()?.settings.policy;
            // A panel that was consulted and did not bear this out sits again, on all the findings.
            let is_hard = confidence < policy.confidence
                || is_comeback(&visit, &diagnosis)
                || visit.inquiries[inquiry].scrutiny.doubts(&self.cause);
            // What the reviewer still objects to goes to the technician as it is.
            if is_hard && objections.is_empty() {
                return panel::convene(second_opinion::case(crew, tx, &visit, inquiry).await?);
            }
            Scrutiny { objections, panel: None }
        } else {
            match reports.first::<Deliberation>() {
                None => Scrutiny { objections: vec![phrase!("panel-undecided")], panel: None },
                panel => Scrutiny { objections: Vec::new(), panel },
            }
        };

        let summary = diagnosis.verdict.phrase();
        let proposed = operations::propose(tx, &actor, id, inquiry, diagnosis, scrutiny);
        Ok(match proposed.await.or_refusal()? {
            Gate::Done => Effect::Finish(summary),
            Gate::Pending(request) => {
                Effect::Wait(request, phrase!("ask-confirm-diagnosis", verdict = summary))
            }
        })
    }
}

impl Conclude {
    /// With its confidence, in percent.
    async fn draft(
        &self,
        crew: &Crew,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<(Diagnosis, u32), ToolError> {
        let (inquiry, assessment) = assess(crew, task, tx).await?;
        let mut supported = assessment.ranked.iter().filter(|it| !it.supported_by.is_empty());
        let ranked = supported.find(|ranked| ranked.id == self.cause);
        let (Some(ranked), Some(cause)) = (ranked, crew.knowledge.cause(&self.cause)) else {
            return refuse(phrase!("refused-no-evidence"));
        };
        let (id, confidence) = (Some(cause.id.clone()), percent(ranked.probability));
        let verdict = Verdict::Cause { id, name: cause.name.clone(), confidence: Some(confidence) };
        let needs = crew.knowledge.needs(cause, &inquiry.findings, None);
        Ok((Diagnosis { verdict, needs, by: None }, confidence))
    }
}

/// The advisor has said so, or the work that it calls for is still under the shop's warranty.
fn is_comeback(visit: &Visit, diagnosis: &Diagnosis) -> bool {
    visit.comeback_of.is_some() || diagnosis.needs.iter().any(|need| visit.covering(need).is_some())
}
