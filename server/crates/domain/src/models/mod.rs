//! Language models: where they are, what they cost, and which one decides for whom.

mod choice;
mod forms;
mod lineup;
mod price;
mod setup;
mod views;

pub use choice::*;
pub use forms::*;
pub use lineup::*;
pub use price::*;
pub use setup::*;
pub use views::*;
