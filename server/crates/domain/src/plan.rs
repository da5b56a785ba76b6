//! The work order, as a graph.

use serde::{Deserialize, Serialize};

use crate::Phrase;

/// One node of the work order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanNode {
    pub key: String,
    pub label: Phrase,
    /// The keys of the nodes that must be finished first.
    pub after: Vec<String>,
    pub status: NodeStatus,
    /// Its agent failed, and the planner gave it to a person.
    pub handed_over: bool,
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
        /// Its agent has had all its tries, and the planner is to say what now.
        Failed,
        Done,
        /// It turned out that there was nothing to do.
        Skipped,
        /// It was optional, and the planner left it out.
        Pruned,
    }
}

impl NodeStatus {
    pub fn is_finished(self) -> bool {
        matches!(self, NodeStatus::Done | NodeStatus::Skipped | NodeStatus::Pruned)
    }
}

impl PlanNode {
    /// The unfinished nodes that cannot start before this one is finished, the nearest first.
    pub fn holds_up<'a>(&'a self, nodes: &'a [PlanNode]) -> Vec<&'a PlanNode> {
        let mut held = vec![self];
        while let Some(next) = nodes.iter().find(|node| {
            let is_held = |key: &String| held.iter().any(|it| it.key == *key);
            !node.status.is_finished() && !is_held(&node.key) && node.after.iter().any(is_held)
        }) {
            held.push(next);
        }
        held.split_off(1)
    }
}

/// How a plan was changed, by the labels of its nodes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision {
    pub why: Phrase,
    pub added: Vec<Phrase>,
    pub removed: Vec<Phrase>,
    /// Taken from an agent that had failed, and given to a person.
    pub handed_over: Vec<Phrase>,
}

impl Revision {
    pub fn between(before: &[PlanNode], after: &[PlanNode], why: Phrase) -> Revision {
        let only_in = |these: &[PlanNode], those: &[PlanNode], counts: fn(&&PlanNode) -> bool| {
            let is_in_both =
                |node: &PlanNode| those.iter().filter(counts).any(|it| it.key == node.key);
            let new = these.iter().filter(counts).filter(|node| !is_in_both(node));
            new.map(|node| node.label.clone()).collect()
        };
        let is_kept = |node: &&PlanNode| node.status != NodeStatus::Pruned;
        Revision {
            why,
            added: only_in(after, before, is_kept),
            removed: only_in(before, after, is_kept),
            handed_over: only_in(after, before, |node| node.handed_over),
        }
    }
}
