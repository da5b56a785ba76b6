//! A tool for each thing that a tool can do.

use anyhow::Result;
use domain::{Phrase, ScopeId, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sixbay_runtime::{
    Action, Effect, Lookup, Task, Tool, ToolError,
    context::gist,
    pattern::{
        delegation::{Order, Reports},
        panel, reflection,
    },
};
use store::{Conn, Tx, new_id};

use super::Toy;

type Applied = Result<Effect, ToolError>;

macro_rules! tools {
    ($($name:literal => $tool:ident { $($field:ident: $kind:ty),* })*) => {$(
        #[derive(Serialize, Deserialize, JsonSchema)]
        pub(crate) struct $tool { $($field: $kind),* }

        impl Tool for $tool {
            const NAME: &'static str = $name;
        }
    )*};
}

tools! {
    "look" => Look { key: String }
    "write" => Write { text: String }
    "ask" => Ask {}
    "delegate" => Delegate { to: String, jobs: Vec<Value> }
    "publish" => Publish { draft: String, review: Vec<Value> }
    "judge" => Judge {}
    "convene" => Convene { case: Value }
    "finish" => Finish { result: Value }
}

pub(crate) fn words(text: &str) -> Phrase {
    Phrase::from(&Text::typed(text))
}

pub(super) async fn note(tx: &mut Tx, scope: ScopeId, text: &str) -> Result<()> {
    let insert =
        tx.query("INSERT INTO toy_notes VALUES ($1, (SELECT COUNT(*) FROM toy_notes), $2)");
    insert.bind(scope).bind(text).execute().await?;
    Ok(())
}

impl Toy {
    /// Each key has a gate of its name. One that begins with "bad" is refused.
    async fn fact(&self, key: &str) -> Result<Value, ToolError> {
        self.desk.gates.named(key).pass().await;
        if key.starts_with("bad") {
            return Err(ToolError::Refused(words(&format!("no {key}"))));
        }
        let known = self.desk.facts.lock().unwrap().get(key).cloned();
        Ok(known.unwrap_or_else(|| json!(format!("about {key}"))))
    }
}

impl Lookup<Toy> for Look {
    type Output = Value;

    async fn look(self, toy: &Toy, _: &Task, _: &mut Conn) -> Result<(Phrase, Value), ToolError> {
        Ok((words(&format!("saw {}", self.key)), toy.fact(&self.key).await?))
    }
}

/// It writes before it can be refused, so that a refusal has something to undo.
impl Action<Toy> for Write {
    async fn apply(self, toy: &Toy, task: &Task, tx: &mut Tx) -> Applied {
        note(tx, task.scope, &self.text).await?;
        Ok(Effect::Learn(toy.fact(&self.text).await?, words("written")))
    }
}

impl Action<Toy> for Ask {
    async fn apply(self, _: &Toy, _: &Task, _: &mut Tx) -> Applied {
        Ok(Effect::Wait(new_id(), words("asked")))
    }
}

impl Action<Toy> for Delegate {
    async fn apply(self, _: &Toy, _: &Task, _: &mut Tx) -> Applied {
        let orders = self.jobs.iter().map(|job| Order::new(&self.to, job));
        Ok(Effect::Delegate(orders.collect::<Result<_>>()?, words("delegated")))
    }
}

/// Notes the draft if it passes review, and otherwise learns what stands against it.
impl Action<Toy> for Publish {
    async fn apply(self, _: &Toy, _: &Task, _: &mut Tx) -> Applied {
        reflection::submit("reviewer", json!({ "draft": self.draft, "steps": self.review }))
    }

    async fn resume(self, reports: Reports, _: &Toy, task: &Task, tx: &mut Tx) -> Applied {
        let standing = reflection::conclude(&reports)?;
        if standing.is_empty() {
            note(tx, task.scope, &self.draft).await?;
        }
        Ok(Effect::Learn(standing.iter().map(gist).collect(), words("reviewed")))
    }
}

impl Action<Toy> for Judge {
    async fn apply(self, _: &Toy, task: &Task, tx: &mut Tx) -> Applied {
        let dossier: Value = task.input(tx).await?;
        let objection = (dossier["draft"] == "wrong").then(|| words("it is wrong"));
        reflection::verdict(objection.into_iter().collect())
    }
}

impl Action<Toy> for Convene {
    async fn apply(self, _: &Toy, _: &Task, _: &mut Tx) -> Applied {
        panel::convene(serde_json::from_value(self.case)?)
    }
}

impl Action<Toy> for Finish {
    async fn apply(self, _: &Toy, _: &Task, _: &mut Tx) -> Applied {
        Ok(Effect::Report(self.result, words("finished")))
    }
}
