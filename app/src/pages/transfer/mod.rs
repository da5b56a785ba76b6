//! Importing a file, and the exports.

mod columns;
mod findings;
mod upload;

use domain::{
    Role,
    transfer::{Kind, LARGEST_FILE, List, MOST_COLUMNS, MOST_ROWS, Progress},
};
use leptos::prelude::*;
use strum::VariantArray;

use self::{
    columns::Columns,
    findings::Findings,
    upload::{Stage, Upload},
};
use crate::{components::*, words::say};

#[component]
pub fn Import() -> impl IntoView {
    view! {
        <super::settings::SettingsPage title=t!("import-title")><Transfers /></super::settings::SettingsPage>
    }
}

#[component]
fn Transfers() -> impl IntoView {
    let desk = Desk::here();
    let may = |role: Role| desk.may(role);
    let kinds: Vec<Kind> =
        Kind::VARIANTS.iter().copied().filter(|kind| may(kind.list().keeper())).collect();
    let Some(&first) = kinds.first() else {
        return view! { <p class="empty">{t!("import-not-yours")}</p> }.into_any();
    };
    let upload = Upload::new(first);
    let exports = List::VARIANTS.iter().copied().filter(|list| may(list.keeper())).map(|list| {
        view! { <li class="heading"><span>{say(&list.name())}</span><ExportLinks list /></li> }
    });
    let stage = move || {
        match upload.stage.get() {
        Stage::Choosing => ().into_any(),
        Stage::Checked(report) => afresh(view! {
            <Columns upload report=report.clone() />
            <Findings upload report />
        }),
        Stage::Saved(counts) => {
            view! { <p class="banner good" role="status">{t!("import-done", counts = counts.phrase())}</p> }.into_any()
        }
    }
    };
    view! {
        <div class="transfer">
            <div class="stack">
                <Chooser upload kinds />
                {stage}
                <div class="transfer-status">
                    {move || upload.busy.get().then(|| view! { <ProgressBar progress=upload.progress /> })}
                    <Trouble call=upload.call />
                </div>
            </div>
            <section class="card">
                <h2>{t!("export-title")}</h2>
                <ul>{exports.collect_view()}</ul>
                <p class="muted">{t!("export-hint")}</p>
            </section>
        </div>
    }
    .into_any()
}

#[component]
fn Chooser(upload: Upload, kinds: Vec<Kind>) -> impl IntoView {
    let live = RwSignal::new(false);
    Effect::new(move || live.set(true));
    let locked = move || !live.get() || upload.busy.get();
    let kinds = kinds
        .into_iter()
        .map(|kind| view! { <option value=kind.to_string()>{say(&kind.list().name())}</option> });
    let choose_kind = move |event: leptos::ev::Event| {
        if let Ok(kind) = event_target_value(&event).parse() {
            upload.choose_kind(kind);
        }
    };
    view! {
        <section class="card">
            <h2>{t!("import-heading")}</h2>
            <div class="tiles">
                <div class="field">
                    <label for="import-kind">{t!("import-kind")}</label>
                    <select id="import-kind" aria-describedby="import-needs" disabled=locked on:change=choose_kind>{kinds.collect_view()}</select>
                </div>
                <div class="field">
                    <label for="import-file">{t!("import-file")}</label>
                    <input id="import-file" type="file" accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls" node_ref=upload.input aria-describedby="import-limits"
                        disabled=locked on:click=move |_| upload.forget_file() on:change=move |_| upload.choose_file() />
                </div>
            </div>
            <p id="import-needs">{move || t!("import-needs", kind = upload.kind.get().to_string())}</p>
            <p id="import-limits" class="muted">{t!("import-limits", size = LARGEST_FILE, rows = MOST_ROWS, columns = MOST_COLUMNS)}</p>
        </section>
    }
    .into_any()
}

/// It has no value until the server has counted the rows.
#[component]
fn ProgressBar(progress: RwSignal<Option<Progress>>) -> impl IntoView {
    let label = move || match progress.get() {
        None => t!("import-reading"),
        Some(Progress { saving: false, done, total }) => {
            t!("import-checking", done = done, total = total)
        }
        Some(Progress { saving: true, done, total }) => {
            t!("import-saving", done = done, total = total)
        }
    };
    let part = move |of: fn(Progress) -> usize| move || progress.get().map(|it| of(it).to_string());
    view! {
        <label class="card tight">
            <span>{label}</span>
            <progress max=part(|it| it.total) value=part(|it| it.done)></progress>
        </label>
    }
    .into_any()
}
