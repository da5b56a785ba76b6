//! Qwen, in DashScope's compatible mode.

use serde_json::{Value, json};
use sixbay_llm::Error;

use crate::support::{
    wire::{Wire, chat},
    *,
};

#[tokio::test]
async fn the_empty_id_of_a_later_delta_neither_replaces_the_id_nor_starts_a_call() {
    let piece = |id, function| {
        chat::call(json!({ "index": 0, "id": id, "type": "function", "function": function }))
    };
    let frames = vec![
        piece("call_57", json!({ "name": "stock", "arguments": "" })),
        piece("", json!({ "arguments": "{\"part\": " })),
        piece("", json!({ "name": "stock", "arguments": "\"机油\"}" })),
        piece("", json!({ "name": "", "arguments": null })),
    ];
    let reply = QWEN.reply([frames, Wire::Chat.ending(false)].concat()).await;
    assert_eq!(reply.calls, [call("call_57", "stock", json!({ "part": "机油" }))]);
}

#[tokio::test]
async fn thinking_and_the_answer_share_the_limit_and_no_tool_is_forced() {
    let body = QWEN.request(&prompt()).await.body;
    assert_eq!((&body["max_tokens"], &body["thinking_budget"]), (&json!(600), &json!(200)));
    assert_eq!(body.get("tool_choice"), None);
}

#[tokio::test]
async fn tokens_read_from_the_cache_and_written_to_it_are_taken_out_of_the_input() {
    let counts = json!({
        "prompt_tokens": 1_000,
        "completion_tokens": 50,
        "prompt_tokens_details": { "cached_tokens": 600, "cache_creation_input_tokens": 300 },
    });
    let frames = vec![chat::finish("stop", Value::Null), chat::usage(counts), chat::done()];
    assert_eq!(QWEN.reply(frames).await.usage, usage(100, 600, 300, 50));
}

#[tokio::test]
async fn its_limit_on_tokens_a_minute_is_not_taken_for_an_empty_account() {
    let body = json!({ "error": { "code": "insufficient_quota" } });
    assert_eq!(QWEN.error(Response::status(429, body)).await, Error::Status(429));
}
