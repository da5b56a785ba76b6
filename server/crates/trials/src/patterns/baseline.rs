//! The other side: one agent makes the same calls, through the same client and the same delay.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use agents::Crew;
use anyhow::{Result, anyhow, ensure};
use domain::ScopeId;
use llm::{Clients, mock::Answer};
use runtime::{
    Agent,
    solo::{PastTask, Solo},
};
use serde_json::{Map, Value};

use super::{meter::Meter, schedule::Wave};

pub(super) struct Baseline {
    pub(super) meter: Meter,
    clients: Clients,
    /// What the model is to answer next.
    cue: Arc<Mutex<Answer>>,
}

impl Baseline {
    pub(super) async fn start(delay: Duration) -> Baseline {
        let cue = Arc::new(Mutex::new(Answer::Status(400)));
        let shared = cue.clone();
        let script = move |_: &_| shared.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Baseline { meter: Meter::start(delay, script).await, clients: Clients::default(), cue }
    }

    /// Returns the time that it waited for its model. Building a prompt is part of a step's tool time.
    pub(super) async fn play(
        &self,
        agents: &[&Agent<Crew>],
        scope: ScopeId,
        waves: &[Wave<'_>],
    ) -> Result<Duration> {
        let (mut solo, model) = (Solo::new(agents, scope)?, self.meter.model());
        let (mut told, mut waited) = (Vec::new(), Duration::ZERO);
        for Wave { turns, .. } in waves.iter().filter(|wave| !wave.turns.is_empty()) {
            let begun = turns.iter().filter(|(task, turn)| turn.steps == task.turns[0].steps);
            let news: Vec<Value> = begun.filter_map(|(task, _)| news(task, &mut told)).collect();
            if !news.is_empty() {
                solo.tell(news.into());
            }

            let uses = || turns.iter().flat_map(|(_, turn)| &turn.uses);
            let calls = uses().map(|(call, _)| (call.name.clone(), call.arguments.to_string()));
            let text = turns.iter().find_map(|(_, turn)| turn.said.as_ref()?.text.clone());
            *self.cue.lock().unwrap_or_else(PoisonError::into_inner) =
                Answer::Turn { text, calls: calls.collect() };

            let slot = self.clients.admit(&model.endpoint).await?;
            let (prompt, started) = (solo.prompt(), Instant::now());
            let reply = slot.reply(&model.name, &prompt, |_| {}).await;
            waited += started.elapsed();
            let reply = reply.map_err(|failure| anyhow!(failure.error))?;
            ensure!(reply.calls.len() == uses().count(), "a call was lost on its way");
            let results = uses().map(|(_, result)| result.clone());
            solo.take_turn(reply.said, reply.calls.into_iter().zip(results));
        }
        Ok(waited)
    }
}

/// The part of a task's input that an agent who has seen the whole visit does not know yet.
fn news(task: &PastTask, told: &mut Vec<(String, Value)>) -> Option<Value> {
    // Of its own drafts, it lacks only the prices that the shop put on an estimate.
    let is_priced = task.input["draft"].get("estimate").is_some();
    let mut news = Map::new();
    for (name, value) in task.input.as_object().filter(|_| task.turns[0].said.is_some())? {
        let is_its_own = ["draft", "evidence", "opinions"].contains(&name.as_str())
            || name == "says" && !is_priced;
        let field = (name.clone(), value.clone());
        if !is_its_own && !told.contains(&field) {
            news.extend([field.clone()]);
            told.push(field);
        }
    }
    (!news.is_empty()).then_some(news.into())
}
