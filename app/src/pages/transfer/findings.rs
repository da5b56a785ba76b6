//! What importing the file would do, or why it cannot be imported.

use std::sync::Arc;

use domain::{
    Grade, Position,
    transfer::{Counts, Field, Report},
};
use leptos::prelude::*;

use super::upload::Upload;
use crate::{
    components::{Button, Table},
    words::say,
};

#[component]
pub fn Findings(upload: Upload, report: Arc<Report>) -> impl IntoView {
    let chosen = upload.choices.get_value();
    let awaits_answer = (report.decimal_mark.is_some() && chosen.decimal_mark.is_none())
        || (report.date_order.is_some() && chosen.date_order.is_none());
    let verdict = if awaits_answer {
        view! { <p class="banner warning" role="status">{t!("import-answer-first")}</p> }.into_any()
    } else if report.mistakes.is_empty() {
        ready(upload, report.counts)
    } else {
        mistakes(&report)
    };
    let notes = report.notes.iter().map(|note| view! { <li>{say(note)}</li> });
    view! {
        <section class="card" hidden=move || upload.stale.get()>
            <h2>{t!("import-preview")}</h2>
            {sample(&report)}
            <ul class="muted">{notes.collect_view()}</ul>
            {verdict}
        </section>
    }
    .into_any()
}

fn ready(upload: Upload, Counts { added, changed, unchanged }: Counts) -> AnyView {
    if added + changed == 0 {
        return view! { <p class="banner good" role="status">{t!("import-nothing-new")}</p> }
            .into_any();
    }
    let summary = t!("import-ready", added = added, changed = changed, unchanged = unchanged);
    view! {
        <p class="banner accent" role="status">{summary}</p>
        <div class="actions"><Button class="primary" label=t!("import-save") click=move || upload.save() /></div>
    }
    .into_any()
}

fn mistakes(report: &Report) -> AnyView {
    let items = report.mistakes.iter().map(|mistake| {
        let place = match mistake.field.and_then(|field| report.layout.column(field)) {
            Some(column) => {
                t!("import-at-cell", row = mistake.row, column = report.layout.label(column))
            }
            None => t!("import-at-row", row = mistake.row),
        };
        view! { <li><strong>{place}</strong> " " {say(&mistake.message)}</li> }
    });
    let more = report.mistakes_in_all - report.mistakes.len();
    view! {
        <p class="banner danger" role="alert">{t!("import-mistakes", count = report.mistakes_in_all)}</p>
        <ul class="transfer-mistakes" tabindex="0" aria-label=t!("import-mistakes-label")>
            {items.collect_view()}
            {(more > 0).then(|| view! { <li>{t!("import-more-mistakes", count = more)}</li> })}
        </ul>
    }
    .into_any()
}

fn sample(report: &Report) -> Option<AnyView> {
    let fields = || report.layout.fields.iter().map(|(field, _)| *field);
    let columns: Vec<String> =
        [t!("import-row")].into_iter().chain(fields().map(|field| say(&field.name()))).collect();
    let rows = report.sample.iter().map(|(row, values)| {
        let values = fields()
            .zip(values)
            .map(|(field, value)| worded(field, value).unwrap_or_else(|| value.clone()));
        [row.to_string()].into_iter().chain(values).map(IntoAny::into_any).collect()
    });
    let (rows, figures_from): (Vec<_>, _) = (rows.collect(), columns.len());
    (!rows.is_empty())
        .then(|| view! { <Table label=t!("import-sample") columns figures_from rows /> }.into_any())
}

/// None for a value that reads well as it is.
fn worded(field: Field, value: &str) -> Option<String> {
    Some(match field {
        _ if value.is_empty() => return None,
        Field::Grade => say(&value.parse::<Grade>().ok()?.name()),
        Field::Position => t!("position", position = value.parse::<Position>().ok()?.to_string()),
        Field::Powertrain => t!("powertrain", powertrain = value),
        Field::Unit => t!("distance-unit", unit = value),
        Field::Language | Field::Declined => t!("import-value", value = value),
        _ => return None,
    })
}
