//! Reading a price list in the format of pydantic's genai-prices.

use domain::{
    Phrase, Time,
    models::{LARGEST_PRICE_FILE_BYTES, Price, Provider, price_file_too_large},
    phrase,
};
use jiff::{civil::Date, tz::TimeZone};
use rust_decimal::Decimal;
use serde::Deserialize;
use serde_json::Value;

use super::{Dated, Entry, rule::Rule};
use crate::{Actor, Result, actor::Who, error::refused, models::offered::HIGHEST_PRICE};

/// The list is searched before an agent's step, so it has to stay small.
const MOST_NAMES: usize = 5_000;
const MOST_PATTERNS: usize = 200;
const MOST_PRICES_OF_A_MODEL: usize = 20;

/// A checked file. It is read outside the transaction, so that no other write waits for that.
pub struct PriceFile {
    pub(super) entries: Vec<Entry>,
}

impl PriceFile {
    pub fn read(actor: &Actor, bytes: &[u8]) -> Result<PriceFile> {
        actor.require(&[Who::MANAGER])?;
        entries(bytes).map(|entries| PriceFile { entries }).map_err(refused)
    }
}

type Reading<T> = std::result::Result<T, Phrase>;

fn entries(bytes: &[u8]) -> Reading<Vec<Entry>> {
    let listed = Vec::<ListedProvider>::deserialize(json(bytes)?)
        .map_err(|_| phrase!("models-file-other-json"))?;
    let mut entries = Vec::new();
    for ListedProvider { id, models } in listed {
        let provider = match id.as_str() {
            "openai" => Provider::OpenAi,
            "anthropic" => Provider::Anthropic,
            "deepseek" => Provider::Deepseek,
            _ => continue,
        };
        for model in &models {
            entries.extend(entry(provider, model)?);
        }
    }
    let count = |test| entries.iter().map(|entry| entry.names.count(test)).sum::<usize>();
    if count(|_| true) > MOST_NAMES || count(|rule| matches!(rule, Rule::Regex(_))) > MOST_PATTERNS
    {
        return Err(phrase!("models-file-too-many", names = MOST_NAMES, patterns = MOST_PATTERNS));
    }
    if entries.is_empty() { Err(phrase!("models-file-no-prices")) } else { Ok(entries) }
}

fn json(bytes: &[u8]) -> Reading<Value> {
    if bytes.len() > LARGEST_PRICE_FILE_BYTES {
        return Err(price_file_too_large());
    }
    let text = str::from_utf8(bytes).map_err(|_| phrase!("models-file-not-text"))?;
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        match error.is_eof() {
            true => phrase!("models-file-cut-short"),
            false => phrase!("models-file-not-json", line = error.line(), column = error.column()),
        }
    })
}

/// None for a model that writes no text, such as an embedding model.
fn entry(provider: Provider, model: &Value) -> Reading<Option<Entry>> {
    let id: String = model["id"].as_str().unwrap_or("?").chars().take(100).collect();
    let names = Rule::deserialize(&model["match"]).ok().filter(Rule::is_sound);
    let names = names.ok_or_else(|| phrase!("models-file-bad-match", model = &id))?;
    let bad_price = || {
        phrase!(
            "models-file-bad-price",
            model = &id,
            sets = MOST_PRICES_OF_A_MODEL,
            most = HIGHEST_PRICE
        )
    };
    let listed = match &model["prices"] {
        several @ Value::Array(_) => Vec::deserialize(several),
        one => Rates::deserialize(one).map(|prices| vec![Conditional { constraint: None, prices }]),
    };
    let listed = listed.ok().filter(|all| all.len() <= MOST_PRICES_OF_A_MODEL);

    let mut prices = Vec::<Dated>::new();
    for Conditional { constraint, prices: rates } in listed.ok_or_else(bad_price)? {
        let Some(price) = rates.price() else { return Ok(None) };
        if !is_in_range(price) {
            return Err(bad_price());
        }
        match constraint {
            Some(Constraint::Date { start_date }) => {
                let from = midnight(&start_date).ok_or_else(bad_price)?;
                prices.push(Dated { from: Some(from), price });
            }
            // A budget must hold at any hour, so part of the day counts as all of it.
            Some(Constraint::Hours { .. }) if !prices.is_empty() => {
                prices.iter_mut().for_each(|dated| dated.price = dearest(dated.price, price));
            }
            Some(Constraint::Hours { .. }) | None => prices.push(Dated { from: None, price }),
        }
    }
    Ok((!prices.is_empty()).then_some(Entry { provider, names, prices }))
}

fn midnight(date: &str) -> Option<Time> {
    TimeZone::UTC.to_timestamp(date.parse::<Date>().ok()?.into()).ok().map(Time::from)
}

fn is_in_range(Price { input, cache_read, cache_write, output }: Price) -> bool {
    let range = Decimal::ZERO..=HIGHEST_PRICE.into();
    [input, cache_read, cache_write, output].iter().all(|rate| range.contains(rate))
}

fn dearest(one: Price, other: Price) -> Price {
    Price {
        input: one.input.max(other.input),
        cache_read: one.cache_read.max(other.cache_read),
        cache_write: one.cache_write.max(other.cache_write),
        output: one.output.max(other.output),
    }
}

#[derive(Deserialize)]
struct ListedProvider {
    id: String,
    /// Unread until they are known to be wanted, so that a fault in another provider's does no harm.
    models: Vec<Value>,
}

#[derive(Deserialize)]
struct Conditional {
    constraint: Option<Constraint>,
    prices: Rates,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Constraint {
    Date {
        start_date: String,
    },
    Hours {
        #[serde(rename = "start_time")]
        _start: String,
    },
}

#[derive(Deserialize)]
struct Rates {
    input_mtok: Option<Rate>,
    cache_read_mtok: Option<Rate>,
    cache_write_mtok: Option<Rate>,
    output_mtok: Option<Rate>,
}

impl Rates {
    /// Tokens that have no rate of their own are charged as input.
    fn price(self) -> Option<Price> {
        let input = self.input_mtok?.base();
        Some(Price {
            input,
            cache_read: self.cache_read_mtok.map_or(input, Rate::base),
            cache_write: self.cache_write_mtok.map_or(input, Rate::base),
            output: self.output_mtok?.base(),
        })
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Rate {
    Flat(Decimal),
    /// Higher tiers begin at far longer prompts than an agent sends.
    Tiered {
        base: Decimal,
    },
}

impl Rate {
    fn base(self) -> Decimal {
        let (Rate::Flat(base) | Rate::Tiered { base }) = self;
        base.normalize()
    }
}
