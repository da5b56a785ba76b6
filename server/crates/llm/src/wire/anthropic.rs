//! Anthropic's Messages API.

use domain::models::Usage;
use genai::{
    adapter::AdapterKind,
    chat::{CacheControl, ChatMessage, ChatOptions},
};
use serde_json::{Value, json};

use super::{
    Draft, Question, count,
    stream::{self, Request},
};
use crate::Error;

pub(super) async fn ask(question: &Question<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    // One mark closes the tools and the system prompt, which all of an agent's tasks share. The
    // other closes the whole prompt, with which the task's next one will begin.
    let cached = |message: ChatMessage| message.with_options(CacheControl::Ephemeral);
    let mut messages = stream::messages(question);
    let last = messages.pop().map(cached);
    let system = question.system().map(ChatMessage::system).map(cached);

    let request = Request {
        adapter: AdapterKind::Anthropic,
        path: "/v1/messages",
        chat: stream::with_tools(question, |tool| tool)
            .append_messages(system.into_iter().chain(messages).chain(last)),
        options: ChatOptions::default()
            .with_max_tokens(question.prompt.most_output_tokens)
            .with_capture_tool_calls(true)
            .with_capture_reasoning_content(true),
        overlay: json!({}),
    };
    let mut opening = Value::Null;
    stream::run(request, question, draft, |frame, draft| match frame["type"].as_str() {
        Some("message_start") => opening = frame["message"]["usage"].clone(),
        Some("message_delta") => draft.usage = usage(&opening, &frame["usage"]),
        _ => {}
    })
    .await
}

/// The counts are running totals, and a later frame leaves out some that have not changed.
fn usage(opening: &Value, latest: &Value) -> Option<Usage> {
    let total = |name: &str| count(&latest[name]).or_else(|| count(&opening[name]));
    Some(Usage {
        input: total("input_tokens")?,
        cache_read: total("cache_read_input_tokens").unwrap_or(0),
        cache_write: total("cache_creation_input_tokens").unwrap_or(0),
        output: count(&latest["output_tokens"])?,
    })
}
