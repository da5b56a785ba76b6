//! Decides the next move on a concern: ask for a check, name the cause, or admit to not knowing.

use domain::{CheckSpec, Concern, Finding, PastRepair, Powertrain, Text};

use crate::{Cause, Knowledge, belief::Belief};

/// The probability at which further checks are no longer worth the customer's money.
const CONFIDENT: f64 = 0.9;
/// A check that is expected to tell less, in bits, is not worth asking for.
const LEAST_INFORMATION: f64 = 0.02;

/// Everything known about one concern on one car.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    pub concern: &'a Concern,
    pub powertrain: Powertrain,
    pub history: &'a [PastRepair],
    pub findings: &'a [Finding],
    /// Causes that a person has rejected.
    pub ruled_out: &'a [String],
    /// For all of the concern's checks, those in `findings` included.
    pub minutes_allowed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Best first.
    pub ranked: Vec<Ranked>,
    /// The probability of a cause that is not in the knowledge.
    pub unknown: f64,
    pub next: Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub id: String,
    pub name: Text,
    pub probability: f64,
    /// The checks whose abnormal finding speaks for it.
    pub supported_by: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Ask for the check with this id.
    Check(String),
    /// Name the cause with this id. Its probability can be low if checks or time ran out.
    Conclude(String),
    Unknown,
}

impl Knowledge {
    pub fn assess(&self, case: &Case<'_>) -> Assessment {
        let belief = Belief::new(self, case);
        let mut causes: Vec<_> = belief.causes().collect();
        causes.sort_by(|(_, a), (_, b)| b.total_cmp(a));

        // Being the likeliest is not enough: something on the car has to have been found wrong.
        let leader = causes.first().copied().filter(|&(cause, probability)| {
            probability > belief.unknown() && support(cause, case).next().is_some()
        });
        let search = match leader {
            Some((_, probability)) if probability >= CONFIDENT => None,
            _ => self.most_telling_check(&belief, case),
        };
        let next = match (search, leader) {
            (Some(check), _) => Next::Check(check.id.clone()),
            (None, Some((cause, _))) => match self.sizing_check(cause, case) {
                Some(check) => Next::Check(check.id.clone()),
                None => Next::Conclude(cause.id.clone()),
            },
            (None, None) => Next::Unknown,
        };

        let ranked = causes.into_iter().map(|(cause, probability)| Ranked {
            id: cause.id.clone(),
            name: cause.name.clone(),
            probability,
            supported_by: support(cause, case).map(|finding| finding.check.clone()).collect(),
        });
        Assessment { ranked: ranked.collect(), unknown: belief.unknown(), next }
    }

    fn most_telling_check(&self, belief: &Belief<'_>, case: &Case<'_>) -> Option<&CheckSpec> {
        self.checks()
            .filter(|check| case.can_ask(check))
            .map(|check| (check, belief.information(check)))
            .filter(|&(_, bits)| bits >= LEAST_INFORMATION)
            .map(|(check, bits)| (check, bits / f64::from(check.minutes)))
            .max_by(|(_, a), (_, b)| a.total_cmp(b))
            .map(|(check, _)| check)
    }

    /// A check that the estimate still depends on: which wheel, or how much must be replaced.
    fn sizing_check<'a>(&'a self, cause: &'a Cause, case: &Case<'_>) -> Option<&'a CheckSpec> {
        let lacks_wheel = self.is_per_wheel(cause) && cause.wheel(case.findings).is_none();
        let locating = self.locating_checks(cause).filter(|_| lacks_wheel);
        let sizing = cause.work.iter().filter_map(|work| self.check(&work.when.as_ref()?.check));
        locating.chain(sizing).find(|check| case.can_ask(check))
    }
}

impl Case<'_> {
    fn can_ask(&self, check: &CheckSpec) -> bool {
        let minutes = self.findings.iter().map(|finding| finding.minutes);
        minutes.fold(check.minutes, u32::saturating_add) <= self.minutes_allowed
            && self.findings.iter().all(|finding| finding.check != check.id)
    }
}

fn support<'a>(cause: &'a Cause, case: &Case<'a>) -> impl Iterator<Item = &'a Finding> {
    case.findings.iter().filter(|finding| cause.explains(finding).is_some())
}
