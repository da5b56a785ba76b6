//! How alike two names for a job or a part are, when one is a shop's own shorthand.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use domain::{Position, Text};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

/// The weights of a thing and of an action.
const THING: u32 = 4;
const ACTION: u32 = 1;

#[derive(Deserialize)]
struct Source {
    actions: Vec<String>,
    ignored: Vec<String>,
    front: Vec<String>,
    rear: Vec<String>,
    things: Vec<String>,
    short: BTreeMap<String, String>,
}

#[derive(Clone)]
enum Meaning {
    /// Its first spelling, and its weight.
    Idea(String, u32),
    Axle(Position),
    Several(String),
    Nothing,
}

static VOCABULARY: LazyLock<BTreeMap<String, Meaning>> = LazyLock::new(|| {
    let source: Source =
        toml::from_str(include_str!("vocabulary.toml")).expect("a test reads the vocabulary");
    let mut words = BTreeMap::new();
    for (lines, weight) in [(source.actions, ACTION), (source.things, THING)] {
        for spellings in lines.iter().map(|line| line.split(", ").collect::<Vec<_>>()) {
            words.extend(
                spellings
                    .iter()
                    .map(|word| (word.to_string(), Meaning::Idea(spellings[0].into(), weight))),
            );
        }
    }
    words.extend(source.ignored.into_iter().map(|word| (word, Meaning::Nothing)));
    words.extend(source.front.into_iter().map(|word| (word, Meaning::Axle(Position::Front))));
    words.extend(source.rear.into_iter().map(|word| (word, Meaning::Axle(Position::Rear))));
    words.extend(source.short.into_iter().map(|(word, several)| (word, Meaning::Several(several))));
    words
});

/// What a name says, apart from how it is spelled.
#[derive(Default)]
struct Gist {
    ideas: BTreeMap<String, u32>,
    axles: BTreeSet<Position>,
}

impl Gist {
    fn of(name: &str) -> Gist {
        let mut gist = Gist::default();
        gist.read(&name.nfkc().collect::<String>().to_lowercase());
        gist
    }

    fn read(&mut self, name: &str) {
        for word in name.split(|c: char| !c.is_ascii_alphanumeric() && !"&/+".contains(c)) {
            if !self.take(word) {
                for word in word.split(['&', '/', '+']).filter(|word| word.len() > 1) {
                    let singular = word.strip_suffix('s').unwrap_or(word);
                    if !self.take(word) && !self.take(singular) {
                        self.ideas.insert(singular.into(), THING);
                    }
                }
            }
        }
        for run in name.split(|c: char| c.is_ascii() || !c.is_alphanumeric()) {
            let mut rest: &[char] = &run.chars().collect::<Vec<_>>();
            while let Some(first) = rest.first() {
                let known = (1..=rest.len().min(5))
                    .rev()
                    .find(|length| self.take(&String::from_iter(&rest[..*length])));
                if known.is_none() {
                    // A character says about half of what a word does.
                    self.ideas.insert(first.to_string(), THING / 2);
                }
                rest = &rest[known.unwrap_or(1)..];
            }
        }
    }

    /// Returns whether the vocabulary has the word.
    fn take(&mut self, word: &str) -> bool {
        match VOCABULARY.get(word) {
            Some(Meaning::Idea(idea, weight)) => _ = self.ideas.insert(idea.clone(), *weight),
            Some(Meaning::Axle(axle)) => _ = self.axles.insert(*axle),
            Some(Meaning::Several(words)) => self.read(words),
            Some(Meaning::Nothing) => {}
            None => return false,
        }
        true
    }

    /// The share of their weight that two have in common, in percent. Actions alone are nothing.
    fn overlap(&self, other: &Gist) -> u32 {
        let shared = || {
            self.ideas
                .iter()
                .filter(|(idea, _)| other.ideas.contains_key(*idea))
                .map(|(_, weight)| *weight)
        };
        let whole: u32 = self.ideas.values().chain(other.ideas.values()).sum();
        if shared().any(|weight| weight > ACTION) { 200 * shared().sum::<u32>() / whole } else { 0 }
    }
}

/// A name that is being looked for.
pub(super) struct Wanted {
    gists: [Gist; 2],
    axle: Option<Position>,
}

impl Wanted {
    /// Under this, a name is not worth suggesting.
    const LEAST: u32 = 40;

    pub(super) fn new(name: &Text, position: Option<Position>) -> Wanted {
        let gists = [Gist::of(&name.en), Gist::of(&name.zh)];
        Wanted { axle: position.map(Position::axle).or(gists[0].axles.first().copied()), gists }
    }

    /// None for a name that is too unlike it, or is for the other axle.
    fn likeness(&self, name: &Text) -> Option<u32> {
        let score = |theirs: Gist| {
            let overlap = self.gists.iter().map(|ours| ours.overlap(&theirs)).max()?;
            match self.axle {
                _ if overlap < Self::LEAST => None,
                Some(axle) if theirs.axles.contains(&axle) => Some(overlap + 10),
                Some(_) if !theirs.axles.is_empty() => None,
                _ => Some(overlap),
            }
        };
        let other_language = (name.zh != name.en).then_some(&name.zh);
        [&name.en].into_iter().chain(other_language).filter_map(|name| score(Gist::of(name))).max()
    }

    /// The likeliest first.
    pub(super) fn best<T>(&self, among: Vec<T>, name: impl Fn(&T) -> &Text, most: usize) -> Vec<T> {
        let mut scored: Vec<(u32, T)> =
            among.into_iter().filter_map(|it| Some((self.likeness(name(&it))?, it))).collect();
        scored.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
        scored.into_iter().take(most).map(|(_, it)| it).collect()
    }

    /// Every way of writing the things that it names, for narrowing down a long catalogue.
    pub(super) fn spellings(&self) -> BTreeSet<String> {
        let is_ours =
            |idea: &String| self.gists.iter().any(|gist| gist.ideas.get(idea) == Some(&THING));
        let known = VOCABULARY
            .iter()
            .filter(|(_, meaning)| matches!(meaning, Meaning::Idea(idea, _) if is_ours(idea)));
        let own = self
            .gists
            .iter()
            .flat_map(|gist| gist.ideas.iter().filter(|(_, weight)| **weight > ACTION));
        known.map(|(word, _)| word).chain(own.map(|(idea, _)| idea)).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: [&str; 14] = [
        "FRT ROTOR R&R",
        "RR ROTOR R&R",
        "RR BRK PADS R&R",
        "LOF",
        "A/C EVAC & RECHARGE",
        "TIRE ROT",
        "BATT R/R",
        "前刹车盘拆装",
        "后刹车盘拆装",
        "后制动片更换",
        "小保养",
        "电瓶更换",
        "四轮定位",
        "WIPER BLADES",
    ];

    /// The first suggestions, in any order.
    #[track_caller]
    fn check([en, zh]: [&str; 2], position: Option<Position>, expected: &[&str]) {
        let wanted = Wanted::new(&Text { en: en.into(), zh: zh.into() }, position);
        let found = wanted.best(LIST.map(Text::typed).to_vec(), |name| name, expected.len().max(1));
        let found: BTreeSet<&str> = found.iter().map(|name| name.en.as_str()).collect();
        assert_eq!(found, expected.iter().copied().collect());
    }

    #[test]
    fn a_shops_shorthand_is_suggested_in_either_language() {
        check(
            ["Replace brake disc", "更换刹车盘"],
            Some(Position::RearLeft),
            &["RR ROTOR R&R", "后刹车盘拆装"],
        );
        check(
            ["Replace brake disc", "更换刹车盘"],
            Some(Position::FrontRight),
            &["FRT ROTOR R&R", "前刹车盘拆装"],
        );
        check(
            ["Replace brake pads", "更换刹车片"],
            Some(Position::Rear),
            &["RR BRK PADS R&R", "后制动片更换"],
        );
        check(["Change oil and filter", "更换机油和机滤"], None, &["LOF", "小保养"]);
        check(["Replace 12 V battery", "更换 12 伏蓄电池"], None, &["BATT R/R", "电瓶更换"]);
        check(["Rotate tyres", "轮胎换位"], None, &["TIRE ROT"]);
        check(
            ["Reseal and recharge air conditioning", "空调补漏并加注制冷剂"],
            None,
            &["A/C EVAC & RECHARGE"],
        );
        check(["new wiper blade", "new wiper blade"], None, &["WIPER BLADES"]);
    }

    #[test]
    fn sharing_only_the_action_is_no_likeness() {
        check(["Replace thermostat", "更换节温器"], None, &[]);
    }
}
