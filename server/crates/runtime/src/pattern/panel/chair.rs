//! The chair of a panel, who merges its opinions.

use anyhow::Result;
use domain::{Pattern, models::Post, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;

use super::member::Heard;
use crate::{
    Action, Agent, Choice, Effect, Host, Task, Tool, ToolError, Toolbox, Transcript, context::clip,
};

pub(super) const CHAIR: &str = "chair";

pub fn chair<H: Host>() -> Agent<H> {
    Agent::new(CHAIR, Pattern::Panel, Toolbox::default().action::<Merge>(), rules)
        .guided(Post::Panel, include_str!("chair.md"))
}

#[derive(Serialize, Deserialize)]
pub(super) struct Minutes {
    pub(super) question: String,
    pub(super) opinions: Vec<Heard>,
}

/// The choice that most members made and, in a tie, that of the earlier seat.
fn rules(transcript: &Transcript) -> Result<Choice> {
    let Minutes { opinions, .. } = transcript.input()?;
    let support = |heard: &&Heard| opinions.iter().filter(|it| it.choice == heard.choice).count();
    let choice = opinions.iter().rev().max_by_key(support).map(|heard| heard.choice.clone());
    let merge = Merge { choice: choice.unwrap_or_default(), summary: None };
    Choice::because(phrase!("think-count")).call(merge)
}

/// Give the panel's recommendation, and finish.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Merge {
    pub(super) choice: String,
    pub(super) summary: Option<String>,
}

impl Tool for Merge {
    const NAME: &'static str = "merge_opinions";
}

impl<H: Host> Action<H> for Merge {
    async fn apply(self, _: &H, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let Minutes { opinions, .. } = task.input(tx).await?;
        let support = opinions.iter().filter(|heard| heard.choice == self.choice).count();
        if support == 0 {
            return Err(ToolError::Refused(phrase!("panel-nobody-chose", id = clip(&self.choice))));
        }
        let merge = Merge { summary: self.summary.as_deref().map(clip), ..self };
        let summary = phrase!("observed-merged", support = support, count = opinions.len());
        Ok(Effect::Report(serde_json::to_value(merge)?, summary))
    }
}
