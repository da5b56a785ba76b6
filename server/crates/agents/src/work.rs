//! The pieces of work that a visit's record calls for, and how far each has come.

use std::fmt;

use domain::{Counsel, JobId, Phrase, Stage, Station, Visit, phrase, views::NodeStatus};

use crate::{diagnosis, goodwill, hand_over, history, parts, planner, quality, reception};

/// The numbers are indexes of inquiries or of rounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Work {
    Reception,
    History,
    Dispatch,
    Diagnose(usize),
    Shelf(usize),
    Estimate(usize),
    Consent(usize),
    /// Stands for a round's jobs until the customer has chosen them.
    Repairs(usize),
    Repair(usize, JobId),
    Inspect(usize),
    Invoice,
    Release,
    // These run beside the plan, and nothing waits for them.
    Photo(usize),
    Goodwill,
    Summary,
}

/// The key of the plan's node, and the subject of the task.
impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Work::Reception => write!(f, "reception"),
            Work::History => write!(f, "history"),
            Work::Dispatch => write!(f, "dispatch"),
            Work::Diagnose(inquiry) => write!(f, "diagnose:{inquiry}"),
            Work::Shelf(inquiry) => write!(f, "shelf:{inquiry}"),
            Work::Estimate(round) => write!(f, "estimate:{round}"),
            Work::Consent(round) => write!(f, "consent:{round}"),
            Work::Repairs(round) => write!(f, "repairs:{round}"),
            Work::Repair(round, job) => write!(f, "repair:{round}:{job}"),
            Work::Inspect(round) => write!(f, "inspect:{round}"),
            Work::Invoice => write!(f, "invoice"),
            Work::Release => write!(f, "release"),
            Work::Photo(inquiry) => write!(f, "photo:{inquiry}"),
            Work::Goodwill => write!(f, "goodwill"),
            Work::Summary => write!(f, "summary"),
        }
    }
}

/// The index in a subject such as `diagnose:1`.
pub(crate) fn index_in(subject: &str) -> usize {
    subject.rsplit(':').next().and_then(|index| index.parse().ok()).unwrap_or_default()
}

/// What any plan for this visit must hold: each piece of work, and what it cannot start without.
pub(crate) fn outline(visit: &Visit) -> Vec<(Work, Vec<Work>)> {
    use Work::*;
    let mut nodes =
        vec![(Reception, vec![]), (History, vec![]), (Dispatch, vec![Reception, History])];
    // Adds nodes that can run side by side after `last`, and returns what now comes last.
    let mut then = |last: &[Work], stage: Vec<Work>| {
        nodes.extend(stage.iter().map(|work| (*work, last.to_vec())));
        if stage.is_empty() { last.to_vec() } else { stage }
    };

    let inquiries =
        visit.inquiries.iter().enumerate().filter(|(_, inquiry)| inquiry.concern.routine.is_none());
    let looked_into = inquiries.flat_map(|(index, inquiry)| {
        let has_suspects = inquiry.is_fault() && !inquiry.concern.symptoms.is_empty();
        [Some(Diagnose(index)), has_suspects.then_some(Shelf(index))]
    });
    let mut last = then(&[Dispatch], looked_into.flatten().collect());
    // Extra work is quoted while earlier jobs go on. Only the quality check waits for them all.
    let mut repairs = Vec::new();
    for (index, round) in visit.rounds.iter().enumerate() {
        if index == 0 || !round.needs.is_empty() || round.estimate.is_some() {
            last = then(&last, vec![Estimate(index)]);
            last = then(&last, vec![Consent(index)]);
        }
        let agreed =
            visit.jobs.iter().filter(|job| job.round == index && job.is_agreed()).map(|job| job.id);
        let jobs = match visit.is_agreed(index) {
            true => {
                agreed.chain(round.reworks.iter().copied()).map(|job| Repair(index, job)).collect()
            }
            false => vec![Repairs(index)],
        };
        repairs.extend(then(&last, jobs));
        if round.inspection.is_some() || index == visit.round_index() {
            repairs.dedup();
            last = then(&std::mem::take(&mut repairs), vec![Inspect(index)]);
        }
    }
    last = then(&last, vec![Invoice]);
    then(&last, vec![Release]);
    nodes
}

impl Work {
    /// Done or skipped, if the record shows it to be over, whoever did it.
    pub(crate) fn outcome(self, visit: &Visit) -> Option<NodeStatus> {
        let stage =
            |round: usize| visit.rounds[round].estimate.as_ref().map(|estimate| estimate.stage);
        let (done, needless) = match self {
            Work::Reception => (visit.is_received(), false),
            Work::History => (visit.history.is_some(), false),
            Work::Dispatch => (visit.dispatch.is_some(), false),
            Work::Diagnose(index) => (visit.inquiries[index].diagnosis.is_some(), false),
            Work::Shelf(index) => {
                (visit.inquiries[index].shelf.is_some(), visit.inquiries[index].diagnosis.is_some())
            }
            Work::Estimate(round) => (stage(round) >= Some(Stage::Sent), visit.is_agreed(round)),
            Work::Consent(round) => (stage(round) == Some(Stage::Answered), visit.is_agreed(round)),
            Work::Repairs(_) => (false, false),
            Work::Repair(round, job) => {
                let is_checked =
                    visit.rounds[round..].iter().any(|round| round.inspection.is_some());
                let job = visit.job(job);
                (
                    is_checked || job.is_some_and(|job| job.done_by().is_some()),
                    !job.is_some_and(domain::Job::is_agreed),
                )
            }
            Work::Inspect(round) => (visit.rounds[round].inspection.is_some(), false),
            Work::Invoice => (visit.invoice.is_some(), false),
            Work::Release => (visit.invoice.is_some() && visit.ending.is_some(), false),
            Work::Photo(index) => {
                let inquiry = &visit.inquiries[index];
                let is_unread = inquiry.sighting.as_ref().is_some_and(|it| it.suggestion.is_none());
                (false, !is_unread || inquiry.diagnosis.is_some())
            }
            Work::Goodwill => {
                let counsel = visit.estimate_at(Stage::Draft).and_then(|it| it.goodwill.as_ref());
                (false, counsel != Some(&Counsel::Wanted))
            }
            Work::Summary => (visit.summarised, false),
        };
        if done {
            Some(NodeStatus::Done)
        } else {
            (needless || visit.ending.is_some()).then_some(NodeStatus::Skipped)
        }
    }

    /// None for what only people can do.
    pub(crate) fn agent(self) -> Option<&'static str> {
        Some(match self {
            Work::Reception => reception::NAME,
            Work::History => history::NAME,
            Work::Dispatch => planner::NAME,
            Work::Diagnose(_) => diagnosis::NAME,
            Work::Shelf(_) => parts::shelf::NAME,
            Work::Estimate(_) => parts::NAME,
            Work::Inspect(_) => quality::NAME,
            Work::Invoice => hand_over::NAME,
            Work::Photo(_) => diagnosis::photo::NAME,
            Work::Goodwill => goodwill::NAME,
            Work::Summary => hand_over::summary::NAME,
            Work::Consent(_) | Work::Repairs(_) | Work::Repair(..) | Work::Release => return None,
        })
    }

    /// Whether the visit can do without it.
    pub(crate) fn is_optional(self) -> bool {
        matches!(self, Work::Shelf(_) | Work::Photo(_) | Work::Goodwill | Work::Summary)
    }

    pub(crate) fn label(self, visit: &Visit) -> Phrase {
        match self {
            Work::Reception => Station::Reception.name(),
            Work::History => Station::History.name(),
            Work::Dispatch => Station::Dispatch.name(),
            Work::Diagnose(index) => {
                phrase!("work-diagnose", concern = &visit.inquiries[index].concern.title)
            }
            Work::Shelf(_) => phrase!("work-shelf"),
            Work::Estimate(_) => phrase!("work-estimate"),
            Work::Consent(_) => phrase!("work-consent"),
            Work::Repairs(_) => Station::Repair.name(),
            Work::Repair(_, job) => {
                visit.job(job).map_or(Station::Repair.name(), domain::Job::title)
            }
            Work::Inspect(_) => phrase!("work-inspect"),
            Work::Invoice => phrase!("work-invoice"),
            Work::Release => phrase!("work-release"),
            Work::Photo(_) => phrase!("work-photo"),
            Work::Goodwill => phrase!("work-goodwill"),
            Work::Summary => phrase!("work-summary"),
        }
    }
}
