//! The planner draws the work order as a graph, and gives it a technician, a bay and a time.

mod tools;

use anyhow::Result;
use domain::phrase;
use runtime::{Agent, Choice, Toolbox, Transcript};
use serde::{Deserialize, Serialize};

use self::tools::{Advice, AskToAssign, Assign, Node, ReadRoster, SubmitPlan};
use crate::{Crew, supervisor::Desk};

pub(crate) const NAME: &str = "planner";

pub(crate) fn agent() -> Agent<Crew> {
    let tools = Toolbox::default()
        .lookup::<ReadRoster>()
        .action::<Assign>()
        .action::<AskToAssign>()
        .action::<SubmitPlan>();
    Agent { name: NAME, tools, prompt: Some(include_str!("prompt.md")), rules }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Brief {
    concerns: Vec<String>,
    urgent: bool,
    /// There is a plan already, which the visit has outgrown.
    replanning: bool,
    /// Someone is absent or work has overrun, so the technician or the ready time may have to change.
    drifted: bool,
    outline: Vec<Node>,
}

pub(crate) fn brief(desk: &Desk) -> Brief {
    let outline = desk.outline.iter().map(|(work, after)| Node {
        key: work.to_string(),
        after: after.iter().map(ToString::to_string).collect(),
    });
    Brief {
        concerns: desk
            .visit
            .inquiries
            .iter()
            .map(|inquiry| inquiry.concern.title.en.clone())
            .collect(),
        urgent: desk.visit.urgent,
        replanning: !desk.plan.is_empty(),
        drifted: desk.visit.drifted,
        outline: outline.collect(),
    }
}

fn rules(transcript: &Transcript) -> Result<Choice> {
    let Brief { replanning, drifted, outline: nodes, .. } = transcript.input()?;
    if replanning && !drifted {
        return Choice::because(phrase!("think-replan")).call(SubmitPlan { nodes });
    }
    let Some(roster) = transcript.seen::<Crew, ReadRoster>() else {
        let thought = if drifted { phrase!("think-drifted") } else { phrase!("think-roster") };
        return Choice::because(thought).call(ReadRoster {});
    };
    let acted = transcript.has_called::<Assign>() || transcript.has_called::<AskToAssign>();
    match roster.advice {
        Advice::Assign(technician) if !acted => {
            Choice::because(phrase!("think-assign")).call(Assign { technician })
        }
        Advice::AskToAssign if !acted => {
            Choice::because(phrase!("think-nobody-qualified")).call(AskToAssign {})
        }
        _ => Choice::because(phrase!("think-plan")).call(SubmitPlan { nodes }),
    }
}
