//! Work that is needed, the parts that would do for it, and the estimate that offers it.

use serde::{Deserialize, Serialize};

use crate::{
    Deliberation, Money, OrderId, PartId, Person, PhotoId, Phrase, Position, Quantity, Text, Time,
    phrase,
};

keywords! {
    pub enum Priority { Needed, Recommended }
}

impl Priority {
    pub fn name(self) -> Phrase {
        phrase!("priority", priority = self.to_string())
    }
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
    /// What the technician saw.
    pub photos: Vec<PhotoId>,
}

impl Need {
    /// Work that is known only by its name.
    pub fn named(name: Text) -> Need {
        Need {
            repair: None,
            name,
            why: Text::default(),
            position: None,
            priority: Priority::Needed,
            hours: Quantity::ZERO,
            parts: Vec::new(),
            photos: Vec::new(),
        }
    }

    pub fn title(&self) -> Phrase {
        Position::qualify(self.position, &self.name)
    }

    /// Whether it is this work, whatever a shop has since called it.
    pub fn is(&self, repair: Option<&str>, name: &Text, position: Option<Position>) -> bool {
        let is_named = |a: &str, b: &str| a.to_lowercase() == b.to_lowercase();
        let same = match self.repair.as_deref().zip(repair) {
            Some((ours, theirs)) => ours == theirs,
            None => is_named(&self.name.en, &name.en) || is_named(&self.name.zh, &name.zh),
        };
        same && self.position == position
    }

    pub fn is_same_as(&self, other: &Need) -> bool {
        self.is(other.repair.as_deref(), &other.name, other.position)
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
    /// None for a part that the advisor typed.
    pub part: Option<PartId>,
    pub number: String,
    pub name: Text,
    pub grade: Grade,
    pub price: Money,
    pub cost: Money,
    /// Whether the shop counts it, and so reserves it.
    pub counted: bool,
    pub in_stock: bool,
    /// Whether anyone has confirmed that it fits this model.
    pub fits: bool,
}

/// Where a job's part is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    Unreserved,
    /// It has to be ordered, and that has not been approved yet.
    Unapproved,
    /// What has come so far is reserved for the job.
    Ordered {
        order: OrderId,
        arrives: Time,
        received: Quantity,
    },
    Reserved,
    /// It has left the shelf, and the technician has it.
    Issued,
    Fitted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartLine {
    pub need: PartNeed,
    /// None while the line is unpriced.
    pub chosen: Option<Offer>,
    pub supply: Supply,
}

impl PartLine {
    pub fn amount(&self) -> Money {
        self.chosen.as_ref().map_or(Money::ZERO, |offer| offer.price.times(self.need.quantity))
    }

    pub fn cost(&self) -> Money {
        self.chosen.as_ref().map_or(Money::ZERO, |offer| offer.cost.times(self.need.quantity))
    }

    /// The part whose count this line changes.
    pub fn stock_part(&self) -> Option<PartId> {
        self.chosen.as_ref().filter(|offer| offer.counted)?.part
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self.supply, Supply::Unapproved | Supply::Ordered { .. })
    }

    /// How much on the shelf is reserved for it.
    pub fn held(&self) -> Quantity {
        match self.supply {
            Supply::Ordered { received, .. } => received,
            Supply::Reserved => self.need.quantity,
            _ => Quantity::ZERO,
        }
    }

    pub fn status(&self) -> Phrase {
        match self.supply {
            Supply::Unreserved => phrase!("supply-unreserved"),
            Supply::Unapproved => phrase!("supply-unapproved"),
            Supply::Ordered { arrives, received, .. } if received == Quantity::ZERO => {
                phrase!("supply-ordered", at = arrives)
            }
            Supply::Ordered { arrives, received, .. } => {
                phrase!("supply-partly-received", received = received, at = arrives)
            }
            Supply::Reserved => phrase!("supply-reserved"),
            Supply::Issued => phrase!("supply-issued"),
            Supply::Fitted => phrase!("supply-fitted"),
        }
    }
}

/// It offers the visit's proposed jobs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// Counts the estimates sent on the visit. Consent names it. A draft has the next number, and a
    /// change to a draft withdraws the request to approve it.
    pub version: u32,
    pub stage: Stage,
    /// When the car would be ready if every job were agreed.
    pub ready_by: Time,
    /// Why the last version was rejected, or what the parts agent did about that.
    pub note: Option<Phrase>,
    /// Whoever wrote or edited it. No agent replaces what a person wrote.
    pub by: Option<Person>,
    /// Set when it goes to the manager with work that the shop would give away.
    pub goodwill: Option<Counsel>,
}

/// A panel's advice. The manager need not wait for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Counsel {
    Wanted,
    Given(Box<Deliberation>),
}

keywords! {
    pub enum Stage { Draft, Sent, Answered }
}
