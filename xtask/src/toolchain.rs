//! Finds or sets up a Rust toolchain that compiles to WebAssembly.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    Profile, conda,
    process::{Run, cargo, command},
    progress, root,
};

const TARGET: &str = "wasm32-unknown-unknown";

/// The oldest version at or above Sixbay's minimum for which conda-forge has both packages.
const CONDA_RUST: conda::Tool = conda::Tool {
    folder: "rust-1.96.0",
    packages: &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"],
};

const ADVICE: &str = "Rust's WebAssembly target is missing. Install rustup (https://rustup.rs) and \
    run `rustup target add wasm32-unknown-unknown`, or install your system's package of that \
    target, or put micromamba on PATH. Then run this command again";

pub(crate) enum WasmToolchain {
    /// The one that builds the server.
    Native,
    /// A second one, for the browser half alone, with its programs in this folder.
    Conda(PathBuf),
}

impl WasmToolchain {
    pub(crate) fn set_up() -> Result<WasmToolchain> {
        if has_target() {
            return Ok(Self::Native);
        }
        // Having the fallback means that rustup failed before, and asking it again can be slow.
        if CONDA_RUST.installed().is_none() && rustup_adds_target() {
            return Ok(Self::Native);
        }
        CONDA_RUST.install().map(Self::Conda).context(ADVICE)
    }

    /// Compiles the browser half and returns the path of its module.
    pub(crate) fn build(&self, profile: Profile) -> Result<PathBuf> {
        // Stripping any more would lose the list of features that wasm-bindgen reads.
        self.on_frontend("rustc", profile)?.args(["--", "-C", "strip=debuginfo"]).run()?;
        Ok(target_dir().join(TARGET).join(profile_name(profile)).join("sixbay_frontend.wasm"))
    }

    pub(crate) fn clippy(&self) -> Result<()> {
        // In the build's profile, the two share their compiled macros and build scripts.
        self.on_frontend("clippy", Profile::Dev)?.args(["--", "-D", "warnings"]).run()
    }

    fn on_frontend(&self, subcommand: &str, profile: Profile) -> Result<Command> {
        let mut cargo = match self {
            Self::Native => cargo(),
            Self::Conda(programs) => cargo_in(programs)?,
        };
        cargo.args([subcommand, "--package", "sixbay-frontend", "--target", TARGET]);
        cargo.args(["--profile", profile_name(profile), "--target-dir"]).arg(target_dir());
        Ok(cargo)
    }
}

/// Apart from the server's, so that neither half's compiler or features evict the other's work.
fn target_dir() -> PathBuf {
    root().join("target/wasm")
}

fn profile_name(profile: Profile) -> &'static str {
    match profile {
        Profile::Dev => "wasm-dev",
        Profile::Release => "wasm-release",
    }
}

fn has_target() -> bool {
    command(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--print", "target-libdir", "--target", TARGET])
        .read()
        .is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn rustup_adds_target() -> bool {
    let Ok(rustup) = which::which("rustup") else { return false };
    progress::note(&format!("Adding the {TARGET} target with rustup"));
    command(rustup).args(["target", "add", TARGET]).run().is_ok() && has_target()
}

/// Another toolchain's cargo, with nothing left that leads back to the one that runs xtask.
fn cargo_in(programs: &Path) -> Result<Command> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = [programs.to_owned()].into_iter().chain(env::split_paths(&inherited));

    let mut cargo = command(programs.join("cargo"));
    cargo.env("PATH", env::join_paths(path)?);
    for name in [
        "CARGO",
        "RUSTC",
        "RUSTDOC",
        "RUSTUP_TOOLCHAIN",
        "LD_LIBRARY_PATH",
        "DYLD_FALLBACK_LIBRARY_PATH",
    ] {
        cargo.env_remove(name);
    }
    Ok(cargo)
}
