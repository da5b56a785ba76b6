//! What a shop sells: the jobs on its price list, and its parts.

use serde::{Deserialize, Serialize};

use crate::{Equipment, Grade, ListedJobId, Money, PartId, Quantity, System, Text, WarrantyClass};

/// A job on the price list, under the shop's own name for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedJob {
    pub id: ListedJobId,
    /// May be empty.
    pub code: String,
    pub name: Text,
    pub hours: Quantity,
    pub price: Money,
    pub skill: Option<System>,
    pub equipment: Option<Equipment>,
    pub warranty: WarrantyClass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StockItem {
    pub id: PartId,
    pub number: String,
    pub name: Text,
    pub grade: Grade,
    pub cost: Money,
    pub price: Money,
    /// Until someone has said how many there are, it is never reserved, and is taken to be at hand
    /// unless an advisor has quoted it as `to_order`.
    pub counted: bool,
    pub to_order: bool,
    pub on_hand: Quantity,
    pub reserved: Quantity,
}

impl StockItem {
    pub fn available(&self) -> Quantity {
        self.on_hand - self.reserved
    }

    pub fn has(&self, quantity: Quantity) -> bool {
        if self.counted { self.available() >= quantity } else { !self.to_order }
    }
}
