//! The office's side of a shop: its settings, staff, price list and records.

mod changes;
mod forms;
mod setting;
mod standing;
mod views;
mod vin;

pub use changes::*;
pub use forms::*;
pub use setting::*;
pub use standing::*;
pub use views::*;
