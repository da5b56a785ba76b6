//! What staff pages are sent.

use serde::{Deserialize, Serialize};

use crate::{
    Customer, Invoice, Member, Money, Party, Person, Phrase, Region, Request, Role, Shop, Station,
    System, Text, Time, Vehicle, Visit, VisitId,
};

/// Who is signed in, and where.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub member: Member,
    pub shop: Shop,
    pub region: Region,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitView {
    pub visit: Visit,
    pub customer: Customer,
    pub vehicle: Vehicle,
    /// The open ones, oldest first.
    pub requests: Vec<Request>,
    pub technicians: Vec<Person>,
    /// Whom a quality check would be asked of.
    pub inspectors: Vec<crate::StaffId>,
    pub invoice: Option<Invoice>,
    pub link_active: bool,
}

/// One node of the work order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanNode {
    pub key: String,
    pub label: Phrase,
    /// The keys of the nodes that must be finished first.
    pub after: Vec<String>,
    pub status: NodeStatus,
}

/// How many nodes lie before each on the longest path to it. None if the nodes wait for each other
/// in a circle, or for one that is not there.
pub fn depths(nodes: &[PlanNode]) -> Option<Vec<usize>> {
    let mut known = std::collections::HashMap::<&str, usize>::new();
    while known.len() < nodes.len() {
        let placed =
            nodes.iter().filter(|node| !known.contains_key(node.key.as_str())).find_map(|node| {
                let depth = node
                    .after
                    .iter()
                    .try_fold(0, |depth, key| Some(depth.max(known.get(key.as_str())? + 1)))?;
                Some((node.key.as_str(), depth))
            });
        known.extend([placed?]);
    }
    Some(nodes.iter().map(|node| known[node.key.as_str()]).collect())
}

keywords! {
    pub enum NodeStatus {
        Blocked,
        /// An agent is at work on it.
        Running,
        /// It needs a person.
        Waiting,
        Done,
        /// It turned out that there was nothing to do.
        Skipped,
    }
}

impl NodeStatus {
    pub fn is_finished(self) -> bool {
        matches!(self, NodeStatus::Done | NodeStatus::Skipped)
    }
}

/// A visit on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: VisitId,
    pub number: i64,
    pub vehicle: String,
    pub plate: String,
    pub customer: String,
    pub complaint: String,
    pub station: Station,
    pub technician: Option<Person>,
    pub promise: Option<Time>,
    pub late: bool,
    pub waiting_on: Vec<Party>,
    /// What the reader can do for it now.
    pub todo: Vec<Phrase>,
}

/// A visit that has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastVisit {
    pub id: VisitId,
    pub number: i64,
    pub vehicle: String,
    pub plate: String,
    pub customer: String,
    pub ended_at: Time,
    /// None for a cancelled visit.
    pub total: Option<Money>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page<T> {
    pub items: Vec<T>,
    pub more: bool,
}

/// A search result at check-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownCar {
    pub customer: Customer,
    pub vehicle: Vehicle,
}

/// A cause that a technician can name without any checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownCause {
    pub id: String,
    pub name: Text,
    pub system: System,
    /// Whether its repair needs to know which wheel.
    pub per_wheel: bool,
}

/// A customer's link, which can be shown only when it is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub visit: VisitId,
    pub token: String,
    pub url: String,
    pub qr_svg: String,
}

/// What the first page offers to someone who is not signed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Demo {
    pub shop: Shop,
    pub region: Region,
    pub staff: Vec<Member>,
}

impl Demo {
    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Member> {
        self.staff.iter().filter(move |member| member.role == role)
    }
}

/// A sample car for the guided visit, and what its owner says about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub car: KnownCar,
    pub complaint: Text,
}
