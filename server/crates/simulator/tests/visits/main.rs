//! Whole visits through the real operations, agents and database.

#![allow(clippy::unwrap_used)]

mod bench;
mod deciders;
mod demo;
mod gates;
mod journeys;
mod recovery;
