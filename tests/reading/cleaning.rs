//! A cleaned table equals its source in every cell that was not decided on. Other libraries write and read both.

use serde_json::json;
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rust_xlsxwriter::{Format, Formula, Workbook};
use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Decision, Dialect, Extra, Table};

use super::support::*;

const TEXTS: &[&str] = &[
    "",
    " ",
    "038.9",
    "7E10",
    "007",
    "1.50",
    "-3",
    "1,5",
    "1.234",
    "12345678901234567890",
    "TRUE",
    "NA",
    "2024-01-05",
    "'so it goes'",
    "'it''s'",
    "'=A1",
    " padded ",
    "say \"no\"",
    "\"",
    "well, -ish",
    "hi,@ann",
    "to do:\n- milk",
    "two\r\nlines",
    "a;b",
    "a\tb",
    "e\u{301}",
    "\u{1}",
    "_x0041_",
    "#N/A",
    "[]",
    "=1+1",
    "@SUM(A1)",
];
const HEADER: [&str; 5] = ["x", " note ", "", "x", "label"];

fn cleaned(table: &Table, dialect: Dialect) -> Vec<u8> {
    table.export(&[], &Extra::default(), dialect).unwrap()
}

/// As a project would hand it back.
fn stored(file: &[u8]) -> Table {
    let json = serde_json::to_string(&read(file).resolved(file, &[]).unwrap()).unwrap();
    Table::reopen(file, None, &ReadOptions::default(), serde_json::from_str(&json).unwrap()).unwrap()
}

fn sheet(file: &[u8]) -> Vec<Vec<Data>> {
    let range = Xlsx::new(Cursor::new(file)).unwrap().worksheet_range_at(0).unwrap().unwrap();
    range.rows().map(<[Data]>::to_vec).collect()
}

fn fields(file: &[u8], separator: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(file);
    reader.records().map(|record| record.unwrap().iter().map(Into::into).collect()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn text_comes_back_cell_for_cell(
        rows in vec([select(TEXTS), select(TEXTS), select(TEXTS)], 12..30),
        separator in select(&b",;\t"[..]),
        crlf in any::<bool>(),
    ) {
        let ending = if crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut writer = csv::WriterBuilder::new().delimiter(separator).terminator(ending).from_writer(Vec::new());
        writer.write_record(HEADER).unwrap();
        for (row, [a, b, c]) in rows.iter().enumerate() {
            writer.write_record([&format!("{}.25", row % 7), *a, b, c, ["yes", "'no'", "Yes "][row % 3]]).unwrap();
        }
        let file = writer.into_inner().unwrap();
        let source = fields(&file, separator);
        let guarded = |cell: &String| if cell.starts_with(['=', '@']) { format!("'{cell}") } else { cell.clone() };
        let expected: Vec<Vec<String>> = source.iter().map(|row| row.iter().map(guarded).collect()).collect();
        let is_same = |(cell, written): (&Data, &String)| match cell {
            Data::Float(number) => written.parse() == Ok(*number) && !["038.9", "7E10", "007"].contains(&&**written),
            Data::DateTime(day) => written == "2024-01-05" && day.as_f64() == 45_296.0,
            other => other.to_string() == *written,
        };
        for table in [read(&file), stored(&file)] {
            prop_assert_eq!(&fields(&cleaned(&table, Dialect::Own), separator), &expected);
            let cells = sheet(&cleaned(&table, Dialect::Workbook)).concat();
            prop_assert_eq!(cells.len(), source.concat().len());
            let changed = cells.iter().zip(source.iter().flatten()).find(|&pair| !is_same(pair) && pair.1 != "1,5");
            prop_assert_eq!(changed, None);
        }
    }

    #[test]
    fn a_workbook_comes_back_in_value_and_type(rows in vec([(0..9, select(TEXTS), -1e9..1e9), (0..9, select(TEXTS), 0.0..1e-7), (0..9, select(TEXTS), 1e17..1e19)], 12..30)) {
        let mut workbook = Workbook::new();
        let source = workbook.add_worksheet();
        source.write_row(0, 0, ["x", " note ", "other", "x", "label"]).unwrap();
        for (row, cells) in (1..).zip(&rows) {
            source.write(row, 0, row % 7).unwrap().write(row, 4, row % 2 == 0).unwrap();
            for (column, &(kind, text, number)) in (1..).zip(cells) {
                match kind {
                    0 => source.write(row, column, number),
                    1 => source.write(row, column, number > 0.0),
                    2 => source.write_with_format(row, column, 45_000.25 + f64::from(row), &Format::new().set_num_format("yyyy-mm-dd hh:mm")),
                    3 => source.write_with_format(row, column, f64::from(row) / 8.0, &Format::new().set_num_format("[h]:mm:ss")),
                    4 => source.write(row, column, Formula::new("1/0").set_result("#DIV/0!")),
                    _ => source.write(row, column, text),
                }.unwrap();
            }
        }
        let file = workbook.save_to_buffer().unwrap();
        // A time of day and a span of under a day are one value in two formats.
        let values = |file: &[u8]| sheet(file).concat().iter().map(|cell| match cell {
            Data::DateTime(time) => format!("time {}", time.as_f64()),
            other => format!("{other:?}"),
        }).collect::<Vec<_>>();
        for table in [read(&file), stored(&file)] {
            prop_assert_eq!(values(&cleaned(&table, Dialect::Workbook)), values(&file));
        }
    }
}

#[test]
fn an_export_has_one_decimal_mark() {
    let file = "x;fixed;dose\n1.234,5;0,1;0,5\n2,25;0,1;1,5\n7;0,1;0,5\n";
    let export =
        |dialect| read(file).export(&[(3, Decision::Relabel { label: "1,5".into() })], &Extra::default(), dialect);
    assert_eq!(export(Dialect::Commas).unwrap(), b"x,fixed,dose\n1234.5,0.1,0.5\n2.25,0.1,1.5\n7,0.1,1.5\n");
    assert_eq!(fields(&export(Dialect::Own).unwrap(), b';')[3], ["7", "0,1", "1,5"]);
}

#[test]
fn a_relabelled_row_of_a_banded_table_opens_again_in_its_band() {
    let banded = option("bands", json!(3));
    let table = read_with(thirty_rows("x,price", |row| format!("{},{row}.5", row % 7)), &banded);
    let highest = table.summary().classes[2].name.clone();
    for dialect in [Dialect::Commas, Dialect::Workbook] {
        let file =
            table.export(&[(1, Decision::Relabel { label: highest.clone() })], &Extra::default(), dialect).unwrap();
        assert_eq!(read_with(file, &banded).dataset(None, None).unwrap().target.labels[..2], [Some(2), Some(0)]);
    }
}

#[test]
fn a_stored_table_gives_way_to_other_options_and_other_files() {
    let resolved = read(CLEAN).resolved(CLEAN.as_bytes(), &[]).unwrap();
    let again = |file: &str, options| Table::reopen(file, None, &options, resolved.clone()).unwrap().summary();
    assert_eq!(again(CLEAN, ReadOptions::default()), summary(CLEAN));
    for options in [option("label", json!("colour")), option("ignore", json!(["kind"])), option("headerRow", json!(0))]
    {
        assert_eq!(again(CLEAN, options.clone()).classes, read_with(CLEAN, &options).summary().classes);
    }
    assert_eq!(again("x,kind\n1,a\n2,b\n", ReadOptions::default()).rows, 2);
}
