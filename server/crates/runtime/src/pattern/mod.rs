//! Ways for agents to work together.
//!
//! [`delegation`] is the one mechanism: an action starts sub-tasks, and goes on with their reports.
//! A [`reflection`] and a [`panel`] are sub-tasks, and a [`plan`]'s nodes are tasks. Each of those can
//! delegate in its turn, and each is decided by a model or by rules.

pub mod delegation;
pub mod hand_off;
pub mod panel;
pub mod plan;
pub mod reflection;
