//! How a visit's agents went about it: their tasks, steps, model calls and messages.

mod axis;
mod step;
mod tally;
mod timeline;

pub use axis::{Axis, Span};
use serde::{Deserialize, Serialize};
pub use step::*;
pub use tally::Tally;
pub use timeline::{Doing, Lane, Leg, Timeline};

use crate::{
    Entry, Fate, Pattern, Phrase, TaskId, TaskStatus, Time, VisitEvent, VisitId, models::Usage,
};

/// A step's task, and its number in that task's journal.
pub type Place = (TaskId, i64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub visit: Story,
    /// In the order that they were started, so each comes after its parent.
    pub tasks: Vec<Task>,
    pub messages: Vec<Message>,
    /// Steps that a manager tried with another model. They are no part of the visit's cost.
    pub trials: Vec<ModelCall>,
}

/// The workshop's side of a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub id: VisitId,
    pub number: i64,
    pub vehicle: String,
    pub opened_at: Time,
    pub ended_at: Option<Time>,
    pub read_at: Time,
    pub events: Vec<Entry<VisitEvent>>,
    /// Whether this reader may know what models cost. If not, the trace has no costs or trials.
    pub shows_spend: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub id: TaskId,
    /// The step that delegated it.
    pub parent: Option<Place>,
    pub agent: String,
    pub pattern: Pattern,
    pub status: TaskStatus,
    pub started_at: Time,
    pub ended_at: Option<Time>,
    pub steps: Vec<Step>,
    /// The last few may be for a step that was dropped, or is not yet taken.
    pub calls: Vec<ModelCall>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub seq: i64,
    pub at: Time,
    pub micros: i64,
    /// Nobody decided it: it takes in what a person or sub-tasks had to say.
    pub is_answer: bool,
}

/// One attempt to have a model decide a step. A missing figure is unknown, and not zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelCall {
    pub place: Place,
    pub at: Time,
    pub model: String,
    pub micros: Option<i64>,
    pub error: Option<Phrase>,
    /// As much text as had arrived, with personal details still hidden.
    pub said: Option<String>,
    pub usage: Option<Usage>,
    pub cost_nanos: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub task: TaskId,
    pub at: Time,
    pub kind: MessageKind,
    pub sender: String,
    pub receiver: String,
    pub input_version: String,
    pub fate: Fate,
}

keywords! {
    pub enum MessageKind { Order, Report, Failed, HandOff, Step }
}

/// A moment in one of the demo's visits that shows a pattern at work.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub pattern: Pattern,
    pub visit: VisitId,
    /// How many of the visit's events had happened.
    pub moment: usize,
    pub step: Place,
}

impl Trace {
    pub fn task(&self, id: TaskId) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    pub fn sub_tasks(&self, step: Place) -> impl Iterator<Item = &Task> {
        self.tasks.iter().filter(move |task| task.parent == Some(step))
    }

    pub fn total(&self) -> Tally {
        self.tasks.iter().map(Task::tally).sum()
    }

    /// The dearest first, and then the slowest.
    pub fn by_agent(&self) -> Vec<(&str, Tally)> {
        let mut agents: Vec<(&str, Tally)> = Vec::new();
        for task in &self.tasks {
            match agents.iter_mut().find(|(agent, _)| *agent == task.agent) {
                Some((_, tally)) => *tally = *tally + task.tally(),
                None => agents.push((&task.agent, task.tally())),
            }
        }
        agents.sort_by_key(|(_, Tally { effort, .. })| (-effort.spend_nanos, -effort.micros));
        agents
    }
}

impl Task {
    /// Without its sub-tasks.
    pub fn tally(&self) -> Tally {
        self.steps.iter().map(Tally::from).chain(self.calls.iter().map(Tally::from)).sum()
    }
}

impl Story {
    /// When it ended or, if it has not, when it was read.
    pub fn until(&self) -> Time {
        self.ended_at.unwrap_or(self.read_at)
    }

    /// Each thing that a person did, with the microseconds of silence before it. The longest first.
    pub fn waits(&self) -> Vec<(i64, &Entry<VisitEvent>)> {
        let pairs = self.events.iter().zip(self.events.iter().skip(1));
        let mut waits: Vec<_> = pairs
            .filter(|(_, entry)| matches!(entry.event, VisitEvent::Person { .. }))
            .filter(|(before, entry)| before.at < entry.at && entry.at <= self.until())
            .map(|(before, entry)| (micros_between(before.at, entry.at), entry))
            .collect();
        waits.sort_by_key(|(micros, _)| -micros);
        waits
    }
}

/// Zero if they are the wrong way round, as two servers' clocks may make them.
pub fn micros_between(from: Time, to: Time) -> i64 {
    (to.0 - from.0).max(0) * 1_000
}
