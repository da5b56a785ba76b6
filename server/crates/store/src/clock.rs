//! The one source of business time.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use domain::Time;

/// The system's clock by default; a simulation sets its own.
#[derive(Clone, Default)]
pub struct Clock(Option<Arc<AtomicI64>>);

impl Clock {
    /// A clock that moves only when it is told to.
    pub fn stopped_at(time: Time) -> Clock {
        Clock(Some(Arc::new(AtomicI64::new(time.0))))
    }

    pub fn now(&self) -> Time {
        match &self.0 {
            Some(stopped) => Time(stopped.load(Ordering::Relaxed)),
            None => jiff::Timestamp::now().into(),
        }
    }

    /// Moves a stopped clock forward. No clock is ever moved back.
    pub fn advance_to(&self, time: Time) {
        if let Some(stopped) = &self.0 {
            stopped.fetch_max(time.0, Ordering::Relaxed);
        }
    }
}
