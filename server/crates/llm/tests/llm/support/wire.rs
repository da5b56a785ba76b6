//! Frames as each protocol writes them.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Wire {
    Chat,
    Responses,
    Anthropic,
    Ollama,
}

/// An id, a tool's name, and the arguments as text.
pub(crate) type RawCall<'a> = (&'a str, &'a str, &'a str);

impl Wire {
    /// A whole turn, of 100 tokens in and 20 out.
    pub(crate) fn turn(self, pieces: &[&str], calls: &[RawCall]) -> Vec<String> {
        [self.unfinished(pieces, calls), self.ending(false)].concat()
    }

    pub(crate) fn unfinished(self, pieces: &[&str], calls: &[RawCall]) -> Vec<String> {
        let opening = match self {
            Wire::Chat => vec![chat::delta(json!({ "role": "assistant", "content": "" }))],
            Wire::Responses => vec![responses::status("created", "in_progress", Value::Null)],
            Wire::Anthropic => vec![anthropic::start(json!({ "input_tokens": 100 }))],
            Wire::Ollama => vec![],
        };
        let calls = calls.iter().zip(1..).flat_map(|(call, place)| self.call(place, *call));
        opening.into_iter().chain(self.text(pieces)).chain(calls).collect()
    }

    pub(crate) fn text(self, pieces: &[&str]) -> Vec<String> {
        let each = |frame: fn(&str) -> String| pieces.iter().copied().map(frame).collect();
        match self {
            Wire::Chat => each(|text| chat::delta(json!({ "content": text }))),
            Wire::Responses => each(|text| {
                event(
                    json!({ "type": "response.output_text.delta", "output_index": 0, "delta": text }),
                )
            }),
            Wire::Anthropic => {
                let deltas =
                    pieces.iter().map(|text| json!({ "type": "text_delta", "text": text }));
                anthropic::block(0, json!({ "type": "text", "text": "" }), deltas)
            }
            Wire::Ollama => each(|text| ollama::line(json!({ "content": text }))),
        }
    }

    /// `place` counts from 1, after the text.
    pub(crate) fn call(self, place: usize, (id, name, arguments): RawCall) -> Vec<String> {
        let (head, tail) = arguments.split_at(arguments.floor_char_boundary(arguments.len() / 2));
        match self {
            Wire::Chat => {
                let (index, function) = (place - 1, json!({ "name": name, "arguments": "" }));
                let first =
                    json!({ "index": index, "id": id, "type": "function", "function": function });
                let more = |text| json!({ "index": index, "function": { "arguments": text } });
                [first, more(head), more(tail)].map(chat::call).into()
            }
            Wire::Responses => {
                let item = |arguments| json!({ "type": "function_call", "id": "fc_1", "call_id": id, "name": name, "arguments": arguments });
                let more = |text| {
                    let kind = "response.function_call_arguments.delta";
                    event(json!({ "type": kind, "output_index": place, "delta": text }))
                };
                let added = responses::item("added", place, item(""));
                vec![added, more(head), more(tail), responses::item("done", place, item(arguments))]
            }
            Wire::Anthropic => {
                let more = |text| json!({ "type": "input_json_delta", "partial_json": text });
                let block = json!({ "type": "tool_use", "id": id, "name": name, "input": {} });
                anthropic::block(place, block, [more(head), more(tail)])
            }
            Wire::Ollama => {
                let arguments: Value = serde_json::from_str(arguments).unwrap_or(json!(arguments));
                let function = json!({ "index": place - 1, "name": name, "arguments": arguments });
                let calls = json!([{ "id": id, "function": function }]);
                vec![ollama::line(json!({ "content": "", "tool_calls": calls }))]
            }
        }
    }

    pub(crate) fn ending(self, at_limit: bool) -> Vec<String> {
        let reason = |finished, cut_off| if at_limit { cut_off } else { finished };
        match self {
            Wire::Chat => vec![
                chat::finish(reason("stop", "length"), Value::Null),
                chat::usage(json!({ "prompt_tokens": 100, "completion_tokens": 20 })),
                chat::done(),
            ],
            Wire::Responses => {
                let status = reason("completed", "incomplete");
                let usage = json!({ "input_tokens": 100, "output_tokens": 20 });
                vec![responses::status(status, status, usage)]
            }
            Wire::Anthropic => vec![
                anthropic::delta(reason("end_turn", "max_tokens"), json!({ "output_tokens": 20 })),
                anthropic::stop(),
            ],
            Wire::Ollama => vec![ollama::done(reason("stop", "length"), 0)],
        }
    }

    pub(crate) fn error(self, message: &str) -> String {
        match self {
            Wire::Chat => data(json!({ "error": { "message": message, "code": 500 } })),
            Wire::Responses | Wire::Anthropic => {
                let error = json!({ "type": "overloaded_error", "message": message });
                event(json!({ "type": "error", "error": error }))
            }
            Wire::Ollama => format!("{}\n", json!({ "error": message })),
        }
    }
}

pub(crate) fn data(frame: Value) -> String {
    format!("data: {frame}\n\n")
}

pub(crate) fn event(frame: Value) -> String {
    format!("event: {}\ndata: {frame}\n\n", frame["type"].as_str().unwrap())
}

pub(crate) mod chat {
    use super::*;

    fn chunk(choices: Value, usage: Value) -> String {
        let kind = "chat.completion.chunk";
        data(json!({ "id": "chatcmpl-1", "object": kind, "choices": choices, "usage": usage }))
    }

    pub(crate) fn delta(delta: Value) -> String {
        chunk(json!([{ "index": 0, "delta": delta, "finish_reason": null }]), Value::Null)
    }

    pub(crate) fn call(call: Value) -> String {
        delta(json!({ "content": null, "tool_calls": [call] }))
    }

    pub(crate) fn finish(reason: &str, usage: Value) -> String {
        chunk(json!([{ "index": 0, "delta": {}, "finish_reason": reason }]), usage)
    }

    pub(crate) fn usage(usage: Value) -> String {
        chunk(json!([]), usage)
    }

    pub(crate) fn done() -> String {
        "data: [DONE]\n\n".into()
    }
}

pub(crate) mod responses {
    use super::*;

    pub(crate) fn status(kind: &str, status: &str, usage: Value) -> String {
        let response = json!({ "id": "resp_1", "model": "gpt-5.4", "status": status, "output": [], "usage": usage });
        event(json!({ "type": format!("response.{kind}"), "response": response }))
    }

    pub(crate) fn item(stage: &str, index: usize, item: Value) -> String {
        let kind = format!("response.output_item.{stage}");
        event(json!({ "type": kind, "output_index": index, "item": item }))
    }
}

pub(crate) mod anthropic {
    use super::*;

    pub(crate) fn start(mut usage: Value) -> String {
        usage["output_tokens"] = json!(1);
        let message = json!({ "id": "msg_1", "role": "assistant", "content": [], "usage": usage });
        event(json!({ "type": "message_start", "message": message }))
    }

    pub(crate) fn block(
        index: usize,
        block: Value,
        deltas: impl IntoIterator<Item = Value>,
    ) -> Vec<String> {
        let start =
            json!({ "type": "content_block_start", "index": index, "content_block": block });
        let delta =
            |delta| json!({ "type": "content_block_delta", "index": index, "delta": delta });
        let stop = json!({ "type": "content_block_stop", "index": index });
        [start].into_iter().chain(deltas.into_iter().map(delta)).chain([stop]).map(event).collect()
    }

    pub(crate) fn delta(reason: &str, usage: Value) -> String {
        event(
            json!({ "type": "message_delta", "delta": { "stop_reason": reason }, "usage": usage }),
        )
    }

    pub(crate) fn stop() -> String {
        event(json!({ "type": "message_stop" }))
    }
}

pub(crate) mod ollama {
    use super::*;

    pub(crate) fn line(mut message: Value) -> String {
        message["role"] = json!("assistant");
        format!("{}\n", json!({ "model": "qwen3:8b", "message": message, "done": false }))
    }

    pub(crate) fn done(reason: &str, cached: u32) -> String {
        let mut line = json!({
            "message": { "role": "assistant", "content": "" },
            "done": true,
            "done_reason": reason,
            "prompt_eval_count": 100,
            "eval_count": 20,
        });
        if cached > 0 {
            line["prompt_eval_cached_count"] = json!(cached);
        }
        format!("{line}\n")
    }
}
