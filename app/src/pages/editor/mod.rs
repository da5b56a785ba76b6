//! Jobs being priced, on an estimate or at check-in.
//!
//! The rows are signals, and what is typed in them lives in the inputs alone. The server works out
//! the totals, so that what is shown is what would be saved.

mod job;
mod part;

use domain::{
    Charge, Job, JobId, JobState, ListedJob, Need, Payer, Tax, Text, Totals,
    forms::{CarModel, JobEdit},
    views::SheetRow,
};
use leptos::prelude::*;
use strum::VariantArray;

use self::job::{JobFields, Row};
use crate::{
    api::{Seat, estimates},
    components::*,
    words::{money, say, text},
};

#[derive(Clone, Copy)]
pub(super) struct Editor {
    seat: Seat,
    /// The id of the form that the rows are in.
    form: &'static str,
    rows: RwSignal<Vec<Row>>,
    last_key: StoredValue<u32>,
    charges: Latest<Vec<(Payer, Charge)>>,
    tax: Tax,
    /// Rows outlive the clicks that add them.
    owner: StoredValue<Owner>,
    car: Callback<(), CarModel>,
    adding: Call,
}

impl Editor {
    pub(super) fn new(
        form: &'static str,
        tax: Tax,
        car: impl Fn() -> CarModel + Send + Sync + 'static,
    ) -> Editor {
        Editor {
            seat: Desk::here().seat,
            form,
            rows: RwSignal::new(Vec::new()),
            last_key: StoredValue::new(0),
            charges: Latest::new(),
            tax,
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            car: Callback::new(move |()| car()),
            adding: Call::new(),
        }
    }

    pub(super) fn add(self, row: SheetRow) {
        let Some(owner) = self.owner.try_get_value() else { return };
        let row = owner.with(|| Row::new(self, row));
        self.rows.write().push(row);
        self.recount();
    }

    pub(super) fn add_listed(self, job: &ListedJob, repair: Option<String>) {
        self.adding.send_then(
            estimates::price_job(self.seat, self.car.run(()), job.id, repair),
            move |row| self.add(row),
        );
    }

    /// For when the customer has consented meanwhile. A row for a job that they agreed to becomes a
    /// new price for it, or goes if the price is the same or the job is finished, so that nothing is
    /// ordered twice. `known` are the jobs that were agreed before.
    pub(super) fn allow_for(self, visit: &domain::Visit, known: &[JobId]) {
        let charges = self.charges.answer.get_untracked().and_then(Result::ok).unwrap_or_default();
        let rows = self.rows.get_untracked().into_iter().enumerate().filter_map(|(index, row)| {
            let mut job = row.start.get_value();
            let mut agreed = visit
                .jobs
                .iter()
                .rev()
                .filter(|other| other.is_agreed() && !known.contains(&other.id));
            if let Some(agreed) = agreed.find(|other| other.need.is_same_as(&job.need)) {
                if agreed.state != JobState::Consented
                    || charges.get(index) == Some(&(agreed.payer, agreed.charge()))
                {
                    return None;
                }
                job.replaces = Some(agreed.id);
                row.start.set_value(job);
            }
            Some(row)
        });
        self.rows.set(rows.collect());
        self.recount();
    }

    pub(super) fn has(self, is_it: impl Fn(&Job) -> bool) -> bool {
        self.rows.read().iter().any(|row| is_it(&row.start.read_value()))
    }

    pub(super) fn is_empty(self) -> bool {
        self.rows.read().is_empty()
    }

    /// The jobs to save, or None after showing what is missing.
    pub(super) fn finished(self, fields: &Fields, call: Call) -> Option<Vec<JobEdit>> {
        if let Some(field) =
            untrack(|| self.lines()).iter().find_map(|line| line.missing_grade(fields))
        {
            call.reject(&field, domain::phrase!("field-choose"));
            return None;
        }
        Some(self.read(fields))
    }

    fn lines(self) -> Vec<part::Line> {
        self.rows.read().iter().flat_map(|row| row.lines.get()).collect()
    }

    fn read(self, fields: &Fields) -> Vec<JobEdit> {
        self.rows.read_untracked().iter().map(|row| row.read(fields)).collect()
    }

    /// What a payer would be billed. None until the server has said.
    pub(super) fn totals(self, payer: Payer) -> Option<Totals> {
        let charges = self.charges.answer.get()?.ok()?;
        Some(self.tax.totals(
            charges.into_iter().filter(|(who, _)| *who == payer).map(|(_, charge)| charge).sum(),
        ))
    }

    /// Once the page has drawn whatever has just changed.
    fn recount(self) {
        set_timeout(
            move || {
                if let Some(fields) = Fields::of(self.form).filter(|_| !self.rows.is_disposed()) {
                    self.charges.ask(estimates::preview_jobs(self.seat, self.read(&fields)));
                }
            },
            std::time::Duration::ZERO,
        );
    }

    fn next_key(self) -> u32 {
        self.last_key.update_value(|key| *key += 1);
        self.last_key.get_value()
    }
}

/// The rows, and the ways of adding one. It goes inside the editor's form.
#[component]
pub(super) fn Jobs(editor: Editor) -> impl IntoView {
    let found = Latest::<Vec<ListedJob>>::new();
    let result = move |job: ListedJob| {
        let label = listed_label(&job);
        view! { <Button label click=move || { editor.add_listed(&job, None); found.clear(); } /> }
            .into_any()
    };
    let add_blank = move || {
        let job = Job::proposed(Need::named(Text::default()));
        editor.add(SheetRow { job, suggestions: Vec::new(), options: Vec::new() });
    };
    let sums = move || {
        let others = Payer::VARIANTS.iter().filter(|payer| **payer != Payer::Customer).filter_map(
            |&payer| {
                let total = editor.totals(payer)?.total;
                (total.0 > 0).then(|| amount_line(t!("paid-by", payer = payer.to_string()), total))
            },
        );
        let totals = editor.totals(Payer::Customer).filter(|_| !editor.is_empty());
        view! { {totals.map(|totals| view! { <Sum totals /> })} {others.collect_view()} }
    };
    view! {
        <div class="stack" on:input=move |_| editor.recount()>
            <For each=move || editor.rows.get() key=|row| row.key let:row><JobFields editor row /></For>
        </div>
        <div class="inline">
            <Field name="job-search" kind="search" label=t!("editor-find-job") on:keydown=no_submit
                on:input=move |event| found.search(&event, |text| estimates::find_jobs(editor.seat, text)) />
            <Button label=t!("editor-own-job") click=add_blank />
        </div>
        {found.list(t!("editor-no-job-found"), result)}
        <Trouble call=editor.adding />
        <div aria-live="polite" data-testid="totals">{sums}</div>
    }
}

pub(super) fn listed_label(job: &ListedJob) -> String {
    format!("{} {} · {}", job.code, text(&job.name), money(job.price)).trim_start().to_owned()
}

/// Enter in a search box must not send the form around it.
pub(super) fn no_submit(event: leptos::ev::KeyboardEvent) {
    if event.key() == "Enter" {
        event.prevent_default();
    }
}

fn name_of(job: &Job) -> String {
    Some(say(&job.title())).filter(|name| !name.is_empty()).unwrap_or_else(|| t!("editor-new-job"))
}
