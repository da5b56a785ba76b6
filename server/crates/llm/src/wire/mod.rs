//! The four protocols that providers speak. Each file writes a request and fills in a [`Draft`].

mod anthropic;
mod chat;
mod draft;
mod ollama;
mod responses;
mod stream;

use domain::models::{Provider, Usage};
use serde_json::Value;

pub(crate) use self::draft::Draft;
use crate::{
    Error, Prompt,
    connection::Connection,
    history::{self, Turn},
    reply::Author,
};

pub(crate) struct Question<'a> {
    connection: &'a Connection,
    /// Who is to answer.
    author: Author,
    prompt: &'a Prompt,
    /// The prompt's messages, mended for that model.
    turns: Vec<Turn<'a>>,
}

impl<'a> Question<'a> {
    pub(crate) fn new(connection: &'a Connection, author: Author, prompt: &'a Prompt) -> Self {
        Question { connection, turns: history::turns(&prompt.messages, &author), author, prompt }
    }

    /// Some servers refuse an empty system message.
    fn system(&self) -> Option<&'a str> {
        history::unless_blank(&self.prompt.system)
    }
}

/// Returns when the stream ends. Whether the turn was finished is for the draft to say.
pub(crate) async fn ask(question: &Question<'_>, draft: &mut Draft<'_>) -> Result<(), Error> {
    let Author { provider, model } = &question.author;
    match provider {
        _ if model.is_empty() => Err(Error::NoName),
        Provider::Anthropic => anthropic::ask(question, draft).await,
        Provider::Ollama => ollama::ask(question, draft).await,
        Provider::OpenAi if responses::suits(model) => responses::ask(question, draft).await,
        Provider::OpenAi | Provider::Deepseek | Provider::Qwen | Provider::Compatible => {
            chat::ask(question, draft).await
        }
    }
}

fn count(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

/// From the counts of a provider whose total of input includes the cached tokens.
fn usage_within(input: u32, read: Option<u32>, written: Option<u32>, output: u32) -> Usage {
    let cache_read = read.unwrap_or(0).min(input);
    let cache_write = written.unwrap_or(0).min(input - cache_read);
    Usage { input: input - cache_read - cache_write, cache_read, cache_write, output }
}
