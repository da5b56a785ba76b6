//! The client against mock providers on loopback.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail the test by panicking")]

mod scripted;
