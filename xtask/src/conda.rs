//! Installs missing tools from conda-forge into target/tools, leaving the system as it was.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fs_err as fs;

use crate::{
    process::{Run, command},
    progress, root,
};

/// A set of packages with a folder of its own.
pub(crate) struct Tool {
    /// Includes the version, so that a new one is installed afresh.
    pub(crate) folder: &'static str,
    pub(crate) packages: &'static [&'static str],
}

impl Tool {
    /// The folder of the tool's programs, if an earlier run installed it.
    pub(crate) fn installed(&self) -> Option<PathBuf> {
        self.receipt().exists().then(|| self.programs())
    }

    /// The folder of the tool's programs, after installing it if need be.
    pub(crate) fn install(&self) -> Result<PathBuf> {
        if let Some(programs) = self.installed() {
            return Ok(programs);
        }
        let micromamba = which::which("micromamba").ok().context("micromamba is not on PATH")?;
        let prefix = self.prefix();
        progress::note(&format!("Installing {} in {}", self.packages.join(", "), prefix.display()));
        if prefix.exists() {
            fs::remove_dir_all(&prefix)?;
        }
        command(micromamba)
            .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
            .arg("--prefix")
            .arg(prefix)
            .args(self.packages)
            .run()?;
        fs::write(self.receipt(), "")?;
        Ok(self.programs())
    }

    fn prefix(&self) -> PathBuf {
        root().join("target/tools").join(self.folder)
    }

    fn programs(&self) -> PathBuf {
        self.prefix().join(if cfg!(windows) { "Library/bin" } else { "bin" })
    }

    /// Written last, so that an interrupted installation is not mistaken for a whole one.
    fn receipt(&self) -> PathBuf {
        self.prefix().join(".installed")
    }
}
