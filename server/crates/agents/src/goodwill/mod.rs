//! A request for goodwill goes before a panel, which advises the manager and decides nothing.

mod views;

use anyhow::Result;
use domain::{Deliberation, Pattern, phrase};
use runtime::{
    Action, Agent, Choice, Effect, Task, ToolError, Toolbox, Transcript,
    pattern::{delegation::Reports, panel},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;
use workshop::visit::estimate;

use crate::{
    Crew,
    tools::{OrRefusal, names, record, refuse, scope},
};

pub(crate) const NAME: &str = "goodwill";

pub(crate) fn agent() -> Agent<Crew> {
    Agent::new(NAME, Pattern::Panel, Toolbox::default().action::<WeighGoodwill>(), rules)
        .delegating_to(&[panel::PANEL])
}

fn rules(_: &Transcript) -> Result<Choice> {
    Choice::because(phrase!("think-goodwill")).call(WeighGoodwill {})
}

names! { WeighGoodwill = "weigh_goodwill" }

/// Hear the customer's, the policy's and the cost's points of view, tell the manager, and finish.
#[derive(Serialize, Deserialize, JsonSchema)]
struct WeighGoodwill {}

impl Action<Crew> for WeighGoodwill {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        panel::convene(views::case(&record(tx, task).await?))
    }

    async fn resume(
        self,
        reports: Reports,
        _: &Crew,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<Effect, ToolError> {
        let Some(advice) = reports.first::<Deliberation>() else {
            return refuse(phrase!("panel-undecided"));
        };
        let ((actor, visit), summary) = (scope(task), advice.phrase());
        estimate::counsel(tx, &actor, visit, advice).await.or_refusal()?;
        Ok(Effect::Finish(summary))
    }
}
