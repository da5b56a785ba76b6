//! Dates written as text.

use domain::transfer::DateOrder;
use jiff::{
    Timestamp,
    civil::{Date, DateTime, Time},
    fmt::strtime,
    tz::TimeZone,
};
use unicode_normalization::UnicodeNormalization;

/// A day on the wall calendar, and the time if one was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub date: Date,
    pub time: Option<Time>,
}

impl From<DateTime> for Moment {
    fn from(at: DateTime) -> Self {
        Moment { date: at.date(), time: Some(at.time()) }
    }
}

/// None if it cannot have been written in this order. A date that shows its own order, as
/// `2025-03-04` and `4 March 2025` do, reads the same in each. One with an offset is moved to `zone`.
pub fn read_date(text: &str, order: DateOrder, zone: &TimeZone) -> Option<Moment> {
    let text = text.nfkc().collect::<String>().replace(" UTC", "Z");
    if let Ok(instant) = text.parse::<Timestamp>() {
        return Some(zone.to_datetime(instant).into());
    }
    let Some(colon) = text.find(':') else {
        return Some(Moment { date: date(&text, order)?, time: None });
    };
    let (day, clock) = text.split_at(text[..colon].rfind([' ', 'T'])?);
    Some(Moment { date: date(day, order)?, time: Some(time(&clock[1..])?) })
}

fn time(text: &str) -> Option<Time> {
    let formats = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S%.f", "%H:%M"];
    formats.into_iter().find_map(|format| Time::strptime(format, text).ok())
}

fn date(text: &str, order: DateOrder) -> Option<Date> {
    let separators = [' ', '/', '-', '.', ',', '年', '月', '日', '号'];
    let words: Vec<&str> = text.split(separators).filter(|word| !word.is_empty()).collect();
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let (year, month, day) = match (&words[..], order) {
        (&[all], _) if all.len() == 8 && all.is_ascii() => (&all[..4], &all[4..6], &all[6..]),
        (&[month, day, year], _) if is_name(month) => (year, month, day),
        (&[year, month, day], _) if is_year(year) || text.contains('年') => (year, month, day),
        (&[day, month, year], _) if is_name(month) => (year, month, day),
        (&[day, month, year], DateOrder::DayFirst) => (year, month, day),
        (&[month, day, year], DateOrder::MonthFirst) => (year, month, day),
        (&[year, month, day], DateOrder::YearFirst) => (year, month, day),
        _ => return None,
    };
    let year = match year.len() {
        2 => strtime::parse("%y", year).ok()?.year()?,
        4 => year.parse().ok()?,
        _ => return None,
    };
    let month = if month.eq_ignore_ascii_case("sept") { "sep" } else { month };
    let month =
        ["%m", "%b", "%B"].iter().find_map(|form| strtime::parse(form, month).ok()?.month())?;
    let day = ["st", "nd", "rd", "th"].iter().find_map(|end| day.strip_suffix(end)).unwrap_or(day);
    Date::new(year, month, day.parse().ok()?).ok()
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.bytes().all(|digit| digit.is_ascii_digit())
}
