//! One job in the editor.

use domain::{
    Job, ListedJob, Money, PartLine, PartNeed, Payer, Position, Priority, Quantity, Supply, Text,
    forms::JobEdit, views::SheetRow,
};
use leptos::prelude::*;
use strum::VariantArray;

use super::{
    Editor, listed_label, name_of,
    part::{Line, PartFields},
};
use crate::{
    components::*,
    words::{money, say, text},
};

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) key: u32,
    pub(super) start: StoredValue<Job>,
    suggestions: StoredValue<Vec<ListedJob>>,
    listed: RwSignal<Option<ListedJob>>,
    /// What the fields for the hours and their price start from.
    labour: RwSignal<(Quantity, Option<Money>)>,
    pub(super) lines: RwSignal<Vec<Line>>,
}

impl Row {
    pub(super) fn new(editor: Editor, SheetRow { job, suggestions, options }: SheetRow) -> Row {
        let lines = job
            .parts
            .iter()
            .zip(options)
            .map(|(line, options)| Line::new(editor.next_key(), line.clone(), options));
        Row {
            key: editor.next_key(),
            lines: RwSignal::new(lines.collect()),
            listed: RwSignal::new(job.listed.clone()),
            labour: RwSignal::new((job.need.hours, job.labour)),
            suggestions: StoredValue::new(suggestions),
            start: StoredValue::new(job),
        }
    }

    /// With no entry, at the shop's rate.
    fn price_by(&self, listed: Option<ListedJob>, rate: Money) {
        let hours = self.start.read_value().need.hours;
        let listed_hours =
            listed.as_ref().map(|listed| listed.hours).filter(|hours| *hours > Quantity::ZERO);
        self.labour.set((
            listed_hours.unwrap_or(hours),
            Some(listed.as_ref().map_or(rate.times(hours), |listed| listed.price)),
        ));
        self.listed.set(listed);
    }

    /// Whether it is the same repair on the same axle, and has been given no price.
    fn is_unpriced_twin(&self, of: &Row, fields: &Fields) -> bool {
        let work = |row: &Row| {
            row.start.with_value(|job| {
                Some((job.need.repair.clone()?, job.need.position.map(Position::axle)))
            })
        };
        work(self).is_some()
            && work(self) == work(of)
            && fields.text(&format!("labour-{}", self.key)).is_empty()
    }

    pub(super) fn read(&self, fields: &Fields) -> JobEdit {
        let (start, field) =
            (JobEdit::of(&self.start.read_value()), |name: &str| format!("{name}-{}", self.key));
        JobEdit {
            key: self.key,
            listed: self.listed.read_untracked().as_ref().map(|listed| listed.id),
            name: fields.text(&field("name")),
            hours: fields.text(&field("hours")),
            labour: fields.text(&field("labour")),
            discount: fields.text(&field("discount")),
            payer: fields.choice(&field("payer")).unwrap_or(start.payer),
            priority: fields.choice(&field("priority")).unwrap_or(start.priority),
            parts: self.lines.read_untracked().iter().map(|line| line.read(fields)).collect(),
            ..start
        }
    }
}

#[component]
pub(super) fn JobFields(editor: Editor, row: Row) -> impl IntoView {
    let (job, key) = (row.start.get_value(), row.key);
    let (title, field) = (name_of(&job), move |name: &str| format!("{name}-{key}"));
    let remove = move || {
        editor.rows.write().retain(|other| other.key != key);
        editor.recount();
    };
    let add_part = move || {
        let need = PartNeed { kind: None, name: Text::default(), quantity: Quantity::ONE };
        let line = PartLine { need, chosen: None, supply: Supply::Unreserved };
        let line = editor.owner.get_value().with(|| Line::new(editor.next_key(), line, Vec::new()));
        row.lines.write().push(line);
    };
    let remove_part = Callback::new(move |part: u32| {
        row.lines.write().retain(|line| line.key != part);
        editor.recount();
    });
    let new_price = move || {
        editor.rows.track();
        row.start
            .read_value()
            .replaces
            .map(|_| view! { <span class="tag warning">{t!("editor-new-price")}</span> })
    };
    let amount = move || {
        let index = editor.rows.read().iter().position(|row| row.key == key)?;
        Some(money(editor.charges.answer.get()?.ok()?.get(index)?.1.amount()))
    };
    let (payers, priorities) = (
        options(Payer::VARIANTS, |it| say(&it.name())),
        options(Priority::VARIANTS, |it| say(&it.name())),
    );
    let (name, why, start) = (text(&job.need.name), text(&job.need.why), JobEdit::of(&job));
    view! {
        <fieldset class="edit-job" aria-label=title.clone()>
            <div class="amount">
                <h3>{title.clone()} " " {new_price}</h3>
                <span><strong class="figure">{amount}</strong> " " <Button class="quiet" label=t!("remove") about=title.clone() click=remove /></span>
            </div>
            {(!why.is_empty()).then(|| view! { <p class="muted">{why}</p> })}
            <Gallery photos=job.need.photos.clone() />
            <Field name=field("name") label=t!("editor-job-name") value=name />
            <Labour editor row />
            <div class="row">
                <Select name=field("payer") label=t!("editor-payer") options=payers value=job.payer.to_string() />
                <Select name=field("priority") label=t!("editor-priority") options=priorities value=job.need.priority.to_string() />
                <Field name=field("discount") label=t!("edit-discount") numeric=true value=start.discount />
            </div>
            <For each=move || row.lines.get() key=|line| line.key let:line><PartFields editor line remove=remove_part /></For>
            <div class="actions"><Button class="quiet" label=t!("editor-add-part") click=add_part /></div>
        </fieldset>
    }
}

/// The hours and their price, from the price list or by hand.
#[component]
fn Labour(editor: Editor, row: Row) -> impl IntoView {
    let (job, key) = (row.start.get_value(), row.key);
    let (hours, rate) = (job.need.hours, Desk::here().shop.settings.labour_rate);
    let found = Latest::<Vec<ListedJob>>::new();
    let (is_matched, searching) = (job.listed.is_some(), RwSignal::new(false));
    let choose = move |listed: Option<ListedJob>| {
        let Some(fields) = Fields::of(editor.form) else { return };
        for other in editor.rows.get_untracked() {
            if other.key == key || other.is_unpriced_twin(&row, &fields) {
                other.price_by(listed.clone(), rate);
            }
        }
        searching.set(false);
        found.clear();
        editor.recount();
    };
    let option = move |listed: ListedJob| {
        let (label, id) = (listed_label(&listed), listed.id);
        let pressed =
            move || row.listed.read().as_ref().is_some_and(|chosen| chosen.id == id).to_string();
        view! { <button type="button" aria-pressed=pressed on:click=move |_| choose(Some(listed.clone()))>{label}</button> }.into_any()
    };
    let by_the_hour = (hours > Quantity::ZERO && job.labour.is_none()).then(|| {
        view! { <Button label=t!("editor-by-the-hour", hours = hours, price = rate.times(hours)) click=move || choose(None) /> }
    });
    let inputs = move || {
        let (hours, labour) = row.labour.get();
        let hours =
            Some(hours).filter(|hours| *hours > Quantity::ZERO).map(|hours| hours.to_string());
        afresh(view! {
            <div class="row">
                <Field name=format!("hours-{key}") label=t!("work-hours") numeric=true value=hours.unwrap_or_default() />
                <Field name=format!("labour-{key}") label=t!("price-labour") numeric=true value=labour.map(|it| it.to_string()).unwrap_or_default() />
            </div>
        })
    };
    let is_unmatched = job.labour.is_none() && !job.need.name.en.is_empty();
    let is_built_in = job.need.repair.is_some();
    let source = move || match row.listed.get() {
        Some(listed) => Some(
            view! { <p class="muted">{t!("editor-listed-as", job = listed_label(&listed))}</p> }
                .into_any(),
        ),
        None => is_unmatched.then(|| {
            let advice = if is_built_in { t!("editor-unmatched") } else { t!("editor-unpriced") };
            view! { <p class="banner warning">{advice}</p> }.into_any()
        }),
    };
    view! {
        {source}
        <div class="actions suggestions">
            {row.suggestions.get_value().into_iter().map(option).collect_view()}
            {by_the_hour}
            {(is_matched || is_unmatched).then(|| view! { <Button class="quiet" label=t!("editor-other-entry") click=move || searching.set(true) /> })}
        </div>
        <Show when=move || searching.get()>
            <Field name=format!("entry-{key}") kind="search" label=t!("editor-find-entry") on:keydown=super::no_submit
                on:input=move |event| found.search(&event, |text| crate::api::estimates::find_jobs(editor.seat, text)) />
            {found.list(t!("editor-no-job-found"), option)}
        </Show>
        {inputs}
    }
}
