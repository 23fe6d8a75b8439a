use shapley_lab::data::{Dataset, Part};
use shapley_lab::review::{Explainer, Review, ReviewResult, row_map};

use super::support::{queue, review, scattered, table, two_clusters};

/// Reviews, explains and maps every row, and checks that each number is in its range.
fn sound_review(dataset: &Dataset) -> ReviewResult {
    let is_share = |number: f64| (0.0..=1.0 + 1e-6).contains(&number);
    let result = review(dataset);
    assert!((result.parts.iter().map(|part| part.weight).sum::<f64>() - 1.0).abs() < 1e-9);
    assert_eq!(queue(&result).len(), dataset.rows_in(Part::Train).len());
    let explainer = Explainer::new(dataset.clone(), 0).unwrap();
    for &place in &queue(&result) {
        let row = &result.rows[place];
        assert!(is_share(row.suspicion.unwrap()) && row.support.as_ref().unwrap().values().copied().all(is_share));
        assert!(row.alternative.is_some() && row.alternative != row.label);
        let explanation = explainer.explain(place).unwrap();
        assert!(explanation.neighbours.iter().all(|near| near.distance.is_finite()));
    }
    let map = row_map(dataset);
    assert!(is_share(map.shares.0 + map.shares.1));
    assert!(map.points.iter().flatten().all(|(x, y)| x.is_finite() && y.is_finite()));
    result
}

#[test]
fn a_class_of_one_row_is_named() {
    let mut dataset = two_clusters(30);
    dataset.target.classes.push("lonely".into());
    dataset.target.labels[7] = Some(2);
    let result = sound_review(&dataset);
    assert_eq!(queue(&result)[0], 7);
    assert!(result.remarks.notices.iter().any(|notice| notice.subjects == ["lonely"]));
}

#[test]
fn a_blank_label_has_no_verdict() {
    let mut dataset = two_clusters(30);
    (dataset.target.labels[4], dataset.parts[4]) = (None, Part::Unused);
    assert_eq!(sound_review(&dataset).rows[4].suspicion, None);
    let explainer = Explainer::new(dataset, 0).unwrap();
    assert!(explainer.explain(4).is_err() && explainer.explain(30).is_err());
}

#[test]
fn tables_with_nothing_to_learn_get_no_count() {
    let alternating: Vec<usize> = (0..40).map(|row| row % 2).collect();
    let identical = table(&[vec![1.0; 40]], &alternating);
    let opposite_twins = table(&[(0..40).map(|row| f64::from(row / 2)).collect()], &alternating);
    let all_missing = table(&[vec![f64::NAN; 40]], &alternating);
    for dataset in [identical, opposite_twins, all_missing, table(&[vec![0.0, 1.0]], &[0, 1])] {
        assert_eq!(sound_review(&dataset).likely_wrong, None);
    }
}

#[test]
fn huge_numbers_rank_as_small_ones_do() {
    let x = scattered(60, 0);
    let labels: Vec<usize> = x.iter().enumerate().map(|(row, &x)| usize::from((x > 0.5) != (row % 20 == 0))).collect();
    let top =
        |scale: f64| queue(&sound_review(&table(&[x.iter().map(|x| x * scale).collect()], &labels)))[..3].to_vec();
    assert_eq!([top(1e30), top(1e300)], [top(1.0), top(1.0)]);
}

#[test]
fn one_class_is_refused() {
    let refusal = Review::new(table(&[vec![0.0, 1.0, 2.0]], &[0, 0, 0]), &Default::default()).err().unwrap();
    assert!(refusal.message.contains("at least two classes"));
}
