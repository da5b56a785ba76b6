//! Bringing records in from a spreadsheet, and taking them out to one.

pub mod export;
pub mod import;
mod vocabulary;

use domain::{Shop, transfer::List};
use jiff::tz::TimeZone;

use crate::{Actor, Result, actor::Who};

/// Lets a caller refuse before it takes in a whole file.
pub fn permit(actor: &Actor, list: List) -> Result<()> {
    actor.require(&[Who::Staff(list.keeper()), Who::Operator])
}

fn zone(shop: &Shop) -> TimeZone {
    TimeZone::get(&shop.settings.time_zone).unwrap_or(TimeZone::UTC)
}
