//! How the file is read: its columns, and whatever only a person can settle.

use std::sync::Arc;

use domain::{
    DistanceUnit,
    transfer::{Choices, Field as Held, Kind, Layout, Question, Report, Source},
};
use leptos::prelude::*;
use strum::VariantArray;

use super::upload::Upload;
use crate::{
    components::{Call, Field, Fields, Form, Select, Submit, options},
    words::say,
};

#[component]
pub fn Columns(upload: Upload, report: Arc<Report>) -> impl IntoView {
    let (kind, chosen) = (upload.kind.get_untracked(), upload.choices.get_value());
    let (layout, call) = (report.layout.clone(), Call::new());
    let is_sound = report.mistakes.is_empty();
    let submit = move |fields: Fields| match fields.text("heading_row").trim().parse() {
        Ok(heading_row) => upload.check(choices(&fields, kind, &layout, heading_row)),
        Err(_) => call.reject("heading_row", domain::phrase!("import-heading-row-hint")),
    };
    view! {
        <section class="card" on:input=move |_| upload.stale.set(true)>
            <h2>{t!("import-columns")}</h2>
            <Form id="columns" call submit>
                {report.decimal_mark.as_ref().map(|it| question("decimal_mark", it, chosen.decimal_mark))}
                {report.date_order.as_ref().map(|it| question("date_order", it, chosen.date_order))}
                <div class="transfer-columns">
                    {kind.fields().iter().map(|field| source(&report.layout, *field)).collect_view()}
                </div>
                <div class="transfer-columns">{placing(&report.layout)}{unit(&report.layout, chosen.unit)}</div>
                <div class="actions" hidden=move || is_sound && !upload.stale.get()>
                    <Submit label=t!("import-check-again") />
                </div>
            </Form>
        </section>
    }
    .into_any()
}

/// Nothing is chosen until a person chooses.
fn question<Answer: ToString + Copy>(
    name: &'static str,
    question: &Question<Answer>,
    answer: Option<Answer>,
) -> AnyView {
    let readings =
        question.readings.iter().map(|(answer, reading)| (answer.to_string(), say(reading)));
    let options = [(String::new(), t!("import-unanswered"))].into_iter().chain(readings).collect();
    let label = t!("import-question", typed = &question.typed, row = question.row);
    let class = if answer.is_none() { "card tight needs-you" } else { "card tight" };
    view! {
        <div class=class>
            <Select name label options value=answer.map(|it| it.to_string()).unwrap_or_default() />
            <p class="muted">{t!("import-question-hint")}</p>
        </div>
    }
    .into_any()
}

fn source(layout: &Layout, field: Held) -> AnyView {
    let columns =
        (0..layout.headings.len()).map(|column| (column.to_string(), layout.label(column)));
    let options = [(String::new(), t!("import-no-source"))].into_iter().chain(columns).collect();
    let value = layout.column(field).map(|column| column.to_string()).unwrap_or_default();
    view! { <Select name=format!("column-{field}") label=say(&field.name()) options value /> }
        .into_any()
}

/// Where in the file the table is.
fn placing(layout: &Layout) -> AnyView {
    let sheet = (layout.sheets.len() > 1).then(|| {
        let options = layout.sheets.iter().map(|sheet| (sheet.clone(), sheet.clone())).collect();
        let value = layout.sheet.clone();
        view! { <Select name="sheet" label=t!("import-sheet") options value /> }
    });
    let row = layout.heading_row.to_string();
    view! {
        {sheet}
        <Field name="heading_row" label=t!("import-heading-row") value=row numeric=true hint=t!("import-heading-row-hint") />
    }
    .into_any()
}

fn unit(layout: &Layout, chosen: Option<DistanceUnit>) -> Option<AnyView> {
    layout.column(Held::Odometer)?;
    let mut options =
        options(DistanceUnit::VARIANTS, |unit| t!("distance-unit", unit = unit.to_string()));
    options.insert(0, (String::new(), t!("import-shops-unit")));
    let value = chosen.map(|unit| unit.to_string()).unwrap_or_default();
    Some(view! { <Select name="unit" label=t!("import-unit") options value /> }.into_any())
}

/// Another sheet, or another row of headings, has other columns, which are then found afresh.
fn choices(fields: &Fields, kind: Kind, shown: &Layout, heading_row: u32) -> Choices {
    let sheet = Some(fields.text("sheet")).filter(|sheet| !sheet.is_empty());
    if sheet.as_ref().is_some_and(|sheet| *sheet != shown.sheet) {
        return Choices { sheet, ..Choices::default() };
    }
    let columns = kind.fields().iter().filter_map(|field| {
        let column = fields.choice(&format!("column-{field}"));
        let stands = heading_row == shown.heading_row || column != shown.column(*field);
        stands.then_some((*field, column.map_or(Source::Nowhere, Source::Column)))
    });
    Choices {
        sheet,
        heading_row: Some(heading_row),
        columns: columns.collect(),
        decimal_mark: fields.choice("decimal_mark"),
        date_order: fields.choice("date_order"),
        unit: fields.choice("unit"),
    }
}
