//! Data and shortcuts that the tests of models and methods share.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::path::Path;

use shapley_lab::data::{Dataset, Takes};
use shapley_lab::job::Job;
use shapley_lab::model::{Learner, MODELS, ModelKind};
use shapley_lab::notice::Remarks;
use shapley_lab::options::{ReadOptions, Settings, StoppingRule};
use shapley_lab::table::Table;
use shapley_lab::valuation::{Valuation, ValueResult};

/// A file's bytes, by its path from the repository's root.
pub fn file(path: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

pub fn dataset(train: &[u8], dev: Option<&[u8]>) -> Dataset {
    Table::read(train, &ReadOptions::default()).unwrap().dataset(dev, None).unwrap()
}

pub fn sample(name: &str) -> Dataset {
    dataset(&file(&format!("www/samples/{name}.csv")), None)
}

pub fn oracle_case(name: &str) -> Dataset {
    let part = |part: &str| file(&format!("tests/fixtures/oracle/{name}/{part}.csv"));
    dataset(&part("train"), Some(&part("dev")))
}

pub fn classifiers() -> impl Iterator<Item = &'static ModelKind> + Clone {
    MODELS.iter().filter(|model| model.takes != Takes::Numbers)
}

pub fn settings(method: &str, model: &str) -> Settings {
    Settings { method: method.into(), model: model.into(), ..Settings::default() }
}

pub fn exact(method: &str, model: &str) -> Settings {
    Settings { exact: true, ..settings(method, model) }
}

pub fn whole_orders(method: &str, model: &str) -> Settings {
    Settings { whole_orders: true, ..settings(method, model) }
}

pub fn after(rounds: usize) -> StoppingRule {
    StoppingRule { rounds: Some(rounds), ..StoppingRule::default() }
}

pub fn valuation(dataset: &Dataset, settings: &Settings, rounds: usize) -> Valuation {
    Valuation::of_rows(dataset.clone(), settings, &after(rounds)).unwrap()
}

/// Values that need no rounds ignore `rounds`.
pub fn value(dataset: &Dataset, settings: &Settings, rounds: usize) -> ValueResult {
    valuation(dataset, settings, rounds).complete().unwrap()
}

pub fn settled(dataset: &Dataset, settings: &Settings) -> ValueResult {
    Valuation::of_rows(dataset.clone(), settings, &StoppingRule::default()).unwrap().complete().unwrap()
}

pub fn accuracy(learner: &mut Learner) -> f64 {
    f64::from(learner.hits().iter().sum::<u32>()) / learner.problem.dev.count() as f64
}

pub fn notes(remarks: &Remarks, code: &str) -> bool {
    remarks.notices.iter().any(|notice| notice.code == code)
}

#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], tolerance: f64, what: &str) {
    let close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{what}:\n   found {found:?}\nexpected {expected:?}");
}
