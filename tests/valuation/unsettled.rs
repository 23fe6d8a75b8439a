//! What a valuation shows before it has settled, beside a long run from another seed.

use std::sync::LazyLock;

use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::options::{Settings, StoppingRule};
use shapley_lab::stats::{mean, pearson, spearman};
use shapley_lab::valuation::findings::{Confusion, Findings};
use shapley_lab::valuation::{Stability, ValueResult, ValueRow};

use crate::support::{after, assert_close, sample, settings, value, whole_orders};

const EARLY: usize = 100;

static CANCER: LazyLock<Dataset> = LazyLock::new(|| sample("breast_cancer"));
static LONG: LazyLock<ValueResult> = LazyLock::new(|| shown(&CANCER, &seeded(100), 8000));

fn seeded(seed: u32) -> Settings {
    Settings { seed, ..Settings::default() }
}

fn shown(dataset: &Dataset, settings: &Settings, rounds: usize) -> ValueResult {
    Findings::new(dataset.clone(), settings, &after(rounds)).unwrap().complete().unwrap()
}

fn squared_error(run: &ValueResult, truth: &ValueResult) -> f64 {
    mean(&run.values().iter().zip(truth.values()).map(|(value, truth)| (value - truth).powi(2)).collect::<Vec<_>>())
}

#[test]
fn early_values_gain_from_like_rows_and_their_intervals_and_agreement_stay_true() {
    let runs: Vec<ValueResult> = (0..12).map(|seed| shown(&CANCER, &seeded(seed), EARLY)).collect();
    assert!(runs.iter().all(|run| run.is_shrunk));
    let over_runs = |of: &dyn Fn(usize) -> f64| mean(&(0..runs.len()).map(of).collect::<Vec<_>>());
    let plain = over_runs(&|seed| squared_error(&value(&CANCER, &seeded(seed as u32), EARLY), &LONG));
    let shrunk = over_runs(&|seed| squared_error(&runs[seed], &LONG));
    assert!(1.3 * shrunk < plain, "{shrunk} against {plain}");

    let holds = |(row, truth): (&ValueRow, f64)| row.interval.is_some_and(|(low, high)| (low..=high).contains(&truth));
    let covered = over_runs(&|seed| {
        mean(&runs[seed].rows.iter().zip(LONG.values()).map(holds).map(f64::from).collect::<Vec<_>>())
    });
    assert!((0.9..=0.98).contains(&covered), "{covered}");
    let said = over_runs(&|seed| runs[seed].agreement.unwrap());
    let real = over_runs(&|seed| spearman(&runs[seed].values(), &runs[seed ^ 1].values()).unwrap());
    assert!((said - real).abs() < 0.04, "said {said}, really {real}");
}

#[test]
fn a_second_split_that_has_hardly_begun_changes_nothing() {
    let [whole, begun] = [20, 23].map(|rounds| shown(&CANCER, &seeded(0), rounds));
    assert!(whole.is_shrunk && whole.rows == begun.rows);
    assert_eq!(whole.agreement, begun.agreement);
}

#[test]
fn a_class_keeps_its_sum_and_a_row_the_sum_of_its_changes() {
    let runs = [shown, value].map(|run| run(&CANCER, &seeded(0), EARLY));
    for class in &CANCER.target.classes {
        let [shrunk, plain] = runs.each_ref().map(|run| {
            run.rows.iter().filter(|row| row.label.as_ref() == Some(class)).filter_map(|row| row.value).sum()
        });
        assert_close(&[shrunk], &[plain], 1e-9, class);
    }
    let early = shown(&CANCER, &settings("tmc", "logistic"), EARLY);
    let sums: Vec<f64> = early.rows.iter().map(|row| row.delta_in.unwrap() + row.delta_out.unwrap()).collect();
    assert!(early.is_shrunk);
    assert_close(&sums, &early.values(), 1e-9, "tmc");
}

#[test]
fn settled_values_whole_orders_and_values_that_need_no_sampling_are_left_plain() {
    assert!(LONG.stability == Stability::Settled && !LONG.is_shrunk);
    for settings in [whole_orders("cs", "logistic"), settings("knn-shapley", "knn")] {
        assert_eq!(shown(&CANCER, &settings, EARLY).rows, value(&CANCER, &settings, EARLY).rows);
    }
}

#[test]
fn boosting_gains_too_on_dev_rows() {
    let mut cancer = CANCER.clone();
    cancer.sample(300, 0);
    cancer.set_aside(150, Part::Dev, 0);
    let boosting = |seed| Settings { seed, ..settings("cs", "boosting") };
    let truth = value(&cancer, &boosting(1), 400);
    let [shrunk, plain] = [shown, value].map(|run| squared_error(&run(&cancer, &boosting(0), 20), &truth));
    assert!(2.0 * shrunk < plain, "{shrunk} against {plain}");
}

#[test]
fn rows_that_are_surely_low_already_end_in_the_lowest_quarter_of_their_class() {
    let mut wine = sample("wine");
    for row in [3, 40, 77, 101, 150, 170] {
        wine.target.labels[row] = Some((wine.target.label(row) + 1) % 3);
    }
    let long = value(&wine, &seeded(100), 3000);
    for seed in 0..6 {
        let mut early = shown(&wine, &seeded(seed), 4 * EARLY);
        let said = &early.remarks.verdicts[0].message;
        let count: usize = said.split(' ').find_map(|word| word.parse().ok()).unwrap_or_else(|| panic!("{said}"));
        early.rows.sort_by(|a, b| a.relative.unwrap().total_cmp(&b.relative.unwrap()));
        for row in &early.rows[..count] {
            let class = long.classes.iter().find(|class| Some(&class.name) == row.label.as_ref()).unwrap();
            assert!(long.rows[row.row - 1].value.unwrap() < class.quartiles.0, "seed {seed}, row {}", row.row);
        }
    }
}

#[test]
fn the_rows_behind_a_mistake_are_called_sure_before_the_ranking_and_only_when_they_are() {
    let harms = |run: &ValueResult, Confusion { own, other, .. }: &Confusion| -> Vec<f64> {
        let rows = run.rows.iter().filter(|row| row.label.as_ref() == Some(own));
        rows.map(|row| row.delta_by_class.as_ref().unwrap()[other]).collect()
    };
    let first = shown(&CANCER, &seeded(0), 2);
    assert_eq!(first.remarks.verdicts.last().unwrap().code, "not-sure-yet");
    let mut sure = 0;
    for run in (0..8).map(|seed| shown(&CANCER, &seeded(seed), 4 * EARLY)).filter(|run| run.stability.is_open()) {
        for confusion in run.confusions.iter().filter(|confusion| !confusion.is_provisional) {
            assert!(confusion.grounds.ends_with("That is sure already."));
            assert!(pearson(&harms(&run, confusion), &harms(&LONG, confusion)).unwrap() > 0.9);
            sure += 1;
        }
    }
    assert!(sure > 0);
}

#[test]
fn a_run_that_is_stopped_at_any_round_has_the_rows_of_a_run_of_that_length() {
    let mut iris = sample("iris");
    iris.set_aside(45, Part::Dev, 0);
    let mut waiting = Findings::new(iris.clone(), &seeded(0), &StoppingRule::default()).unwrap();
    for round in 0..300 {
        let output = waiting.run(round);
        waiting.absorb(round, output);
        if round % 30 == 19 && !waiting.is_settled() {
            assert!(waiting.report().unwrap().rows == shown(&iris, &seeded(0), round + 1).rows, "round {round}");
        }
    }
}
