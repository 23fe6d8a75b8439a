use shapley_lab::table::{Cells, Decision, Dialect, Extra};

use super::support::*;

#[test]
fn merged_cells_are_filled_down_but_a_merged_title_is_not() {
    let rows = sheet_rows("A title\n\nwidth,colour,kind\n1.5,red,a\n2.25,blue,\n-3,red,b\n4,green,");
    let merges = ["A1:C2", "C4:C5", "C6:C7"].map(|cells| format!(r#"<mergeCell ref="{cells}"/>"#)).concat();
    let file = workbook(&[("S", &format!("<sheetData>{rows}</sheetData><mergeCells>{merges}</mergeCells>"))]);
    assert_eq!(dataset(file).target.labels, [0, 0, 1, 1].map(Some));
}

#[test]
fn a_sheet_that_describes_a_far_larger_one_is_passed_over() {
    let about = sheet_rows(&thirty_rows("Field,Meaning", |row| format!("m{row},what it means")));
    let data =
        |rows: usize| sheet_rows(&(0..rows).fold("x,y,kind".to_owned(), |csv, row| csv + &format!("\n{row},3,a")));
    let taken = |first: &str, second: &str| summary(workbook(&[("1", first), ("2", second)])).sheet.unwrap();
    assert_eq!([taken(&about, &data(90)), taken(&data(12), &data(90))], ["2", "1"]);
}

#[test]
fn a_hidden_column_is_not_guessed_as_the_label() {
    let rows = sheet_rows("x,kind,helper\n1,a,u\n2,b,v\n4,a,v");
    let file =
        workbook(&[("S", &format!(r#"<cols><col min="3" max="3" hidden="1"/></cols><sheetData>{rows}</sheetData>"#))]);
    assert_eq!(summary(&file).label, 1);
    assert_tells(&summary(&file).notices, "hidden-column", &["“helper”"]);
}

#[test]
fn formulas_with_no_saved_value_are_named_and_errors_are_missing() {
    let with = |csv: &str| summary(workbook(&[("S", &sheet_rows(csv).replace("<v>99</v>", "<f>A1</f>"))]));
    assert_tells(&with("x,y,kind\n1,99,a\n2,3,b\n4,5,a").notices, "unsaved-formulas", &["“y”", "line 2"]);
    assert_says(&with("x,kind\n1,99\n2,99").problem.unwrap().message, &["“kind”", "no saved value"]);
    assert_eq!(dataset("x,kind\n1,a\n2,#NULL!\n3,#SPILL!\n5,#CALC!\n4,b\n").target.classes, ["a", "b"]);
}

#[test]
fn times_and_dates_at_the_edges_keep_their_values() {
    let days = |serials: &[f64]| {
        let csv = serials
            .iter()
            .zip(0..)
            .fold("t,kind".to_owned(), |csv, (serial, row)| csv + &format!("\n{serial},{}", ["a", "b"][row % 2]));
        let file = workbook(&[("S", &sheet_rows(&csv).replace("><v>", r#" s="1"><v>"#))]);
        let Cells::Numbers(days) = dataset(file).features.remove(0).cells else { panic!() };
        days
    };
    let times = [0.25, 1.5, 40.0, -0.125, 0.5 + 0.25 / 86_400.0];
    assert!(days(&times).iter().zip(times).all(|(found, time)| (found - time).abs() < 1e-12), "{:?}", days(&times));
    // 1850-01-01, 1900-01-01 and 9999-12-31, by Python's calendar.
    assert_eq!(days(&[-18_260.0, 1.0, 2_958_465.0]), [-43_829.0, -25_567.0, 2_932_896.0]);
}

#[test]
fn a_cleaned_workbook_is_a_workbook_with_its_codes_and_dates() {
    let csv = "code,day,kind\n'007,2024-01-05,a\n'010,2024-02-01 06:00:00,b\n'007,2023-01-01,=b\n'011,2022-01-01,a";
    let decisions = [(2, Decision::Relabel { label: "a".into() }), (4, Decision::Drop)];
    let again = read(
        read(workbook(&[("Mine", &sheet_rows(csv))])).export(&decisions, &Extra::default(), Dialect::Workbook).unwrap(),
    );
    assert_eq!((again.rows(), again.summary().sheet.as_deref()), (3, Some("Mine")));
    assert_eq!([again.row(1), again.row(2)], [["010", "2024-02-01 06:00:00", "a"], ["007", "2023-01-01", "=b"]]);
}
