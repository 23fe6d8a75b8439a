//! Data and shortcuts that the tests of models and methods share.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::path::Path;

use shapley_lab::data::Dataset;
use shapley_lab::job::Job;
use shapley_lab::table::{ReadOptions, Table};
use shapley_lab::valuation::{Mode, Report, Settings, Valuation};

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

pub fn settings(method: &str, model: &str, mode: Mode) -> Settings {
    Settings { method: method.into(), model: model.into(), mode, ..Settings::default() }
}

pub fn value(dataset: &Dataset, settings: &Settings, rounds: usize) -> Report {
    Valuation::new(dataset.clone(), settings).unwrap().complete(rounds).unwrap()
}

#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], tolerance: f64, what: &str) {
    let close = found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close, "{what}:\n   found {found:?}\nexpected {expected:?}");
}
