use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;
use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Cells, Table};

use super::support::*;

const PIECES: &[&str] = &[
    ",",
    ",",
    ",",
    ";",
    "\t",
    " ",
    "|",
    "\n",
    "\n",
    "\n",
    "\r",
    "\"",
    "'",
    "\\",
    "1",
    "0",
    "23",
    "456",
    ".",
    "-",
    "e",
    ":",
    "/",
    "(",
    ")",
    "$",
    "é",
    "１",
    "−",
    "年",
    "a",
    "b",
    "NA",
    "label",
    "Total",
    "cm",
    "# ",
    "2024",
    "Jan",
    "1e308",
    "{",
    "}",
    "9223372036854775807",
    "sep=;\n",
    "@relation r\n",
    "@attribute ",
    "@data\n",
];

fn jumble(most_pieces: usize) -> impl Strategy<Value = String> {
    vec(select(PIECES), 0..most_pieces).prop_map(|pieces| pieces.concat())
}

/// Goes as far with a file as a user could.
fn exercise(bytes: &[u8], options: &ReadOptions) {
    let _ = read(CLEAN).dataset(Some(bytes), None);
    let Ok(table) = Table::read(bytes, options) else { return };
    assert_eq!(table.summary().columns.len(), table.names().len());
    let _ = table.dataset(None, Some(CLEAN.as_bytes()));
    let Ok(dataset) = table.dataset(Some(bytes), None) else { return };
    for feature in &dataset.features {
        match &feature.cells {
            Cells::Vectors(all) => assert_eq!(all.values.len(), all.width * dataset.target.labels.len()),
            Cells::Numbers(values) => {
                assert!(values.len() == dataset.target.labels.len() && !values.iter().any(|v| v.is_infinite()))
            }
            Cells::Categories(codes) => assert_eq!(codes.len(), dataset.target.labels.len()),
        }
    }
    assert!(dataset.target.labels.iter().flatten().all(|&class| class < dataset.target.classes.len()));
}

/// Hundredths, a count that may be missing, and a colour.
type Row = (i32, Option<u8>, &'static str);

fn rows() -> impl Strategy<Value = Vec<Row>> {
    vec(
        (-9_999_999..9_999_999, proptest::option::weighted(0.9, 0..200_u8), select(&["red", "grün", "blue"][..])),
        6..40,
    )
}

fn write(rows: &[Row], separator: &str, (decimal, thousands): (&str, &str), missing: &str) -> String {
    let mut lines = vec![["amount", "count", "colour", "kind"].join(separator)];
    for (index, (hundredths, count, colour)) in rows.iter().enumerate() {
        let (sign, whole, cents) =
            (if *hundredths < 0 { "-" } else { "" }, hundredths.abs() / 100, hundredths.abs() % 100);
        let whole =
            if whole < 1000 { whole.to_string() } else { format!("{}{thousands}{:03}", whole / 1000, whole % 1000) };
        let amount = format!("{sign}{whole}{decimal}{cents:02}");
        let amount = if amount.contains(separator) { format!("\"{amount}\"") } else { amount };
        let count = count.map_or(missing.into(), |count| count.to_string());
        lines.push([&amount, &count, *colour, ["yes", "no"][index % 2]].join(separator));
    }
    lines.join("\n") + "\n"
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_cause_a_panic(bytes in vec(any::<u8>(), 0..200)) {
        exercise(&bytes, &ReadOptions::default());
    }

    #[test]
    fn no_text_causes_a_panic(text in jumble(60), header_row in proptest::option::of(0..4_usize)) {
        exercise(text.as_bytes(), &ReadOptions { header_row, ..ReadOptions::default() });
    }

    #[test]
    fn no_cells_cause_a_panic(cells in vec([jumble(7), jumble(3), jumble(2)], 1..15)) {
        let line = |row: &[String; 3]| format!("\"{}\"\n", row.clone().map(|cell| cell.replace('"', "")).join("\",\""));
        let text: String = cells.iter().map(line).collect();
        exercise(text.as_bytes(), &ReadOptions::default());
        exercise(text.as_bytes(), &option("number", json!(["1"])));
    }

    #[test]
    fn no_damaged_workbook_causes_a_panic(at in 0..700_usize, piece in jumble(3), byte in any::<u8>()) {
        let mut rows = sheet_rows(CLEAN);
        rows.insert_str(at % rows.len(), &piece);
        let mut file = workbook(&[("S", &rows)]);
        exercise(&file, &ReadOptions::default());
        let at = 3 * at % file.len();
        file[at] = byte;
        exercise(&file, &ReadOptions::default());
    }

    #[test]
    fn every_spelling_reads_back_the_same(
        rows in rows(),
        separator in select(&[",", ";", "\t", "|", " "][..]),
        marks in select(&[(".", ""), (",", ""), (".", ","), (",", "."), (",", " "), (".", "'")][..]),
        missing in select(&["NA", "?", "null", ""][..]),
        title in select(&["", "Survey\n", "Survey of 2024\n\n"][..]),
        line_end in select(&["\n", "\r\n", "\r", "\n\n"][..]),
        (has_header, utf16) in any::<(bool, bool)>(),
    ) {
        let text = write(&rows, separator, marks, if separator == " " { "?" } else { missing });
        let text = if has_header { format!("{title}{text}") } else { text.split_once('\n').unwrap().1.into() };
        let text = text.replace('\n', line_end);
        let wide = || format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        let bytes: Vec<u8> = if utf16 { wide() } else { text.clone().into_bytes() };
        prop_assert_eq!(content(&dataset(bytes)), content(&dataset(write(&rows, ",", (".", ""), ""))), "{}", text);
    }

    #[test]
    fn every_format_reads_back_the_same(rows in rows()) {
        let csv = write(&rows, ",", (".", ""), "?");
        let declared = "@attribute amount real\n@attribute count real\n@attribute colour string\n@attribute kind {yes,no}";
        let arff = format!("@relation r\n{declared}\n@data\n{}", csv.split_once('\n').unwrap().1);
        let clean = dataset(&csv);
        prop_assert_eq!(clean.file_rows.len(), rows.len());
        prop_assert_eq!(&clean.features[0].cells, &Cells::Numbers(rows.iter().map(|row| f64::from(row.0) / 100.0).collect()));
        prop_assert_eq!(content(&dataset(arff)), content(&clean));
        prop_assert_eq!(content(&dataset(workbook(&[("S", &sheet_rows(&csv))]))), content(&clean));
    }
}
