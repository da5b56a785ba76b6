//! `cargo xtask bench`: the benchmarks in the `trials` crate, built for release.

use std::ffi::OsString;

use anyhow::Result;

use crate::process::{Run, cargo};

/// Cargo reports on standard error, so standard output holds the results alone.
pub(crate) fn run(args: &[OsString]) -> Result<()> {
    cargo().args(["run", "--release", "--package", "sixbay-trials", "--"]).args(args).run()
}
