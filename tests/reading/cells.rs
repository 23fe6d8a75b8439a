use serde_json::json;
use shapley_lab::options::{Decimal, ReadOptions};
use shapley_lab::table::{Cells, Role};

use super::support::*;

fn column_of(cells: &[&str]) -> String {
    cells.iter().zip(["a", "b"].iter().cycle()).fold("x;kind\n".into(), |text, (x, kind)| format!("{text}{x};{kind}\n"))
}

#[track_caller]
fn assert_numbers(cells: &[&str], expected: &[f64]) {
    let read = &dataset(column_of(cells)).features[0].cells;
    assert_eq!(format!("{read:?}"), format!("{:?}", Cells::Numbers(expected.to_vec())), "{cells:?}");
}

#[test]
fn thousands_and_decimal_marks() {
    for cells in [["1,234.5", "2,000"], ["1.234,5", "2.000"], ["1 234,5", "2\u{A0}000"], ["1'234.5", "2e3"]] {
        assert_numbers(&cells, &[1234.5, 2000.0]);
    }
    assert_numbers(&["1.234", "0.567"], &[1.234, 0.567]);
    assert_numbers(&["12,34,567", "１２"], &[1_234_567.0, 12.0]);
}

#[test]
fn signs_and_units() {
    assert_numbers(&["−1", "(2)", "3-", "+4"], &[-1.0, -2.0, -3.0, 4.0]);
    assert_numbers(&["$1.5", "-$2", "($3)", "4"], &[1.5, -2.0, -3.0, 4.0]);
    assert_numbers(&["1 year", "2 years", "3years"], &[1.0, 2.0, 3.0]);
    assert_numbers(&["5%", "7,5 %"], &[5.0, 7.5]);
}

#[test]
fn a_rare_unit_is_not_dropped_in_silence() {
    let cells = ["900", "1.2k", "700"];
    assert_numbers(&cells, &[900.0, f64::NAN, 700.0]);
    assert_tells(&summary(column_of(&cells)).notices, "stray-cells", &["“1.2k”", "line 3"]);
    let mixed = thirty_rows("mass,x,kind", |n| format!("{n} {},{},{}", ["kg", "lb"][n % 2], n % 7, n % 3));
    assert_tells(&summary(mixed).notices, "mixed-units", &["“mass”"]);
}

#[test]
fn ambiguous_numbers_need_evidence_or_a_choice() {
    let file = column_of(&["7", "1.234"]);
    assert_says(&summary(&file).problem.unwrap().message, &["line 3", "“x”", "1.234 or 1234", "decimal mark"]);
    for (decimal, value) in [(Decimal::Point, 1.234), (Decimal::Comma, 1234.0)] {
        let table = read_with(&file, &ReadOptions { decimal: Some(decimal), ..ReadOptions::default() });
        assert_eq!(table.dataset(None, None).unwrap().features[0].cells, Cells::Numbers(vec![7.0, value]));
    }
    assert_eq!(dataset("x;y;k\n1.234;0,5;a\n7;1;b\n").features[0].cells, Cells::Numbers(vec![1234.0, 7.0]));
    assert_eq!(dataset("x,k\n1.234,a\n7,b\n").features[0].cells, Cells::Numbers(vec![1.234, 7.0]));
    assert_says(&summary("x,k\n\"1,234\",a\n7,b\n").problem.unwrap().message, &["1234 or 1.234"]);
}

#[test]
fn missing_cells() {
    let cells = ["1", "", "NA", "?", "n/a", "#DIV/0!", "-", "2"];
    let summary = summary(column_of(&cells));
    assert_eq!((summary.columns[0].role, summary.columns[0].missing), (Role::Number, 6));
    assert_eq!(
        dataset(column_of(&["u", "", "None", "?", "-"])).features[0].cells,
        Cells::Categories(vec![0, 1, 2, 1, 3])
    );
}

#[test]
fn one_stray_word_leaves_a_column_numeric() {
    assert_numbers(&["1", "oops", "3"], &[1.0, f64::NAN, 3.0]);
    assert_numbers(&["inf", "2", "3"], &[f64::NAN, 2.0, 3.0]);
    let codes = thirty_rows("children,kind", |n| format!("{},{}", ["0", "1", "2", "0", "1", "3+"][n % 6], n % 4));
    assert_eq!(roles(codes)[0], Role::Category);
}

#[test]
fn dates_are_days_since_1970() {
    for cells in [
        ["2024-02-01", "2024-02-29"],
        ["2024/2/1", "2024/2/29"],
        ["01/02/2024", "29/02/2024"],
        ["2/1/24", "2/29/24"],
        ["01.02.2024", "29.02.2024"],
        ["1-Feb-24", "Thursday, February 29th, 2024"],
        ["2024-02-01T01:30:00+01:30", "2024-02-29 12:00 AM"],
    ] {
        assert_numbers(&cells, &[19754.0, 19782.0]);
    }
    assert_numbers(&["06:00", "6:00 pm"], &[0.25, 0.75]);
}

#[test]
fn ambiguous_dates_are_a_problem_until_ignored() {
    let file = "day,x,kind\n01/02/2024,1,a\n03/04/2024,2,b\n";
    assert_says(&read(file).dataset(None, None).unwrap_err().message, &["line 2", "“01/02/2024”", "year-month-day"]);
    assert_eq!(read_with(file, &option("ignore", json!(["day"]))).summary().problem, None);
}

#[test]
fn spellings_of_one_class_are_merged_with_a_notice() {
    for (first, other) in [
        ("Yes", "YES"),
        ("yes", "yes "),
        ("1", "1.0"),
        ("yes", "yes."),
        ("é", "e\u{301}"),
        ("a", "ａ"),
        ("ě", "e\u{30c}"),
        ("it's", "it’s"),
    ] {
        let dataset = dataset(format!("x,kind\n1,{first}\n2,no\n3,{other}\n"));
        assert_eq!((dataset.target.classes, dataset.target.labels[2]), (vec![first.into(), "no".into()], Some(0)));
        assert_tells(&dataset.notices, "merged-spellings", &["“kind”"]);
    }
}

#[test]
fn cells_are_kept_as_written() {
    let table = read("x;kind\n 1.234,50 € ;A\n007;b\n");
    assert_eq!([table.cell(0, 0), table.cell(1, 0), table.cell(2, 0)], ["1.234,50 €", "007", ""]);
}

#[test]
fn short_decimals_are_read_as_rust_reads_them() {
    let cells: Vec<String> = (1..2000_u64)
        .map(|n| format!("{}{}.{}", ["", "-"][n as usize % 2], n * n % 9973, n.pow(4) % 10_u64.pow(n as u32 % 12)))
        .collect();
    let file =
        cells.iter().zip(0..).fold("x,k\n".to_owned(), |text, (cell, row)| format!("{text}{cell},{}\n", row % 2));
    assert_eq!(
        dataset(file).features[0].cells,
        shapley_lab::table::Cells::Numbers(cells.iter().map(|cell| cell.parse().unwrap()).collect())
    );
}

#[test]
fn a_wide_table_gives_its_rows_back_as_lines() {
    let cell = |row: usize, column: usize| match (row + column) % 4 {
        0 => String::new(),
        1 => format!("größer als {row} und {column}"),
        _ => format!("é{}", row * column),
    };
    let line = |row: usize, mark: &str| (0..70).map(|column| cell(row, column)).collect::<Vec<_>>().join(mark);
    let text: String = (0..150).map(|row| line(row, ",") + "\n").collect();
    let options = ReadOptions { header_row: Some(0), ..ReadOptions::default() };
    let rows: Vec<usize> = (0..150).filter(|row| row % 7 != 0).collect();
    let expected: Vec<String> = rows.iter().map(|&row| line(row, "\u{1f}")).collect();
    assert_eq!(read_with(text, &options).lines(&rows), expected);
    assert_eq!(read_with("1,a\u{1f}b,x\n2,c,y", &options).lines(&[0]), ["1\u{1f}a\u{1f}x"]);
}
