//! OpenAI's chat completions, which DeepSeek, Qwen, llama.cpp and vLLM also speak.

use std::collections::HashMap;

use domain::models::{Provider, Usage};
use genai::{adapter::AdapterKind, chat::ChatOptions};
use serde_json::{Value, json};

use super::{
    Draft, Question, count,
    stream::{self, Request},
    usage_within,
};
use crate::{
    Call, Error,
    history::{Exchange, Turn},
    reply::Thought,
};

pub(super) async fn ask(question: &Question<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    let most = question.prompt.most_output_tokens;
    let mut overlay = match question.author.provider {
        Provider::OpenAi => json!({ "max_completion_tokens": most }),
        // Qwen's `max_tokens` does not count its thinking, so the two share the limit.
        Provider::Qwen => {
            json!({ "max_tokens": most - most / 4, "thinking_budget": (most / 4).max(1) })
        }
        _ => json!({ "max_tokens": most }),
    };
    overlay["messages"] = messages(question).into();
    let request = Request {
        adapter: AdapterKind::OpenAI,
        path: "/chat/completions",
        chat: stream::with_tools(question, |tool| tool),
        options: ChatOptions::default().with_capture_usage(true),
        overlay,
    };

    let mut calls = Calls::default();
    stream::run(request, question, draft, |frame, draft| {
        let choice = &frame["choices"][0];
        draft.reason(&choice["delta"], "reasoning_content");
        draft.reason(&choice["delta"], "reasoning");
        for delta in choice["delta"]["tool_calls"].as_array().into_iter().flatten() {
            calls.add(delta, &mut draft.calls);
        }
        if let Some(reason) = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty()) {
            draft.finish = Some(reason.to_owned());
        }
        draft.usage = usage(&frame["usage"]).or(draft.usage);
    })
    .await
}

/// genai would pass all reasoning back as `reasoning_content`, which vLLM silently drops.
fn messages(question: &Question) -> Vec<Value> {
    let system = question.system().map(|system| json!({ "role": "system", "content": system }));
    let mut messages = Vec::from_iter(system);
    for turn in &question.turns {
        match turn {
            Turn::User(text) => messages.push(json!({ "role": "user", "content": text })),
            Turn::Photo(jpeg) => {
                let url = format!("data:image/jpeg;base64,{jpeg}");
                let photo = json!({ "type": "image_url", "image_url": { "url": url } });
                messages.push(json!({ "role": "user", "content": [photo] }));
            }
            Turn::Assistant { text, thoughts, exchanges } => {
                let mut message = json!({ "role": "assistant", "content": text.unwrap_or("") });
                // DeepSeek demands the field even of a turn that had no reasoning.
                if question.author.provider == Provider::Deepseek {
                    message["reasoning_content"] = json!("");
                }
                if let [Thought::Field { name, text }] = thoughts {
                    message[name] = json!(text);
                }
                if !exchanges.is_empty() {
                    message["tool_calls"] = exchanges.iter().map(call).collect();
                }
                messages.push(message);
                messages.extend(exchanges.iter().map(result));
            }
        }
    }
    messages
}

fn call(Exchange { call, .. }: &Exchange) -> Value {
    let function = json!({ "name": call.name, "arguments": call.arguments.to_string() });
    json!({ "id": call.id, "type": "function", "function": function })
}

fn result(Exchange { call, result }: &Exchange) -> Value {
    json!({ "role": "tool", "tool_call_id": call.id, "content": result })
}

/// Joins the pieces of calls, by the place in the draft that each index stands for.
///
/// genai would drop a call that has no index, make copies to fill a gap in the indexes, and let
/// Qwen's later `"id": ""` replace the real one.
#[derive(Default)]
struct Calls(HashMap<Option<u64>, usize>);

impl Calls {
    fn add(&mut self, delta: &Value, calls: &mut Vec<Call>) {
        let id = delta["id"].as_str().unwrap_or_default();
        let name = delta["function"]["name"].as_str().unwrap_or_default();
        let place = self.0.entry(delta["index"].as_u64()).or_insert(calls.len());
        // A server that does not number its calls tells them apart by id.
        let is_another = |call: &Call| !name.is_empty() && !id.is_empty() && id != call.id;
        if calls.get(*place).is_none_or(is_another) {
            *place = calls.len();
            calls.push(Call { id: id.into(), name: String::new(), arguments: Value::Null });
        }

        let call = &mut calls[*place];
        if call.name.is_empty() {
            call.name = name.into();
        }
        match (&mut call.arguments, &delta["function"]["arguments"]) {
            (_, Value::Null) => {}
            (Value::String(so_far), Value::String(piece)) => so_far.push_str(piece),
            (arguments, whole) => *arguments = whole.clone(),
        }
    }
}

fn usage(usage: &Value) -> Option<Usage> {
    let details = &usage["prompt_tokens_details"];
    // The second of each pair is DeepSeek's name, and Qwen's.
    let read = count(&details["cached_tokens"]).or(count(&usage["prompt_cache_hit_tokens"]));
    let written =
        count(&details["cache_write_tokens"]).or(count(&details["cache_creation_input_tokens"]));
    let (input, output) = (count(&usage["prompt_tokens"])?, count(&usage["completion_tokens"])?);
    Some(usage_within(input, read, written, output))
}
