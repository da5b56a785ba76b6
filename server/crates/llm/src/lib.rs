//! Asks a language model for its next turn.
//!
//! [`Clients::admit`] waits for a place at an endpoint, and [`Slot::reply`] makes one attempt there.
//! The caller records each attempt, and decides from [`Error::is_transient`] whether to make another.
//! No provider's types leave this crate, and neither does the text of its errors.

mod backoff;
mod clients;
mod connection;
mod error;
mod history;
#[cfg(feature = "mock")]
pub mod mock;
mod prompt;
mod recover;
mod reply;
mod wire;

pub use clients::{Clients, Slot};
pub use connection::check;
pub use error::{Error, Failure};
pub use prompt::{Message, Prompt, ToolSpec};
pub use reply::{Call, Reply, Said};
