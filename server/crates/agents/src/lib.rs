//! The supervisor, and the specialists that it starts.
//!
//! Each specialist is one folder: what it is given (`brief`), its tools, its built-in rules and, if
//! a model can decide for it, its prompt.

mod diagnosis;
mod hand_over;
mod history;
mod parts;
mod planner;
mod quality;
mod reception;
mod supervisor;
mod tools;
mod work;

use ::diagnosis::{Knowledge, KnowledgeError};
use runtime::Agent;

/// The agents, and what they know.
pub struct Crew {
    knowledge: Knowledge,
    agents: Vec<Agent<Crew>>,
}

pub type Runtime = runtime::Runtime<Crew>;

impl Crew {
    pub fn new() -> Result<Crew, KnowledgeError> {
        let agents = vec![
            reception::agent(),
            history::agent(),
            planner::agent(),
            diagnosis::agent(),
            parts::agent(),
            parts::shelf::agent(),
            quality::agent(),
            hand_over::agent(),
        ];
        Ok(Crew { knowledge: Knowledge::built_in()?, agents })
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }
}
