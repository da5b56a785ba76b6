//! An Ollama of our own on a loopback port, with a model that is small enough for any computer.
//!
//! The model is weak, which makes it a good test of the guards and a poor choice for a shop.

use std::{
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use anyhow::{Result, ensure};
use fs_err as fs;

use crate::{
    conda::Tool,
    process::{Run, command},
    root,
};

pub(super) const MODEL: &str = "smollm2";
const WEIGHTS: &str = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
const FILES: [&str; 8] = [
    "model.safetensors",
    "config.json",
    "generation_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "vocab.json",
    "merges.txt",
];
const OLLAMA: Tool =
    Tool { folder: "ollama-0.24.0", packages: &["ollama=0.24.0=cpu*", "huggingface_hub"] };

/// It is stopped when this is dropped.
pub(super) struct Server {
    programs: PathBuf,
    address: SocketAddr,
    process: Option<Child>,
}

impl Server {
    pub(super) fn start() -> Result<Server> {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let mut server = Server { programs: OLLAMA.install()?, address, process: None };
        let log = root().join("target/tools/ollama.log");
        let (output, errors) = (Stdio::null(), fs::File::create(&log)?.into_parts().0);
        server.process = Some(server.ollama("serve").stdout(output).stderr(errors).spawn()?);

        let is_up = (0..300).any(|_| {
            sleep(Duration::from_millis(100));
            TcpStream::connect(address).is_ok()
        });
        ensure!(is_up, "Ollama did not start; see {}", log.display());
        if !server.ollama("list").read()?.contains(MODEL) {
            server.import()?;
        }
        Ok(server)
    }

    pub(super) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The Modelfile gives it a template for tool calls, which it does not come with.
    fn import(&self) -> Result<()> {
        let folder = tempfile::tempdir_in(root().join("target/tools"))?;
        let mut download = command(self.programs.join("hf"));
        download
            .args(["download", WEIGHTS])
            .args(FILES)
            .arg("--local-dir")
            .arg(folder.path())
            .read()?;
        fs::write(folder.path().join("Modelfile"), include_str!("Modelfile"))?;
        self.ollama("create").args([MODEL, "-q", "q4_K_M"]).current_dir(&folder).run()
    }

    fn ollama(&self, action: &str) -> Command {
        let mut ollama = command(self.programs.join("ollama"));
        ollama.arg(action).env("OLLAMA_HOST", self.address.to_string()).env("OLLAMA_NO_CLOUD", "1");
        ollama.env("OLLAMA_MODELS", root().join("target/tools/ollama-models"));
        ollama
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some(process) = &mut self.process else { return };
        // Asked to end, it also ends the process that runs its model. Killed, it would not.
        if command("kill").arg(process.id().to_string()).run().is_err() {
            let _ = process.kill();
        }
        let _ = process.wait();
    }
}
