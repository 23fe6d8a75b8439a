//! How much error sampling leaves, and whether the product's own estimates of it are true.

#[path = "../../bench/sampling/measure.rs"]
mod measure;

use crate::support::{sample, settings, settled, valuation, value, whole_orders};
use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::options::Settings;
use shapley_lab::stats::{mean, spearman};
use shapley_lab::valuation::{Stability, ValueResult};

/// The size of the paper's smallest set.
fn shirts() -> Dataset {
    let mut shirts = sample("fashion");
    shirts.sample(256, 0);
    shirts.set_aside(128, Part::Dev, 0);
    shirts
}

/// The estimated agreement of two seeds' rankings, and the real one.
fn agreements(settings: &Settings, run: impl Fn(&Settings) -> ValueResult) -> (f64, f64) {
    let [one, other] = [1, 2].map(|seed| run(&Settings { seed, ..settings.clone() }));
    assert_eq!(one.stability == Stability::Settled, one.agreement >= Some(0.95));
    let estimate = (one.agreement.unwrap() + other.agreement.unwrap()) / 2.0;
    (estimate, spearman(&one.values(), &other.values()).unwrap())
}

#[test]
fn the_error_is_under_half_that_of_plain_permutations_and_the_intervals_are_honest() {
    let errors = measure::errors(&shirts());
    assert!(errors.squared_error <= 0.5 && errors.coverage >= 0.9 && errors.width <= 2.0, "{errors:?}");
}

#[test]
fn two_seeds_bear_out_the_estimated_agreement() {
    for method in ["cs", "tmc", "banzhaf"] {
        let (estimate, real) = agreements(&settings(method, "knn"), |settings| value(&shirts(), settings, 300));
        assert!((estimate - real).abs() < 0.1, "{method}: estimated {estimate}, real {real}");
    }
}

#[test]
fn two_seeds_agree_once_each_has_settled() {
    for method in ["cs", "tmc"] {
        let (estimate, real) = agreements(&settings(method, "logistic"), |settings| settled(&shirts(), settings));
        assert!(estimate >= 0.95 && real >= 0.93, "{method}: estimated {estimate}, real {real}");
    }
}

#[test]
fn short_orders_that_share_an_environment_are_unbiased_and_their_intervals_honest() {
    let mut wine = sample("wine");
    wine.set_aside(88, Part::Dev, 0);
    for model in ["logistic", "knn", "svm"] {
        let truth = value(&wine, &whole_orders("cs", model), 6_000).values();
        let short = value(&wine, &Settings { seed: 1, ..settings("cs", model) }, 100);
        let intervals = short.rows.iter().filter_map(|row| row.interval);
        let covered = intervals.zip(&truth).filter(|((low, high), truth)| (*low..=*high).contains(truth)).count();
        assert!(covered >= 80, "{model}: {covered} of 90");
    }
}

#[test]
fn two_seeds_differ_by_as_much_as_the_errors_of_shortcuts_say() {
    for (model, rounds) in [("logistic", 60), ("boosting", 20)] {
        let run = |seed| value(&shirts(), &Settings { seed, ..settings("cs", model) }, rounds);
        let [one, other] = [1, 2].map(|seed| run(seed).rows.into_iter().filter_map(|row| row.value.zip(row.stderr)));
        let gaps = one.zip(other).map(|(a, b)| (a.0 - b.0) / a.1.hypot(b.1));
        let spread = mean(&gaps.map(|gap| gap * gap).collect::<Vec<_>>()).sqrt();
        assert!((0.8..1.2).contains(&spread), "{model}: {spread}");
    }
}

#[test]
fn a_round_of_shortcuts_does_not_depend_on_what_its_worker_ran_before() {
    let mut wine = sample("wine");
    wine.set_aside(88, Part::Dev, 0);
    for model in ["logistic", "knn", "svm", "boosting"] {
        let worker = || valuation(&wine, &settings("cs", model), 500);
        let (mut steady, mut erratic) = (worker(), worker());
        let in_turn: Vec<_> = (0..8).map(|round| steady.run(round)).collect();
        for round in [7, 2, 6, 6, 0, 3] {
            assert!(erratic.run(round) == in_turn[round], "{model}, round {round}");
        }
    }
}
