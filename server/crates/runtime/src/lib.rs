//! Durable agent tasks. This crate knows nothing of cars.
//!
//! A task is rows, never a suspended function: to resume one is to load its steps and ask for the
//! next. A step's effect, its journal row and the work that it queues commit together.

mod choose;
mod drive;
pub mod effort;
mod journal;
pub mod plan;
mod prompt;
pub mod task;
mod tool;
mod worker;

use std::sync::Arc;

use anyhow::Result;
pub use choose::Choice;
use domain::ScopeId;
pub use journal::{Observation, Transcript, Turn, Use};
use store::{Store, Tx};
pub use task::Task;
pub use tool::{Action, Effect, Lookup, Tool, ToolError, Toolbox};

/// The application that the agents work for.
pub trait Host: Sized + Send + Sync + 'static {
    fn agent(&self, name: &str) -> Option<&Agent<Self>>;

    /// Starts, resumes and cancels tasks to match the scope's record. Doing it twice must do nothing
    /// the second time.
    fn reconcile(&self, tx: &mut Tx, scope: ScopeId) -> impl Future<Output = Result<()>> + Send;

    /// Locks the task's scope, and says whether the input that it started from still holds.
    fn is_current(&self, tx: &mut Tx, task: &Task) -> impl Future<Output = Result<bool>> + Send;

    /// Shows a turn to whoever is watching.
    fn announce(&self, tx: &mut Tx, task: &Task, turn: &Turn) -> Result<()>;

    /// Hands a scope that cannot be reconciled to a person.
    fn give_up(&self, tx: &mut Tx, scope: ScopeId) -> impl Future<Output = Result<()>> + Send;
}

/// A specialist: its tools, and the two ways of choosing among them.
pub struct Agent<H> {
    pub name: &'static str,
    pub tools: Toolbox<H>,
    /// None for a fixed pipeline, which has nothing for a model to decide.
    pub prompt: Option<&'static str>,
    /// Must be able to carry on from any transcript, a model's included.
    pub rules: fn(&Transcript) -> Result<Choice>,
}

pub struct Runtime<H> {
    store: Store,
    host: Arc<H>,
    model: Option<llm::Model>,
}

impl<H: Host> Runtime<H> {
    /// Without a model, the built-in rules decide every step.
    pub fn new(store: Store, host: Arc<H>, model: Option<llm::Model>) -> Self {
        Self { store, host, model }
    }
}
