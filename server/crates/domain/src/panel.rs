//! What a panel made of a question, for the person who decides it. For staff only.

use serde::{Deserialize, Serialize};

use crate::{Phrase, phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deliberation {
    pub question: Phrase,
    pub opinions: Vec<Opinion>,
    /// Every seat was heard, and all ended with one choice.
    pub unanimous: bool,
    pub recommended: Option<Proposal>,
    /// In the chair's words, if a model was in the chair.
    pub summary: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub id: String,
    pub name: Phrase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub view: String,
    pub choice: Proposal,
    /// It chose otherwise before it had heard the others.
    pub changed: bool,
    /// From the record.
    pub facts: Vec<Phrase>,
    /// In the member's words, if it was a model.
    pub argument: Option<String>,
}

impl Deliberation {
    pub fn agrees_on(&self, id: &str) -> bool {
        self.unanimous && self.opinions.iter().all(|opinion| opinion.choice.id == id)
    }

    pub fn phrase(&self) -> Phrase {
        match self.recommended.clone().map(|proposal| proposal.name) {
            Some(choice) if self.unanimous => phrase!("panel-unanimous", choice = choice),
            Some(choice) => phrase!("panel-split", choice = choice),
            None => phrase!("panel-undecided"),
        }
    }
}
