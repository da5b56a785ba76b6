//! The manager's cost dashboard.

use serde::{Deserialize, Serialize};

use crate::{Money, Time, VisitId, views::Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostReport {
    pub since: Time,
    pub trade: Trade,
    pub invoices: usize,
    /// Every day of the period, by the instant that it starts in the shop's time zone.
    pub days: Vec<(Time, Trade)>,
    pub agents: Vec<(String, Effort)>,
    /// The invoiced visits, newest first.
    pub visits: Page<VisitCost>,
}

/// From issued invoices, before tax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::FromRow))]
pub struct Trade {
    pub sales: Money,
    pub parts_cost: Money,
    pub labour_cost: Money,
}

impl Trade {
    pub fn margin(self) -> Money {
        self.sales - self.parts_cost - self.labour_cost
    }

    pub fn plus(self, other: Trade) -> Trade {
        Trade {
            sales: self.sales + other.sales,
            parts_cost: self.parts_cost + other.parts_cost,
            labour_cost: self.labour_cost + other.labour_cost,
        }
    }
}

/// What agents did, from their journal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub steps: i64,
    /// Working time, without waits for people.
    pub micros: i64,
    pub model_calls: i64,
    /// In billionths of a currency unit: one call costs a fraction of a cent.
    pub spend_nanos: i64,
    /// Calls whose usage or price is unknown, and which `spend_nanos` therefore leaves out.
    pub unpriced_calls: i64,
}

impl Effort {
    pub fn plus(self, other: Effort) -> Effort {
        Effort {
            steps: self.steps + other.steps,
            micros: self.micros + other.micros,
            model_calls: self.model_calls + other.model_calls,
            spend_nanos: self.spend_nanos + other.spend_nanos,
            unpriced_calls: self.unpriced_calls + other.unpriced_calls,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitCost {
    pub visit: VisitId,
    pub number: i64,
    pub vehicle: String,
    pub opened_at: Time,
    pub invoiced_at: Time,
    pub trade: Trade,
    pub effort: Effort,
}
