//! The green, amber and red inspection.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{PhotoId, Phrase, phrase};

keywords! {
    pub enum HealthPoint {
        TyreFrontLeft, TyreFrontRight, TyreRearLeft, TyreRearRight,
        FrontBrakes, RearBrakes, BrakeFluid, Oil, Coolant, Battery,
        Lights, Wipers, SteeringAndSuspension, Underbody,
    }
}

impl HealthPoint {
    pub fn name(self) -> Phrase {
        phrase!("health-point", point = self.to_string())
    }

    /// For a point that is measured: a tyre's tread, a pad's thickness, the battery at rest.
    pub fn unit(self) -> Option<&'static str> {
        use HealthPoint::*;
        match self {
            TyreFrontLeft | TyreFrontRight | TyreRearLeft | TyreRearRight | FrontBrakes
            | RearBrakes => Some("mm"),
            Battery => Some("V"),
            _ => None,
        }
    }
}

keywords! {
    pub enum Light { Green, Amber, Red }
}

impl Light {
    pub fn name(self) -> Phrase {
        phrase!("light", light = self.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HealthItem {
    pub point: HealthPoint,
    pub light: Light,
    pub reading: Option<Decimal>,
    /// May be empty.
    pub note: String,
    pub photos: Vec<PhotoId>,
}

impl HealthItem {
    /// "3 mm".
    pub fn measurement(&self) -> Option<String> {
        Some(format!("{} {}", self.reading?, self.point.unit()?))
    }
}
