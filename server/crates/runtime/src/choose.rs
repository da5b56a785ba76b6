//! "Given this task's steps, what next?", answered by a model or by the built-in rules.

use std::time::{Duration, Instant};

use anyhow::Result;
use domain::{Decider, Phrase, Text};
use llm::{Call, Model, Reply};

use crate::{Agent, Host, Runtime, Task, Tool, Transcript, Turn, effort, journal::Prose, prompt};

/// Turns in a row that achieve nothing, after which a decider is given up on.
const PATIENCE: usize = 3;
const MOST_MODEL_TURNS: usize = 30;
const MOST_TURNS: usize = 80;
const MOST_CALLS_A_TURN: usize = 8;
const RETRY_AFTER: Duration = Duration::from_millis(500);

/// A thought, and the calls that follow from it.
pub struct Choice {
    pub(crate) decider: Decider,
    pub(crate) thought: Option<Phrase>,
    pub(crate) prose: Option<Prose>,
    pub(crate) calls: Vec<Call>,
}

impl Choice {
    pub fn because(thought: Phrase) -> Choice {
        Choice { decider: Decider::Rules, thought: Some(thought), prose: None, calls: Vec::new() }
    }

    pub fn call<T: Tool>(mut self, tool: T) -> Result<Choice> {
        let id = format!("rules_{}", self.calls.len());
        self.calls.push(Call { id, name: T::NAME.into(), arguments: serde_json::to_value(tool)? });
        Ok(self)
    }

    fn from_reply(model: &Model, Reply { text, reasoning, mut calls, .. }: Reply) -> Choice {
        calls.truncate(MOST_CALLS_A_TURN);
        let said = text.as_deref().map(str::trim).filter(|said| !said.is_empty());
        Choice {
            decider: Decider::Model(model.name().to_owned()),
            thought: said.map(|said| Phrase::from(&Text::typed(said))),
            prose: Some(Prose { text, reasoning }),
            calls,
        }
    }
}

impl<H: Host> Runtime<H> {
    /// None when even the rules get nowhere.
    pub(crate) async fn choose(
        &self,
        agent: &Agent<H>,
        task: &Task,
        transcript: &Transcript,
    ) -> Result<Option<Choice>> {
        let turns = &transcript.turns;
        let by_model = |turn: &Turn| matches!(turn.decider, Decider::Model(_));
        let mut decider = Decider::Rules;

        if let (Some(model), Some(brief)) = (&self.model, agent.prompt) {
            // Once the rules have taken a task over they keep it, so a bad model is paid for once.
            let trusted = turns.iter().all(|turn| turn.decider != Decider::Fallback);
            if trusted && turns.len() < MOST_MODEL_TURNS && !is_stalled(turns, by_model) {
                let prompt = prompt::build(brief, agent.tools.specs(), task.language, transcript);
                if let Some(reply) = self.ask(model, task, &prompt).await? {
                    return Ok(Some(Choice::from_reply(model, reply)));
                }
            }
            decider = Decider::Fallback;
        }

        if turns.len() >= MOST_TURNS || is_stalled(turns, |turn| !by_model(turn)) {
            return Ok(None);
        }
        Ok(Some(Choice { decider, ..(agent.rules)(transcript)? }))
    }

    /// Tries twice if the first failure may pass. Every attempt is recorded.
    async fn ask(&self, model: &Model, task: &Task, prompt: &llm::Prompt) -> Result<Option<Reply>> {
        for wait in [Duration::ZERO, RETRY_AFTER] {
            tokio::time::sleep(wait).await;
            let started = Instant::now();
            let result = model.reply(prompt).await;
            effort::record_call(&self.store, task, model, started.elapsed(), &result).await?;
            match result {
                Ok(reply) => return Ok(Some(reply)),
                Err(error) => {
                    tracing::warn!(%error, agent = task.agent, "the model failed");
                    if !error.is_transient() {
                        break;
                    }
                }
            }
        }
        Ok(None)
    }
}

/// Whether this decider's last few turns all failed, or all made the same calls to the same effect.
fn is_stalled(turns: &[Turn], theirs: impl Fn(&Turn) -> bool) -> bool {
    let Some(last) = turns.last_chunk::<PATIENCE>().filter(|last| last.iter().all(&theirs)) else {
        return false;
    };
    let same = |a: &Turn, b: &Turn| {
        let gist = |used: &crate::Use| {
            (used.call.name.clone(), used.call.arguments.clone(), used.observation.data.clone())
        };
        a.uses.iter().map(gist).eq(b.uses.iter().map(gist))
    };
    last.iter().all(Turn::achieved_nothing) || last.iter().all(|turn| same(turn, &last[0]))
}
