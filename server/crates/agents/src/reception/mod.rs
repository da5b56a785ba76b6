//! Reception turns a complaint into concerns, and asks when it cannot.

mod tools;

use anyhow::Result;
use domain::{Outcome, phrase};
use runtime::{Agent, Choice, Toolbox, Transcript};
use serde::{Deserialize, Serialize};

use self::tools::{AskCustomer, ListSymptoms, MatchSymptoms, RecordConcerns, Topic};
use crate::{Crew, supervisor::Desk};

pub(crate) const NAME: &str = "reception";

pub(crate) fn agent() -> Agent<Crew> {
    let tools = Toolbox::default()
        .lookup::<MatchSymptoms>()
        .lookup::<ListSymptoms>()
        .action::<AskCustomer>()
        .action::<RecordConcerns>();
    Agent { name: NAME, tools, prompt: Some(include_str!("prompt.md")), rules }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Brief {
    vehicle: String,
    complaint: String,
}

pub(crate) fn brief(desk: &Desk) -> Brief {
    Brief { vehicle: desk.vehicle.label(), complaint: desk.visit.complaint() }
}

/// Match what has been said. If that finds nothing, ask once; then leave it to a person.
fn rules(transcript: &Transcript) -> Result<Choice> {
    let answers = transcript.calls::<AskCustomer, Outcome>();
    let mut text = transcript.input::<Brief>()?.complaint;
    for (_, answer) in &answers {
        if let Outcome::Answered { text: answer } = answer {
            text = format!("{text}\n{answer}");
        }
    }
    // A model may have matched its own rewording. Only the customer's words count here.
    let matched = transcript
        .calls::<MatchSymptoms, RecordConcerns>()
        .into_iter()
        .find(|(call, _)| call.text == text);
    match matched {
        None => Choice::because(phrase!("think-match")).call(MatchSymptoms { text }),
        Some((_, found)) if !found.ids.is_empty() => {
            Choice::because(phrase!("think-understood")).call(found)
        }
        Some(_) if answers.is_empty() => {
            Choice::because(phrase!("think-unclear")).call(AskCustomer { about: Topic::What })
        }
        Some((_, nothing)) => Choice::because(phrase!("think-still-unclear")).call(nothing),
    }
}
