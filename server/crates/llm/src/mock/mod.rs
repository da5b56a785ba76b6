//! A scripted model behind real HTTP, for tests and benchmarks. It speaks streamed chat completions.

mod asked;

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    http::{HeaderMap, StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::post,
    serve::ListenerExt,
};
use domain::models::{Endpoint, Model, Price, Provider, Tariff, Usage};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::{CancellationToken, DropGuard};

pub use self::asked::Asked;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Turn {
        text: Option<String>,
        /// Each tool's name, and its arguments as raw text, so that they can be broken.
        calls: Vec<(String, String)>,
    },
    Status(u16),
    /// Streams the text, and then just ends.
    Broken {
        text: String,
    },
    Hang,
}

impl Answer {
    pub fn call(name: &str, arguments: Value) -> Answer {
        Answer::Turn { text: None, calls: vec![(name.to_owned(), arguments.to_string())] }
    }
}

/// Listens on loopback until it is dropped.
pub struct Server {
    url: String,
    ledger: Arc<Ledger>,
    _running: DropGuard,
}

#[derive(Default)]
struct Ledger {
    calls: AtomicUsize,
    billed: Mutex<Usage>,
}

impl Server {
    pub async fn start<F: Future<Output = Answer> + Send + 'static>(
        script: impl Fn(Asked) -> F + Send + Sync + 'static,
    ) -> Server {
        let (ledger, stop) = (Arc::new(Ledger::default()), CancellationToken::new());
        let shared = (Arc::new(script), ledger.clone(), stop.clone());
        let complete = move |headers: HeaderMap, body: String| async move {
            let (script, ledger, stop) = shared;
            let answer = stop.run_until_cancelled(respond(&*script, &ledger, headers, body));
            answer.await.unwrap_or_else(|| StatusCode::SERVICE_UNAVAILABLE.into_response())
        };
        let router = Router::new()
            .route("/v1/chat/completions", post(complete))
            .layer(DefaultBodyLimit::disable());

        let listener = TcpListener::bind("127.0.0.1:0").await.expect("loopback has a free port");
        let url = format!("http://{}/v1", listener.local_addr().expect("the listener is bound"));
        let listener = listener.tap_io(|socket| {
            // Only a socket that is already closed refuses.
            let _ = socket.set_nodelay(true);
        });
        let stopped = stop.clone().cancelled_owned();
        tokio::spawn(axum::serve(listener, router).with_graceful_shutdown(stopped).into_future());
        Server { url, ledger, _running: stop.drop_guard() }
    }

    pub fn model(&self, name: &str) -> Model {
        let price = Price {
            input: 2.into(),
            cache_read: 1.into(),
            cache_write: 2.into(),
            output: 10.into(),
        };
        Model {
            endpoint: Endpoint {
                provider: Provider::Compatible,
                url: Some(self.url.clone()),
                key: None,
                timeout: Duration::from_secs(30),
                most_at_once: 32,
            },
            name: name.to_owned(),
            takes_photos: true,
            tariff: Some(Tariff { price, exchange_rate: 1.into() }),
        }
    }

    /// The sum of the usage that it has reported.
    pub fn billed(&self) -> Usage {
        *self.ledger.billed.lock().expect("adding up does not panic")
    }

    /// How many requests it has received, answered or not.
    pub fn calls(&self) -> usize {
        self.ledger.calls.load(Ordering::SeqCst)
    }
}

async fn respond<F: Future<Output = Answer>>(
    script: &impl Fn(Asked) -> F,
    ledger: &Ledger,
    headers: HeaderMap,
    body: String,
) -> Response {
    let number = ledger.calls.fetch_add(1, Ordering::SeqCst);
    let Some(asked) = Asked::parse(&headers, body) else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let input = tokens(asked.billable_bytes());

    let stream = match script(asked).await {
        Answer::Turn { text, calls } => {
            let text = text.unwrap_or_default();
            let written = calls.iter().map(|(name, arguments)| name.len() + arguments.len());
            let output = tokens(text.len() + written.sum::<usize>());
            let mut billed = ledger.billed.lock().expect("adding up does not panic");
            billed.input = billed.input.saturating_add(input);
            billed.output = billed.output.saturating_add(output);
            text_events(&text) + &closing_events(&calls, number, input, output)
        }
        Answer::Broken { text } => text_events(&text),
        Answer::Status(status) => {
            let status = StatusCode::from_u16(status).expect("the script gives an HTTP status");
            return (status, json!({ "error": { "message": "As scripted." } }).to_string())
                .into_response();
        }
        Answer::Hang => std::future::pending().await,
    };
    ([(CONTENT_TYPE, "text/event-stream")], stream).into_response()
}

fn tokens(bytes: usize) -> u32 {
    u32::try_from(bytes.div_ceil(4)).unwrap_or(u32::MAX)
}

/// A word at a time.
fn text_events(text: &str) -> String {
    let words = text.split_inclusive(' ').map(|word| json!({ "content": word }));
    let deltas = [json!({ "role": "assistant" })].into_iter().chain(words);
    deltas.map(|delta| event(json!({ "choices": [{ "index": 0, "delta": delta }] }))).collect()
}

fn closing_events(calls: &[(String, String)], number: usize, input: u32, output: u32) -> String {
    let reason = if calls.is_empty() { "stop" } else { "tool_calls" };
    let calls = calls.iter().enumerate().map(|(index, (name, arguments))| {
        let id = format!("call_{number}_{index}");
        let function = json!({ "name": name, "arguments": arguments });
        json!({ "index": index, "id": id, "type": "function", "function": function })
    });
    let delta = json!({ "tool_calls": calls.collect::<Value>() });
    let usage = json!({ "prompt_tokens": input, "completion_tokens": output });
    event(json!({ "choices": [{ "index": 0, "delta": delta, "finish_reason": reason }] }))
        + &event(json!({ "choices": [], "usage": usage }))
        + "data: [DONE]\n\n"
}

fn event(data: Value) -> String {
    format!("data: {data}\n\n")
}
