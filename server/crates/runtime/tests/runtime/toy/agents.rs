//! Agents that differ only in their names, and in whom they may turn to.

use anyhow::{Result, bail};
use domain::{Pattern, models::Post};
use serde_json::{Value, from_value};
use sixbay_runtime::{
    Agent, Choice, Tool, Toolbox, Transcript,
    pattern::{hand_off::HandOff, panel, plan::nested, reflection},
};

use super::{
    Toy,
    job::{self, SoFar},
    tools::{Ask, Convene, Delegate, Finish, Judge, Look, Publish, Write, words},
};

pub(crate) fn everyone() -> Vec<Agent<Toy>> {
    vec![
        agent("worker").handing_to(&["helper", "reviewer"]),
        agent("helper").handing_to(&["worker"]),
        agent("reviewer"),
        agent("outsider"),
        panel::agent(&[panel::MEMBER, "helper"]),
        nested::agent(&["helper"]),
        panel::member(),
        panel::chair(),
    ]
}

pub(crate) fn agent(name: &'static str) -> Agent<Toy> {
    let tools = Toolbox::default().lookup::<Look>().action::<Write>().action::<Ask>();
    let tools = tools.action::<Delegate>().action::<Publish>().action::<Judge>();
    Agent::new(name, Pattern::React, tools.action::<Convene>().action::<Finish>(), rules)
        .guided(Post::Planner, "Take the steps in your input.\n")
        .delegating_to(&["helper", "reviewer", panel::PANEL, nested::PLAN])
}

fn rules(transcript: &Transcript) -> Result<Choice> {
    let input: Value = transcript.input()?;
    let mut so_far = SoFar {
        done: 0,
        last_result: Value::Null,
        was_sent_back: reflection::objections(transcript).next().is_some(),
        is_alone: transcript.was_refused::<Delegate>() || transcript.was_refused::<HandOff>(),
    };
    let steps = job::steps(&input);
    for (index, step) in steps.iter().enumerate() {
        let earlier = steps[..index].iter().filter(|it| it["tool"] == step["tool"]).count();
        let Some(result) = results(transcript, &step["tool"]).into_iter().nth(earlier) else {
            break;
        };
        (so_far.done, so_far.last_result) = (index + 1, result);
    }

    let ((tool, with), choice) = (job::next(&input, so_far), Choice::because(words("next")));
    match tool.as_str() {
        Look::NAME => choice.call::<Look>(from_value(with)?),
        Write::NAME => choice.call::<Write>(from_value(with)?),
        Ask::NAME => choice.call::<Ask>(from_value(with)?),
        Delegate::NAME => choice.call::<Delegate>(from_value(with)?),
        Publish::NAME => choice.call::<Publish>(from_value(with)?),
        Judge::NAME => choice.call::<Judge>(from_value(with)?),
        Convene::NAME => choice.call::<Convene>(from_value(with)?),
        Finish::NAME => choice.call::<Finish>(from_value(with)?),
        HandOff::NAME => choice.call::<HandOff>(from_value(with)?),
        _ => bail!("no tool is called {tool}"),
    }
}

fn results(transcript: &Transcript, tool: &Value) -> Vec<Value> {
    fn of<T: Tool>(transcript: &Transcript) -> Vec<Value> {
        transcript.calls::<T, Value>().into_iter().map(|(_, result)| result).collect()
    }
    match tool.as_str().unwrap() {
        Look::NAME => of::<Look>(transcript),
        Write::NAME => of::<Write>(transcript),
        Ask::NAME => of::<Ask>(transcript),
        Delegate::NAME => of::<Delegate>(transcript),
        Publish::NAME => of::<Publish>(transcript),
        Convene::NAME => of::<Convene>(transcript),
        // The others end the task.
        _ => Vec::new(),
    }
}
