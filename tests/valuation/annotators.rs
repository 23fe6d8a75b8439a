//! Annotators as players.

use shapley_lab::data::{Dataset, Part, Supply};
use shapley_lab::job::Job;
use shapley_lab::options::Settings;
use shapley_lab::sources::{self, SourceValue, SourcesResult};
use shapley_lab::valuation::{Estimate, Players, Valuation};

use crate::support::{after, assert_close, dataset, file, whole_orders};

fn annotators(with_dev: bool) -> Dataset {
    dataset(&file("www/samples/annotators.csv"), with_dev.then(|| file("www/samples/annotators-dev.csv")).as_deref())
}

fn valued(dataset: Dataset, model: &str) -> SourcesResult {
    let settings = Settings { model: model.into(), ..Settings::default() };
    sources::valuation(dataset, &settings, &after(12)).unwrap().complete().unwrap()
}

fn values(result: &SourcesResult) -> Vec<f64> {
    result.sources.iter().map(|source| source.value).collect()
}

/// Gives each vote to the annotator that `to` names, from its row and its own annotator.
fn dealt(mut dataset: Dataset, count: usize, to: impl Fn(usize, usize) -> usize) -> Dataset {
    dataset.votes.annotators = (0..count).map(|number| format!("a{number}")).collect();
    for (row, votes) in dataset.votes.of_rows.iter_mut().enumerate() {
        votes.iter_mut().for_each(|vote| vote.0 = to(row, vote.0));
    }
    dataset
}

#[test]
fn exact_values_equal_brute_force_on_majority_labels() {
    let expected: Vec<f64> = serde_json::from_slice(&file("tests/fixtures/sklearn/annotators.json")).unwrap();
    let result = valued(annotators(true), "logistic");
    assert_close(&values(&result), &expected, 1e-6, "values");
    assert_close(
        &[result.total_by_class.values().sum(), result.worths[7]],
        &[result.total; 2],
        1e-9,
        "the score of all",
    );
    assert!(result.are_annotators);
}

#[test]
fn two_who_vote_alike_are_worth_the_same_and_nobody_is_called_a_copy() {
    let mut dataset = annotators(false);
    dataset.votes.annotators.push("twin of C".into());
    dataset
        .votes
        .of_rows
        .iter_mut()
        .for_each(|votes| votes.extend(votes.iter().find(|vote| vote.0 == 2).map(|vote| (3, vote.1))));
    let result = valued(dataset, "logistic");
    assert_close(&values(&result)[2..3], &values(&result)[3..], 1e-9, "symmetry");
    assert!(result.sources.iter().all(|source| source.copy_of.is_none()));
}

#[test]
fn sampled_values_sum_to_the_gain_of_all() {
    let result = valued(dealt(annotators(true), 15, |row, annotator| 5 * annotator + row % 5), "knn");
    assert_eq!((result.sources.len(), result.settings.rounds), (15, 12));
    assert_close(&[result.total], &[valued(annotators(true), "knn").total], 1e-9, "the same votes in all");
}

#[test]
fn a_crowd_whose_orders_end_early_has_the_values_of_whole_orders() {
    let crowd = dealt(annotators(true), 60, |row, annotator| 20 * annotator + (row * row) % 97 % 20);
    let sampled = sources::valuation(crowd.clone(), &Settings::default(), &after(100)).unwrap().complete().unwrap();
    assert!(!sampled.settings.chosen.whole_orders);
    assert_close(&[sampled.total], &[valued(annotators(true), "logistic").total], 1e-9, "the same votes in all");

    let (supply, votes) = Supply::of_annotators(&crowd, &crowd.rows_in(Part::Train)).unwrap();
    let players = Players::annotators(&crowd, supply.names.len(), votes, std::iter::empty());
    let whole = Valuation::new(crowd, players, &whole_orders("tmc", "logistic"), &after(1500), |it| it.estimates);
    let whole = whole.unwrap().complete().unwrap().players;
    let is_covered = |(source, other): &(&SourceValue, &Estimate)| {
        (source.value - other.value).abs() < 1.96 * source.stderr.unwrap().hypot(other.error)
    };
    let covered = sampled.sources.iter().zip(&whole).filter(is_covered).count();
    assert!(covered >= 53, "{covered} of 60");
}

#[test]
fn past_the_limit_those_with_the_fewest_votes_play_as_one() {
    let dataset = dealt(annotators(true), 241, |row, annotator| if annotator == 2 { 240 } else { 2 * row + annotator });
    let (supply, _) = Supply::of_annotators(&dataset, &dataset.rows_in(Part::Train)).unwrap();
    assert_eq!((supply.names.len(), supply.sizes.iter().sum()), (200, dataset.votes.count()));
    assert_eq!(supply.names[198], "a240");
    assert_eq!(supply.names[199], format!("({} annotators with the fewest votes)", supply.sizes[199]));
}
