//! A part is known by its number.

use domain::{Grade, Money, Quantity, Shop, phrase, transfer::Field};
use store::{Conn, new_id};

use super::{
    plan::{Outcome, Write},
    record::{Record, mistake},
};
use crate::{
    Result,
    input::search_key,
    stock::{self, Details},
};

pub(super) async fn compare(conn: &mut Conn, shop: &Shop, record: &Record) -> Result<Outcome> {
    let number: String = record.need(Field::Number)?;
    let item = stock::by_number(conn, shop.id, &number).await?;
    let kept = item.as_ref().map(|item| Details {
        number: item.number.clone(),
        name: item.name.clone(),
        grade: item.grade,
        cost: item.cost,
        price: item.price,
    });
    let kept = kept.as_ref();
    let details = Details {
        number: kept.map_or(number, |kept| kept.number.clone()),
        name: record.name(Field::Name, kept.map(|kept| &kept.name))?,
        // Of the new grades, this one claims the least.
        grade: record
            .get(Field::Grade)
            .or(kept.map(|kept| kept.grade))
            .unwrap_or(Grade::Aftermarket),
        cost: record.get(Field::Cost).or(kept.map(|kept| kept.cost)).unwrap_or(Money::ZERO),
        price: record.or_kept(Field::Price, kept.map(|kept| kept.price))?,
    };

    let on_hand = item.as_ref().filter(|item| item.counted).map(|item| item.on_hand);
    let count = record.get::<Quantity>(Field::Quantity).filter(|found| Some(*found) != on_hand);
    let reserved = item.as_ref().map_or(Quantity::ZERO, |item| item.reserved);
    if count.is_some_and(|found| found < reserved) {
        return Err(mistake(Field::Quantity, phrase!("field-below-reserved", reserved = reserved)));
    }
    let id = item.map_or_else(new_id, |item| item.id);
    let differs = kept != Some(&details) || count.is_some();
    Ok(Outcome {
        identity: Some((Field::Number, search_key(&details.number))),
        is_new: kept.is_none(),
        write: differs.then_some(Write::Part { id, details, count }),
    })
}
