//! Customers, their cars, and what has been done to them before.

use serde::{Deserialize, Serialize};

use crate::{CustomerId, Grade, Language, Phrase, Position, Text, Time, VehicleId, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::FromRow))]
pub struct Customer {
    pub id: CustomerId,
    pub name: String,
    pub phone: String,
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

/// A reading keeps the unit that it was taken in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odometer {
    pub value: u32,
    pub unit: DistanceUnit,
}

impl Odometer {
    pub fn metres(self) -> u64 {
        let millimetres = match self.unit {
            DistanceUnit::Miles => 1_609_344,
            DistanceUnit::Kilometres => 1_000_000,
        };
        u64::from(self.value) * millimetres / 1000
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
}

impl PastRepair {
    pub fn title(&self) -> Phrase {
        let title = Position::qualify(self.position, &self.name);
        match self.grade {
            Some(grade) => phrase!("with-grade", name = title, grade = grade.name()),
            None => title,
        }
    }
}
