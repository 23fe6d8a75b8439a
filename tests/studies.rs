//! Whole studies, from a file's bytes to the public result.

mod support;

use serde_json::{Value, json};
use shapley_lab::experiment::plan::{Experiment, Plan};
use shapley_lab::study::{Files, Format, Request, Stop, Study, Task};
use shapley_lab::table::Decision;
use shapley_lab::valuation::{Mode, Settings};
use support::{assert_close, file, settings};

fn iris() -> Files {
    Files { file: file("www/samples/iris.csv").into(), ..Files::default() }
}

fn result(request: Request, files: &Files) -> Value {
    serde_json::from_str(&Study::new(request, files).unwrap().complete().unwrap().result(Format::Json).unwrap())
        .unwrap()
}

fn column(result: &Value, list: &str, field: &str) -> Vec<f64> {
    result[list].as_array().unwrap().iter().map(|row| row[field].as_f64().unwrap()).collect()
}

fn comparison(experiment: Experiment) -> Request {
    let plan = Plan { experiment, targets: vec!["logistic".into()], repeats: 2, ..Plan::default() };
    Request { task: Task::Compare { plan }, stop: Stop { rounds: Some(40), ..Stop::default() }, ..Request::default() }
}

#[test]
fn a_valuation_gives_the_oracles_values() {
    let part = |name: &str| file(&format!("tests/fixtures/oracle/two-classes/{name}"));
    let files = Files { file: part("train.csv").into(), dev: Some(part("dev.csv").into()), ..Files::default() };
    let found = result(Request { settings: settings("tmc", "knn", Mode::Exact), ..Request::default() }, &files);
    let oracle: Vec<Value> = serde_json::from_slice(&part("expected.json")).unwrap();
    let due = oracle.iter().find(|run| run["method"] == "tmc" && run["model"] == "knn").unwrap();
    let due: Vec<f64> = serde_json::from_value(due["value"].clone()).unwrap();
    assert_close(&column(&found, "rows", "value"), &due, 1e-6, "values");
}

#[test]
fn a_review_carries_out_decisions_and_finds_the_one_that_is_wrong() {
    let decisions = vec![(5, Decision::Relabel { label: "virginica".into() }), (6, Decision::Drop)];
    let found = result(Request { task: Task::Review { class: None }, decisions, ..Request::default() }, &iris());
    assert_eq!([&found["rows"][4]["rank"], &found["rows"][4]["suggested"]], [&json!(1), &json!("setosa")]);
    assert!(found["rows"][5]["suspicion"].is_null());
}

#[test]
fn a_comparison_ranks_flipped_labels_better_than_chance() {
    let found = result(comparison(Experiment::Noise), &iris());
    let [cs, .., random] = column(&found, "results", "score")[..] else { unreachable!() };
    assert!(cs > 0.6 && (random - 0.2).abs() < 1e-12, "{cs} against {random}");
}

#[test]
fn a_comparison_does_not_repeat_the_steps_of_an_earlier_one() {
    let (mut removal, mut notes) = (Study::new(comparison(Experiment::Removal), &iris()).unwrap(), Vec::new());
    // A second copy plays the worker.
    let mut worker = Study::new(comparison(Experiment::Removal), &iris()).unwrap();
    loop {
        let next = removal.assign().unwrap();
        notes.extend(next.notes);
        let Some(work) = next.assignment else { break };
        assert!(removal.absorb(&worker.run(&work.brief, 0..work.goal.unwrap()).unwrap()).unwrap().ended);
    }
    let mut transfer = Study::new(comparison(Experiment::Transfer), &iris()).unwrap();
    notes.iter().for_each(|note| transfer.recall(note).unwrap());
    assert!(transfer.assign().unwrap().assignment.is_none());
    let found: Value = serde_json::from_str(&transfer.result(Format::Json).unwrap()).unwrap();
    assert_eq!(found, result(comparison(Experiment::Transfer), &iris()));
}

#[test]
fn max_rounds_repeats_a_run_that_the_clock_stopped() {
    let waiting = Request { settings: settings("tmc", "logistic", Mode::UntilStable), ..Request::default() };
    let mut stopped = Study::new(waiting.clone(), &iris()).unwrap();
    let work = stopped.assign().unwrap().assignment.unwrap();
    assert_eq!((work.goal, work.patience), (None, Some(300.0)));
    let outputs = stopped.run(&work.brief, 0..137).unwrap();
    assert!(!stopped.absorb(&outputs).unwrap().ended && !stopped.time_is_up());

    let capped = |rounds| Request { stop: Stop { max_rounds: Some(rounds), ..Stop::default() }, ..waiting.clone() };
    let repeated = result(capped(137), &iris());
    assert_eq!(repeated, serde_json::from_str::<Value>(&stopped.result(Format::Json).unwrap()).unwrap());
    assert_eq!(repeated["settings"]["rounds"], 137);
    assert_eq!(result(capped(1_000_000), &iris()), result(waiting.clone(), &iris()));
}

#[test]
fn a_request_that_cannot_be_met_is_refused_before_any_work() {
    let refusal = |request| Study::new(request, &iris()).err().unwrap().0;
    assert!(
        refusal(Request { stop: Stop { rounds: Some(0), ..Stop::default() }, ..Request::default() }).contains("from 1")
    );
    assert!(
        refusal(Request { task: Task::Review { class: Some("rose".into()) }, ..Request::default() }).contains("setosa")
    );
    let settings = Settings { score: "f1".into(), ..Settings::default() };
    assert!(refusal(Request { settings, ..Request::default() }).contains("accuracy"));
}
