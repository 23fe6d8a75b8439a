use serde_json::json;
use shapley_lab::options::ReadOptions;
use shapley_lab::table::Role::{Category, Ignored, Label, Number, Text, Vector};
use shapley_lab::table::{Cells, Table};

use super::support::*;

fn labelled(column: &str) -> ReadOptions {
    ReadOptions { label: Some(column.into()), ..ReadOptions::default() }
}

fn problem(file: &str) -> String {
    let problem = summary(file).problem.unwrap();
    assert_eq!(read(file).dataset(None, None).unwrap_err(), problem);
    problem.message
}

#[test]
fn the_label_is_chosen_or_named_or_last() {
    assert_eq!(summary(CLEAN).label, 2);
    assert_eq!(summary("Class,x\na,1\nb,2\n").label, 0);
    for options in [labelled("COLOUR"), labelled("2"), labelled("colour")] {
        assert_eq!(read_with(CLEAN, &options).summary().label, 1);
    }
    assert_eq!(read_with(CLEAN, &option("ignore", json!(["kind"]))).summary().label, 1);
    assert_says(&Table::read(CLEAN.as_bytes(), &labelled("sort")).unwrap_err().message, &["“sort”", "“kind”"]);
}

#[test]
fn an_unusable_label_leaves_the_table_readable() {
    assert_says(&problem("x,kind\n1,a\n2,a\n"), &["“kind”", "one class"]);
    assert_says(&problem("x,kind\n1,\n2,\n"), &["“kind”", "empty"]);
    let many: String = (0..603).map(|n| format!("{},c{}\n", n % 7, n % 201)).collect();
    assert_says(&problem(&many), &["201 classes", "200"]);
    assert!(summary(&many).classes.is_empty());
}

#[test]
fn identifiers_text_and_constants_are_left_out() {
    let file = thirty_rows("n,customerID,note,year,blank,acid,town,kind", |n| {
        format!("{},{},said {n} things,2024,,{},t{},{}", n + 5, n * 37 % 101, n * 41 % 103, n % 3, n % 2)
    });
    assert_eq!(roles(&file), [Ignored, Ignored, Ignored, Ignored, Ignored, Number, Category, Label]);
    assert_eq!(read_with(&file, &option("number", json!(["n"]))).dataset(None, None).unwrap().features[0].name, "n");
    assert_eq!(roles(thirty_rows("x,kind", |n| format!("{n},{}", n % 2))), [Number, Label]);
}

#[test]
fn features_must_exist_and_fit() {
    assert_says(&problem("x,kind\n1,a\n1,b\n"), &["No column"]);
    assert_says(
        &read_with(CLEAN, &option("number", json!(["colour"]))).summary().problem.unwrap().message,
        &["no numbers"],
    );
}

#[test]
fn a_column_that_gives_the_label_away_is_named() {
    let file = thirty_rows("x,score,word,kind", |n| format!("{},{},w{},{}", n % 7, n % 2 * 100 + n, n % 4, n % 2));
    let notices = summary(file).notices;
    assert_eq!(codes(&notices), ["leak", "leak"]);
    assert_eq!([&notices[0].subjects[..], &notices[1].subjects], [["score"], ["word"]]);
}

#[test]
fn copies_twins_and_huge_numbers_are_named() {
    let notices = summary("x,kind\n1,a\n1,a\n2,a\n2,b\n1e30,b\n").notices;
    assert_tells(&notices, "huge-numbers", &["line 6"]);
    assert_tells(&notices, "repeated-rows", &["row 2"]);
    assert_tells(&notices, "conflicting-rows", &["3 with 4"]);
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
    let notices = dataset(text).notices;
    let about: Vec<_> = notices.iter().filter(|notice| notice.code == "stray-cells").collect();
    assert!(about.len() == 1 && about[0].subjects.len() == 60, "{notices:?}");
}

#[test]
fn sentences_and_vectors_are_used_beside_other_columns_and_names_and_files_are_not() {
    let file = thirty_rows("said,embedding,who,address,photo,x,kind", |n| {
        let [said, who] = [format!("it rained on day {n}"), format!("Mrs. Ann Lee (Mary Smith{n})")];
        format!("{said},[0.{n} 1.5],{who},{n} rue de la paix nord,{:03}.jpg,{},{}", n * 7 % 30, n % 7, n % 2)
    });
    assert_eq!(roles(file), [Text, Vector, Ignored, Ignored, Ignored, Number, Label]);
}

#[test]
fn a_sentence_gives_the_same_features_however_its_letters_are_encoded() {
    let with = |words: &str| {
        dataset(thirty_rows("text,kind", |n| format!("{} w{} v{n},{}", [words, "no so"][n % 2], n % 5, n % 2)))
    };
    assert_eq!(content(&with("it's café 한")), content(&with("it’s cafe\u{301} \u{1112}\u{1161}\u{11ab}")));
}

#[test]
fn stand_ins_are_missing_and_wild_numbers_are_held_unless_overruled() {
    let file = |odd: &'static str| {
        thirty_rows("x,kind", move |n| {
            format!("{},{}", if n == 3 { odd.into() } else { (n * 7 % 31).to_string() }, n % 2)
        })
    };
    let fourth = |table: Table, dev: Option<&str>| {
        let Cells::Numbers(values) = table.dataset(dev.map(str::as_bytes), None).unwrap().features.remove(0).cells
        else {
            panic!()
        };
        values[if dev.is_some() { 30 } else { 3 }].to_string()
    };
    for (odd, read_as) in
        [("-999", "NaN"), ("99999", "NaN"), ("123456", "30"), ("-1", "-1"), ("99", "99"), ("8000", "8000")]
    {
        assert_eq!(fourth(read(file(odd)), None), read_as);
        assert_eq!(fourth(read_with(file(odd), &option("keepExtremes", json!(["x"]))), None), odd);
    }
    assert_eq!(fourth(read(file("-999")), Some("x,kind\n-999,0\n")), "NaN");
    assert_tells(&summary(file("-999")).notices, "stand-ins", &["line 5"]);
    assert_tells(&summary(file("123456")).notices, "wild-numbers", &["line 5"]);
    assert_eq!(fourth(read(thirty_rows("x,kind", |n| format!("{},{}", [1, 2, 3, 999][n % 4], n % 2))), None), "999");
}
