//! A stacked bar chart, with its figures in a table behind it.

use leptos::prelude::*;

use super::Table;

const GRID_LINES: i64 = 4;

#[component]
pub fn Chart(
    title: String,
    /// What the bars are: days, agents or visits.
    of: String,
    series: Vec<String>,
    /// Each bar's label, and its value in each series.
    bars: Vec<(String, Vec<i64>)>,
    /// Words a value, with its unit.
    unit: fn(i64) -> String,
    /// For long labels.
    #[prop(optional)]
    sideways: bool,
) -> impl IntoView {
    let tallest = bars
        .iter()
        .map(|(_, values)| values.iter().map(|value| value.max(&0)).sum())
        .max()
        .unwrap_or(0);
    if tallest == 0 {
        return view! { <section class="card"><h2>{title}</h2><p class="empty">{t!("chart-empty")}</p></section> }.into_any();
    }
    let step = round_step(tallest);
    let lines =
        if sideways { vec![0, GRID_LINES / 2, GRID_LINES] } else { (0..=GRID_LINES).collect() };
    let axis = lines.into_iter().map(|line| view! { <span>{unit(line * step)}</span> });
    let labelled_every = if sideways { 1 } else { bars.len().div_ceil(6) };

    let drawn = bars.iter().enumerate().map(|(index, (label, values))| {
        let readings = series.iter().zip(values).map(|(name, value)| format!("{name} {}", unit(*value)));
        let tip = [label.clone()].into_iter().chain(readings).collect::<Vec<_>>().join("\n");
        let segments = values.iter().enumerate().map(|(series, value)| {
            let permille = i128::from(*value.max(&0)) * 1000 / i128::from(step * GRID_LINES);
            view! { <span class=format!("series-{series}") style=format!("flex-basis:{}.{}%", permille / 10, permille % 10)></span> }
        });
        view! {
            <div class="bar-slot" role="img" tabindex="0" aria-label=tip.clone()>
                <span class="bar-label">{(index % labelled_every == 0).then(|| label.clone())}</span>
                <span class="bar-stack">{segments.collect_view()}</span>
                <span class="tip">{tip.clone()}</span>
            </div>
        }
    });
    let legend = series.iter().enumerate().map(|(index, name)| view! { <li><span class=format!("series-{index}")></span>{name.clone()}</li> });
    let rows = bars.iter().map(|(label, values)| {
        [label.clone()]
            .into_iter()
            .chain(values.iter().map(|value| unit(*value)))
            .map(IntoAny::into_any)
            .collect()
    });
    let (rows, columns): (Vec<_>, Vec<_>) =
        (rows.collect(), [of].into_iter().chain(series.clone()).collect());
    view! {
        <section class="card">
            <h2>{title.clone()}</h2>
            {(series.len() > 1).then(|| view! { <ul class="legend">{legend.collect_view()}</ul> })}
            <div class="chart" class:sideways=sideways class:upright=!sideways>
                <div class="axis" aria-hidden="true">{axis.collect_view()}</div>
                <div class="plot">{drawn.collect_view()}</div>
            </div>
            <details>
                <summary>{t!("chart-table")}</summary>
                <Table label=title columns figures_from=1 rows />
            </details>
        </section>
    }
    .into_any()
}

/// The smallest round number of which [`GRID_LINES`] reach `tallest`.
fn round_step(tallest: i64) -> i64 {
    let steps = (0..18).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10i64.pow(power)));
    steps.into_iter().find(|step| step * GRID_LINES >= tallest).unwrap_or(tallest)
}
