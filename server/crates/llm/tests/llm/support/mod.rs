//! A provider that plays back given responses, and remembers what it was asked.

pub(crate) mod wire;

use std::{
    collections::VecDeque,
    io,
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Router,
    body::Body,
    http::{HeaderMap, Uri},
    serve::ListenerExt,
};
use domain::models::{Endpoint, Key, Provider, Usage};
use futures::{StreamExt, stream};
use serde_json::{Value, json};
use sixbay_llm::{Call, Clients, Error, Failure, Message, Prompt, Reply, ToolSpec};
use tokio::net::TcpListener;

use self::wire::Wire;

pub(crate) const KEY: &str = "sk-sample-0123456789";
pub(crate) const COMPLAINT: &str = "倒车时刹车异响";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub provider: Provider,
    pub model: &'static str,
    pub wire: Wire,
}

const fn target(provider: Provider, model: &'static str, wire: Wire) -> Target {
    Target { provider, model, wire }
}

pub(crate) const GPT_4: Target = target(Provider::OpenAi, "gpt-4.1-mini", Wire::Chat);
pub(crate) const GPT_5: Target = target(Provider::OpenAi, "gpt-5.4", Wire::Responses);
pub(crate) const CLAUDE: Target = target(Provider::Anthropic, "claude-haiku-4-5", Wire::Anthropic);
pub(crate) const DEEPSEEK: Target = target(Provider::Deepseek, "deepseek-reasoner", Wire::Chat);
pub(crate) const QWEN: Target = target(Provider::Qwen, "qwen-max", Wire::Chat);
pub(crate) const OLLAMA: Target = target(Provider::Ollama, "qwen3:8b", Wire::Ollama);
pub(crate) const COMPATIBLE: Target = target(Provider::Compatible, "local::small", Wire::Chat);
pub(crate) const ALL: [Target; 7] = [GPT_4, GPT_5, CLAUDE, DEEPSEEK, QWEN, OLLAMA, COMPATIBLE];

impl Target {
    /// What the client makes of one response.
    pub(crate) async fn outcome(self, response: Response) -> Result<Reply, Failure> {
        Mock::start(self, [response]).await.ask(&prompt()).await
    }

    pub(crate) async fn reply(self, frames: Vec<String>) -> Reply {
        self.outcome(Response::stream(frames)).await.unwrap()
    }

    pub(crate) async fn error(self, response: Response) -> Error {
        self.outcome(response).await.unwrap_err().error
    }

    /// What the client sends for a prompt.
    pub(crate) async fn request(self, prompt: &Prompt) -> Request {
        let mock = Mock::start(self, [self.greeting()]).await;
        mock.ask(prompt).await.unwrap();
        mock.requests().remove(0)
    }

    pub(crate) fn greeting(self) -> Response {
        Response::stream(self.wire.turn(&["Hello"], &[]))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Response {
    status: u16,
    headers: Vec<(&'static str, String)>,
    chunks: Vec<Vec<u8>>,
    ending: Ending,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ending {
    Clean,
    ConnectionLost,
    Silence,
}

impl Response {
    pub(crate) fn stream(frames: Vec<String>) -> Response {
        let chunks = frames.into_iter().map(String::into_bytes).collect();
        Response { status: 200, headers: vec![], chunks, ending: Ending::Clean }
    }

    pub(crate) fn status(status: u16, body: Value) -> Response {
        Response { status, ..Response::stream(vec![body.to_string()]) }
    }

    pub(crate) fn header(mut self, name: &'static str, value: &str) -> Response {
        self.headers.push((name, value.to_owned()));
        self
    }

    pub(crate) fn ending(self, ending: Ending) -> Response {
        Response { ending, ..self }
    }

    pub(crate) fn in_chunks_of(self, bytes: usize) -> Response {
        Response { chunks: self.chunks.concat().chunks(bytes).map(Vec::from).collect(), ..self }
    }

    fn into_http(self) -> axum::response::Response {
        let ending = match self.ending {
            Ending::Clean => stream::empty().boxed(),
            Ending::ConnectionLost => stream::iter([Err(io::Error::other("lost"))]).boxed(),
            Ending::Silence => stream::pending().boxed(),
        };
        // Yielding makes the server send each chunk before it takes the next.
        let chunks = stream::iter(self.chunks).map(Ok).chain(ending).then(|chunk| async {
            tokio::task::yield_now().await;
            chunk
        });
        let mut response = axum::response::Response::builder().status(self.status);
        for (name, value) in self.headers {
            response = response.header(name, value);
        }
        response.body(Body::from_stream(chunks)).unwrap()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub uri: String,
    pub headers: HeaderMap,
    pub body: Value,
}

pub(crate) struct Mock {
    pub endpoint: Endpoint,
    pub clients: Clients,
    pub origin: String,
    model: &'static str,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Mock {
    pub(crate) async fn start(to: Target, responses: impl IntoIterator<Item = Response>) -> Mock {
        let responses = Arc::new(Mutex::new(VecDeque::from_iter(responses)));
        let requests = Arc::new(Mutex::new(Vec::new()));
        let seen = requests.clone();
        let answer = move |uri: Uri, headers: HeaderMap, body: String| async move {
            let body = serde_json::from_str(&body).unwrap();
            seen.lock().unwrap().push(Request { uri: uri.to_string(), headers, body });
            responses.lock().unwrap().pop_front().expect("a response is left").into_http()
        };
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());

        let endpoint = endpoint(to.provider, Some(&format!("{origin}/v1")));
        Mock { endpoint, clients: Clients::default(), origin, model: to.model, requests }
    }

    pub(crate) async fn ask(&self, prompt: &Prompt) -> Result<Reply, Failure> {
        self.listen(prompt, |_| {}).await
    }

    pub(crate) async fn listen(
        &self,
        prompt: &Prompt,
        hear: impl FnMut(&str) + Send,
    ) -> Result<Reply, Failure> {
        self.clients.admit(&self.endpoint).await.unwrap().reply(self.model, prompt, hear).await
    }

    pub(crate) fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

pub(crate) fn endpoint(provider: Provider, url: Option<&str>) -> Endpoint {
    Endpoint {
        provider,
        url: url.map(str::to_owned),
        key: Key::new(KEY),
        timeout: Duration::from_secs(60),
        most_at_once: 4,
    }
}

pub(crate) fn prompt() -> Prompt {
    let schema = json!({ "type": "object", "properties": { "part": { "type": "string" } } });
    Prompt {
        system: "You work in a garage.".into(),
        messages: vec![Message::User(COMPLAINT.into())],
        tools: vec![ToolSpec { name: "stock".into(), description: "Counts.".into(), schema }],
        most_output_tokens: 800,
    }
}

/// The prompt that follows a reply, once that has been stored and loaded as the journal does.
pub(crate) fn after(reply: &Reply) -> Prompt {
    let Reply { said, calls, .. } =
        serde_json::from_str(&serde_json::to_string(reply).unwrap()).unwrap();
    let results: Vec<_> = calls.iter().map(|call| result(&call.id, "4 left")).collect();
    let mut prompt = prompt();
    prompt.messages.push(Message::Assistant { said, calls });
    prompt.messages.extend(results);
    prompt
}

pub(crate) fn call(id: &str, name: &str, arguments: Value) -> Call {
    Call { id: id.into(), name: name.into(), arguments }
}

pub(crate) fn result(id: &str, content: &str) -> Message {
    Message::ToolResult { call_id: id.into(), content: content.into() }
}

pub(crate) fn usage(input: u32, cache_read: u32, cache_write: u32, output: u32) -> Option<Usage> {
    Some(Usage { input, cache_read, cache_write, output })
}

/// Keeps a paused clock from jumping ahead while the future waits for the network.
pub(crate) async fn with_clock_held<T>(future: impl Future<Output = T>) -> T {
    let (release, released) = std::sync::mpsc::channel::<()>();
    let holder = tokio::task::spawn_blocking(move || released.recv());
    let output = future.await;
    drop(release);
    holder.await.unwrap().unwrap_err();
    output
}
