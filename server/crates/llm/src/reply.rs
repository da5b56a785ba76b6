//! What a model answers.

use domain::models::{Provider, Usage};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One complete turn of a model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub said: Said,
    pub calls: Vec<Call>,
    /// None when the provider did not say.
    pub usage: Option<Usage>,
}

/// A model's request to run a tool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// Within a reply, distinct and never empty.
    pub id: String,
    pub name: String,
    /// Not validated. What the model wrote arrives as a string if it was not JSON.
    pub arguments: Value,
}

/// A turn apart from its calls. Keep it whole: providers refuse a history without their reasoning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Said {
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) author: Option<Author>,
    /// Passed back to the author alone, since no other model can check a signature.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) thoughts: Vec<Thought>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Author {
    pub provider: Provider,
    pub model: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Thought {
    /// Reasoning that came as a field of the message. Servers disagree on its name.
    Field { name: String, text: String },
    /// The text of one of Anthropic's thinking blocks.
    Thinking(String),
    /// That block's signature, or OpenAI's encrypted reasoning.
    Signature(String),
    /// One of Anthropic's redacted blocks.
    Redacted(Value),
}

impl Said {
    /// Words that no model needs to recognise as its own.
    pub fn plain(text: impl Into<String>) -> Said {
        Said { text: Some(text.into()), ..Said::default() }
    }

    pub(crate) fn bytes(&self) -> usize {
        let thoughts = self.thoughts.iter().map(|thought| match thought {
            Thought::Field { text, .. } | Thought::Thinking(text) | Thought::Signature(text) => {
                text.len()
            }
            Thought::Redacted(block) => block.to_string().len(),
        });
        self.text.as_ref().map_or(0, String::len) + thoughts.sum::<usize>()
    }
}
