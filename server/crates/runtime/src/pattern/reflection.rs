//! Reflection: an action puts its draft to a reviewer, and takes effect only after the verdict.
//!
//! The action calls [`submit`] as it is applied and [`conclude`] as it resumes. The reviewer is any
//! agent that finishes with [`verdict`].

use domain::{Arg, Phrase, phrase};
use serde::Serialize;

use super::delegation::{Order, Reports};
use crate::{Effect, ToolError, Transcript, journal::Use};

const MOST_SEND_BACKS: usize = 2;

pub fn submit(reviewer: &str, dossier: impl Serialize) -> Result<Effect, ToolError> {
    Ok(Effect::Delegate(vec![Order::new(reviewer, dossier)?], phrase!("observed-in-review")))
}

/// With no objections, the draft has passed.
pub fn verdict(objections: Vec<Phrase>) -> Result<Effect, ToolError> {
    let summary = match objections.is_empty() {
        true => phrase!("observed-no-objection"),
        false => phrase!("verbatim", text = Arg::from_iter(objections.clone())),
    };
    Ok(Effect::Report(serde_json::to_value(objections)?, summary))
}

/// Sends the draft back to its author, as a refusal, or returns the objections that still stand
/// after it has been sent back twice. What those mean is for the action to say.
pub fn conclude(reports: &Reports) -> Result<Vec<Phrase>, ToolError> {
    match reports.first::<Vec<Phrase>>() {
        None => Ok(vec![phrase!("review-failed")]),
        Some(standing) if standing.is_empty() || reports.sent_back >= MOST_SEND_BACKS => {
            Ok(standing)
        }
        Some(objections) => Err(ToolError::Refused(sent_back(objections))),
    }
}

/// All that reviewers have objected to in a task, for its rules to act on.
pub fn objections(transcript: &Transcript) -> impl Iterator<Item = &Phrase> {
    let lists = transcript.uses().filter(|used| is_sent_back(used));
    let lists = lists.filter_map(|used| match used.observation.summary.args.values().next()? {
        Arg::List(objections) => Some(objections),
        _ => None,
    });
    lists.flatten().filter_map(|objection| match objection {
        Arg::Phrase(objection) => Some(objection),
        _ => None,
    })
}

/// Of the draft that is now in review, since one of its kind last got through.
pub(super) fn times_sent_back(transcript: &Transcript) -> usize {
    let mut uses = transcript.uses().rev();
    let Some(pending) = uses.next() else { return 0 };
    let drafts = uses.filter(|used| used.call.name == pending.call.name);
    drafts.take_while(|used| used.observation.failed()).filter(|used| is_sent_back(used)).count()
}

fn sent_back(objections: Vec<Phrase>) -> Phrase {
    phrase!("review-sent-back", objections = Arg::from_iter(objections))
}

fn is_sent_back(used: &Use) -> bool {
    used.observation.summary.key == sent_back(Vec::new()).key
}
