use serde_json::{Value, json};
use sixbay_llm::{Call, Message, Model, Reply, ToolSpec};
use wiremock::ResponseTemplate;

use crate::provider::{COMPLAINT, Provider, ask, completion, greeting, outcome_of, prompt};

fn tool_calls(arguments: &str) -> Value {
    let function = json!({ "name": "find_part", "arguments": arguments });
    json!([{ "id": "call_1", "type": "function", "function": function }])
}

fn calling(arguments: &str, finish_reason: &str) -> ResponseTemplate {
    let message = json!({
        "content": null,
        "reasoning_content": "Check the stock.",
        "tool_calls": tool_calls(arguments),
    });
    completion(message, finish_reason, json!({ "prompt_tokens": 50, "completion_tokens": 9 }))
}

/// Plays a turn in which the model writes `arguments`, then hands the tool's result back.
/// Returns the reply and the second request.
async fn round_trip(arguments: &str) -> (Reply, Value) {
    let provider = Provider::answering(calling(arguments, "tool_calls")).await;
    let model = Model::new(provider.config()).unwrap();
    let mut prompt = prompt();
    prompt.tools.push(ToolSpec {
        name: "find_part".into(),
        description: "Searches the stock".into(),
        schema: json!({ "type": "object" }),
    });

    let reply = model.reply(&prompt).await.unwrap();
    let Reply { text, reasoning, calls, .. } = reply.clone();
    prompt.messages.extend([
        Message::Assistant { text, reasoning, calls },
        Message::ToolResult { call_id: "call_1".into(), content: "2 in stock".into() },
    ]);
    model.reply(&prompt).await.unwrap();
    (reply, provider.last_body().await)
}

#[tokio::test]
async fn a_call_and_its_result_go_back_to_the_model() {
    let (reply, request) = round_trip(r#"{"name":"disc"}"#).await;

    let arguments = json!({ "name": "disc" });
    assert_eq!(reply.calls, [Call { id: "call_1".into(), name: "find_part".into(), arguments }]);
    assert_eq!(reply.text, None);

    let tool = &request["tools"][0]["function"];
    assert_eq!(tool["name"], "find_part");
    assert_eq!(tool["description"], "Searches the stock");
    assert_eq!(tool["parameters"], json!({ "type": "object" }));
    assert_eq!(
        request["messages"],
        json!([
            { "role": "system", "content": "You work in a garage." },
            { "role": "user", "content": COMPLAINT },
            {
                "role": "assistant",
                "content": "",
                "reasoning_content": "Check the stock.",
                "tool_calls": tool_calls(r#"{"name":"disc"}"#),
            },
            { "role": "tool", "tool_call_id": "call_1", "content": "2 in stock" },
        ])
    );
}

#[tokio::test]
async fn broken_arguments_reach_the_caller_but_not_the_next_request() {
    let (reply, request) = round_trip("{name: disc").await;

    assert_eq!(reply.calls[0].arguments, "{name: disc");
    assert_eq!(reply.reasoning.as_deref(), Some("Check the stock."));
    assert_eq!(reply.usage.unwrap().output, 9);
    assert_eq!(request["messages"][2]["tool_calls"], tool_calls("{}"));
}

#[tokio::test]
async fn blank_arguments_are_no_arguments() {
    let reply = outcome_of(calling("", "tool_calls")).await.unwrap();
    assert_eq!(reply.calls[0].arguments, json!({}));
}

#[tokio::test]
async fn a_reply_that_was_cut_off_runs_no_tool_and_is_still_counted() {
    for arguments in [r#"{"name":"disc"}"#, r#"{"name":"di"#] {
        let error = outcome_of(calling(arguments, "length")).await.unwrap_err();
        assert!(!error.is_transient());
        assert_eq!(error.usage().unwrap().output, 9);
    }
}

#[tokio::test]
async fn a_prompt_without_tools_sends_no_list() {
    let provider = Provider::answering(greeting()).await;
    let reply = ask(provider.config()).await.unwrap();

    assert_eq!(reply.text.as_deref(), Some("Hello"));
    assert_eq!(provider.last_body().await.get("tools"), None);
}

#[tokio::test]
async fn thinking_is_kept_out_of_the_text() {
    let message = json!({ "content": "<think>Be polite.</think>\nHello" });
    let reply = outcome_of(completion(message, "stop", Value::Null)).await.unwrap();

    assert_eq!(reply.text.as_deref(), Some("Hello"));
    assert_eq!(reply.reasoning.as_deref(), Some("Be polite."));
}
