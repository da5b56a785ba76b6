//! The runtime under a toy host, with mock models on loopback.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail the test by panicking")]

mod context;
mod faults;
mod patterns;
mod react;
mod spending;
mod toy;
