//! Writing or changing a visit's estimate.

use domain::{
    Need,
    forms::EstimateEdit,
    phrase,
    views::{Saved, Sheet, SheetRow},
};
use leptos::prelude::*;

use super::LiveVisit;
use crate::{
    api::estimates,
    components::*,
    pages::editor::{Editor, Jobs},
    words::say,
};

const FORM: &str = "estimate";

/// It is not part of any request or chore, so that it stays open when one of those is overtaken.
#[component]
pub fn EstimateDialog(live: LiveVisit) -> impl IntoView {
    let (seat, call) = (Desk::here().seat, Call::new());
    let (sheet, touched) = (RwSignal::new(None::<Sheet>), StoredValue::new(false));
    let load = move || {
        touched.set_value(false);
        sheet.set(None);
        call.send_then(estimates::estimate_sheet(seat, live.id), move |loaded| {
            _ = sheet.try_set(Some(loaded))
        });
    };
    Effect::new(move || {
        if live.editing.get() && !touched.get_value() {
            load();
        }
    });
    let content = move || {
        match sheet.get() {
        Some(sheet) => afresh(untrack(|| view! { <EstimateForm live sheet call touched start_again=load /> })),
        None => view! { <p class="empty">{t!("loading")}</p><Trouble call /><div class="actions"><Back /></div> }.into_any(),
    }
    };
    view! { <Dialog class="wide" open=live.editing call title=t!("editor-title", car = live.car())>{content}</Dialog> }
}

#[component]
fn EstimateForm(
    live: LiveVisit,
    sheet: Sheet,
    call: Call,
    touched: StoredValue<bool>,
    #[prop(into)] start_again: Callback<()>,
) -> impl IntoView {
    let (seat, notice, view) = (Desk::here().seat, Notice::here(), live.view.get_untracked());
    let model = view.model();
    let editor = Editor::new(FORM, view.tax, move || model.clone());
    let (version, consented) = (RwSignal::new(sheet.version), RwSignal::new(sheet.consented));
    let seen =
        StoredValue::new(sheet.rows.iter().map(|row| row.job.need.clone()).collect::<Vec<Need>>());
    let agreed: Vec<_> =
        view.visit.jobs.iter().filter(|job| job.is_agreed()).map(|job| job.id).collect();
    let agreed = StoredValue::new(agreed);
    sheet.rows.into_iter().for_each(|row| editor.add(row));

    let save = move |fields: Fields, send: bool| {
        let Some(jobs) = editor.finished(&fields, call) else { return };
        let edit = EstimateEdit { version: version.get_untracked(), jobs, send };
        call.send_then(estimates::save_estimate(seat, live.id, edit), move |saved| {
            touched.try_set_value(false);
            live.editing.try_set(false);
            if saved == Saved::WithManager {
                notice.show(phrase!("approval-escalated"));
            }
        });
    };
    // Keeps every entry, and adds the work that has been called for meanwhile.
    let catch_up = move || {
        call.send_then(estimates::estimate_sheet(seat, live.id), move |now| {
            for row in now.rows {
                if !seen.read_value().iter().any(|need| need.is_same_as(&row.job.need)) {
                    seen.write_value().push(row.job.need.clone());
                    editor.add(row);
                }
            }
            editor.allow_for(&live.view.read_untracked().visit, &agreed.read_value());
            consented.set(now.consented);
            version.set(now.version);
        });
    };
    let is_outdated = live.part(move |view| view.visit.edition > version.get());
    let reprice = move |row: SheetRow| {
        let (label, replaces) = (t!("editor-reprice", job = row.job.title()), row.job.replaces);
        (!editor.has(|job| job.replaces == replaces))
            .then(|| view! { <Button label click=move || editor.add(row.clone()) /> })
    };
    let note =
        view.visit.round().estimate.as_ref().and_then(|estimate| estimate.note.as_ref()).map(say);
    let touch = move || touched.set_value(true);
    view! {
        <Form id=FORM call submit=move |fields: Fields| save(fields, true) on:input=move |_| touch()>
            {note.map(|note| view! { <p class="banner">{note}</p> })}
            {view.visit.budget.map(|budget| view! { <p class="muted">{t!("visit-budget", budget = budget)}</p> })}
            <Jobs editor />
            <div class="actions">{move || afresh(consented.get().into_iter().map(reprice).collect_view())}</div>
            <Show when=move || is_outdated.get() && !call.is_pending()>
                <div class="banner warning actions" role="status">
                    {t!("editor-outdated")}
                    <Button label=t!("editor-catch-up") click=catch_up />
                    <Button label=t!("editor-start-again") click=start_again />
                </div>
            </Show>
            <div class="actions">
                <Back />
                <Button label=t!("editor-save-draft") click=move || Fields::of(FORM).into_iter().for_each(|fields| save(fields, false)) />
                {move || view! { <Submit label=if editor.is_empty() { t!("editor-offer-nothing") } else { t!("editor-send") } /> }}
            </div>
        </Form>
    }
}
