//! Which column is taken as the label, and when the user is asked.

use super::support::*;
use serde_json::json;
use shapley_lab::table::Role;

/// Sixty rows, with cells that suit each column's name.
fn table(header: &str) -> String {
    let cell = |name: &str, row: usize| match name {
        "kind" | "species" | "class" | "diagnosis" | "sentiment" | "category" | "true_label" | "predicted_label" => {
            ["a", "b"][row % 2].into()
        }
        "port" | "remarks" | "split" => ["u", "v", "w"][row % 3].into(),
        "Survived" | "default" | "y" | "passed" => (row / 2 % 2).to_string(),
        "cat" | "dog" | "owl" => u8::from(name == ["cat", "dog", "owl"][row % 3]).to_string(),
        "age" => (20 + row % 17).to_string(),
        "said" => format!("it rained on day {row}"),
        "index" => row.to_string(),
        "user_id" => (row % 9).to_string(),
        "order" => (row * 7 % 60).to_string(),
        "seen" => if row < 5 { "twice" } else { "" }.into(),
        "year" => "2024".into(),
        "" => if row == 5 { "spilt" } else { "" }.into(),
        _ => format!("{}.5", row * 7 % 61),
    };
    let line = |row: usize| header.split(',').map(|name| cell(name, row)).collect::<Vec<_>>().join(",") + "\n";
    format!("{header}\n{}", (0..60).map(line).collect::<String>())
}

#[test]
fn the_label_is_named_like_one_or_is_the_last_that_can_be() {
    for (header, label) in [
        ("Survived,size,port", "Survived"),
        ("default,size,y", "y"),
        ("x,y,kind", "kind"),
        ("diagnosis,size,mass", "diagnosis"),
        ("size,port,kind,remarks", "kind"),
        ("size,port,kind,index,user_id", "kind"),
        ("size,kind,split,order,seen", "kind"),
        ("size,kind,year", "kind"),
        ("kind,said", "kind"),
        ("kind,said,", "kind"),
        ("size,age", "age"),
        ("size,true_label,predicted_label", "true_label"),
        ("sentiment,said,port", "sentiment"),
        ("category,size,port", "port"),
    ] {
        let found = summary(table(header));
        assert_eq!((&*found.columns[found.label].name, found.problem), (label, None), "{header}");
    }
}

#[test]
fn a_last_column_of_measurements_is_the_target_and_any_classes_are_offered() {
    let found = summary(table("size,kind,mass"));
    assert!(found.numeric && found.label == 2 && found.problem.is_none());
    let offer = found.notices.iter().find(|notice| notice.code == "guessed-numeric-label").unwrap();
    assert_eq!(offer.remedy.as_ref().unwrap().value, "kind");
}

#[test]
fn where_two_readings_are_plausible_each_is_offered() {
    for (header, offered) in [
        ("kind,size,age", &["label=kind", "label=age"][..]),
        ("default,size,kind", &["label=default", "label=kind"]),
        ("Survived,class,size,port", &["label=class", "label=Survived"]),
        ("sentiment,size,port", &["label=sentiment", "label=port"]),
        ("category,said,port", &["label=category", "label=port"]),
        ("class,size,passed", &["label=class", "label=passed"]),
        ("port,kind,said", &["label=kind", "label=port"]),
        ("size,cat,dog,owl", &["label=cat", "label=dog", "label=owl"]),
    ] {
        assert_eq!(remedies(table(header)), offered, "{header}");
        assert_eq!(read_with(table(header), &option("label", json!(offered[0][6..]))).summary().problem, None);
    }
}

#[test]
fn bands_say_that_the_measurement_is_meant() {
    let found = read_with(table("Survived,size,mass,remarks"), &option("bands", json!(3))).summary();
    assert_eq!((found.label, found.classes.len(), found.problem), (2, 3, None));
}

#[test]
fn minus_one_beside_three_codes_may_be_no_label() {
    let file = |classes: i32| thirty_rows("x,label", |row| format!("{},{}", row * 7 % 31, row as i32 % classes - 1));
    assert_eq!(remedies(file(4)), ["unlabelled=-1", "literal=label"]);
    let classes = |name: &str, value| read_with(file(4), &option(name, value)).dataset(Some(file(4).as_bytes()), None);
    assert_eq!(classes("unlabelled", json!("-1")).unwrap().target.classes, ["0", "1", "2"]);
    assert_eq!(classes("literal", json!(["label"])).unwrap().target.classes, ["-1", "0", "1", "2"]);
    assert_eq!(summary(file(3)).problem, None);
}

#[test]
fn two_hundred_classes_may_be_words_or_codes() {
    for prefix in ["", "intent_"] {
        let file: String = (0..600).map(|row| format!("{}.5,{prefix}{}\n", row % 7, row % 200)).collect();
        assert_eq!(dataset(format!("x,kind\n{file}")).target.classes.len(), 200);
    }
}

#[test]
fn one_column_of_a_one_hot_label_is_not_predicted_from_the_others() {
    for label in ["cat", "dog", "owl"] {
        let columns = read_with(table("size,cat,dog,owl"), &option("label", json!(label))).summary().columns;
        let features: Vec<_> = columns.iter().filter(|column| column.role == Role::Number).map(|it| &it.name).collect();
        assert_eq!(features, ["size"], "{label}");
    }
}
