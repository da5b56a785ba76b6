//! Instants, and how a shop's clock on the wall shows them.

use std::ops::Add;

use jiff::{Timestamp, civil::DateTime, tz::Offset};
use serde::{Deserialize, Serialize};

/// An instant, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct Time(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minutes(pub i64);

impl Minutes {
    pub const fn days(days: i64) -> Self {
        Self(days * 24 * 60)
    }
}

impl Add<Minutes> for Time {
    type Output = Time;

    fn add(self, minutes: Minutes) -> Time {
        Time(self.0 + minutes.0 * 60_000)
    }
}

impl From<Timestamp> for Time {
    fn from(at: Timestamp) -> Self {
        Time(at.as_millisecond())
    }
}

impl From<Time> for Timestamp {
    fn from(at: Time) -> Self {
        Timestamp::from_millisecond(at.0).unwrap_or(Timestamp::MAX)
    }
}

/// A time zone as a list of its offsets, so that the browser needs no time zone database and
/// shows the same time as the server.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// When each offset from UTC, in seconds, comes into force; earliest first.
    pub offsets: Vec<(Time, i32)>,
}

impl Zone {
    pub fn wall_clock(&self, at: Time) -> DateTime {
        let in_force = self.offsets.iter().rfind(|(from, _)| *from <= at).or(self.offsets.first());
        let offset = in_force.and_then(|(_, seconds)| Offset::from_seconds(*seconds).ok());
        offset.unwrap_or(Offset::UTC).to_datetime(at.into())
    }
}
