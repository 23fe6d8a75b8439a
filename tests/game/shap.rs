use serde::Deserialize;
use shapley_lab::game::{Expectation, ShapSetup, explain};

use super::support::*;

#[derive(Deserialize)]
struct Answers {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    model: [String; 5],
    background: Vec<[String; 3]>,
    base: f64,
    values: Vec<[f64; 3]>,
}

/// The third feature repeats the first, and the model ignores it.
fn correlated(expectation: Expectation) -> ShapSetup {
    let rows = [["1", "1", "1"], ["1", "0", "1"], ["0", "1", "0"], ["0", "0", "0"]];
    ShapSetup {
        model: ["20", "12", "8", "0", "16"].map(Into::into),
        background: rows.iter().map(|row| row.map(Into::into)).collect(),
        row: 0,
        expectation,
        feature: 0,
        change: ["4", "0"].map(Into::into),
    }
}

#[test]
fn marginal_values_are_those_of_the_shap_package() {
    let answers: Answers = serde_json::from_str(include_str!("../fixtures/shap/answers.json")).unwrap();
    assert_eq!(answers.cases.len(), 12);
    for Case { model, background, base, values } in answers.cases {
        for (row, expected) in values.into_iter().enumerate() {
            let (model, background) = (model.clone(), background.clone());
            let found = explain(&ShapSetup { model, background, row, ..correlated(Expectation::Marginal) }).unwrap();
            assert!(found.accurate);
            for (found, expected) in found.marginal.iter().zip(expected).chain([(&found.lesson.worths[0], base)]) {
                assert!((found.float.unwrap() - expected).abs() < 1e-9, "{found:?} is not {expected}");
            }
        }
    }
}

#[test]
fn an_ignored_feature_gets_credit_only_by_conditioning() {
    let found = explain(&correlated(Expectation::Conditional)).unwrap();
    assert_eq!(exact(&found.marginal), "12 10 0");
    assert_eq!(exact(&found.lesson.worths), "34 44 42 56 44 44 56 56");
    assert_eq!(exact(&found.conditional), "17/3 32/3 17/3");
    assert_eq!(exact(&found.running), "119/3 151/3 56");
    let kept: Vec<bool> = found.averages[0b100].blends.iter().map(Option::is_some).collect();
    assert_eq!(kept, [true, true, false, false]);
}

#[test]
fn missingness_and_consistency_can_be_tried() {
    let setup = correlated(Expectation::Marginal);
    let found = explain(&setup).unwrap();
    assert_eq!(exact(&found.withheld), "0 8 0");
    assert!(found.consistency.marginals.iter().all(|shift| shift.direction == 1));
    assert_eq!(found.consistency.value.to.exact, "14");

    let mixed = explain(&ShapSetup { change: ["3", "-4"].map(Into::into), ..setup }).unwrap();
    assert_eq!(mixed.consistency.marginals.iter().map(|shift| shift.direction).collect::<Vec<_>>(), [1, -1, 1, -1]);
}

#[test]
fn a_row_or_feature_that_is_not_there_is_refused() {
    assert!(explain(&ShapSetup { row: 4, ..correlated(Expectation::Marginal) }).is_err());
    assert!(explain(&ShapSetup { feature: 3, ..correlated(Expectation::Marginal) }).is_err());
}
