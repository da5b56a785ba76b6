//! A car that answers checks until the reasoner has made up its mind.

use domain::{CheckOutcome, CheckSpec, Concern, Finding, PastRepair, Position, Powertrain};
use sixbay_diagnosis::{Assessment, Case, Next};

use crate::KNOWLEDGE;

pub(crate) struct Car {
    /// The hidden cause, whose likeliest outcome answers any check that `answers` does not.
    pub fault: Option<&'static str>,
    /// A check, and its outcome, its reading, or "skip".
    pub answers: &'static [(&'static str, &'static str)],
    pub powertrain: Powertrain,
    pub history: Vec<PastRepair>,
    pub ruled_out: Vec<String>,
    pub minutes_allowed: u32,
}

impl Car {
    pub(crate) fn with(fault: Option<&'static str>) -> Self {
        Self {
            fault,
            answers: &[],
            powertrain: Powertrain::Petrol,
            history: Vec::new(),
            ruled_out: Vec::new(),
            minutes_allowed: 60,
        }
    }

    pub(crate) fn diagnose(&self, concern: &Concern) -> (Assessment, Vec<Finding>) {
        let mut findings = Vec::new();
        loop {
            let assessment = self.assess(concern, &findings);
            let Next::Check(id) = &assessment.next else { return (assessment, findings) };
            let check = KNOWLEDGE.check(id).expect("the check is known");
            findings.push(finding(check, self.answer(check)));
        }
    }

    pub(crate) fn assess(&self, concern: &Concern, findings: &[Finding]) -> Assessment {
        KNOWLEDGE.assess(&Case {
            concern,
            powertrain: self.powertrain,
            history: &self.history,
            findings,
            ruled_out: &self.ruled_out,
            minutes_allowed: self.minutes_allowed,
        })
    }

    fn answer<'a>(&self, check: &'a CheckSpec) -> Option<&'a CheckOutcome> {
        let Some(&(_, answer)) = self.answers.iter().find(|(id, _)| *id == check.id) else {
            let odds = KNOWLEDGE.odds(self.fault.and_then(|id| KNOWLEDGE.cause(id)), &check.id);
            let likeliest = check.outcomes.iter().zip(odds).max_by(|a, b| a.1.total_cmp(&b.1));
            return likeliest.map(|(outcome, _)| outcome);
        };
        match answer.parse() {
            Ok(reading) => check.outcome_at(reading),
            Err(_) => check.outcomes.iter().find(|outcome| outcome.id == answer),
        }
    }
}

/// Whatever is wrong at a wheel is wrong at the left rear.
pub(crate) fn finding(check: &CheckSpec, outcome: Option<&CheckOutcome>) -> Finding {
    let at_a_wheel = check.per_wheel && outcome.is_some_and(|outcome| !outcome.normal);
    Finding {
        check: check.id.clone(),
        name: check.name.clone(),
        result: outcome.cloned(),
        reading: None,
        position: at_a_wheel.then_some(Position::RearLeft),
        minutes: check.minutes,
    }
}
