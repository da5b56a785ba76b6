//! What happened, as it is streamed to open pages.

use serde::{Deserialize, Serialize};

use crate::{Phrase, Revision, TaskId, Time};

/// An event, numbered without gaps in the order that its stream committed it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry<E> {
    pub seq: i64,
    pub at: Time,
    pub event: E,
}

/// For staff only. Customers get [`crate::tracking::Update`]s, on a stream of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VisitEvent {
    /// One step of an agent.
    Step {
        agent: String,
        /// Its task, and its number in that task's journal.
        place: (TaskId, i64),
        decider: Decider,
        /// Why the model of first choice did not decide it, or that a budget is running out.
        notice: Option<Phrase>,
        thought: Option<Phrase>,
        acts: Vec<Act>,
    },
    Replanned(Revision),
    /// Something that the supervisor did.
    Supervisor(Phrase),
    /// Something that a person did. `by` is None for the customer.
    Person {
        by: Option<String>,
        did: Phrase,
    },
}

/// Who chose a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decider {
    Rules,
    Model(String),
    /// Rules, standing in for a model that failed or went astray.
    Fallback,
}

/// A tool that an agent used, and what it observed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act {
    pub tool: String,
    pub observed: Phrase,
    pub failed: bool,
}
