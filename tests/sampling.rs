//! How much error sampling leaves, and whether the product's own estimates of it are true.

#[path = "../bench/sampling/measure.rs"]
mod measure;
mod support;

use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::stats::{mean, spearman};
use shapley_lab::valuation::{Mode, Settings, Stability, Valuation};
use support::{sample, settings, value};

/// The size of the paper's smallest set.
fn shirts() -> Dataset {
    let mut shirts = sample("fashion");
    shirts.sample(256, 0);
    shirts.set_aside(128, Part::Dev, 0);
    shirts
}

/// The estimated agreement of two seeds' rankings, and the real one.
fn agreements(settings: &Settings, rounds: usize) -> (f64, f64) {
    let [one, other] = [1, 2].map(|seed| value(&shirts(), &Settings { seed, ..settings.clone() }, rounds));
    assert_eq!(one.stability == Stability::Settled, one.agreement >= Some(0.95));
    let estimate = (one.agreement.unwrap() + other.agreement.unwrap()) / 2.0;
    (estimate, spearman(&one.values().1, &other.values().1).unwrap())
}

#[test]
fn the_error_is_under_half_that_of_plain_permutations_and_the_intervals_are_honest() {
    let errors = measure::errors(&shirts());
    assert!(errors.squared_error <= 0.5 && errors.coverage >= 0.9 && errors.width <= 2.0, "{errors:?}");
}

#[test]
fn two_seeds_bear_out_the_estimated_agreement() {
    for method in ["cs", "tmc", "banzhaf"] {
        let (estimate, real) = agreements(&settings(method, "knn", Mode::Rounds), 300);
        assert!((estimate - real).abs() < 0.1, "{method}: estimated {estimate}, real {real}");
    }
}

#[test]
fn two_seeds_agree_once_each_has_settled() {
    for method in ["cs", "tmc"] {
        let (estimate, real) = agreements(&settings(method, "logistic", Mode::UntilStable), 1_000_000);
        assert!(estimate >= 0.95 && real >= 0.93, "{method}: estimated {estimate}, real {real}");
    }
}

#[test]
fn short_orders_that_share_an_environment_are_unbiased_and_their_intervals_honest() {
    let mut wine = sample("wine");
    wine.set_aside(88, Part::Dev, 0);
    for model in ["logistic", "knn", "svm"] {
        let truth = value(&wine, &settings("cs", model, Mode::Rounds), 6_000).values().1;
        let short = value(&wine, &Settings { seed: 1, ..settings("cs", model, Mode::UntilStable) }, 100);
        let intervals = short.rows.iter().filter_map(|row| row.worth.as_ref()?.interval);
        let covered = intervals.zip(&truth).filter(|((low, high), truth)| (*low..=*high).contains(truth)).count();
        assert!(covered >= 80, "{model}: {covered} of 90");
    }
}

#[test]
fn two_seeds_differ_by_as_much_as_the_errors_of_shortcuts_say() {
    for (model, rounds) in [("logistic", 60), ("boosting", 20)] {
        let run = |seed| value(&shirts(), &Settings { seed, ..settings("cs", model, Mode::UntilStable) }, rounds);
        let [one, other] = [1, 2].map(|seed| run(seed).rows.into_iter().filter_map(|row| row.worth));
        let gaps = one.zip(other).map(|(a, b)| (a.value - b.value) / a.stderr.unwrap().hypot(b.stderr.unwrap()));
        let spread = mean(&gaps.map(|gap| gap * gap).collect::<Vec<_>>()).sqrt();
        assert!((0.8..1.2).contains(&spread), "{model}: {spread}");
    }
}

#[test]
fn a_round_of_shortcuts_does_not_depend_on_what_its_worker_ran_before() {
    let mut wine = sample("wine");
    wine.set_aside(88, Part::Dev, 0);
    for model in ["logistic", "knn", "svm", "boosting"] {
        let worker = || Valuation::new(wine.clone(), &settings("cs", model, Mode::UntilStable)).unwrap();
        let (mut steady, mut erratic) = (worker(), worker());
        let in_turn: Vec<_> = (0..8).map(|round| steady.run(round)).collect();
        for round in [7, 2, 6, 6, 0, 3] {
            assert!(erratic.run(round) == in_turn[round], "{model}, round {round}");
        }
    }
}
