//! Rows that are copies of one another, or nearly so.

use rand::RngExt;
use wide::f32x4;

use super::Samples;
use crate::model::simd::{dot, pack, total};
use crate::pulse;
use crate::random::{Generator, Purpose, generator};

/// A twin is much nearer than the row that comes this far down the list of neighbours.
const NEIGHBOURS: usize = 5;
const MUCH_NEARER: f64 = 0.2;
/// With few columns, rows come close by luck. It may happen to this share of them.
const BY_LUCK: f64 = 0.002;
/// Neighbours are sought within the leaves of a few trees of random cuts.
const LEAF_ROWS: usize = 400;
const TREES: usize = 3;

type Nearest = [(f32, usize); NEIGHBOURS];

fn offer(nearest: &mut Nearest, squared: f32, row: usize) {
    if squared < nearest[NEIGHBOURS - 1].0 && nearest.iter().all(|known| known.1 != row) {
        nearest[NEIGHBOURS - 1] = (squared, row);
        nearest.sort_by(|a, b| a.0.total_cmp(&b.0));
    }
}

fn search(points: &[Vec<f32x4>], rows: &mut [usize], generator: &mut Generator, nearest: &mut [Nearest]) {
    if rows.len() > LEAF_ROWS {
        let direction = pack((0..4 * points[0].len()).map(|_| generator.random::<f32>() - 0.5));
        rows.sort_by_cached_key(|&row| (dot(&points[row], &direction) * 1e6) as i64);
        let (left, right) = rows.split_at_mut(rows.len() / 2);
        return [left, right].into_iter().for_each(|half| search(points, half, generator, nearest));
    }
    for (place, &row) in rows.iter().enumerate() {
        pulse::spend(4 * place * points[row].len());
        for &other in &rows[..place] {
            let squared = total(points[row].iter().zip(&points[other]).map(|(&a, &b)| (a - b) * (a - b)).sum());
            offer(&mut nearest[row], squared, other);
            offer(&mut nearest[other], squared, row);
        }
    }
}

/// Pairs of samples. `columns` counts the table's own, before categories become several features.
pub fn twins(samples: &Samples, columns: usize) -> Vec<(usize, usize)> {
    let points: Vec<_> =
        samples.all().into_iter().map(|row| pack(samples.row(row).iter().map(|&cell| cell as f32))).collect();
    let mut nearest = vec![[(f32::INFINITY, usize::MAX); NEIGHBOURS]; points.len()];
    for tree in 0..if points.len() > LEAF_ROWS { TREES } else { 1 } {
        search(&points, &mut samples.all(), &mut generator(0, Purpose::Tree, &[tree]), &mut nearest);
    }
    let ratio = MUCH_NEARER.min((BY_LUCK / NEIGHBOURS as f64).powf(1.0 / columns as f64)) as f32;
    let reach = |row: usize| Some(ratio * ratio * nearest[row][NEIGHBOURS - 1].0).filter(|reach| reach.is_finite());
    let of_row = |row: usize| {
        // An outlier's few companions are near for it, but it is not near for them.
        let is_twin =
            move |&(squared, other): &(f32, usize)| Some(squared) < reach(row) && Some(squared) < reach(other);
        nearest[row].into_iter().filter(is_twin).map(move |(_, other)| (row, other))
    };
    (0..points.len()).flat_map(of_row).collect()
}

/// For each of `count` items, the first of those that `links` join it to, directly or not.
pub fn joined(count: usize, links: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut earlier: Vec<usize> = (0..count).collect();
    let first = |earlier: &mut [usize], mut item: usize| {
        while earlier[item] != item {
            earlier[item] = earlier[earlier[item]];
            item = earlier[item];
        }
        item
    };
    for (a, b) in links {
        let (a, b) = (first(&mut earlier, a), first(&mut earlier, b));
        earlier[a.max(b)] = a.min(b);
    }
    (0..count).map(|item| first(&mut earlier, item)).collect()
}
