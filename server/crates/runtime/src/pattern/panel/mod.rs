//! A panel: members give their opinions at the same time and unseen by each other. If they differ,
//! each may answer the others once. A chair then merges them.
//!
//! Whether they agree is counted, and is not for the chair to say.

mod chair;
mod member;

use std::collections::BTreeMap;

use anyhow::Result;
pub use chair::chair;
use domain::{Arg, Deliberation, Opinion, Pattern, Phrase, Proposal, phrase};
pub use member::{Hearing, MEMBER, Vote, member};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use store::Tx;

use self::{
    chair::{CHAIR, Merge, Minutes},
    member::Heard,
};
use super::delegation::{Order, Reports};
use crate::{
    Action, Agent, Choice, Effect, Host, Task, Tool, ToolError, Toolbox, Transcript, context::gist,
};

pub const PANEL: &str = "panel";

/// A question for a panel.
#[derive(Serialize, Deserialize)]
pub struct Case {
    pub question: Phrase,
    pub options: Vec<Proposal>,
    pub seats: Vec<Seat>,
}

/// One point of view, and what can be seen from it.
#[derive(Serialize, Deserialize)]
pub struct Seat {
    /// [`MEMBER`], or any agent that takes a [`Hearing`] and reports a [`Vote`].
    pub agent: String,
    pub view: String,
    /// How a model is to look at the question.
    pub role: String,
    pub facts: Vec<Phrase>,
    /// What the rules make of the facts: a weight for each option's id.
    pub leanings: BTreeMap<String, u32>,
}

/// The action then resumes with one report, a [`Deliberation`].
pub fn convene(case: Case) -> Result<Effect, ToolError> {
    let summary = phrase!("observed-convened", count = case.seats.len());
    Ok(Effect::Delegate(vec![Order::new(PANEL, case)?], summary))
}

/// The agent that holds the sitting, with these agents in its seats.
pub fn agent<H: Host>(members: &[&'static str]) -> Agent<H> {
    let tools = Toolbox::default().action::<HearMembers>().action::<AskChair>();
    Agent::new(PANEL, Pattern::Panel, tools, rules).delegating_to(&[members, &[CHAIR]].concat())
}

/// For each seat, unless its member failed.
type Votes = Vec<Option<Vote>>;

fn rules(transcript: &Transcript) -> Result<Choice> {
    let mut rounds = transcript.calls::<HearMembers, Votes>().into_iter().map(|(_, votes)| votes);
    match (rounds.next(), rounds.next()) {
        (None, _) => Choice::because(phrase!("think-hear")).call(HearMembers { first: None }),
        (Some(first), None) if is_split(&first) => {
            Choice::because(phrase!("think-replies")).call(HearMembers { first: Some(first) })
        }
        (Some(first), last) => {
            let last = last.unwrap_or_else(|| first.clone());
            Choice::because(phrase!("think-chair")).call(AskChair { first, last })
        }
    }
}

fn is_split(votes: &Votes) -> bool {
    let mut choices = votes.iter().flatten().map(|vote| &vote.choice);
    choices.next().is_some_and(|first| choices.any(|other| other != first))
}

/// Ask every member for an opinion, at the same time.
#[derive(Serialize, Deserialize, JsonSchema)]
struct HearMembers {
    /// In the second round, what each said in the first.
    first: Option<Votes>,
}

impl Tool for HearMembers {
    const NAME: &'static str = "hear_members";
}

impl<H: Host> Action<H> for HearMembers {
    async fn apply(self, _: &H, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let case: Case = task.input(tx).await?;
        let opinions = self.first.map(|first| case.heard(&first)).unwrap_or_default();
        let order = |seat: &Seat| {
            let hearing = Hearing {
                question: gist(&case.question),
                options: case.options.iter().map(|it| (it.id.clone(), gist(&it.name))).collect(),
                view: seat.view.clone(),
                role: seat.role.clone(),
                facts: seat.facts.iter().map(gist).collect(),
                leanings: seat.leanings.clone(),
                opinions: opinions.clone(),
            };
            Order::new(&seat.agent, hearing)
        };
        let views = case.seats.iter().map(|seat| phrase!("panel-view", view = &seat.view));
        let summary = phrase!("verbatim", text = views.collect::<Arg>());
        Ok(Effect::Delegate(case.seats.iter().map(order).collect::<Result<_>>()?, summary))
    }
}

/// Have the chair merge the opinions, and finish.
#[derive(Serialize, Deserialize, JsonSchema)]
struct AskChair {
    first: Votes,
    last: Votes,
}

impl Tool for AskChair {
    const NAME: &'static str = "ask_chair";
}

impl AskChair {
    /// A member that failed to reply stands by its first opinion.
    fn standing(&self) -> Votes {
        self.last
            .iter()
            .zip(&self.first)
            .map(|(last, first)| last.clone().or(first.clone()))
            .collect()
    }
}

impl<H: Host> Action<H> for AskChair {
    async fn apply(self, _: &H, task: &Task, tx: &mut Tx) -> Result<Effect, ToolError> {
        let case: Case = task.input(tx).await?;
        let minutes =
            Minutes { question: gist(&case.question), opinions: case.heard(&self.standing()) };
        Ok(Effect::Delegate(vec![Order::new(CHAIR, minutes)?], phrase!("observed-with-chair")))
    }

    async fn resume(
        self,
        reports: Reports,
        _: &H,
        task: &Task,
        tx: &mut Tx,
    ) -> Result<Effect, ToolError> {
        let (case, standing): (Case, _) = (task.input(tx).await?, self.standing());
        let option = |id: &str| case.options.iter().find(|option| option.id == id).cloned();
        let opinions = case.seats.iter().zip(&standing).zip(&self.first);
        let opinions: Vec<Opinion> = opinions
            .filter_map(|((seat, vote), first)| {
                let Vote { choice, argument } = vote.clone()?;
                Some(Opinion {
                    view: seat.view.clone(),
                    changed: first.as_ref().is_some_and(|first| first.choice != choice),
                    choice: option(&choice)?,
                    facts: seat.facts.clone(),
                    argument,
                })
            })
            .collect();
        let merged = reports.first::<Merge>();
        let deliberation = Deliberation {
            unanimous: opinions.len() == case.seats.len() && !is_split(&standing),
            recommended: merged.as_ref().and_then(|merged| option(&merged.choice)),
            summary: merged.and_then(|merged| merged.summary),
            question: case.question,
            opinions,
        };
        Ok(Effect::Report(serde_json::to_value(&deliberation)?, deliberation.phrase()))
    }
}

impl Case {
    fn heard(&self, votes: &Votes) -> Vec<Heard> {
        let heard = self.seats.iter().zip(votes).filter_map(|(seat, vote)| {
            let Vote { choice, argument } = vote.clone()?;
            let facts = || seat.facts.iter().map(gist).collect::<Vec<_>>().join(". ");
            Some(Heard {
                view: seat.view.clone(),
                choice,
                argument: argument.unwrap_or_else(facts),
            })
        });
        heard.collect()
    }
}
