//! A prompt, read back as a script needs it.

use llm::{Message, Prompt};
use serde_json::Value;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// The agents that a model can decide for, under their tasks' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Agent {
    Reception,
    Planner,
    Diagnosis,
    Parts,
    Review,
    Panellist,
    Chair,
    Summary,
    Photo,
}

impl Agent {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The tool with which it finishes, and which no other agent has.
    pub fn last_tool(self) -> &'static str {
        match self {
            Agent::Reception => "record_concerns",
            Agent::Planner => "submit_plan",
            Agent::Diagnosis => "conclude",
            Agent::Parts => "propose_estimate",
            Agent::Review => "give_verdict",
            Agent::Panellist => "give_opinion",
            Agent::Chair => "merge_opinions",
            Agent::Summary => "write_summary",
            Agent::Photo => "suggest_result",
        }
    }
}

#[derive(Clone, Debug)]
pub struct View {
    pub agent: Agent,
    pub input: Value,
    /// The calls that are shown in full, and the failed ones that have shrunk to a line.
    pub steps: Vec<Step>,
    pub in_chinese: bool,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub tool: String,
    /// Null once it has shrunk to a line.
    pub arguments: Value,
    /// Its data, or `{"stored": …}` for a reference to it, or the error's message.
    pub result: Result<Value, String>,
}

impl View {
    /// None if the prompt is no agent's.
    pub fn of(prompt: &Prompt) -> Option<View> {
        let offers = |name| prompt.tools.iter().any(|tool| tool.name == name);
        let agent = Agent::iter().find(|agent| offers(agent.last_tool()))?;
        let [Message::User(input), later @ ..] = &prompt.messages[..] else { return None };

        let (mut steps, mut open) = (Vec::new(), [].iter());
        for message in later {
            match message {
                Message::Assistant { calls, .. } => open = calls.iter(),
                Message::ToolResult { content, .. } => {
                    let call = open.next()?;
                    let (tool, arguments) = (call.name.clone(), call.arguments.clone());
                    steps.push(Step { tool, arguments, result: result(content)? });
                }
                Message::User(note) => steps.extend(failures(note)),
                Message::Photo(_) => {}
            }
        }
        let in_chinese = prompt.system.contains("Simplified Chinese");
        Some(View { agent, input: serde_json::from_str(input).ok()?, steps, in_chinese })
    }

    pub fn last(&self) -> Option<&Step> {
        self.steps.last()
    }

    /// What the latest successful call of a tool gave.
    pub fn seen(&self, tool: &str) -> Option<&Value> {
        self.calls(tool).rev().find_map(|step| step.result.as_ref().ok())
    }

    /// The same, but only if nothing has succeeded since.
    pub fn just_seen(&self, tool: &str) -> Option<&Value> {
        let latest = self.steps.iter().rfind(|step| step.result.is_ok())?;
        latest.result.as_ref().ok().filter(|_| latest.tool == tool)
    }

    /// Why calls of a tool have failed, oldest first.
    pub fn refusals(&self, tool: &str) -> Vec<&str> {
        self.calls(tool).filter_map(|step| Some(step.result.as_ref().err()?.as_str())).collect()
    }

    pub fn calls(&self, tool: &str) -> impl DoubleEndedIterator<Item = &Step> {
        let tool = tool.to_owned();
        self.steps.iter().filter(move |step| step.tool == tool)
    }
}

fn result(content: &str) -> Option<Result<Value, String>> {
    let mut result: Value = serde_json::from_str(content).ok()?;
    Some(match result["error"]["message"].as_str() {
        Some(message) => Err(message.to_owned()),
        None if result.get("stored").is_some() => Ok(result),
        None => Ok(result["data"].take()),
    })
}

fn failures(note: &str) -> Vec<Step> {
    let note: Value = serde_json::from_str(note).unwrap_or_default();
    let lines = list(&note["failed"]).iter().filter_map(|it| it.as_str()?.split_once(" failed: "));
    let step = |(tool, why): (&str, &str)| Step {
        tool: tool.to_owned(),
        arguments: Value::Null,
        result: Err(why.to_owned()),
    };
    lines.map(step).collect()
}

/// Empty for anything but an array.
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
