//! What a study says beside its values: the model's check, the matrix of classes, signal, drift and growth.

use serde_json::{Value, json};
use shapley_lab::data::Part;
use shapley_lab::options::{Command, Door, Options};
use shapley_lab::study::Reading;
use shapley_lab::valuation::findings::has_signal;

use super::made_up::{Dice, attempt, codes, files, four_digits, items, numbers, study, table};
use crate::support::{assert_close, dataset, file, sample};

const DIGITS: [&str; 4] = ["three", "five", "eight", "nine"];

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn coin(dice: &mut Dice) -> &'static str {
    if dice.unit() < 0.5 { "a" } else { "b" }
}

/// Class a lies at +`gap` along x, and b at 0.
fn point(is_a: bool, gap: f64, dice: &mut Dice) -> String {
    format!("{:.3},{:.3}", dice.normal() + gap * f64::from(is_a), dice.normal())
}

#[test]
fn the_check_of_the_model_is_scikit_learns() {
    let answers: Value = serde_json::from_slice(&file("tests/fixtures/sklearn/model_check.json")).unwrap();
    let check = |options| study(Command::Value, &four_digits(), options)["modelCheck"].take();
    for (model, score, guessing) in [("logistic", "accuracy", 86.0 / 319.0), ("svm", "balanced", 0.25)] {
        let found = check(json!({"model": model, "score": score, "rounds": 1}));
        let confusion = DIGITS.map(|truth| DIGITS.map(|predicted| &found["confusion"][truth][predicted]));
        assert_eq!(json!(confusion), answers[model]["confusion"]);
        let scores = [&found["score"], &found["guessing"]].map(number);
        assert_close(&scores, &[number(&answers[model][score]), guessing], 1e-9, model);
    }
    let forest = |seed| number(&check(json!({"model": "forest", "method": "knn-shapley", "seed": seed}))["score"]);
    let ours = (0..4).map(forest).sum::<f64>() / 4.0;
    assert_close(&[ours], &[numbers(&answers["forests"]).iter().sum::<f64>() / 10.0], 0.01, "forest");
}

#[test]
fn without_dev_rows_every_row_is_judged_once() {
    let iris = files(file("www/samples/iris.csv"), None);
    let result = study(Command::Value, &iris, json!({"method": "tmc", "rounds": 2}));
    for line in result["modelCheck"]["confusion"].as_object().unwrap().values() {
        assert_eq!(line.as_object().unwrap().values().map(number).sum::<f64>(), 50.0);
    }
    assert!(result.get("classMatrix").is_none(), "only cs has a matrix");
}

#[test]
fn the_matrix_sums_the_rows_changes_and_names_those_behind_a_mistake() {
    // Vendor B calls ten rows a that lie deep among the b.
    let line = |row: usize, dice: &mut Dice| match row {
        ..10 => format!("B,{:.3},{:.3},a", dice.normal() / 3.0 - 2.0, dice.normal()),
        _ => {
            format!("{},{},{}", ["A", "B", "C"][row % 3], point(row.is_multiple_of(2), 2.0, dice), ["a", "b"][row % 2])
        }
    };
    let dev = table("vendor,x,y,label", 310, 2, |row, dice| line(row + 10, dice));
    let tables = files(table("vendor,x,y,label", 160, 1, line), Some(dev));
    let result = study(Command::Value, &tables, json!({"source": "vendor", "model": "knn", "rounds": 300}));
    for (own, other) in [("a", "a"), ("a", "b"), ("b", "a")] {
        let rows = items(&result["rows"]).iter().filter(|row| row["label"] == own);
        let sum = rows.map(|row| number(&row["deltaByClass"][other])).sum();
        assert_close(&[number(&result["classMatrix"][own][other])], &[sum], 1e-12, "a cell");
    }
    let cell = items(&result["confusions"]).iter().find(|cell| cell["own"] == "a").unwrap();
    assert_eq!(cell["mistakes"], result["modelCheck"]["confusion"]["b"]["a"]);
    let harm = |row: f64| number(&result["rows"][row as usize - 1]["deltaByClass"]["b"]);
    assert!(numbers(&cell["rows"]).array_windows().all(|&[a, b]| harm(a) <= harm(b) && harm(b) < 0.0));
}

#[test]
fn rows_are_said_to_share_something_only_beyond_chance() {
    let line = |row: usize, dice: &mut Dice| {
        let site = if row < 8 { "north" } else { ["north", "south", "east", "west", "inland"][row % 5] };
        let depth = if (8..16).contains(&row) { 9.5 } else { dice.normal() };
        format!("{site},{depth:.3},{:.3},{}", dice.normal(), coin(dice))
    };
    let dataset = dataset(&table("site,depth,y,label", 200, 0, line), None);
    let peers: Vec<usize> = (0..200).collect();
    let told = |rows: &[usize]| dataset.in_common(rows, &peers);
    assert_eq!(told(&peers[..8]).unwrap(), "All 8 have “north” in “site”, against 38 of the class’s other 192 rows.");
    assert!(told(&peers[8..16]).unwrap().starts_with("All 8 have “depth” at 9.5 or more, against 0 of"));
    let drawn =
        |draw: usize| (0..8).map(|step| 16 + (draw * 37 + step * step * 13 + step * draw) % 184).collect::<Vec<_>>();
    let distinct = (0..300).map(drawn).filter(|rows| (1..8).all(|at| !rows[..at].contains(&rows[at])));
    assert!(distinct.filter(|rows| told(rows).is_some()).count() <= 4);
}

#[test]
fn the_score_is_balanced_from_four_rows_in_five() {
    for (common, score) in [(79, "accuracy"), (80, "balanced")] {
        let line = |row: usize, dice: &mut Dice| {
            format!("{},{}", point(row < common, 3.0, dice), ["b", "a"][usize::from(row < common)])
        };
        let tables = files(table("x,y,label", 100, 0, line), None);
        assert_eq!(study(Command::Value, &tables, json!({"rounds": 1}))["settings"]["score"], score);
        assert_eq!(
            study(Command::Value, &tables, json!({"rounds": 1, "score": "accuracy"}))["settings"]["score"],
            "accuracy"
        );
    }
}

#[test]
fn random_labels_get_a_notice_from_every_study_and_no_advice() {
    let line = |row: usize, dice: &mut Dice| {
        format!("{},{},{}", ["A", "B", "C"][row % 3], point(false, 0.0, dice), coin(dice))
    };
    let tables = files(table("vendor,x,y,label", 150, 3, line), None);
    let run = |command, options| {
        let result = study(command, &tables, options);
        assert_eq!(codes(&result["notices"])[0], "no-signal", "{command:?}");
        result
    };
    let values = run(Command::Value, json!({"rounds": 40}));
    assert_eq!(codes(&values["verdicts"])[0], "no-signal");
    assert!(items(&values["rows"]).iter().all(|row| row["unusual"].is_null()));
    assert!(items(&values["confusions"]).iter().all(|cell| cell["rows"] == json!([])));
    assert_eq!(codes(&run(Command::Sources, json!({"source": "vendor"}))["verdicts"])[1..], ["cannot-tell"; 3]);
    assert_eq!(codes(&run(Command::Growth, json!({}))["verdicts"]), ["cannot-tell"; 2]);
    run(Command::Prune, json!({"rounds": 20}));
}

#[test]
fn signal_is_found_where_it_is_and_seldom_elsewhere() {
    let noise = |seed| table("x,y,label", 120, seed, |_, dice| format!("{},{}", point(false, 0.0, dice), coin(dice)));
    assert!((0..60).filter(|&seed| has_signal(&dataset(&noise(seed), None))).count() <= 2);
    let once = String::from_utf8(noise(0)).unwrap();
    let twice = once.clone() + once.split_once('\n').unwrap().1;
    assert!(!has_signal(&dataset(twice.as_bytes(), None)), "a copy must not vouch for its original");

    let crossed = table("x,y,label", 150, 0, |_, dice| {
        let [x, y] = [dice.normal(), dice.normal()];
        format!("{x:.3},{y:.3},{}", ["a", "b"][usize::from(x * y > 0.0)])
    });
    let labelled =
        |is_a: bool, gap, dice: &mut Dice| format!("{},{}", point(is_a, gap, dice), ["b", "a"][usize::from(is_a)]);
    let faint = table("x,y,label", 5000, 0, |row, dice| labelled(row.is_multiple_of(2), 0.2, dice));
    let rare = table("x,y,label", 5000, 0, |row, dice| labelled(row.is_multiple_of(250), 2.0, dice));
    for (name, table) in [("crossed", crossed), ("faint", faint), ("rare", rare)] {
        assert!(has_signal(&dataset(&table, None)), "{name}");
    }
    assert!(["iris", "wine", "penguins"].map(sample).iter().all(has_signal));
}

/// The boundary turns as the days pass. The file is not in their order.
fn drifting(turn: f64) -> Vec<u8> {
    table("day,x,y,label", 300, 0, |row, dice| {
        let day = row * 7 % 300;
        let (x, y, angle) = (dice.normal(), dice.normal(), turn * day as f64 / 300.0);
        let label = ["a", "b"][usize::from(x * angle.cos() + y * angle.sin() > 0.0)];
        format!("2024-{:02}-{:02},{x:.3},{y:.3},{label}", day / 25 + 1, day % 25 + 1)
    })
}

#[test]
fn a_drift_or_a_date_brings_the_offer_of_the_latest_rows() {
    let notices = |turn, options| study(Command::Value, &files(drifting(turn), None), options)["notices"].take();
    let found = notices(1.5, json!({"rounds": 1}));
    assert_eq!((codes(&found)[0], &found[0]["remedy"]["option"]), ("drift", &json!("latest")));
    assert_eq!(codes(&notices(0.0, json!({"rounds": 1})))[0], "dated-rows");
    assert!(!codes(&notices(1.5, json!({"rounds": 1, "latest": 0.2}))).contains(&"drift"));
    let sorted = study(Command::Value, &files(file("www/samples/iris.csv"), None), json!({"rounds": 1}));
    assert!(!codes(&sorted["notices"]).contains(&"drift"), "a file that is sorted by class has not drifted");
}

#[test]
fn the_latest_rows_go_by_date_or_by_a_chosen_column() {
    let parts = |options| {
        let options = Options::parse(Command::Prune, &options, Door::Library).unwrap();
        Reading::of(files(drifting(0.0), None), &options, &[]).unwrap().dataset().unwrap()
    };
    let dated = parts(json!({"latest": 0.2, "holdOut": 0.1}));
    let expected = |row: usize| match row * 7 % 300 {
        270.. => Part::Test,
        210.. => Part::Dev,
        _ => Part::Train,
    };
    assert_eq!(dated.parts, (0..300).map(expected).collect::<Vec<_>>());
    let by_x = parts(json!({"latest": 0.1, "time": "x"}));
    assert!(by_x.rows_in(Part::Dev).iter().all(|&row| by_x.times.of_rows[row] > 1.0));
    let refusal = attempt(Command::Value, &files(drifting(0.0), None), json!({"latest": 0.1, "time": "label"}));
    assert!(refusal.unwrap_err().message.contains("cannot order the rows"));
}

#[test]
fn a_class_is_said_to_need_rows_only_if_more_would_help() {
    let growth = |one_in: usize, options| {
        let line = |row: usize, dice: &mut Dice| {
            format!(
                "{},{}",
                point(row.is_multiple_of(one_in), 1.5, dice),
                ["b", "a"][usize::from(row.is_multiple_of(one_in))]
            )
        };
        study(Command::Growth, &files(table("x,y,label", 1200, 0, line), None), options)
    };
    // The classes are in their true balance, so more of either would only tip it.
    let even = growth(2, json!({}));
    assert_eq!(even["verdicts"][1]["code"], "cannot-tell");
    assert!(
        items(&even["classes"])
            .iter()
            .all(|class| number(&class[1]["gain"]["low"]) < number(&class[1]["gain"]["high"]))
    );
    assert_eq!(growth(12, json!({}))["verdicts"][1]["subjects"], json!(["a"]));
}
