//! Ordinary files that a plain reading would get wrong.

use serde_json::json;
use shapley_lab::options::ReadOptions;
use shapley_lab::table::{Cells, Dialect, Extra, Role, Table};

use super::support::*;

fn with_labels(labels: &[&str]) -> String {
    thirty_rows("x,label", |row| format!("{},{}", row * 7 % 31, labels[row % labels.len()]))
}

fn with_column(name: &str, cell: impl Fn(usize) -> String) -> String {
    thirty_rows(&format!("{name},x,label"), |row| format!("{},{},{}", cell(row), row * 7 % 31, ["a", "b"][row % 2]))
}

#[test]
fn leading_zeros_make_codes_except_in_parts_of_dates() {
    let role = |name, cells: [&str; 3]| roles(with_column(name, |row| cells[row % 3].into()))[0];
    assert_eq!(role("zip", ["01234", "94110", "00999"]), Role::Category);
    assert_eq!(role("birth_month", ["01", "09", "12"]), Role::Number);
    assert_eq!(role("amount", ["00202", "00000", "00043"]), Role::Number);
    assert_eq!(role("shop code", ["001", "000", "002"]), Role::Category);
    assert_eq!(role("size", ["0", "0.5", "12"]), Role::Number);
}

#[test]
fn true_is_one_with_a_warning() {
    let found = summary(with_labels(&["0", "1", "FALSE", "True"]));
    assert_eq!(found.classes.len(), 2);
    assert_tells(&found.notices, "merged-spellings", &["“FALSE” with “0”"]);
}

#[test]
fn a_literal_column_keeps_every_spelling_and_is_offered() {
    let literally = ReadOptions { literal: vec!["label".into()], ..ReadOptions::default() };
    for labels in [["EU", "NA", "AS"], ["AA", "Aa", "aa"]] {
        let (file, loose) = (with_labels(&labels), summary(with_labels(&labels)));
        let mut of_notices = loose.notices.into_iter().filter_map(|notice| notice.remedy);
        assert!(of_notices.any(|remedy| remedy.option == "literal" && remedy.value == "label"));
        assert_eq!(read_with(&file, &literally).dataset(Some(file.as_bytes()), None).unwrap().target.classes, labels);
    }
    assert_eq!(read_with(with_labels(&["a", "", "b"]), &literally).summary().classes.len(), 2);
}

#[test]
fn an_unnamed_first_column_of_distinct_whole_numbers_is_an_index() {
    assert_eq!(roles(with_column("", |row| (row * 11 % 30).to_string()))[0], Role::Ignored);
    assert_eq!(roles(with_column("", |row| (row * 11 % 20).to_string()))[0], Role::Number);
    assert_eq!(roles(with_column("size", |row| (row * 11 % 30).to_string()))[0], Role::Number);
}

#[test]
fn any_sign_that_the_cells_share_is_their_unit() {
    let prices = |sign: &str| {
        dataset(with_column("price", |row| format!("{}{sign}{}.50", ["", "-"][row % 2], row * 3 % 17)))
            .features
            .remove(0)
            .cells
    };
    for sign in ["Ł", "₪", "฿", "¤ "] {
        assert_eq!(prices(sign), prices(""));
    }
    assert_eq!(roles(with_column("ward", |row| format!("Б{}", row % 3)))[0], Role::Category);
}

#[test]
fn a_guessed_encoding_is_told_and_can_be_named() {
    let file = encoding_rs::SHIFT_JIS.encode(&with_labels(&["良", "悪"])).0.into_owned();
    assert_tells(&summary(&file).notices, "guessed-encoding", &[]);
    let named = |name: &str| Table::read(&file, &ReadOptions { encoding: Some(name.into()), ..ReadOptions::default() });
    assert_eq!(named("Shift_JIS").unwrap().dataset(Some(&file), None).unwrap().target.classes, ["良", "悪"]);
    assert_says(&named("utf-8").unwrap_err().message, &["Line 2", "UTF-8"]);
    assert_says(&named("klingon").unwrap_err().message, &["“klingon”"]);
}

#[test]
fn two_stray_quotes_are_refused_but_a_cell_of_several_lines_is_not() {
    let stray = |row: usize| if [3, 13].contains(&row) { "\"big".to_owned() } else { "small".into() };
    assert_says(&refusal(with_column("size", stray)), &["line 5", "line 15"]);
    assert_eq!(
        read(thirty_rows("note,label", |row| format!("\"well, no\nnot {row}\",{}", ["a", "b"][row % 2]))).rows(),
        30
    );
}

#[test]
fn single_quotes_go() {
    assert_reads_as_clean("'width','colour','kind'\n'1.5','red','a'\n'2.25','blue',b\n'-3',red,'a'\n4,'green','b'\n");
    assert_eq!(dataset(with_labels(&["'so, so'", "'it''s good'"])).target.classes, ["so, so", "it's good"]);
    assert_eq!(dataset(with_labels(&["'90s", "dogs'"])).target.classes, ["'90s", "dogs'"]);
}

#[test]
fn rare_categories_are_pooled_to_fit_the_limit() {
    let shop = |row: usize| if row.is_multiple_of(3) { 0 } else { row % 599 };
    let file = (0..3000).fold("shop,label\n".to_owned(), |text, row| text + &format!("s{},{}\n", shop(row), row % 2));
    let found = dataset(file);
    let Cells::Categories(codes) = &found.features[0].cells else { panic!() };
    assert_eq!(codes.iter().collect::<std::collections::HashSet<_>>().len(), 50);
    assert!((0..3000).all(|row| (codes[row] == codes[0]) == (shop(row) == 0)));
    assert_tells(&found.notices, "pooled-categories", &["“shop”", "49 commonest"]);
}

#[test]
fn quotes_that_enclose_no_cell_of_tab_separated_text_are_letters() {
    let sentence = |row: usize| format!("{}said {row} things{}", ["", "\"", ""][row % 3], ["", "\""][row / 7 % 2]);
    let file = thirty_rows("text\tlabel", |row| format!("{}\t{}", sentence(row), row % 2));
    let table = read(&file);
    assert!(table.rows() == 30 && (0..30).all(|row| table.cell(row, 0) == sentence(row)));
    assert_eq!(table.export(&[], &Extra::default(), Dialect::Own).unwrap(), file.as_bytes());
    let quoted = read("text\tlabel\n\"a\tb\"\tu\n\"c\nd\"\tv\n\"\"\"e\"\"\"\tu\n");
    assert_eq!([0, 1, 2].map(|row| quoted.cell(row, 0)), ["a\tb", "c\nd", "\"e\""]);
}

#[test]
fn an_apostrophe_is_no_quote_among_double_quotes() {
    let file = thirty_rows("text,label", |row| format!("\"Well, it{} {row}\",{}", [" is", "'s"][row / 29], row % 2));
    assert_eq!(read(file).cell(29, 0), "Well, it's 29");
}

#[test]
fn a_source_may_be_called_na() {
    let table =
        read_with(with_column("region", |row| ["EU", "NA", ""][row % 3].into()), &option("source", json!("region")));
    assert_eq!(table.sources().0.names, ["EU", "NA", "(blank)"]);
}
