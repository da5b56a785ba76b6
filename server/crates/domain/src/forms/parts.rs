//! What the parts desk enters.

use serde::{Deserialize, Serialize};

use crate::{Grade, PartId, Quantity};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub number: String,
    pub name: String,
    pub grade: Grade,
    /// May be left empty.
    pub cost: String,
    pub price: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Count {
    /// How many the sender saw on hand.
    pub was: Quantity,
    pub quantity: String,
    pub reason: String,
}

/// An order for the shelf, and for no job.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StockOrder {
    pub part: PartId,
    pub quantity: String,
    /// Left empty, it is a working day from now.
    pub arrives: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OrderChange {
    /// `before` is how many the sender saw as received.
    Receive {
        before: Quantity,
        quantity: String,
    },
    Arrives(String),
    Cancel,
}

keywords! {
    /// Something done by hand to one part of a consented job.
    pub enum PartMove {
        /// From the shelf to the technician.
        Issue,
        /// Back to the shelf, still reserved.
        Return,
        /// Use what is on the shelf after all, and not the order.
        TakeFromStock,
        /// The one reserved is wrong, damaged or missing.
        Reorder,
    }
}
