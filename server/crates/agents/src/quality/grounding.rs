//! Whether a text says anything that its record does not.
//!
//! No list could name every part that a model might invent. So this works the other way round: each
//! word must come from the record or from a list of plain words, which holds no part, number or negation.

use std::{collections::HashSet, sync::LazyLock};

use domain::Text;
use regex::Regex;
use rust_decimal::Decimal;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;

const PUNCTUATION: &str = ".,;:!?()\"'-–—“”‘、。";

static PLAIN: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lists = [include_str!("plain_en.txt"), include_str!("plain_zh.txt")];
    let lines = lists.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
    lines.flat_map(tokens).map(|token| token.form).collect()
});

struct Token {
    written: String,
    /// By which it is compared.
    form: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Figure,
    /// A run of characters, which may be many words.
    Chinese,
    Word,
}

/// The words, figures and parts in `text` that rest on nothing.
///
/// A figure must be the total, or stand beside the same word as in the record, as "1.2 mm" would.
/// `parts` are known parts, which could otherwise be put together from the names of others.
pub(super) fn strays<'a>(
    text: &str,
    record: &[String],
    total: Decimal,
    parts: impl Iterator<Item = &'a Text>,
) -> Vec<String> {
    let (said, lines) = (tokens(text), Vec::from_iter(record.iter().map(|line| tokens(line))));
    let recorded = || lines.iter().flatten();
    let is_in_a_line = |run: &[Token]| lines.iter().any(|line| has_run(line, run));
    let is_grounded = |index: usize| match &said[index] {
        Token { kind: Kind::Chinese, form, .. } => can_be_split(form, |piece| {
            let is_long = piece.chars().count() > 1;
            PLAIN.contains(piece)
                || recorded().any(|it| it.form == piece || is_long && it.form.contains(piece))
        }),
        Token { kind: Kind::Figure, form, .. } => {
            let mut pairs = said[index.saturating_sub(1)..].windows(2).take(index.min(1) + 1);
            *form == total.normalize().to_string() || pairs.any(is_in_a_line)
        }
        Token { form, .. } => {
            PLAIN.contains(form)
                || PUNCTUATION.contains(form.as_str())
                || recorded().any(|token| token.form == *form)
        }
    };
    let words = (0..said.len()).filter(|index| !is_grounded(*index)).map(|at| &said[at].written);
    let parts = parts.flat_map(|part| [&part.en, &part.zh]).filter(|name| {
        let name = tokens(name);
        has_run(&said, &name) && !is_in_a_line(&name)
    });

    let mut seen = HashSet::new();
    words.chain(parts).filter(|stray| seen.insert(*stray)).cloned().collect()
}

pub(super) fn states(text: &str, figure: Decimal) -> bool {
    tokens(text).iter().any(|token| token.form == figure.normalize().to_string())
}

fn tokens(text: &str) -> Vec<Token> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let token =
            r"(-?[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?)|(\p{Han}+)|[a-z][a-z0-9]*(?:'[a-z]+)?|\S";
        Regex::new(token).expect("the pattern is valid")
    });
    let text = text.nfkc().collect::<String>().to_lowercase().replace('’', "'");
    let stemmer = Stemmer::create(Algorithm::English);
    let token = |found: regex::Captures<'_>| {
        let written = found[0].to_owned();
        let (kind, form) = if found.get(1).is_some() {
            let figure = written.replace(',', "").parse::<Decimal>();
            (Kind::Figure, figure.map_or(written.clone(), |it| it.normalize().to_string()))
        } else if found.get(2).is_some() {
            (Kind::Chinese, written.clone())
        } else {
            (Kind::Word, stemmer.stem(&written).into_owned())
        };
        Token { written, form, kind }
    };
    TOKEN.captures_iter(&text).map(token).collect()
}

fn has_run(tokens: &[Token], run: &[Token]) -> bool {
    let matches = |(token, wanted): (&Token, &Token)| match wanted.kind {
        Kind::Chinese => token.form.contains(&wanted.form),
        _ => token.form == wanted.form,
    };
    !run.is_empty() && tokens.windows(run.len()).any(|window| window.iter().zip(run).all(matches))
}

/// Whether a run of characters can be cut, in any way, into pieces that are all allowed.
fn can_be_split(run: &str, is_allowed: impl Fn(&str) -> bool) -> bool {
    /// In bytes. A longer name is allowed as several pieces.
    const LONGEST_PIECE: usize = 24;
    let mut cuts = vec![0];
    for end in run.char_indices().map(|(at, c)| at + c.len_utf8()) {
        let mut near = cuts.iter().rev().take_while(|start| end - **start <= LONGEST_PIECE);
        if near.any(|start| is_allowed(&run[*start..end])) {
            cuts.push(end);
        }
    }
    cuts.last() == Some(&run.len())
}

#[cfg(test)]
mod tests {
    use diagnosis::Knowledge;

    use super::*;

    #[track_caller]
    fn check(text: &str, expected: &[&str]) {
        let record = [
            "2022 Audi Q5",
            "Replace brake disc",
            "Washer fluid",
            "Disc wear 1.2 mm",
            "更换刹车盘",
            "Peugeot 308",
            "total $ dollars 元",
        ];
        let parts = [Text { en: "Brake fluid".into(), zh: "刹车油".into() }];
        let strays =
            strays(text, &record.map(String::from), Decimal::new(1011_50, 2), parts.iter());
        assert_eq!(strays, expected);
    }

    #[test]
    fn a_text_made_of_the_record_and_plain_words_passes() {
        check(
            "We’ve replaced your 2022 Audi's brake discs, worn by 1.2 mm. Total: $1,011.50.",
            &[],
        );
        check("我们已为您更换刹车盘，合计1011.5元。", &[]);
    }

    #[test]
    fn a_figure_that_is_not_on_record_is_found_however_it_is_written() {
        check("The total is $99.", &["99"]);
        check("Your Peugeot 308 is $308 total.", &["308"]);
        check("The total is €1011.50, or -1011.50.", &["€", "-1011.50"]);
        check("The total is $2022.", &["2022"]);
        check("The total is ninety dollars, or ９０.", &["ninety", "90"]);
        check("合计九十元", &["合计九十元"]);
    }

    #[test]
    fn a_part_that_is_not_on_record_is_found_even_if_nobody_knows_it() {
        check("We replaced the flux capacitor.", &["flux", "capacitor"]);
        check("We replaced the brake fluid.", &["Brake fluid"]);
        check("已更换涡轮", &["已更换涡轮"]);
        check("Nothing is due.", &["nothing"]);
        check("Мы", &["м", "ы"]);
    }

    #[test]
    fn no_known_part_can_be_named_in_plain_words() {
        for name in Knowledge::built_in().unwrap().parts().flat_map(|it| [&it.name.en, &it.name.zh])
        {
            assert!(!strays(name, &[], Decimal::ZERO, [].iter()).is_empty(), "{name}");
        }
    }
}
