//! The client against a mock provider on loopback.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail the test by panicking")]

mod failures;
mod provider;
mod settings;
mod tools;
mod usage;
