//! Parts picks among the stock for the work that is needed, and proposes the estimate.

mod reason;
pub(crate) mod shelf;
mod tools;

use anyhow::Result;
use domain::{Grade, Outcome, Priority, phrase};
use runtime::{Agent, Choice, Toolbox, Transcript};
use serde::Serialize;

use self::{
    reason::{Preference, Wish},
    tools::{FindParts, Job, ProposeEstimate, Response, ReturnToDiagnosis},
};
use crate::{Crew, supervisor::Desk};

pub(crate) const NAME: &str = "parts";

pub(crate) fn agent() -> Agent<Crew> {
    let tools = Toolbox::default()
        .lookup::<FindParts>()
        .action::<ProposeEstimate>()
        .action::<ReturnToDiagnosis>();
    Agent { name: NAME, tools, prompt: Some(include_str!("prompt.md")), rules }
}

#[derive(Serialize)]
pub(crate) struct Brief {
    vehicle: String,
    jobs: Vec<(String, Option<domain::Position>)>,
}

pub(crate) fn brief(desk: &Desk, round: usize) -> Brief {
    let needs = desk.visit.needs_in(round).unwrap_or_default();
    Brief {
        vehicle: desk.vehicle.label(),
        jobs: needs.into_iter().map(|need| (need.name.en, need.position)).collect(),
    }
}

/// Propose every job, with original parts if the budget allows, and then whatever the reasons for rejection ask for.
fn rules(transcript: &Transcript) -> Result<Choice> {
    let Some(found) = transcript.seen::<Crew, FindParts>() else {
        return Choice::because(phrase!("think-find-parts")).call(FindParts {});
    };
    let mut wish = Wish::default();
    if found.over_budget {
        wish.grade = Preference::Cheapest;
    }
    let mut rejected = None;
    for (proposal, outcome) in transcript.calls::<ProposeEstimate, Outcome>() {
        if let Outcome::Rejected { reason } = outcome {
            wish.amend(&reason, &found.jobs)?;
            rejected = Some((proposal, reason));
        }
    }
    let mut proposal = propose(&found.jobs, &wish);
    let Some((rejected, reason)) = rejected else {
        let thought =
            if found.over_budget { phrase!("think-budget") } else { phrase!("think-propose") };
        return Choice::because(thought).call(proposal);
    };

    if wish.doubts_diagnosis && found.can_return_to_diagnosis {
        return Choice::because(phrase!("think-doubted", reason = reason))
            .call(ReturnToDiagnosis {});
    }
    proposal.response = Some(if proposal.leave_out != rejected.leave_out {
        Response::FewerJobs
    } else if proposal.parts == rejected.parts {
        Response::NoChange
    } else if wish.grade == Preference::Cheapest {
        Response::CheaperParts
    } else {
        Response::OriginalParts
    });
    Choice::because(phrase!("think-rejected", reason = reason)).call(proposal)
}

fn propose(jobs: &[Job], wish: &Wish) -> ProposeEstimate {
    let mut leave_out = wish.leave_out.clone();
    leave_out.retain(|index| jobs[*index].priority == Priority::Recommended);
    // An estimate needs a job on it.
    if leave_out.len() == jobs.len() {
        leave_out.clear();
    }
    let kept = jobs.iter().filter(|job| !leave_out.contains(&job.index));
    let parts = kept.flat_map(|job| &job.parts).filter_map(|part| {
        // Options come cheapest first, so that breaks any tie.
        let best = part.options.iter().min_by_key(|option| match wish.grade {
            Preference::OriginalInStock => (!option.in_stock, option.grade != Grade::Oem),
            Preference::Original => (option.grade != Grade::Oem, !option.in_stock),
            Preference::Cheapest => (false, false),
        });
        Some(best?.number.clone())
    });
    ProposeEstimate {
        parts: parts.collect(),
        leave_out: leave_out.into_iter().collect(),
        response: None,
    }
}
