//! The words in which the agents' work is recorded.

use serde::{Deserialize, Serialize};

keywords! {
    pub enum Pattern { Pipeline, React, Plan, Reflection, Panel }
}

keywords! {
    pub enum TaskStatus {
        Running,
        /// For a person.
        Waiting,
        /// For its sub-tasks.
        Delegating,
        Done,
        Failed,
        Cancelled,
    }
}

keywords! {
    /// What became of a message between agents. All but the first are dropped.
    pub enum Fate {
        Delivered,
        /// Its task had been ended.
        Late,
        /// Another worker had sent the same.
        Duplicate,
        /// The input that it rests on had changed.
        Stale,
    }
}

keywords! {
    /// Why a model was called.
    pub enum Purpose {
        Step,
        /// A past step was tried with another model.
        Trial,
        /// A connection was tested.
        Test,
    }
}

/// What a model has said so far, in a turn that it has not finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    pub agent: String,
    pub text: String,
}
