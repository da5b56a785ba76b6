//! Customers, their cars, and what has been done to them before.

use serde::{Deserialize, Serialize};

use crate::{
    Cover, CustomerId, Grade, Language, Phrase, Position, Term, Text, Time, VehicleId, VisitId,
    phrase,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::FromRow))]
pub struct Customer {
    pub id: CustomerId,
    pub name: String,
    pub phone: String,
    /// May be empty, like the address.
    pub email: String,
    pub address: String,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::FromRow))]
pub struct Vehicle {
    pub id: VehicleId,
    pub customer: CustomerId,
    pub plate: String,
    pub vin: Option<String>,
    pub make: String,
    pub model: String,
    pub year: i64,
    pub powertrain: Powertrain,
}

impl Vehicle {
    pub fn label(&self) -> String {
        format!("{} {} {}", self.year, self.make, self.model)
    }
}

keywords! {
    pub enum Powertrain { Petrol, Diesel, Hybrid, Electric }
}

keywords! {
    pub enum DistanceUnit { Miles, Kilometres }
}

impl DistanceUnit {
    fn millimetres(self) -> u64 {
        match self {
            DistanceUnit::Miles => 1_609_344,
            DistanceUnit::Kilometres => 1_000_000,
        }
    }
}

/// A reading keeps the unit that it was taken in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odometer {
    pub value: u32,
    pub unit: DistanceUnit,
}

impl Odometer {
    pub fn metres(self) -> u64 {
        u64::from(self.value) * self.unit.millimetres() / 1000
    }

    /// To the nearest whole unit.
    pub fn to(self, unit: DistanceUnit) -> Odometer {
        let millimetres = u64::from(self.value) * self.unit.millimetres();
        let value = (millimetres + unit.millimetres() / 2) / unit.millimetres();
        Odometer { value: value.try_into().unwrap_or(u32::MAX), unit }
    }

    pub fn phrase(self) -> Phrase {
        phrase!("distance", value = self.value, unit = self.unit.to_string())
    }
}

/// One line of a car's service history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRepair {
    /// Its id in the fault knowledge, if it has one.
    pub repair: Option<String>,
    pub name: Text,
    pub position: Option<Position>,
    /// Of the main part fitted.
    pub grade: Option<Grade>,
    pub at: Time,
    pub odometer: Option<Odometer>,
    /// Offered, but turned down by the customer.
    pub declined: bool,
    /// None for work from before the shop kept its records here.
    pub visit: Option<VisitRef>,
    pub warranty: Option<Term>,
}

/// Another visit, and the number that people know it by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitRef {
    pub id: VisitId,
    pub number: i64,
}

impl PastRepair {
    /// Worked out each time, so that it follows a corrected reading.
    pub fn cover(&self) -> Option<Cover> {
        Some(self.warranty?.starting(self.at, self.odometer))
    }

    pub fn is_covered(&self, now: Time, reading: Option<Odometer>) -> bool {
        self.cover().is_some_and(|cover| cover.holds(now, reading))
    }

    pub fn title(&self) -> Phrase {
        let title = Position::qualify(self.position, &self.name);
        match self.grade {
            Some(grade) => phrase!("with-grade", name = title, grade = grade.name()),
            None => title,
        }
    }
}
