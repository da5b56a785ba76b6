//! Puts a transcript into the shape that the strictest provider demands.
//!
//! Its turns may be another model's or the rules'. Each is mended in the light of earlier ones
//! alone, so a longer transcript keeps the same beginning, and the provider's cache hits.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::{
    Call, Message, Said,
    reply::{Author, Thought},
};

pub(crate) enum Turn<'a> {
    User(&'a str),
    /// A JPEG, in base64.
    Photo(String),
    Assistant {
        text: Option<&'a str>,
        thoughts: &'a [Thought],
        exchanges: Vec<Exchange<'a>>,
    },
}

/// Providers want every call answered, and before anything else is said.
pub(crate) struct Exchange<'a> {
    pub call: Call,
    pub result: &'a str,
}

const NO_RESULT: &str = "No result.";
/// A history must begin with the user, and must not end with the assistant.
const GO_ON: &str = "Go on.";

pub(crate) fn turns<'a>(messages: &'a [Message], reader: &Author) -> Vec<Turn<'a>> {
    let mut turns = Vec::new();
    let mut ids = Ids::default();
    // The latest assistant turn's calls that still lack a result: their ids as given, and places.
    let mut open: Vec<(&str, usize)> = Vec::new();
    let mut latest = 0;

    for message in messages {
        match message {
            Message::User(text) => turns.extend(unless_blank(text).map(Turn::User)),
            Message::Photo(jpeg) => turns.push(Turn::Photo(BASE64_STANDARD.encode(jpeg))),
            Message::Assistant { said, calls } => {
                let Some(turn) = assistant(said, calls, reader, &mut ids) else { continue };
                open = calls.iter().map(|call| call.id.as_str()).zip(0..).collect();
                latest = turns.len();
                turns.push(turn);
            }
            Message::ToolResult { call_id, content } => {
                let asked = open.iter().position(|(id, _)| id == call_id);
                match (asked, turns.get_mut(latest)) {
                    (Some(asked), Some(Turn::Assistant { exchanges, .. })) => {
                        exchanges[open.remove(asked).1].result = content;
                    }
                    _ => turns.extend(unless_blank(content).map(Turn::User)),
                }
            }
        }
    }

    if matches!(turns.first(), None | Some(Turn::Assistant { .. })) {
        turns.insert(0, Turn::User(GO_ON));
    }
    if matches!(turns.last(), Some(Turn::Assistant { exchanges, .. }) if exchanges.is_empty()) {
        turns.push(Turn::User(GO_ON));
    }
    turns
}

/// None for a turn with nothing in it, which Anthropic refuses.
fn assistant<'a>(
    said: &'a Said,
    calls: &[Call],
    reader: &Author,
    ids: &mut Ids,
) -> Option<Turn<'a>> {
    let text = said.text.as_deref().and_then(unless_blank);
    if text.is_none() && calls.is_empty() {
        return None;
    }
    let is_own = said.author.as_ref() == Some(reader);
    let exchanges = calls.iter().map(|call| {
        let call = Call {
            id: ids.keep_or_replace(if is_own { &call.id } else { "" }),
            name: acceptable_name(&call.name),
            // Servers parse past calls too, so broken arguments would fail every later turn.
            arguments: if call.arguments.is_object() { call.arguments.clone() } else { json!({}) },
        };
        Exchange { call, result: NO_RESULT }
    });
    let thoughts = if is_own { &said.thoughts[..] } else { &[] };
    Some(Turn::Assistant { text, thoughts, exchanges: exchanges.collect() })
}

/// Hands out distinct ids for calls.
#[derive(Default)]
pub(crate) struct Ids(HashSet<String>);

impl Ids {
    /// A replacement is nine letters and digits, the only form that Mistral's templates take.
    pub(crate) fn keep_or_replace(&mut self, wanted: &str) -> String {
        let (mut id, mut number) = (wanted.to_owned(), self.0.len());
        while id.is_empty() || !self.0.insert(id.clone()) {
            id = format!("call{number:05}");
            number += 1;
        }
        id
    }
}

/// A model can invent any name, and OpenAI and Anthropic check even those of past calls.
fn acceptable_name(name: &str) -> String {
    let mend = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
    unless_blank(name).unwrap_or("unnamed").chars().map(mend).take(64).collect()
}

pub(crate) fn unless_blank(text: &str) -> Option<&str> {
    Some(text).filter(|text| !text.trim().is_empty())
}
