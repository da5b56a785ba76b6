//! What a manager is shown about models.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Money, Time,
    models::{Budget, ModelRef, Period, Post, Quote, Setup},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelsView {
    pub setup: Setup,
    pub currency: String,
    /// The shop's, and then the server's.
    pub models: Vec<ModelLine>,
    /// The model that each post comes to. One that is left to the rules has no entry.
    pub firsts: BTreeMap<Post, ModelRef>,
    pub fallback: Option<ModelRef>,
    pub price_list: Option<PriceListSummary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelLine {
    pub model: ModelRef,
    pub name: String,
    pub takes_photos: bool,
    pub price: Option<(PriceSource, Quote)>,
    /// False without a price, or without a rate from its currency to the shop's.
    pub has_tariff: bool,
}

keywords! {
    pub enum PriceSource { Typed, List, Server }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PriceListSummary {
    pub imported_at: Time,
    pub models: usize,
}

/// What has been spent today or this month.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meter {
    pub period: Period,
    pub since: Time,
    pub limit: Option<Money>,
    pub spent_nanos: i64,
}

impl Meter {
    /// Of the limit, rounded down.
    pub fn percent(&self) -> Option<i64> {
        let budget = Budget { period: self.period, limit: self.limit?, since: Some(self.since) };
        self.spent_nanos.saturating_mul(100).checked_div(budget.nanos())
    }

    pub fn warns(&self) -> bool {
        self.percent().is_some_and(|percent| percent >= Budget::WARNING)
    }
}
