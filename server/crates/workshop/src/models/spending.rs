//! Budgets, and the exchange rate by which dollar prices count against them.

use std::collections::BTreeMap;

use domain::{
    Arg, Money, Time,
    models::{Budget, DOLLARS, Exchange, Meter, Period},
    office::Changes,
    phrase,
};
use store::{Conn, Tx};
use strum::VariantArray;

use super::stored::Stored;
use crate::{
    Actor, Result,
    actor::Who,
    edit::unchanged,
    error::refused,
    hours::Calendar,
    input::{Form, optional},
};

pub async fn budgets(conn: &mut Conn, actor: &Actor) -> Result<Vec<Budget>> {
    actor.require(&[Who::Agent, Who::MANAGER])?;
    Ok(budgets_of(&Stored::of(conn, actor.shop()).await?, conn.now()))
}

/// Today's and this month's, at nothing spent: the record of calls is the runtime's.
pub async fn meters(conn: &mut Conn, actor: &Actor) -> Result<Vec<Meter>> {
    actor.require(&[Who::MANAGER])?;
    let stored = Stored::of(conn, actor.shop()).await?;
    let calendar = Calendar::of(&stored.settings);
    let meter = |&period| {
        let limit = stored.setup.spending.budgets.get(&period).copied();
        Some(Meter { period, since: start(&calendar, period, conn.now())?, limit, spent_nanos: 0 })
    };
    Ok(Period::VARIANTS.iter().filter_map(meter).collect())
}

/// A period that is missing or left empty has no budget. `currency` is the one that the form showed.
pub async fn set_budgets(
    tx: &mut Tx,
    actor: &Actor,
    seen: &BTreeMap<Period, Money>,
    currency: &str,
    typed: &BTreeMap<Period, String>,
) -> Result<()> {
    let mut stored = Stored::open(tx, actor).await?;
    unchanged(&(seen, currency), &(&stored.setup.spending.budgets, &stored.settings.currency))?;
    let (mut form, mut budgets) = (Form::default(), BTreeMap::new());
    for (period, typed) in typed.iter().filter(|(_, typed)| optional(typed).is_some()) {
        let limit = form.money(&period.to_string(), typed);
        if limit == Money::ZERO {
            form.reject(&period.to_string(), phrase!("field-more-than-zero"));
        }
        budgets.insert(*period, limit);
    }
    form.finish()?;
    let changes = Period::VARIANTS.iter().fold(Changes::default(), |changes, period| {
        let [from, to] = [seen, &budgets].map(|all| Arg::from_iter(all.get(period).copied()));
        changes.of(phrase!("models-budget", period = period.to_string()), from, to)
    });
    if changes.is_empty() {
        return Ok(());
    }
    stored.setup.spending.budgets = budgets;
    stored.save(tx, actor, phrase!("audit-model-budgets", changes = changes)).await
}

/// States what a US dollar costs in `currency`, which is the one that the form showed.
pub async fn set_exchange(
    tx: &mut Tx,
    actor: &Actor,
    seen: Option<&Exchange>,
    currency: &str,
    typed: &str,
) -> Result<()> {
    let mut stored = Stored::open(tx, actor).await?;
    let shops = stored.settings.currency.as_str();
    unchanged(&(seen, currency), &(stored.setup.spending.exchange_to(shops), shops))?;
    if currency == DOLLARS {
        return Err(refused(phrase!("models-exchange-needless")));
    }
    let mut form = Form::default();
    let rate = optional(typed).map(|typed| form.decimal("rate", typed, 0..=1_000_000, 6));
    if rate.is_some_and(|rate| rate.is_zero()) {
        form.reject("rate", phrase!("field-more-than-zero"));
    }
    form.finish()?;
    let [from, to] = [seen.map(|seen| seen.rate), rate]
        .map(|rate| rate.map(|rate| rate.to_string()).unwrap_or_default());
    let changes = Changes::default().of(phrase!("models-rate", currency = currency), from, to);
    if changes.is_empty() {
        return Ok(());
    }
    stored.setup.spending.exchange =
        rate.map(|rate| Exchange { rate, currency: currency.to_owned(), at: tx.now() });
    stored.save(tx, actor, phrase!("audit-settings", changes = changes)).await
}

pub(super) fn budgets_of(stored: &Stored, now: Time) -> Vec<Budget> {
    let calendar = Calendar::of(&stored.settings);
    let budget = |(&period, &limit)| Budget { period, limit, since: start(&calendar, period, now) };
    stored.setup.spending.budgets.iter().map(budget).collect()
}

fn start(calendar: &Calendar, period: Period, now: Time) -> Option<Time> {
    match period {
        Period::Task | Period::Visit => None,
        Period::Day => Some(calendar.at(calendar.date(now), 0)),
        Period::Month => Some(calendar.at(calendar.date(now).first_of_month(), 0)),
    }
}
