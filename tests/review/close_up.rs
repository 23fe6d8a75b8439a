use shapley_lab::data::Dataset;
use shapley_lab::review::{Explainer, RowExplanation, row_map};
use shapley_lab::stats::{mean, variance};
use shapley_lab::table::Cells;

use super::support::{sample, table};

fn explain(dataset: &Dataset, place: usize) -> RowExplanation {
    Explainer::new(dataset.clone(), 0).unwrap().explain(place).unwrap()
}

#[test]
fn neighbours_match_brute_force() {
    let dataset = sample("wine");
    let squared = |a: usize, b: usize| -> f64 {
        let term = |cells: &Cells| match cells {
            Cells::Numbers(x) => (x[a] - x[b]).powi(2) / variance(x),
            _ => unreachable!(),
        };
        dataset.features.iter().map(|feature| term(&feature.cells)).sum()
    };
    for place in [0, 73, 177] {
        let mut others: Vec<usize> = (0..178).filter(|&other| other != place).collect();
        others.sort_by(|&a, &b| squared(place, a).total_cmp(&squared(place, b)));
        let neighbours = explain(&dataset, place).neighbours;
        assert_eq!(neighbours.iter().map(|near| near.place).collect::<Vec<_>>(), others[..5]);
        for near in neighbours {
            assert_eq!(near.class, dataset.target.label(near.place));
            assert!((near.distance - squared(place, near.place).sqrt()).abs() < 1e-9);
        }
    }
}

#[test]
fn conflicts_are_copies_with_another_label() {
    // The missing cell is encoded as the median, 2, but its row is no copy.
    let dataset = table(&[vec![2.0, 2.0, 2.0, f64::NAN, 1.0, 3.0]], &[0, 0, 1, 1, 1, 1]);
    let places = |place| explain(&dataset, place).conflicts.iter().map(|near| near.place).collect::<Vec<_>>();
    assert_eq!([places(0), places(2), places(3)], [vec![2], vec![0, 1], vec![]]);
}

#[test]
fn the_map_of_iris_has_its_textbook_variances() {
    let map = row_map(&sample("iris"));
    assert!((map.shares.0 - 0.7296).abs() < 1e-4 && (map.shares.1 - 0.2285).abs() < 1e-4, "{:?}", map.shares);
    let (x, y): (Vec<f64>, Vec<f64>) = map.points.iter().flatten().copied().unzip();
    assert!((variance(&x) / variance(&y) - map.shares.0 / map.shares.1).abs() < 1e-4);
    assert!(mean(&x.iter().zip(&y).map(|(x, y)| x * y).collect::<Vec<_>>()).abs() < 1e-5);
}

#[test]
fn rows_on_a_line_need_one_axis() {
    let map = row_map(&table(&[vec![-1.0, 0.0, 1.0], vec![5.0, 7.0, 9.0]], &[0, 1, 0]));
    assert!((map.shares.0 - 1.0).abs() < 1e-6 && map.shares.1 < 1e-6);
    let [first, middle, last] = [0, 1, 2].map(|row| map.points[row].unwrap());
    assert!((first.0 + last.0).abs() < 1e-6 && last.0.abs() > 1.0 && middle.0.hypot(last.1) < 1e-6);
}
