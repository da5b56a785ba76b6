use std::fmt::Display;

use leptos::prelude::*;

use super::{Fields, Options, Tick};

/// Boxes of which any may be ticked. [`ticked`] reads them.
#[component]
pub fn Ticks(
    name: &'static str,
    label: String,
    options: Options,
    chosen: Vec<String>,
    #[prop(optional)] hint: Option<String>,
) -> impl IntoView {
    let ticks = options.into_iter().map(|(value, label)| {
        view! { <Tick name=format!("{name}-{value}") label ticked=chosen.contains(&value) /> }
    });
    view! {
        <fieldset class="field">
            <legend>{label}</legend>
            <div class="ticks">{ticks.collect_view()}</div>
            <div class="note">{hint.map(|hint| view! { <p>{hint}</p> })}</div>
        </fieldset>
    }
    .into_any()
}

pub(crate) fn ticked<T: Copy + Display>(fields: &Fields, name: &str, all: &[T]) -> Vec<T> {
    all.iter().copied().filter(|value| fields.is_ticked(&format!("{name}-{value}"))).collect()
}
