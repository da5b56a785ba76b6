//! Language models: where they are, what they cost, and which one decides for whom.

mod lineup;
mod price;

pub use lineup::*;
pub use price::*;
