//! A job on the price list is known by its code or, without one, its name.

use domain::{ListedJob, Money, Quantity, Shop, WarrantyClass, phrase, transfer::Field};
use rust_decimal::Decimal;
use store::{Conn, new_id};

use super::{
    cells::MOST_HOURS,
    plan::{Outcome, Write},
    record::{Record, mistake},
};
use crate::{Result, price_list};

pub(super) async fn compare(conn: &mut Conn, shop: &Shop, record: &Record) -> Result<Outcome> {
    let code: String = record.get(Field::Code).unwrap_or_default();
    let known_by = if code.is_empty() { Field::Name } else { Field::Code };
    let typed: String = record.need(known_by)?;
    let kept = price_list::find(conn, shop.id, &code, &typed).await?;
    let name = record.name(Field::Name, kept.as_ref().map(|kept| &kept.name))?;
    let (hours, price) = (record.get(Field::Hours), record.get(Field::Price));
    let rate = shop.settings.labour_rate;

    let job = match &kept {
        Some(kept) => ListedJob {
            name,
            hours: hours.unwrap_or(kept.hours),
            price: price.unwrap_or(kept.price),
            ..kept.clone()
        },
        None => {
            let (hours, price) = match (hours, price) {
                (Some(hours), price) => (hours, price.unwrap_or(rate.times(hours))),
                (None, Some(price)) => (hours_worth(price, rate), price),
                (None, None) => {
                    return Err(mistake(Field::Price, phrase!("import-price-or-hours")));
                }
            };
            let warranty = WarrantyClass::default();
            ListedJob {
                id: new_id(),
                code,
                name,
                hours,
                price,
                skill: None,
                equipment: None,
                warranty,
            }
        }
    };
    Ok(Outcome {
        identity: Some((known_by, price_list::key(&job.code, &job.name.en))),
        is_new: kept.is_none(),
        write: (kept.as_ref() != Some(&job)).then_some(Write::Job(job)),
    })
}

/// Planning needs a length for every job.
fn hours_worth(price: Money, rate: Money) -> Quantity {
    let hours = Decimal::from(price.0).checked_div(rate.0.into()).unwrap_or(Decimal::ONE);
    Quantity::new(hours.round_dp(1).clamp(Decimal::new(1, 1), MOST_HOURS.into()))
}
