//! Options that several commands share.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Args;
use store::{Location, Store};

#[derive(Args)]
pub(crate) struct Data {
    /// A folder for SQLite, created on first use
    #[arg(long, env = "SIXBAY_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Use this PostgreSQL database instead
    #[arg(long, env = "SIXBAY_DATABASE_URL", value_name = "URL", hide_env_values = true, value_parser = postgres_url)]
    database_url: Option<String>,
}

impl Data {
    pub(crate) async fn open(&self, default_dir: &Path) -> Result<Store> {
        let dir = || Location::Dir(self.data_dir.clone().unwrap_or_else(|| default_dir.to_owned()));
        Store::open(&self.database_url.clone().map_or_else(dir, Location::Postgres))
            .await
            .context("cannot open the database")
    }
}

fn postgres_url(url: &str) -> Result<String, &'static str> {
    match url.split_once("://") {
        Some(("postgres" | "postgresql", _)) => Ok(url.to_owned()),
        _ => Err("it must start with postgres://; for SQLite, use --data-dir"),
    }
}

#[derive(Args)]
#[command(next_help_heading = "Language model (without one, built-in rules decide)")]
pub(crate) struct Model {
    /// The model's name, as its provider spells it
    #[arg(long, env = "SIXBAY_MODEL", value_name = "NAME", requires = "model_url")]
    model: Option<String>,
    /// The base URL of an OpenAI-compatible API, usually ending in /v1
    #[arg(long, env = "SIXBAY_MODEL_URL", value_name = "URL", requires = "model")]
    model_url: Option<String>,
    /// The provider's key. Prefer the variable: other users of the machine can see a flag
    #[arg(long, env = "SIXBAY_MODEL_KEY", value_name = "KEY", hide_env_values = true)]
    model_key: Option<String>,
    /// Seconds to wait for one reply
    #[arg(long, env = "SIXBAY_MODEL_TIMEOUT", value_name = "SECONDS", default_value_t = 60)]
    model_timeout: u64,
    /// The price of a million input tokens, in the shop's currency
    #[arg(long, env = "SIXBAY_MODEL_INPUT_PRICE", value_name = "PRICE", value_parser = price, requires = "model_output_price")]
    model_input_price: Option<f64>,
    /// The same for cached input tokens [default: the input price]
    #[arg(long, env = "SIXBAY_MODEL_CACHED_PRICE", value_name = "PRICE", value_parser = price, requires = "model_input_price")]
    model_cached_price: Option<f64>,
    /// The same for output tokens
    #[arg(long, env = "SIXBAY_MODEL_OUTPUT_PRICE", value_name = "PRICE", value_parser = price, requires = "model_input_price")]
    model_output_price: Option<f64>,
}

impl Model {
    pub(crate) fn client(self) -> Result<Option<llm::Model>> {
        let Some((model, base_url)) = self.model.zip(self.model_url) else { return Ok(None) };
        let price = self.model_input_price.zip(self.model_output_price).map(|(input, output)| {
            llm::Price { input, cached_input: self.model_cached_price.unwrap_or(input), output }
        });
        let timeout = Duration::from_secs(self.model_timeout);
        Ok(Some(llm::Model::new(llm::Config {
            base_url,
            model,
            api_key: self.model_key,
            timeout,
            price,
        })?))
    }
}

fn price(typed: &str) -> Result<f64, &'static str> {
    typed
        .parse()
        .ok()
        .filter(|price| (0.0..=1e6).contains(price))
        .ok_or("it must be a number from 0 to 1000000")
}
