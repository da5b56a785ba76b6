//! What a period's work would have cost with models.

use std::time::Duration;

use domain::{
    Problem,
    figures::{Candidate, Dimension, Forecast, Measure, Row, Selection, Supposition},
    models::{Price, Tariff},
    phrase,
};
use runtime::{Lab, facts};
use rust_decimal::Decimal;
use store::Store;
use workshop::{Actor, Reference, books, models, shops};

use crate::Ledger;

/// Tokens are counted once, when a forecast first needs them. A page asks again until they all are.
const TIME_TO_COUNT: Duration = Duration::from_millis(700);
/// For a million tokens. They are examples, which stand until a manager types a provider's prices.
const EXAMPLE_PRICES: [&str; 4] = ["3", "15", "0.3", "1.2"];
const EXAMPLES_IN_YUAN: [&str; 4] = ["20", "100", "2", "8"];
const MEASURES: [Measure; 3] = [Measure::WouldCall, Measure::WouldRead, Measure::WouldWrite];

/// With no period, it is about last month or, in a shop that had no work then, the last 30 days.
pub async fn forecast(
    store: &Store,
    actor: &Actor,
    (reference, lab): (&dyn Reference, &dyn Lab),
    selection: &Selection,
    supposed: &Supposition,
) -> anyhow::Result<Forecast> {
    let (mut conn, mut selection) = (store.read().await?, selection.clone());
    if [&selection.period, &selection.from, &selection.until].iter().all(|it| it.is_empty()) {
        let last_month = Selection { period: "last_month".into(), ..selection.clone() };
        let book = books::open(&mut conn, actor, &last_month).await?;
        if facts::counted(&mut conn, book.shop().id, &book.setting.span).await?.1 > 0 {
            selection = last_month;
        }
    }
    let book = books::open(&mut conn, actor, &selection).await?;
    let (shop, span) = (book.shop().id, &book.setting.span);
    let (supposed, candidates) = candidates(&mut conn, actor, lab, supposed.clone()).await?;
    drop(conn);
    lab.count_tokens(shop, span, TIME_TO_COUNT).await?;

    let mut conn = store.read().await?;
    let measures = MEASURES.into_iter().chain([Measure::GrossProfit]);
    let ledger = Ledger::open(&mut conn, actor, reference, &selection, measures).await?;
    let mut posts = ledger.breakdown(Dimension::Post, &MEASURES);
    // Only this period's tasks are sure to have been counted.
    posts.rows.retain(|row| row.figures[0].top > 0);
    posts.rows.iter_mut().for_each(|row| row.before.clear());
    let (candidates, tariffs): (Vec<_>, Vec<_>) = candidates.into_iter().unzip();
    let cost = |row: &Row| {
        let chosen = supposed.choose(&row.key, &candidates);
        let tariff = candidates.iter().zip(&tariffs).find(|(it, _)| Some(*it) == chosen);
        tariff
            .map_or(0, |(_, tariff)| tariff.uncached_nanos(row.figures[1].top, row.figures[2].top))
    };
    Ok(Forecast {
        costs: posts.rows.iter().map(cost).collect(),
        visits: ledger.breakdown(Dimension::Visit, &MEASURES).rows.len() as i64,
        profit: ledger.tile(Measure::GrossProfit).now,
        counted: facts::counted(&mut conn, shop, span).await?,
        candidates,
        setting: ledger.setting,
        supposed,
        posts,
    })
}

/// The shop's models that have a price, two whose prices can be typed, and the rules.
async fn candidates(
    conn: &mut store::Conn,
    actor: &Actor,
    lab: &dyn Lab,
    mut supposed: Supposition,
) -> workshop::Result<(Supposition, Vec<(Candidate, Tariff)>)> {
    let mut all = Vec::new();
    for (model, name) in models::choices(conn, actor, lab.server_models()).await? {
        let tariff = models::resolve(conn, actor, &model, lab.server_models()).await?.tariff;
        let candidate = Candidate { label: phrase!("verbatim", text = &name), key: name };
        all.extend(tariff.map(|tariff| (candidate, tariff)));
    }
    let is_in_yuan = shops::get(conn, actor).await?.settings.currency == "CNY";
    let examples = if is_in_yuan { EXAMPLES_IN_YUAN } else { EXAMPLE_PRICES };
    let mut prices = [Decimal::ZERO; 4];
    for ((typed, example), price) in supposed.prices.iter_mut().zip(examples).zip(&mut prices) {
        if typed.trim().is_empty() {
            *typed = example.to_owned();
        }
        *price =
            models::typed_price(typed).ok_or(Problem::Refused(phrase!("forecast-bad-price")))?;
    }
    let typed = |key: &str, input, output| {
        let candidate =
            Candidate { key: key.into(), label: phrase!("forecast-model", model = key) };
        let price = Price { input, output, ..Price::default() };
        (candidate, Tariff { price, exchange_rate: Decimal::ONE })
    };
    all.push(typed("large", prices[0], prices[1]));
    all.push(typed("small", prices[2], prices[3]));
    all.push(typed("rules", Decimal::ZERO, Decimal::ZERO));
    Ok((supposed, all))
}
