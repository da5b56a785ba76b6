//! Reading each cell as its field, within the limits that the forms have.

use domain::{
    Arg, DistanceUnit, Language, Phrase, Quantity, Shop, phrase,
    transfer::{DecimalMark, Field, Kind, Layout, Mistake},
};
use rust_decimal::Decimal;
use sheets::{Cell, Figure, Moment, Row, split_figure};
use strum::VariantArray;

use super::{
    conventions::{Conventions, date_phrase, number_phrase},
    layout::split_heading,
    plan::mistakes_in,
    record::{Record, Value},
};
use crate::{
    customers,
    input::{Form, NAME, NOTE, search_key},
    transfer::vocabulary::{CURRENCIES, HOURS, Keyword, MEASURES},
};

pub(super) const MOST_HOURS: i64 = 1_000;

pub(super) struct Reader<'a> {
    kind: Kind,
    layout: &'a Layout,
    conventions: &'a Conventions,
    /// For an odometer reading whose row names none.
    stated_unit: Option<DistanceUnit>,
    shops_unit: DistanceUnit,
    assumed_unit: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        shop: &Shop,
        kind: Kind,
        layout: &'a Layout,
        conventions: &'a Conventions,
        chosen_unit: Option<DistanceUnit>,
    ) -> Self {
        let in_heading = layout.column(Field::Odometer).and_then(|column| {
            let (words, remark) = split_heading(&layout.headings[column]);
            DistanceUnit::named(remark).or_else(|| DistanceUnit::named(words))
        });
        let (stated_unit, shops_unit) = (in_heading.or(chosen_unit), shop.settings.distance_unit);
        Reader { kind, layout, conventions, stated_unit, shops_unit, assumed_unit: false }
    }

    pub(super) fn record(&mut self, row: &Row) -> Result<Record, Vec<Mistake>> {
        let mut form = Form::default();
        let mut record = Record { row: row.number, values: Vec::new() };
        for &(field, column) in &self.layout.fields {
            let (cell, name) = (row.cell(column), field.to_string());
            if !cell.is_empty() {
                match self.value(&mut form, field, &name, cell) {
                    Ok(value) => record.values.push((field, value)),
                    Err(message) => form.reject(&name, message),
                }
            }
        }
        if let Err(crate::Error::Problem(problem)) = form.finish() {
            return Err(mistakes_in(row.number, problem));
        }
        self.settle_unit(row, &mut record);
        Ok(record)
    }

    /// What had to be assumed in the rows so far.
    pub(super) fn note(&self) -> Option<Phrase> {
        let unit = self.shops_unit.to_string();
        self.assumed_unit.then(|| phrase!("import-default-unit", unit = unit))
    }

    fn value(
        &self,
        form: &mut Form,
        field: Field,
        name: &str,
        cell: &Cell,
    ) -> Result<Value, Phrase> {
        if let Cell::Error(error) = cell {
            return Err(phrase!("import-error-cell", typed = error));
        }
        let typed = &cell.to_string();
        let decimal = |units| self.decimal(field, cell, units).map(|number| number.to_string());
        Ok(match field {
            Field::Name
            | Field::ChineseName
            | Field::Owner
            | Field::Make
            | Field::Model
            | Field::Work
            | Field::Address => Value::Text(form.text(name, typed, self.longest(field))),
            Field::Email if !typed.contains('@') => {
                return Err(phrase!("import-not-an-email", typed = excerpt(typed)));
            }
            Field::Email => Value::Text(form.text(name, typed, self.longest(field))),
            Field::Number | Field::Code => {
                Value::Text(form.text(name, identifier(cell, typed)?, self.longest(field)))
            }
            Field::Plate => Value::Text(
                form.text(name, identifier(cell, typed)?, self.longest(field)).to_uppercase(),
            ),
            Field::Phone => Value::Text(customers::read_phone(form, identifier(cell, typed)?)),
            Field::Vin => Value::Text(form.vin(name, typed)),
            Field::Price | Field::Cost => Value::Money(form.money(name, &decimal(CURRENCIES)?)),
            Field::Quantity => {
                let quantity = form.decimal(name, &decimal(MEASURES)?, 0..=1_000_000, 3);
                Value::Quantity(Quantity::new(quantity))
            }
            Field::Hours => {
                let hours = clock_hours(typed).map_or_else(|| decimal(HOURS), Ok)?;
                Value::Quantity(Quantity::new(form.decimal(name, &hours, 0..=MOST_HOURS, 3)))
            }
            Field::Year => {
                let year = whole(cell, |unit| ["年", "款", "年款"].contains(&unit))?;
                Value::Whole(form.whole(name, &year, 1900..=2100))
            }
            Field::Odometer => {
                let reading = whole(cell, |unit| DistanceUnit::named(unit).is_some())?;
                Value::Whole(form.whole(name, &reading, 0..=9_999_999))
            }
            Field::Date => Value::Moment(self.moment(cell, typed)?),
            Field::Grade => Value::Grade(keyword(typed)?),
            Field::Language => Value::Language(keyword(typed)?),
            Field::Powertrain => Value::Powertrain(keyword(typed)?),
            Field::Position => Value::Position(keyword(typed)?),
            Field::Unit => Value::Unit(keyword(typed)?),
            Field::Declined => Value::Flag(keyword(typed)?),
        })
    }

    /// In characters.
    fn longest(&self, field: Field) -> usize {
        match (field, self.kind) {
            (Field::Plate, _) => 20,
            (Field::Code, _) => 40,
            (Field::Name | Field::ChineseName, Kind::Parts | Kind::Labour) => 2 * NAME,
            (Field::Email, _) => 254,
            (Field::Address, _) => 300,
            (Field::Work | Field::ChineseName, _) => NOTE,
            _ => NAME,
        }
    }

    fn decimal(&self, field: Field, cell: &Cell, units: &[&str]) -> Result<Decimal, Phrase> {
        if let Cell::Number(number) = cell {
            return Ok(*number);
        }
        let figure = figure(cell, |unit| units.contains(&unit))?;
        match self.conventions.numbers(field, &figure)[..] {
            [number] => Ok(number),
            [] if DecimalMark::VARIANTS.iter().any(|mark| figure.read(*mark).is_some()) => {
                Err(phrase!("import-other-mark", typed = excerpt(&cell.to_string())))
            }
            [] => Err(not_a_number(cell)),
            ref several => Err(ambiguous(cell, several.iter().copied().map(number_phrase))),
        }
    }

    fn moment(&self, cell: &Cell, typed: &str) -> Result<Moment, Phrase> {
        match cell {
            Cell::Date(date) => Ok(Moment { date: *date, time: None }),
            Cell::Time(at) => Ok((*at).into()),
            _ => match self.conventions.dates(typed)[..] {
                [moment] => Ok(moment),
                [] => Err(phrase!("import-not-a-date", typed = excerpt(typed))),
                ref several => Err(ambiguous(cell, several.iter().copied().map(date_phrase))),
            },
        }
    }

    /// The unit nearest to the reading wins: its own cell's, its row's, its column's, the shop's.
    fn settle_unit(&mut self, row: &Row, record: &mut Record) {
        let column = self.layout.column(Field::Odometer).filter(|_| record.has(Field::Odometer));
        let Some(column) = column else { return };
        let own = split_figure(&row.cell(column).to_string())
            .and_then(|figure| DistanceUnit::named(&figure.unit));
        let unit = own.or(record.get(Field::Unit)).or(self.stated_unit);
        self.assumed_unit |= unit.is_none();
        record.values.retain(|(field, _)| *field != Field::Unit);
        record.values.push((Field::Unit, Value::Unit(unit.unwrap_or(self.shops_unit))));
    }
}

/// Refuses a number whose digits a spreadsheet has already thrown away.
fn identifier<'t>(cell: &Cell, typed: &'t str) -> Result<&'t str, Phrase> {
    let is_rounded = match cell {
        Cell::Number(_) => typed.len() > 15,
        Cell::Date(_) | Cell::Time(_) => return Err(phrase!("import-became-date", typed = typed)),
        _ => typed.contains("E+") && typed.replace(',', ".").parse::<f64>().is_ok(),
    };
    if is_rounded {
        Err(phrase!("import-lost-digits", typed = excerpt(typed)))
    } else if search_key(typed).is_empty() {
        Err(phrase!("import-no-letters"))
    } else {
        Ok(typed)
    }
}

fn figure(cell: &Cell, is_unit: impl Fn(&str) -> bool) -> Result<Figure, Phrase> {
    split_figure(&cell.to_string())
        .filter(|figure| figure.unit.is_empty() || is_unit(&figure.unit))
        .ok_or_else(|| not_a_number(cell))
}

/// Where there can be no fraction, `48,200` and `48.200` can only be thousands.
fn whole(cell: &Cell, is_unit: impl Fn(&str) -> bool) -> Result<String, Phrase> {
    if let Cell::Number(number) = cell {
        return Ok(number.to_string());
    }
    let figure = figure(cell, is_unit)?;
    let largest = DecimalMark::VARIANTS.iter().filter_map(|mark| figure.read(*mark)).max();
    largest.map(|number| number.to_string()).ok_or_else(|| not_a_number(cell))
}

/// `1:30` is an hour and a half.
fn clock_hours(typed: &str) -> Option<String> {
    let (hours, minutes) = typed.split_once(':').filter(|(_, minutes)| minutes.len() == 2)?;
    let minutes = minutes.parse::<u32>().ok().filter(|minutes| *minutes < 60)?;
    let hours = u32::from(hours.parse::<u16>().ok()?);
    Some(Quantity::hours_from_minutes(hours * 60 + minutes).to_string())
}

fn keyword<T: Keyword>(typed: &str) -> Result<T, Phrase> {
    T::named(typed).ok_or_else(|| {
        let known = T::WORDS.iter().map(|(_, words)| {
            let [en, zh] = [Language::En, Language::Zh].map(|it| words.written(it).to_owned());
            Arg::Text(domain::Text { en, zh })
        });
        phrase!("import-unknown-word", typed = excerpt(typed), known = Arg::from_iter(known))
    })
}

fn not_a_number(cell: &Cell) -> Phrase {
    phrase!("field-not-a-number", typed = excerpt(&cell.to_string()))
}

fn ambiguous(cell: &Cell, readings: impl Iterator<Item = Phrase>) -> Phrase {
    let typed = excerpt(&cell.to_string());
    phrase!("import-ambiguous", typed = typed, readings = Arg::from_iter(readings))
}

/// Enough of a cell to find it by.
pub(super) fn excerpt(typed: &str) -> String {
    typed.chars().take(40).collect()
}
