//! A turn while it arrives, and the verdict on it.

use std::time::Duration;

use domain::models::{Provider, Usage};
use reqwest::{StatusCode, header::HeaderMap};
use serde_json::{Value, json};

use super::Question;
use crate::{
    Call, Error, Failure, Reply, Said, backoff,
    history::{Ids, unless_blank},
    recover,
    reply::Thought,
};

/// As sent, with some 250 bytes of framing around each token.
const MOST_STREAMED_BYTES: usize = 16 << 20;
/// Of text, reasoning and calls.
const MOST_KEPT_BYTES: usize = 1 << 20;

pub(crate) struct Draft<'a> {
    pub(super) provider: Provider,
    hear: &'a mut (dyn FnMut(&str) + Send),
    streamed_bytes: usize,
    text: String,
    pub(super) thoughts: Vec<Thought>,
    /// As they came: ids may be missing, and arguments may still be text.
    pub(super) calls: Vec<Call>,
    pub(super) usage: Option<Usage>,
    /// The provider's word for why the turn ended. Without one, it has not.
    pub(super) finish: Option<String>,
    pub asked_pause: Option<Duration>,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(provider: Provider, hear: &'a mut (dyn FnMut(&str) + Send)) -> Self {
        Draft {
            provider,
            hear,
            streamed_bytes: 0,
            text: String::new(),
            thoughts: Vec::new(),
            calls: Vec::new(),
            usage: None,
            finish: None,
            asked_pause: None,
        }
    }

    pub(super) fn receive(&mut self, bytes: usize) -> Result<(), Error> {
        self.streamed_bytes += bytes;
        if self.streamed_bytes > MOST_STREAMED_BYTES { Err(Error::TooLarge) } else { Ok(()) }
    }

    pub(super) fn say(&mut self, piece: &str) -> Result<(), Error> {
        if self.text.len() + piece.len() > MOST_KEPT_BYTES {
            return Err(Error::TooLarge);
        }
        if !piece.is_empty() {
            self.text.push_str(piece);
            (self.hear)(piece);
        }
        Ok(())
    }

    /// Adds to the reasoning, if the message has any in the field of this name.
    pub(super) fn reason(&mut self, message: &Value, name: &str) {
        let Some(piece) = message[name].as_str().filter(|piece| !piece.is_empty()) else { return };
        match self.thoughts.first_mut() {
            Some(Thought::Field { name: first, text }) if first == name => text.push_str(piece),
            // Some servers send the same reasoning under two names.
            Some(_) => {}
            None => self.thoughts.push(Thought::Field { name: name.into(), text: piece.into() }),
        }
    }

    pub(super) fn refused(&mut self, status: StatusCode, headers: &HeaderMap, body: &str) -> Error {
        self.asked_pause = backoff::asked_pause(headers);
        Error::of_status(self.provider, status.as_u16(), body)
    }

    pub(crate) fn conclude(
        self,
        outcome: Result<(), Error>,
        question: Question,
    ) -> Result<Reply, Failure> {
        if let Err(error) = outcome.and_then(|()| self.finished()) {
            return Err(Failure { error, streamed: self.text, usage: self.usage });
        }

        let (mut text, mut calls) = (self.text.as_str(), self.calls);
        // These serve any model, with whatever parser happens to be set up for it.
        if matches!(self.provider, Provider::Ollama | Provider::Compatible) {
            text = after_thinking(text);
            if calls.is_empty() {
                (text, calls) =
                    recover::calls(text, &question.prompt.tools).unwrap_or((text, calls));
            }
        }
        let said = Said {
            text: unless_blank(text).map(str::to_owned),
            author: Some(question.author),
            thoughts: self.thoughts,
        };

        let call_bytes =
            |call: &Call| call.id.len() + call.name.len() + call.arguments.to_string().len();
        if said.bytes() + calls.iter().map(call_bytes).sum::<usize>() > MOST_KEPT_BYTES {
            return Err(Failure { error: Error::TooLarge, streamed: self.text, usage: self.usage });
        }
        let mut ids = Ids::default();
        let calls = calls.into_iter().map(|Call { id, name, arguments }| Call {
            id: ids.keep_or_replace(&id),
            name,
            arguments: parsed(arguments),
        });
        Ok(Reply { said, calls: calls.collect(), usage: self.usage })
    }

    /// Half a turn must not be acted on, even if the calls in it happen to be well formed.
    fn finished(&self) -> Result<(), Error> {
        match self.finish.as_deref() {
            None | Some("error" | "abort" | "insufficient_system_resource") => {
                Err(Error::Interrupted)
            }
            Some(
                "length"
                | "max_tokens"
                | "model_context_window_exceeded"
                | "incomplete"
                | "content_filter"
                | "refusal",
            ) => Err(Error::CutOff),
            Some(_) => Ok(()),
        }
    }
}

/// Without a reasoning parser, a server leaves the model's thinking at the head of its text.
fn after_thinking(text: &str) -> &str {
    let thinking = text.trim_start().strip_prefix("<think>");
    thinking.map_or(text, |rest| rest.split_once("</think>").unwrap_or_default().1.trim_start())
}

fn parsed(arguments: Value) -> Value {
    match arguments {
        // Two ways in which servers write a call to a tool that takes nothing.
        Value::Null => json!({}),
        Value::String(text) if text.trim().is_empty() => json!({}),
        Value::String(text) => serde_json::from_str(&text).unwrap_or(Value::String(text)),
        other => other,
    }
}
