//! A toy agent's input: the calls that it is to make, one a turn, before it reports the last result.

use serde_json::{Value, json};

pub(crate) fn job(steps: impl IntoIterator<Item = Value>) -> Value {
    json!({ "steps": Value::from_iter(steps) })
}

pub(crate) fn step(tool: &str, arguments: Value) -> Value {
    json!({ "tool": tool, "with": arguments })
}

pub(crate) fn look(key: &str) -> Value {
    step("look", json!({ "key": key }))
}

pub(crate) fn write(text: &str) -> Value {
    step("write", json!({ "text": text }))
}

pub(crate) fn finish(result: Value) -> Value {
    step("finish", json!({ "result": result }))
}

pub(crate) fn delegate(to: &str, jobs: impl IntoIterator<Item = Value>) -> Value {
    step("delegate", json!({ "to": to, "jobs": Value::from_iter(jobs) }))
}

/// The reviewer takes the steps in `review`, and then objects if the draft is "wrong".
pub(crate) fn publish(draft: &str, review: impl IntoIterator<Item = Value>) -> Value {
    let review: Value = review.into_iter().chain([step("judge", json!({}))]).collect();
    step("publish", json!({ "draft": draft, "review": review }))
}

/// How far a task has come. Rules read it from the transcript, and a model from its messages.
pub(super) struct SoFar {
    pub(super) done: usize,
    pub(super) last_result: Value,
    pub(super) was_sent_back: bool,
    /// A delegation or a hand-off was refused. Any other call is tried until it works.
    pub(super) is_alone: bool,
}

/// On a panel, the job comes as the seat's role, and in a plan as its node's input.
pub(super) fn steps(input: &Value) -> Vec<Value> {
    match input["role"].as_str() {
        Some(role) => steps(&serde_json::from_str(role).unwrap()),
        None => input.get("input").unwrap_or(input)["steps"].as_array().unwrap().clone(),
    }
}

pub(super) fn next(input: &Value, so_far: SoFar) -> (String, Value) {
    let next = match steps(input).get(so_far.done) {
        _ if so_far.is_alone => finish(json!("alone")),
        Some(step) if so_far.was_sent_back => step.get("revised").unwrap_or(step).clone(),
        Some(step) => step.clone(),
        None => finish(so_far.last_result),
    };
    (next["tool"].as_str().unwrap().to_owned(), next["with"].clone())
}
