//! Which model a manager has chosen for what.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{ModelId, Phrase, Problem, models::Post, phrase};

/// Names a model, without saying where it is or how to reach it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModelRef {
    Shop(ModelId),
    /// By name, since the server's models are options and not records.
    Server(String),
}

impl fmt::Display for ModelRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ModelRef::Shop(id) => write!(f, "shop:{id}"),
            ModelRef::Server(name) => write!(f, "server:{name}"),
        }
    }
}

impl FromStr for ModelRef {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text.split_once(':') {
            Some(("shop", id)) => id.parse().map(ModelRef::Shop).map_err(|_| Problem::NotFound),
            Some(("server", name)) => Ok(ModelRef::Server(name.to_owned())),
            _ => Err(Problem::NotFound),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// A post follows the shop's default. The default and the fallback follow the server's.
    #[default]
    Inherit,
    Rules,
    Model(ModelRef),
}

impl Choice {
    pub fn model(&self) -> Option<&ModelRef> {
        match self {
            Choice::Model(model) => Some(model),
            Choice::Inherit | Choice::Rules => None,
        }
    }

    fn or(&self, inherited: impl FnOnce() -> Option<ModelRef>) -> Option<ModelRef> {
        match self {
            Choice::Inherit => inherited(),
            chosen => chosen.model().cloned(),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Choice::Inherit => f.write_str("inherit"),
            Choice::Rules => f.write_str("rules"),
            Choice::Model(model) => model.fmt(f),
        }
    }
}

impl FromStr for Choice {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text {
            "inherit" => Ok(Choice::Inherit),
            "rules" => Ok(Choice::Rules),
            model => model.parse().map(Choice::Model),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub default: Choice,
    /// A post that inherits is left out.
    pub by_post: BTreeMap<Post, Choice>,
    pub fallback: Choice,
    /// The server has no cheaper model, so to inherit one is to have none.
    pub cheaper: Choice,
}

impl Choices {
    pub fn get(&self, slot: Slot) -> &Choice {
        match slot {
            Slot::Default => &self.default,
            Slot::Post(post) => self.by_post.get(&post).unwrap_or(&Choice::Inherit),
            Slot::Fallback => &self.fallback,
            Slot::Cheaper => &self.cheaper,
        }
    }

    pub fn set(&mut self, slot: Slot, choice: Choice) {
        match slot {
            Slot::Default => self.default = choice,
            Slot::Post(post) if choice == Choice::Inherit => _ = self.by_post.remove(&post),
            Slot::Post(post) => _ = self.by_post.insert(post, choice),
            Slot::Fallback => self.fallback = choice,
            Slot::Cheaper => self.cheaper = choice,
        }
    }

    /// The model that is asked first at a post. `servers` is the one that the server would ask.
    pub fn first(&self, post: Post, servers: Option<ModelRef>) -> Option<ModelRef> {
        self.get(Slot::Post(post)).or(|| self.default.or(|| servers))
    }

    pub fn second(&self, servers: Option<ModelRef>) -> Option<ModelRef> {
        self.fallback.or(|| servers)
    }
}

/// Something for which a manager makes a [`Choice`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Default,
    Post(Post),
    Fallback,
    Cheaper,
}

impl Slot {
    pub fn all() -> impl Iterator<Item = Slot> {
        let posts = Post::VARIANTS.iter().copied().map(Slot::Post);
        [Slot::Default].into_iter().chain(posts).chain([Slot::Fallback, Slot::Cheaper])
    }

    pub fn name(self) -> Phrase {
        phrase!("models-slot", slot = self.to_string())
    }
}

/// The name of its field in a form.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Default => f.write_str("default"),
            Slot::Post(post) => post.fmt(f),
            Slot::Fallback => f.write_str("fallback"),
            Slot::Cheaper => f.write_str("cheaper"),
        }
    }
}
