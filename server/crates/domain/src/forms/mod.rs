//! What people type, as they typed it.
//!
//! The server does the reading, and a [`crate::FieldError`] carries the name of the field here.
//! A time is a wall-clock time in the shop, as a `datetime-local` input gives it.

mod counter;
mod estimate;
mod floor;
mod parts;
mod setup;

pub use counter::*;
pub use estimate::*;
pub use floor::*;
pub use parts::*;
pub use setup::*;
