//! Where a key may go, and where neither it nor a prompt may.

use std::{env, fs, io, process::Command, sync::Arc};

use serde_json::json;
use sixbay_llm::Error;
use tracing::Level;

use crate::support::{wire::Wire, *};

#[tokio::test]
async fn the_key_goes_in_one_header_and_nowhere_else() {
    for to in ALL {
        let Request { uri, mut headers, body } = to.request(&prompt()).await;
        match to.wire {
            Wire::Anthropic => assert_eq!(headers.remove("x-api-key").unwrap(), KEY),
            _ => assert_eq!(headers.remove("authorization").unwrap(), format!("Bearer {KEY}")),
        }
        assert!(!format!("{uri} {headers:?} {body}").contains(KEY), "{to:?}");
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    for to in ALL {
        let elsewhere = Mock::start(to, [to.greeting()]).await;
        let redirect = Response::status(307, json!({})).header("location", &elsewhere.origin);
        assert_eq!(to.error(redirect).await, Error::Status(307), "{to:?}");
        assert!(elsewhere.requests().is_empty());
    }
}

/// Runs the named test again in a process of its own, for one that needs another environment or
/// the global logger. True in that process.
fn is_alone(test: &str) -> bool {
    const MARK: &str = "SIXBAY_TEST_ALONE";
    if env::var_os(MARK).is_some() {
        return true;
    }
    let keys = ["OPENAI", "ANTHROPIC", "DEEPSEEK", "DASHSCOPE", "OLLAMA"];
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("secrets::{test}")])
        .env(MARK, "1")
        .envs(keys.map(|name| (format!("{name}_API_KEY"), "sk-from-the-environment")))
        .output()
        .unwrap();
    let report = io::read_to_string(&output.stdout[..]).unwrap();
    assert!(report.contains("1 passed"), "{report}");
    false
}

#[tokio::test]
async fn no_key_is_taken_from_the_environment() {
    if !is_alone("no_key_is_taken_from_the_environment") {
        return;
    }
    for to in ALL {
        let mut mock = Mock::start(to, [to.greeting()]).await;
        mock.endpoint.key = None;
        mock.ask(&prompt()).await.unwrap();
        let headers = &mock.requests()[0].headers;
        assert!(!headers.contains_key("authorization") && !headers.contains_key("x-api-key"));
    }
}

#[tokio::test]
async fn what_a_provider_quotes_reaches_no_error_and_no_log() {
    if !is_alone("what_a_provider_quotes_reaches_no_error_and_no_log") {
        return;
    }
    let log = tempfile::NamedTempFile::new().unwrap();
    let writer = Arc::new(log.reopen().unwrap());
    tracing_subscriber::fmt().with_max_level(Level::TRACE).with_writer(writer).init();

    let quote = format!("Incorrect API key {KEY} for {COMPLAINT}");
    let mut shown = String::new();
    for to in ALL {
        for response in [
            Response::status(401, json!({ "error": { "message": quote } })),
            Response::status(500, json!(quote)).header("x-error", KEY),
            Response::stream(vec![to.wire.error(&quote)]),
            Response::stream(vec![wire::event(json!({ "type": "novel", "text": quote }))]),
            Response::stream(vec![format!("data: {quote}\n\n")]),
        ] {
            let mock = Mock::start(to, [response]).await;
            let failure = mock.ask(&prompt()).await.unwrap_err();
            let (phrase, endpoint) = (failure.error.phrase(), &mock.endpoint);
            shown += &format!("{failure} {failure:?} {phrase:?} {endpoint:?}\n");
        }
    }

    let log = fs::read_to_string(log.path()).unwrap();
    assert!(log.contains("TRACE") && log.contains("hyper_util"), "the client's work is logged");
    for line in shown.lines().chain(log.lines()) {
        assert!(!line.contains(KEY) && !line.contains(COMPLAINT), "{line}");
    }
}
