//! Which models' names an entry of the price list stands for.

use regex_lite::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

/// In bytes, compiled. A pattern for a dated name takes under a tenth of this.
const LARGEST_PATTERN: usize = 20_000;

/// Spelled as in genai-prices.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rule {
    Equals(String),
    StartsWith(String),
    EndsWith(String),
    Contains(String),
    Regex(String),
    Or(Vec<Rule>),
    And(Vec<Rule>),
}

impl Rule {
    /// The name must be in lower case.
    pub(super) fn admit(&self, name: &str) -> bool {
        match self {
            Rule::Equals(text) => name == text.to_lowercase(),
            Rule::StartsWith(text) => name.starts_with(&text.to_lowercase()),
            Rule::EndsWith(text) => name.ends_with(&text.to_lowercase()),
            Rule::Contains(text) => name.contains(&text.to_lowercase()),
            Rule::Regex(pattern) => compile(pattern).is_some_and(|regex| regex.is_match(name)),
            Rule::Or(rules) => rules.iter().any(|rule| rule.admit(name)),
            Rule::And(rules) => rules.iter().all(|rule| rule.admit(name)),
        }
    }
}

fn compile(pattern: &str) -> Option<Regex> {
    RegexBuilder::new(pattern).size_limit(LARGEST_PATTERN).build().ok()
}
