//! Which models' names an entry of the price list stands for.

use regex::bytes::{Regex, RegexBuilder};
use serde::{Deserialize, Serialize};

/// In bytes, compiled.
const LARGEST_PATTERN: usize = 20_000;
const LONGEST_TEXT: usize = 200;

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
            Rule::Regex(pattern) => {
                compile(pattern).is_some_and(|regex| regex.is_match(name.as_bytes()))
            }
            Rule::Or(rules) => rules.iter().any(|rule| rule.admit(name)),
            Rule::And(rules) => rules.iter().all(|rule| rule.admit(name)),
        }
    }

    /// An empty rule would give its price to every model.
    pub(super) fn is_sound(&self) -> bool {
        let fits = |text: &String| (1..=LONGEST_TEXT).contains(&text.len());
        match self {
            Rule::Equals(text)
            | Rule::StartsWith(text)
            | Rule::EndsWith(text)
            | Rule::Contains(text) => fits(text),
            Rule::Regex(pattern) => fits(pattern) && compile(pattern).is_some(),
            Rule::Or(rules) | Rule::And(rules) => {
                !rules.is_empty() && rules.iter().all(Rule::is_sound)
            }
        }
    }

    /// How many of the rules within it pass the test.
    pub(super) fn count(&self, test: fn(&Rule) -> bool) -> usize {
        match self {
            Rule::Or(rules) | Rule::And(rules) => rules.iter().map(|rule| rule.count(test)).sum(),
            leaf => test(leaf).into(),
        }
    }
}

/// For ASCII: a date of Unicode's digits alone would compile to more than the limit.
fn compile(pattern: &str) -> Option<Regex> {
    RegexBuilder::new(pattern).unicode(false).size_limit(LARGEST_PATTERN).build().ok()
}
