//! Diagnosis asks the technician for checks until the findings point to one cause.

mod conclude;
pub(crate) mod photo;
mod reference;
mod second_opinion;
mod tools;

use anyhow::Result;
use domain::{Pattern, Powertrain, models::Post, phrase};
use runtime::{Agent, Choice, Toolbox, Transcript, pattern::panel::PANEL};
use serde::Serialize;

pub(crate) use self::tools::{assess, assess_inquiry};
use self::{
    conclude::Conclude,
    second_opinion::ConsultPanel,
    tools::{Advice, HandToPerson, RankCauses, RequestCheck},
};
use crate::{Crew, quality::review, supervisor::Desk};

pub(crate) const NAME: &str = "diagnosis";

pub(crate) fn agent() -> Agent<Crew> {
    let tools = Toolbox::default()
        .lookup::<RankCauses>()
        .action::<RequestCheck>()
        .action::<Conclude>()
        .action::<ConsultPanel>()
        .action::<HandToPerson>();
    Agent::new(NAME, Pattern::React, tools, rules)
        .guided(Post::Diagnosis, include_str!("prompt.md"))
        .delegating_to(&[review::NAME, PANEL])
}

/// Findings are not part of it: they arrive while the task runs, and it reads them with a tool.
#[derive(Serialize)]
pub(crate) struct Brief<'a> {
    vehicle: String,
    powertrain: Powertrain,
    complaint: String,
    concern: &'a str,
}

pub(crate) fn brief(desk: &Desk, inquiry: usize) -> Brief<'_> {
    Brief {
        vehicle: desk.vehicle.label(),
        powertrain: desk.vehicle.powertrain,
        complaint: desk.visit.all_said(),
        concern: &desk.visit.inquiries[inquiry].concern.title.en,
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
