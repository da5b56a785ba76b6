//! The manager's cost dashboard.

use serde::{Deserialize, Serialize};

use crate::{Money, Time, VisitId, views::Page};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CostReport {
    pub since: Time,
    pub trade: Trade,
    pub kpis: Kpis,
    /// Every day of the period, by the instant that it starts in the shop's time zone.
    pub days: Vec<(Time, Trade)>,
    pub agents: Vec<(String, Effort)>,
    /// The invoiced visits, newest first.
    pub visits: Page<VisitCost>,
}

/// From issued invoices less credit notes, before tax.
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

/// The sums behind the workshop's key figures, from a period's invoices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "sqlx", derive(sqlx::FromRow))]
pub struct Kpis {
    /// A visit that is billed to several payers counts once.
    pub invoices: i64,
    pub sales: Money,
    pub labour_sales: Money,
    pub minutes_billed: i64,
    /// Of the jobs on which any time was clocked: what was billed, and what was clocked.
    pub minutes_billed_on_clock: i64,
    pub minutes_clocked: i64,
    pub presented: Money,
    pub consented: Money,
    pub promised: i64,
    pub on_time: i64,
    /// Invoices whose car came back within 30 days.
    pub comebacks: i64,
}

/// Each is None while there is nothing to divide by.
impl Kpis {
    pub fn average_repair_order(&self) -> Option<Money> {
        share(self.sales.0, self.invoices, 1).map(Money)
    }

    pub fn effective_labour_rate(&self) -> Option<Money> {
        share(self.labour_sales.0, self.minutes_billed, 60).map(Money)
    }

    /// In percent, like those below.
    pub fn efficiency(&self) -> Option<i64> {
        share(self.minutes_billed_on_clock, self.minutes_clocked, 100)
    }

    pub fn approval_rate(&self) -> Option<i64> {
        share(self.consented.0, self.presented.0, 100)
    }

    pub fn on_time_rate(&self) -> Option<i64> {
        share(self.on_time, self.promised, 100)
    }

    pub fn comeback_rate(&self) -> Option<i64> {
        share(self.comebacks, self.invoices, 100)
    }
}

/// Rounded half up.
fn share(part: i64, whole: i64, scale: i64) -> Option<i64> {
    (2 * part * scale + whole).checked_div_euclid(2 * whole)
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
