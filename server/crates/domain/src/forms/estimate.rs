//! What the estimate editor sends.
//!
//! It stands on its own, and names no job of the draft that it began from. So if someone else
//! changes that draft, the same entries can be sent again against the new version.

use serde::{Deserialize, Serialize};

use crate::{
    Grade, Job, JobId, ListedJobId, Need, PartId, PartLine, PartNeed, Payer, Priority, Text,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EstimateEdit {
    /// [`crate::Visit::edition`], as the sender saw it.
    pub version: u32,
    pub jobs: Vec<JobEdit>,
    /// Otherwise it is kept as a draft.
    pub send: bool,
}

/// Errors name its fields with its key, as in `labour-3`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JobEdit {
    pub key: u32,
    /// What called for the job.
    pub need: Need,
    pub listed: Option<ListedJobId>,
    pub replaces: Option<JobId>,
    pub name: String,
    pub hours: String,
    /// Left empty, the job is unpriced.
    pub labour: String,
    /// In percent. May be left empty.
    pub discount: String,
    pub payer: Payer,
    pub priority: Priority,
    pub parts: Vec<PartEdit>,
}

/// Errors name its fields with its key, as in `price-4`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PartEdit {
    pub key: u32,
    pub kind: Option<String>,
    pub name: Text,
    pub quantity: String,
    pub pick: Pick,
    /// The sender knows that it fits this model.
    pub fits: bool,
    /// For a part whose stock is not counted.
    pub to_order: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Unpriced,
    Stock(PartId),
    /// The number and the cost may be left empty.
    Typed {
        name: String,
        number: String,
        grade: Grade,
        price: String,
        cost: String,
    },
}

/// The car that is being priced for, which at check-in may not be on record yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CarModel {
    pub make: String,
    pub model: String,
}

impl JobEdit {
    /// The job as it stands. Its keys are its own and its lines' indexes.
    pub fn of(job: &Job) -> JobEdit {
        JobEdit {
            key: job.id.0,
            need: job.need.clone(),
            listed: job.listed.as_ref().map(|listed| listed.id),
            replaces: job.replaces,
            name: job.need.name.en.clone(),
            hours: job.need.hours.to_string(),
            labour: job.labour.map(|labour| labour.to_string()).unwrap_or_default(),
            discount: Some(job.discount_percent)
                .filter(|it| !it.is_zero())
                .map(|it| it.to_string())
                .unwrap_or_default(),
            payer: job.payer,
            priority: job.need.priority,
            parts: (0..).zip(&job.parts).map(|(key, line)| PartEdit::of(key, line)).collect(),
        }
    }
}

impl PartEdit {
    pub fn of(key: u32, PartLine { need, chosen, .. }: &PartLine) -> PartEdit {
        let PartNeed { kind, name, quantity } = need.clone();
        let pick = chosen.as_ref().map_or(Pick::Unpriced, |offer| match offer.part {
            Some(part) => Pick::Stock(part),
            None => Pick::Typed {
                name: name.en.clone(),
                number: offer.number.clone(),
                grade: offer.grade,
                price: offer.price.to_string(),
                cost: offer.cost.to_string(),
            },
        });
        PartEdit {
            key,
            kind,
            name,
            quantity: quantity.to_string(),
            pick,
            fits: chosen.as_ref().is_some_and(|offer| offer.fits),
            to_order: chosen.as_ref().is_some_and(|offer| !offer.counted && !offer.in_stock),
        }
    }
}
