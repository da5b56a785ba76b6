//! Tokens, and what they cost.

use serde::{Deserialize, Serialize};

/// The tokens of one attempt. Each is in exactly one bucket, so the buckets can be summed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Input that was neither read from the provider's cache nor written to it.
    pub input: u64,
    pub cache_read: u64,
    pub cache_write: u64,
    /// The reply, with its reasoning.
    pub output: u64,
}

/// Currency units for a million tokens, as providers publish them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub input: f64,
    pub cached_input: f64,
    pub output: f64,
}

impl Price {
    /// The cost in billionths of a currency unit, since one call costs a fraction of a cent.
    ///
    /// Tokens written to the cache are priced as fresh input.
    pub fn cost_nanos(&self, usage: Usage) -> i64 {
        let millionths = (usage.input as f64 + usage.cache_write as f64) * self.input
            + usage.cache_read as f64 * self.cached_input
            + usage.output as f64 * self.output;
        (millionths * 1000.0).round() as i64
    }
}

impl Usage {
    pub(crate) fn from_genai(usage: &genai::chat::Usage) -> Option<Usage> {
        let count = |tokens: Option<i32>| u64::try_from(tokens?).ok();
        // Every prompt has tokens, so a server that reports none has not counted.
        let prompt = count(usage.prompt_tokens).filter(|&tokens| tokens > 0)?;
        let output = count(usage.completion_tokens)?;

        // The prompt's total includes the cached tokens.
        let cache = usage.prompt_tokens_details.clone().unwrap_or_default();
        let cache_read = count(cache.cached_tokens).unwrap_or(0).min(prompt);
        let cache_write = count(cache.cache_creation_tokens).unwrap_or(0).min(prompt - cache_read);
        Some(Usage { input: prompt - cache_read - cache_write, cache_read, cache_write, output })
    }
}
