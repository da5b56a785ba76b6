use domain::Station;
use leptos::prelude::*;
use strum::VariantArray;

use super::Icon;
use crate::words::say;

/// The six-station progress bar. `at` is None once all are behind.
#[component]
pub fn Stations(at: Option<Station>) -> impl IntoView {
    let stations = Station::VARIANTS.iter().zip(1..).map(|(&station, number)| {
        let done = at.is_none_or(|at| station < at);
        let mark = match done {
            true => view! { <Icon name="check" /><span class="unseen">{t!("node-status", status = "done")}</span> }.into_any(),
            false => format!("{number}").into_any(),
        };
        view! {
            <li class:done=done aria-current=(at == Some(station)).then_some("step")>
                <span class="mark">{mark}</span>
                <span>{say(&station.name())}</span>
            </li>
        }
    });
    view! { <ol class="stations" aria-label=t!("stations-label")>{stations.collect_view()}</ol> }
}
