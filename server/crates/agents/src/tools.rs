//! What every specialist's tools need.

use domain::{Phrase, Problem, Visit, VisitId};
use runtime::{Task, ToolError};
use store::Conn;
use workshop::Actor;

/// Gives each tool the name by which a model calls it and the pages word it.
macro_rules! names {
    ($($tool:ty = $name:literal),* $(,)?) => {
        $(impl runtime::Tool for $tool { const NAME: &'static str = $name; })*
    };
}
pub(crate) use names;

/// Who a task acts as, and on what. Neither can be chosen by a model.
pub(crate) fn scope(task: &Task) -> (Actor, VisitId) {
    let visit = task.scope.into();
    (Actor::Agent { shop: task.shop, visit }, visit)
}

pub(crate) async fn record(conn: &mut Conn, task: &Task) -> Result<Visit, ToolError> {
    let (actor, visit) = scope(task);
    workshop::visit::get(conn, &actor, visit).await.or_refusal()
}

pub(crate) fn refuse<T>(reason: Phrase) -> Result<T, ToolError> {
    Err(ToolError::Refused(reason))
}

pub(crate) trait OrRefusal<T> {
    /// What the workshop would tell a person, it tells the agent.
    fn or_refusal(self) -> Result<T, ToolError>;
}

impl<T> OrRefusal<T> for workshop::Result<T> {
    fn or_refusal(self) -> Result<T, ToolError> {
        self.map_err(|error| match error {
            workshop::Error::Problem(problem) => ToolError::Refused(reason(problem)),
            fault => ToolError::Fault(fault.into()),
        })
    }
}

fn reason(problem: Problem) -> Phrase {
    match problem {
        Problem::Invalid(mut errors) if !errors.is_empty() => errors.swap_remove(0).message,
        other => other.message(),
    }
}
