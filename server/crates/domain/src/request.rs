//! Something that a visit needs from a person. It is a row, so it can wait for days.

use serde::{Deserialize, Serialize};

use crate::{
    Arg, Charge, CheckSpec, Diagnosis, JobId, Method, Money, Odometer, Party, Payer, Phrase,
    Quantity, RequestId, Role, Text, Time, VisitId, connections::OutsideCall, phrase,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: RequestId,
    pub visit: VisitId,
    /// Who may answer. A manager always may.
    pub role: Role,
    pub ask: Ask,
    pub opened_at: Time,
    pub outcome: Option<Outcome>,
}

/// `inquiry` is an index into the visit's inquiries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    /// For the customer, or the advisor on their behalf.
    Question {
        text: Phrase,
    },
    /// The odometer reads less than it did before.
    Mileage {
        last: Odometer,
    },
    /// No technician has the skills.
    Assign,
    /// Any one of them answers it. The first tells most for its time.
    Checks {
        inquiry: usize,
        checks: Vec<CheckSpec>,
    },
    /// The checks have used up the fee, and going on takes the customer's consent to another.
    FurtherFee {
        inquiry: usize,
        /// With tax.
        fee: Money,
    },
    /// The knowledge does not explain the concern.
    Diagnose {
        inquiry: usize,
    },
    /// A complaint about service or sales.
    FollowUp {
        inquiry: usize,
    },
    Approval(Action),
    /// An agent cannot go on.
    Help {
        agent: String,
    },
}

/// What runs if it is approved: these arguments, and no others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    SendEstimate { version: u32, total: Money },
    Diagnose { inquiry: usize, diagnosis: Diagnosis },
    MovePromise { from: Time, to: Time },
    OrderPart(Order),
    Credit { payer: Payer, charge: Charge, total: Money, reason: String },
    Refund { payer: Payer, amount: Money, method: Method, reference: String },
    Release,
    Cancel { reason: String },
    CallOutside(OutsideCall),
}

impl Action {
    pub fn amount(&self) -> Option<Money> {
        match self {
            Action::SendEstimate { total, .. } | Action::Credit { total, .. } => Some(*total),
            Action::OrderPart(order) => Some(order.cost),
            Action::Refund { amount, .. } => Some(*amount),
            Action::Diagnose { .. }
            | Action::MovePromise { .. }
            | Action::Release
            | Action::Cancel { .. }
            | Action::CallOutside(_) => None,
        }
    }

    pub fn title(&self) -> Phrase {
        match self {
            // Most likely, nothing in it has a price yet.
            Action::SendEstimate { total: Money::ZERO, .. } => phrase!("ask-send-bare-estimate"),
            Action::SendEstimate { total, .. } => phrase!("ask-send-estimate", total = *total),
            Action::Diagnose { diagnosis, .. } => {
                phrase!("ask-confirm-diagnosis", verdict = diagnosis.verdict.phrase())
            }
            Action::MovePromise { from, to } => phrase!("ask-move-promise", from = *from, to = *to),
            Action::OrderPart(Order { name, quantity, cost, .. }) => {
                phrase!("ask-order-part", part = name, quantity = *quantity, cost = *cost)
            }
            Action::Credit { total, .. } => phrase!("ask-credit", total = *total),
            Action::Refund { amount, .. } => phrase!("ask-refund", amount = *amount),
            Action::Release => phrase!("ask-release"),
            Action::Cancel { .. } => phrase!("ask-cancel"),
            Action::CallOutside(call) => call.title(),
        }
    }
}

/// A part to be bought for one line of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub job: JobId,
    pub line: usize,
    pub name: Text,
    pub quantity: Quantity,
    pub cost: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Answered {
        text: String,
    },
    /// Carried out or approved. The result is in the visit record.
    Done,
    Rejected {
        reason: String,
    },
    /// A person wrote their own version in its place.
    Edited,
    /// No longer needed.
    Withdrawn,
}

impl Request {
    pub fn party(&self) -> Party {
        match self.ask {
            Ask::Question { .. } => Party::Customer,
            _ => self.role.into(),
        }
    }
}

impl Ask {
    pub fn inquiry(&self) -> Option<usize> {
        match self {
            Ask::Checks { inquiry, .. }
            | Ask::FurtherFee { inquiry, .. }
            | Ask::Diagnose { inquiry }
            | Ask::FollowUp { inquiry }
            | Ask::Approval(Action::Diagnose { inquiry, .. }) => Some(*inquiry),
            _ => None,
        }
    }

    /// Those that it offers, if any.
    pub fn checks(&self) -> &[CheckSpec] {
        if let Ask::Checks { checks, .. } = self { checks } else { &[] }
    }

    /// One of them, with its inquiry.
    pub fn check(&self, id: &str) -> Option<(usize, &CheckSpec)> {
        Some((self.inquiry()?, self.checks().iter().find(|check| check.id == id)?))
    }

    pub fn order(&self) -> Option<&Order> {
        match self {
            Ask::Approval(Action::OrderPart(order)) => Some(order),
            _ => None,
        }
    }

    /// Whether it can outlast the visit.
    pub fn is_about_money(&self) -> bool {
        match self {
            Ask::Approval(Action::Credit { .. } | Action::Refund { .. }) => true,
            Ask::Approval(Action::CallOutside(call)) => call.is_claim,
            _ => false,
        }
    }

    pub fn title(&self) -> Phrase {
        match self {
            Ask::Question { text } => phrase!("ask-question", question = text.clone()),
            Ask::Mileage { last } => phrase!("ask-mileage", last = last.phrase()),
            Ask::Assign => phrase!("ask-assign"),
            Ask::Checks { checks, .. } => match &checks[..] {
                [first, more @ ..] if !more.is_empty() => {
                    phrase!("ask-checks", check = &first.name, more = more.len())
                }
                _ => phrase!("verbatim", text = checks.iter().map(|it| &it.name).collect::<Arg>()),
            },
            Ask::FurtherFee { fee, .. } => phrase!("ask-further-fee", fee = *fee),
            Ask::Diagnose { .. } => phrase!("ask-diagnose"),
            Ask::FollowUp { .. } => phrase!("ask-follow-up"),
            Ask::Approval(action) => action.title(),
            Ask::Help { agent } => phrase!("ask-help", agent = phrase!("agent", agent = agent)),
        }
    }
}
