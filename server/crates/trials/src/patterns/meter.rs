//! A scripted model of fixed delay, and the count of what passes through it.

use std::{
    collections::HashMap,
    ops::AddAssign,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::Result;
use domain::models::Model;
use llm::mock::{Answer, Asked, Server};
use serde::Serialize;
use serde_json::Value;
use tiktoken_rs::CoreBPE;

use crate::view::list;

pub(super) struct Meter {
    server: Server,
    exchanges: Arc<Mutex<Vec<(Asked, Answer)>>>,
}

impl Meter {
    pub(super) async fn start(
        delay: Duration,
        script: impl Fn(&Asked) -> Answer + Send + Sync + 'static,
    ) -> Meter {
        let exchanges = Arc::new(Mutex::new(Vec::new()));
        let shared = exchanges.clone();
        let server = Server::start(move |asked| {
            let answer = script(&asked);
            shared.lock().unwrap_or_else(PoisonError::into_inner).push((asked, answer.clone()));
            async move {
                tokio::time::sleep(delay).await;
                answer
            }
        });
        Meter { server: server.await, exchanges }
    }

    pub(super) fn model(&self) -> Model {
        self.server.model("scripted")
    }

    /// Those since it was last asked.
    pub(super) fn exchanges(&self) -> Vec<(Asked, Answer)> {
        std::mem::take(&mut self.exchanges.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tokens {
    pub requests: usize,
    pub total: usize,
    /// These two are the same in each request of an agent, and so what a provider's cache can hold.
    pub instructions: usize,
    pub tools: usize,
    /// The input and the steps so far.
    pub transcript: usize,
    pub output: usize,
}

impl AddAssign for Tokens {
    fn add_assign(&mut self, more: Tokens) {
        self.requests += more.requests;
        self.total += more.total;
        self.instructions += more.instructions;
        self.tools += more.tools;
        self.transcript += more.transcript;
        self.output += more.output;
    }
}

/// OpenAI's `o200k_base`.
pub(super) struct Tokenizer {
    encoding: CoreBPE,
    /// Most of a request has been in an earlier one.
    counted: HashMap<String, usize>,
}

impl Tokenizer {
    pub(super) fn new() -> Result<Tokenizer> {
        Ok(Tokenizer { encoding: tiktoken_rs::o200k_base()?, counted: HashMap::new() })
    }

    /// Each message and each tool is counted as the JSON in which it was sent.
    pub(super) fn count(&mut self, (asked, answer): &(Asked, Answer)) -> Result<Tokens> {
        let body: Value = serde_json::from_str(&asked.body)?;
        let mut count = |text: String| {
            *self
                .counted
                .entry(text)
                .or_insert_with_key(|it| self.encoding.encode_ordinary(it).len())
        };
        let mut each = |all: &[Value]| all.iter().map(|it| count(it.to_string())).sum::<usize>();
        let (system, rest) = list(&body["messages"]).split_at(1);
        let (instructions, tools, transcript) =
            (each(system), each(list(&body["tools"])), each(rest));
        let output = match answer.clone() {
            Answer::Turn { text, calls } => {
                let calls = calls.into_iter().flat_map(<[String; 2]>::from);
                calls.chain(text).map(count).sum()
            }
            _ => 0,
        };
        let total = instructions + tools + transcript + output;
        Ok(Tokens { requests: 1, total, instructions, tools, transcript, output })
    }
}
