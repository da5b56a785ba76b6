//! The client for one OpenAI-compatible endpoint.

use std::{fmt, net::IpAddr, time::Duration};

use genai::{
    Client, ModelIden, ServiceTarget,
    adapter::AdapterKind,
    chat::ChatOptions,
    resolver::{AuthData, Endpoint},
};
use reqwest::Url;
use serde_json::json;

use crate::{Config, Error, Price, Prompt, Reply};

/// A language model that can be asked. Clones share their connections.
#[derive(Clone)]
pub struct Model {
    name: String,
    price: Option<Price>,
    client: Client,
    target: ServiceTarget,
}

impl Model {
    /// Checks the settings, without contacting the server.
    pub fn new(config: Config) -> Result<Model, Error> {
        if config.model.trim().is_empty() {
            return Err(Error::NoName);
        }
        let url = config.chat_url()?;

        // genai reads meaning into names: it would drop the `a::` of `a::b` and the `-max` of
        // `qwen-max`. So it is given a placeholder, and the real name is laid over the request.
        let target = ServiceTarget {
            model: ModelIden::new(AdapterKind::OpenAI, "unnamed"),
            endpoint: Endpoint::from_owned(url.as_str()),
            // The only kind of authentication with which genai lets a request go without a key.
            auth: AuthData::RequestOverride { url: url.to_string(), headers: config.headers()? },
        };
        let options = ChatOptions::default()
            .with_extra_body(json!({ "model": config.model }))
            .with_normalize_reasoning_content(true)
            .with_capture_raw_body(true);
        let client = Client::builder()
            .with_reqwest(http_client(&url, config.timeout)?)
            .with_chat_options(options)
            .build()
            .map_err(|_| Error::NoHttps)?;

        Ok(Model { name: config.model, price: config.price, client, target })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` means that the price is unknown, not that the model is free.
    pub fn price(&self) -> Option<Price> {
        self.price
    }

    /// Makes one attempt at the model's next turn.
    pub async fn reply(&self, prompt: &Prompt) -> Result<Reply, Error> {
        match self.client.exec_chat(self.target.clone(), prompt.to_genai(), None).await {
            Ok(response) => Reply::from_genai(response),
            Err(genai::Error::ChatResponseGeneration { response_body, .. }) => {
                Reply::salvage(*response_body)
            }
            Err(error) => Err(Error::from_genai(error)),
        }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("name", &self.name).finish_non_exhaustive()
    }
}

fn http_client(url: &Url, timeout: Duration) -> Result<reqwest::Client, Error> {
    let builder = reqwest::Client::builder().timeout(timeout);
    // A system proxy cannot reach a model on this computer, and should not see its prompts.
    let builder = if is_loopback(url) { builder.no_proxy() } else { builder };
    builder.build().map_err(|_| Error::NoHttps)
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}
