//! An estimate's way from the agent's choices, past the reviewer, to the advisor.

use domain::{Arg, Job, Phrase, Visit, phrase};
use runtime::{
    Action, Effect, Task, ToolError,
    context::gist,
    pattern::{delegation::Reports, reflection},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;
use workshop::{
    requests::Gate,
    visit::estimate::{self, Draft},
};

use crate::{
    Crew,
    quality::review::{self, Dossier},
    tools::{OrRefusal, names, record, scope},
};

names! { ProposeEstimate = "propose_estimate" }

/// Have the estimate priced, reviewed and put to the advisor.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ProposeEstimate {
    /// The numbers of the parts to use.
    pub(super) parts: Vec<String>,
    /// The indexes of recommended jobs to leave out.
    #[serde(default)]
    pub(super) leave_out: Vec<usize>,
    /// What was done about the advisor's rejection, if there was one.
    pub(super) response: Option<Response>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Response {
    CheaperParts,
    OriginalParts,
    FewerJobs,
    NoChange,
}

impl Action<Crew> for ProposeEstimate {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let visit = record(tx, task).await?;
        let draft = self.draft(&visit, Vec::new());
        let (jobs, bill) =
            estimate::preview(tx, &scope(task).0, &visit, &draft).await.or_refusal()?;
        estimate::check_choices(&draft, &jobs).or_refusal()?;

        let needs = visit.needs_so_far(visit.round_index());
        let needed = needs.iter().map(|need| format!("{}: {}", need.priority, gist(&need.title())));
        let wishes = [
            visit.budget.map(|budget| format!("budget {budget}")),
            visit.is_in_a_hurry().then(|| "the customer is in a hurry".to_owned()),
        ];
        let dossier = Dossier {
            says: jobs.iter().map(describe).chain([format!("whole bill {bill}")]).collect(),
            evidence: needed.chain(wishes.into_iter().flatten()).collect(),
            draft: review::Draft::Estimate { parts: self.parts, leave_out: self.leave_out },
        };
        reflection::submit(review::NAME, dossier)
    }

    async fn resume(
        self,
        reports: Reports,
        _: &Crew,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<Effect, ToolError> {
        let draft = self.draft(&record(tx, task).await?, reflection::conclude(&reports)?);
        let (actor, visit) = scope(task);
        let (gate, jobs) = estimate::propose(tx, &actor, visit, draft).await.or_refusal()?;
        let titles: Arg = jobs.iter().map(Job::title).collect();
        Ok(match gate {
            Gate::Pending(request) => {
                Effect::Wait(request, phrase!("observed-proposed", jobs = titles))
            }
            Gate::Done => Effect::Finish(phrase!("observed-sent", jobs = titles)),
        })
    }
}

impl ProposeEstimate {
    fn draft(&self, visit: &Visit, objections: Vec<Phrase>) -> Draft {
        let needs = visit.needs_so_far(visit.round_index());
        let left_out = needs.iter().enumerate().filter(|(index, _)| self.leave_out.contains(index));
        let left_out: Vec<Phrase> = left_out.map(|(_, need)| need.title()).collect();
        let note = match self.response.as_ref().filter(|_| visit.round().rejected) {
            Some(Response::CheaperParts) => Some(phrase!("response-cheaper-parts")),
            Some(Response::OriginalParts) => Some(phrase!("response-original-parts")),
            Some(Response::FewerJobs) => Some(phrase!("response-fewer-jobs")),
            Some(Response::NoChange) => Some(phrase!("response-no-change")),
            None if left_out.is_empty() => None,
            None => Some(phrase!("response-left-out", jobs = Arg::from_iter(left_out))),
        };
        Draft { parts: self.parts.clone(), leave_out: self.leave_out.clone(), note, objections }
    }
}

fn describe(job: &Job) -> String {
    let offers = job.parts.iter().filter_map(|line| line.chosen.as_ref());
    let parts = offers.map(|offer| {
        format!(", {} part {}", offer.grade, if offer.in_stock { "in stock" } else { "to order" })
    });
    format!("{} {}{}", gist(&job.title()), job.charge().amount(), parts.collect::<String>())
}
