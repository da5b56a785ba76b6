//! An issued invoice. Everything on it is frozen, and none of it is the shop's own cost.

use serde::{Deserialize, Serialize};

use crate::{Charge, Grade, JobId, Money, Phrase, Quantity, Tax, Text, Time, Totals};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoice {
    pub number: i64,
    pub issued_at: Time,
    pub shop: String,
    pub customer: String,
    pub vehicle: String,
    pub plate: String,
    pub lines: Vec<BilledJob>,
    pub totals: Totals,
    pub tax: Tax,
    pub inspected_by: String,
}

/// A job as the customer sees it priced, on an estimate or an invoice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BilledJob {
    /// None for the diagnosis fee.
    pub job: Option<JobId>,
    pub title: Phrase,
    pub labour: Money,
    pub parts: Vec<BilledPart>,
    pub discount: Money,
    /// After the discount.
    pub charge: Charge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BilledPart {
    pub name: Text,
    pub grade: Option<Grade>,
    pub quantity: Quantity,
    pub amount: Money,
}

impl From<&crate::Job> for BilledJob {
    fn from(job: &crate::Job) -> Self {
        let parts = job.parts.iter().map(|line| BilledPart {
            name: line.need.name.clone(),
            grade: line.chosen.as_ref().map(|offer| offer.grade),
            quantity: line.need.quantity,
            amount: line.amount(),
        });
        BilledJob {
            job: Some(job.id),
            title: job.title(),
            labour: job.labour,
            parts: parts.collect(),
            discount: job.before_discount().amount() - job.charge().amount(),
            charge: job.charge(),
        }
    }
}
