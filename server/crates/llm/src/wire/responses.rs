//! OpenAI's Responses API, without which its recent reasoning models cannot call tools.

use domain::models::Usage;
use genai::{adapter::AdapterKind, chat::ChatOptions};
use serde_json::{Value, json};

use super::{
    Draft, Question, count,
    stream::{self, Request},
    usage_within,
};
use crate::Error;

/// The models that do not reason are a closed list. They refuse a request for encrypted reasoning.
pub(super) fn suits(model: &str) -> bool {
    let base = model.strip_prefix("ft:").unwrap_or(model);
    !(base.starts_with("gpt-3") || base.starts_with("gpt-4") || base.contains("chat"))
}

/// The API refuses a lower limit.
const LEAST_OUTPUT_TOKENS: u32 = 16;

pub(super) async fn ask(question: &Question<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    // Left unsaid, `strict` makes every optional argument a required one.
    let mut chat = stream::with_tools(question, |tool| tool.with_strict(false));
    chat.system = question.system().map(str::to_owned);
    let request = Request {
        adapter: AdapterKind::OpenAIResp,
        path: "/responses",
        chat: chat.append_messages(stream::messages(question)),
        options: ChatOptions::default()
            .with_max_tokens(question.prompt.most_output_tokens.max(LEAST_OUTPUT_TOKENS))
            .with_capture_tool_calls(true)
            .with_capture_reasoning_content(true),
        // genai would ask for summaries of the reasoning, which only verified organisations may do.
        overlay: json!({ "reasoning": {} }),
    };
    stream::run(request, question, draft, |frame, draft| {
        draft.usage = usage(&frame["response"]["usage"]).or(draft.usage);
    })
    .await
}

fn usage(usage: &Value) -> Option<Usage> {
    let details = &usage["input_tokens_details"];
    Some(usage_within(
        count(&usage["input_tokens"])?,
        count(&details["cached_tokens"]),
        count(&details["cache_write_tokens"]),
        count(&usage["output_tokens"])?,
    ))
}
