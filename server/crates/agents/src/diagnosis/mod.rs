//! Diagnosis asks the technician for checks until the findings point to one cause.

mod reference;
mod tools;

use anyhow::Result;
use domain::{Concern, Powertrain, phrase};
use runtime::{Agent, Choice, Toolbox, Transcript};
use serde::Serialize;

pub(crate) use self::tools::assess;
use self::tools::{Advice, Conclude, HandToPerson, RankCauses, RequestCheck};
use crate::{Crew, supervisor::Desk};

pub(crate) const NAME: &str = "diagnosis";

pub(crate) fn agent() -> Agent<Crew> {
    let tools = Toolbox::default()
        .lookup::<RankCauses>()
        .action::<RequestCheck>()
        .action::<Conclude>()
        .action::<HandToPerson>();
    Agent { name: NAME, tools, prompt: Some(include_str!("prompt.md")), rules }
}

/// Findings are not part of it: they arrive while the task runs, and it reads them with a tool.
#[derive(Serialize)]
pub(crate) struct Brief<'a> {
    vehicle: String,
    powertrain: Powertrain,
    complaint: String,
    concern: &'a Concern,
}

pub(crate) fn brief(desk: &Desk, inquiry: usize) -> Brief<'_> {
    Brief {
        vehicle: desk.vehicle.label(),
        powertrain: desk.vehicle.powertrain,
        complaint: desk.visit.all_said(),
        concern: &desk.visit.inquiries[inquiry].concern,
    }
}

/// Rank the causes, do what the ranking advises, and rank again.
fn rules(transcript: &Transcript) -> Result<Choice> {
    let Some(ranking) = transcript.just_seen::<Crew, RankCauses>() else {
        return Choice::because(phrase!("think-rank")).call(RankCauses {});
    };
    match ranking.advice {
        Advice::RequestCheck(check) => {
            Choice::because(phrase!("think-check")).call(RequestCheck { check })
        }
        Advice::Conclude(cause) => {
            Choice::because(phrase!("think-conclude")).call(Conclude { cause })
        }
        Advice::HandToPerson => Choice::because(phrase!("think-unknown")).call(HandToPerson {}),
    }
}
