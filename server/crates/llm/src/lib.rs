//! Asks a language model for its next turn, and counts what that cost.
//!
//! A [`Model`] is one OpenAI-compatible endpoint. Each [`Model::reply`] is a single attempt:
//! the caller records it, and decides from [`Error::is_transient`] whether to try again.
//! No provider's types leave this crate.

mod config;
mod error;
mod model;
mod prompt;
mod reply;
mod usage;

pub use config::Config;
pub use error::Error;
pub use model::Model;
pub use prompt::{Call, Message, Prompt, ToolSpec};
pub use reply::Reply;
pub use usage::{Price, Usage};
