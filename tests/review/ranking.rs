use shapley_lab::data::Part;
use shapley_lab::job::Job;
use shapley_lab::review::Review;
use shapley_lab::table::Cells;

use super::support::{flip, queue, review, sample, scattered, table, two_clusters};

#[test]
fn planted_flips_come_first_with_their_true_class_and_are_counted() {
    for name in ["iris", "wine", "penguins", "breast_cancer", "digits"] {
        let clean = sample(name);
        let mut noisy = clean.clone();
        let flipped = flip(&mut noisy, 10);
        let result = review(&noisy);
        let mended = |&&row: &&usize| {
            flipped.contains(&row) && result.rows[row].suggested == clean.target.name(row).map(Into::into)
        };
        let found = queue(&result)[..flipped.len()].iter().filter(mended).count();
        assert!(found as f64 >= 0.85 * flipped.len() as f64, "{name}: {found} of {}", flipped.len());
        // Flips between classes that overlap, as two of the irises do, are only partly counted.
        let count = result.likely_wrong.unwrap();
        assert!(count.abs_diff(flipped.len()) <= flipped.len() / 3, "{name}: {count} for {}", flipped.len());
    }
}

#[test]
fn no_label_of_clean_separable_data_looks_wrong() {
    for dataset in [sample("wine"), sample("penguins"), two_clusters(20), two_clusters(400)] {
        assert_eq!(review(&dataset).likely_wrong, Some(0));
    }
}

#[test]
fn a_single_flip_is_found() {
    for mut dataset in [sample("iris"), sample("penguins"), two_clusters(20), two_clusters(400)] {
        let flipped = flip(&mut dataset, 1_000);
        let result = review(&dataset);
        assert_eq!((queue(&result)[0], result.likely_wrong), (flipped[0], Some(1)));
    }
}

#[test]
fn mistakes_that_all_go_one_way_are_counted() {
    let mut dataset = two_clusters(600);
    (0..600).step_by(10).for_each(|even_row| dataset.target.labels[even_row] = Some(1));
    let result = review(&dataset);
    assert!(queue(&result)[..60].iter().filter(|&row| row % 10 == 0).count() >= 57);
    assert!((50..=70).contains(&result.likely_wrong.unwrap()), "{:?}", result.likely_wrong);
}

#[test]
fn a_boundary_that_is_not_straight_takes_weight_from_logistic_regression() {
    let (x, y) = (scattered(400, 0), scattered(400, 1));
    let labels: Vec<usize> = x.iter().zip(&y).map(|(&x, &y)| usize::from((x < 0.5) != (y < 0.5))).collect();
    let mut dataset = table(&[x, y], &labels);
    let flipped = flip(&mut dataset, 10);
    let result = review(&dataset);
    let logistic = result.parts.iter().find(|part| part.name == "logistic").unwrap();
    assert!(result.parts.iter().all(|part| part.weight >= logistic.weight), "{:?}", result.parts);
    assert!(queue(&result)[..40].iter().filter(|row| flipped.contains(row)).count() >= 32);
}

#[test]
fn labels_that_the_columns_do_not_predict_get_a_warning_and_no_count() {
    for share in [0.5, 0.1] {
        let labels: Vec<usize> = scattered(300, 2).iter().map(|&x| usize::from(x < share)).collect();
        let result = review(&table(&[scattered(300, 0), scattered(300, 1)], &labels));
        assert_eq!(result.likely_wrong, None);
        assert!(crate::support::notes(&result.remarks, "no-signal"));
    }
}

#[test]
fn units_give_the_same_numbers_in_any_instance_and_order() {
    let dataset = sample("penguins");
    let open = || Review::new(dataset.clone(), &Default::default()).unwrap();
    let (mut coordinator, mut workers) = (open(), [open(), open()]);
    let outputs: Vec<_> = (0..coordinator.units().unwrap()).rev().map(|unit| workers[unit % 2].run(unit)).collect();
    for (unit, output) in outputs.into_iter().rev().enumerate() {
        assert!(coordinator.report().is_none());
        coordinator.absorb(unit, output);
    }
    assert_eq!(coordinator.report().unwrap(), review(&dataset));
    assert_ne!(
        Review::new(dataset.clone(), &shapley_lab::options::Settings { seed: 1, ..Default::default() })
            .unwrap()
            .complete()
            .unwrap()
            .rows,
        review(&dataset).rows
    );
}

#[test]
fn test_rows_change_nothing() {
    let mut dataset = two_clusters(60);
    dataset.parts[50..].fill(Part::Test);
    let before = review(&dataset);
    dataset.target.classes.push("only in the test rows".into());
    dataset.target.labels[50..].fill(Some(2));
    let Cells::Numbers(cells) = &mut dataset.features[0].cells else { unreachable!() };
    cells[50..].fill(1e9);
    let after = review(&dataset);
    assert_eq!(before.rows[..50], after.rows[..50]);
    assert!(after.rows[50..].iter().all(|row| row.suspicion.is_none()));
}

#[test]
fn dev_rows_are_learnt_from_but_not_listed() {
    let mut dataset = two_clusters(100);
    // Alone, the file's four rows are consistent: only the dev rows can show that they are all wrong.
    (0..4).for_each(|row| dataset.target.labels[row] = Some(1 - row % 2));
    dataset.parts[4..].fill(Part::Dev);
    dataset.file_rows.truncate(4);
    let result = review(&dataset);
    assert_eq!((result.rows.len(), queue(&result).len(), result.likely_wrong), (4, 4, Some(4)));
}
