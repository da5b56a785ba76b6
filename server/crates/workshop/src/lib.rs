//! Every operation of a workshop.
//!
//! Pages, agents and simulated people all come through here, each as an explicit [`Actor`], and
//! this is where permission is checked. An operation takes its caller's transaction and never
//! commits, so that an agent's step and its effect are saved together or not at all.

pub mod account;
mod actor;
pub mod audit;
pub mod audit_log;
pub mod bays;
pub mod board;
pub mod books;
pub mod connections;
pub mod customers;
pub mod desk;
pub mod documents;
mod edit;
mod error;
mod hours;
pub mod inbox;
mod input;
pub mod library;
pub mod links;
mod log;
mod matching;
pub mod models;
pub mod outbox;
mod paging;
pub mod past;
pub mod photos;
pub mod price_list;
pub mod privacy;
mod reference;
pub mod reports;
pub mod requests;
pub mod schedule;
pub mod search;
pub mod settings;
pub mod shops;
pub mod simulated;
pub mod staff;
pub mod stock;
mod token;
pub mod tracking;
pub mod transfer;
pub mod vehicles;
pub mod visit;

pub use actor::Actor;
pub use error::{Error, Result};
pub use reference::Reference;
