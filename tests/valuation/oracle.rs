//! Values against brute force: the fixtures hold what scikit-learn gives when every subset is fitted from scratch.

use crate::support::{assert_close, dataset, file, oracle_case, settings, value};
use serde_json::{Value, from_value};
use shapley_lab::data::Dataset;
use shapley_lab::options::{Environment, Settings};
use shapley_lab::valuation::ValueResult;

const FIELDS: [&str; 4] = ["value", "raw", "deltaIn", "deltaOut"];

struct Run {
    name: String,
    dataset: Dataset,
    settings: Settings,
    expected: Value,
}

fn runs(usual: &Settings) -> Vec<Run> {
    let mut runs = Vec::new();
    for case in ["two-classes", "three-classes"] {
        let listed = file(&format!("tests/fixtures/oracle/{case}/expected.json"));
        for expected in serde_json::from_slice::<Vec<Value>>(&listed).unwrap() {
            let (method, model) = (expected["method"].as_str().unwrap(), expected["model"].as_str().unwrap_or("knn"));
            let environment = from_value(expected["environment"].clone()).unwrap_or(Environment::Canonical);
            let name = format!("{case}, {method}, {model}, {environment:?}");
            let settings = Settings { environment, method: method.into(), model: model.into(), ..usual.clone() };
            runs.push(Run { name, dataset: oracle_case(case), settings, expected });
        }
    }
    assert_eq!(runs.len(), 38);
    runs
}

fn column(result: &ValueResult, field: &str) -> Vec<f64> {
    result.rows.iter().map(|row| serde_json::to_value(row).unwrap()[field].as_f64().unwrap()).collect()
}

fn check(usual: Settings, rounds: usize, tolerance: f64) {
    for run in runs(&usual) {
        let result = value(&run.dataset, &run.settings, rounds);
        for field in FIELDS.into_iter().filter(|&field| run.expected.get(field).is_some()) {
            let expected: Vec<f64> = from_value(run.expected[field].clone()).unwrap();
            assert_close(&column(&result, field), &expected, tolerance, &format!("{field} of {}", run.name));
        }
    }
}

#[test]
fn exact_values_equal_brute_force() {
    check(Settings { exact: true, ..Settings::default() }, 0, 1e-6);
}

#[test]
fn sampled_values_converge_to_brute_force() {
    for whole_orders in [false, true] {
        check(Settings { whole_orders, ..Settings::default() }, 20_000, 0.006);
    }
}

#[test]
fn the_balanced_score_equals_brute_force() {
    let case: Value = serde_json::from_slice(&file("tests/fixtures/sklearn/balanced.json")).unwrap();
    let [train, dev] = ["train", "dev"].map(|part| case[part].as_str().unwrap().as_bytes());
    for (method, expected) in case["values"].as_object().unwrap() {
        let expected: Vec<f64> = from_value(expected.clone()).unwrap();
        let values = |score: &str, exact| {
            let settings = Settings { score: Some(score.into()), exact, ..settings(method, "logistic") };
            value(&dataset(train, Some(dev)), &settings, 20_000).values()
        };
        assert_close(&values("balanced", true), &expected, 1e-6, method);
        assert_close(&values("balanced", false), &expected, 0.006, method);
        assert!(values("accuracy", true).iter().zip(&expected).any(|(a, b)| (a - b).abs() > 0.01), "{method}");
    }
}
