use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use shapley_lab::data::{Dataset, Part};
use shapley_lab::review::{Advice, effects};
use shapley_lab::table::{Cells, Decision};

use super::support::{flip, queue, review, sample, scattered, table};

/// Two normal clouds with right labels, of which every `rarity`th row is in the second.
fn clouds(rows: usize, apart: f64, rarity: usize) -> Dataset {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let labels: Vec<usize> = (0..rows).map(|row| usize::from(row % rarity == 1)).collect();
    let mut normal = || (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0;
    let mut column = |apart: f64| labels.iter().map(|&label| normal() + apart * label as f64).collect();
    table(&[column(apart), column(0.0), column(0.0)], &labels)
}

#[test]
fn the_first_line_of_the_advice_that_fits_decides() {
    let advice = |suspicion, alternative, sizes, ambiguous| Advice::on(suspicion, alternative, sizes, ambiguous).0;
    assert_eq!(advice(0.1, 0.1, [50.0, 50.0], false), Advice::Keep);
    assert_eq!(advice(0.5, 0.5, [50.0, 50.0], false), Advice::Check);
    assert_eq!(advice(0.9, 0.9, [50.0, 50.0], true), Advice::Check);
    assert_eq!(advice(0.9, 0.9, [5.0, 95.0], false), Advice::Check);
    assert_eq!(advice(0.9, 0.9, [50.0, 50.0], false), Advice::Relabel);
    assert_eq!(advice(0.9, 0.4, [50.0, 50.0], false), Advice::Drop);
}

#[test]
fn overlap_is_not_called_wrong_and_a_rare_class_is_kept() {
    for rarity in [2, 15] {
        let result = review(&clouds(2000, 2.0, rarity));
        let changed: Vec<usize> = result.advised().iter().map(|change| change.0 - 1).collect();
        assert!(changed.len() <= 20 && 10 * changed.iter().filter(|&row| row % rarity == 1).count() <= 2000 / rarity);
    }
}

#[test]
fn the_outlook_comes_true_of_labels_flipped_at_random() {
    let clean = sample("breast_cancer");
    let mut noisy = clean.clone();
    let flipped = flip(&mut noisy, 5).len();
    let result = review(&noisy);
    let followed = noisy.edited(&result.advised()).unwrap();
    let left = followed
        .rows_in(Part::Train)
        .into_iter()
        .filter(|&row| followed.target.label(row) != clean.target.label(row))
        .count();
    assert!(
        2 * left < flipped && (result.outlook.wrong_left - left as f64).abs() <= 10.0,
        "{left}, {:?}",
        result.outlook
    );
    assert_eq!(result.outlook_of(&[]).wrong_left.round() as usize, result.likely_wrong.unwrap());
    assert_eq!(result.by_class.values().map(|class| class.rows).sum::<usize>(), 569);
}

#[test]
fn a_wrong_row_does_not_vouch_for_its_twin() {
    let mut dataset = sample("breast_cancer");
    let flipped = flip(&mut dataset, 10).len();
    let doubled = |(column, feature): (usize, &shapley_lab::table::Feature)| {
        let Cells::Numbers(cells) = &feature.cells else { unreachable!() };
        let jittered = cells.iter().zip(scattered(569, column)).map(|(cell, luck)| cell * (0.99 + 0.02 * luck));
        cells.iter().copied().chain(jittered).collect()
    };
    let labels: Vec<usize> = (0..2 * 569).map(|row| dataset.target.label(row % 569)).collect();
    let result = review(&table(&dataset.features.iter().enumerate().map(doubled).collect::<Vec<_>>(), &labels));
    assert!(10 * result.likely_wrong.unwrap().abs_diff(2 * flipped) <= 3 * 2 * flipped, "{:?}", result.likely_wrong);
    let twins = result.twins;
    assert!(twins.len() > 540 && twins.iter().all(|rows| rows[1] == rows[0] + 569));
    assert!(review(&dataset).twins.is_empty());
}

#[test]
fn the_users_probabilities_find_what_the_columns_cannot() {
    let mut dataset = clouds(400, 1.0, 2);
    dataset.probabilities =
        (0..400).map(|row| if row % 2 == 0 { vec![0.95, 0.05] } else { vec![0.05, 0.95] }).collect();
    let flipped = flip(&mut dataset, 11);
    let result = review(&dataset);
    assert!(
        10 * queue(&result)[..flipped.len()].iter().filter(|row| flipped.contains(row)).count() >= 9 * flipped.len()
    );
}

#[test]
fn an_effect_is_clear_only_with_enough_test_rows() {
    let harm = |test_rows: usize| {
        let mut dataset = clouds(200 + test_rows, 2.0, 2);
        dataset.parts[200..].fill(Part::Test);
        let drops: Vec<_> = (0..180).filter(|row| row % 2 == 1).map(|row| (row + 1, Decision::Drop)).collect();
        effects(&dataset, &drops, &Default::default()).unwrap().overall
    };
    assert!(harm(1000).high < 0.0 && harm(4).high > 0.0);
}
