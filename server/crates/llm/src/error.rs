//! Why a model gave no reply.

use domain::{
    Phrase,
    models::{Provider, Usage},
    phrase,
};

/// A failed attempt, with whatever it had yielded.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{error}")]
pub struct Failure {
    pub error: Error,
    /// The text that had arrived.
    pub streamed: String,
    /// None unless the provider gave its final count.
    pub usage: Option<Usage>,
}

/// Safe to store and to show: providers quote keys and prompts, so none of their text is kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("an OpenAI-compatible server needs an address")]
    NoUrl,
    #[error("the address must be like http://localhost:8080/v1, with no password or query in it")]
    BadUrl,
    #[error("this provider needs an API key")]
    NoKey,
    #[error("the API key contains a character that cannot be sent")]
    BadKey,
    #[error("the time-out and the number of calls at once must be above zero")]
    BadLimits,
    #[error("the model's name is empty")]
    NoName,
    #[error("HTTPS could not be set up; check this system's root certificates")]
    NoHttps,
    /// Nothing was sent.
    #[error("the provider is busy or has just failed, and is being left alone for now")]
    Resting,
    #[error("the provider could not be reached")]
    Unreachable,
    #[error("the provider answered HTTP {0}: {advice}", advice = advice(*.0))]
    Status(u16),
    #[error("the account with the provider has run out of credit")]
    NoCredit,
    #[error("this model cannot call tools")]
    NoTools,
    #[error("the prompt does not fit in the model's context")]
    TooLong,
    #[error("the model did not finish in time")]
    Timeout,
    #[error("the reply broke off before it was finished")]
    Interrupted,
    #[error("the answer was not a model's reply; check the address")]
    Malformed,
    #[error("the reply was cut off by a length limit or a content filter")]
    CutOff,
    #[error("the reply was too large")]
    TooLarge,
}

impl Error {
    /// Whether the same request may succeed a moment later.
    pub fn is_transient(&self) -> bool {
        matches!(
            self,
            Self::Unreachable | Self::Status(408 | 429 | 500..) | Self::Timeout | Self::Interrupted
        )
    }

    /// False when the provider surely did no work.
    pub fn may_be_billed(&self) -> bool {
        matches!(
            self,
            Self::Timeout | Self::Interrupted | Self::Malformed | Self::CutOff | Self::TooLarge
        )
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NoUrl => phrase!("model-error-no-url"),
            Self::BadUrl => phrase!("model-error-bad-url"),
            Self::NoKey => phrase!("model-error-no-key"),
            Self::BadKey => phrase!("model-error-bad-key"),
            Self::BadLimits => phrase!("model-error-bad-limits"),
            Self::NoName => phrase!("model-error-no-name"),
            Self::NoHttps => phrase!("model-error-no-https"),
            Self::Resting => phrase!("model-error-resting"),
            Self::Unreachable => phrase!("model-error-unreachable"),
            Self::Status(300..=399) => phrase!("model-error-redirected"),
            Self::Status(401 | 403) => phrase!("model-error-key-refused"),
            Self::Status(404) => phrase!("model-error-not-found"),
            Self::Status(429) => phrase!("model-error-rate-limit"),
            Self::Status(status @ (408 | 500..)) => {
                phrase!("model-error-failing", status = status.to_string())
            }
            Self::Status(status) => phrase!("model-error-refused", status = status.to_string()),
            Self::NoCredit => phrase!("model-error-no-credit"),
            Self::NoTools => phrase!("model-error-no-tools"),
            Self::TooLong => phrase!("model-error-too-long"),
            Self::Timeout => phrase!("model-error-timeout"),
            Self::Interrupted => phrase!("model-error-interrupted"),
            Self::Malformed => phrase!("model-error-malformed"),
            Self::CutOff => phrase!("model-error-cut-off"),
            Self::TooLarge => phrase!("model-error-too-large"),
        }
    }

    /// For an HTTP status other than success. The body is searched and then dropped.
    pub(crate) fn of_status(provider: Provider, status: u16, body: &str) -> Error {
        match status {
            400 if body.contains("does not support tools") => Self::NoTools,
            400 if is_too_long(body) => Self::TooLong,
            402 => Self::NoCredit,
            429 if is_out_of_credit(provider, body) => Self::NoCredit,
            _ => Self::Status(status),
        }
    }

    /// For an error that arrives within a stream, after status 200.
    pub(crate) fn of_event(provider: Provider, body: &str) -> Error {
        if is_out_of_credit(provider, body) {
            Self::NoCredit
        } else if is_too_long(body) {
            Self::TooLong
        } else {
            Self::Interrupted
        }
    }

    /// Once connected, the provider may have begun work.
    pub(crate) fn of_transport(error: &reqwest::Error) -> Error {
        if error.is_connect() { Self::Unreachable } else { Self::Interrupted }
    }
}

/// OpenAI reports an empty account as a rate limit, which no wait would lift. Qwen gives the same
/// code to its limit on tokens a minute.
fn is_out_of_credit(provider: Provider, body: &str) -> bool {
    provider == Provider::OpenAi && body.contains("insufficient_quota")
}

/// In the words of Ollama, DeepSeek and vLLM, of OpenAI, of llama.cpp, and of Anthropic.
fn is_too_long(body: &str) -> bool {
    ["context length", "context_length_exceeded", "exceed_context_size", "prompt is too long"]
        .iter()
        .any(|words| body.contains(words))
}

fn advice(status: u16) -> &'static str {
    match status {
        300..=399 => "redirects are not followed, so check the address",
        401 | 403 => "check the API key",
        404 => "check the address and the model's name",
        429 => "a rate limit was reached",
        408 | 500.. => "it is busy or failing",
        _ => "it refused the request",
    }
}
