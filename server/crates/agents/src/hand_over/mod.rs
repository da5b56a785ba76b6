//! Hand-over issues the invoice once the check is passed. A person releases the car.

pub(crate) mod summary;

use anyhow::Result;
use domain::{Pattern, phrase};
use runtime::{Action, Agent, Choice, Effect, Task, ToolError, Toolbox, Transcript};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;
use workshop::visit::invoice;

use crate::{
    Crew,
    tools::{OrRefusal, names, scope},
};

pub(crate) const NAME: &str = "hand_over";

pub(crate) fn agent() -> Agent<Crew> {
    Agent::new(NAME, Pattern::Pipeline, Toolbox::default().action::<IssueInvoice>(), rules)
}

fn rules(_: &Transcript) -> Result<Choice> {
    Choice::because(phrase!("think-invoice")).call(IssueInvoice {})
}

names! { IssueInvoice = "issue_invoice" }

/// Bill the consented work that was done, tell the customer that the car is ready, and finish.
#[derive(Serialize, Deserialize, JsonSchema)]
struct IssueInvoice {}

impl Action<Crew> for IssueInvoice {
    async fn apply(self, _: &Crew, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let (actor, visit) = scope(task);
        let invoice = invoice::issue(tx, &actor, visit).await.or_refusal()?;
        Ok(Effect::Finish(phrase!(
            "observed-invoiced",
            number = invoice.number.to_string(),
            total = invoice.totals.total
        )))
    }
}
