//! The client against mock providers on loopback.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail the test by panicking")]

mod anthropic;
mod backoff;
mod compatible;
mod deepseek;
mod failures;
mod history;
mod ollama;
mod openai;
mod qwen;
mod scripted;
mod secrets;
mod settings;
mod support;
mod turns;
