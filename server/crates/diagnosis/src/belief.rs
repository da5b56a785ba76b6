//! The probability of each cause, by Bayes' rule, and how much a check would change it.

use domain::{CheckOutcome, CheckSpec, Finding, PastRepair};

use crate::{Case, Cause, Knowledge, entries::Precedent};

/// The share of complaints whose cause is missing from the knowledge.
const UNKNOWN_CAUSE: f64 = 0.1;
/// The chance of a symptom that a cause does not explain: a second fault, or loose wording.
const STRAY_SYMPTOM: f64 = 0.03;
/// The chance of an abnormal outcome that has nothing to do with the fault.
const STRAY_OUTCOME: f64 = 0.005;
/// The share of answers taken to be random, so that no single answer can rule a cause out.
const MISLEADING: f64 = 0.02;

/// A cause, or None for one that the knowledge lacks.
pub(crate) type Hypothesis<'a> = Option<&'a Cause>;

/// Probabilities that add up to 1.
pub(crate) struct Belief<'a>(Vec<(Hypothesis<'a>, f64)>);

impl<'a> Belief<'a> {
    pub(crate) fn new(knowledge: &'a Knowledge, case: &Case<'_>) -> Self {
        let candidates = knowledge.causes().filter(|cause| is_candidate(cause, case));
        let mut belief = Self(candidates.map(|cause| (Some(cause), prior(cause, case))).collect());
        belief.weigh(|_| 1.0);
        belief.0.push((None, UNKNOWN_CAUSE / (1.0 - UNKNOWN_CAUSE)));

        // Rejected causes go only now, so that the unknown cause gains its part of their share.
        belief.0.retain(|(cause, _)| cause.is_none_or(|it| !case.ruled_out.contains(&it.id)));
        belief.weigh(|_| 1.0);

        for finding in case.findings {
            if let Some((check, outcome)) = answer(knowledge, finding) {
                belief.weigh(|cause| likelihoods(cause, check)[outcome]);
            }
        }
        belief
    }

    pub(crate) fn causes(&self) -> impl Iterator<Item = (&'a Cause, f64)> {
        self.0.iter().filter_map(|&(cause, probability)| Some((cause?, probability)))
    }

    pub(crate) fn unknown(&self) -> f64 {
        self.0.iter().filter(|(cause, _)| cause.is_none()).map(|(_, probability)| probability).sum()
    }

    /// How many bits the answer to a check is expected to tell about the cause.
    pub(crate) fn information(&self, check: &CheckSpec) -> f64 {
        let mut expected = vec![0.0; check.outcomes.len()];
        let mut noise = 0.0;
        for &(cause, probability) in &self.0 {
            let likelihoods = likelihoods(cause, check);
            noise += probability * entropy(&likelihoods);
            for (sum, likelihood) in expected.iter_mut().zip(likelihoods) {
                *sum += probability * likelihood;
            }
        }
        entropy(&expected) - noise
    }

    /// Multiplies each probability by a likelihood, and makes them add up to 1 again.
    fn weigh(&mut self, likelihood: impl Fn(Hypothesis<'a>) -> f64) {
        self.0.iter_mut().for_each(|(cause, weight)| *weight *= likelihood(*cause));
        let total: f64 = self.0.iter().map(|(_, weight)| weight).sum();
        self.0.iter_mut().for_each(|(_, weight)| *weight /= total);
    }
}

impl Knowledge {
    /// The probability of each of a check's outcomes, in their order, on a car with this fault or
    /// with no known one. Empty for an unknown check.
    pub fn odds(&self, cause: Option<&Cause>, check: &str) -> Vec<f64> {
        self.check(check).map(|check| odds(cause, check)).unwrap_or_default()
    }
}

impl Cause {
    /// The probability that a car with this fault shows a symptom.
    pub fn chance_of(&self, symptom: &str) -> f64 {
        self.symptoms.get(symptom).copied().unwrap_or(0.0)
    }

    /// The probability of a finding, if it is an abnormal one that this cause brings about.
    pub(crate) fn explains(&self, finding: &Finding) -> Option<f64> {
        self.brings_about(&finding.check, finding.result.as_ref()?)
    }

    fn brings_about(&self, check: &str, outcome: &CheckOutcome) -> Option<f64> {
        self.checks.get(check)?.get(&outcome.id).copied()
    }
}

fn is_candidate(cause: &Cause, case: &Case<'_>) -> bool {
    cause.powertrains.contains(&case.powertrain)
        && case.concern.symptoms.iter().any(|id| cause.symptoms.contains_key(id))
}

fn prior(cause: &Cause, Case { concern, history, .. }: &Case<'_>) -> f64 {
    let symptoms = concern.symptoms.iter().map(|id| cause.symptoms.get(id));
    let symptoms = symptoms.map(|chance| chance.unwrap_or(&STRAY_SYMPTOM));
    let conditions = concern.conditions.iter().filter_map(|id| cause.conditions.get(id));
    let precedents = cause.history.iter().filter(|precedent| has_happened(precedent, history));
    let factors = symptoms.chain(conditions).chain(precedents.map(|precedent| &precedent.factor));
    cause.prior * factors.product::<f64>()
}

/// Only the latest time counts: original pads fitted since then replace the aftermarket ones.
fn has_happened(precedent: &Precedent, history: &[PastRepair]) -> bool {
    let same_repair = history.iter().filter(|past| past.repair.as_ref() == Some(&precedent.repair));
    // Turning a repair down leaves the parts fitted before it on the car.
    let relevant = same_repair.filter(|past| precedent.declined || !past.declined);
    relevant.max_by_key(|past| past.at).is_some_and(|past| {
        past.declined == precedent.declined
            && precedent.grade.is_none_or(|grade| past.grade == Some(grade))
    })
}

/// A finding's check and the index of its outcome, unless it was skipped or is no longer known.
fn answer<'a>(knowledge: &'a Knowledge, finding: &Finding) -> Option<(&'a CheckSpec, usize)> {
    let (check, result) = (knowledge.check(&finding.check)?, finding.result.as_ref()?);
    Some((check, check.outcomes.iter().position(|outcome| outcome.id == result.id)?))
}

fn odds(cause: Hypothesis<'_>, check: &CheckSpec) -> Vec<f64> {
    let stated = |outcome: &CheckOutcome| cause?.brings_about(&check.id, outcome);
    let left_over = (1.0 - check.outcomes.iter().filter_map(stated).sum::<f64>()).max(0.0);
    let strays = check.outcomes.iter().filter(|it| !it.normal && stated(it).is_none()).count();
    let chance = |outcome: &CheckOutcome| match stated(outcome) {
        Some(chance) => chance,
        None if outcome.normal => left_over * (1.0 - STRAY_OUTCOME * strays as f64),
        None => left_over * STRAY_OUTCOME,
    };
    check.outcomes.iter().map(chance).collect()
}

/// The probability of each answer, which is that of each outcome blurred by mistakes.
fn likelihoods(cause: Hypothesis<'_>, check: &CheckSpec) -> Vec<f64> {
    let at_random = MISLEADING / check.outcomes.len() as f64;
    odds(cause, check).into_iter().map(|chance| chance * (1.0 - MISLEADING) + at_random).collect()
}

fn entropy(probabilities: &[f64]) -> f64 {
    probabilities.iter().map(|probability| -probability * probability.log2()).sum()
}
