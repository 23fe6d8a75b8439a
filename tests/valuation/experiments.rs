//! The paper's three experiments: their splits, their curves and their scores.

use std::rc::Rc;

use crate::support::{accuracy, after, assert_close, dataset, file, sample, settings, value};
use serde_json::{Value, from_value};
use shapley_lab::data::{Dataset, Part, Problem};
use shapley_lab::experiment::noise::detection;
use shapley_lab::experiment::ranking::Rankings;
use shapley_lab::experiment::removal::{Removal, RemovalDesign, weighted_accuracy_drop};
use shapley_lab::experiment::standings::{Lead, Outcome, standings};
use shapley_lab::experiment::trial::{Sizes, Trial, TrialDesign};
use shapley_lab::job::Job;
use shapley_lab::model::{self, Fitting, Learner};
use shapley_lab::options::Settings;
use shapley_lab::table::Cells;

fn trial(name: &str, noise: Option<f64>) -> Trial {
    Trial::new(sample(name), &TrialDesign { seed: 1, noise, train_rows: None }).unwrap()
}

fn removal(dataset: &Dataset, values: &[f64], lowest_first: bool, model: &str) -> Outcome {
    let design = RemovalDesign {
        values: Some(values.to_vec()),
        lowest_first,
        model: model.into(),
        score: "accuracy".into(),
        seed: 0,
    };
    Removal::new(dataset, &design).unwrap().complete().unwrap()
}

fn cold_accuracy(dataset: &Dataset, model: &str, rows: &[usize]) -> f64 {
    let problem = Problem::of(dataset, &dataset.rows_in(Part::Train), &dataset.rows_in(Part::Test));
    accuracy(Learner::new(model::kind(model).unwrap(), Rc::new(problem), Fitting { tight: true, seed: 0 }).fit(rows))
}

#[test]
fn weighted_accuracy_drop_of_a_worked_example() {
    // 0.1/1 + 0.4/2 − 0.06/3
    assert_close(&[weighted_accuracy_drop(&[0.9, 0.8, 0.5, 0.96])], &[0.28], 1e-12, "score");
}

#[test]
fn average_precision_of_a_worked_example() {
    let found = detection(&[0.3, -0.2, 0.1, 0.0], &[false, true, true, false]);
    assert_close(&found.precision.curve, &[1.0, 2.0 / 3.0], 1e-12, "precision");
    assert_close(&[found.precision.score], &[5.0 / 6.0], 1e-12, "score");
    assert_close(&found.found.curve, &[0.0, 0.5, 0.5, 1.0, 1.0], 1e-12, "found");
}

#[test]
fn average_precision_equals_scikit_learns_with_ties() {
    for case in serde_json::from_slice::<Vec<Value>>(&file("tests/fixtures/sklearn/precision.json")).unwrap() {
        let values: Vec<f64> = from_value(case["values"].clone()).unwrap();
        let flipped: Vec<bool> = from_value(case["flipped"].clone()).unwrap();
        let score = detection(&values, &flipped).precision.score;
        assert_close(&[score], &[case["score"].as_f64().unwrap()], 1e-12, "score");
    }
}

#[test]
fn a_removal_curve_equals_refitting_from_cold() {
    let cancer = trial("breast_cancer", None).dataset;
    let rows = cancer.rows_in(Part::Train).len();
    let values: Vec<f64> = (0..rows).map(|row| (row * 71 % 211) as f64).collect();
    for (model, lowest_first) in [("logistic", false), ("knn", false), ("svm", false), ("logistic", true)] {
        let mut order: Vec<usize> = (0..rows).collect();
        order.sort_by_key(|&row| values[row] as i32 * if lowest_first { 1 } else { -1 });
        let cold: Vec<f64> = (0..=rows / 2).map(|removed| cold_accuracy(&cancer, model, &order[removed..])).collect();
        assert_close(&removal(&cancer, &values, lowest_first, model).curve, &cold, 1e-12, model);
    }
}

#[test]
fn a_model_that_refits_is_measured_at_the_start_and_the_end() {
    let wine = trial("wine", None).dataset;
    let rows: Vec<usize> = (0..wine.rows_in(Part::Train).len()).collect();
    let curve = removal(&wine, &rows.iter().map(|&row| row as f64).collect::<Vec<_>>(), true, "boosting").curve;
    assert_eq!(curve.len(), rows.len() / 2 + 1);
    for removed in [0, 1, 2, rows.len() / 2] {
        assert_eq!(curve[removed], cold_accuracy(&wine, "boosting", &rows[removed..]));
    }
}

#[test]
fn a_split_is_stratified_and_its_test_rows_never_touch_the_values() {
    let split = trial("iris", None);
    assert_eq!(split.sizes(), Sizes { train: 50, dev: 50, test: 50 });
    for (part, class) in [Part::Train, Part::Dev, Part::Test].into_iter().zip(0..) {
        let rows = split.dataset.rows_in(part).into_iter().filter(|&row| split.dataset.target.label(row) == class);
        assert!((16..=17).contains(&rows.count()));
    }
    let mut spoiled = split.dataset.clone();
    for row in spoiled.rows_in(Part::Test) {
        spoiled.target.labels[row] = Some(0);
        let Cells::Numbers(numbers) = &mut spoiled.features[0].cells else { unreachable!() };
        numbers[row] = 1e6;
    }
    let values = |dataset| value(dataset, &Settings::default(), 10).values();
    assert_eq!(values(&spoiled), values(&split.dataset));
}

#[test]
fn noise_gives_a_share_of_the_training_rows_another_label() {
    let (mut clean, noisy) = (sample("iris"), trial("iris", Some(0.2)));
    clean.forget_order(1);
    let changed = |row: &usize| clean.target.labels[*row] != noisy.dataset.target.labels[*row];
    assert_eq!(noisy.dataset.rows_in(Part::Train).iter().map(changed).collect::<Vec<_>>(), noisy.flipped);
    assert_eq!((0..150).filter(changed).count(), 10);
}

#[test]
fn a_table_too_small_to_split_is_told_what_it_needs() {
    let tiny = dataset(b"x,label\n1.5,a\n7,b\n2,a\n9,b\n", None);
    let refusal = Trial::new(tiny, &TrialDesign::default()).err().unwrap().to_string();
    assert!(refusal.contains("at least 30 labelled rows, and this one has 4"), "{refusal}");
}

#[test]
fn a_shared_pass_gives_each_method_its_own_values() {
    let (wine, methods) = (trial("wine", None).dataset, ["tmc", "beta"].map(String::from));
    let shared = Rankings::new(&wine, &Settings::default(), &methods, &after(20)).unwrap().complete().unwrap();
    for (method, ranking) in methods.iter().zip(shared) {
        assert_eq!(ranking.values, value(&wine, &settings(method, "logistic"), 20).values());
    }
}

#[test]
fn rows_that_tie_are_removed_in_a_random_order_and_not_the_files() {
    let penguins = trial("penguins", None).dataset;
    let rows = penguins.rows_in(Part::Train).len();
    let by_class: Vec<f64> = penguins
        .rows_in(Part::Train)
        .iter()
        .map(|&row| f64::from(penguins.target.classes[penguins.target.label(row)] == "Adelie"))
        .collect();
    let score = |values: &[f64]| removal(&penguins, values, false, "logistic").score;
    // The file is sorted by class, so its own order would wipe one out.
    assert!(score(&by_class) > 0.05 && score(&vec![0.0; rows]).abs() < 0.02);
}

#[test]
fn a_lead_is_clear_only_if_the_paired_differences_say_so() {
    let seeds = |scores: &[f64]| scores.iter().map(|&score| Outcome { score, x: vec![], curve: vec![] }).collect();
    let verdict = |first, second| standings(&[seeds(first), seeds(second)], true).1.unwrap();
    // Far less than either's spread, but on every seed. SciPy's ttest_rel gives 0.5 ± 0.248414.
    let steady = verdict(&[1.0, 5.0, 9.0], &[1.4, 5.5, 9.6]);
    let code = |lead: &Lead| lead.verdict(&["A".into(), "B".into()]).code;
    assert_eq!((steady.winner, &*code(&steady)), (1, "clear"));
    assert_close(&<[f64; 2]>::from(steady.interval.unwrap()), &[0.251586, 0.748414], 1e-3, "interval");
    assert_eq!(code(&verdict(&[1.0, 2.0, 3.0], &[5.0, 4.0, 3.0])), "close");
    assert_eq!(code(&verdict(&[1.0], &[9.0])), "one-seed");
}

#[test]
fn no_class_always_gets_the_odd_row_of_a_split() {
    let smallest = |seed| {
        let Trial { dataset, .. } =
            Trial::new(sample("iris"), &TrialDesign { seed, ..TrialDesign::default() }).unwrap();
        let train = dataset.rows_in(Part::Train);
        let size = |&class: &usize| train.iter().filter(|&&row| dataset.target.label(row) == class).count();
        dataset.target.classes[(0..3).min_by_key(size).unwrap()].clone()
    };
    assert_eq!((0..20).map(smallest).collect::<std::collections::HashSet<_>>().len(), 3);
}
