//! A shop's language models: its providers, who decides where, prices and budgets.

mod lineup;
mod prices;
mod stored;

pub use lineup::{budgets, choices, lineup, resolve};
