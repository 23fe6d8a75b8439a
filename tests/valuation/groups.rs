//! Rows of one patient stay together, so a model that only recognises patients earns nothing.

use std::collections::HashSet;

use crate::support::{settings, value};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use shapley_lab::data::{Dataset, Part};
use shapley_lab::experiment::trial::{Trial, TrialDesign};
use shapley_lab::job::Job;
use shapley_lab::options::ReadOptions;
use shapley_lab::review::Review;
use shapley_lab::table::Table;

const VISITS: usize = 6;

/// Each patient's visits lie close together, at a place that says nothing of the label.
fn clinic(grouped: bool) -> Table {
    let (mut random, mut text) = (Xoshiro256PlusPlus::seed_from_u64(1), "patient_id,x,y,z,label\n".to_owned());
    for patient in 0..60 {
        let home: [f64; 3] = random.random();
        for _ in 0..VISITS {
            let [x, y, z] = home.map(|centre| centre + 0.01 * random.random::<f64>());
            text += &format!("P{patient},{x},{y},{z},{}\n", ["ill", "well"][patient % 2]);
        }
    }
    let patient = "patient_id".to_owned();
    let (group, ignore) = if grouped { (Some(patient), vec![]) } else { (None, vec![patient]) };
    Table::read(text.as_bytes(), &ReadOptions { group, ignore, ..ReadOptions::default() }).unwrap()
}

fn visits(grouped: bool) -> Dataset {
    clinic(grouped).dataset(None, None).unwrap()
}

#[test]
fn no_patient_is_on_two_sides_of_any_split() {
    let patients = |rows: Vec<usize>| rows.iter().map(|row| row / VISITS).collect::<HashSet<_>>().len();
    let over_parts = |dataset: &Dataset| -> usize {
        let in_file = |part| dataset.rows_in(part).iter().map(|&row| dataset.file_rows[row] - 1).collect();
        [Part::Train, Part::Dev, Part::Test, Part::Unused].map(|part| patients(in_file(part))).iter().sum()
    };
    let mut dataset = visits(true);
    for seed in 0..20 {
        assert_eq!(dataset.halves(seed.into()).unwrap().map(patients), [30, 30]);
        assert_eq!(
            over_parts(&Trial::new(dataset.clone(), &TrialDesign { seed, ..TrialDesign::default() }).unwrap().dataset),
            60
        );
    }
    dataset.hold_out(Some(0.2), None, &[]);
    assert_eq!((over_parts(&dataset), patients(dataset.rows_in(Part::Test))), (60, 12));
}

#[test]
fn knowing_the_patient_helps_neither_the_values_nor_the_review() {
    let accuracy = |grouped| value(&visits(grouped), &settings("tmc", "knn"), 100).score;
    assert!(accuracy(false) > 0.7 && accuracy(true) < 0.6, "{} and {}", accuracy(false), accuracy(true));
    let wrong = |grouped| Review::new(visits(grouped), &Default::default()).unwrap().complete().unwrap().likely_wrong;
    assert_eq!([false, true].map(wrong), [Some(0), None]);
}

#[test]
fn an_identifier_that_repeats_is_suggested_as_the_group() {
    let suggested = |table: Table| table.summary().notices.iter().any(|notice| notice.code == "likely-group");
    let read = |text: String| Table::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let table = |each: usize| {
        (0..60).fold("patient_id,x,label\n".to_owned(), |text, row| {
            text + &format!("P{},{},{}\n", row / each, row * 7 % 13, row % 2)
        })
    };
    assert!(suggested(read(table(3))) && !suggested(read(table(1))) && !suggested(clinic(true)));
}
