//! Finds the terms that a text mentions, and which of them it denies.

use std::collections::HashMap;

use super::words::{self, COMMA, FULL_STOP};
use crate::entries::{Entries, Role};

/// How many words may stand between a denial and its object, as in "don't hear any loud noise".
const DENIAL_REACH: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Lexicon {
    context: Vec<String>,
    /// One phrase can be several terms: "grinding" is a noise, and says what kind.
    phrases: HashMap<Vec<String>, Vec<(String, Role)>>,
    longest: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mention<'a> {
    pub term: &'a str,
    pub role: Role,
    pub denied: bool,
}

impl Lexicon {
    pub(crate) fn new(entries: &Entries) -> Self {
        let context = entries.terms.iter().filter(|it| it.context).map(|it| it.id.clone());
        let mut lexicon = Self { context: context.collect(), ..Self::default() };
        lexicon.add(vec![COMMA.to_owned()], COMMA, Role::Pause);
        lexicon.add(vec![FULL_STOP.to_owned()], FULL_STOP, Role::Stop);
        let terms = entries.terms.iter().map(|it| (&it.id, it.role, &it.words));
        let conditions = entries.conditions.iter().map(|it| (&it.id, Role::Setting, &it.words));
        for (id, role, listed) in terms.chain(conditions) {
            for phrase in [&listed.en, &listed.zh].iter().flat_map(|it| it.split([',', '，'])) {
                lexicon.add(words::split(phrase.trim()), id, role);
            }
        }
        lexicon
    }

    pub(super) fn is_context(&self, term: &str) -> bool {
        self.context.iter().any(|id| id == term)
    }

    fn add(&mut self, phrase: Vec<String>, term: &str, role: Role) {
        self.longest = self.longest.max(phrase.len());
        self.phrases.entry(phrase).or_default().push((term.to_owned(), role));
    }

    pub(crate) fn role(&self, term: &str) -> Option<Role> {
        self.phrases.values().flatten().find(|(id, _)| id == term).map(|&(_, role)| role)
    }

    pub(super) fn mentions(&self, mut words: &[String]) -> Vec<Mention<'_>> {
        let mut mentions = Vec::new();
        let mut denial = Denial::None;
        while !words.is_empty() {
            let (length, terms) = self.longest_phrase(words).unwrap_or((1, &[]));
            let denied = denial.step(|role| terms.iter().any(|term| term.1 == role));
            mentions.extend(terms.iter().map(|(term, role)| Mention { term, role: *role, denied }));
            words = &words[length..];
        }
        mentions
    }

    /// The longest wins, so that a "brake light" is not a brake, and 影响 is not a noise.
    fn longest_phrase(&self, words: &[String]) -> Option<(usize, &[(String, Role)])> {
        let mut lengths = (1..=self.longest.min(words.len())).rev();
        lengths.find_map(|length| Some((length, self.phrases.get(&words[..length])?.as_slice())))
    }
}

/// How far a "no" or 不 has got.
#[derive(Clone, Copy)]
enum Denial {
    None,
    /// It has not met a sign yet, and may pass this many more words.
    Open(usize),
    /// It has just denied a sign, and goes on only in "no grinding noise" or "no noise or shake".
    Spent,
}

impl Denial {
    /// Moves past one phrase or unknown word, and says whether that is denied.
    fn step(&mut self, is: impl Fn(Role) -> bool) -> bool {
        let (next, denied) = match *self {
            _ if is(Role::Denial) => (Self::Open(DENIAL_REACH), false),
            _ if is(Role::Pause) || is(Role::Stop) => (Self::None, false),
            Self::None => (Self::None, false),
            _ if is(Role::Sign) || is(Role::AllClear) => (Self::Spent, true),
            _ if is(Role::Alternative) => (Self::Open(1), false),
            Self::Spent => (Self::None, false),
            Self::Open(_) if is(Role::Subject) => (Self::Open(0), true),
            Self::Open(reach) => (reach.checked_sub(1).map_or(Self::None, Self::Open), true),
        };
        *self = next;
        denied
    }
}
