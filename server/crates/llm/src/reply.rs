//! What a model answers.

use genai::chat::{ChatResponse, StopReason};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Call, Error, Usage};

/// One complete turn of a model.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub text: Option<String>,
    pub reasoning: Option<String>,
    pub calls: Vec<Call>,
    /// `None` when the provider did not say.
    pub usage: Option<Usage>,
}

impl Reply {
    pub(crate) fn from_genai(response: ChatResponse) -> Result<Reply, Error> {
        // genai takes any JSON for an empty reply, even an error that a gateway sent with status 200.
        if response.captured_raw_body.is_some_and(|body| body.pointer(MESSAGE).is_none()) {
            return Err(Error::Malformed);
        }
        let text = response.content.joined_texts();
        let calls = response.content.into_tool_calls().into_iter();
        let reply = Reply {
            text,
            reasoning: response.reasoning_content,
            calls: calls
                .map(|call| Call {
                    id: call.call_id,
                    name: call.fn_name,
                    arguments: call.fn_arguments,
                })
                .collect(),
            usage: Usage::from_genai(&response.usage),
        };
        reply.unless_cut_off(response.stop_reason)
    }

    /// Reads a response that genai gave up on because a call's arguments were not JSON.
    ///
    /// That is the model's mistake, which it can correct once told, and the turn was paid for.
    pub(crate) fn salvage(body: Value) -> Result<Reply, Error> {
        let message: RawMessage = read(&body, MESSAGE).ok_or(Error::Malformed)?;
        let reply = Reply {
            text: message.content.filter(|text| !text.trim().is_empty()),
            reasoning: message.reasoning.or(message.reasoning_content),
            calls: message.tool_calls.into_iter().map(RawCall::into_call).collect(),
            usage: read(&body, "/usage").as_ref().and_then(Usage::from_genai),
        };
        reply.unless_cut_off(read::<String>(&body, FINISH_REASON).map(StopReason::from))
    }

    /// Half a turn must not be acted on, even if the calls in it happen to be well formed.
    fn unless_cut_off(self, reason: Option<StopReason>) -> Result<Reply, Error> {
        match reason {
            Some(StopReason::MaxTokens(_) | StopReason::ContentFilter(_)) => {
                Err(Error::CutOff { usage: self.usage })
            }
            _ => Ok(self),
        }
    }
}

const MESSAGE: &str = "/choices/0/message";
const FINISH_REASON: &str = "/choices/0/finish_reason";

fn read<'a, T: Deserialize<'a>>(body: &'a Value, pointer: &str) -> Option<T> {
    T::deserialize(body.pointer(pointer)?).ok()
}

#[derive(Deserialize)]
struct RawMessage {
    content: Option<String>,
    reasoning: Option<String>,
    reasoning_content: Option<String>,
    tool_calls: Vec<RawCall>,
}

#[derive(Deserialize)]
struct RawCall {
    id: String,
    function: RawFunction,
}

#[derive(Deserialize)]
struct RawFunction {
    name: String,
    #[serde(default)]
    arguments: Value,
}

impl RawCall {
    fn into_call(self) -> Call {
        let arguments = match self.function.arguments {
            // Two ways in which servers write a call to a tool that takes nothing.
            Value::Null => json!({}),
            Value::String(text) if text.trim().is_empty() => json!({}),
            Value::String(text) => serde_json::from_str(&text).unwrap_or(Value::String(text)),
            other => other,
        };
        Call { id: self.id, name: self.function.name, arguments }
    }
}
