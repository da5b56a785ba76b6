//! Language models: where they are, what they cost, and which one decides for whom.

mod choice;
mod lineup;
mod price;
mod setup;

pub use choice::*;
pub use lineup::*;
pub use price::*;
pub use setup::*;
