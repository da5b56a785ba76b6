use domain::{Grade, Inquiry, Phrase, Priority, Text, phrase};
use runtime::{Action, Effect, Lookup, Task, ToolError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::{Conn, Tx};
use workshop::{
    requests::Gate,
    visit::{
        diagnosis,
        estimate::{self, Draft},
    },
};

use crate::{
    Crew,
    tools::{OrRefusal, names, record, scope},
};

names! {
    FindParts = "find_parts",
    ProposeEstimate = "propose_estimate",
    ReturnToDiagnosis = "return_to_diagnosis",
}

/// List the jobs to be quoted, with the shop's options for each part, cheapest first.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct FindParts {}

#[derive(Serialize, Deserialize)]
pub(super) struct Found {
    pub(super) jobs: Vec<Job>,
    pub(super) can_return_to_diagnosis: bool,
    /// With original parts, the whole bill would pass what the customer means to spend.
    pub(super) over_budget: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) index: usize,
    pub(super) name: String,
    pub(super) priority: Priority,
    pub(super) parts: Vec<Part>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Part {
    pub(super) name: Text,
    pub(super) options: Vec<PartOption>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PartOption {
    pub(super) number: String,
    pub(super) grade: Grade,
    pub(super) in_stock: bool,
    price: String,
}

impl Lookup<Crew> for FindParts {
    type Output = Found;

    async fn look(
        self,
        _: &Crew,
        task: &Task,
        conn: &mut Conn,
    ) -> Result<(Phrase, Found), ToolError> {
        let (actor, _) = scope(task);
        let visit = record(conn, task).await?;
        let mut jobs = Vec::new();
        for (index, need) in
            visit.needs_in(visit.round_index()).unwrap_or_default().into_iter().enumerate()
        {
            let mut parts = Vec::new();
            for part in need.parts {
                let items = estimate::parts_for(conn, &actor, &visit, &part, need.position)
                    .await
                    .or_refusal()?;
                let options = items.into_iter().map(|item| PartOption {
                    in_stock: item.has(part.quantity),
                    price: item.price.to_string(),
                    number: item.number,
                    grade: item.grade,
                });
                parts.push(Part { options: options.collect(), name: part.name });
            }
            jobs.push(Job { index, name: need.name.en, priority: need.priority, parts });
        }
        let options = || jobs.iter().flat_map(|job| &job.parts).flat_map(|part| &part.options);
        let in_stock = options().filter(|option| option.in_stock).count();
        let summary = phrase!(
            "observed-parts",
            jobs = jobs.len(),
            options = options().count(),
            in_stock = in_stock
        );
        let can_return_to_diagnosis =
            visit.round_index() == 0 && visit.inquiries.iter().any(Inquiry::is_fault);
        let originals = jobs
            .iter()
            .flat_map(|job| &job.parts)
            .filter_map(|part| part.options.iter().find(|option| option.grade == Grade::Oem));
        let draft = Draft {
            parts: originals.map(|option| option.number.clone()).collect(),
            ..Draft::default()
        };
        let over_budget = visit.needs_in(visit.round_index()).is_some()
            && estimate::exceeds_budget(conn, &actor, &visit, &draft).await.or_refusal()?;
        Ok((summary, Found { jobs, can_return_to_diagnosis, over_budget }))
    }
}

/// Have the estimate priced and, unless the shop needs no approval for it, wait for the advisor.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ProposeEstimate {
    /// The numbers of the parts to use.
    pub(super) parts: Vec<String>,
    /// The indexes of recommended jobs to leave out.
    #[serde(default)]
    pub(super) leave_out: Vec<usize>,
    /// What was done about the last rejection.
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
        let note = self.response.map(|response| match response {
            Response::CheaperParts => phrase!("response-cheaper-parts"),
            Response::OriginalParts => phrase!("response-original-parts"),
            Response::FewerJobs => phrase!("response-fewer-jobs"),
            Response::NoChange => phrase!("response-no-change"),
        });
        let (actor, visit) = scope(task);
        let draft = Draft { parts: self.parts, leave_out: self.leave_out, note };
        let (gate, jobs) = estimate::propose(tx, &actor, visit, draft).await.or_refusal()?;
        let titles: domain::Arg = jobs.iter().map(domain::Job::title).collect();
        Ok(match gate {
            Gate::Pending(request) => {
                Effect::Wait(request, phrase!("observed-proposed", jobs = titles))
            }
            Gate::Done => Effect::Finish(phrase!("observed-sent", jobs = titles)),
        })
    }
}

/// Set the cause aside and have the car diagnosed again, and finish.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct ReturnToDiagnosis {}

impl Action<Crew> for ReturnToDiagnosis {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (actor, visit) = scope(task);
        diagnosis::reopen(tx, &actor, visit).await.or_refusal()?;
        Ok(Effect::Finish(phrase!("observed-reopened")))
    }
}
