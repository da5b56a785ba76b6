//! Tools. Each is the type of its arguments, and its doc comment is its description.
//!
//! A tool learns its shop and scope from the [`Task`], never from its arguments.

use domain::{Phrase, RequestId, phrase};
use futures::{FutureExt, future::BoxFuture};
use llm::ToolSpec;
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use store::{Conn, Tx};

use crate::{Observation, Task};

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
}

/// What an action means for its task.
pub enum Effect {
    Continue(Phrase),
    /// Until a person settles this request.
    Wait(RequestId, Phrase),
    Finish(Phrase),
}

#[derive(Debug)]
pub enum ToolError {
    /// The decider's mistake. It becomes an observation, and anything written is undone.
    Refused(Phrase),
    /// Ours. The step is tried again later.
    Fault(anyhow::Error),
}

type Look<H> = for<'a> fn(
    &'a H,
    &'a Task,
    &'a mut Conn,
    &'a Value,
) -> BoxFuture<'a, Result<Observation, ToolError>>;
type Apply<H> =
    for<'a> fn(&'a H, &'a Task, &'a mut Tx, &'a Value) -> BoxFuture<'a, Result<Effect, ToolError>>;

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
                let data =
                    serde_json::to_value(output).map_err(|error| ToolError::Fault(error.into()))?;
                Ok(Observation::new(summary, data))
            }
            .boxed()
        }))
    }

    pub fn action<T: Action<H>>(self) -> Self {
        self.with::<T>(Handler::Apply(|host, task, tx, arguments| {
            async move { parse::<T>(arguments)?.apply(host, task, tx).await }.boxed()
        }))
    }

    fn with<T: Tool>(mut self, handler: Handler<H>) -> Self {
        let settings = schemars::generate::SchemaSettings::draft07().with(|settings| {
            // Not every provider follows `$ref`.
            settings.inline_subschemas = true;
            settings.meta_schema = None;
        });
        let mut schema = settings.into_generator().into_root_schema_for::<T>();
        schema.remove("title");
        let description =
            schema.remove("description").and_then(|text| text.as_str().map(str::to_owned));
        // OpenAI refuses an object schema that has no `properties`.
        schema.ensure_object().entry("properties").or_insert_with(|| serde_json::json!({}));
        let spec = ToolSpec {
            name: T::NAME.into(),
            description: description.unwrap_or_default(),
            schema: schema.into(),
        };
        self.0.push((spec, handler));
        self
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Handler<H>> {
        self.0.iter().find(|(spec, _)| spec.name == name).map(|(_, handler)| handler)
    }

    pub(crate) fn specs(&self) -> Vec<ToolSpec> {
        self.0.iter().map(|(spec, _)| spec.clone()).collect()
    }
}

fn parse<T: Tool>(arguments: &Value) -> Result<T, ToolError> {
    T::deserialize(arguments).map_err(|error| {
        ToolError::Refused(phrase!("tool-bad-arguments", cause = error.to_string()))
    })
}
