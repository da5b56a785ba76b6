//! Settings, staff, the price list, customers, cars and search, against a real database.

#![allow(clippy::unwrap_used)]

#[macro_use]
mod bench;

mod access;
mod audit_log;
mod customers;
mod models;
mod models_prices;
mod price_list;
mod search;
mod settings;
mod staff;
mod vehicles;
