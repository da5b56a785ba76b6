//! Issued documents. Everything on them is frozen, and none of it is the shop's own cost.

use serde::{Deserialize, Serialize};

use crate::{
    Charge, Consent, Contact, Cover, Grade, Job, JobId, Money, Odometer, Payer, Phrase, Quantity,
    Tax, Text, Time, Totals, phrase,
};

/// Who and what a document is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parties {
    pub shop: String,
    pub contact: Contact,
    pub customer: String,
    pub phone: String,
    pub address: String,
    pub vehicle: String,
    pub plate: String,
    pub vin: Option<String>,
    pub odometer: Option<Odometer>,
    pub visit: i64,
    pub advisor: String,
    /// What the customer came for, in their words.
    pub concerns: Vec<String>,
    /// The insurer or warranty provider, and their reference. May be empty.
    pub claim: String,
}

/// An estimate as it was sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quotation {
    pub version: u32,
    pub issued_at: Time,
    pub parties: Parties,
    pub lines: Vec<BilledJob>,
    pub totals: Totals,
    pub tax: Tax,
    pub ready_by: Time,
    /// What the customer had agreed to before, with tax, apart from any job that this one replaces.
    pub agreed_before: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoice {
    pub number: i64,
    pub issued_at: Time,
    pub payer: Payer,
    pub parties: Parties,
    pub lines: Vec<BilledJob>,
    pub totals: Totals,
    pub tax: Tax,
    /// None for a visit that was cancelled before any repair.
    pub inspected: Option<(String, Time)>,
    pub consents: Vec<Consent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreditNote {
    pub number: i64,
    pub issued_at: Time,
    pub invoice: i64,
    pub payer: Payer,
    pub parties: Parties,
    pub reason: String,
    /// What is taken off, as positive amounts.
    pub totals: Totals,
    pub tax: Tax,
    pub approved_by: String,
}

/// A job as one payer sees it priced. If someone else pays, its amounts are zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BilledJob {
    /// None for the diagnosis fee.
    pub job: Option<JobId>,
    pub title: Phrase,
    pub payer: Payer,
    pub hours: Quantity,
    /// None while it is unpriced, as no issued document is.
    pub labour: Option<Money>,
    pub parts: Vec<BilledPart>,
    pub discount: Charge,
    /// After the discount.
    pub charge: Charge,
    /// The shop's warranty on it, once it is invoiced.
    pub cover: Option<Cover>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BilledPart {
    pub name: Text,
    pub number: String,
    /// None while it is unpriced.
    pub grade: Option<Grade>,
    pub quantity: Quantity,
    pub price: Money,
    pub amount: Money,
}

impl BilledJob {
    pub fn of(job: &Job, reader: Payer) -> BilledJob {
        let theirs = |amount: Money| if job.payer == reader { amount } else { Money::ZERO };
        let share =
            |Charge { labour, parts }| Charge { labour: theirs(labour), parts: theirs(parts) };
        let parts = job.parts.iter().map(|line| BilledPart {
            name: line.need.name.clone(),
            number: line.chosen.as_ref().map(|offer| offer.number.clone()).unwrap_or_default(),
            grade: line.chosen.as_ref().map(|offer| offer.grade),
            quantity: line.need.quantity,
            price: line.chosen.as_ref().map_or(Money::ZERO, |offer| theirs(offer.price)),
            amount: theirs(line.amount()),
        });
        BilledJob {
            job: Some(job.id),
            title: job.title(),
            payer: job.payer,
            hours: job.need.hours,
            labour: job.labour.map(theirs),
            parts: parts.collect(),
            discount: share(job.before_discount() - job.charge()),
            charge: share(job.charge()),
            cover: None,
        }
    }

    pub fn diagnosis(charge: Charge) -> BilledJob {
        BilledJob {
            job: None,
            title: phrase!("diagnosis-fee"),
            payer: Payer::Customer,
            hours: Quantity::ZERO,
            labour: Some(charge.labour),
            parts: Vec::new(),
            discount: Charge::default(),
            charge,
            cover: None,
        }
    }
}

keywords! {
    pub enum DocumentKind { Estimate, Invoice, Certificate, CreditNote }
}

/// Which of a visit's documents. A certificate has its invoice's number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentRef {
    pub kind: DocumentKind,
    pub number: i64,
}

impl DocumentRef {
    pub fn title(self) -> Phrase {
        phrase!("document", kind = self.kind.to_string(), number = self.number.to_string())
    }
}

/// A document to print, with what has been recorded beside it since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Document {
    Estimate { quotation: Quotation, answer: Option<Consent> },
    Invoice { invoice: Invoice, account: crate::Account },
    Certificate(Invoice),
    CreditNote(CreditNote),
}
