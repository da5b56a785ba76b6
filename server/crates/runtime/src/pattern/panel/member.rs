//! One seat on a panel.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use domain::{Pattern, Proposal, models::Post, phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;

use super::Case;
use crate::{
    Action, Agent, Choice, Effect, Host, Task, Tool, ToolError, Toolbox, Transcript, context::clip,
    task,
};

pub const MEMBER: &str = "panellist";
/// The rules join a majority whose choice weighs at least this share of their own, in percent.
const OPEN_MIND: u32 = 33;

pub fn member<H: Host>() -> Agent<H> {
    Agent::new(MEMBER, Pattern::Panel, Toolbox::default().action::<Vote>(), rules)
        .guided(Post::Panel, include_str!("member.md"))
}

/// All that a member is told.
#[derive(Serialize, Deserialize)]
pub struct Hearing {
    pub(super) question: String,
    /// Each one's id and name.
    pub options: BTreeMap<String, String>,
    pub(super) view: String,
    pub(super) role: String,
    pub(super) facts: Vec<String>,
    pub(super) leanings: BTreeMap<String, u32>,
    /// Empty in the first round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) opinions: Vec<Heard>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Heard {
    pub(super) view: String,
    pub(super) choice: String,
    pub(super) argument: String,
}

fn rules(transcript: &Transcript) -> Result<Choice> {
    let Hearing { leanings, opinions, .. } = transcript.input()?;
    let support = |id: &String| opinions.iter().filter(|heard| heard.choice == *id).count();
    let (own, most) = leanings.iter().max_by_key(|(_, weight)| **weight).context("no options")?;
    let acceptable = leanings.iter().filter(|(_, weight)| **weight * 100 >= most * OPEN_MIND);
    let majority = acceptable.map(|(id, _)| id).find(|id| 2 * support(id) > opinions.len());

    let (thought, choice) = match majority {
        _ if opinions.is_empty() => (phrase!("think-own-view"), own),
        Some(theirs) if theirs != own => (phrase!("think-persuaded"), theirs),
        _ => (phrase!("think-hold"), own),
    };
    Choice::because(thought).call(Vote { choice: choice.clone(), argument: None })
}

/// Give your opinion, and finish.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Vote {
    /// An option's id.
    pub choice: String,
    pub argument: Option<String>,
}

impl Tool for Vote {
    const NAME: &'static str = "give_opinion";
}

impl<H: Host> Action<H> for Vote {
    async fn apply(self, _: &H, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let Hearing { view, .. } = task.input(tx).await?;
        let panel = task::get(tx, task.parent.context("a member sits on no panel")?).await?;
        let Case { options, .. } = panel.input(tx).await?;
        let Some(Proposal { name, .. }) = options.into_iter().find(|it| it.id == self.choice)
        else {
            return Err(ToolError::Refused(phrase!("tool-unknown-id", id = clip(&self.choice))));
        };
        let vote = Vote { argument: self.argument.as_deref().map(clip), ..self };
        let summary =
            phrase!("observed-opinion", view = phrase!("panel-view", view = view), choice = name);
        Ok(Effect::Report(serde_json::to_value(vote)?, summary))
    }
}
