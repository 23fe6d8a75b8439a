//! Learn's real models: their values are the `shap` package's, and each claim of the lessons holds.

use serde_json::Value;
use shapley_lab::game::Attribution;
use shapley_lab::lesson::shap::kernel::{approach, regress};
use shapley_lab::lesson::shap::penguins::{Breakdown, Penguins};
use shapley_lab::stats::{argmax, mean, spearman};

use crate::support::{assert_close, file};

const BILL: usize = 0;
const FLIPPER: usize = 1;
const MASS: usize = 2;
const GENTOO: usize = 2;
/// The one that Learn opens on.
const FIRST_PENGUIN: usize = 305;

fn text(sample: &str) -> String {
    String::from_utf8(file(&format!("www/samples/{sample}.csv"))).unwrap()
}

fn penguins() -> Penguins {
    Penguins::read(&text("penguins")).unwrap()
}

fn leader(breakdown: &Breakdown) -> usize {
    argmax(breakdown.shares.iter().copied()).unwrap()
}

#[test]
fn every_penguins_values_equal_the_shap_packages() {
    let answers: Value = serde_json::from_slice(&file("tests/fixtures/shap/penguins.json")).unwrap();
    let (penguins, colony) = (penguins(), penguins().colony().unwrap());
    assert_eq!(colony.species.len(), 333);
    for row in 0..333 {
        let explained = penguins.explain(row).unwrap();
        let found = [
            ("probability", &explained.in_probability, 1e-5),
            ("againstGentoos", &explained.against[GENTOO], 1e-5),
            ("logOdds", &explained.in_log_odds, 1e-4),
        ];
        for (name, Breakdown { base, values, .. }, tolerance) in found {
            let expected: Vec<f64> = serde_json::from_value(answers[name][row].clone()).unwrap();
            assert_close(&[&[*base], &values[..]].concat(), &expected, tolerance, name);
        }
        let in_swarm: Vec<f64> = colony.in_probability.iter().map(|feature| feature[row]).collect();
        assert_close(&in_swarm, &explained.in_probability.values, 1e-12, "the beeswarm");
        let by_hand: Vec<f64> = explained.lesson.order_means.iter().map(|value| value.float.unwrap()).collect();
        assert_close(&by_hand, &explained.in_probability.values, 1e-4, "the six orders");
        assert_close(&[explained.in_probability.total], &[colony.probabilities[row]], 1e-12, "the prediction");
    }
    assert!(penguins.explain(333).is_err() && Penguins::read("x\n1").is_err());
}

#[test]
fn the_background_and_the_scale_change_the_first_penguins_values_but_not_its_prediction() {
    let explained = penguins().explain(FIRST_PENGUIN).unwrap();
    let (usual, gentoos, log_odds) = (&explained.in_probability, &explained.against[GENTOO], &explained.in_log_odds);
    assert_eq!((leader(usual), leader(gentoos)), (BILL, MASS));
    assert!(usual.values[FLIPPER] < 0.0 && gentoos.values[FLIPPER] > 0.0 && usual.base > 5.0 * gentoos.base);
    assert_close(&[gentoos.total, 1.0 / (1.0 + (-log_odds.total).exp())], &[usual.total; 2], 1e-9, "the prediction");
    assert!(usual.base > 3.0 * explained.converted_base && log_odds.shares[FLIPPER] > 1.5 * usual.shares[FLIPPER]);
    assert_eq!(format!("{:+.1}", log_odds.values[BILL]), "+3.6");
}

#[test]
fn the_beeswarm_and_the_dependence_plots_show_what_their_captions_say() {
    let colony = penguins().colony().unwrap();
    let trend = |feature: usize| spearman(&colony.cells[feature], &colony.in_probability[feature]).unwrap();
    assert!(trend(BILL) > 0.9 && trend(MASS) < -0.9);
    assert!(colony.correlation > 0.85 && colony.flipper_alone > 2.0 * colony.importance[FLIPPER]);

    let pairs = (0..333).flat_map(|one| (0..one).map(move |other| (one, other)));
    for (one, other) in pairs.filter(|&(one, other)| colony.cells[MASS][one] == colony.cells[MASS][other]) {
        assert_close(&[colony.in_log_odds[MASS][one]], &[colony.in_log_odds[MASS][other]], 1e-9, "one mass");
    }
    let long_bills = |heavy: bool| {
        let is_like = |&row: &usize| {
            (49.0..51.0).contains(&colony.cells[BILL][row]) && (colony.cells[MASS][row] > 4700.0) == heavy
        };
        (0..333).filter(is_like).collect::<Vec<_>>()
    };
    let credit =
        |heavy| mean(&long_bills(heavy).iter().map(|&row| colony.in_probability[BILL][row]).collect::<Vec<_>>());
    assert!(credit(false) > 1.8 * credit(true), "{} and {}", credit(false), credit(true));
    assert!(long_bills(true).iter().all(|&row| colony.species[row] == GENTOO));
}

#[test]
fn the_island_gets_the_most_credit_and_a_move_overturns_a_prediction() {
    let (proxy, colony) = (penguins().proxy().unwrap(), penguins().colony().unwrap());
    assert_eq!(argmax(proxy.importance.iter().copied()), Some(2));
    assert!(proxy.without_island[1] > 1.5 * proxy.importance[1]);
    assert!(
        colony.species[proxy.migrant] != GENTOO && proxy.at_home.total < 0.3 && proxy.moved.total > 0.8,
        "{proxy:?}"
    );
    assert!(text("penguins").lines().filter(|line| line.ends_with("Gentoo")).all(|line| line.starts_with("Biscoe")));
}

#[test]
fn the_regression_on_every_coalition_gives_the_shapley_values() {
    let worths: Vec<f64> = (0..32_u32).map(|coalition| f64::from(coalition * coalition % 17)).collect();
    // The Shapley kernel of five players, by size.
    let weight =
        |coalition: usize| [0.0, 4.0 / 20.0, 4.0 / 60.0, 4.0 / 60.0, 4.0 / 20.0][coalition.count_ones() as usize];
    let coalitions: Vec<_> = (1..31).map(|coalition| (coalition, weight(coalition))).collect();
    assert_close(&regress(&worths, &coalitions), &Attribution::of(&worths).values, 1e-6, "values");
}

#[test]
fn both_estimates_close_in_on_the_exact_values() {
    for seed in 0..3 {
        let found = approach(&text("wine"), seed).unwrap();
        assert_eq!((found.coalitions, found.exact.len(), found.budgets.len()), (8192, 13, 6));
        let largest = found.exact.iter().fold(0.0, |most, value| value.abs().max(most));
        for errors in [
            found.budgets.iter().map(|budget| budget.orders.error).collect::<Vec<_>>(),
            found.budgets.iter().map(|budget| budget.kernel.error).collect(),
        ] {
            assert!(errors.is_sorted_by(|a, b| a > b) && errors[0] > 4.0 * errors[5], "{errors:?}");
            assert!(errors[5] < 0.03 * largest, "{errors:?} of {largest}");
        }
    }
}
