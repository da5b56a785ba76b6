//! Importing a file: all of it, or none.
//!
//! [`Import::read`] finds the columns and checks each cell, with no database at hand. Then
//! [`Import::check`] compares the rows with the shop's records, and [`Import::save`] does the same
//! and writes what differs.

mod cells;
mod conventions;
mod customers;
mod history;
mod labour;
mod layout;
mod parts;
mod plan;
mod record;
mod vehicles;

use domain::{
    LogKind, Phrase, Problem, Shop, phrase,
    transfer::{Choices, Field, Kind, Layout, Mistake, Progress, Report},
};
use store::{Conn, Tx};

use self::{cells::Reader, conventions::Conventions, layout::Table, plan::Plan, record::Record};
use super::permit;
use crate::{
    Actor, Result,
    error::refused,
    log::{self, Deed},
    shops,
};

const SAMPLE_ROWS: usize = 10;
/// One wrong column can put a mistake in every row, and nobody reads them all.
const MISTAKES_SHOWN: usize = 200;

/// Told after each row.
pub type Watcher<'a> = &'a mut (dyn FnMut(Progress) + Send);

/// A file that has been read.
pub struct Import {
    kind: Kind,
    shop: Shop,
    file_name: String,
    /// The rows in which every cell made sense.
    records: Vec<Record>,
    /// Of the file alone, and with every mistake.
    report: Report,
}

impl Import {
    /// Fails only if there is no table to be found. A large file keeps a thread busy for seconds.
    pub fn read(
        shop: &Shop,
        kind: Kind,
        file_name: &str,
        bytes: &[u8],
        choices: &Choices,
    ) -> Result<Import> {
        let sheets = sheets::read(bytes, shop.settings.language).map_err(refused)?;
        let Table { layout, rows, mut notes, mut mistakes } =
            Table::find(kind, sheets, choices).map_err(refused)?;
        let conventions = Conventions::of(&layout, &rows, choices, super::zone(shop));
        let mut reader = Reader::new(shop, kind, &layout, &conventions, choices.unit);
        let mut records = Vec::new();
        for row in &rows {
            match reader.record(row) {
                Ok(record) => records.push(record),
                Err(found) => mistakes.extend(found),
            }
        }
        notes.extend(reader.note());
        notes.extend(defaults(kind, shop, &layout, &records));

        let sample = records.iter().take(SAMPLE_ROWS).map(|record| {
            (record.row, layout.fields.iter().map(|(field, _)| record.shown(*field)).collect())
        });
        let report = Report {
            sample: sample.collect(),
            decimal_mark: conventions.mark_question(&layout, &rows),
            date_order: conventions.order_question(&layout, &rows),
            layout,
            notes,
            mistakes,
            ..Report::default()
        };
        let file_name = file_name.chars().filter(|c| !c.is_control()).take(100).collect();
        Ok(Import { kind, shop: shop.clone(), file_name, records, report })
    }

    /// Each row that could be read, with these fields in plain spelling. An absent one is empty.
    pub fn rows(&self, fields: &[Field]) -> impl Iterator<Item = Vec<String>> {
        self.records.iter().map(|record| fields.iter().map(|field| record.shown(*field)).collect())
    }

    /// What can be said without looking at any shop's records.
    pub fn check_alone(&self) -> Report {
        let mut report = self.report(Plan::default());
        report.notes.push(phrase!("import-note-alone"));
        report
    }

    /// What saving would do.
    pub async fn check(
        &self,
        conn: &mut Conn,
        actor: &Actor,
        watch: Watcher<'_>,
    ) -> Result<Report> {
        self.permit(actor)?;
        Ok(self.report(Plan::draw_up(conn, self, watch).await?))
    }

    /// Writes nothing if the report has a mistake.
    pub async fn save(&self, tx: &mut Tx, actor: &Actor, watch: Watcher<'_>) -> Result<Report> {
        self.permit(actor)?;
        // Two imports of one file must take turns, or each would add what the other is adding.
        shops::next_number(tx, self.shop.id, "import").await?;
        let mut plan = Plan::draw_up(tx, self, watch).await?;
        if self.report.mistakes.is_empty() && plan.mistakes.is_empty() {
            tx.expect_many_rows().await?;
            plan.carry_out(tx, actor, &self.file_name, watch).await?;
            let what = phrase!(
                "import-logged",
                list = self.kind.list().name(),
                file = &self.file_name,
                counts = plan.counts.phrase()
            );
            log::append(tx, actor, Deed::new(LogKind::Records, what)).await?;
        }
        Ok(self.report(plan))
    }

    fn permit(&self, actor: &Actor) -> Result<()> {
        permit(actor, self.kind.list())?;
        if actor.shop() == self.shop.id { Ok(()) } else { Err(Problem::Forbidden.into()) }
    }

    fn report(&self, plan: Plan) -> Report {
        let mut report = Report { counts: plan.counts, ..self.report.clone() };
        report.mistakes.extend(plan.mistakes);
        name_missing_columns(&report.layout, &mut report.mistakes);
        report.mistakes.sort_by_key(|mistake| mistake.row);
        report.mistakes_in_all = report.mistakes.len();
        report.mistakes.truncate(MISTAKES_SHOWN);
        report
    }
}

/// A column that the file lacks is one mistake, however many rows need it.
fn name_missing_columns(layout: &Layout, mistakes: &mut Vec<Mistake>) {
    let mut named = Vec::new();
    mistakes.retain_mut(|mistake| {
        let Some(field) = mistake.field.filter(|field| layout.column(*field).is_none()) else {
            return true;
        };
        if mistake.message == phrase!("field-required") {
            mistake.message = phrase!("import-no-column", field = field.name());
        }
        let is_first = !named.contains(&field);
        named.extend(is_first.then_some(field));
        is_first
    });
}

/// What a new record is given where the file is silent.
fn defaults(kind: Kind, shop: &Shop, layout: &Layout, records: &[Record]) -> Vec<Phrase> {
    let rate = shop.settings.labour_rate;
    let lacking = |field: &&Field| {
        layout.column(**field).is_none() || records.iter().any(|record| !record.has(**field))
    };
    let note = |field: &Field| match (kind, field) {
        (Kind::Parts, Field::Quantity) => Some(phrase!("import-default-quantity")),
        (Kind::Parts, Field::Cost) => Some(phrase!("import-default-cost")),
        (Kind::Parts, Field::Grade) => Some(phrase!("import-default-grade")),
        (Kind::Labour, Field::Price) => Some(phrase!("import-default-price", rate = rate)),
        (Kind::Labour, Field::Hours) => Some(phrase!("import-default-hours", rate = rate)),
        (Kind::Vehicles, Field::Powertrain) => Some(phrase!("import-default-powertrain")),
        (Kind::Customers | Kind::Vehicles, Field::Phone) => Some(phrase!("import-default-phone")),
        (Kind::Customers, Field::Language) => Some(phrase!("import-default-language")),
        _ => None,
    };
    kind.fields().iter().filter(lacking).filter_map(note).collect()
}
