//! Where a model is, and how to reach it.

use std::{fmt, time::Duration};

use genai::Headers;
use reqwest::{Url, header::HeaderValue};

use crate::{Error, Price};

/// The settings of one model.
#[derive(Clone)]
pub struct Config {
    /// The address without `/chat/completions`, such as `http://localhost:11434/v1`.
    pub base_url: String,
    /// The provider's name for the model, sent exactly as written.
    pub model: String,
    /// Without one, requests are anonymous. The environment is never consulted.
    pub api_key: Option<String>,
    /// The limit for one whole attempt, from connecting to the last byte.
    pub timeout: Duration,
    pub price: Option<Price>,
}

impl Config {
    pub(crate) fn chat_url(&self) -> Result<Url, Error> {
        let mut url = Url::parse(&self.base_url)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or(Error::BadUrl)?;
        url.set_path(&format!("{}/chat/completions", url.path().trim_end_matches('/')));
        Ok(url)
    }

    pub(crate) fn headers(&self) -> Result<Headers, Error> {
        // A key read from a file ends in a newline, and a blank setting means that there is none.
        let Some(key) = self.api_key.as_deref().map(str::trim).filter(|key| !key.is_empty()) else {
            return Ok(Headers::default());
        };
        if !key.is_ascii() || HeaderValue::from_str(key).is_err() {
            return Err(Error::BadKey);
        }
        Ok(Headers::from(("Authorization", format!("Bearer {key}"))))
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Some gateways take the key in the address, so only its origin is shown.
        let origin = self.chat_url().ok().map(|url| url.origin().ascii_serialization());
        f.debug_struct("Config")
            .field("origin", &origin)
            .field("model", &self.model)
            .field("api_key", &self.api_key.as_ref().map(|_| "hidden"))
            .field("timeout", &self.timeout)
            .field("price", &self.price)
            .finish()
    }
}
