//! A task's turns as messages: the recent ones in full, the old ones and past mistakes as a line each.

use llm::{Call, Message};
use serde_json::{Value, json};

use super::{
    Veil,
    gist::{clip_to, gist},
    stored::{self, ReadStored, Reference},
};
use crate::journal::{Turn, Use};

/// Old turns are folded this many at a time, so that the prefix changes only that seldom.
const BATCH: usize = 8;
const ALWAYS_IN_FULL: usize = 4;
/// The characters that a line keeps of a call's arguments, and of its result.
const GLIMPSE: usize = 160;

pub(super) struct History {
    pub(super) messages: Vec<Message>,
    /// Whether anything was left out that `read_stored` can fetch.
    pub(super) has_references: bool,
}

/// The turns that have not been folded.
pub(crate) fn recent(turns: &[Turn]) -> &[Turn] {
    &turns[turns.len().saturating_sub(ALWAYS_IN_FULL) / BATCH * BATCH..]
}

pub(super) fn tell(turns: &[Turn], veil: &mut Veil) -> History {
    let folded = turns.len() - recent(turns).len();
    let mut teller = Teller { turns, veil, has_references: folded > 0 };
    let mut messages = Vec::new();
    if folded > 0 {
        let lines: Vec<String> = (0..folded).flat_map(|index| teller.lines(index)).collect();
        messages.push(Message::User(json!({ "earlier_steps": lines }).to_string()));
    }
    for (index, turn) in turns.iter().enumerate().skip(folded) {
        if turn.uses.is_empty() {
            messages.push(Message::User("Nothing happens until you call a tool.".into()));
        } else if turn.achieved_nothing() && index + 1 < turns.len() {
            messages.push(Message::User(json!({ "failed": teller.lines(index) }).to_string()));
        } else {
            messages.extend(teller.in_full(index));
        }
    }
    History { messages, has_references: teller.has_references }
}

struct Teller<'a> {
    turns: &'a [Turn],
    veil: &'a mut Veil,
    has_references: bool,
}

impl Teller<'_> {
    fn in_full(&mut self, turn: usize) -> Vec<Message> {
        let Turn { said, uses, .. } = &self.turns[turn];
        let calls = uses.iter().map(|Use { call, .. }| Call {
            arguments: self.veil.cover(&call.arguments),
            ..call.clone()
        });
        let mut messages = vec![Message::Assistant {
            said: said.clone().unwrap_or_default(),
            calls: calls.collect(),
        }];
        for (call, used) in uses.iter().enumerate() {
            let content = self.result(used, Reference { turn, call }).to_string();
            messages.push(Message::ToolResult { call_id: used.call.id.clone(), content });
        }
        messages
    }

    /// The one shape of all results: `ok`, and then `data`, `stored` or `error`.
    fn result(&mut self, Use { call, observation }: &Use, reference: Reference) -> Value {
        if let Some(kind) = observation.error {
            let message = self.veil.cover_text(&gist(&observation.summary));
            return json!({ "ok": false, "error": { "kind": kind, "message": message } });
        }
        if let Some(page) = ReadStored::page(call, self.turns, self.veil) {
            return json!({ "ok": true, "data": page });
        }
        let data = self.veil.cover(&observation.data);
        let text = data.to_string();
        match stored::pages(&text).count() {
            ..=1 => json!({ "ok": true, "data": data }),
            pages => {
                self.has_references = true;
                let (reference, preview) = (reference.to_string(), clip_to(&text, GLIMPSE));
                json!({ "ok": true, "stored": { "ref": reference, "pages": pages, "preview": preview } })
            }
        }
    }

    fn lines(&mut self, turn: usize) -> Vec<String> {
        let line = |(call, used): (usize, &Use)| {
            // Veiled before it is cut, or half a name would get through.
            let mut glimpse = |value: &Value| clip_to(&self.veil.cover(value).to_string(), GLIMPSE);
            let (name, arguments) = (&used.call.name, glimpse(&used.call.arguments));
            if used.observation.failed() {
                let reason = self.veil.cover_text(&gist(&used.observation.summary));
                return format!("{name} failed: {}", clip_to(&reason, 2 * GLIMPSE));
            }
            let (result, reference) = (glimpse(&used.observation.data), Reference { turn, call });
            format!("{name} {arguments} gave {result} (ref {reference})")
        };
        self.turns[turn].uses.iter().enumerate().map(line).collect()
    }
}
