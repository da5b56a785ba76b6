//! Why a model gave no reply.

use genai::webc;
use reqwest::StatusCode;

use crate::Usage;

/// A failed attempt, safe to store and to show.
///
/// Providers quote keys and prompts in their error messages, so none of their text is kept.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("the model's base URL must be a web address, such as http://localhost:11434/v1")]
    BadUrl,
    #[error("the model's API key contains a character that cannot be sent")]
    BadKey,
    #[error("the model's name is empty")]
    NoName,
    #[error("HTTPS could not be set up; check this system's root certificates")]
    NoHttps,
    #[error("the model's server could not be reached")]
    Unreachable,
    #[error("the model did not answer in time")]
    Timeout,
    #[error("the model's server answered HTTP {0}: {advice}", advice = advice(*.0))]
    Status(u16),
    #[error("this model does not support tool calls")]
    NoTools,
    #[error("the server's answer was not a chat completion; check the base URL")]
    Malformed,
    #[error("the model's reply was cut off by a length limit or a content filter")]
    CutOff { usage: Option<Usage> },
}

impl Error {
    /// Whether the same request may succeed a little later.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Timeout | Self::Status(408 | 429 | 500..))
    }

    /// The tokens that the provider bills although the attempt failed, where it said so.
    pub fn usage(&self) -> Option<Usage> {
        match self {
            Self::CutOff { usage } => *usage,
            _ => None,
        }
    }

    pub(crate) fn from_genai(error: genai::Error) -> Self {
        let genai::Error::WebModelCall { webc_error, .. } = error else {
            return Self::Malformed;
        };
        match webc_error {
            webc::Error::Reqwest(error) if error.is_timeout() => Self::Timeout,
            webc::Error::Reqwest(_) => Self::Unreachable,
            // Ollama's words for a model that has no tool template.
            webc::Error::ResponseFailedStatus { status: StatusCode::BAD_REQUEST, body, .. }
                if body.contains("does not support tools") =>
            {
                Self::NoTools
            }
            webc::Error::ResponseFailedStatus { status, .. } => Self::Status(status.as_u16()),
            _ => Self::Malformed,
        }
    }
}

fn advice(status: u16) -> &'static str {
    match status {
        401 | 403 => "check the API key",
        402 => "check the account's balance",
        404 => "check the base URL and the model's name",
        429 => "a rate limit or quota was reached",
        408 | 500.. => "it is busy or failing",
        _ => "it refused the request",
    }
}
