//! What is typed in the office, as it was typed.
//!
//! An edit travels with the record as its author saw it, and is refused if that is no longer what
//! is stored.

use serde::{Deserialize, Serialize};

use crate::{
    CustomerId, DistanceUnit, Equipment, Language, LogKind, Role, StaffId, System, WarrantyClass,
    forms::NewVehicle,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EmployeeForm {
    pub name: String,
    pub role: Role,
    pub skills: Vec<System>,
    /// May be left empty.
    pub hourly_cost: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobForm {
    /// May be left empty.
    pub code: String,
    pub name: String,
    pub hours: String,
    pub price: String,
    pub skill: Option<System>,
    pub equipment: Option<Equipment>,
    pub warranty: WarrantyClass,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CustomerForm {
    pub name: String,
    pub phone: String,
    /// May be left empty, like the address.
    pub email: String,
    pub address: String,
    pub language: Language,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VehicleForm {
    pub owner: CustomerId,
    pub details: NewVehicle,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadingForm {
    pub odometer: String,
    pub unit: DistanceUnit,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LogFilter {
    pub kind: Option<LogKind>,
    pub person: Option<StaffId>,
    /// The first and last day, like `2026-07-01`, in the shop's time zone. Either may be empty.
    pub from: String,
    pub until: String,
}
