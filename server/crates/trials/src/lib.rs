//! Scripted models, and the trials that put them behind the real engine. None of it is shipped.

mod sensible;
mod view;

pub use sensible::sensible;
pub use view::{Agent, Step, View};
