//! Opening a shop, and an account in it.

use serde::{Deserialize, Serialize};

use crate::{Preset, Role};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub shop_name: String,
    pub preset: Preset,
    pub time_zone: String,
    pub labour_rate: String,
    pub diagnosis_fee: String,
    pub tax_percent: String,
    /// For a shop of one.
    #[serde(default)]
    pub self_inspection: bool,
    pub manager: Account,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    pub username: String,
    pub password: String,
    pub role: Role,
    /// What an hour of their time costs the shop. May be left empty.
    pub hourly_cost: String,
}

impl std::fmt::Debug for Account {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Account").field("username", &self.username).finish_non_exhaustive()
    }
}
