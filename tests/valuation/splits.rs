//! With no dev file: whether what a valuation says of itself is what other seeds and other row orders give.

#[path = "../../bench/repeats/measure.rs"]
mod measure;

use super::made_up::{Dice, table};
use crate::support::{assert_close, dataset, file, notes, sample, settings, valuation, whole_orders};
use measure::{Sample, across_orders, coverage, really, said, share_low, value};
use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::options::Settings;
use shapley_lab::stats::mean;
use shapley_lab::valuation::{Stability, Unusual, ValueResult, ValueRow};

const METHODS: [&str; 4] = ["cs", "tmc", "loo", "knn-shapley"];

fn runs(dataset: &Dataset, method: &str, seeds: u32, rounds: Option<usize>) -> Vec<ValueResult> {
    (0..seeds).map(|seed| value(dataset, method, seed, rounds)).collect()
}

#[test]
fn other_seeds_bear_out_the_agreement_and_the_intervals() {
    let iris = sample("iris");
    for method in METHODS {
        // Ten pairs alone would leave the real agreement unsure by 0.03, and by more where many rows tie.
        let runs = runs(&iris, method, if method == "loo" { 240 } else { 60 }, Some(200));
        let (said, real) = (said(&runs), really(&runs, |row| row.value));
        assert!((said - real).abs() <= 0.04, "{method}: said {said}, really {real}");
        let covered = coverage(&runs, &value(&iris, method, 60, Some(4000)));
        assert!(covered >= 0.9 && (covered <= 0.98 || method == "loo"), "{method}: {covered} covered");
    }
}

#[test]
fn what_is_called_settled_is_confirmed_and_few_clean_rows_are_unusually_low() {
    for (name, method) in [("iris", "cs"), ("wine", "cs"), ("iris", "knn-shapley"), ("iris", "tmc")] {
        let runs = runs(&sample(name), method, 2, None);
        assert!(runs.iter().all(|run| run.stability == Stability::Settled), "{name}, {method}");
        assert!(really(&runs, |row| row.value) >= 0.92 && really(&runs, |row| row.relative) >= 0.88);
        let low = share_low(&runs[0]);
        assert!(low <= 0.05, "{name}, {method}: {low}");
    }
}

#[test]
fn rows_that_tie_are_not_called_settled() {
    let rows: String =
        (0..40).map(|row| format!("{},{}\n", row % 2 * 1000 + row * 7 % 40, ["a", "b"][row % 2])).collect();
    let result = value(&dataset(format!("x,label\n{rows}").as_bytes(), None), "loo", 0, None);
    assert_eq!(result.stability, Stability::Tied);
    assert!(result.rows.iter().all(|row| (row.rank, row.ties) == (Some(1), Some(39))));
}

#[test]
fn another_row_order_agrees_as_well_as_another_seed() {
    let iris = Sample::new(&file("www/samples/iris.csv"));
    for method in METHODS {
        let runs = runs(&iris.dataset, method, 6, Some(1000));
        for (dataset, order) in [false, true].map(|by_class| iris.reordered(by_class)) {
            let across = across_orders(&runs, &value(&dataset, method, 6, Some(1000)), &order);
            let seeds = really(&runs, |row| row.value);
            assert!((across - seeds).abs() < 0.02 + 0.3 * (1.0 - seeds), "{method}: {across} against {seeds}");
        }
    }
}

#[test]
fn one_split_says_so_and_oob_needs_none() {
    let on =
        |method, splits| crate::support::value(&sample("iris"), &Settings { splits, ..settings(method, "knn") }, 100);
    assert!(notes(&on("cs", Some(1)).remarks, "one-split") && !notes(&on("cs", None).remarks, "one-split"));
    assert_eq!(on("oob", Some(1)).rows, on("oob", None).rows);
    assert_eq!(["cs", "oob"].map(|method| on(method, None).settings.chosen.splits.is_some()), [true, false]);
}

#[test]
fn relative_is_the_distance_from_the_class_median_in_mean_deviations() {
    // Class 0 has the median 2 and the deviations 1, 0 and 5.
    let found = shapley_lab::valuation::relative(&[1.0, 9.0, 2.0, 9.0, 7.0], &[0, 1, 0, 1, 0]);
    assert_close(&found, &[-0.5, 0.0, 0.0, 0.0, 2.5], 1e-12, "relative");
}

#[test]
fn rows_that_are_called_unusually_low_are_mostly_the_flipped_ones() {
    let (mut wine, flipped) = (sample("wine"), [3, 40, 77, 101, 150, 170]);
    flipped.iter().for_each(|&row| wine.target.labels[row] = Some((wine.target.label(row) + 1) % 3));
    let rows = value(&wine, "cs", 0, None).rows;
    let low: Vec<usize> = (0..rows.len()).filter(|&row| rows[row].unusual == Some(Unusual::Low)).collect();
    let (caught, called) = (low.iter().filter(|row| flipped.contains(row)).count(), low.len());
    assert!(caught >= 4 && called <= caught + 1, "{caught} of {called}");
}

#[test]
fn a_rare_class_brings_the_offer_of_the_balanced_score() {
    let mut cancer = sample("breast_cancer");
    let malignant: Vec<usize> = (0..569).filter(|&row| cancer.target.label(row) == 0).collect();
    malignant[20..].iter().for_each(|&row| cancer.parts[row] = Part::Unused);
    let offers = |score: &str| {
        let result = crate::support::value(&cancer, &Settings { score: Some(score.into()), ..Settings::default() }, 20);
        let notice = result.remarks.notices.into_iter().find(|notice| notice.code == "rare-class");
        notice
            .and_then(|notice| notice.remedy)
            .is_some_and(|remedy| remedy.option == "score" && remedy.value == "balanced")
    };
    assert!(offers("accuracy") && !offers("balanced"));
}

#[test]
fn equally_near_neighbours_do_not_let_a_sorted_file_favour_its_first_class() {
    // The classes mirror each other, and every row has twins in both.
    let line = |row: usize| format!("{},{}\n", ["p", "q", "r", "s"][row % 4], ["a", "b"][row / 40]);
    let table = dataset((0..80).fold("x,label\n".to_owned(), |text, row| text + &line(row)).as_bytes(), None);
    let values = value(&table, "knn-shapley", 0, Some(8000)).values();
    let (first, second) = (mean(&values[..40]), mean(&values[40..]));
    assert!((first / second - 1.0).abs() < 0.1, "{first} and {second}");
}

/// Eight classes that overlap, around a circle.
fn ring() -> Dataset {
    let line = |row: usize, dice: &mut Dice| {
        let (y, x) = (std::f64::consts::TAU * (row % 8) as f64 / 8.0).sin_cos();
        format!("{:.3},{:.3},c{}", 4.0 * x + dice.normal(), 4.0 * y + dice.normal(), row % 8)
    };
    dataset(&table("x,y,label", 160, 0, line), None)
}

#[test]
fn with_many_classes_shared_environments_and_orders_that_score_one_class_are_unbiased() {
    let truth = crate::support::value(&ring(), &Settings { seed: 50, ..whole_orders("cs", "logistic") }, 12_000);
    let covered = coverage(&runs(&ring(), "cs", 8, Some(400)), &truth);
    assert!((0.9..=0.98).contains(&covered), "{covered}");
    let long = value(&ring(), "cs", 0, Some(12_000));
    let sums = |run: &ValueResult| -> Vec<f64> {
        let picks: [fn(&ValueRow) -> Option<f64>; 3] = [|row| row.raw, |row| row.delta_in, |row| row.delta_out];
        picks.iter().map(|pick| run.rows.iter().filter_map(pick).sum()).collect()
    };
    let ratios: Vec<f64> = sums(&long).iter().zip(sums(&truth)).map(|(found, truth)| found / truth).collect();
    assert_close(&ratios, &[1.0; 3], 0.02, "raw, deltaIn and deltaOut");
}

#[test]
fn a_round_of_a_shared_environment_does_not_depend_on_what_its_worker_ran_before() {
    let worker = || valuation(&ring(), &Settings::default(), 500);
    let (mut steady, mut erratic) = (worker(), worker());
    let in_turn: Vec<_> = (0..45).map(|round| steady.run(round)).collect();
    for round in [27, 2, 6, 6, 44, 0, 19, 20, 3] {
        assert!(erratic.run(round) == in_turn[round], "round {round}");
    }
}
