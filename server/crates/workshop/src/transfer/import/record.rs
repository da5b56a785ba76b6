//! A row whose cells have been understood.

use domain::{
    DistanceUnit, Grade, Language, Money, Position, Powertrain, Problem, Quantity, Text, phrase,
    transfer::Field,
};
use sheets::Moment;

use crate::{Error, Result};

/// An empty cell is absent, like a column that the file lacks, and so never erases anything.
pub(super) struct Record {
    pub(super) row: u32,
    pub(super) values: Vec<(Field, Value)>,
}

/// Declares `Value`, and how a record gives each variant up as its own type.
macro_rules! values {
    ($($variant:ident($type:ty)),*) => {
        #[derive(PartialEq)]
        pub(super) enum Value { $($variant($type)),* }

        $(impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    Value::$variant(inner) => Some(<$type>::clone(inner)),
                    _ => None,
                }
            }
        })*
    };
}

values!(
    Text(String),
    Money(Money),
    Quantity(Quantity),
    Whole(u32),
    Moment(Moment),
    Flag(bool),
    Grade(Grade),
    Language(Language),
    Position(Position),
    Powertrain(Powertrain),
    Unit(DistanceUnit)
);

pub(super) trait FromValue: Sized {
    fn from_value(value: &Value) -> Option<Self>;
}

impl Record {
    fn value(&self, field: Field) -> Option<&Value> {
        self.values.iter().find(|(found, _)| *found == field).map(|(_, value)| value)
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.value(field).is_some()
    }

    pub(super) fn get<T: FromValue>(&self, field: Field) -> Option<T> {
        self.value(field).and_then(T::from_value)
    }

    pub(super) fn need<T: FromValue>(&self, field: Field) -> Result<T> {
        self.or_kept(field, None)
    }

    /// The row's value, or else the one that is on file.
    pub(super) fn or_kept<T: FromValue>(&self, field: Field, kept: Option<T>) -> Result<T> {
        self.get(field).or(kept).ok_or_else(|| mistake(field, phrase!("field-required")))
    }

    /// A name that is on file in both languages stays so when a row gives just one of them.
    pub(super) fn name(&self, field: Field, kept: Option<&Text>) -> Result<Text> {
        let name: String = self.or_kept(field, kept.map(|kept| kept.en.clone()))?;
        Ok(match (self.get(Field::ChineseName), kept) {
            (Some(zh), _) => Text { en: name, zh },
            (None, Some(kept)) if name == kept.en || name == kept.zh => kept.clone(),
            (None, _) => Text::typed(name),
        })
    }

    pub(super) fn shown(&self, field: Field) -> String {
        match self.value(field) {
            None => String::new(),
            Some(Value::Text(text)) => text.clone(),
            Some(Value::Money(amount)) => amount.to_string(),
            Some(Value::Quantity(quantity)) => quantity.to_string(),
            Some(Value::Whole(number)) => number.to_string(),
            Some(Value::Moment(moment)) => moment.date.to_string(),
            Some(Value::Flag(flag)) => flag.to_string(),
            Some(Value::Grade(grade)) => grade.to_string(),
            Some(Value::Language(language)) => language.to_string(),
            Some(Value::Position(position)) => position.to_string(),
            Some(Value::Powertrain(powertrain)) => powertrain.to_string(),
            Some(Value::Unit(unit)) => unit.to_string(),
        }
    }
}

/// Of the row that is being looked at.
pub(super) fn mistake(field: Field, message: domain::Phrase) -> Error {
    Problem::field(field.to_string(), message).into()
}
