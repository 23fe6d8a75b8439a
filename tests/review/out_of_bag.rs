use shapley_lab::data::Dataset;

use shapley_lab::options::Settings;
use shapley_lab::stats::mean;
use shapley_lab::valuation::{Valuation, ValueResult};

use super::support::{flip, sample, table, two_clusters};

fn settings(seed: u32) -> Settings {
    Settings { method: "oob".into(), seed, ..Settings::default() }
}

fn value(dataset: Dataset, seed: u32, trees: usize) -> ValueResult {
    crate::support::value(&dataset, &settings(seed), trees)
}

#[test]
fn three_rows_match_the_enumeration_of_bootstrap_samples() {
    // Without row 0, seven of the eight samples hold its classmate, and that is then the row on its side of the split.
    let values = value(table(&[vec![0.0, 1.0, 2.0]], &[0, 0, 1]), 0, 20_000).values();
    assert!((values[0] - 7.0 / 8.0).abs() < 0.015, "{values:?}");
    assert_eq!(values[2], 0.0);
}

#[test]
fn flipped_rows_are_worth_least() {
    let mut dataset = two_clusters(200);
    let flipped = flip(&mut dataset, 25);
    let values = value(dataset, 0, 200).values();
    let mut lowest = shapley_lab::stats::ascending(&values)[..flipped.len()].to_vec();
    lowest.sort_unstable();
    assert_eq!(lowest, flipped);
}

#[test]
fn standard_errors_match_the_spread_between_seeds() {
    let mut dataset = sample("breast_cancer");
    flip(&mut dataset, 5);
    let [first, second] = [0, 1].map(|seed| value(dataset.clone(), seed, 200));
    let squared_scores = first.rows.iter().zip(&second.rows).map(|(a, b)| {
        (a.value.unwrap() - b.value.unwrap()).powi(2) / (a.stderr.unwrap().powi(2) + b.stderr.unwrap().powi(2))
    });
    let ratio = mean(&squared_scores.collect::<Vec<_>>());
    assert!((0.8..1.2).contains(&ratio), "{ratio}");
}

#[test]
fn one_tree_gives_every_row_a_finite_value() {
    let values = value(sample("iris"), 0, 1).values();
    assert!(values.len() == 150 && values.iter().all(|value| (0.0..=1.0).contains(value)));
}

#[test]
fn exact_values_are_refused() {
    let refusal = Valuation::of_rows(two_clusters(8), &Settings { exact: true, ..settings(0) }, &Default::default())
        .err()
        .unwrap();
    assert!(refusal.message.contains("no exact values"));
}
