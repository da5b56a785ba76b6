//! The built-in knowledge and the reasoning over it, through the crate's public interface.

mod car;
mod loading;
mod reasoning;
mod triage;

use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use sixbay_diagnosis::Knowledge;

static KNOWLEDGE: LazyLock<Knowledge> =
    LazyLock::new(|| Knowledge::built_in().unwrap_or_else(|error| panic!("{error}")));

/// Property tests try the same cases on every run.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}
