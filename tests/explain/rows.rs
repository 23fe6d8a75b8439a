//! The training rows' game: against brute force, beside SHAP, and on planted mistakes.

use std::rc::Rc;

use serde_json::json;
use shapley_lab::data::Problem;
use shapley_lab::explain::{Focus, survey, try_without};
use shapley_lab::game::Attribution;
use shapley_lab::model::{Fitting, Learner, Pace, kind};
use shapley_lab::options::Command;
use shapley_lab::stats::{ascending, mean};

use super::support::{explain, files, lines_where, run, sample_files, sample_text, shap};
use crate::support::{assert_close, classifiers, dataset, notes, sample, settings};

/// Ten flowers of three classes, and two to explain.
fn few_flowers() -> (String, String) {
    let iris = sample_text("iris");
    (lines_where(&iris, |row| row % 15 == 0), lines_where(&iris, |row| [71, 134].contains(&row)))
}

#[test]
fn exact_values_equal_brute_force_from_the_empty_sets_output() {
    let (train, dev) = few_flowers();
    let data = dataset(train.as_bytes(), Some(dev.as_bytes()));
    let problem = Rc::new(Problem::of(&data, &Vec::from_iter(0..10), &[10, 11]));
    for (model, empty) in [("logistic", 1.0 / 3.0), ("knn", 1.0 / 3.0), ("svm", 0.0)] {
        let worth = |set: usize| {
            let mut learner = Learner::new(kind(model).unwrap(), problem.clone(), Fitting { tight: true, seed: 0 });
            let rows = Vec::from_iter((0..10).filter(|row| set >> row & 1 == 1));
            let predictions = learner.fit(&rows).predict(&problem.dev.clone());
            mean(&Vec::from_iter(predictions.rows().zip(&problem.dev.labels).map(|(row, &own)| row.outputs[own])))
        };
        let brute = Attribution::of(&Vec::from_iter((0..1 << 10).map(worth)));
        let found = explain(&files(&train, Some(&dev)), json!({"model": model, "rows": [1, 2], "exact": true}));
        assert_close(&Vec::from_iter(found.rows.iter().map(|row| row.value)), &brute.values, 1e-4, model);
        assert_close(&[found.empty, brute.base, found.output], &[empty, empty, brute.total], 1e-4, model);
    }
}

#[test]
fn sampled_values_cover_the_exact_ones_as_their_errors_claim() {
    let (train, dev) = few_flowers();
    let flowers = files(&train, Some(&dev));
    let exact = explain(&flowers, json!({"rows": 1, "exact": true})).rows;
    let sampled = (0..40).flat_map(|seed| explain(&flowers, json!({"rows": 1, "rounds": 100, "seed": seed})).rows);
    let covers =
        sampled.map(|row| f64::from((row.value - exact[row.row - 1].value).abs() <= 1.96 * row.stderr.unwrap()));
    let covered = mean(&Vec::from_iter(covers));
    assert!(covered > 0.92, "{covered}");
}

#[test]
fn both_games_end_at_one_number() {
    // Whole centimetres leave many neighbours equally near, so the two must also break ties alike.
    let tied: String = sample_text("iris").split('.').enumerate().map(|(at, part)| &part[at.min(1)..]).collect();
    for model in classifiers().filter(|model| model.pace != Pace::TargetOnly) {
        for class in [json!(null), json!("virginica")] {
            let mut options = json!({"model": model.name, "rows": [134, 71, 78], "class": class, "seed": 3});
            let by_columns = shap(&files(&tied, None), options.clone()).rows;
            options["rounds"] = 2.into();
            let by_rows = explain(&files(&tied, None), options);
            for (one, other) in by_columns.iter().zip(&by_rows.explained) {
                assert_eq!((one.row, &one.class, one.prediction), (other.row, &other.class, other.output));
            }
            let sum: f64 = by_rows.rows.iter().map(|row| row.value).sum();
            assert_close(&[by_rows.empty + sum], &[by_rows.output], 1e-6, model.name);
            let expected = (1..=150).filter(|row| ![134, 71, 78].contains(row));
            assert!(by_rows.rows.iter().map(|row| row.row).eq(expected));
        }
    }
}

#[test]
fn rows_that_were_given_the_wrong_label_are_the_most_harmful_and_dropping_them_mends_the_prediction() {
    // Ten setosas with wide sepals are called versicolor, and an eleventh is asked about.
    let planted = [6, 11, 15, 16, 17, 19, 20, 34, 45, 47];
    let relabel = |(row, line): (usize, &str)| {
        (if planted.contains(&row) { line.replace("setosa", "versicolor") } else { line.into() }) + "\n"
    };
    let table: String = sample_text("iris").lines().enumerate().map(relabel).collect();
    let found = explain(&files(&table, None), json!({"rows": 33}));
    let worst = ascending(&Vec::from_iter(found.rows.iter().map(|row| row.value)));
    let worst = Vec::from_iter(worst[..10].iter().map(|&at| found.rows[at].row));
    assert!(worst.iter().all(|row| planted.contains(row)), "{worst:?}");

    let (data, places) = (dataset(table.as_bytes(), None), planted.map(|row| row - 1));
    let tried = try_without(&data, &Focus::on(vec![32]), None, &places, &settings("cs", "logistic")).unwrap();
    let rest = lines_where(&table, |row| !planted.contains(&row));
    let afresh = shap(&files(&rest, None), json!({"rows": 26})).rows[0].prediction;
    assert_close(&[tried.before.output, tried.after.output], &[found.output, afresh], 1e-4, "retrained");
    assert!(tried.after.output > tried.before.output + 0.2 && tried.judged == 150, "{tried:?}");
}

#[test]
fn with_no_rows_named_it_explains_the_most_confident_mistake() {
    let iris = sample_text("iris");
    // A plain setosa, called virginica.
    let table = iris.replacen("5,3.4,1.5,0.2,setosa", "5,3.4,1.5,0.2,virginica", 1);
    let found = explain(&files(&table, None), json!({"rounds": 1}));
    assert_eq!((found.explained[0].row, found.explained[0].predicted.as_str().unwrap()), (8, "setosa"));
    let easy = files(&lines_where(&iris, |row| row <= 50 || row > 100), None);
    assert!(run(Command::Explain, &easy, json!({})).unwrap_err().message.contains("no mistake"));
}

#[test]
fn a_row_with_no_label_is_explained_for_its_predicted_class() {
    let table = sample_text("iris").replacen("setosa", "", 1);
    let row = &explain(&files(&table, None), json!({"rows": 1, "rounds": 1})).explained[0];
    assert_eq!((&row.label, &*row.class), (&None, "setosa"));
}

#[test]
fn labels_that_the_columns_cannot_predict_get_a_notice() {
    let iris = sample_text("iris");
    let deal = |(row, line): (usize, &str)| match line.rsplit_once(',') {
        Some((cells, _)) if row > 0 => format!("{cells},{}\n", ["a", "b"][row % 2]),
        _ => format!("{line}\n"),
    };
    for (table, is_noise) in [(iris.lines().enumerate().map(deal).collect(), true), (iris.clone(), false)] {
        assert_eq!(
            notes(&explain(&files(&table, None), json!({"rows": 1, "rounds": 1})).remarks, "no-signal"),
            is_noise
        );
    }
}

#[test]
fn vectors_have_training_rows_and_no_shap() {
    let line = |row: usize| format!("\"[{}, {}, 0.5]\",{}\n", row % 2 * 9 + row % 5, row % 7, ["a", "b"][row % 2]);
    let vectors = files(&format!("embedding,label\n{}", (0..40).map(line).collect::<String>()), None);
    assert!(run(Command::Shap, &vectors, json!({"vector": "embedding"})).unwrap_err().message.contains("“explain”"));
    assert!(explain(&vectors, json!({"vector": "embedding", "rows": 1, "rounds": 1})).output > 0.8);
}

#[test]
fn the_mistakes_and_the_score_are_those_of_the_models_check() {
    let (iris, logistic) = (sample("iris"), settings("cs", "logistic"));
    let mistakes = survey(&iris, &logistic).unwrap().mistakes;
    let values = run(Command::Value, &sample_files("iris"), json!({"rounds": 1})).unwrap();
    let check = &serde_json::to_value(values).unwrap()["modelCheck"];
    for (label, predicted) in [("versicolor", "virginica"), ("virginica", "versicolor")] {
        let count = mistakes.iter().filter(|it| it.label == label && it.predicted == predicted).count();
        assert!(count > 0 && check["confusion"][label][predicted] == count, "{check}");
    }
    assert_eq!(check["score"], try_without(&iris, &Focus::on(vec![0]), None, &[], &logistic).unwrap().before.score);
}

#[test]
fn awkward_tables_get_finite_numbers_from_every_classifier() {
    for table in [
        // The explained row is the only one of its class, which leaves one class to learn.
        "x,y,label\n1.5,2,a\n2.5,1,b\n3.5,7,b\n4.5,3,b\n",
        "x,y,label\n1.5,1,a\n1.5,1,b\n1.5,1,a\n1.5,2,b\n2.5,1,c\n",
        "x,y,label\n1e300,,a\n-1e300,1,b\n1e-300,2,a\n0.5,,b\n7.5,3,a\n",
    ] {
        for model in classifiers() {
            let options = json!({"model": model.name, "rows": 1, "number": ["x", "y"], "label": "label"});
            let row = &shap(&files(table, None), options.clone()).rows[0];
            assert_close(&[row.base + row.values.values().sum::<f64>()], &[row.prediction], 1e-9, model.name);
            if matches!(model.pace, Pace::Updates | Pace::Rewinds) {
                let found = explain(&files(table, None), options);
                let sum: f64 = found.rows.iter().map(|row| row.value).sum();
                assert_close(&[found.empty + sum], &[row.prediction], 1e-4, model.name);
            }
        }
    }
}
