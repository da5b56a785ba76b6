use std::time::Duration;

use serde_json::json;
use sixbay_llm::{Config, Error};
use tokio::net::TcpListener;
use wiremock::ResponseTemplate;

use crate::provider::{COMPLAINT, KEY, Provider, ask, config, greeting, outcome_of};

fn refusal(status: u16, message: &str) -> ResponseTemplate {
    ResponseTemplate::new(status).set_body_json(json!({ "error": { "message": message } }))
}

#[tokio::test]
async fn only_a_busy_or_failing_server_is_worth_another_try() {
    for (status, transient) in [(400, false), (401, false), (429, true), (500, true), (529, true)] {
        let error = outcome_of(refusal(status, "no")).await.unwrap_err();
        assert_eq!(error, Error::Status(status));
        assert_eq!(error.is_transient(), transient, "{error}");
    }
}

#[tokio::test]
async fn a_slow_answer_times_out() {
    let provider = Provider::answering(greeting().set_delay(Duration::from_secs(5))).await;
    let config = Config { timeout: Duration::from_millis(50), ..provider.config() };

    let error = ask(config).await.unwrap_err();
    assert_eq!(error, Error::Timeout);
    assert!(error.is_transient());
}

#[tokio::test]
async fn a_dropped_connection_is_worth_another_try() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let config = config(&format!("http://{}", listener.local_addr().unwrap()));
    tokio::spawn(async move { drop(listener.accept().await) });

    let error = ask(config).await.unwrap_err();
    assert_eq!(error, Error::Unreachable);
    assert!(error.is_transient());
}

#[tokio::test]
async fn an_answer_that_is_no_completion_is_an_error() {
    let ok = || ResponseTemplate::new(200);
    for response in [
        ok().set_body_raw("<h1>Welcome</h1>", "text/html"),
        ok().set_body_raw("{", "application/json"),
        ok().set_body_json(json!({ "choices": [] })),
        ok().set_body_json(json!({ "choices": [{ "message": { "tool_calls": 7 } }] })),
        refusal(200, "overloaded"),
    ] {
        assert_eq!(outcome_of(response).await, Err(Error::Malformed));
    }
}

#[tokio::test]
async fn a_model_without_tools_is_named_as_the_cause() {
    let outcome = outcome_of(refusal(400, "tiny:latest does not support tools")).await;
    assert_eq!(outcome, Err(Error::NoTools));
}

#[tokio::test]
async fn errors_repeat_neither_the_key_nor_the_prompt() {
    for status in [200, 400, 401, 500] {
        let error = outcome_of(refusal(status, &format!("{KEY} {COMPLAINT}"))).await.unwrap_err();
        let shown = format!("{error} {error:?}");
        assert!(!shown.contains(KEY) && !shown.contains(COMPLAINT), "{shown}");
    }
}
