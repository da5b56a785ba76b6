//! `cargo xtask ollama`: simulated visits against a real local model. It is too slow for CI.

mod local;

use std::ffi::OsString;

use anyhow::Result;
use clap::Args;

use crate::{
    process::{Run, command},
    progress::Steps,
    server,
};

#[derive(Args)]
pub(crate) struct Ollama {
    /// A model in your own Ollama. Without it, Ollama and SmolLM2 1.7B are set up in target/tools
    #[arg(long)]
    model: Option<String>,
    /// Your Ollama's address, if it is not the usual one
    #[arg(long, requires = "model")]
    url: Option<String>,
    #[arg(long, default_value_t = 3)]
    visits: u32,
    /// Passed on to `sixbay simulate`, such as `--json` or `--data-dir DIR`
    #[arg(last = true)]
    simulate_args: Vec<OsString>,
}

impl Ollama {
    pub(crate) fn run(self) -> Result<()> {
        let mut steps = Steps::new(3);
        steps.start("Building the server");
        let sixbay = server::build(&["--package", "sixbay"])?;

        steps.start("Getting the model ready (a download of 3.4 GB the first time)");
        let local = self.model.is_none().then(local::Server::start).transpose()?;
        let url = local.as_ref().map(local::Server::url).or(self.url);

        steps.start("Playing the visits (minutes each, without a graphics card)");
        command(sixbay)
            .args(["simulate", "--visits", &self.visits.to_string()])
            .args(["--model-provider", "ollama", "--model-timeout", "600"])
            .args(["--model", self.model.as_deref().unwrap_or(local::MODEL)])
            .args(url.iter().flat_map(|url| ["--model-url", url]))
            .args(self.simulate_args)
            .run()
    }
}
