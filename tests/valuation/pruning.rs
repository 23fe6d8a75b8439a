//! Dropping rows, judged by rows that did not choose them.

use serde_json::{Value, json};
use shapley_lab::options::Command;
use shapley_lab::study::Files;

use super::made_up::{attempt, codes, files, four_digits, items, numbers, study, table};
use crate::support::{assert_close, file};

/// Two classes far apart along x. In the first `flipped` rows of every ten, class a is labelled b.
fn apart(rows: usize, flipped: usize, seed: u64) -> Vec<u8> {
    table("x,y,label", rows, seed, |row, dice| {
        let label = if row.is_multiple_of(2) && row / 2 % 10 >= flipped { "a" } else { "b" };
        format!("{:.3},{:.3},{label}", dice.normal() + if row.is_multiple_of(2) { 4.0 } else { 0.0 }, dice.normal())
    })
}

fn prune(files: &Files, options: Value) -> Value {
    study(Command::Prune, files, options)
}

#[test]
fn it_drops_wrong_labels_and_the_gain_holds_on_fresh_rows() {
    let result = prune(&files(apart(200, 4, 0), Some(apart(200, 0, 1))), json!({"rounds": 60}));
    assert_eq!(result["verdict"], "helps");
    let (step, drop) = (result["step"].as_u64().unwrap() as usize, numbers(&result["drop"]));
    assert!(numbers(&result["low"])[step] > 0.0 && numbers(&result["curve"])[step] > numbers(&result["random"])[step]);
    assert_eq!(drop.len() as f64, (200.0 * numbers(&result["shares"])[step]).round());
    let is_flipped = |row: &&f64| (**row as usize - 1).is_multiple_of(2) && (**row as usize - 1) / 2 % 10 < 4;
    assert!(drop.iter().filter(is_flipped).count() >= 20);

    let fresh = Files { test: Some(apart(1000, 0, 2).into()), ..files(apart(200, 4, 0), None) };
    let tried = prune(&fresh, json!({"rows": result["drop"]}));
    assert!(numbers(&tried["low"])[1] > 0.03, "{tried}");
    assert!(!codes(&tried["notices"]).contains(&"judges-may-have-chosen"));
}

#[test]
fn clean_and_random_labels_are_seldom_said_to_gain() {
    let noise = |seed| {
        table("x,y,label", 90, seed, |_, dice| {
            format!("{:.3},{:.3},{}", dice.normal(), dice.normal(), dice.unit() < 0.5)
        })
    };
    // Values that had seen the judges would fit their luck, and seem to help.
    let helped =
        (0..20).flat_map(|seed| [files(noise(seed), Some(noise(seed + 100))), files(apart(90, 0, seed), None)]);
    let results: Vec<Value> = helped.map(|files| prune(&files, json!({"rounds": 20, "model": "knn"}))).collect();
    assert!(results.iter().filter(|result| result["verdict"] == "helps").count() <= 3);
    assert!(results.iter().all(|result| (result["verdict"] == "helps") != items(&result["drop"]).is_empty()));
}

#[test]
fn test_rows_judge_the_very_values_that_value_gives() {
    let options = json!({"rounds": 20, "method": "tmc", "wholeOrders": true});
    let values = study(Command::Value, &files(apart(60, 3, 0), None), options.clone());
    let result = prune(&Files { test: Some(apart(80, 0, 1).into()), ..files(apart(60, 3, 0), None) }, options);
    let row = |number: f64| &values["rows"][number as usize - 1];
    let order = numbers(&result["order"]);
    assert!(order.array_windows().all(|&[a, b]| row(a)["value"].as_f64() <= row(b)["value"].as_f64()));
    for (label, rows) in [("a", 21), ("b", 39)] {
        assert_eq!(order.iter().filter(|&&number| row(number)["label"] == label).count(), rows / 2);
    }
}

#[test]
fn the_curve_is_the_score_of_the_retrained_classifier() {
    let result = prune(&four_digits(), json!({"rows": [3, 17, 40], "retrain": "knn"}));
    let text = String::from_utf8(file("www/samples/four_digits.csv")).unwrap();
    let kept: Vec<&str> =
        text.lines().enumerate().filter(|(row, _)| ![3, 17, 40].contains(row)).map(|it| it.1).collect();
    let score = |table: String| {
        let files = Files { file: table.into_bytes().into(), ..four_digits() };
        study(Command::Value, &files, json!({"model": "knn", "rounds": 1}))["modelCheck"]["score"].as_f64().unwrap()
    };
    assert_close(&numbers(&result["curve"]), &[score(text.clone()), score(kept.join("\n"))], 1e-9, "the curve");
    assert!(codes(&result["notices"]).contains(&"judges-may-have-chosen"));
}

#[test]
fn the_rows_that_harm_one_class_can_be_tested() {
    let tables = files(apart(200, 4, 0), Some(apart(200, 0, 1)));
    let result = prune(&tables, json!({"rounds": 60, "class": "b", "harming": "a"}));
    assert_eq!(result["verdict"], "helps");
    assert!(numbers(&result["order"])[..20].iter().all(|&row| (row as usize - 1) / 2 % 10 < 4 && row % 2.0 == 1.0));
}

#[test]
fn a_useful_class_of_rows_harms_when_it_goes() {
    let of_a: Vec<usize> = (1..=98).step_by(2).collect();
    assert_eq!(prune(&files(apart(100, 0, 0), Some(apart(200, 0, 1))), json!({"rows": of_a}))["verdict"], "harms");
}

#[test]
fn what_cannot_be_tested_is_refused_by_name() {
    let tables = files(apart(40, 0, 0), None);
    for (options, cause) in [
        (json!({"rows": [5, 41]}), "row 41"),
        (json!({"rows": (1..=40).collect::<Vec<_>>()}), "nothing left"),
        (json!({"class": "a"}), "both classes"),
        (json!({"class": "a", "harming": "c"}), "“c”"),
        (json!({"class": "a", "harming": "b", "method": "tmc"}), "CS-Shapley"),
        (json!({"retrain": "tree"}), "“tree”"),
        (json!({"rows": [1], "harming": "b"}), "together"),
    ] {
        let message = attempt(Command::Prune, &tables, options).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
    assert!(attempt(Command::Prune, &files(b"x,label\n1.5,a\n7,b\n".into(), None), json!({})).is_err());
}
