//! A host whose record is a list of notes, and whose agents do as their input says.

mod agents;
mod gate;
mod host;
pub(crate) mod job;
pub(crate) mod model;
mod tables;
pub(crate) mod tools;
mod world;

pub(crate) use agents::{agent, everyone};
pub(crate) use host::Toy;
pub(crate) use world::World;
