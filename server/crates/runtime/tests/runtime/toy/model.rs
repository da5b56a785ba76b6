//! What the mock models say, and reading what they were sent.

use std::{convert::Infallible, sync::Mutex};

use axum::{Router, body::Body, http::header::CONTENT_TYPE, routing::post};
use futures::channel::mpsc;
use llm::{Message, Prompt, mock::Answer};
use serde_json::{Value, json};
use sixbay_runtime::plan::Remaining;
use tokio::net::TcpListener;

use super::job::{self, SoFar};

/// One turn that takes these steps.
pub(crate) fn turn(steps: impl IntoIterator<Item = Value>) -> Answer {
    let call = |step: Value| (step["tool"].as_str().unwrap().to_owned(), step["with"].to_string());
    Answer::Turn { text: None, calls: steps.into_iter().map(call).collect() }
}

pub(crate) fn done() -> Answer {
    turn([job::finish(json!("done"))])
}

/// Gives each answer once, and then refuses.
pub(crate) fn in_order(answers: Vec<Answer>) -> impl Fn(&Prompt) -> Answer {
    let answers = Mutex::new(answers.into_iter());
    move |_| answers.lock().unwrap().next().unwrap_or(Answer::Status(400))
}

/// Does a job as the rules would. On a panel it keeps to its leaning, and in the chair it sides with
/// the first seat.
pub(crate) fn obedient(prompt: &Prompt) -> Answer {
    let input = input(prompt);
    match prompt.tools[0].name.as_str() {
        "give_opinion" => {
            let leanings = input["leanings"].as_object().unwrap();
            let (choice, _) = leanings.iter().max_by_key(|(_, weight)| weight.as_u64()).unwrap();
            Answer::call("give_opinion", json!({ "choice": choice, "argument": "I lean so." }))
        }
        "run_plan" => {
            let outline = results(prompt).pop().map_or(input, |last| last["data"].clone());
            let outline: Vec<Remaining> = serde_json::from_value(outline).unwrap();
            let nodes = Vec::from_iter(outline.into_iter().filter_map(Remaining::by_the_rules));
            Answer::call("run_plan", json!({ "nodes": nodes }))
        }
        "merge_opinions" => {
            Answer::call("merge_opinions", json!({ "choice": input["opinions"][0]["choice"] }))
        }
        _ => {
            let (told, results) = (told(prompt), results(prompt));
            let successes: Vec<_> = results.iter().filter(|result| result["ok"] == true).collect();
            let so_far = SoFar {
                done: successes.len(),
                last_result: successes.last().map_or(Value::Null, |last| last["data"].clone()),
                was_sent_back: told.contains("review sent back"),
                is_alone: ["delegate too", "delegate not", "hand off "]
                    .iter()
                    .any(|it| told.contains(it)),
            };
            let (tool, arguments) = job::next(&input, so_far);
            Answer::call(&tool, arguments)
        }
    }
}

pub(crate) fn input(prompt: &Prompt) -> Value {
    let Message::User(input) = &prompt.messages[0] else { panic!("the input comes first") };
    serde_json::from_str(input).unwrap()
}

pub(crate) fn results(prompt: &Prompt) -> Vec<Value> {
    let results = prompt.messages.iter().filter_map(|message| match message {
        Message::ToolResult { content, .. } => Some(serde_json::from_str(content).unwrap()),
        _ => None,
    });
    results.collect()
}

/// All the messages, to be searched.
pub(crate) fn told(prompt: &Prompt) -> String {
    serde_json::to_string(&prompt.messages).unwrap()
}

/// A provider for one reply, of which the test sends each piece. Dropping it ends the stream.
pub(crate) struct Stream {
    pub(crate) url: String,
    events: mpsc::UnboundedSender<Result<String, Infallible>>,
}

impl Stream {
    pub(crate) async fn start() -> Stream {
        let (events, body) = mpsc::unbounded();
        let body = std::sync::Arc::new(Mutex::new(Some(body)));
        let reply = move |_request: String| async move {
            let body = Body::from_stream(body.lock().unwrap().take().unwrap());
            ([(CONTENT_TYPE, "text/event-stream")], body)
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/v1", listener.local_addr().unwrap());
        let router = Router::new().route("/v1/chat/completions", post(reply));
        tokio::spawn(axum::serve(listener, router).into_future());
        Stream { url, events }
    }

    pub(crate) fn say(&self, text: &str) {
        self.send(json!({ "choices": [{ "index": 0, "delta": { "content": text } }] }));
    }

    /// Ends the turn with a call of `finish`.
    pub(crate) fn finish(self, usage: Option<Value>) {
        let function = json!({ "name": "finish", "arguments": r#"{"result":"done"}"# });
        let delta = json!({ "tool_calls": [{ "index": 0, "id": "call", "function": function }] });
        self.send(
            json!({ "choices": [{ "index": 0, "delta": delta, "finish_reason": "tool_calls" }] }),
        );
        if let Some(usage) = usage {
            self.send(json!({ "choices": [], "usage": usage }));
        }
        self.send("[DONE]");
    }

    fn send(&self, data: impl std::fmt::Display) {
        self.events.unbounded_send(Ok(format!("data: {data}\n\n"))).unwrap();
    }
}
