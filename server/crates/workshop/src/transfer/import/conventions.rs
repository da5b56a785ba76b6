//! Settling what `1,280` and `03/04/2025` mean, from the rest of the file or from a person's answer.

use domain::{
    Phrase, phrase,
    transfer::{Choices, DateOrder, DecimalMark, Field, Layout, Question},
};
use jiff::tz::TimeZone;
use rust_decimal::Decimal;
use sheets::{Cell, Figure, Moment, Row, read_date, split_figure};
use strum::VariantArray;

/// The fields that can have a fraction.
const DECIMALS: [Field; 4] = [Field::Price, Field::Cost, Field::Quantity, Field::Hours];

pub(super) struct Conventions {
    /// What the file's own cells leave possible.
    marks: Vec<(Field, Vec<DecimalMark>)>,
    orders: Vec<DateOrder>,
    /// A person's word holds for every cell, so that one which contradicts it is shown to them.
    mark: Option<DecimalMark>,
    order: Option<DateOrder>,
    zone: TimeZone,
}

impl Conventions {
    pub(super) fn of(layout: &Layout, rows: &[Row], choices: &Choices, zone: TimeZone) -> Self {
        let figures = |field| texts(layout, rows, field).filter_map(|(_, text)| split_figure(text));
        let mut marks = Vec::from(DECIMALS.map(|field| {
            (field, fitting(figures(field), |figure, mark| figure.read(mark).is_some()))
        }));
        // A column that does not settle itself follows the others, if they agree.
        let mut shared = DecimalMark::VARIANTS.to_vec();
        shared.retain(|mark| marks.iter().all(|(_, fitting)| fitting.contains(mark)));
        for (_, fitting) in marks.iter_mut().filter(|(_, fitting)| fitting.len() != 1) {
            *fitting = or_any(shared.clone());
        }
        let dates = texts(layout, rows, Field::Date);
        let orders =
            or_any(fitting(dates, |(_, text), order| read_date(text, order, &zone).is_some()));
        Conventions { marks, orders, mark: choices.decimal_mark, order: choices.date_order, zone }
    }

    /// Every different value that it could have.
    pub(super) fn numbers(&self, field: Field, figure: &Figure) -> Vec<Decimal> {
        let marks = if self.mark.is_some() { self.mark.as_slice() } else { self.marks(field) };
        distinct(readings(marks, |mark| figure.read(mark)))
    }

    pub(super) fn dates(&self, text: &str) -> Vec<Moment> {
        let orders = if self.order.is_some() { self.order.as_slice() } else { &self.orders };
        distinct(readings(orders, |order| read_date(text, order, &self.zone)))
    }

    /// Whether or not it has been answered, so that the answer can be changed.
    pub(super) fn mark_question(
        &self,
        layout: &Layout,
        rows: &[Row],
    ) -> Option<Question<DecimalMark>> {
        DECIMALS.into_iter().find_map(|field| {
            let read = |text: &str, mark| split_figure(text)?.read(mark);
            question(texts(layout, rows, field), self.marks(field), read, number_phrase)
        })
    }

    pub(super) fn order_question(
        &self,
        layout: &Layout,
        rows: &[Row],
    ) -> Option<Question<DateOrder>> {
        let read = |text: &str, order| read_date(text, order, &self.zone);
        question(texts(layout, rows, Field::Date), &self.orders, read, date_phrase)
    }

    fn marks(&self, field: Field) -> &[DecimalMark] {
        let found = self.marks.iter().find(|(settled, _)| *settled == field);
        found.map_or(DecimalMark::VARIANTS, |(_, marks)| marks)
    }
}

/// With no grouping, which is the very thing in doubt.
pub(super) fn number_phrase(number: Decimal) -> Phrase {
    phrase!("verbatim", text = number.to_string())
}

/// With the month's name, for the same reason.
pub(super) fn date_phrase(Moment { date, .. }: Moment) -> Phrase {
    let day = phrase!("format-day", month = i64::from(date.month()), day = date.day().to_string());
    phrase!("format-date", day = day, year = date.year().to_string())
}

/// The cells that are text. A workbook's own numbers and dates are never in doubt.
fn texts<'a>(
    layout: &Layout,
    rows: &'a [Row],
    field: Field,
) -> impl Iterator<Item = (u32, &'a str)> + use<'a> {
    let column = layout.column(field);
    rows.iter().filter_map(move |row| match row.cell(column?) {
        Cell::Text(text) => Some((row.number, text.as_str())),
        _ => None,
    })
}

/// The conventions that suit every cell. A cell that suits none is a mistake, and no evidence.
fn fitting<T, Convention: VariantArray + Copy>(
    cells: impl Iterator<Item = T>,
    suits: impl Fn(&T, Convention) -> bool,
) -> Vec<Convention> {
    let mut fitting = Convention::VARIANTS.to_vec();
    for cell in cells {
        if Convention::VARIANTS.iter().any(|convention| suits(&cell, *convention)) {
            fitting.retain(|convention| suits(&cell, *convention));
        }
    }
    fitting
}

/// Cells that contradict each other settle nothing.
fn or_any<Convention: VariantArray + Copy>(fitting: Vec<Convention>) -> Vec<Convention> {
    if fitting.is_empty() { Convention::VARIANTS.to_vec() } else { fitting }
}

fn readings<Convention: Copy, Value>(
    conventions: &[Convention],
    read: impl Fn(Convention) -> Option<Value>,
) -> Vec<(Convention, Value)> {
    conventions.iter().filter_map(|convention| Some((*convention, read(*convention)?))).collect()
}

fn distinct<Convention, Value: PartialEq>(readings: Vec<(Convention, Value)>) -> Vec<Value> {
    let mut values = Vec::new();
    for (_, value) in readings {
        if !values.contains(&value) {
            values.push(value);
        }
    }
    values
}

fn question<'a, Convention: Copy, Value: PartialEq>(
    mut cells: impl Iterator<Item = (u32, &'a str)>,
    conventions: &[Convention],
    read: impl Fn(&str, Convention) -> Option<Value>,
    word: fn(Value) -> Phrase,
) -> Option<Question<Convention>> {
    if conventions.len() == 1 {
        return None;
    }
    cells.find_map(|(row, typed)| {
        let readings = readings(conventions, |convention| read(typed, convention));
        readings.iter().any(|(_, value)| *value != readings[0].1).then(|| Question {
            row,
            typed: super::cells::excerpt(typed),
            readings: readings.into_iter().map(|(answer, value)| (answer, word(value))).collect(),
        })
    })
}
