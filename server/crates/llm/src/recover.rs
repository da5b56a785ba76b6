//! Finds tool calls that a server's parser missed, and passed on as text.

use serde::Deserialize;
use serde_json::Value;

use crate::{Call, ToolSpec};

const OPEN: &str = "<tool_call>";
const CLOSE: &str = "</tool_call>";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    /// Llama's templates teach the second name.
    #[serde(alias = "parameters")]
    arguments: Value,
}

/// The words before the calls, and the calls, which have no ids yet.
///
/// A model may be quoting a call, perhaps one planted in its prompt. So the calls must begin a line,
/// end the text, and all name tools that were offered.
pub(crate) fn calls<'a>(text: &'a str, tools: &[ToolSpec]) -> Option<(&'a str, Vec<Call>)> {
    let (preface, bodies) = match text.find(OPEN) {
        Some(start) => (&text[..start], tagged(&text[start..])?),
        None => ("", vec![unfenced(text.trim())]),
    };
    if !preface.trim().is_empty() && !preface.ends_with('\n') {
        return None;
    }

    let mut calls = Vec::new();
    for body in bodies {
        let objects = match serde_json::from_str(body).ok()? {
            Value::Array(objects) => objects,
            object => vec![object],
        };
        for object in objects {
            calls.push(call(object, tools)?);
        }
    }
    (!calls.is_empty()).then_some((preface.trim_end(), calls))
}

fn call(object: Value, tools: &[ToolSpec]) -> Option<Call> {
    // serde would also read a struct from an array.
    let Written { name, arguments } = Written::deserialize(object.as_object()?).ok()?;
    let arguments = match arguments {
        Value::String(text) => serde_json::from_str(&text).ok()?,
        other => other,
    };
    let is_offered = tools.iter().any(|tool| tool.name == name);
    (is_offered && arguments.is_object()).then_some(Call { id: String::new(), name, arguments })
}

/// What stands within each pair of tags, if nothing stands outside them.
fn tagged(mut rest: &str) -> Option<Vec<&str>> {
    let mut bodies = Vec::new();
    while !rest.is_empty() {
        let (body, after) = rest.strip_prefix(OPEN)?.split_once(CLOSE)?;
        bodies.push(body);
        rest = after.trim_start();
    }
    Some(bodies)
}

fn unfenced(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.strip_prefix("json").unwrap_or(inside))
}
