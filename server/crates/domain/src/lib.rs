//! Sixbay's vocabulary: ids, money, the visit record, and what each reader is shown.
//!
//! Everything here is plain data and pure functions, shared by the server and the browser.

#[macro_use]
mod macros;

mod catalogue;
mod concern;
mod estimate;
mod event;
pub mod forms;
mod ids;
mod invoice;
mod money;
mod policy;
mod problem;
pub mod report;
mod request;
mod shop;
mod text;
mod time;
pub mod tracking;
mod vehicle;
pub mod views;
mod visit;
mod warranty;

pub use catalogue::*;
pub use concern::*;
pub use estimate::*;
pub use event::*;
pub use ids::*;
pub use invoice::*;
pub use money::*;
pub use policy::*;
pub use problem::*;
pub use request::*;
pub use shop::*;
pub use text::*;
pub use time::*;
pub use vehicle::*;
pub use visit::*;
pub use warranty::*;
