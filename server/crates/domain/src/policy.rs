//! Which actions need whom. The customer's consent and the quality check are not in here, and so no
//! setting can switch them off.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::{Money, Role};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Policy {
    /// Sending an estimate, by its total or by what its parts cost, whichever is more.
    pub estimate: Tiers,
    /// Ordering a part that no approved estimate covers.
    pub order: Tiers,
    /// A discount above this, in percent, needs the manager.
    pub discount_percent: Decimal,
    /// Work that the shop gives away needs the manager above this, in one estimate.
    pub goodwill: Money,
    /// Credit notes and refunds need the manager above this, in one visit.
    pub refund: Money,
    /// Who approves a later promise time. With nobody, the customer is simply told.
    pub later_promise: Option<Role>,
    /// Under this, in percent, a technician confirms an agent's diagnosis.
    pub confidence: u32,
    /// Working minutes after which a waiting approval is put before the manager as well.
    pub escalate_after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tiers {
    /// Zero means always.
    pub advisor_above: Money,
    pub manager_above: Money,
}

impl Tiers {
    /// None if an agent may go ahead alone.
    pub fn approver(self, amount: Money) -> Option<Role> {
        if amount > self.manager_above {
            Some(Role::Manager)
        } else {
            (self.advisor_above == Money::ZERO || amount > self.advisor_above)
                .then_some(Role::Advisor)
        }
    }
}

impl Policy {
    pub fn with_limit(manager_above: Money) -> Policy {
        let tiers = Tiers { advisor_above: Money::ZERO, manager_above };
        Policy {
            estimate: tiers,
            order: tiers,
            discount_percent: Decimal::TEN,
            goodwill: Money::ZERO,
            refund: Money::ZERO,
            later_promise: Some(Role::Advisor),
            confidence: 70,
            escalate_after: 30,
        }
    }
}

keywords! {
    /// What an entry in the audit log is about.
    pub enum LogKind { Approval, Consent, Quality, Money, Stock, Records, Settings }
}
