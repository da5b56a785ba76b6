//! A task's private context: its own steps, in one form whoever decided them.

use std::time::Duration;

use anyhow::{Context, Result};
use domain::{Decider, Phrase};
use llm::Call;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use store::{Conn, Json, Tx};

use crate::{Lookup, Task, Tool};

/// One round of thought, action and observation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub decider: Decider,
    pub thought: Option<Phrase>,
    /// A model's words as they came, to be passed back to it.
    pub(crate) prose: Option<Prose>,
    /// If one of them waits for a person, it is the last.
    pub uses: Vec<Use>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Prose {
    pub(crate) text: Option<String>,
    pub(crate) reasoning: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Use {
    pub call: Call,
    pub observation: Observation,
}

/// What came of a call: data for the agent, and a sentence for people.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Observation {
    pub(crate) data: Value,
    pub summary: Phrase,
    pub failed: bool,
}

impl Observation {
    pub fn new(summary: Phrase, data: Value) -> Self {
        Self { data, summary, failed: false }
    }

    pub(crate) fn failure(summary: Phrase) -> Self {
        Self {
            data: json!({ "error": summary.key, "details": summary.args }),
            summary,
            failed: true,
        }
    }
}

impl Turn {
    pub(crate) fn achieved_nothing(&self) -> bool {
        self.uses.iter().all(|used| used.observation.failed)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step<T> {
    Turn(T),
    /// What a person said to the call that the turn before waited on.
    Answer(Observation),
}

pub struct Transcript {
    pub(crate) input: Value,
    /// With each answer in the place of the observation that it waited for.
    pub(crate) turns: Vec<Turn>,
    next_seq: i64,
}

impl Transcript {
    pub fn input<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.input).context("a task's input is not what its agent expects")
    }

    /// The successful calls of one tool, oldest first: their arguments, and what came of them.
    pub fn calls<T: Tool, Seen: DeserializeOwned>(&self) -> Vec<(T, Seen)> {
        let read = |used: &Use| {
            Some((
                T::deserialize(&used.call.arguments).ok()?,
                Seen::deserialize(&used.observation.data).ok()?,
            ))
        };
        self.successes().filter(|used| used.call.name == T::NAME).filter_map(read).collect()
    }

    pub fn has_called<T: Tool>(&self) -> bool {
        self.successes().any(|used| used.call.name == T::NAME)
    }

    /// What a lookup last showed.
    pub fn seen<H, T: Lookup<H>>(&self) -> Option<T::Output> {
        self.calls::<T, _>().pop().map(|(_, seen)| seen)
    }

    /// The same, but only if nothing has been done since.
    pub fn just_seen<H, T: Lookup<H>>(&self) -> Option<T::Output> {
        self.successes()
            .next_back()
            .filter(|used| used.call.name == T::NAME)
            .and_then(|_| self.seen::<H, T>())
    }

    fn successes(&self) -> impl DoubleEndedIterator<Item = &Use> {
        self.turns.iter().flat_map(|turn| &turn.uses).filter(|used| !used.observation.failed)
    }

    pub(crate) async fn load(conn: &mut Conn, task: &Task) -> Result<Transcript> {
        let (Json(input),) =
            conn.query("SELECT input FROM tasks WHERE id = $1").bind(task.id).one().await?;
        let query = conn.query("SELECT body FROM step_payloads WHERE task = $1 ORDER BY seq");
        let steps: Vec<(Json<Step<Turn>>,)> = query.bind(task.id).all().await?;
        let mut transcript = Transcript { input, turns: Vec::new(), next_seq: steps.len() as i64 };
        for (Json(step),) in steps {
            match step {
                Step::Turn(turn) => transcript.turns.push(turn),
                Step::Answer(answer) => {
                    let waited = transcript.turns.last_mut().and_then(|turn| turn.uses.last_mut());
                    waited.context("an answer follows no call")?.observation = answer;
                }
            }
        }
        Ok(transcript)
    }

    /// Returns false if another worker has written this step first.
    pub(crate) async fn append(
        &mut self,
        tx: &mut Tx,
        task: &Task,
        turn: Turn,
        took: Duration,
    ) -> Result<bool> {
        let decider = match &turn.decider {
            Decider::Rules => "rules",
            Decider::Model(_) => "model",
            Decider::Fallback => "fallback",
        };
        match insert(tx, task, self.next_seq, Some(decider), took, Step::Turn(&turn)).await {
            Err(error) if error.is_unique_violation() => return Ok(false),
            inserted => inserted?,
        }
        self.turns.push(turn);
        self.next_seq += 1;
        Ok(true)
    }
}

pub(crate) async fn append_answer(tx: &mut Tx, task: &Task, answer: Observation) -> Result<()> {
    let (seq,) = tx.query("SELECT COUNT(*) FROM steps WHERE task = $1").bind(task.id).one().await?;
    Ok(insert(tx, task, seq, None, Duration::ZERO, Step::Answer(answer)).await?)
}

async fn insert(
    tx: &mut Tx,
    task: &Task,
    seq: i64,
    decider: Option<&str>,
    took: Duration,
    step: Step<&Turn>,
) -> store::Result<()> {
    let now = tx.now();
    tx.query(
        "INSERT INTO steps (task, seq, shop, at, decider, micros) VALUES ($1, $2, $3, $4, $5, $6)",
    )
    .bind(task.id)
    .bind(seq)
    .bind(task.shop)
    .bind(now)
    .bind(decider.map(str::to_owned))
    .bind(took.as_micros() as i64)
    .execute()
    .await?;
    let insert = tx.query("INSERT INTO step_payloads (task, seq, body) VALUES ($1, $2, $3)");
    insert.bind(task.id).bind(seq).bind(Json(step)).execute().await.map(drop)
}
