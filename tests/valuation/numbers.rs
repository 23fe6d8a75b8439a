//! A numeric target, through every study.

use std::rc::Rc;

use serde_json::{Value, from_value, json};
use shapley_lab::data::{Dataset, Part, Problem};
use shapley_lab::model::{self, Fitting, Learner};
use shapley_lab::options::{Command, Door, Settings};
use shapley_lab::refusal::Result;
use shapley_lab::study::export::{Export, export};
use shapley_lab::study::project::{Names, Project};
use shapley_lab::study::{Files, Reading, Request, Study, StudyResult, output};
use shapley_lab::table::Dialect;
use shapley_lab::valuation::scores::{self, Scoring};

use crate::support::{assert_close, exact, file, sample, value};

fn sklearn() -> Value {
    serde_json::from_slice(&file("tests/fixtures/sklearn/numeric.json")).unwrap()
}

fn listed<T: serde::de::DeserializeOwned>(list: &Value) -> Vec<T> {
    from_value(list.clone()).unwrap()
}

fn concrete_with(train: &Value) -> Dataset {
    let mut dataset = sample("concrete");
    dataset.parts.fill(Part::Unused);
    listed::<usize>(train).into_iter().for_each(|row| dataset.parts[row] = Part::Train);
    listed::<usize>(&sklearn()["dev"]).into_iter().for_each(|row| dataset.parts[row] = Part::Dev);
    dataset
}

/// Prices that follow the size and the age closely. `spoil` gives a row's cell, by its number and its right price.
fn homes(spoil: impl Fn(usize, f64) -> String) -> String {
    let line = |row: usize| {
        let (size, age) = ((row * 37 % 101 + 30) as f64, (row * 53 % 47) as f64);
        let price = (40.0 * (size / 30.0).exp() - age + (row * 29 % 11) as f64).round() + 0.5;
        format!("{size},{age},{},{}\n", ["north", "south", "east"][row % 3], spoil(row, price))
    };
    format!("size,age,agent,price\n{}", (1..=200).map(line).collect::<String>())
}

fn files(table: &str, checked: Option<&str>) -> Files {
    let bytes = |text: &str| text.as_bytes().to_vec().into();
    Files { file: bytes(table), checked: checked.map(bytes), ..Files::default() }
}

fn run(command: Command, options: Value, files: &Files) -> Result<Value> {
    Ok(json!(Study::new(&Request::parse(command, &options, Door::Library)?, files)?.complete()?))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn sum(rows: &Value, field: &str) -> f64 {
    rows.as_array().unwrap().iter().map(|row| number(&row[field])).sum()
}

#[test]
fn exact_values_equal_brute_force_with_scikit_learn() {
    let answers = sklearn();
    for (model, score) in [("ridge", "mae"), ("ridge", "r2"), ("knn", "mae"), ("knn", "r2")] {
        let result =
            value(&concrete_with(&answers["few"]), &Settings { score: Some(score.into()), ..exact("tmc", model) }, 1);
        assert_close(&result.values(), &listed(&answers["values"][model][score]), 1e-6, &format!("{model} {score}"));
        for row in result.rows.iter().filter(|row| row.value.is_some()) {
            let thirds = row.delta_by_class.as_ref().unwrap();
            assert!(thirds.keys().eq(["low", "middle", "high"]));
            assert_close(&[thirds.values().sum()], &[row.value.unwrap()], 1e-9, "thirds");
        }
    }
}

#[test]
fn each_model_predicts_as_scikit_learns_does_and_quick_scores_agree() {
    let answers = sklearn();
    let dataset = concrete_with(&answers["many"]);
    let problem = Rc::new(Problem::of(&dataset, &dataset.rows_in(Part::Train), &dataset.rows_in(Part::Dev)));
    for (name, tolerance) in [("ridge", 1e-8), ("knn", 1e-8), ("boosting", 1e-3)] {
        let mut learner = Learner::new(model::kind(name).unwrap(), problem.clone(), Fitting::default());
        learner.fit(&[0, 1, 2]);
        (3..150).for_each(|row| _ = learner.add(row));
        assert_close(&learner.predict_dev().outputs, &listed(&answers["predictions"][name]), tolerance, name);
        for score in ["mae", "r2"] {
            let mut scoring = Scoring::new(scores::kind(score).unwrap(), &problem);
            let by_row = shapley_lab::stats::mean(&scoring.by_row(&mut learner));
            assert_close(&[scoring.score(&mut learner)], &[by_row], 1e-5, score);
        }
    }
}

#[test]
fn a_measurement_needs_no_flag_in_any_study() {
    let files = files(&homes(|row, price| if row == 7 { String::new() } else { price.to_string() }), None);
    let values = run(Command::Value, json!({"rounds": 40}), &files).unwrap();
    assert_eq!(["method", "model", "score"].map(|name| values["settings"][name].clone()), ["tmc", "ridge", "mae"]);
    assert!(values["modelCheck"].get("confusion").is_none() && values["modelCheck"]["guessing"] == 0.0);
    assert!(values["rows"][6]["value"].is_null() && values["warnings"].to_string().contains("row 7"));
    for (method, model) in [("beta", "knn"), ("banzhaf", "ridge"), ("loo", "ridge"), ("tmc", "boosting")] {
        let other = run(Command::Value, json!({"method": method, "model": model, "rounds": 2}), &files).unwrap();
        assert!(number(&other["score"]) > 0.3, "{method} {model}");
    }
    let sources = run(Command::Sources, json!({"source": "agent"}), &files).unwrap();
    assert_close(
        &[sum(&sources["sources"], "value"), 0.0],
        &[&sources["total"], &sources["guessing"]].map(number),
        1e-9,
        "sum",
    );
    let curve: Vec<f64> = listed(&run(Command::Growth, json!({"model": "knn"}), &files).unwrap()["curve"]);
    assert!(curve[9] > curve[0] + 0.1);
    assert!(number(&run(Command::Prune, json!({"rounds": 20}), &files).unwrap()["curve"][0]) > 0.3);
    for model in ["ridge", "knn", "boosting"] {
        let shap = &run(Command::Shap, json!({"rows": [3], "model": model}), &files).unwrap()["rows"][0];
        let shares: f64 = shap["values"].as_object().unwrap().values().map(number).sum();
        let rows = run(Command::Explain, json!({"rows": [3], "model": model, "rounds": 10}), &files).unwrap();
        let ends = [number(&shap["base"]) + shares, number(&rows["empty"]) + sum(&rows["rows"], "value")];
        assert_close(&ends, &[number(&shap["prediction"]); 2], 1e-3, model);
    }
}

#[test]
fn what_does_not_suit_the_target_is_refused_with_the_way_out() {
    let homes = files(&homes(|_, price| price.to_string()), None);
    for options in
        [json!({"method": "cs"}), json!({"method": "oob"}), json!({"model": "logistic"}), json!({"score": "balanced"})]
    {
        assert_eq!(run(Command::Value, options, &homes).unwrap_err().remedies[0].option, "bands");
    }
    assert_eq!(run(Command::Compare, json!({"task": "noise"}), &homes).unwrap_err().remedies[0].option, "bands");
    assert_eq!(run(Command::Value, json!({"bands": 3, "rounds": 5}), &homes).unwrap()["settings"]["method"], "cs");
    let classes = run(Command::Value, json!({"bands": 3, "model": "ridge"}), &homes).unwrap_err();
    assert!(classes.message.contains("needs a numeric target"));
    let constant = run(Command::Value, json!({"label": "y", "number": "y"}), &files("x,y\n1,5\n2,5\n3,5\n", None));
    assert!(constant.unwrap_err().message.contains("nothing to predict"));
}

#[test]
fn whole_numbers_with_few_values_are_classes_unless_told_otherwise() {
    let stars = files(&homes(|_, price| (price.ln() as usize).to_string()), None);
    let method = |mut options: Value| {
        options["rounds"] = 2.into();
        let result = run(Command::Value, options, &stars).unwrap();
        (result["settings"]["method"].clone(), result["classes"].as_array().unwrap().len())
    };
    assert_eq!(method(json!({})), ("cs".into(), 5));
    assert_eq!(method(json!({"bands": 2})), ("cs".into(), 2));
    assert_eq!(method(json!({"number": "price"})), ("tmc".into(), 3));
}

fn slipped() -> String {
    homes(|row, price| {
        match row {
            5 => 10.0 * price,
            20 => 1000.0 * price,
            40 => -price,
            60 => 1e200,
            _ => price,
        }
        .to_string()
    })
}

#[test]
fn the_review_names_slips_in_a_skewed_target() {
    let review = run(Command::Review, json!({}), &files(&slipped(), None)).unwrap();
    let right = run(Command::Review, json!({}), &files(&homes(|_, price| price.to_string()), None)).unwrap();
    assert!(number(&right["likelyWrong"]) < 6.0, "{}", right["likelyWrong"]);
    for (row, slip) in [(5, "ten times too large"), (20, "a thousand times too large"), (40, "of the wrong sign")] {
        let (found, price) = (&review["rows"][row - 1], right["rows"][row - 1]["label"].as_str().unwrap());
        assert_eq!((&found["slip"], &found["advice"]), (&json!(slip), &json!("relabel")), "{found}");
        assert!(number(&found["rank"]) <= 4.0 && number(&found["suggested"]).to_string() == price, "{found}");
    }
    assert_eq!(review["rows"][59]["advice"], "drop");
    let holds = |row: &&Value| {
        let [low, high]: [f64; 2] = from_value(row["suggestedRange"].clone()).unwrap();
        (low..=high).contains(&row["label"].as_str().unwrap().parse().unwrap())
    };
    assert!(right["rows"].as_array().unwrap().iter().filter(holds).count() >= 176);
}

#[test]
fn a_check_is_the_right_number_and_a_project_keeps_it() {
    let files = files(&slipped(), Some("row,label\n5,\"1,234.5\"\n6,ok\n60,-\n"));
    let request = Request::parse(Command::Review, &json!({}), Door::Library).unwrap();
    let StudyResult::Review(review) = Study::new(&request, &files).unwrap().complete().unwrap() else { unreachable!() };
    assert_eq!([4, 5, 59].map(|place| review.rows[place].suspicion), [Some(1.0), Some(0.0), Some(1.0)]);
    assert_eq!(run(Command::Value, json!({"rounds": 2}), &files).unwrap()["rows"][4]["label"], "1234.5");
    let dataset = Reading::of(files.clone(), &request.options, &[]).unwrap().dataset().unwrap();
    let project = Project { review: Some(review), ..Project::new(Names::default(), files.clone(), request, &dataset) };
    let opened = Project::open(project.clone().save().unwrap().as_bytes()).unwrap();
    assert!(!opened.edited && opened.reading.summary.numeric);
    assert_eq!(output::json(&opened.project.review), output::json(&project.review));
    let cleaned = String::from_utf8(export(&opened.project, Export::Cleaned, Dialect::Commas).unwrap()).unwrap();
    assert!(cleaned.lines().count() == 200 && cleaned.lines().nth(5).unwrap().ends_with(",1234.5"));
    let words = Files { checked: Some(b"row,label\n5,cheap\n".to_vec().into()), ..files };
    assert!(run(Command::Review, json!({}), &words).unwrap_err().message.contains("is no number"));
}

#[test]
fn odd_targets_give_finite_numbers() {
    let targets: [fn(usize, f64) -> String; 4] = [
        |row, _| usize::from(row == 1).to_string(),
        |row, price| if row % 5 == 0 { price } else { 0.0 }.to_string(),
        |_, price| (price * 1e-200).to_string(),
        |_, price| (1e12 + price).to_string(),
    ];
    for table in targets.map(homes).into_iter().chain(["size,price\n1,2.5\n2,3.5\n".into()]) {
        let (files, options) = (files(&table, None), || json!({"label": "price", "number": "price"}));
        let review = run(Command::Review, options(), &files).unwrap();
        assert!(
            review["rows"]
                .as_array()
                .unwrap()
                .iter()
                .all(|row| row["suggested"].is_number() && row["suspicion"].is_number())
        );
        let mut options = options();
        options["rounds"] = 4.into();
        assert!(sum(&run(Command::Value, options, &files).unwrap()["rows"], "value").is_finite());
    }
}
