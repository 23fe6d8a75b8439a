use shapley_lab::table::Role::{Category, Ignored, Label, Number};
use shapley_lab::table::{ReadOptions, Table};

use super::support::*;

fn labelled(column: &str) -> ReadOptions {
    ReadOptions { label: Some(column.into()), ..ReadOptions::default() }
}

fn problem(file: &str) -> String {
    let problem = summary(file).problem.unwrap();
    assert_eq!(read(file).dataset(None, None).unwrap_err().0, problem);
    problem
}

#[test]
fn the_label_is_chosen_or_named_or_last() {
    assert_eq!(summary(CLEAN).label, 2);
    assert_eq!(summary("Class,x\na,1\nb,2\n").label, 0);
    for options in [labelled("COLOUR"), labelled("2"), choosing("colour", Label)] {
        assert_eq!(read_with(CLEAN, &options).summary().label, 1);
    }
    assert_eq!(read_with(CLEAN, &choosing("kind", Ignored)).summary().label, 1);
    assert_says(&Table::read(CLEAN.as_bytes(), &labelled("sort")).unwrap_err().0, &["“sort”", "“kind”"]);
}

#[test]
fn an_unusable_label_leaves_the_table_readable() {
    assert_says(&problem("x,kind\n1,a\n2,a\n"), &["“kind”", "one class"]);
    assert_says(&problem("x,kind\n1,\n2,\n"), &["“kind”", "empty"]);
    assert_says(&problem(&thirty_rows("x,price", |n| format!("{},{n}.5", n % 4))), &["“price”", "measurement"]);
    let many: String = (0..120).map(|n| format!("{},c{}\n", n % 7, n % 60)).collect();
    assert_says(&problem(&many), &["60 classes", "50"]);
    assert!(summary(&many).classes.is_empty());
}

#[test]
fn identifiers_text_and_constants_are_left_out() {
    let file = thirty_rows("n,customerID,note,year,blank,acid,town,kind", |n| {
        format!("{},{},said {n} things,2024,,{},t{},{}", n + 5, n * 37 % 101, n * 41 % 103, n % 3, n % 2)
    });
    assert_eq!(roles(&file), [Ignored, Ignored, Ignored, Ignored, Ignored, Number, Category, Label]);
    assert_eq!(read_with(&file, &choosing("n", Number)).dataset(None, None).unwrap().features[0].name, "n");
    assert_eq!(roles(thirty_rows("x,kind", |n| format!("{n},{}", n % 2))), [Number, Label]);
}

#[test]
fn features_must_exist_and_fit() {
    assert_says(&problem("x,kind\n1,a\n1,b\n"), &["No column"]);
    assert_says(&read_with(CLEAN, &choosing("colour", Number)).summary().problem.unwrap(), &["no numbers"]);
}

#[test]
fn a_column_that_gives_the_label_away_is_named() {
    let file = thirty_rows("x,score,word,kind", |n| format!("{},{},w{},{}", n % 7, n % 2 * 100 + n, n % 4, n % 2));
    let warnings = summary(file).warnings;
    assert_eq!(warnings.len(), 2);
    assert_says(&warnings[0], &["“score”", "gives the label away"]);
    assert_says(&warnings[1], &["“word”"]);
}

#[test]
fn copies_twins_and_huge_numbers_are_named() {
    let warnings = summary("x,kind\n1,a\n1,a\n2,a\n2,b\n1e30,b\n").warnings;
    assert_says(&warnings[0], &["huge", "line 6"]);
    assert_says(&warnings[1], &["Identical", "row 2"]);
    assert_says(&warnings[2], &["different labels", "3 with 4"]);
}

#[test]
fn the_columns_that_an_export_added_are_left_out() {
    let export = "x,kind,shapley_value,decision\n1.5,a,0.1,keep\n7,b,0.3,drop\n2,a,0.2,keep\n";
    assert_eq!(roles(export), [Number, Label, Ignored, Ignored]);
}

#[test]
fn sixty_alike_warnings_are_one() {
    let line = |cell: &dyn Fn(usize) -> String, last: &str| (0..60).map(cell).collect::<Vec<_>>().join(",") + last;
    let mut text = line(&|column| format!("x{column}"), ",label\n");
    for row in 0..40 {
        let cell =
            |column: usize| if row == column % 40 { "oops".into() } else { format!("{}.5", (row * 7 + column) % 23) };
        text += &line(&cell, [",a\n", ",b\n"][row % 2]);
    }
    let table = shapley_lab::table::Table::read(text.as_bytes(), &Default::default()).unwrap();
    let warnings = table.dataset(None, None).unwrap().warnings;
    let about: Vec<_> = warnings.iter().filter(|warning| warning.contains("oops")).collect();
    assert!(about.len() == 1 && about[0].contains("and 53 more"), "{warnings:?}");
}
