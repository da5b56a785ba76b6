//! From an endpoint's settings to an HTTP client that carries its key.

use std::{net::IpAddr, time::Duration};

use domain::models::{Endpoint, Provider};
use reqwest::{
    Url,
    header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue},
    redirect,
};

use crate::Error;

/// Checks the settings, and contacts nobody.
pub fn check(endpoint: &Endpoint) -> Result<(), Error> {
    base_url(endpoint)?;
    headers(endpoint)?;
    if endpoint.timeout.is_zero() || endpoint.most_at_once == 0 {
        return Err(Error::BadLimits);
    }
    Ok(())
}

pub(crate) struct Connection {
    /// Adds the key itself, so that genai never holds one, nor looks for one in the environment.
    pub http: reqwest::Client,
    pub genai: genai::Client,
    base_url: Url,
}

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

impl Connection {
    pub(crate) fn new(endpoint: &Endpoint) -> Result<Connection, Error> {
        check(endpoint)?;
        let base_url = base_url(endpoint)?;
        let mut builder = reqwest::Client::builder()
            .default_headers(headers(endpoint)?)
            // Before the attempt's own time-out, so that a silent host counts as unreachable.
            .connect_timeout(CONNECT_TIMEOUT.min(endpoint.timeout / 2))
            .redirect(redirect::Policy::none())
            // Compression holds pieces of a stream back, and hides how large they are.
            .no_gzip();
        if is_loopback(&base_url) {
            // A system proxy cannot reach a model on this computer, and should not see its prompts.
            builder = builder.no_proxy();
            if base_url.scheme() == "http" {
                // The system's root certificates are slow to load, and may be missing.
                builder = builder.tls_certs_only([]);
            }
        }
        let http = builder.build().map_err(|_| Error::NoHttps)?;
        let genai = genai::Client::builder().with_reqwest(http.clone()).build();
        Ok(Connection { genai: genai.map_err(|_| Error::NoHttps)?, http, base_url })
    }

    pub(crate) fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base_url.as_str().trim_end_matches('/'))
    }
}

fn base_url(endpoint: &Endpoint) -> Result<Url, Error> {
    let typed = endpoint.url.as_deref().or(usual_url(endpoint.provider)).ok_or(Error::NoUrl)?;
    let mut url = Url::parse(typed.trim()).map_err(|_| Error::BadUrl)?;
    // An address is shown on pages, so it is no place for a secret.
    let may_hold_secret =
        !url.username().is_empty() || url.password().is_some() || url.query().is_some();
    if !matches!(url.scheme(), "http" | "https") || may_hold_secret || url.fragment().is_some() {
        return Err(Error::BadUrl);
    }

    // Manuals give the address with and without these.
    let endings: &[&str] = match endpoint.provider {
        Provider::Anthropic => &["/v1/messages", "/v1"],
        Provider::Ollama => &["/api/chat", "/api", "/v1"],
        _ => &["/chat/completions", "/responses"],
    };
    let path = url.path().trim_end_matches('/').to_owned();
    url.set_path(endings.iter().find_map(|ending| path.strip_suffix(ending)).unwrap_or(&path));
    Ok(url)
}

fn usual_url(provider: Provider) -> Option<&'static str> {
    match provider {
        Provider::OpenAi => Some("https://api.openai.com/v1"),
        Provider::Anthropic => Some("https://api.anthropic.com"),
        Provider::Deepseek => Some("https://api.deepseek.com"),
        Provider::Qwen => Some("https://dashscope.aliyuncs.com/compatible-mode/v1"),
        Provider::Ollama => Some("http://127.0.0.1:11434"),
        Provider::Compatible => None,
    }
}

fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

fn headers(endpoint: &Endpoint) -> Result<HeaderMap, Error> {
    let mut headers = HeaderMap::new();
    if endpoint.provider == Provider::Anthropic {
        headers.insert("anthropic-version", HeaderValue::from_static("2023-06-01"));
    }
    let Some(key) = &endpoint.key else {
        // A gateway at another address may add a key of its own.
        let needs_key = endpoint.url.is_none() && endpoint.provider != Provider::Ollama;
        return if needs_key { Err(Error::NoKey) } else { Ok(headers) };
    };
    let (name, value) = match endpoint.provider {
        Provider::Anthropic => (HeaderName::from_static("x-api-key"), key.reveal().to_owned()),
        _ => (AUTHORIZATION, format!("Bearer {}", key.reveal())),
    };
    let value = HeaderValue::from_str(&value).ok().filter(|_| value.is_ascii());
    let mut value = value.ok_or(Error::BadKey)?;
    value.set_sensitive(true);
    headers.insert(name, value);
    Ok(headers)
}
