//! Finds PostgreSQL's server programs, which packagers often keep off PATH.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{
    conda,
    process::{Run, command},
};

const CONDA_POSTGRES: conda::Tool = conda::Tool { folder: "postgresql", packages: &["postgresql"] };

/// The folder that holds `initdb` and its companions.
pub(crate) fn find_programs() -> Result<PathBuf> {
    // A client-only installation has these folders too, with no server in them.
    let has_server = |folder: &PathBuf| which::which(folder.join("postgres")).is_ok();
    match on_path().into_iter().chain(from_pg_config()).chain(on_debian()).find(has_server) {
        Some(folder) => Ok(folder),
        None => CONDA_POSTGRES.install().context("Install the PostgreSQL server"),
    }
}

fn on_path() -> Option<PathBuf> {
    let initdb = which::which("initdb").ok()?.canonicalize().ok()?;
    initdb.parent().map(Path::to_owned)
}

fn from_pg_config() -> Option<PathBuf> {
    command("pg_config").arg("--bindir").read().ok().map(PathBuf::from)
}

/// One folder for each installed version, the newest first.
fn on_debian() -> Vec<PathBuf> {
    let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<_> = versions.map(|version| version.path().join("bin")).collect();
    folders.sort_by(|a, b| b.cmp(a));
    folders
}
