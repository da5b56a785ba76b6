//! `sixbay import`

mod list;

use std::{io::IsTerminal, path::PathBuf, sync::Arc};

use anyhow::{Result, bail};
use clap::Args;
use domain::{
    DistanceUnit, Language, Phrase, Preset, Shop,
    library::Shelf,
    transfer::{
        Choices, Counts, DateOrder, DecimalMark, Field, Kind, LARGEST_FILE_BYTES, Mistake,
        Progress, Report, Source,
    },
};
use serde_json::{Map, Value, json};
use store::Store;
use workshop::{Actor, shops, transfer::import};

use crate::transfer::{self, Target, keyword, print};

#[derive(Args)]
pub(crate) struct Import {
    /// customers, vehicles, history, parts, labour, recalls, bulletins or codes
    #[arg(value_name = "KIND", value_parser = subject)]
    subject: Subject,
    /// A CSV or XLSX file, or one of NHTSA's flat files
    file: PathBuf,
    /// Check the file and say what would change, but save nothing
    #[arg(long, env = "SIXBAY_DRY_RUN", value_parser = clap::builder::BoolishValueParser::new())]
    dry_run: bool,
    /// Print the rows and the errors as one JSON object
    #[arg(long, env = "SIXBAY_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    json: bool,
    /// Read a field from the column with this heading or letter, or from none: price=Retail, cost=F, grade=
    #[arg(long = "column", value_name = "FIELD=COLUMN", value_parser = column)]
    columns: Vec<(Field, Source)>,
    /// The workbook's sheet [default: the one whose headings fit best]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The row that holds the headings, or 0 for none [default: the one that fits best]
    #[arg(long, value_name = "ROW")]
    heading_row: Option<u32>,
    /// point or comma, for a file that leaves 1,280 in doubt
    #[arg(long, env = "SIXBAY_DECIMAL_MARK", value_name = "MARK", value_parser = keyword::<DecimalMark>)]
    decimal_mark: Option<DecimalMark>,
    /// day-first, month-first or year-first, for a file that leaves 03/04/2025 in doubt
    #[arg(long, env = "SIXBAY_DATE_ORDER", value_name = "ORDER", value_parser = keyword::<DateOrder>)]
    date_order: Option<DateOrder>,
    /// miles or kilometres, for odometer readings that name no unit [default: the shop's]
    #[arg(long, env = "SIXBAY_UNIT", value_parser = keyword::<DistanceUnit>)]
    unit: Option<DistanceUnit>,
    /// Of recalls, bulletins or codes, take only this make's. May be repeated
    #[arg(long = "make", value_name = "MAKE")]
    makes: Vec<String>,
    /// united-states or china: whose defaults to use if no shop has been set up yet
    #[arg(long, env = "SIXBAY_PRESET", default_value = "united-states", value_parser = keyword::<Preset>)]
    preset: Preset,
    #[command(flatten)]
    target: Target,
}

#[derive(Clone, Copy)]
enum Subject {
    Records(Kind),
    List(Shelf),
}

fn subject(typed: &str) -> Result<Subject, String> {
    let name = transfer::usual_name(typed);
    let list = || keyword(&name).map(Subject::List);
    keyword(&name)
        .map(Subject::Records)
        .or_else(|kinds| list().map_err(|_: String| format!("{kinds}, recalls, bulletins, codes")))
}

impl Import {
    pub(crate) async fn run(self) -> Result<()> {
        self.check_flags()?;
        let (store, shop) = self.target.open_or_create().await?;
        let is_set_up = shop.is_some();
        let shop = shop.unwrap_or_else(|| stand_in(self.preset));
        let region = shops::region(&shop, store.read().await?.now());
        let say = app::wording(Language::En, Arc::new(region));

        let kind = match self.subject {
            Subject::Records(kind) => kind,
            Subject::List(shelf) => return self.list(shelf, &store, (shop, is_set_up), &say).await,
        };
        let imported = self.import(kind, &store, shop, is_set_up).await;
        let (rows, report) = imported.or_else(|error| self.refuse(error, &say))?;
        if self.json {
            print(as_json(rows, &report, &say))?;
        }
        for note in report.notes.iter().filter(|_| !self.json) {
            eprintln!("{}", say(note));
        }
        self.conclude(&report, &say)
    }

    /// A flag that would be passed over is refused, so that nobody relies on it.
    fn check_flags(&self) -> Result<()> {
        let lays_out =
            !self.columns.is_empty() || self.sheet.is_some() || self.heading_row.is_some();
        match self.subject {
            Subject::List(_) if lays_out => {
                bail!("--column, --sheet and --heading-row are not for recalls, bulletins or codes")
            }
            Subject::Records(_) if !self.makes.is_empty() => {
                bail!("--make is only for recalls, bulletins and codes")
            }
            _ => Ok(()),
        }
    }

    fn refuse<T>(&self, error: anyhow::Error, say: &impl Fn(&Phrase) -> String) -> Result<T> {
        let message = transfer::explain(error, say).to_string();
        if self.json {
            let error = json!({ "row": 0, "column": "", "message": message });
            print(json!({ "rows": [], "errors": [error] }))?;
        }
        bail!("{}: {message}", self.file.display());
    }

    async fn import(
        &self,
        kind: Kind,
        store: &Store,
        shop: Shop,
        is_set_up: bool,
    ) -> Result<(Vec<Value>, Report)> {
        let bytes = transfer::read_up_to(&self.file, LARGEST_FILE_BYTES)?;
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let import = import::Import::read(&shop, kind, &name, &bytes, &self.choices())?;
        let report = if !self.dry_run {
            let mut tx = store.begin().await?;
            if !is_set_up {
                shops::insert(&mut tx, &shop).await?;
            }
            let report =
                import.save(&mut tx, &Actor::Operator(shop.id), &mut show_progress()).await?;
            if report.mistakes.is_empty() {
                tx.commit().await?;
            }
            report
        } else if kind == Kind::History && !is_set_up {
            import.check_alone()
        } else {
            let mut conn = store.read().await?;
            import.check(&mut conn, &Actor::Operator(shop.id), &mut show_progress()).await?
        };
        Ok((if self.json { Self::rows(kind, &import, &report) } else { Vec::new() }, report))
    }

    fn choices(&self) -> Choices {
        Choices {
            sheet: self.sheet.clone(),
            heading_row: self.heading_row,
            columns: self.columns.iter().cloned().collect(),
            decimal_mark: self.decimal_mark,
            date_order: self.date_order,
            unit: self.unit,
        }
    }

    /// A row has the fields that the file has. Scripts also count on a part's first four.
    fn rows(kind: Kind, import: &import::Import, report: &Report) -> Vec<Value> {
        let has = |field| report.layout.column(field).is_some();
        let mut fields = kind.fields().to_vec();
        fields.retain(|field| match field {
            Field::Number | Field::Name | Field::Price | Field::Quantity if kind == Kind::Parts => {
                true
            }
            Field::Unit => has(Field::Odometer),
            field => has(*field),
        });
        let object = |values: Vec<String>| {
            let keys = fields.iter().map(Field::to_string);
            Value::Object(Map::from_iter(keys.zip(values.into_iter().map(Value::String))))
        };
        import.rows(&fields).map(object).collect()
    }

    fn conclude(&self, report: &Report, say: &impl Fn(&Phrase) -> String) -> Result<()> {
        for mistake in &report.mistakes {
            let column = mistake.field.and_then(|field| report.layout.column(field));
            let column = column.map(|column| format!(", column {}", report.layout.label(column)));
            eprintln!(
                "Row {}{}: {}",
                mistake.row,
                column.unwrap_or_default(),
                message(mistake, say)
            );
        }
        self.sum_up(report.mistakes_in_all, report.counts, say)
    }

    fn sum_up(
        &self,
        mistakes: usize,
        counts: Counts,
        say: &impl Fn(&Phrase) -> String,
    ) -> Result<()> {
        match mistakes {
            0 if self.json => Ok(()),
            0 if self.dry_run => {
                print(format!("Dry run, nothing saved: {}.", say(&counts.phrase())))
            }
            0 => print(format!("Imported: {}.", say(&counts.phrase()))),
            1 => bail!("{} has a mistake, so nothing was imported", self.file.display()),
            count => bail!("{} has {count} mistakes, so nothing was imported", self.file.display()),
        }
    }
}

/// Holds what is imported before any shop is set up. The set-up link then takes it over.
fn stand_in(preset: Preset) -> Shop {
    let zone = jiff::tz::TimeZone::system().iana_name().unwrap_or("UTC").to_owned();
    Shop {
        id: store::new_id(),
        name: "Sixbay".into(),
        demo: false,
        settings: preset.settings(zone),
    }
}

fn column(typed: &str) -> Result<(Field, Source), String> {
    let (field, column) = typed.split_once('=').ok_or("it must look like price=Retail")?;
    let source = if column.is_empty() { Source::Nowhere } else { Source::Named(column.into()) };
    Ok((keyword(field)?, source))
}

fn show_progress() -> impl FnMut(Progress) + Send {
    let is_watched = std::io::stderr().is_terminal();
    move |Progress { saving, done, total }| {
        if is_watched && total >= 1_000 && (done % 1_000 == 0 || done == total) {
            let (stage, end) =
                (if saving { "Saved" } else { "Checked" }, if done == total { "\n" } else { "" });
            eprint!("\r{stage} {done} of {total} rows{end}");
        }
    }
}

/// With the option that puts it right, where there is one.
fn message(mistake: &Mistake, say: &impl Fn(&Phrase) -> String) -> String {
    let remedy = match (&*mistake.message.key, mistake.field) {
        ("import-ambiguous", Some(Field::Date)) => {
            "--date-order day-first, month-first or year-first"
        }
        ("import-ambiguous", _) => "--decimal-mark point or comma",
        ("import-no-column" | "import-no-headings" | "import-two-columns", _) => {
            "--column FIELD=COLUMN"
        }
        _ => return say(&mistake.message),
    };
    format!("{} Use {remedy}.", say(&mistake.message))
}

fn as_json(rows: Vec<Value>, report: &Report, say: &impl Fn(&Phrase) -> String) -> Value {
    let errors = report.mistakes.iter().map(|mistake| {
        let column = mistake.field.map(|field| field.to_string()).unwrap_or_default();
        json!({ "row": mistake.row, "column": column, "message": message(mistake, say) })
    });
    json!({
        "rows": rows,
        "errors": Vec::from_iter(errors),
        "notes": Vec::from_iter(report.notes.iter().map(say)),
        "counts": report.counts,
    })
}
