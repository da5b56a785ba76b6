//! Quality draws up the checklist for the work just done, which a person goes through. It also
//! [`review`]s what other agents have drafted.

mod grounding;
pub(crate) mod review;

use anyhow::Result;
use domain::{ChecklistItem, Pattern, QualityItem, phrase};
use runtime::{Action, Agent, Choice, Effect, Task, ToolError, Toolbox, Transcript};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;
use workshop::visit::quality;

use crate::{
    Crew,
    tools::{OrRefusal, names, record, scope},
};

pub(crate) const NAME: &str = "quality";

pub(crate) fn agent() -> Agent<Crew> {
    Agent::new(NAME, Pattern::Pipeline, Toolbox::default().action::<DrawUpChecklist>(), rules)
}

fn rules(_: &Transcript) -> Result<Choice> {
    Choice::because(phrase!("think-checklist")).call(DrawUpChecklist {})
}

names! { DrawUpChecklist = "draw_up_checklist" }

/// List what to verify for each job done since the last check, and finish.
#[derive(Serialize, Deserialize, JsonSchema)]
struct DrawUpChecklist {}

impl Action<Crew> for DrawUpChecklist {
    async fn apply(self, crew: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let visit = record(tx, task).await?;
        // Work that the customer has been offered already is not looked for a second time.
        let is_offered = |item: &QualityItem| {
            item.remedy
                .as_ref()
                .is_some_and(|remedy| visit.jobs.iter().any(|job| job.need.is_same_as(remedy)))
        };

        let mut checklist = Vec::new();
        for job in visit.unchecked() {
            let known = job
                .need
                .repair
                .as_ref()
                .map(|repair| crew.knowledge.quality_items(repair, job.need.position));
            let mut items = known.unwrap_or_default();
            items.retain(|item| !is_offered(item));
            if items.is_empty() {
                checklist.push(ChecklistItem::plain(job));
            }
            checklist.extend(items.into_iter().map(|item| ChecklistItem { job: job.id, item }));
        }
        let count = checklist.len();
        quality::set_checklist(tx, &scope(task).0, visit.id, checklist).await.or_refusal()?;
        Ok(Effect::Finish(phrase!("observed-checklist", count = count)))
    }
}
