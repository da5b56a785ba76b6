//! Long lists: a table, a page at a time. The page number is in the address.

use leptos::prelude::*;
use leptos_router::hooks::use_query_map;

pub(crate) fn query_number(
    name: &'static str,
    default: u32,
) -> impl Fn() -> u32 + Copy + Send + Sync {
    let query = use_query_map();
    move || query.read().get_str(name).and_then(|number| number.parse().ok()).unwrap_or(default)
}

#[component]
pub fn Pager(more: bool) -> impl IntoView {
    let (query, page) = (use_query_map().get_untracked(), untrack(query_number("page", 0)));
    let link = |page: u32, label: String| {
        let mut query = query.clone();
        query.replace("page", page.to_string());
        view! { <a class="button" href=query.to_query_string()>{label}</a> }
    };
    view! {
        <div class="actions">
            {page.checked_sub(1).map(|page| link(page, t!("page-previous")))}
            {more.then(|| link(page.saturating_add(1), t!("page-next")))}
        </div>
    }
}

/// A table that scrolls sideways on a phone. Columns from `figures_from` on hold figures.
#[component]
pub fn Table(
    label: String,
    columns: Vec<String>,
    figures_from: usize,
    rows: Vec<Vec<AnyView>>,
) -> impl IntoView {
    if rows.is_empty() {
        return view! { <p class="empty">{t!("list-empty")}</p> }.into_any();
    }
    let class = move |index: usize| (index >= figures_from).then_some("figure");
    let heads = columns
        .into_iter()
        .enumerate()
        .map(|(index, column)| view! { <th scope="col" class=class(index)>{column}</th> });
    let rows = rows.into_iter().map(|row| {
        view! { <tr>{row.into_iter().enumerate().map(|(index, cell)| view! { <td class=class(index)>{cell}</td> }).collect_view()}</tr> }
    });
    view! {
        <div class="table" role="region" aria-label=label tabindex="0">
            <table>
                <thead><tr>{heads.collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// A table row, from anything that can be shown.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($cell.into_any()),*] };
}
pub(crate) use cells;
