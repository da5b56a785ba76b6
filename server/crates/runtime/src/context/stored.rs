//! Large or old results stay in the journal, and a model reads them by reference, a page at a time.

use std::fmt;

use domain::phrase;
use llm::Call;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Veil, clip};
use crate::{Observation, Tool, ToolError, Transcript, arguments, journal::Turn};

/// In bytes. A result that fits one page is passed as it is.
const PAGE: usize = 8_000;

/// A place in the task's own transcript, so it can reach no other task's results.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    pub(super) turn: usize,
    pub(super) call: usize,
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}.{}", self.turn, self.call)
    }
}

/// Read a page of a stored result.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct ReadStored {
    #[serde(rename = "ref")]
    reference: String,
    /// From 0.
    #[serde(default)]
    page: usize,
}

impl Tool for ReadStored {
    const NAME: &'static str = "read_stored";
}

impl ReadStored {
    /// The journal keeps only that the page was asked for. It is cut out as each context is built.
    pub(crate) fn check(
        arguments: &Value,
        transcript: &Transcript,
    ) -> Result<Observation, ToolError> {
        let read: ReadStored = arguments::parse(arguments)?;
        match read.data(&transcript.turns) {
            Some(_) => Ok(Observation::new(phrase!("observed-stored"), Value::Null)),
            None => Err(ToolError::Refused(phrase!("tool-unknown-id", id = clip(&read.reference)))),
        }
    }

    /// What a call shows, if it is a call of this tool. Past the end, that is nothing.
    pub(super) fn page(call: &Call, turns: &[Turn], veil: &mut Veil) -> Option<String> {
        let read = (call.name == Self::NAME).then(|| Self::deserialize(&call.arguments))?.ok()?;
        let text = veil.cover(read.data(turns)?).to_string();
        Some(pages(&text).nth(read.page).unwrap_or_default().to_owned())
    }

    fn data<'a>(&self, turns: &'a [Turn]) -> Option<&'a Value> {
        let (turn, call) = self.reference.strip_prefix('r')?.split_once('.')?;
        let used = turns.get(turn.parse::<usize>().ok()?)?.uses.get(call.parse::<usize>().ok()?)?;
        Some(&used.observation.data)
    }
}

pub(super) fn pages(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let page;
        (page, text) = text.split_at(text.floor_char_boundary(PAGE));
        (!page.is_empty()).then_some(page)
    })
}
