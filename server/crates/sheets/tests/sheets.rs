//! Files in and out, and the numbers and dates in them.

#![allow(clippy::unwrap_used)]

use std::io::{Cursor, Write};

use domain::{
    Language, phrase,
    transfer::{DateOrder, DecimalMark, Format, LARGEST_FILE_BYTES, MOST_ROWS},
};
use jiff::{
    civil::date,
    tz::{TimeZone, offset},
};
use proptest::{prelude::*, test_runner::RngSeed};
use rust_decimal::Decimal;
use sixbay_sheets::{Cell, read, read_date, split_figure, write};
use zip::{ZipWriter, write::SimpleFileOptions};

/// The first sheet's rows, each as `NUMBER: CELL|CELL`.
fn rows(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let sheet = read(bytes.as_ref(), Language::En).unwrap().remove(0);
    let cells = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join("|");
    sheet.rows.iter().map(|row| format!("{}: {}", row.number, cells(&row.cells))).collect()
}

fn refusal(bytes: impl AsRef<[u8]>) -> domain::Phrase {
    read(bytes.as_ref(), Language::En).unwrap_err()
}

fn archive(part: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(part, SimpleFileOptions::default()).unwrap();
    zip.write_all(b"sample").unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    for end in ["\n", "\r\n", "\r"] {
        let text = ["", "a,b", "", "", "\"two\nlines\",2", ",", "c,3", "", ""].join(end);
        assert_eq!(rows(text), ["2: a|b", "5: two\nlines|2", "7: c|3"], "{end:?}");
    }
    assert_eq!(rows("sep=;\r\na,b;c\r\n"), ["1: a,b|c"]);
}

#[test]
fn the_separator_is_the_one_that_splits_the_rows_evenly() {
    assert_eq!(rows("a;b\nx, y;1,5\nz, w;2,5")[1], "2: x, y|1,5");
    assert_eq!(rows("Stock, December\na\tb\nx\t1")[2], "3: x|1");
    assert_eq!(rows("a,b\nx;y,1\n=\"007\", \"z\"")[1..], ["2: x;y|1", "3: 007|z"]);
}

#[test]
fn text_is_read_in_its_own_encoding() {
    let text = "姓名,电话\n张伟,13800000000";
    let utf_16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(rows(utf_16), rows(text));
    assert_eq!(rows(encoding_rs::GBK.encode(text).0), rows(text));
}

#[test]
fn a_file_that_cannot_be_read_is_told_why() {
    let unsupported = |format| phrase!("sheet-unsupported", format = format);
    assert_eq!(refusal("a,b\nx,\"open\ny,2\n"), phrase!("sheet-open-quote", row = 2u32));
    assert_eq!(refusal(" \n,,\n"), phrase!("sheet-empty"));
    assert_eq!(refusal("a\0b"), phrase!("sheet-not-text"));
    assert_eq!(refusal(b"\xd0\xcf\x11\xe0"), phrase!("sheet-old-or-locked"));
    assert_eq!(refusal("%PDF-1.7"), unsupported("PDF"));
    assert_eq!(refusal("<html><table>"), unsupported("HTML/XML"));
    assert_eq!(refusal(archive("content.xml")), unsupported("OpenDocument"));
}

#[test]
fn each_limit_is_named() {
    assert_eq!(refusal(vec![b'a'; LARGEST_FILE_BYTES + 1]).key, "sheet-too-large");
    assert_eq!(refusal("a\n".repeat(MOST_ROWS + 1)).key, "sheet-too-many-rows");
    assert_eq!(refusal("a,".repeat(101)).key, "sheet-too-many-columns");

    // The unpacked size is 24 bytes into the part's entry in the directory.
    let mut workbook = archive("xl/workbook.xml");
    let entry = workbook.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    workbook[entry + 24..entry + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert_eq!(refusal(workbook).key, "sheet-too-large-unpacked");
}

#[test]
fn a_workbook_is_read_as_it_is_shown() {
    let format = |code| rust_xlsxwriter::Format::new().set_num_format(code);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_number_with_format(2, 0, 417, &format("00000")).unwrap();
    sheet.write_number(2, 1, 0.1 + 0.2).unwrap();
    sheet.write_number_with_format(2, 2, 0.0625, &format("h:mm")).unwrap();
    sheet.write_number_with_format(2, 3, 45_720, &format("dd/mm/yy")).unwrap();
    assert_eq!(rows(workbook.save_to_buffer().unwrap()), ["3: 00417|0.3|1:30|2025-03-04"]);
}

#[test]
fn no_text_is_written_as_a_formula() {
    let row = ["=1+1", "+86 10", "-x", "@A1", "007"].map(|text| Cell::Text(text.into()));
    let table = [[&row[..], &[Cell::Number(Decimal::NEGATIVE_ONE)]].concat()];
    let csv = String::from_utf8(write(Format::Csv, &table).unwrap()).unwrap();
    assert_eq!(csv, "\u{feff}'=1+1,'+86 10,'-x,'@A1,007,-1\r\n");
    let workbook = write(Format::Xlsx, &table).unwrap();
    assert_eq!(read(&workbook, Language::En).unwrap()[0].rows[0].cells, table[0]);
}

#[test]
fn a_number_is_read_under_each_mark_that_it_could_have() {
    let cases = [
        ("1,280", "1280", "1.28", ""),
        ("￥1,280.50", "1280.5", "", "¥"),
        ("1.280,50 €", "", "1280.5", "€"),
        ("1\u{a0}280,5", "", "1280.5", ""),
        ("0,300", "", "0.3", ""),
        ("４８２００ KM", "48200", "48200", "km"),
        ("-$.5", "-0.5", "", "$"),
        ("1,2,3", "", "", ""),
        ("4 5", "", "", ""),
        ("1.280E+03", "1280", "", ""),
        ("95,90000000000001", "", "95.9", ""),
        ("1e999", "", "", ""),
    ];
    for (typed, point, comma, unit) in cases {
        let figure = split_figure(typed).unwrap();
        let read = |mark| figure.read(mark).map(|number| number.to_string()).unwrap_or_default();
        let found = [read(DecimalMark::Point), read(DecimalMark::Comma), figure.unit.clone()];
        assert_eq!(found, [point, comma, unit], "{typed}");
    }
}

#[test]
fn a_date_is_read_in_each_order_that_it_could_have() {
    let chicago = TimeZone::fixed(offset(-6));
    let read = |typed| {
        [DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst]
            .map(|order| read_date(typed, order, &chicago).map(|moment| moment.date))
    };
    let (march, april) = (Some(date(2025, 3, 4)), Some(date(2025, 4, 3)));
    for typed in [
        "2025-03-04",
        "2025/3/4 20:00",
        "2025-03-04T08:15:00",
        "20250304",
        "2025年3月4日",
        "4 March 2025",
        "Mar 4th, 2025 8:00 PM",
        "04-MAR-25",
        "2025-03-05T02:00:00Z",
    ] {
        assert_eq!(read(typed), [march; 3], "{typed}");
    }
    assert_eq!(read("04/03/2025"), [march, april, None]);
    assert_eq!(read("04.03.25"), [march, april, Some(date(2004, 3, 25))]);
    for typed in ["2025-02-30", "45720", "March 2025", "soon", "2025-03-04 25:00"] {
        assert_eq!(read(typed), [None; 3], "{typed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn text_comes_back_as_it_was_written(
        texts in prop::collection::vec("[-=+@'\"0a张][-=,;|\t\n\"' a0]{0,6}[a0张]", 1..6),
        format in prop::sample::select(&[Format::Csv, Format::Xlsx]),
    ) {
        let mut table = vec![vec![Cell::Text("a".into()), Cell::Text("b".into())]];
        table.extend(texts.into_iter().map(|text| vec![Cell::Text(text.clone()), Cell::Text(text)]));
        let sheet = read(&write(format, &table).unwrap(), Language::En).unwrap().remove(0);
        prop_assert_eq!(Vec::from_iter(sheet.rows.into_iter().map(|row| row.cells)), table);
    }

    #[test]
    fn any_bytes_give_rows_in_order_or_a_reason(
        bytes in prop_oneof![any::<Vec<u8>>(), "[a,;\"\r\n]{0,30}".prop_map(String::into_bytes)],
    ) {
        match read(&bytes, Language::Zh) {
            Ok(sheets) => prop_assert!(sheets[0].rows.is_sorted_by(|a, b| a.number < b.number)),
            Err(reason) => prop_assert!(reason.key.starts_with("sheet-")),
        }
    }

    #[test]
    fn a_damaged_workbook_is_refused_or_read_rightly(at: prop::sample::Index, byte: u8) {
        let table = [vec![Cell::Text("sample".into())]];
        let mut bytes = write(Format::Xlsx, &table).unwrap();
        *at.get_mut(&mut bytes[4..]) = byte;
        if let Ok(sheets) = read(&bytes, Language::En) {
            prop_assert_eq!(&sheets[0].rows[0].cells, &table[0]);
        }
    }

    #[test]
    fn whatever_is_read_as_a_number_or_date_has_a_digit(text in "\\PC{0,12}|[-0-9.,:/ T年aM]{0,20}") {
        let is_read = split_figure(&text).and_then(|figure| figure.read(DecimalMark::Comma)).is_some()
            || read_date(&text, DateOrder::DayFirst, &TimeZone::UTC).is_some();
        prop_assert!(!is_read || text.chars().any(char::is_numeric));
    }
}
