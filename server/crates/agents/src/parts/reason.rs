//! Reading an advisor's reason for rejecting an estimate, without a model.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use domain::Text;
use serde::Deserialize;

use super::tools::Job;

/// All that the reasons so far have asked for.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Wish {
    pub(super) grade: Preference,
    /// The cheapest is to be one that need not be ordered.
    pub(super) in_stock: bool,
    /// Indexes of jobs.
    pub(super) leave_out: BTreeSet<usize>,
    pub(super) doubts_diagnosis: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Preference {
    #[default]
    OriginalInStock,
    /// Even if it has to be ordered.
    Original,
    Cheapest,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Cue {
    Cheaper,
    Original,
    FewerJobs,
    WrongDiagnosis,
    Only,
}

impl Wish {
    pub(super) fn amend(&mut self, reason: &str, jobs: &[Job]) -> Result<()> {
        let reason = reason.to_lowercase().replace('’', "'");
        let vocabulary: BTreeMap<Cue, Vec<String>> = toml::from_str(include_str!("reasons.toml"))?;
        let cues = cues(&reason, &vocabulary);

        // "The original disc is too expensive" names both, and asks for cheaper.
        if cues.contains(&Cue::Cheaper) {
            self.grade = Preference::Cheapest;
        } else if cues.contains(&Cue::Original) {
            self.grade = Preference::Original;
        }
        if cues.contains(&Cue::FewerJobs) {
            let is_named = |job: &&Job| job.parts.iter().any(|part| mentions(&reason, &part.name));
            let (named, others): (Vec<&Job>, Vec<&Job>) = jobs.iter().partition(is_named);
            let keeps_named =
                named.is_empty() || vocabulary[&Cue::Only].iter().any(|word| reason.contains(word));
            self.leave_out
                .extend(if keeps_named { others } else { named }.iter().map(|job| job.index));
        }
        self.doubts_diagnosis = cues.contains(&Cue::WrongDiagnosis);
        Ok(())
    }
}

fn cues(reason: &str, vocabulary: &BTreeMap<Cue, Vec<String>>) -> BTreeSet<Cue> {
    let mut phrases: Vec<(&String, Cue)> = vocabulary
        .iter()
        .flat_map(|(cue, phrases)| phrases.iter().map(|phrase| (phrase, *cue)))
        .collect();
    phrases.sort_by_key(|(phrase, _)| std::cmp::Reverse(phrase.len()));
    let mut rest = reason.to_owned();
    let mut found = BTreeSet::new();
    for (phrase, cue) in phrases {
        if rest.contains(phrase) {
            found.insert(cue);
            rest = rest.replace(phrase, " ");
        }
    }
    found
}

/// By the end of its name, which is the noun in both languages: "pads", 刹车片.
fn mentions(reason: &str, part: &Text) -> bool {
    let english = part.en.to_lowercase();
    let noun = english
        .split([' ', '-', ','])
        .rfind(|word| word.len() > 2 && !["set", "kit", "axle"].contains(word));
    let chinese: Vec<char> =
        part.zh.split(['（', '(']).next().unwrap_or_default().chars().collect();
    let chinese: String = chinese[chinese.len().saturating_sub(2)..].iter().collect();
    noun.is_some_and(|noun| reason.contains(noun.trim_end_matches('s')))
        || (!chinese.is_empty() && reason.contains(&chinese))
}

#[cfg(test)]
mod tests {
    use domain::Priority;

    use super::*;
    use crate::parts::tools::Part;

    #[track_caller]
    fn check(reason: &str, grade: Preference, leave_out: &[usize]) {
        let job = |(index, (en, zh)): (usize, (&str, &str))| {
            let name = Text { en: en.into(), zh: zh.into() };
            Job {
                index,
                priority: Priority::Recommended,
                name: en.into(),
                parts: vec![Part { name, options: vec![] }],
            }
        };
        let jobs: Vec<Job> = [("Brake disc", "刹车盘"), ("Brake pad set", "刹车片")]
            .into_iter()
            .enumerate()
            .map(job)
            .collect();
        let mut wish = Wish::default();
        wish.amend(reason, &jobs).unwrap();
        assert_eq!(
            wish,
            Wish { grade, leave_out: leave_out.iter().copied().collect(), ..Wish::default() }
        );
    }

    #[test]
    fn a_reason_sets_the_grade() {
        check("Too EXPENSIVE for this customer", Preference::Cheapest, &[]);
        check("the original disc is too expensive", Preference::Cheapest, &[]);
        check("She doesn’t want aftermarket", Preference::Original, &[]);
        check("不要原厂件", Preference::Cheapest, &[]);
        check("不要副厂件", Preference::Original, &[]);
        check("The diagnosis is right, but it is too expensive", Preference::Cheapest, &[]);
        check("hmm", Preference::OriginalInStock, &[]);
    }

    #[test]
    fn a_reason_names_the_jobs() {
        check("drop the pads", Preference::OriginalInStock, &[1]);
        check("only the pads, please", Preference::OriginalInStock, &[0]);
        check("只做必要项目", Preference::OriginalInStock, &[0, 1]);
        check("刹车片先不换", Preference::OriginalInStock, &[1]);
    }
}
