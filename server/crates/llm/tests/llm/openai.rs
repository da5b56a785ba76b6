//! OpenAI, through chat completions and through the Responses API.

use serde_json::{Value, json};
use sixbay_llm::{Error, Prompt};

use crate::support::{
    wire::{Wire, chat, event, responses},
    *,
};

#[tokio::test]
async fn usage_is_asked_for_and_read_from_a_chunk_without_choices() {
    let counts = json!({
        "prompt_tokens": 1_000,
        "prompt_tokens_details": { "cached_tokens": 896, "audio_tokens": 0 },
        "completion_tokens": 50,
        "completion_tokens_details": { "reasoning_tokens": 30 },
    });
    let ending = vec![chat::finish("stop", Value::Null), chat::usage(counts), chat::done()];
    let reply = GPT_4.reply([Wire::Chat.text(&["Hi"]), ending].concat()).await;

    assert_eq!(reply.usage, usage(104, 896, 0, 50));
    assert_eq!(GPT_4.request(&prompt()).await.body["stream_options"]["include_usage"], true);
}

#[tokio::test]
async fn a_break_after_the_finish_reason_leaves_the_usage_unknown() {
    for ending in [Ending::Clean, Ending::ConnectionLost] {
        let mut frames = Wire::Chat.unfinished(&[], &[("a", "stock", "{}")]);
        frames.push(chat::finish("tool_calls", Value::Null));
        let reply = GPT_4.outcome(Response::stream(frames).ending(ending)).await.unwrap();
        assert_eq!((reply.calls, reply.usage), (vec![call("a", "stock", json!({}))], None));
    }
}

#[tokio::test]
async fn the_limit_goes_in_the_field_that_each_api_takes() {
    let body = GPT_4.request(&prompt()).await.body;
    assert_eq!((&body["max_completion_tokens"], body.get("max_tokens")), (&json!(800), None));
    assert_eq!(GPT_5.request(&prompt()).await.body["max_output_tokens"], 800);
    let tiny = Prompt { most_output_tokens: 1, ..prompt() };
    assert_eq!(GPT_5.request(&tiny).await.body["max_output_tokens"], 16);
}

#[tokio::test]
async fn models_that_reason_and_unknown_ones_are_asked_through_the_responses_api() {
    for model in ["o3", "gpt-5-mini", "gpt-5.1-codex-max", "gpt-7"] {
        let request = Target { model, ..GPT_5 }.request(&prompt()).await;
        assert_eq!((&*request.uri, &request.body["model"]), ("/v1/responses", &json!(model)));
    }
    for model in ["gpt-4o", "gpt-5-chat-latest", "ft:gpt-4.1-mini:sample::a1"] {
        let request = Target { model, ..GPT_4 }.request(&prompt()).await;
        assert_eq!(
            (&*request.uri, &request.body["model"]),
            ("/v1/chat/completions", &json!(model))
        );
    }
}

#[tokio::test]
async fn nothing_is_stored_and_encrypted_reasoning_is_passed_back() {
    let item =
        json!({ "type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAA" });
    let mut frames = Wire::Responses.turn(&[], &[("call_x", "stock", "{}")]);
    frames.insert(1, responses::item("done", 0, item));

    let body = GPT_5.request(&after(&GPT_5.reply(frames).await)).await.body;

    assert_eq!(
        body["input"],
        json!([
            { "role": "user", "content": COMPLAINT },
            { "type": "reasoning", "encrypted_content": "gAAA", "summary": [] },
            { "type": "function_call", "call_id": "call_x", "name": "stock", "arguments": "{}" },
            { "type": "function_call_output", "call_id": "call_x", "output": "4 left" },
        ])
    );
    assert_eq!(body["include"], json!(["reasoning.encrypted_content"]));
    assert_eq!((&body["store"], &body["reasoning"]), (&json!(false), &json!({})));
    assert_eq!(body["tools"][0]["strict"], false);
    // genai's setting for the newest models would turn automatic caching off.
    let newest = Target { model: "gpt-6", ..GPT_5 }.request(&prompt()).await;
    assert_eq!(newest.body.get("prompt_cache_options"), None);
}

#[tokio::test]
async fn cached_tokens_are_taken_out_of_a_responses_input() {
    let counts = json!({
        "input_tokens": 1_000,
        "input_tokens_details": { "cached_tokens": 700, "cache_write_tokens": 200 },
        "output_tokens": 50,
        "output_tokens_details": { "reasoning_tokens": 30 },
    });
    let reply = GPT_5.reply(vec![responses::status("completed", "completed", counts)]).await;
    assert_eq!(reply.usage, usage(100, 700, 200, 50));
}

#[tokio::test]
async fn a_failed_response_keeps_its_usage() {
    let counts = json!({ "input_tokens": 10, "output_tokens": 2 });
    let frames = vec![responses::status("failed", "failed", counts)];
    let failure = GPT_5.outcome(Response::stream(frames)).await.unwrap_err();
    assert_eq!((failure.error, failure.usage), (Error::Interrupted, usage(10, 0, 0, 2)));
}

#[tokio::test]
async fn an_empty_account_is_not_a_rate_limit() {
    let body = json!({ "type": "error", "error": { "code": "insufficient_quota" } });
    assert_eq!(GPT_4.error(Response::status(429, body.clone())).await, Error::NoCredit);
    assert_eq!(GPT_5.error(Response::stream(vec![event(body)])).await, Error::NoCredit);
}

#[tokio::test]
async fn a_filtered_turn_is_cut_off() {
    let frames = vec![chat::finish("content_filter", Value::Null), chat::done()];
    assert_eq!(GPT_4.error(Response::stream(frames)).await, Error::CutOff);
}
