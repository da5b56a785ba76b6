//! `cargo xtask run`: from a fresh clone to the demo in a browser.

use std::{ffi::OsString, process::Command};

use anyhow::Result;

use crate::{Profile, process::command, progress::Steps, server, site};

pub(crate) fn run(serve_args: &[OsString]) -> Result<()> {
    let mut steps = Steps::new(3);

    steps.start("Building the pages (a few minutes the first time)");
    site::build(Profile::Dev)?;

    steps.start("Building the server (a few minutes the first time)");
    let server = server::build(&["--package", "sixbay"])?;

    steps.start("Starting the demo");
    hand_over(command(server).args(["serve", "--demo"]).args(serve_args))
}

/// Becomes the server, so that a signal sent to this process reaches it.
#[cfg(unix)]
fn hand_over(server: &mut Command) -> Result<()> {
    let error = std::os::unix::process::CommandExt::exec(server);
    Err(anyhow::Error::new(error).context("cannot start the server"))
}

#[cfg(not(unix))]
fn hand_over(server: &mut Command) -> Result<()> {
    crate::process::Run::run(server)
}
