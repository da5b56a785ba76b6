//! What people type, as they typed it.
//!
//! The server does the reading, and a [`crate::FieldError`] carries the name of the field here.

use serde::{Deserialize, Serialize};

use crate::{
    CustomerId, DistanceUnit, Grade, JobId, Language, PartId, Position, Powertrain, Preset, Role,
    VehicleId,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub shop_name: String,
    pub preset: Preset,
    pub time_zone: String,
    pub labour_rate: String,
    pub diagnosis_fee: String,
    pub tax_percent: String,
    /// For a shop of one.
    #[serde(default)]
    pub self_inspection: bool,
    pub manager: Account,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    pub username: String,
    pub password: String,
    pub role: Role,
    /// What an hour of their time costs the shop. May be left empty.
    pub hourly_cost: String,
}

impl std::fmt::Debug for Account {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Account").field("username", &self.username).finish_non_exhaustive()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckIn {
    pub car: Car,
    pub complaint: String,
    /// May be left empty.
    pub odometer: String,
    pub unit: DistanceUnit,
    /// The customer agreed, at the counter, to the diagnosis fee.
    pub consent: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Car {
    Known(VehicleId),
    New(Owner, NewVehicle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Owner {
    Known(CustomerId),
    New { name: String, phone: String, language: Language },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewVehicle {
    pub plate: String,
    /// May be left empty.
    pub vin: String,
    pub make: String,
    pub model: String,
    pub year: String,
    pub powertrain: Powertrain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckResult {
    Observed { outcome: String, position: Option<Position> },
    Measured { reading: String, position: Option<Position> },
    CannotDo,
}

/// A technician's own diagnosis.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnDiagnosis {
    Known { cause: String, position: Option<Position> },
    Other(TypedWork),
    NoFaultFound,
}

/// A fault and its repair, in a person's own words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypedWork {
    pub fault: String,
    pub repair: String,
    pub hours: String,
    /// May be left empty.
    pub part: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Approve,
    /// Approve an estimate with changes.
    Edit(EstimateEdit),
    Reject {
        reason: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EstimateEdit {
    /// The jobs to keep.
    pub jobs: Vec<JobEdit>,
    /// In percent. May be left empty.
    pub discount: String,
}

/// Errors name its fields as `labour-JOB`, `price-JOB-LINE` and `cost-JOB-LINE`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobEdit {
    pub id: JobId,
    pub labour: String,
    /// One for each of the job's part lines.
    pub parts: Vec<PartEdit>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartEdit {
    Stock(PartId),
    /// Only for a line that nothing in stock fits.
    ByHand {
        grade: Grade,
        price: String,
        cost: String,
        to_order: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InspectionReport {
    /// The round whose checklist this answers.
    pub round: usize,
    /// Indexes into the checklist.
    pub failed: Vec<usize>,
    /// Something found that the checklist did not ask about.
    pub other: Option<TypedWork>,
}
