//! One agent with every tool and one transcript, which benchmarks hold the crew against.
//!
//! It runs no tool. It is given the results in a scope's journal, and shown them as any agent is.

use std::{ops::Range, time::Duration};

use anyhow::Result;
use domain::{Decider, Language, ScopeId, TaskId};
use llm::{Call, Prompt, Said};
use serde_json::{Value, json};
use store::{Conn, Json};

use crate::{
    Agent, Host, Observation, Transcript,
    context::{self, Briefing, Personal, Veil},
    journal::{Turn, Use},
    task,
};

pub struct Solo {
    briefing: Briefing,
    transcript: Transcript,
    veil: Veil,
}

impl Solo {
    /// With these agents' instructions and tools, each of them once.
    pub fn new<H: Host>(agents: &[&Agent<H>], scope: ScopeId) -> Result<Solo> {
        let guides = agents.iter().filter_map(|agent| agent.guide);
        let instructions: String = guides.map(|(_, prompt)| prompt).collect();
        let mut tools = Vec::new();
        for tool in agents.iter().flat_map(|agent| agent.tools.specs()) {
            if !tools.contains(&tool) {
                tools.push(tool);
            }
        }
        let (input, worked) = (Value::Null, Duration::ZERO);
        Ok(Solo {
            briefing: Briefing::new(&instructions, tools),
            transcript: Transcript { input, turns: Vec::new(), worked, next_seq: 0 },
            veil: Veil::new(scope, &Personal::default())?,
        })
    }

    /// Before the first turn this is its input. Later it comes with the last result, and is folded
    /// away with that.
    pub fn tell(&mut self, news: Value) {
        match self.transcript.turns.last_mut().and_then(|turn| turn.uses.last_mut()) {
            None => self.transcript.input = news,
            Some(Use { observation: Observation { data, .. }, .. }) if data.is_null() => {
                *data = news
            }
            Some(Use { observation: Observation { data, .. }, .. }) => {
                *data = json!([data.take(), news])
            }
        }
    }

    pub fn prompt(&mut self) -> Prompt {
        context::build(&self.briefing, Language::En, &self.transcript, Vec::new(), &mut self.veil)
    }

    pub fn take_turn(&mut self, said: Said, uses: impl Iterator<Item = (Call, Observation)>) {
        self.transcript.turns.push(Turn {
            decider: Decider::Model(String::new()),
            notice: None,
            thought: None,
            said: Some(said),
            uses: uses.map(|(call, observation)| Use { call, observation }).collect(),
        });
    }
}

/// A task, as the journal has it.
pub struct PastTask {
    pub id: TaskId,
    /// The task that started it, and in which step.
    pub parent: Option<(TaskId, i64)>,
    pub agent: String,
    pub input: Value,
    pub turns: Vec<PastTurn>,
}

pub struct PastTurn {
    /// Its own step in the journal, and the answers to it.
    pub steps: Range<i64>,
    /// None unless a model decided it.
    pub said: Option<Said>,
    /// With what came of each call in the end, after any wait.
    pub uses: Vec<(Call, Observation)>,
    /// What it took to carry out and record, without the model's time.
    pub tool_time: Duration,
}

/// A scope's tasks, in the order in which they started.
pub async fn journal(conn: &mut Conn, scope: ScopeId) -> Result<Vec<PastTask>> {
    let query = conn
        .query("SELECT id, parent_step, input FROM tasks WHERE scope = $1 ORDER BY number")
        .bind(scope);
    let mut tasks = Vec::new();
    for (id, parent_step, Json(input)) in query.all::<(_, Option<i64>, _)>().await? {
        let task = task::get(conn, id).await?;
        let query = conn.query(
            "SELECT s.seq, s.decider, s.micros - CAST(COALESCE(SUM(c.micros), 0) AS BIGINT)
             FROM steps s LEFT JOIN model_calls c ON c.task = s.task AND c.seq = s.seq
             WHERE s.task = $1 GROUP BY s.task, s.seq ORDER BY s.seq",
        );
        let steps: Vec<(i64, Option<String>, i64)> = query.bind(id).all().await?;
        let steps = steps.chunk_by(|_, (_, decider, _)| decider.is_none());
        let turn = |(turn, steps): (Turn, &[(i64, _, i64)])| PastTurn {
            steps: steps[0].0..steps[0].0 + steps.len() as i64,
            said: turn.said,
            uses: turn.uses.into_iter().map(|used| (used.call, used.observation)).collect(),
            tool_time: Duration::from_micros(steps.iter().map(|it| it.2.max(0) as u64).sum()),
        };
        let turns = Transcript::load(conn, &task).await?.turns.into_iter().zip(steps).map(turn);
        let parent = task.parent.zip(parent_step);
        tasks.push(PastTask { id, parent, agent: task.agent, input, turns: turns.collect() });
    }
    Ok(tasks)
}
