//! From work that is needed to priced jobs.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{Charge, JobId, Money, PartId, Person, Phrase, Position, Quantity, Text, Time, phrase};

keywords! {
    pub enum Priority { Needed, Recommended }
}

keywords! {
    pub enum Grade {
        Oem,
        Aftermarket,
        /// 同质: asserted to equal the original in quality, which aftermarket is not.
        Equivalent,
        Used,
        Reconditioned,
        Rebuilt,
    }
}

impl Grade {
    pub fn name(self) -> Phrase {
        phrase!("grade", grade = self.to_string())
    }
}

/// Work that the car needs, before it has parts from stock or a price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Need {
    /// Its id in the fault knowledge and the price list. None for work that a person typed.
    pub repair: Option<String>,
    pub name: Text,
    pub why: Text,
    pub position: Option<Position>,
    pub priority: Priority,
    pub hours: Quantity,
    pub parts: Vec<PartNeed>,
}

impl Need {
    pub fn title(&self) -> Phrase {
        Position::qualify(self.position, &self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartNeed {
    pub kind: Option<String>,
    pub name: Text,
    pub quantity: Quantity,
}

/// A part that would meet a need, at its price when the estimate was drafted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// None for a part that the advisor priced by hand, which is not counted in stock.
    pub part: Option<PartId>,
    pub number: String,
    pub grade: Grade,
    pub price: Money,
    pub cost: Money,
    pub in_stock: bool,
}

keywords! {
    /// Where a job's part is.
    pub enum Supply { Unreserved, Awaited, Reserved, Fitted }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartLine {
    pub need: PartNeed,
    /// None while the line is unpriced.
    pub chosen: Option<Offer>,
    pub options: Vec<Offer>,
    pub supply: Supply,
}

impl PartLine {
    pub fn amount(&self) -> Money {
        self.chosen.as_ref().map_or(Money::ZERO, |offer| offer.price.times(self.need.quantity))
    }

    pub fn cost(&self) -> Money {
        self.chosen.as_ref().map_or(Money::ZERO, |offer| offer.cost.times(self.need.quantity))
    }

    pub fn stock_part(&self) -> Option<PartId> {
        self.chosen.as_ref()?.part
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    /// The index of the round whose estimate it is on.
    pub round: usize,
    pub need: Need,
    pub labour: Money,
    /// What the price list asks. Charging less is a discount, however it is typed.
    pub listed_labour: Money,
    pub parts: Vec<PartLine>,
    pub discount_percent: Decimal,
    pub state: JobState,
    /// Whoever did it before, each time that it failed its check.
    pub failed_attempts: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobState {
    Proposed,
    Declined,
    /// Consented to, but the shop could not supply a part.
    Dropped,
    Consented,
    /// Failed the quality check, and is to be done again at no charge.
    Rework {
        reason: Phrase,
    },
    Done {
        by: Person,
        at: Time,
    },
}

impl Job {
    pub fn title(&self) -> Phrase {
        self.need.title()
    }

    pub fn before_discount(&self) -> Charge {
        Charge { labour: self.labour, parts: self.parts.iter().map(PartLine::amount).sum() }
    }

    pub fn charge(&self) -> Charge {
        let Charge { labour, parts } = self.before_discount();
        let discounted = |amount: Money| amount - amount.percent(self.discount_percent);
        Charge { labour: discounted(labour), parts: discounted(parts) }
    }

    pub fn is_priced(&self) -> bool {
        self.parts.iter().all(|line| line.chosen.is_some())
    }

    /// Consented to, and not finished.
    pub fn is_open(&self) -> bool {
        matches!(self.state, JobState::Consented | JobState::Rework { .. })
    }

    pub fn awaits_parts(&self) -> bool {
        self.is_open() && self.parts.iter().any(|line| line.supply == Supply::Awaited)
    }

    pub fn done_by(&self) -> Option<&Person> {
        match &self.state {
            JobState::Done { by, .. } => Some(by),
            _ => None,
        }
    }

    /// Everyone who has worked on it, once for each time.
    pub fn hands(&self) -> impl Iterator<Item = &Person> {
        self.failed_attempts.iter().chain(self.done_by())
    }

    /// Consented to, and either done or still to do.
    pub fn is_agreed(&self) -> bool {
        self.is_open() || self.done_by().is_some()
    }

    pub fn status(&self) -> Phrase {
        match &self.state {
            _ if self.awaits_parts() => phrase!("job-awaits-parts"),
            JobState::Proposed => phrase!("job-proposed"),
            JobState::Declined => phrase!("job-declined"),
            JobState::Dropped => phrase!("job-dropped"),
            JobState::Consented | JobState::Rework { .. } => phrase!("job-consented"),
            JobState::Done { .. } => phrase!("job-done"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// Rises with every change, across the whole visit. Approval and consent name it.
    pub version: u32,
    pub stage: Stage,
    /// When the car would be ready if every job were agreed.
    pub ready_by: Time,
    /// What the parts agent did about the last rejection.
    pub note: Option<Phrase>,
}

keywords! {
    pub enum Stage { Draft, Sent, Answered }
}
