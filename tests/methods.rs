//! What the methods promise beyond their definitions: sums, honest errors, and the same numbers on any worker.

mod support;

use shapley_lab::data::{Dataset, Part};
use shapley_lab::job::Job;
use shapley_lab::model::{MODELS, Pace};
use shapley_lab::stats::mean;
use shapley_lab::valuation::methods::METHODS;
use shapley_lab::valuation::{Mode, Report, Settings, Valuation};
use support::{assert_close, dataset, oracle_case, sample, settings, value};

fn valuing_models() -> impl Iterator<Item = &'static str> {
    MODELS.iter().filter(|model| model.pace != Pace::TargetOnly).map(|model| model.name)
}

fn every_pairing() -> impl Iterator<Item = Settings> {
    METHODS.iter().flat_map(|method| valuing_models().map(|model| settings(method.name, model, Mode::Rounds)))
}

/// Sixty rows to value, and ninety dev rows.
fn flowers() -> Dataset {
    let mut flowers = sample("iris");
    flowers.set_aside(90, Part::Dev, 0);
    flowers
}

fn errors(report: &Report) -> Vec<f64> {
    report.rows.iter().filter_map(|row| row.worth.as_ref()).map(|worth| worth.stderr.unwrap()).collect()
}

#[test]
fn each_class_sums_to_its_in_class_accuracy() {
    for model in valuing_models() {
        let report = value(&flowers(), &settings("cs", model, Mode::Rounds), 5);
        let mut sums = vec![0.0; report.classes.len()];
        let (places, values) = report.values();
        places.iter().zip(values).for_each(|(&place, value)| sums[report.rows[place].class.unwrap()] += value);
        let insides: Vec<f64> = report.classes.iter().map(|class| class.inside).collect();
        assert!(report.accuracy > 0.85, "{model}");
        assert_close(&sums, &insides, 1e-9, model);
    }
}

#[test]
fn data_shapley_sums_to_the_accuracy() {
    for model in valuing_models() {
        let report = value(&flowers(), &settings("tmc", model, Mode::Rounds), 5);
        assert_close(&[report.values().1.iter().sum()], &[report.accuracy], 1e-9, model);
    }
}

#[test]
fn beta_one_one_is_data_shapley() {
    let flat = Settings { alpha: 1.0, beta: 1.0, ..settings("beta", "knn", Mode::Rounds) };
    let [beta, tmc] = [flat, settings("tmc", "knn", Mode::Rounds)].map(|settings| value(&flowers(), &settings, 20));
    assert_close(&beta.values().1, &tmc.values().1, 1e-12, "values");
}

#[test]
fn knn_shapley_gives_a_fifth_for_each_match_when_every_row_is_a_neighbour() {
    let table = dataset(b"x,label\n0.5,a\n7,b\n2,a\n", Some(b"x,label\n1,a\n4,a\n2,a\n9,b\n"));
    let report = value(&table, &settings("knn-shapley", "knn", Mode::Rounds), 0);
    assert_close(&report.values().1, &[0.75 / 5.0, 0.25 / 5.0, 0.75 / 5.0], 1e-12, "values");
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
            let [mut used, mut fresh] = [(); 2].map(|()| Valuation::new(table.clone(), &settings).unwrap());
            used.run(0);
            assert_eq!(used.run(1), fresh.run(1), "{} with {}", settings.method, settings.model);
        }
    }
}

#[test]
fn standard_errors_cover_the_exact_values_and_are_not_much_too_wide() {
    let table = oracle_case("three-classes");
    for method in ["cs", "tmc", "beta", "banzhaf"] {
        let exact = value(&table, &settings(method, "logistic", Mode::Exact), 0).values().1;
        let mut misses = Vec::new();
        for seed in 0..100 {
            let report = value(&table, &Settings { seed, ..settings(method, "logistic", Mode::Rounds) }, 100);
            let rows = report.values().1.into_iter().zip(&exact).zip(errors(&report));
            misses.extend(rows.map(|((value, exact), error)| (value - exact).abs() / error));
        }
        let covered = mean(&misses.iter().map(|&miss| f64::from(miss <= 1.96)).collect::<Vec<_>>());
        let typical = mean(&misses.iter().map(|miss| miss * miss).collect::<Vec<_>>()).sqrt();
        assert!(covered >= 0.93 && typical > 0.5, "{method}: {covered} covered, typically {typical} errors off");
    }
}

#[test]
fn fits_that_a_worker_could_not_converge_become_a_warning() {
    let mut valuation = Valuation::new(flowers(), &Settings::default()).unwrap();
    let mut output = valuation.run(0);
    output[0].failures = 3;
    valuation.absorb(0, output);
    assert!(valuation.report().unwrap().warnings.iter().any(|warning| warning.contains("3 model fits stopped before")));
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
            let report = value(&dataset(table.as_bytes(), None), &settings, 12);
            let (values, name) = (report.values().1, format!("{} with {} on {table}", settings.method, settings.model));
            assert!(values.len() == report.rows.len() && values.iter().all(|value| value.is_finite()), "{name}");
            assert!(!report.warnings.iter().any(|warning| warning.contains("converged")), "{name}");
        }
    }
}

#[test]
fn tables_that_broke_other_tools_give_finite_values_and_a_warning() {
    let plain: String = (0..40).map(|row| format!("{},{},{}\n", row * 7 % 40, row % 9, ["a", "b"][row % 2])).collect();
    let table = |more: &str| format!("x,y,label\n{plain}{more}");
    let cases = [
        ("3.5,4,c\n", None, "“c” has only one training row"),
        ("3.5,4,c\n5.5,1,c\n", Some(""), "“c” is only in the training rows"),
        ("", Some("3.5,4,c\n"), "“c” is only in the dev rows"),
        ("3.5,4,\n", None, "row 41"),
        ("NA,NA,a\n", None, "row 41"),
        (&"3.5,4,a\n".repeat(20), None, "repeated by 19 rows"),
        ("3.5,4,a\n3.5,4,b\n", None, "different labels: row 41 with 42"),
        ("1e30,-2e30,a\n", None, "huge numbers"),
        ("20.5,4,c\n21.5,3,c\n", Some("20.2,4,c\n"), "never gets"),
    ];
    for (more, dev, warning) in cases {
        let dataset = dataset(table(more).as_bytes(), dev.map(table).as_deref().map(str::as_bytes));
        for method in ["cs", "tmc"] {
            let report = value(&dataset, &settings(method, "logistic", Mode::Rounds), 12);
            let values = report.values().1;
            assert!(values.len() >= 40 && values.iter().all(|value| value.is_finite()), "{more}");
            assert!(report.warnings.iter().any(|said| said.contains(warning)), "{more}: {:?}", report.warnings);
        }
    }
}

#[test]
fn truncation_leaves_later_rows_nothing_once_the_score_is_near_its_last() {
    let mut wine = sample("wine");
    wine.set_aside(100, Part::Dev, 0);
    let truncated = |method, truncation, rounds| {
        value(&wine, &Settings { truncation, ..settings(method, "logistic", Mode::Rounds) }, rounds)
    };
    // A round credits what the score has gained when it ends, so the values' sum falls short by less than ε.
    let report = truncated("tmc", 0.1, 40);
    let shortfall = report.accuracy - report.values().1.iter().sum::<f64>();
    assert!(shortfall > 0.02 && shortfall < 0.1, "{shortfall}");
    // Half a dev row: a round ends only where nothing is left to gain.
    let report = truncated("tmc", 0.005, 40);
    assert_close(&[report.values().1.iter().sum()], &[report.accuracy], 1e-9, "sum");
    // The other classes keep what they had, where the authors' package would zero them.
    let report = truncated("cs", 0.05, 40);
    let kept = report.rows.iter().filter_map(|row| row.worth.as_ref()?.change.as_ref()).map(|change| change.outside);
    assert!(kept.sum::<f64>() > -0.5);
}
