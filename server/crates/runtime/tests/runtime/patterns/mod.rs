//! Agents at work together.

mod delegation;
mod hand_off;
mod nesting;
mod panel;
mod plan;
mod reflection;
