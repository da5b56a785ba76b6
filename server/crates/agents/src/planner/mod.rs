//! The planner draws the work order as a graph, and gives it a technician, a bay and a time.

mod tools;

use anyhow::Result;
use domain::phrase;
use runtime::{Agent, Choice, Toolbox, Transcript};
use serde::{Deserialize, Serialize};

use self::tools::{AskToAssign, Assign, Node, ReadRoster, SubmitPlan};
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
        outline: outline.collect(),
    }
}

fn rules(transcript: &Transcript) -> Result<Choice> {
    let Brief { replanning, outline: nodes, .. } = transcript.input()?;
    if replanning {
        return Choice::because(phrase!("think-replan")).call(SubmitPlan { nodes });
    }
    let Some(roster) = transcript.seen::<Crew, ReadRoster>() else {
        return Choice::because(phrase!("think-roster")).call(ReadRoster {});
    };
    let acted = transcript.has_called::<Assign>() || transcript.has_called::<AskToAssign>();
    if roster.assigned || acted {
        return Choice::because(phrase!("think-plan")).call(SubmitPlan { nodes });
    }
    match roster.technicians.into_iter().find(|technician| technician.qualified) {
        Some(least_busy) => {
            Choice::because(phrase!("think-assign")).call(Assign { technician: least_busy.id })
        }
        None => Choice::because(phrase!("think-nobody-qualified")).call(AskToAssign {}),
    }
}
