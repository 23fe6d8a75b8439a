//! SHAP: against the shap package, the axioms, and exact values.

use std::rc::Rc;

use serde_json::{Value, json};
use shapley_lab::data::{Problem, Samples};
use shapley_lab::explain::{Edit, EditedCell, Explainer, Focus};
use shapley_lab::game::{Attribution, Interventional, column_ranges, worths};
use shapley_lab::model::{Fitting, Learner, kind};
use shapley_lab::options::Command;

use super::support::{files, lines_where, run, sample_files, sample_text, shap};
use crate::support::{assert_close, classifiers, dataset, file, sample, settings};

#[test]
fn exact_values_equal_those_of_the_shap_package() {
    let fixture: Value = serde_json::from_slice(&file("tests/fixtures/shap/models.json")).unwrap();
    let penguins = files(fixture["train"].as_str().unwrap(), fixture["dev"].as_str());
    for case in fixture["cases"].as_array().unwrap() {
        // Where two cuts gain alike, boosting may take another than scikit-learn, so its models are not quite the same.
        let tolerance = if case["model"] == "boosting" { 5e-3 } else { 1e-4 };
        let theirs = case["rows"].as_array().unwrap();
        let rows: Vec<usize> = (1..=theirs.len()).collect();
        let options = json!({"label": case["label"], "model": case["model"], "number": "year", "rows": rows});
        let ours = shap(&penguins, options).rows;
        assert_eq!(ours.len(), theirs.len());
        for (ours, theirs) in ours.iter().zip(theirs) {
            let expected: Vec<f64> = ours.values.keys().map(|name| theirs["values"][name].as_f64().unwrap()).collect();
            let what = format!("{} for {}, row {}", case["model"], case["label"], ours.row);
            assert!(ours.stderr.is_none() && expected.len() == 7, "{what}");
            assert_close(&Vec::from_iter(ours.values.values().copied()), &expected, tolerance, &what);
            assert_close(&[ours.base], &[theirs["base"].as_f64().unwrap()], tolerance, &what);
        }
    }
}

#[test]
fn every_classifier_shares_out_its_whole_prediction() {
    for (name, is_exact) in [("penguins", true), ("wine", false)] {
        for model in classifiers() {
            let options = json!({"model": model.name, "rows": [2, 160]});
            for row in shap(&sample_files(name), options).rows {
                let sum = row.base + row.values.values().sum::<f64>();
                assert_close(&[sum], &[row.prediction], 1e-12, model.name);
                assert!(row.stderr.is_none() == is_exact && (sum - row.base).abs() > 0.1, "{}: {row:?}", model.name);
            }
        }
    }
}

#[test]
fn sampled_values_cover_the_exact_ones_as_their_errors_claim() {
    // Thirteen columns are the fewest that are sampled, and so few rows are all background.
    let wine = sample_text("wine");
    let (train, dev) = (lines_where(&wine, |row| row % 6 == 0), lines_where(&wine, |row| row % 45 == 1));
    let data = dataset(train.as_bytes(), Some(dev.as_bytes()));
    let problem = Rc::new(Problem::of(&data, &Vec::from_iter(0..29), &Vec::from_iter(29..33)));
    for model in ["logistic", "svm"] {
        let mut learner = Learner::new(kind(model).unwrap(), problem.clone(), Fitting { tight: true, seed: 0 });
        learner.fit(&problem.train.all());
        let exact = |row: usize| {
            let predict = |values: Vec<f64>| {
                let blends = Samples { width: 13, labels: vec![0; values.len() / 13], values, origins: Vec::new() };
                learner.predict(&blends).rows().map(|blend| blend.outputs[problem.dev.labels[row]]).collect()
            };
            let (background, columns) = (&problem.train.values, &column_ranges(&[1; 13]));
            Attribution::of(&worths(&mut Interventional { row: problem.dev.row(row), background, columns, predict }))
        };
        let exact: Vec<Attribution> = (0..4).map(exact).collect();
        let mut misses = Vec::new();
        for seed in 0..10 {
            let found = shap(&files(&train, Some(&dev)), json!({"model": model, "seed": seed, "rows": [1, 2, 3, 4]}));
            for (row, exact) in found.rows.iter().zip(&exact) {
                let pairs = row.values.values().zip(row.stderr.as_ref().unwrap().values()).zip(&exact.values);
                misses.extend(pairs.map(|((value, stderr), exact)| (value - exact).abs() / stderr));
            }
        }
        let covered = misses.iter().filter(|&&miss| miss <= 1.96).count() as f64 / misses.len() as f64;
        assert!((0.92..0.98).contains(&covered), "{model}: {covered}");
    }
}

#[test]
fn twin_columns_take_half_each_and_an_unused_one_nothing() {
    // Only the explained row differs in the middle column, so only a model that saw it could give that any weight.
    let line = |row: usize| format!("{row}.5,{},{row}.5,{}\n", usize::from(row == 39), ["low", "high"][row / 20]);
    let table = format!("a,marker,b,label\n{}", (0..40).map(line).collect::<String>());
    let options = json!({"rows": 40, "number": ["a", "marker", "b"]});
    let row = &shap(&files(&table, None), options).rows[0];
    let half = (row.prediction - row.base) / 2.0;
    assert!(half > 0.2);
    assert_close(&Vec::from_iter(row.values.values().copied()), &[half, 0.0, half], 1e-6, "twins");
}

#[test]
fn the_quick_arithmetic_holds_for_a_table_with_far_more_columns_than_rows() {
    let wide = lines_where(&sample_text("digits"), |row| row <= 30 && row % 10 < 4);
    let (data, focus) = (dataset(wide.as_bytes(), None), Focus::on(vec![0]));
    assert!(data.features.len() >= 32);
    let mut explainer = Explainer::new(data, &settings("cs", "logistic")).unwrap();
    let waterfall = explainer.waterfall(&focus, None).unwrap();
    let worths = explainer.three_player_worths(&focus, None, ["", ""]).unwrap();
    assert_close(&[worths[0], worths[7]], &[waterfall.base, waterfall.output], 1e-5, "the ends");
}

#[test]
fn a_whole_table_is_explained_for_its_rarer_class_or_each_rows_predicted_one() {
    let two = shap(&files(&lines_where(&sample_text("iris"), |row| row > 70), None), json!({}));
    assert!(two.rows.len() == 80 && two.rows.iter().all(|row| row.class == "versicolor"));
    // The whole background is explained, so each column's values cancel.
    for (name, importance) in &two.importance {
        let values = || two.rows.iter().map(|row| row.values[name]);
        assert_close(&[values().sum(), values().map(f64::abs).sum::<f64>() / 80.0], &[0.0, *importance], 1e-4, name);
    }
    let three = shap(&sample_files("iris"), json!({}));
    assert_eq!((&*three.rows[0].class, &*three.rows[149].class, three.background.len()), ("setosa", "virginica", 100));
    assert!(three.rows.iter().all(|row| row.prediction > 1.0 / 3.0));
    assert!(shap(&sample_files("iris"), json!({"class": "setosa"})).rows[149].prediction < 0.1);
}

#[test]
fn a_sentence_is_shared_among_its_words_and_an_absent_word_is_deleted() {
    let asked = "text,label\n\"Exchange rate, exchange card?\",exchange_rate\nExchange exchange,exchange_rate\n\
                 \"rate,\",exchange_rate\ncard?,exchange_rate\n\"Exchange rate, exchange\",exchange_rate\n\
                 Exchange exchange card?,exchange_rate\n\"rate, card?\",exchange_rate\n,exchange_rate\n";
    let rows = shap(&files(&sample_text("questions"), Some(asked)), json!({"class": "exchange_rate"})).rows;
    assert_eq!(Vec::from_iter(rows[0].values.keys()), ["exchange", "rate", "card"]);
    // The other dev rows are the coalitions, as the reader itself makes them into features.
    let exact = Attribution::of(&[7, 1, 2, 4, 3, 5, 6, 0].map(|row| rows[row].prediction));
    assert_close(&Vec::from_iter(rows[0].values.values().copied()), &exact.values, 1e-6, "words");
    assert_close(&[rows[0].base, rows[7].base], &[exact.base; 2], 1e-6, "no words");
}

#[test]
fn an_edited_row_is_explained_as_if_the_file_had_it_so_and_the_edit_is_not_kept() {
    let edit = |column, cell| Edit { column, cell };
    let sentence = "my card has not arrived";
    let cells = [EditedCell::Category(1), EditedCell::Number(Some(50.0)), EditedCell::Number(None)];
    for (name, line, edits) in [
        (
            "penguins",
            "Biscoe,50,,181,3750,male,2007,Adelie".into(),
            (0..).zip(cells).map(|(at, cell)| edit(at, cell)).collect(),
        ),
        ("questions", format!("{sentence},exchange_rate"), vec![edit(0, EditedCell::Text(sentence.into()))]),
    ] {
        let table = sample_text(name);
        let dev = format!("{}{line}\n", lines_where(&table, |row| row == 1));
        let data = dataset(table.as_bytes(), Some(dev.as_bytes()));
        let first = data.file_rows.len();
        let mut explainer = Explainer::new(data, &settings("cs", "logistic")).unwrap();
        let mut ask = |place, edits| explainer.waterfall(&Focus { places: vec![place], edits }, None).unwrap();
        let (before, edited, after) = (ask(first, vec![]), ask(first, edits), ask(first, vec![]));
        assert_eq!((&edited.shares, &before), (&ask(first + 1, vec![]).shares, &after), "{name}");
        assert!(edited.output < before.output - 0.3, "{name}");
    }
}

#[test]
fn three_columns_give_the_walkthrough_the_waterfalls_own_game() {
    let mut iris = sample("iris");
    iris.features.remove(0);
    let (mut explainer, focus) = (Explainer::new(iris, &settings("cs", "svm")).unwrap(), Focus::on(vec![70, 120]));
    let shares = explainer.waterfall(&focus, None).unwrap().shares;
    let worths = explainer.three_player_worths(&focus, None, [&shares[0].name, &shares[1].name]).unwrap();
    assert_close(&Attribution::of(&worths).values, &Vec::from_iter(shares.iter().map(|it| it.value)), 1e-5, "iris");
}

#[test]
fn bad_rows_and_unknown_classes_are_refused_by_name() {
    let iris = sample_text("iris");
    let (alone, with_dev) = (files(&iris, None), files(&iris, Some(&lines_where(&iris, |row| row % 15 == 0))));
    for command in [Command::Shap, Command::Explain] {
        for (files, options, naming) in [
            (&alone, json!({"rows": "3, 151,200"}), "table has no rows 151 and 200"),
            (&alone, json!({"rows": "3,x"}), "“3,x”"),
            (&alone, json!({"rows": [0]}), "“[0]”"),
            (&alone, json!({"rows": 1.5}), "“1.5”"),
            (&alone, json!({"rows": Vec::from_iter(2..=150)}), "fewer than two rows"),
            (&alone, json!({"rows": Vec::from_iter(1..=20), "sample": 9}), "sample of the table"),
            (&alone, json!({"rows": 1, "class": "rose"}), "“rose”"),
            (&with_dev, json!({"rows": 11}), "dev file has no row 11"),
        ] {
            let message = run(command, files, options).unwrap_err().message;
            assert!(message.contains(naming), "{message}");
        }
    }
}

#[test]
fn dev_rows_keep_their_numbers_in_a_sample() {
    let iris = sample_text("iris");
    let dev = lines_where(&iris, |row| [1, 51, 101].contains(&row)).replacen("setosa", "", 1);
    let rows = shap(&files(&iris, Some(&dev)), json!({"sample": 60})).rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.row)), [2, 3]);
}
