use domain::transfer::{Format, List};
use leptos::prelude::*;

use super::Desk;
use crate::words::{language, say};

/// Downloads a whole list. It shows nothing to someone who may not.
#[component]
pub fn ExportLinks(list: List) -> impl IntoView {
    let link = |format: Format| {
        let href = format!("/api/export?list={list}&format={format}&language={}", language());
        let format = format.to_string().to_uppercase();
        let label = t!("export-link", format = &format);
        let described = format!("{label}: {}", say(&list.name()));
        view! { <a class="button quiet" href=href download aria-label=described>{label}</a> }
    };
    let links = || view! { <span class="actions">{link(Format::Csv)}{link(Format::Xlsx)}</span> };
    Desk::here().may(list.keeper()).then(links).into_any()
}
