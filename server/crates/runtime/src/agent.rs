//! A specialist: its tools, the two ways of choosing among them, and whom it may turn to.

use anyhow::Result;
use domain::{Pattern, models::Post};

use crate::{
    Choice, Host, Limits, Toolbox, Transcript, context::Briefing, limits::GiveUp,
    pattern::hand_off::HandOff,
};

/// Must be able to carry on from any transcript, a model's included.
pub(crate) type Rules = fn(&Transcript) -> Result<Choice>;

pub struct Agent<H> {
    pub name: &'static str,
    pub(crate) pattern: Pattern,
    pub(crate) tools: Toolbox<H>,
    pub(crate) rules: Rules,
    /// None for a fixed pipeline, which has nothing for a model to decide.
    pub(crate) guide: Option<(Post, &'static str)>,
    /// Whether a task is so plain that a model could only repeat what the rules would do.
    pub(crate) is_routine: fn(&Transcript) -> bool,
    pub(crate) limits: Limits,
    pub(crate) delegates_to: Vec<&'static str>,
    pub(crate) hands_to: Vec<&'static str>,
}

impl<H: Host> Agent<H> {
    pub fn new(name: &'static str, pattern: Pattern, tools: Toolbox<H>, rules: Rules) -> Self {
        let (delegates_to, hands_to) = (Vec::new(), Vec::new());
        let limits = Limits::default();
        Agent {
            name,
            pattern,
            tools,
            rules,
            guide: None,
            is_routine: |_| false,
            limits,
            delegates_to,
            hands_to,
        }
    }

    /// Lets the model that holds this post decide its steps, with these instructions.
    pub fn guided(self, post: Post, prompt: &'static str) -> Self {
        // With a single tool there are no more calls to make, and so none to give up on.
        let tools = if self.tools.len() > 1 { self.tools.lookup::<GiveUp>() } else { self.tools };
        Agent { guide: Some((post, prompt)), tools, ..self }
    }

    /// Leaves such tasks to the rules, whatever model holds its post.
    pub fn unless(self, is_routine: fn(&Transcript) -> bool) -> Self {
        Agent { is_routine, ..self }
    }

    pub fn within(self, limits: Limits) -> Self {
        Agent { limits, ..self }
    }

    /// The agents that it may give sub-tasks to.
    pub fn delegating_to(self, agents: &[&'static str]) -> Self {
        Agent { delegates_to: agents.to_vec(), ..self }
    }

    /// The agents that it may ask to go next, the most fitting first.
    pub fn handing_to(self, agents: &[&'static str]) -> Self {
        Agent { hands_to: agents.to_vec(), tools: self.tools.action::<HandOff>(), ..self }
    }

    /// What a model is told before anything about its task.
    pub fn briefing(&self) -> Briefing {
        Briefing::new(self.guide.map_or("", |(_, prompt)| prompt), self.tools.specs())
    }
}
