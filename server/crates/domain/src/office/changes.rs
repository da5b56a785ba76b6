//! What an edit changes, in words.

use crate::{Arg, Phrase, phrase};

/// Text longer than this is said to have changed, and is not quoted.
const LONGEST_QUOTED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes(Vec<Phrase>);

impl Changes {
    /// Notes a field, if it differs.
    pub fn of<T: Into<Arg>>(mut self, what: Phrase, before: T, after: T) -> Changes {
        let (from, to) = (or_none(before.into()), or_none(after.into()));
        if from != to {
            self.0.push(match is_long(&from) || is_long(&to) {
                true => phrase!("change-unquoted", what = what),
                false => phrase!("change-from-to", what = what, from = from, to = to),
            });
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn each(&self) -> &[Phrase] {
        &self.0
    }
}

impl From<Changes> for Arg {
    fn from(changes: Changes) -> Arg {
        changes.0.into_iter().collect()
    }
}

fn or_none(value: Arg) -> Arg {
    match value {
        Arg::Plain(text) if text.is_empty() => phrase!("change-none").into(),
        Arg::List(items) if items.is_empty() => phrase!("change-none").into(),
        value => value,
    }
}

fn is_long(value: &Arg) -> bool {
    matches!(value, Arg::Plain(text) if text.chars().count() > LONGEST_QUOTED)
}
