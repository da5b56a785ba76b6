//! Who works on which car, where and when.

use serde::{Deserialize, Serialize};

use crate::{AbsenceId, Bay, BayId, JobId, Minutes, Person, StaffId, Time, VisitId};

/// A stretch of work on one car. It pauses while the shop is closed or its technician is away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    pub visit: VisitId,
    pub technician: StaffId,
    pub bay: Option<BayId>,
    pub from: Time,
    pub until: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::FromRow))]
pub struct Absence {
    pub id: AbsenceId,
    pub staff: StaffId,
    pub starts_at: Time,
    pub ends_at: Time,
}

/// Time that a technician has clocked on a car.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stint {
    pub visit: VisitId,
    /// None for diagnosis.
    pub job: Option<JobId>,
    pub by: Person,
    pub from: Time,
    /// The present, while it runs.
    pub until: Time,
    pub running: bool,
}

impl Stint {
    pub fn length(&self) -> Minutes {
        Minutes((self.until.0 - self.from.0 + 30_000) / 60_000)
    }
}

/// The dispatcher's view of one day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Day {
    /// Days from today.
    pub offset: i32,
    pub opens: Time,
    pub closes: Time,
    pub is_open: bool,
    pub now: Time,
    pub technicians: Vec<Person>,
    pub bays: Vec<Bay>,
    pub bookings: Vec<Booking>,
    pub stints: Vec<Stint>,
    /// All that are not over, whichever day they fall on.
    pub absences: Vec<Absence>,
    /// Every car that still needs work, and any other that was worked on that day.
    pub cars: Vec<PlannedCar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedCar {
    pub id: VisitId,
    pub number: i64,
    pub label: String,
    pub dispatch: Option<crate::Dispatch>,
    pub promise: Option<Time>,
    /// By the schedule. None once the work is over, or while nobody has the car.
    pub ready: Option<Time>,
}

impl PlannedCar {
    pub fn runs_late(&self) -> bool {
        self.ready.zip(self.promise).is_some_and(|(ready, promise)| ready > promise)
    }
}
