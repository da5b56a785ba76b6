//! Tokens, and what they cost.

use rust_decimal::{Decimal, prelude::ToPrimitive};
use serde::{Deserialize, Serialize};

/// The tokens of one attempt. Each is in exactly one bucket, so the buckets can be summed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Input that was neither read from the provider's cache nor written to it.
    pub input: u32,
    pub cache_read: u32,
    pub cache_write: u32,
    /// The reply, with its reasoning.
    pub output: u32,
}

impl Usage {
    pub fn total(self) -> u64 {
        [self.input, self.cache_read, self.cache_write, self.output].map(u64::from).iter().sum()
    }
}

/// For a million tokens, as providers publish them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub input: Decimal,
    pub cache_read: Decimal,
    pub cache_write: Decimal,
    pub output: Decimal,
}

/// A price, and how it turns into the shop's money. Each call is recorded with the one in force.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tariff {
    pub price: Price,
    /// Units of the shop's currency for one of the price's.
    pub exchange_rate: Decimal,
}

impl Tariff {
    /// In billionths of the shop's currency, since one call costs a fraction of a cent.
    pub fn cost_nanos(&self, usage: Usage) -> i64 {
        self.nanos([usage.input, usage.cache_read, usage.cache_write, usage.output].map(i64::from))
    }

    /// The same for the tokens of many calls, none of which is cached.
    pub fn uncached_nanos(&self, input: i64, output: i64) -> i64 {
        self.nanos([input, 0, 0, output])
    }

    fn nanos(&self, tokens: [i64; 4]) -> i64 {
        let Price { input, cache_read, cache_write, output } = self.price;
        let buckets = [input, cache_read, cache_write, output].into_iter().zip(tokens);
        let millionths: Decimal = buckets.map(|(price, count)| price * Decimal::from(count)).sum();
        let nanos = millionths.saturating_mul(self.exchange_rate * Decimal::ONE_THOUSAND);
        nanos.round().to_i64().unwrap_or(i64::MAX)
    }

    /// The most that a call can cost, in whichever bucket its input is counted.
    pub fn ceiling_nanos(&self, input: u32, output: u32) -> i64 {
        let only_output = Usage { output, ..Usage::default() };
        let outcomes = [
            Usage { input, ..only_output },
            Usage { cache_read: input, ..only_output },
            Usage { cache_write: input, ..only_output },
        ];
        outcomes.into_iter().map(|usage| self.cost_nanos(usage)).max().unwrap_or_default()
    }
}
