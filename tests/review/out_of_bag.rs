use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::stats::mean;
use shapley_lab::valuation::{Mode, Report, Settings, Valuation};

use super::support::{flip, sample, table, two_clusters};

fn settings(seed: u32) -> Settings {
    Settings { method: "oob".into(), seed, ..Settings::default() }
}

/// The last row becomes the dev set, so that the others are valued together.
fn value(mut dataset: Dataset, seed: u32, trees: usize) -> Report {
    *dataset.parts.last_mut().unwrap() = Part::Dev;
    dataset.file_rows.pop();
    Valuation::new(dataset, &settings(seed)).unwrap().complete(trees).unwrap()
}

#[test]
fn three_rows_match_the_enumeration_of_bootstrap_samples() {
    // Without row 0, seven of the eight samples hold its classmate, and that is then the row on its side of the split.
    let (_, values) = value(table(&[vec![0.0, 1.0, 2.0, 0.0]], &[0, 0, 1, 0]), 0, 20_000).values();
    assert!((values[0] - 7.0 / 8.0).abs() < 0.015, "{values:?}");
    assert_eq!(values[2], 0.0);
}

#[test]
fn flipped_rows_are_worth_least() {
    let mut dataset = two_clusters(200);
    let flipped = flip(&mut dataset, 25);
    let (_, values) = value(dataset, 0, 200).values();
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
        let (a, b) = (a.worth.as_ref().unwrap(), b.worth.as_ref().unwrap());
        (a.value - b.value).powi(2) / (a.stderr.unwrap().powi(2) + b.stderr.unwrap().powi(2))
    });
    let ratio = mean(&squared_scores.collect::<Vec<_>>());
    assert!((0.8..1.2).contains(&ratio), "{ratio}");
}

#[test]
fn one_tree_gives_every_row_a_finite_value() {
    let (places, values) = Valuation::new(sample("iris"), &settings(0)).unwrap().complete(1).unwrap().values();
    assert!(places.len() == 150 && values.iter().all(|value| (0.0..=1.0).contains(value)));
}

#[test]
fn exact_values_are_refused() {
    let refusal = Valuation::new(two_clusters(8), &Settings { mode: Mode::Exact, ..settings(0) }).err().unwrap();
    assert!(refusal.0.contains("no exact values"));
}
