//! Ollama's own API.

use serde_json::json;
use sixbay_llm::{Error, Message, Prompt};

use crate::support::{
    wire::{Wire, ollama},
    *,
};

#[tokio::test]
async fn the_context_is_raised_from_4k_in_large_steps() {
    for (bytes, context) in [(10, 16_384), (20_000, 16_384), (40_000, 32_768), (900_000, 65_536)] {
        let prompt = Prompt { messages: vec![Message::User("a".repeat(bytes))], ..prompt() };
        let body = OLLAMA.request(&prompt).await.body;
        assert_eq!(body["options"], json!({ "num_ctx": context, "num_predict": 800 }));
        assert_eq!((&body["truncate"], body.get("tool_choice")), (&json!(false), None));
    }
}

#[tokio::test]
async fn a_model_without_a_tool_template_is_named_as_such() {
    let body = json!({ "error": "registry.ollama.ai/library/gemma:2b does not support tools" });
    assert_eq!(OLLAMA.error(Response::status(400, body)).await, Error::NoTools);
}

#[tokio::test]
async fn thinking_is_passed_back_and_a_result_names_its_tool() {
    let thought = |text| ollama::line(json!({ "content": "", "thinking": text }));
    let turn = Wire::Ollama.turn(&[], &[("call_x", "stock", r#"{"part":"pads"}"#)]);
    let reply = OLLAMA.reply([vec![thought("Pads, "), thought("probably.")], turn].concat()).await;

    let messages = OLLAMA.request(&after(&reply)).await.body["messages"].take();

    let function = json!({ "name": "stock", "arguments": { "part": "pads" } });
    assert_eq!(messages[2]["thinking"], "Pads, probably.");
    assert_eq!(messages[2]["tool_calls"], json!([{ "id": "call_x", "function": function }]));
    assert_eq!(
        messages[3],
        json!({ "role": "tool", "tool_call_id": "call_x", "tool_name": "stock", "content": "4 left" })
    );
}

#[tokio::test]
async fn cached_tokens_are_taken_out_of_the_input() {
    assert_eq!(OLLAMA.reply(vec![ollama::done("stop", 70)]).await.usage, usage(30, 70, 0, 20));
}

#[tokio::test]
async fn a_call_that_arrives_as_text_is_recovered() {
    let text = r#"<tool_call>[{"name": "stock", "arguments": {}}]</tool_call>"#;
    let reply = OLLAMA.reply(Wire::Ollama.turn(&[text], &[])).await;
    assert_eq!((reply.said.text, reply.calls), (None, vec![call("call00000", "stock", json!({}))]));
}
