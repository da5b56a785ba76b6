//! Packs the crew's calls into as few turns of one agent as their order allows.

use std::{collections::BTreeMap, time::Duration};

use runtime::{
    pattern::panel::PANEL,
    solo::{PastTask, PastTurn},
};
use serde::Serialize;

use super::crew::Played;
use crate::Agent;

/// What it means for the baseline to do the same work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    /// It makes each call that Sixbay's model made. What is plain code in Sixbay is so for it too.
    SameModelCalls,
    /// It also has the tools of the fixed pipelines, and decides their steps.
    PipelinesToo,
    /// It leaves out reviews and panels, which mean little within one context.
    NoReviews,
}

/// Calls that can be made at the same time.
#[derive(Default)]
pub(super) struct Wave<'a> {
    pub(super) turns: Vec<(&'a PastTask, &'a PastTurn)>,
    /// Of the longest run of tools that follows, until the next wave.
    pub(super) tool_time: Duration,
}

/// The spell between people's moves, the waves before it in that spell, and the tool time since.
type Moment = (usize, usize, Duration);

/// A call waits for its task's last call and that one's sub-tasks, and a task for those that had
/// ended when the supervisor started it. A wave with no turns is code that runs before any.
pub(super) fn waves(played: &Played, reading: Reading) -> Vec<Wave<'_>> {
    let mut packer = Packer { played, reading, waves: BTreeMap::new() };
    let mut ends: Vec<(&PastTask, Moment)> = Vec::new();
    for task in played.tasks.iter().filter(|task| task.parent.is_none()) {
        let before = ends.iter().filter(|(earlier, _)| played.ended_before(earlier.id, task.id));
        let start = before.map(|(_, end)| *end).max().unwrap_or_default();
        ends.push((task, packer.place(task, start)));
    }
    packer.waves.into_values().collect()
}

struct Packer<'a> {
    played: &'a Played,
    reading: Reading,
    waves: BTreeMap<(usize, usize), Wave<'a>>,
}

impl<'a> Packer<'a> {
    /// Returns when the task ends.
    fn place(&mut self, task: &'a PastTask, mut now: Moment) -> Moment {
        let is_second_look = [Agent::Review.name(), PANEL].contains(&task.agent.as_str());
        if is_second_look && self.reading == Reading::NoReviews {
            return now;
        }
        for turn in &task.turns {
            now = now.max((self.played.spells[&(task.id, turn.steps.start)], 0, Duration::ZERO));
            // A panel's own steps only pass messages, which one agent has no need of.
            let is_asked =
                turn.said.is_some() || self.reading == Reading::PipelinesToo && task.agent != PANEL;
            if is_asked {
                now = (now.0, now.1 + 1, Duration::ZERO);
            }
            now.2 += turn.tool_time;
            let wave = self.waves.entry((now.0, now.1)).or_default();
            wave.turns.extend(is_asked.then_some((task, turn)));
            wave.tool_time = wave.tool_time.max(now.2);

            for step in turn.steps.clone() {
                let children =
                    self.played.tasks.iter().filter(|it| it.parent == Some((task.id, step)));
                now = children.map(|child| self.place(child, now)).max().unwrap_or(now);
            }
        }
        now
    }
}
