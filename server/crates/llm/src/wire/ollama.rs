//! Ollama's own chat API, the only one of its APIs in which a request can size the context.
//!
//! This does without genai, whose adapter cannot send `num_ctx`, and skips errors within a stream.

use serde_json::{Value, json};

use super::{Draft, Question, count, usage_within};
use crate::{
    Call, Error, Prompt,
    history::{Exchange, Turn},
    reply::Thought,
};

/// Ollama's default is 4,096, past which it silently drops the oldest messages.
const LEAST_CONTEXT: usize = 16_384;
const MOST_CONTEXT: usize = 65_536;

pub(super) async fn ask(question: &Question<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    let request = question.connection.http.post(question.connection.url("/api/chat"));
    let sent = request.json(&body(question)).send().await;
    let mut response = sent.map_err(|error| Error::of_transport(&error))?;
    if !response.status().is_success() {
        let opening = response.chunk().await.ok().flatten().unwrap_or_default();
        let opening = String::from_utf8_lossy(&opening);
        return Err(draft.refused(response.status(), response.headers(), &opening));
    }

    let mut line = Vec::new();
    while let Ok(Some(chunk)) = response.chunk().await {
        draft.receive(chunk.len())?;
        for piece in chunk.split_inclusive(|byte| *byte == b'\n') {
            line.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                read(&line, draft)?;
                line.clear();
            }
        }
    }
    read(&line, draft)
}

fn body(question: &Question) -> Value {
    let prompt = question.prompt;
    let tools = prompt.tools.iter().map(|tool| {
        let function =
            json!({ "name": tool.name, "description": tool.description, "parameters": tool.schema });
        json!({ "type": "function", "function": function })
    });
    let mut body = json!({
        "model": question.author.model,
        "stream": true,
        "messages": messages(question),
        "options": { "num_ctx": context(prompt), "num_predict": prompt.most_output_tokens },
        // A prompt that still does not fit should be refused, and not lose its beginning.
        "truncate": false,
    });
    if !prompt.tools.is_empty() {
        body["tools"] = tools.collect();
    }
    body
}

/// In few and large steps, since Ollama loads the model again whenever this changes.
fn context(prompt: &Prompt) -> usize {
    let likely_at_most = prompt.most_text_tokens() / 2 + prompt.most_output_tokens as usize;
    likely_at_most.clamp(LEAST_CONTEXT, MOST_CONTEXT).next_power_of_two()
}

fn messages(question: &Question) -> Vec<Value> {
    let system = question.system().map(|system| json!({ "role": "system", "content": system }));
    let mut messages = Vec::from_iter(system);
    for turn in &question.turns {
        match turn {
            Turn::User(text) => messages.push(json!({ "role": "user", "content": text })),
            Turn::Photo(jpeg) => {
                messages.push(json!({ "role": "user", "content": "", "images": [jpeg] }));
            }
            Turn::Assistant { text, thoughts, exchanges } => {
                let mut message = json!({ "role": "assistant", "content": text.unwrap_or("") });
                if let [Thought::Field { name, text }] = thoughts {
                    message[name] = json!(text);
                }
                message["tool_calls"] = exchanges.iter().map(call).collect();
                messages.push(message);
                messages.extend(exchanges.iter().map(result));
            }
        }
    }
    messages
}

fn call(Exchange { call, .. }: &Exchange) -> Value {
    json!({ "id": call.id, "function": { "name": call.name, "arguments": call.arguments } })
}

fn result(Exchange { call, result }: &Exchange) -> Value {
    json!({ "role": "tool", "tool_call_id": call.id, "tool_name": call.name, "content": result })
}

fn read(line: &[u8], draft: &mut Draft) -> Result<(), Error> {
    let frame: Value = match serde_json::from_slice(line) {
        Ok(frame) => frame,
        // A blank line, or the last of a broken stream, which then has no finish reason.
        Err(error) if error.is_eof() => return Ok(()),
        Err(_) => return Err(Error::Malformed),
    };
    if !frame["error"].is_null() {
        return Err(Error::Interrupted);
    }
    let is_done = frame["done"].as_bool().ok_or(Error::Malformed)?;

    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let message = &frame["message"];
    draft.reason(message, "thinking");
    draft.say(&text(&message["content"]))?;
    for call in message["tool_calls"].as_array().into_iter().flatten() {
        let (id, function) = (text(&call["id"]), &call["function"]);
        let (name, arguments) = (text(&function["name"]), function["arguments"].clone());
        draft.calls.push(Call { id, name, arguments });
    }
    if is_done {
        draft.finish = Some(text(&frame["done_reason"]));
        let counts = count(&frame["prompt_eval_count"]).zip(count(&frame["eval_count"]));
        let cached = count(&frame["prompt_eval_cached_count"]);
        draft.usage = counts.map(|(input, output)| usage_within(input, cached, None, output));
    }
    Ok(())
}
