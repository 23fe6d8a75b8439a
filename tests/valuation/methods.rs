//! What the methods promise beyond their definitions: sums, honest errors, and the same numbers on any worker.

use crate::support::{
    assert_close, classifiers, dataset, exact, notes, oracle_case, sample, settings, valuation, value, whole_orders,
};
use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::model::Pace;
use shapley_lab::options::Settings;
use shapley_lab::stats::mean;
use shapley_lab::valuation::ValueResult;
use shapley_lab::valuation::methods::METHODS;

fn valuing_models() -> impl Iterator<Item = &'static str> {
    classifiers().filter(|model| model.pace != Pace::TargetOnly).map(|model| model.name)
}

fn every_pairing() -> impl Iterator<Item = Settings> {
    METHODS.iter().flat_map(|method| valuing_models().map(|model| settings(method.name, model)))
}

/// Sixty rows to value, and ninety dev rows.
fn flowers() -> Dataset {
    let mut flowers = sample("iris");
    flowers.set_aside(90, Part::Dev, 0);
    flowers
}

fn errors(result: &ValueResult) -> Vec<f64> {
    result.rows.iter().filter_map(|row| row.stderr).collect()
}

#[test]
fn each_class_sums_to_its_in_class_accuracy() {
    for model in valuing_models() {
        let result = value(&flowers(), &settings("cs", model), 5);
        let sum =
            |name| result.rows.iter().filter(|row| row.label.as_ref() == Some(name)).filter_map(|row| row.value).sum();
        let sums: Vec<f64> = result.classes.iter().map(|class| sum(&class.name)).collect();
        let insides: Vec<f64> = result.classes.iter().map(|class| class.inside).collect();
        assert!(result.score > 0.85, "{model}");
        assert_close(&sums, &insides, 1e-9, model);
    }
}

#[test]
fn data_shapley_sums_to_the_accuracy() {
    for model in valuing_models() {
        for settings in [settings("tmc", model), whole_orders("tmc", model)] {
            let result = value(&flowers(), &settings, 5);
            let changes = result.rows.iter().filter_map(|row| Some(row.delta_in? + row.delta_out?)).sum();
            assert_close(&[result.values().iter().sum(), changes], &[result.score; 2], 1e-9, model);
        }
    }
}

#[test]
fn beta_one_one_is_data_shapley() {
    let flat = Settings { alpha: 1.0, beta: 1.0, ..whole_orders("beta", "knn") };
    let [beta, tmc] = [flat, whole_orders("tmc", "knn")].map(|settings| value(&flowers(), &settings, 20));
    assert_close(&beta.values(), &tmc.values(), 1e-12, "values");
}

#[test]
fn knn_shapley_gives_a_fifth_for_each_match_when_every_row_is_a_neighbour() {
    let table = dataset(b"x,label\n0.5,a\n7,b\n2,a\n", Some(b"x,label\n1,a\n4,a\n2,a\n9,b\n"));
    let result = value(&table, &settings("knn-shapley", "knn"), 0);
    assert_close(&result.values(), &[0.75 / 5.0, 0.25 / 5.0, 0.75 / 5.0], 1e-12, "values");
}

#[test]
fn a_unit_does_not_depend_on_what_ran_before() {
    let cancer = {
        let mut cancer = sample("breast_cancer");
        cancer.sample(140, 0);
        cancer
    };
    for table in [flowers(), cancer] {
        for settings in every_pairing() {
            let [mut used, mut fresh] = [(); 2].map(|()| valuation(&table, &settings, 500));
            used.run(0);
            assert_eq!(used.run(1), fresh.run(1), "{} with {}", settings.method, settings.model);
        }
    }
}

#[test]
fn standard_errors_cover_the_exact_values_and_are_not_much_too_wide() {
    let table = oracle_case("three-classes");
    for method in ["cs", "tmc", "beta", "banzhaf"] {
        let exact = value(&table, &exact(method, "logistic"), 0).values();
        let mut misses = Vec::new();
        for seed in 0..100 {
            let result = value(&table, &Settings { seed, ..settings(method, "logistic") }, 100);
            let rows = result.values().into_iter().zip(&exact).zip(errors(&result));
            misses.extend(rows.map(|((value, exact), error)| (value - exact).abs() / error));
        }
        let covered = mean(&misses.iter().map(|&miss| f64::from(miss <= 1.96)).collect::<Vec<_>>());
        let typical = mean(&misses.iter().map(|miss| miss * miss).collect::<Vec<_>>()).sqrt();
        assert!(covered >= 0.93 && typical > 0.5, "{method}: {covered} covered, typically {typical} errors off");
    }
}

#[test]
fn orders_that_share_an_environment_leave_the_errors_of_a_small_table_honest() {
    for rows in [24, 39, 60] {
        let mut table = sample("wine");
        table.set_aside(178 - rows, Part::Dev, 0);
        let truth = value(&table, &whole_orders("cs", "logistic"), 20_000).values();
        let covers = |seed| {
            let result = value(&table, &Settings { seed, ..Settings::default() }, 100);
            let intervals = result.rows.into_iter().filter_map(|row| row.interval).zip(&truth);
            intervals.map(|((low, high), truth)| f64::from((low..=high).contains(truth)))
        };
        let covered = mean(&(1..=30).flat_map(covers).collect::<Vec<_>>());
        assert!(covered >= 0.92, "{rows} rows: {covered}");
    }
}

#[test]
fn fits_that_a_worker_could_not_converge_become_a_warning() {
    let mut valuation = valuation(&flowers(), &Settings::default(), 500);
    let mut output = valuation.run(0);
    output[0].failures = 3;
    valuation.absorb(0, output);
    assert!(notes(&valuation.report().unwrap().remarks, "unconverged-fits"));
}

#[test]
fn awkward_tables_give_finite_values() {
    let tables = [
        "x,label\n1.5,a\n2,b\n".to_owned(),
        format!("x,y,label\n{}", "1,2,a\n1,2,b\n3,2,a\n3,2,b\n".repeat(8)),
        format!("x,label\n{}-1e300,c\n", "1e-9,a\n2e-9,b\n1e300,b\n".repeat(9)),
    ];
    for table in tables {
        for settings in every_pairing() {
            let result = value(&dataset(table.as_bytes(), None), &settings, 12);
            let (values, name) = (result.values(), format!("{} with {} on {table}", settings.method, settings.model));
            assert!(values.len() == result.rows.len() && values.iter().all(|value| value.is_finite()), "{name}");
            assert!(!notes(&result.remarks, "unconverged-fits"), "{name}");
        }
    }
}

#[test]
fn tables_that_broke_other_tools_give_finite_values_and_a_warning() {
    let plain: String = (0..40).map(|row| format!("{},{},{}\n", row * 7 % 40, row % 9, ["a", "b"][row % 2])).collect();
    let table = |more: &str| format!("x,y,label\n{plain}{more}");
    let cases = [
        ("3.5,4,c\n", None, "class-of-one-row"),
        ("3.5,4,c\n5.5,1,c\n", Some(""), "class-only-in-training"),
        ("", Some("3.5,4,c\n"), "class-only-in-dev"),
        ("3.5,4,\n", None, "unlabelled-rows"),
        ("NA,NA,a\n", None, "blank-rows"),
        (&"3.5,4,a\n".repeat(20), None, "repeated-rows"),
        ("3.5,4,a\n3.5,4,b\n", None, "conflicting-rows"),
        ("1e30,-2e30,a\n", None, "huge-numbers"),
        ("20.5,4,c\n21.5,3,c\n", Some("20.2,4,c\n"), "class-never-right"),
    ];
    for (more, dev, code) in cases {
        let dataset = dataset(table(more).as_bytes(), dev.map(table).as_deref().map(str::as_bytes));
        for method in ["cs", "tmc"] {
            let result = value(&dataset, &settings(method, "logistic"), 12);
            let values = result.values();
            assert!(values.len() >= 40 && values.iter().all(|value| value.is_finite()), "{more}");
            assert!(notes(&result.remarks, code), "{more}: {:?}", result.remarks);
        }
    }
}

#[test]
fn truncation_leaves_later_rows_nothing_once_the_score_is_near_its_last() {
    let mut wine = sample("wine");
    wine.set_aside(100, Part::Dev, 0);
    let truncated =
        |method, truncation, rounds| value(&wine, &Settings { truncation, ..whole_orders(method, "logistic") }, rounds);
    // A round credits what the score has gained when it ends, so the values' sum falls short by less than ε.
    let result = truncated("tmc", 0.1, 40);
    let shortfall = result.score - result.values().iter().sum::<f64>();
    assert!(shortfall > 0.02 && shortfall < 0.1, "{shortfall}");
    // Half a dev row: a round ends only where nothing is left to gain.
    let result = truncated("tmc", 0.005, 40);
    assert_close(&[result.values().iter().sum()], &[result.score], 1e-9, "sum");
    // The other classes keep what they had, where the authors' package would zero them.
    let result = truncated("cs", 0.05, 40);
    let kept = result.rows.iter().filter_map(|row| row.delta_out);
    assert!(kept.sum::<f64>() > -0.5);
}
