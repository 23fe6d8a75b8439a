//! Sources as players, and learning curves.

use std::collections::BTreeMap;

use crate::support::{after, assert_close, file, notes, sample};
use proptest::prelude::*;
use shapley_lab::data::Dataset;
use shapley_lab::experiment::growth::Growth;
use shapley_lab::job::Job;
use shapley_lab::options::ReadOptions;
use shapley_lab::options::Settings;
use shapley_lab::review::Review;
use shapley_lab::sources::{self, SourcesResult, Usefulness, share_budget};
use shapley_lab::table::Table;

fn read(train: &[u8], dev: Option<&[u8]>) -> Dataset {
    let options = ReadOptions { source: Some("vendor".into()), ..ReadOptions::default() };
    Table::read(train, &options).unwrap().dataset(dev, None).unwrap()
}

fn vendors() -> Dataset {
    read(&file("www/samples/vendors.csv"), Some(&file("www/samples/vendors-dev.csv")))
}

/// The vendors' dev rows, dealt again by `deal`, which is given a row's number and line and gives its lines.
fn dealt(deal: impl Fn(usize, &str) -> String, with_dev: bool) -> Dataset {
    let [rows, dev] = ["vendors-dev", "breast_cancer"].map(|name| file(&format!("www/samples/{name}.csv")));
    let rows = String::from_utf8(rows).unwrap();
    let (header, rows) = rows.split_once('\n').unwrap();
    let lines: Vec<String> = rows.lines().enumerate().map(|(row, line)| deal(row, line)).collect();
    read(format!("vendor,{header}\n{}", lines.join("\n")).as_bytes(), with_dev.then_some(&dev))
}

fn valued(dataset: Dataset, settings: &Settings) -> SourcesResult {
    sources::valuation(dataset, settings, &after(200)).unwrap().complete().unwrap()
}

fn values(result: &SourcesResult) -> Vec<f64> {
    result.sources.iter().map(|source| source.value).collect()
}

#[test]
fn exact_values_equal_brute_force_and_sum_to_the_gain_over_guessing() {
    let answers: BTreeMap<String, Vec<f64>> =
        serde_json::from_slice(&file("tests/fixtures/sklearn/vendors.json")).unwrap();
    for (recipe, expected) in answers {
        let (model, score) = recipe.split_once(' ').unwrap();
        let result =
            valued(vendors(), &Settings { model: model.into(), score: Some(score.into()), ..Settings::default() });
        assert_close(&values(&result), &expected, 1e-6, &recipe);
        assert_close(
            &[values(&result).iter().sum(), result.total_by_class.values().sum()],
            &[result.total - result.guessing, result.total],
            1e-9,
            &recipe,
        );
    }
}

#[test]
fn a_careless_vendor_and_a_reseller_are_seen_for_what_they_are() {
    let result = valued(vendors(), &Settings::default());
    let [a, b, c] = &result.sources[..] else { panic!() };
    assert!(b.without <= 0.005 && b.usefulness != Usefulness::Needed);
    assert!([a, c].iter().all(|source| source.without < source.alone / 5.0));
    assert_eq!((c.usefulness, c.partner.as_ref()), (Usefulness::Repeated, Some(&a.name)));
    assert_eq!([a, b, c].map(|source| source.copy_of.as_ref()), [None, None, Some(&a.name)]);
}

#[test]
fn sources_with_the_same_rows_get_the_same_value_and_a_blank_is_a_source() {
    let deal =
        |row: usize, line: &str| if row.is_multiple_of(2) { format!("P,{line}\nQ,{line}") } else { format!(",{line}") };
    for with_dev in [true, false] {
        let result = valued(dealt(deal, with_dev), &Settings::default());
        assert_eq!(result.sources.len(), 3);
        assert_close(&values(&result)[..1], &values(&result)[1..2], 1e-9, "twins");
    }
}

#[test]
fn sampled_values_sum_to_the_gain_and_their_intervals_hold_a_longer_run() {
    let dataset = dealt(|row, line| format!("s{},{line}", row % 20), true);
    let short = valued(dataset.clone(), &Settings::default());
    let long = sources::valuation(dataset, &Settings { seed: 1, ..Settings::default() }, &after(3000))
        .unwrap()
        .complete()
        .unwrap();
    assert_close(&[values(&short).iter().sum()], &[short.total - short.guessing], 1e-9, "sum");
    let holds = |(source, truth): (&shapley_lab::sources::SourceValue, f64)| {
        source.interval.is_some_and(|(low, high)| low <= truth && truth <= high)
    };
    assert!(short.sources.iter().zip(values(&long)).filter(|&pair| holds(pair)).count() >= 17);
}

#[test]
fn sources_that_cannot_be_compared_are_refused_or_explained() {
    let refusal = |dataset| sources::valuation(dataset, &Settings::default(), &after(2)).err().unwrap().message;
    assert!(refusal(dealt(|_, line| format!("A,{line}"), true)).contains("one source"));
    assert!(refusal(dealt(|row, line| format!("s{row},{line}"), true)).contains("limit of 200"));
    assert!(refusal(sample("iris")).contains("No column is the source"));
    let by_class = dealt(|_, line| format!("{},{line}", line.rsplit(',').next().unwrap()), true);
    assert!(notes(&valued(by_class, &Settings::default()).remarks, "source-of-one-class"));
}

#[test]
fn a_vendor_whose_mistakes_all_go_one_way_is_counted() {
    let deal = |row: usize, line: &str| match row % 3 {
        0 => format!("lax,{}", if row.is_multiple_of(2) { line.replace("benign", "malignant") } else { line.into() }),
        other => format!("good{other},{line}"),
    };
    let (noisy, clean) = (dealt(deal, false), dealt(|_, line| format!("A,{line}"), false));
    let planted = (0..clean.target.labels.len())
        .filter(|&row| noisy.target.classes[noisy.target.label(row)] != clean.target.classes[clean.target.label(row)])
        .count();
    let found = Review::new(noisy, &Settings::default()).unwrap().complete().unwrap().by_source.unwrap();
    assert!(10 * found[0].likely_wrong.unwrap().abs_diff(planted) <= 3 * planted, "{found:?} for {planted}");
    assert_eq!(found[0].mistake.as_ref().unwrap().truth, "benign");
    assert!(found.values().skip(1).all(|source| source.likely_wrong < Some(4)));
}

#[test]
fn a_learning_curve_ends_at_the_full_score_and_shows_a_gain_only_where_there_is_one() {
    let grown = |dataset| Growth::new(dataset, &Settings::default()).unwrap().complete().unwrap();
    let (curve, total) = (grown(vendors()).overall, valued(vendors(), &Settings::default()).total);
    assert_eq!(curve.sizes.last(), Some(&420));
    assert_close(&[curve.curve[9]], &[total], 1e-9, "the end");
    let mut digits = sample("digits");
    digits.sample(600, 0);
    assert!(grown(digits).overall.gain.low > 0.0);
    assert!(grown(sample("penguins")).overall.gain.mean < 0.01);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_budget_is_spent_whole_and_never_on_harm(values in prop::collection::vec(-1.0..1.0, 1..30), cents in 0..10_000_000u32) {
        let pay = share_budget(&values, f64::from(cents) / 100.0);
        let due = if values.iter().any(|&value| value > 0.0) { f64::from(cents) } else { 0.0 };
        prop_assert_eq!((100.0 * pay.iter().sum::<f64>()).round(), due);
        prop_assert!(pay.iter().zip(&values).all(|(&pay, &value)| pay >= 0.0 && (value > 0.0 || pay == 0.0)));
    }
}
