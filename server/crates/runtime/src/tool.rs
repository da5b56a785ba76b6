//! Tools. Each is the type of its arguments, and its doc comment is its description.
//!
//! A tool learns its shop and scope from the [`Task`], never from its arguments.

use domain::{Phrase, RequestId};
use futures::{FutureExt, future::BoxFuture};
use llm::ToolSpec;
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use store::{Conn, Tx};

use crate::{
    Observation, Task,
    arguments::{parse, spec},
    observation::Mishap,
    pattern::delegation::{Order, Reports},
};

pub trait Tool: Serialize + DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &'static str;
}

/// A tool that only reads. A turn's lookups run at the same time, outside its transaction.
pub trait Lookup<H>: Tool {
    type Output: Serialize + DeserializeOwned;

    fn look(
        self,
        host: &H,
        task: &Task,
        conn: &mut Conn,
    ) -> impl Future<Output = Result<(Phrase, Self::Output), ToolError>> + Send;
}

/// A tool that writes, in the transaction that also holds its journal row.
pub trait Action<H>: Tool {
    fn apply(
        self,
        host: &H,
        task: &Task,
        tx: &mut Tx,
    ) -> impl Future<Output = Result<Effect, ToolError>> + Send;

    /// Goes on once the sub-tasks that it started have all ended. No model is asked in between, so
    /// what follows from a review or a panel is for code to say.
    fn resume(
        self,
        reports: Reports,
        _host: &H,
        _task: &Task,
        _tx: &mut Tx,
    ) -> impl Future<Output = Result<Effect, ToolError>> + Send {
        std::future::ready(Ok(reports.into_effect()))
    }
}

/// What an action means for its task.
pub enum Effect {
    Continue(Phrase),
    /// The same, with something for the decider to read.
    Learn(Value, Phrase),
    /// Until a person settles this request.
    Wait(RequestId, Phrase),
    /// Until these sub-tasks, which run at the same time, have all ended.
    Delegate(Vec<Order>, Phrase),
    Finish(Phrase),
    /// Finish, with a result for whoever started the task.
    Report(Value, Phrase),
}

#[derive(Debug)]
pub enum ToolError {
    /// The decider's mistake. It becomes an observation, and anything written is undone.
    Refused(Phrase),
    /// Ours. The step is tried again later.
    Fault(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for ToolError {
    fn from(error: E) -> Self {
        ToolError::Fault(error.into())
    }
}

type Outcome<'a, T> = BoxFuture<'a, Result<T, ToolError>>;
type Look<H> = for<'a> fn(&'a H, &'a Task, &'a mut Conn, &'a Value) -> Outcome<'a, Observation>;
/// Resumes the action if it is given reports, and otherwise begins it.
pub(crate) type Apply<H> =
    for<'a> fn(&'a H, &'a Task, &'a mut Tx, &'a Value, Option<Reports>) -> Outcome<'a, Effect>;

pub(crate) enum Handler<H> {
    Look(Look<H>),
    Apply(Apply<H>),
}

/// All that an agent can do.
pub struct Toolbox<H>(Vec<(ToolSpec, Handler<H>)>);

impl<H> Default for Toolbox<H> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<H: Sync> Toolbox<H> {
    pub fn lookup<T: Lookup<H>>(self) -> Self {
        self.with::<T>(Handler::Look(|host, task, conn, arguments| {
            async move {
                let (summary, output) = parse::<T>(arguments)?.look(host, task, conn).await?;
                Ok(Observation::new(summary, serde_json::to_value(output)?))
            }
            .boxed()
        }))
    }

    pub fn action<T: Action<H>>(self) -> Self {
        self.with::<T>(Handler::Apply(|host, task, tx, arguments, reports| {
            async move {
                let action = parse::<T>(arguments)?;
                match reports {
                    Some(reports) => action.resume(reports, host, task, tx).await,
                    None => action.apply(host, task, tx).await,
                }
            }
            .boxed()
        }))
    }

    fn with<T: Tool>(mut self, handler: Handler<H>) -> Self {
        self.0.push((spec::<T>(), handler));
        self
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Handler<H>> {
        self.0.iter().find(|(spec, _)| spec.name == name).map(|(_, handler)| handler)
    }

    pub(crate) fn action_named(&self, name: &str) -> Option<Apply<H>> {
        match self.find(name)? {
            Handler::Apply(apply) => Some(*apply),
            Handler::Look(_) => None,
        }
    }

    pub(crate) fn specs(&self) -> Vec<ToolSpec> {
        self.0.iter().map(|(spec, _)| spec.clone()).collect()
    }
}

impl ToolError {
    /// What the decider is told of its mistake. A fault of ours is passed on.
    pub(crate) fn observed(self) -> anyhow::Result<Observation> {
        match self {
            ToolError::Refused(reason) => Ok(Observation::failure(Mishap::Refused, reason)),
            ToolError::Fault(error) => Err(error),
        }
    }
}
