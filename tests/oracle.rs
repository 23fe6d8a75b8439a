//! Values against brute force: the fixtures hold what scikit-learn gives when every subset is fitted from scratch.

mod support;

use serde_json::{Value, from_value};
use shapley_lab::data::Dataset;
use shapley_lab::valuation::{Environment, Mode, Report, Settings};
use support::{assert_close, dataset, file, oracle_case, settings, value};

const FIELDS: [&str; 4] = ["value", "raw", "deltaIn", "deltaOut"];

struct Run {
    name: String,
    dataset: Dataset,
    settings: Settings,
    expected: Value,
}

fn runs(mode: Mode) -> Vec<Run> {
    let mut runs = Vec::new();
    for case in ["two-classes", "three-classes"] {
        let listed = file(&format!("tests/fixtures/oracle/{case}/expected.json"));
        for expected in serde_json::from_slice::<Vec<Value>>(&listed).unwrap() {
            let (method, model) = (expected["method"].as_str().unwrap(), expected["model"].as_str().unwrap_or("knn"));
            let environment = from_value(expected["environment"].clone()).unwrap_or(Environment::Canonical);
            let name = format!("{case}, {method}, {model}, {environment:?}");
            let settings = Settings { environment, ..settings(method, model, mode) };
            runs.push(Run { name, dataset: oracle_case(case), settings, expected });
        }
    }
    assert_eq!(runs.len(), 38);
    runs
}

fn column(report: &Report, field: &str) -> Vec<f64> {
    let worths = report.rows.iter().map(|row| row.worth.as_ref().unwrap());
    let cells = worths.map(|worth| match field {
        "value" => worth.value,
        "raw" => worth.raw,
        "deltaIn" => worth.change.as_ref().unwrap().inside,
        _ => worth.change.as_ref().unwrap().outside,
    });
    cells.collect()
}

fn check(mode: Mode, rounds: usize, tolerance: f64) {
    for run in runs(mode) {
        let report = value(&run.dataset, &run.settings, rounds);
        for field in FIELDS.into_iter().filter(|&field| run.expected.get(field).is_some()) {
            let expected: Vec<f64> = from_value(run.expected[field].clone()).unwrap();
            assert_close(&column(&report, field), &expected, tolerance, &format!("{field} of {}", run.name));
        }
    }
}

#[test]
fn exact_values_equal_brute_force() {
    check(Mode::Exact, 0, 1e-6);
}

#[test]
fn sampled_values_converge_to_brute_force() {
    check(Mode::Rounds, 20_000, 0.006);
}

#[test]
fn the_balanced_score_equals_brute_force() {
    let case: Value = serde_json::from_slice(&file("tests/fixtures/sklearn/balanced.json")).unwrap();
    let [train, dev] = ["train", "dev"].map(|part| case[part].as_str().unwrap().as_bytes());
    for (method, expected) in case["values"].as_object().unwrap() {
        let expected: Vec<f64> = from_value(expected.clone()).unwrap();
        let values = |score: &str, mode| {
            let settings = Settings { score: score.into(), ..settings(method, "logistic", mode) };
            value(&dataset(train, Some(dev)), &settings, 20_000).values().1
        };
        assert_close(&values("balanced", Mode::Exact), &expected, 1e-6, method);
        assert_close(&values("balanced", Mode::Rounds), &expected, 0.006, method);
        assert!(values("accuracy", Mode::Exact).iter().zip(&expected).any(|(a, b)| (a - b).abs() > 0.01), "{method}");
    }
}
