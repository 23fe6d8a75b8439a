//! Whole studies, from a file's bytes to the result, and the coordinator that runs them.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, from_value, json, to_value};
use shapley_lab::bytes::Bytes;
use shapley_lab::options::{Command, Door};
use shapley_lab::study::{Delivery, Dispatch, Files, Pacing, Request, Study};
use shapley_lab::table::Decision;

use crate::support::{assert_close, file};

fn iris() -> Files {
    Files { file: file("www/samples/iris.csv").into(), ..Files::default() }
}

fn request(command: Command, options: Value) -> Request {
    Request::parse(command, &options, Door::Library).unwrap()
}

fn study(command: Command, options: Value) -> Study {
    Study::new(&request(command, options), &iris()).unwrap()
}

fn result(mut study: Study) -> Value {
    to_value(study.complete().unwrap()).unwrap()
}

fn column(result: &Value, list: &str, field: &str) -> Vec<f64> {
    result[list].as_array().unwrap().iter().map(|row| row[field].as_f64().unwrap()).collect()
}

fn comparison(task: &str) -> Study {
    study(Command::Compare, json!({"task": task, "target": "logistic", "repeats": 2, "rounds": 40}))
}

/// Three workers of uneven speed deliver in any order, and a batch takes `pace` seconds. Gives the study's notes.
fn run_with_workers(open: impl Fn() -> Study, coordinator: &mut Study, pace: f64) -> Vec<Bytes> {
    let mut workers = [open(), open(), open()];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut out, mut notes, mut now) = (Vec::new(), Vec::new(), 0.0);
    let mut dispatch = coordinator.begin(Pacing { lanes: 3, ..Pacing::default() }, now).unwrap();
    loop {
        let Dispatch { batches, notes: found, resting, .. } = dispatch;
        notes.extend(found);
        if resting {
            return notes;
        }
        out.extend(batches);
        let batch = out.swap_remove(random.random_range(0..out.len()));
        let outputs = workers[random.random_range(0..3)].run(&batch).unwrap();
        now += pace;
        dispatch =
            coordinator.step(vec![Delivery { batch, outputs, seconds: 0.1 * random.random::<f64>() }], now).unwrap();
    }
}

#[test]
fn a_valuation_gives_the_oracles_values() {
    let part = |name: &str| file(&format!("tests/fixtures/oracle/two-classes/{name}"));
    let files = Files { file: part("train.csv").into(), dev: Some(part("dev.csv").into()), ..Files::default() };
    let request = request(Command::Value, json!({"method": "tmc", "model": "knn", "exact": true}));
    let found = result(Study::new(&request, &files).unwrap());
    let oracle: Vec<Value> = serde_json::from_slice(&part("expected.json")).unwrap();
    let due = oracle.iter().find(|run| run["method"] == "tmc" && run["model"] == "knn").unwrap();
    assert_close(
        &column(&found, "rows", "value"),
        &from_value::<Vec<f64>>(due["value"].clone()).unwrap(),
        1e-6,
        "values",
    );
}

#[test]
fn a_review_carries_out_decisions_and_finds_the_one_that_is_wrong() {
    let decisions = vec![(5, Decision::Relabel { label: "virginica".into() }), (6, Decision::Drop)];
    let found = result(Study::new(&Request { decisions, ..request(Command::Review, json!({})) }, &iris()).unwrap());
    assert_eq!([&found["rows"][4]["rank"], &found["rows"][4]["suggested"]], [&json!(1), &json!("setosa")]);
    assert!(found["rows"][5]["suspicion"].is_null());
}

#[test]
fn a_comparison_ranks_flipped_labels_better_than_chance() {
    let [cs, .., random] = column(&result(comparison("noise")), "results", "score")[..] else { unreachable!() };
    assert!(cs > 0.6 && (random - 0.2).abs() < 1e-12, "{cs} against {random}");
}

#[test]
fn a_comparison_does_not_repeat_the_steps_of_an_earlier_one() {
    let notes = run_with_workers(|| comparison("removal"), &mut comparison("removal"), 0.0);
    let mut transfer = comparison("transfer");
    notes.iter().for_each(|note| transfer.recall(note).unwrap());
    assert!(transfer.begin(Pacing::default(), 0.0).unwrap().resting);
    assert_eq!(to_value(transfer.result().unwrap()).unwrap(), result(comparison("transfer")));
}

#[test]
fn workers_that_deliver_in_any_order_give_what_one_thread_does() {
    for command in [Command::Value, Command::Review, Command::Growth] {
        let open = || study(command, json!({}));
        let mut coordinator = open();
        run_with_workers(open, &mut coordinator, 0.0);
        assert_eq!(to_value(coordinator.result().unwrap()).unwrap(), result(open()), "{command:?}");
    }
}

#[test]
fn the_default_is_to_settle_and_the_stopping_rule_changes_no_round() {
    let settled = result(study(Command::Value, json!({})));
    assert_eq!(settled["verdicts"][0]["code"], "settled");
    let counted = result(study(Command::Value, json!({"rounds": settled["settings"]["rounds"]})));
    assert_eq!(counted["rows"], settled["rows"]);
    assert_eq!(result(study(Command::Value, json!({"maxRounds": 1_000_000}))), settled);
}

#[test]
fn a_run_that_the_clock_stopped_says_how_to_repeat_it() {
    for (options, pace) in [(json!({"method": "tmc"}), 10.0), (json!({"method": "tmc", "timeLimit": 3}), 0.1)] {
        let open = || study(Command::Value, options.clone());
        let mut coordinator = open();
        run_with_workers(open, &mut coordinator, pace);
        let stopped = to_value(coordinator.result().unwrap()).unwrap();
        let notice = stopped["notices"].as_array().unwrap().last().unwrap();
        assert_eq!([&notice["code"], &notice["remedy"]["option"]], ["out-of-time", "rounds"]);
        let again = result(study(Command::Value, json!({"method": "tmc", "rounds": notice["remedy"]["value"]})));
        assert_eq!(again["rows"], stopped["rows"]);
    }
}
