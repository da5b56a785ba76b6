//! XLSX.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use domain::Phrase;
use jiff::civil::{Date, DateTime, Time};
use rust_decimal::prelude::ToPrimitive;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};
use zip::ZipArchive;

use crate::{
    Cell, Origin, Sheet, damaged,
    limits::{LARGEST_UNPACKED_BYTES, Tally, too_large_unpacked},
    number::significant,
    unsupported,
};

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Phrase> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut tally) = (Vec::new(), Tally::default());
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        // Cell by cell, because a range would allocate all that lies between two distant cells.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let mut rows = Vec::new();
        while let Some((found, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let cell = cell(found.get_value(), format.map_or("", |format| &format.format_code));
            if !cell.is_empty() {
                let (row, column) = found.get_position();
                tally.place(&mut rows, row.saturating_add(1), column as usize, cell)?;
            }
        }
        sheets.push(Sheet { origin: Origin::Workbook { sheet: sheet.name }, rows });
    }
    Ok(sheets)
}

fn check_archive(bytes: &[u8]) -> Result<(), Phrase> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |part| archive.index_for_name(part).is_some();
    if !has("xl/workbook.xml") {
        let formats = [
            ("xl/workbook.bin", "XLSB"),
            ("content.xml", "OpenDocument"),
            ("word/document.xml", "Word"),
            ("Index/Document.iwa", "Numbers"),
        ];
        let known = formats.into_iter().find(|(part, _)| has(part));
        return Err(unsupported(known.map_or("ZIP", |(_, format)| format)));
    }
    let mut left = LARGEST_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        // The stated size gives a quick refusal, but only unpacking shows the true one.
        let size = match part.size() {
            stated if stated > left => stated,
            _ => io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(damaged)?,
        };
        left = left.checked_sub(size).ok_or_else(too_large_unpacked)?;
    }
    Ok(())
}

fn cell(value: &DataRef, format: &str) -> Cell {
    match value {
        DataRef::Empty => Cell::Empty,
        DataRef::SharedString(text) => Cell::text(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Cell::text(text)
        }
        DataRef::Bool(value) => Cell::Text(value.to_string()),
        DataRef::Int(value) => number(*value as f64, format),
        DataRef::Float(value) => number(*value, format),
        DataRef::Error(error) => Cell::Error(error.to_string()),
        // A length of time, such as 1:30, is counted in days.
        DataRef::DateTime(span) if span.is_duration() || span.as_f64() < 1.0 => {
            let minutes = (span.as_f64() * 24.0 * 60.0).round() as i64;
            Cell::Text(format!("{}:{:02}", minutes / 60, minutes % 60))
        }
        DataRef::DateTime(serial) => match date_time(serial) {
            Some(at) if at.time() == Time::midnight() => Cell::Date(at.date()),
            Some(at) => Cell::Time(at),
            None => number(serial.as_f64(), ""),
        },
    }
}

fn number(value: f64, format: &str) -> Cell {
    let Some(number) = significant(value) else {
        return Cell::Text(format!("{value:E}"));
    };
    // Under the format `00000`, people see 00417, and that is the part's number.
    let pads = (2..=40).contains(&format.len()) && format.bytes().all(|symbol| symbol == b'0');
    match number.to_u64() {
        Some(whole) if pads && number.is_integer() => {
            Cell::Text(format!("{whole:0width$}", width = format.len()))
        }
        _ => Cell::Number(number),
    }
}

fn date_time(serial: &calamine::ExcelDateTime) -> Option<DateTime> {
    let (year, month, day, hour, minute, second, _) = serial.to_ymd_hms_milli();
    let date = Date::new(year as i16, month as i8, day as i8).ok()?;
    Some(date.to_datetime(Time::new(hour as i8, minute as i8, second as i8, 0).ok()?))
}

pub(crate) fn write(rows: &[Vec<Cell>]) -> Result<Vec<u8>, XlsxError> {
    let format = |code| Format::new().set_num_format(code);
    // Formatted as text, a cell stays text even after someone edits it.
    let (text, heading) = (format("@"), format("@").set_bold());
    let (plain, money) = (Format::new(), format("0.00"));
    let (day, minute) = (format("yyyy-mm-dd"), format("yyyy-mm-dd hh:mm"));
    let serial = |date: Date| {
        ExcelDateTime::from_ymd(date.year() as u16, date.month() as u8, date.day() as u8)
    };

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Empty => continue,
                Cell::Text(value) | Cell::Error(value) => {
                    let format = if row == 0 { &heading } else { &text };
                    sheet.write_string_with_format(row, column, value, format)?
                }
                Cell::Number(value) => {
                    let format = if value.scale() == 2 { &money } else { &plain };
                    sheet.write_number_with_format(row, column, value.as_f64(), format)?
                }
                Cell::Date(date) => {
                    sheet.write_datetime_with_format(row, column, serial(*date)?, &day)?
                }
                Cell::Time(at) => {
                    let at = serial(at.date())?.and_hms(
                        at.hour() as u16,
                        at.minute() as u8,
                        at.second(),
                    )?;
                    sheet.write_datetime_with_format(row, column, at, &minute)?
                }
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.autofit();
    // Fitting takes no account of a number's format, and a date that does not fit shows as ####.
    for (column, cell) in (0..).zip(rows.get(1).into_iter().flatten()) {
        if !matches!(cell, Cell::Text(_)) {
            sheet.set_column_width(column, 17)?;
        }
    }
    workbook.save_to_buffer()
}
