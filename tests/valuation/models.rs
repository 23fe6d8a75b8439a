//! The classifiers: against scikit-learn, updated against fitted afresh, and on awkward data.

use std::rc::Rc;

use crate::support::{accuracy, assert_close, classifiers, file, sample};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;
use shapley_lab::data::{Problem, Samples};
use shapley_lab::model::{Fitting, Learner, Pace, Prediction, kind};
use shapley_lab::stats::mean;

const SAMPLES: [&str; 5] = ["breast_cancer", "digits", "iris", "penguins", "wine"];
const ROUGH: Fitting = Fitting { tight: false, seed: 0 };
const TIGHT: Fitting = Fitting { tight: true, seed: 0 };

/// Even rows train and odd rows are predicted, as in the script that makes the fixtures.
fn problem(name: &str) -> Rc<Problem> {
    let dataset = sample(name);
    let (train, dev): (Vec<_>, Vec<_>) = (0..dataset.target.labels.len()).partition(|row| row % 2 == 0);
    Rc::new(Problem::of(&dataset, &train, &dev))
}

fn learner(model: &str, problem: &Rc<Problem>, fitting: Fitting) -> Learner {
    Learner::new(kind(model).unwrap(), problem.clone(), fitting)
}

fn sklearn(name: &str) -> Value {
    serde_json::from_slice(&file(&format!("tests/fixtures/sklearn/{name}.json"))).unwrap()
}

/// Every row once, in an order that mixes the classes.
fn scrambled(rows: usize, salt: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..rows).collect();
    order.sort_by_key(|row| ((row + salt) as u32).pow(2).wrapping_mul(2_654_435_761));
    order
}

fn samples(rows: &[(Vec<f64>, usize)]) -> Samples {
    let (cells, labels): (Vec<_>, _) = rows.iter().cloned().unzip();
    Samples::new(cells[0].len(), cells.concat(), labels)
}

#[test]
fn predictions_agree_with_scikit_learn() {
    for name in SAMPLES {
        let (problem, answers) = (problem(name), sklearn(name));
        for (model, least) in [("logistic", 0.99), ("svm", 0.99), ("knn", 0.99), ("boosting", 0.95)] {
            let theirs = answers[model].as_str().unwrap().chars().map(|digit| digit.to_digit(10));
            let ours = learner(model, &problem, ROUGH).fit(&problem.train.all()).predict_dev().classes;
            let same = theirs.zip(ours).filter_map(|(theirs, ours)| Some(f64::from(theirs? as usize == ours?)));
            let same: Vec<f64> = same.collect();
            assert!(same.len() * 10 > problem.dev.count() * 9, "{model} on {name}: too many ties");
            assert!(mean(&same) >= least, "{model} on {name}: {}", mean(&same));
        }
    }
}

#[test]
fn probabilities_of_any_rows_agree_with_scikit_learn() {
    for (name, answers) in sklearn("probabilities").as_object().unwrap() {
        let (dataset, problem) = (sample(name), problem(name));
        let rows = |step| (0..dataset.parts.len()).step_by(step).collect::<Vec<_>>();
        let asked = Problem::of(&dataset, &rows(2), &rows(7)).dev;
        // Trees that gain alike may split on other columns.
        for (model, most) in [("logistic", 1e-3), ("knn", 1e-9), ("boosting", 0.02)] {
            let theirs: Vec<Vec<f64>> = serde_json::from_value(answers[model].clone()).unwrap();
            let ours = learner(model, &problem, TIGHT).fit(&problem.train.all()).predict(&asked).outputs;
            let gaps: Vec<f64> = theirs.concat().iter().zip(&ours).map(|(a, b)| (a - b).abs()).collect();
            assert!(ours.len() == theirs.concat().len() && mean(&gaps) < most, "{model} on {name}: {}", mean(&gaps));
        }
    }
}

#[test]
fn every_model_predicts_the_class_of_its_largest_output_and_the_dev_rows_as_any_others() {
    let problem = problem("wine");
    for model in classifiers() {
        let mut learner = learner(model.name, &problem, TIGHT);
        let predictions = learner.fit(&problem.train.all()).predict(&problem.dev);
        assert_eq!(predictions.classes, learner.predict_dev().classes, "{}", model.name);
        for Prediction { class, outputs } in predictions.rows() {
            assert!(outputs.iter().all(|&output| output <= outputs[class.unwrap()]), "{}", model.name);
            if model.gives_probabilities {
                assert_close(&[outputs.iter().sum()], &[1.0], 1e-6, model.name);
            }
        }
    }
}

#[test]
fn the_network_is_as_accurate_as_scikit_learns() {
    for name in SAMPLES {
        let problem = problem(name);
        let accuracy = |seed| accuracy(learner("mlp", &problem, Fitting { seed, ..ROUGH }).fit(&problem.train.all()));
        let (ours, theirs) = (mean(&[0, 1, 2].map(accuracy)), sklearn(name)["mlpAccuracy"].as_f64().unwrap());
        assert!((ours - theirs).abs() <= 0.02, "{name}: {ours} against {theirs}");
    }
}

#[test]
fn under_one_updated_fit_in_a_hundred_differs_from_a_cold_fit() {
    for model in ["logistic", "svm", "knn"] {
        let mut differs = Vec::new();
        for problem in SAMPLES.map(problem) {
            let (mut warm, mut cold) = (learner(model, &problem, ROUGH), learner(model, &problem, TIGHT));
            for (salt, start) in [(1, 0), (2, 30)] {
                let order = scrambled(problem.train.count(), salt);
                warm.fit(&order[..start]).hits();
                for size in start..order.len().min(200) {
                    differs.push(f64::from(warm.add(order[size]).hits() != cold.fit(&order[..=size]).hits()));
                }
            }
            assert_eq!(warm.take_failures() + cold.take_failures(), 0, "{model}");
        }
        assert!(mean(&differs) < 0.01, "{model}: {}", mean(&differs));
    }
}

#[test]
fn equal_distances_go_to_the_earlier_row_and_tied_votes_to_the_nearest() {
    let predict = |train: &[(f64, usize)]| {
        let train: Vec<_> = train.iter().map(|&(x, label)| (vec![x], label)).collect();
        let problem = Rc::new(Problem::new(samples(&train), samples(&[(vec![0.2], 0)]), 3));
        let backwards: Vec<usize> = (0..train.len()).rev().collect();
        learner("knn", &problem, ROUGH).fit(&backwards).predict_dev().classes[0].unwrap()
    };
    // 0.3 − 0.2 and 0.2 − 0.1 differ in floating point, but not on paper.
    assert_eq!(predict(&[(0.1, 1), (0.3, 0)]), 1);
    assert_eq!(predict(&[(0.3, 1), (0.1, 0)]), 1);
    assert_eq!(predict(&[(5.0, 0), (4.0, 0), (3.0, 1), (2.0, 1), (1.0, 2), (6.0, 0)]), 1);
}

#[test]
fn a_fit_that_single_precision_cannot_converge_is_reported() {
    let huge = |row: usize| (0..60).map(|column| 1e6 * ((row * 60 + column).pow(2) as f64).sin()).collect();
    let rows: Vec<_> = (0..50).map(|row| (huge(row), row % 2)).collect();
    let problem = Rc::new(Problem::new(samples(&rows), samples(&rows), 2));
    let mut learner = learner("logistic", &problem, TIGHT);
    learner.fit(&problem.train.all()).hits();
    assert_eq!((learner.take_failures(), learner.take_failures()), (1, 0));
}

#[test]
fn the_svm_finishes_where_one_class_crowds_the_margin() {
    let scatter = |index: usize| 1.5 * (index.pow(2) as f64).sin();
    let row = |row: usize| (vec![scatter(2 * row), scatter(2 * row + 1)], usize::from(row < 400));
    let rows = samples(&(0..440).map(row).collect::<Vec<_>>());
    let problem = Rc::new(Problem::new(rows.clone(), rows, 2));
    let mut learner = learner("svm", &problem, TIGHT);
    learner.fit(&problem.train.of_class(1));
    for row in problem.train.of_class(0) {
        assert_eq!(learner.add(row).hits(), [0, 400]);
    }
    assert_eq!(learner.take_failures(), 0);
}

#[test]
fn a_model_that_loses_and_gains_rows_keeps_up_with_a_cold_fit() {
    for (fitting, most) in [(TIGHT, 0.0), (ROUGH, 0.02)] {
        let mut differs = Vec::new();
        for problem in SAMPLES.map(problem) {
            let (mut warm, mut cold) = (learner("logistic", &problem, fitting), learner("logistic", &problem, TIGHT));
            let order = scrambled(problem.train.count(), 3).repeat(5);
            for window in order.windows((order.len() / 10).min(200)).step_by(3).take(100) {
                differs.push(f64::from(warm.change_to(window).hits() != cold.fit(window).hits()));
            }
            assert_eq!(warm.take_failures(), 0);
        }
        assert!(mean(&differs) <= most, "{} over {most}", mean(&differs));
    }
}

/// Few distinct cells make duplicates, also with conflicting labels. The last column is constant, a spread of 0 makes
/// them all so, and the last class has no training rows.
fn awkward_problem() -> impl Strategy<Value = (Rc<Problem>, Vec<usize>)> {
    let spreads = prop::sample::select(vec![0.0, 0.7, 1.0, 3.0]);
    (0..4_usize, 1..5_usize, 1..40_usize, spreads).prop_flat_map(|(width, classes, rows, spread)| {
        let table = |rows: usize, classes: usize, cell: BoxedStrategy<f64>| {
            let cells = prop::collection::vec(cell, width).prop_map(|cells| [cells, vec![0.0]].concat());
            prop::collection::vec((cells, 0..classes), rows).prop_map(|rows| samples(&rows))
        };
        let train = table(rows, classes, (-2..3).prop_map(move |cell| f64::from(cell) * spread).boxed());
        let dev = table(9, classes + 1, (-2.0..2.0).prop_map(move |cell: f64| cell * spread).boxed());
        let problem = (train, dev).prop_map(move |(train, dev)| Rc::new(Problem::new(train, dev, classes + 1)));
        (problem, Just((0..rows).collect::<Vec<_>>()).prop_shuffle())
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn updated_models_equal_cold_ones((problem, order) in awkward_problem()) {
        for model in classifiers().filter(|model| model.pace != Pace::TargetOnly).map(|model| model.name) {
            let (mut warm, mut cold) = (learner(model, &problem, TIGHT), learner(model, &problem, TIGHT));
            warm.fit(&[]);
            for size in 1..=order.len() {
                let mut set = order[..size].to_vec();
                set.sort_unstable();
                prop_assert_eq!(warm.add(order[size - 1]).hits(), cold.fit(&set).hits(), "{} on {:?}", model, set);
            }
            for rest in (0..order.len()).step_by(4).map(|gone| &order[gone..]) {
                prop_assert_eq!(warm.change_to(rest).hits(), cold.fit(rest).hits(), "{} on {:?}", model, rest);
            }
            prop_assert_eq!(warm.take_failures() + cold.take_failures(), 0, "{}", model);
        }
    }

    #[test]
    fn only_classes_in_the_set_are_predicted_and_hits_count_them((problem, order) in awkward_problem()) {
        let set = &order[..order.len().div_ceil(2)];
        for model in classifiers() {
            let mut learner = learner(model.name, &problem, TIGHT);
            let mut hits = vec![0; problem.classes];
            for (predicted, &label) in learner.fit(set).predict_dev().classes.into_iter().zip(&problem.dev.labels) {
                prop_assert!(set.iter().any(|&row| Some(problem.train.labels[row]) == predicted), "{}", model.name);
                hits[label] += u32::from(predicted == Some(label));
            }
            prop_assert_eq!(learner.hits(), hits, "{}", model.name);
            prop_assert_eq!(accuracy(learner.fit(&[])), 0.0);
        }
    }
}
