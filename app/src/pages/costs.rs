//! The manager's dashboard: where does the money go?

use domain::{
    Money,
    report::{CostReport, Effort, Kpis, Trade, VisitCost},
};
use leptos::prelude::*;

use super::trace;
use crate::{
    api::shop,
    components::*,
    words::{day, duration, money, nanos},
};

const PERIODS: [u32; 3] = [7, 30, 90];

#[component]
pub fn Costs() -> impl IntoView {
    let (days, page) = (query_number("days", 30), query_number("page", 0));
    let report = Resource::new(move || (days(), page()), |(days, page)| shop::costs(days, page));
    let period = move |length: u32| {
        let current = move || (days() == length).then_some("true");
        view! { <a class="button" href=format!("/costs?days={length}") aria-current=current>{t!("costs-period", days = length)}</a> }
    };
    view! {
        <StaffPage title=t!("nav-costs")>
            <div class="heading">
                <h1>{t!("costs-heading")}</h1>
                <div class="actions">{PERIODS.map(period).collect_view()}</div>
            </div>
            {loaded(report, |report| view! { <Report report /> })}
        </StaffPage>
    }
}

#[component]
fn Report(report: CostReport) -> impl IntoView {
    let CostReport { trade, kpis, days, agents, visits, .. } = report;
    let effort = agents.iter().fold(Effort::default(), |sum, (_, effort)| sum.plus(*effort));
    let share = |part: Money| {
        t!(
            "costs-share",
            percent = (part.0 * 100 + trade.sales.0 / 2).checked_div(trade.sales.0).unwrap_or(0)
        )
    };
    let spend_note = match effort {
        Effort { model_calls: 0, .. } => t!("costs-rules-only"),
        Effort { unpriced_calls: 0, model_calls, .. } => t!("costs-calls", count = model_calls),
        Effort { unpriced_calls, model_calls, .. } => {
            t!("costs-calls-unpriced", count = model_calls, unpriced = unpriced_calls)
        }
    };
    let figures = [
        (t!("costs-sales"), money(trade.sales), t!("costs-invoices", count = kpis.invoices)),
        (t!("costs-parts"), money(trade.parts_cost), share(trade.parts_cost)),
        (t!("costs-labour"), money(trade.labour_cost), share(trade.labour_cost)),
        (t!("costs-margin"), money(trade.margin()), share(trade.margin())),
        (
            t!("costs-steps"),
            t!("verbatim", text = effort.steps),
            t!("costs-working-time", time = duration(effort.micros)),
        ),
        (t!("costs-spend"), spend(effort), spend_note),
    ];
    let figures = figures.map(|(label, value, note)| view! { <div class="card"><dt>{label}</dt><dd class="big">{value}</dd><dd class="muted">{note}</dd></div> });

    let split = || vec![t!("costs-parts"), t!("costs-labour"), t!("costs-margin")];
    let stacked = |trade: &Trade| vec![trade.parts_cost.0, trade.labour_cost.0, trade.margin().0];
    let by_day: Vec<_> = days.iter().map(|(start, trade)| (day(*start), stacked(trade))).collect();
    let by_visit: Vec<_> = visits
        .items
        .iter()
        .rev()
        .map(|row| (format!("#{}", row.number), stacked(&row.trade)))
        .collect();
    let by_agent = |title: String,
                    series: String,
                    value: fn(&Effort) -> i64,
                    unit: fn(i64) -> String| {
        let mut bars: Vec<_> = agents
            .iter()
            .map(|(agent, effort)| (t!("agent", agent = agent), vec![value(effort)]))
            .collect();
        bars.sort_by_key(|(_, values)| -values[0]);
        view! { <Chart title of=t!("column-agent") series=vec![series] bars unit sideways=true /> }
    };
    view! {
        <dl class="figures">{figures.collect_view()}</dl>
        <KeyFigures kpis />
        <div class="halves">
            <Chart title=t!("costs-by-day") of=t!("column-day") series=split() bars=by_day unit=|cents| money(Money(cents)) />
            <Chart title=t!("costs-by-visit") of=t!("column-visit") series=split() bars=by_visit unit=|cents| money(Money(cents)) />
        </div>
        <div class="thirds">
            {by_agent(t!("costs-steps-by-agent"), t!("costs-steps"), |effort| effort.steps, |steps| t!("verbatim", text = steps))}
            {by_agent(t!("costs-time-by-agent"), t!("costs-time"), |effort| effort.micros, duration)}
            {by_agent(t!("costs-spend-by-agent"), t!("costs-spend"), |effort| effort.spend_nanos, nanos)}
        </div>
        <section class="card">
            <h2>{t!("costs-visits")}</h2>
            <VisitTable visits=visits.items />
            <Pager more=visits.more />
        </section>
        <p class="muted">{t!("costs-method")}</p>
    }
}

/// Each with its formula.
#[component]
fn KeyFigures(kpis: Kpis) -> impl IntoView {
    let percent = |share: Option<i64>| share.map(|share| format!("{share}%"));
    let figures = [
        ("average", kpis.average_repair_order().map(money)),
        ("labour_rate", kpis.effective_labour_rate().map(money)),
        ("efficiency", percent(kpis.efficiency())),
        ("approval", percent(kpis.approval_rate())),
        ("on_time", percent(kpis.on_time_rate())),
        ("comeback", percent(kpis.comeback_rate())),
    ];
    let figure = |(kpi, value): (&str, Option<String>)| {
        view! {
            <div class="card">
                <dt>{t!("kpi", kpi = kpi)}</dt>
                <dd class="big">{value.unwrap_or_else(|| "–".into())}</dd>
                <dd class="muted">{t!("kpi-formula", kpi = kpi)}</dd>
            </div>
        }
    };
    view! { <dl class="figures">{figures.map(figure).collect_view()}</dl> }
}

#[component]
fn VisitTable(visits: Vec<VisitCost>) -> impl IntoView {
    let columns = vec![
        t!("column-visit"),
        t!("costs-sales"),
        t!("costs-parts"),
        t!("costs-labour"),
        t!("costs-margin"),
        t!("costs-time-in-shop"),
        t!("costs-steps"),
        t!("costs-time"),
        t!("costs-spend"),
        t!("trace-title"),
    ];
    let rows = visits.into_iter().map(
        |VisitCost { visit, number, vehicle, opened_at, invoiced_at, trade, effort }| {
            cells![
                view! { <a href=format!("/visits/{visit}")>{format!("#{number} {vehicle}")}</a> },
                money(trade.sales),
                money(trade.parts_cost),
                money(trade.labour_cost),
                money(trade.margin()),
                duration((invoiced_at.0 - opened_at.0) * 1000),
                effort.steps.to_string(),
                duration(effort.micros),
                spend(effort),
                view! { <a href=trace::address(visit, None) aria-label=t!("trace-link-about", number = number.to_string())>{t!("trace-title")}</a> },
            ]
        },
    );
    view! { <Table label=t!("costs-visits") columns figures_from=1 rows=rows.collect() /> }
}

/// An unknown price is not zero.
pub(super) fn spend(effort: Effort) -> String {
    match effort.unpriced_calls {
        0 => nanos(effort.spend_nanos),
        all if all == effort.model_calls => t!("costs-unknown"),
        _ => t!("costs-at-least", amount = nanos(effort.spend_nanos)),
    }
}
