//! Adding up steps and model calls.

use std::{iter::Sum, ops::Add};

use serde::Serialize;

use super::{ModelCall, Step};
use crate::{models::Usage, report::Effort};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub effort: Effort,
    pub tokens: Usage,
    /// Calls whose provider gave no count, and which `tokens` therefore leaves out.
    pub uncounted_calls: i64,
}

impl From<&Step> for Tally {
    fn from(step: &Step) -> Tally {
        let steps = i64::from(!step.is_answer);
        let effort = Effort { steps, micros: step.micros, ..Effort::default() };
        Tally { effort, ..Tally::default() }
    }
}

/// Without its time, which its step counts.
impl From<&ModelCall> for Tally {
    fn from(call: &ModelCall) -> Tally {
        let effort = Effort {
            model_calls: 1,
            spend_nanos: call.cost_nanos.unwrap_or_default(),
            unpriced_calls: call.cost_nanos.is_none().into(),
            ..Effort::default()
        };
        let uncounted_calls = call.usage.is_none().into();
        Tally { effort, tokens: call.usage.unwrap_or_default(), uncounted_calls }
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        let both =
            |bucket: fn(Usage) -> u32| bucket(self.tokens).saturating_add(bucket(other.tokens));
        let tokens = Usage {
            input: both(|usage| usage.input),
            cache_read: both(|usage| usage.cache_read),
            cache_write: both(|usage| usage.cache_write),
            output: both(|usage| usage.output),
        };
        let uncounted_calls = self.uncounted_calls + other.uncounted_calls;
        Tally { effort: self.effort.plus(other.effort), tokens, uncounted_calls }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), Tally::add)
    }
}
