//! Finding the table in a file: its sheet, its headings, and which column holds what.

use std::cmp::Reverse;

use domain::{
    Arg, Phrase, phrase,
    transfer::{Choices, Field, Kind, Layout, Mistake, Source, column_letters},
};
use sheets::{Cell, Origin, Row, Sheet};

use crate::{
    input::{NAME, search_key},
    transfer::vocabulary::{self, OTHER_SCALE, TOTAL},
};

/// How far down the headings are looked for.
const TITLE_ROWS: usize = 30;
const OPENING_BRACKETS: [char; 4] = ['(', '（', '[', '【'];

pub(super) struct Table {
    pub(super) layout: Layout,
    /// Those that should each be a record.
    pub(super) rows: Vec<Row>,
    pub(super) notes: Vec<Phrase>,
    pub(super) mistakes: Vec<Mistake>,
}

impl Table {
    pub(super) fn find(kind: Kind, sheets: Vec<Sheet>, choices: &Choices) -> Result<Table, Phrase> {
        let names: Vec<String> = sheets.iter().map(name).collect();
        let Sheet { origin, mut rows } = choose_sheet(kind, sheets, choices)?;
        let heading_row = choices.heading_row.unwrap_or_else(|| headings(kind, &rows, choices).1);
        let body = rows.split_off(rows.partition_point(|row| row.number <= heading_row));
        let heading = rows.pop().filter(|row| row.number == heading_row);
        if body.is_empty() {
            return Err(phrase!("import-no-rows", row = heading_row));
        }
        let mut headings = heading.as_ref().map(texts).unwrap_or_default();
        let width = body.iter().map(|row| row.cells.len()).fold(headings.len(), usize::max);
        headings.resize(width, String::new());

        let layout = Layout { sheets: names, heading_row, headings, ..Layout::default() };
        let mut table = Table { layout, rows: body, notes: Vec::new(), mistakes: Vec::new() };
        table.map_columns(kind, choices)?;
        table.pass_over_decoration(heading.as_ref());
        match origin {
            Origin::Workbook { sheet } => {
                if table.layout.sheets.len() > 1 {
                    table.notes.push(phrase!("import-note-sheet", sheet = &sheet));
                }
                table.layout.sheet = sheet;
            }
            Origin::Text { encoding } => {
                if !encoding.starts_with("UTF") {
                    table.notes.push(phrase!("import-note-encoding", encoding = encoding));
                }
                table.refuse_overlong_rows(heading.map_or(width, |row| row.cells.len()));
            }
        }
        table.note_unused_columns();
        if table.layout.fields.is_empty() {
            table.rows.clear();
            let message = phrase!("import-no-headings", list = kind.list().name());
            table.mistakes = vec![Mistake { row: heading_row.max(1), field: None, message }];
        } else if table.rows.is_empty() && table.mistakes.is_empty() {
            return Err(phrase!("import-no-rows", row = heading_row));
        }
        Ok(table)
    }

    fn map_columns(&mut self, kind: Kind, choices: &Choices) -> Result<(), Phrase> {
        let headings = &self.layout.headings;
        let mut fields = Vec::new();
        for (field, source) in &choices.columns {
            if !kind.fields().contains(field) {
                return Err(phrase!("import-no-such-field", field = field.to_string()));
            }
            fields.extend(chosen_column(headings, source)?.map(|column| (*field, column)));
        }
        for &field in kind.fields().iter().filter(|field| !choices.columns.contains_key(field)) {
            let mut candidates: Vec<(usize, usize)> = (0..headings.len())
                .filter(|column| fields.iter().all(|(_, taken)| taken != column))
                .filter_map(|column| Some((rank(kind, field, &headings[column])?, column)))
                .collect();
            candidates.sort_unstable();
            if let [(best, first), (next, second), ..] = candidates[..]
                && best == next
            {
                let (first, second) = (self.layout.label(first), self.layout.label(second));
                let message = phrase!("import-two-columns", first = first, second = second);
                let row = self.layout.heading_row;
                self.mistakes.push(Mistake { row, field: Some(field), message });
            }
            fields.extend(candidates.first().map(|(_, column)| (field, *column)));
        }
        // With no other name beside it, a Chinese name is simply the name.
        let name = if kind == Kind::History { Field::Work } else { Field::Name };
        if fields.iter().all(|(field, _)| *field != name)
            && let Some((field, _)) = fields.iter_mut().find(|found| found.0 == Field::ChineseName)
        {
            *field = name;
        }
        fields.sort_by_key(|(field, _)| kind.fields().iter().position(|listed| listed == field));
        self.layout.fields = fields;
        Ok(())
    }

    /// Rows of mere symbols, headings repeated for each printed page, and a closing total.
    fn pass_over_decoration(&mut self, heading: Option<&Row>) {
        let is_rule = |cell: &Cell| match cell {
            Cell::Text(text) => !text.chars().any(char::is_alphanumeric),
            cell => cell.is_empty(),
        };
        self.rows.retain(|row| {
            !row.cells.iter().all(is_rule) && heading.is_none_or(|it| it.cells != row.cells)
        });
        if let Some(total) = self.rows.pop_if(|row| is_total(row)) {
            self.notes.push(phrase!("import-note-total", row = total.number));
        }
    }

    /// An unquoted `1,280.50` moves every later cell along, and each might still make sense.
    fn refuse_overlong_rows(&mut self, width: usize) {
        let is_overlong = |row: &mut Row| row.cells.iter().skip(width).any(|cell| !cell.is_empty());
        self.mistakes.extend(self.rows.extract_if(.., is_overlong).map(|row| Mistake {
            row: row.number,
            field: None,
            message: phrase!("import-overlong-row", cells = row.cells.len(), headings = width),
        }));
    }

    fn note_unused_columns(&mut self) {
        let unused: Vec<String> = (0..self.layout.headings.len())
            .filter(|column| self.layout.fields.iter().all(|(_, used)| used != column))
            .filter(|column| self.rows.iter().any(|row| !row.cell(*column).is_empty()))
            .map(|column| self.layout.label(column))
            .collect();
        if !unused.is_empty() {
            self.notes.push(phrase!("import-note-unused", columns = Arg::from_iter(unused)));
        }
    }
}

fn name(sheet: &Sheet) -> String {
    match &sheet.origin {
        Origin::Workbook { sheet } => sheet.clone(),
        Origin::Text { .. } => String::new(),
    }
}

/// The one asked for, or else the first whose headings fit best.
fn choose_sheet(kind: Kind, sheets: Vec<Sheet>, choices: &Choices) -> Result<Sheet, Phrase> {
    let wanted = choices.sheet.as_ref();
    sheets
        .into_iter()
        .filter(|sheet| wanted.is_none_or(|wanted| *wanted == name(sheet)))
        .min_by_key(|sheet| Reverse(headings(kind, &sheet.rows, choices).0))
        .ok_or_else(|| phrase!("import-no-such-sheet", sheet = wanted.cloned().unwrap_or_default()))
}

/// How many fields the likeliest row names, and its number. One familiar word could be chance, so
/// without two it is the first of the fullest rows.
fn headings(kind: Kind, rows: &[Row], choices: &Choices) -> (usize, u32) {
    let fitness = |row: &Row| {
        let texts = texts(row);
        let is_named = |field: &&Field| match choices.columns.get(field) {
            Some(Source::Named(name)) => named_column(&texts, name).is_some(),
            _ => texts.iter().any(|text| rank(kind, **field, text).is_some()),
        };
        match kind.fields().iter().filter(is_named).count() {
            0 | 1 => (0, texts.iter().filter(|text| !text.is_empty()).count().min(3)),
            named => (named, 0),
        }
    };
    let rows = rows.iter().take(TITLE_ROWS).map(|row| (fitness(row), Reverse(row.number)));
    rows.max().map_or((0, 0), |((named, _), Reverse(number))| (named, number))
}

fn texts(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| cell.to_string().chars().take(NAME).collect()).collect()
}

/// A heading's words, and its remark in brackets: `Price (USD)`.
pub(super) fn split_heading(heading: &str) -> (&str, &str) {
    heading.split_once(OPENING_BRACKETS).unwrap_or((heading, ""))
}

/// Lower for a heading that is likelier to mean the field.
fn rank(kind: Kind, field: Field, heading: &str) -> Option<usize> {
    let heading = heading.replace('#', "no");
    let (words, remark) = split_heading(&heading);
    if words.is_empty() || OTHER_SCALE.has(remark) {
        return None;
    }
    vocabulary::headings(kind, field).rank(words)
}

fn named_column(headings: &[String], name: &str) -> Option<usize> {
    let key = search_key(name);
    let exact = headings.iter().position(|heading| heading == name);
    exact.or_else(|| headings.iter().position(|it| !key.is_empty() && search_key(it) == key))
}

fn chosen_column(headings: &[String], source: &Source) -> Result<Option<usize>, Phrase> {
    let (found, name) = match source {
        Source::Nowhere => return Ok(None),
        Source::Column(column) => (headings.get(*column).map(|_| *column), column_letters(*column)),
        Source::Named(name) => {
            let is_lettered = |column: &usize| column_letters(*column).eq_ignore_ascii_case(name);
            let lettered = (0..headings.len()).find(is_lettered);
            (named_column(headings, name).or(lettered), name.clone())
        }
    };
    found.map(Some).ok_or_else(|| phrase!("import-no-such-column", column = name))
}

/// The word and then only figures, so that an oil of that brand is still a part.
fn is_total(row: &Row) -> bool {
    let mut cells = row.cells.iter().filter(|cell| !cell.is_empty()).map(Cell::to_string);
    cells.next().is_some_and(|first| TOTAL.has(&first))
        && cells.all(|text| !text.chars().any(|c| c.is_alphabetic() && c != '元'))
}
