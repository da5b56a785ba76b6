//! What a planner is asked for, and the checks on what it submits.

use domain::{
    Phrase, phrase,
    views::{NodeStatus, PlanNode, depths},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::context::clip;

const PERSON: &str = "person";

/// A piece of work that the host's record calls for.
pub struct Piece {
    pub key: String,
    pub label: Phrase,
    /// What it cannot start without.
    pub after: Vec<String>,
    /// None if it is for a person.
    pub agent: Option<&'static str>,
    pub optional: bool,
    /// Set once it is over. No planner can change it then.
    pub outcome: Option<NodeStatus>,
    /// Its agent has had all its tries.
    pub failed: bool,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Node {
    pub key: String,
    /// An agent, or `person`.
    pub by: String,
    /// The nodes that must be finished first.
    #[serde(default)]
    pub after: Vec<String>,
}

/// A node as the planner is shown it.
#[derive(Serialize, Deserialize)]
pub struct Remaining {
    #[serde(flatten)]
    node: Node,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    optional: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    failed: bool,
}

impl Remaining {
    /// Whether a planner has anything to decide about it.
    pub fn is_open_to_choice(&self) -> bool {
        self.optional || self.failed
    }

    /// As it stands unless it has failed. Then it is dropped if it can be, and else given to a person.
    pub fn by_the_rules(self) -> Option<Node> {
        match (self.failed, self.optional) {
            (false, _) => Some(self.node),
            (true, false) => Some(Node { by: PERSON.into(), ..self.node }),
            (true, true) => None,
        }
    }
}

/// The part of the outline that is still to be planned.
pub fn remaining(outline: &[Piece]) -> Vec<Remaining> {
    let open = || outline.iter().filter(|piece| piece.outcome.is_none());
    let node = |piece: &Piece| {
        let after = piece.after.iter().filter(|key| open().any(|other| other.key == **key));
        let (key, by) = (piece.key.clone(), piece.agent.unwrap_or(PERSON).to_owned());
        let node = Node { key, by, after: after.cloned().collect() };
        Remaining { node, optional: piece.optional, failed: piece.failed }
    };
    open().map(node).collect()
}

/// The whole plan, from what a planner submitted for the part that remains.
///
/// It may add order, and prune what is optional. It may not invent or drop work, loosen the order,
/// give work to an agent that has no tools for it, or go in a circle.
pub fn validate(submitted: &[Node], outline: &[Piece]) -> Result<Vec<PlanNode>, Phrase> {
    let piece = |key: &String| outline.iter().find(|piece| piece.key == *key);
    let mut keys = submitted.iter().flat_map(|node| node.after.iter().chain([&node.key]));
    if let Some(unknown) = keys.find(|key| piece(key).is_none()) {
        return Err(phrase!("plan-unknown-node", key = clip(unknown)));
    }
    let node = |key: &String| submitted.iter().find(|node| node.key == *key);
    let is_to_do =
        |key: &&String| node(key).is_some() && piece(key).is_some_and(|it| it.outcome.is_none());

    let mut plan = Vec::new();
    for Piece { key, label, after, agent, optional, outcome, failed } in outline {
        let mut after = after.clone();
        let status = match (outcome, node(key)) {
            (Some(outcome), _) => *outcome,
            (None, None) if *optional => NodeStatus::Pruned,
            (None, None) => return Err(phrase!("plan-missing-node", key = key)),
            (None, Some(node)) => {
                let by = agent.filter(|_| !failed).unwrap_or(PERSON);
                if node.by != by {
                    return Err(phrase!("plan-wrong-doer", key = key, by = by));
                }
                if let Some(missing) =
                    after.iter().filter(is_to_do).find(|it| !node.after.contains(it))
                {
                    return Err(phrase!("plan-missing-edge", key = key, after = missing));
                }
                for extra in &node.after {
                    if !after.contains(extra) {
                        after.push(extra.clone());
                    }
                }
                NodeStatus::Blocked
            }
        };
        let handed_over = *failed && status == NodeStatus::Blocked;
        plan.push(PlanNode { key: key.clone(), label: label.clone(), after, status, handed_over });
    }
    depths(&plan).map(|_| plan).ok_or(phrase!("plan-has-cycle"))
}
