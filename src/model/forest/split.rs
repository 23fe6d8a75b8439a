//! Features binned once, and the search among a few of them for the split with the least Gini impurity.

use rand::RngExt;

use crate::data::Samples;
use crate::random::Generator;

const BINS: usize = 256;

pub struct Binned {
    pub columns: Vec<Vec<u8>>,
    /// For each feature, where each bin but the last ends.
    pub edges: Vec<Vec<f64>>,
    pub labels: Vec<usize>,
    pub classes: usize,
}

impl Binned {
    pub fn new(samples: &Samples, classes: usize) -> Self {
        let cells = |feature: usize| (0..samples.count()).map(move |row| samples.row(row)[feature]);
        let edges: Vec<Vec<f64>> = (0..samples.width).map(|feature| edges_of(cells(feature).collect())).collect();
        let column = |feature: usize| cells(feature).map(|cell| bin_of(cell, &edges[feature])).collect();
        Self { columns: (0..samples.width).map(column).collect(), edges, labels: samples.labels.clone(), classes }
    }
}

/// A bin for each distinct value or, where there are too many, bins of equal counts.
fn edges_of(mut cells: Vec<f64>) -> Vec<f64> {
    cells.sort_unstable_by(f64::total_cmp);
    let mut edges: Vec<f64> = cells.array_windows().filter(|[a, b]| a < b).map(|[a, b]| a.midpoint(*b)).collect();
    if edges.len() >= BINS {
        edges = (1..BINS).map(|bin| cells[bin * cells.len() / BINS]).collect();
        edges.dedup();
    }
    edges
}

pub fn bin_of(cell: f64, edges: &[f64]) -> u8 {
    edges.partition_point(|&edge| edge < cell) as u8
}

#[derive(Clone, Copy)]
pub struct BestCut {
    pub feature: usize,
    pub last_left_bin: u8,
    purity: f32,
}

pub struct Splitter<'a> {
    binned: &'a Binned,
    /// How often the bootstrap sample holds each row.
    draws: &'a [u32],
    smallest_leaf: u32,
    generator: Generator,
    features: Vec<usize>,
    /// Draws by bin and class; all zero between searches.
    histogram: Vec<u32>,
    left: Vec<u32>,
}

impl<'a> Splitter<'a> {
    pub fn new(binned: &'a Binned, draws: &'a [u32], smallest_leaf: u32, generator: Generator) -> Self {
        let histogram = vec![0; BINS * binned.classes];
        let left = vec![0; binned.classes];
        Self { binned, draws, smallest_leaf, generator, features: (0..binned.columns.len()).collect(), histogram, left }
    }

    /// The best split of √width random features that can split `rows`; `None` for a leaf.
    pub fn best(&mut self, rows: &[usize], totals: &[u32]) -> Option<BestCut> {
        let size = totals.iter().sum::<u32>();
        let width = self.features.len();
        if size < 2 * self.smallest_leaf || totals.contains(&size) {
            return None;
        }
        let splits = (0..width).filter_map(|tried| {
            self.features.swap(tried, self.generator.random_range(tried..width));
            self.best_of_feature(self.features[tried], rows, totals, size)
        });
        splits.take(width.isqrt()).reduce(|best, next| if next.purity > best.purity { next } else { best })
    }

    fn best_of_feature(&mut self, feature: usize, rows: &[usize], totals: &[u32], size: u32) -> Option<BestCut> {
        let bins = &self.binned.columns[feature];
        let classes = totals.len();
        let mut occupied = [0u64; BINS / 64];
        for &row in rows {
            let bin = usize::from(bins[row]);
            self.histogram[bin * classes + self.binned.labels[row]] += self.draws[row];
            occupied[bin / 64] |= 1 << (bin % 64);
        }
        self.left.fill(0);
        let mut best = None::<BestCut>;
        let mut left_size = 0;
        let mut previous = 0;
        let mut purity = 0.0;
        for bin in set_bits(occupied) {
            let allowed = left_size.min(size - left_size) >= self.smallest_leaf;
            if allowed && best.is_none_or(|best| purity > best.purity) {
                best = Some(BestCut { feature, last_left_bin: ((previous + bin) / 2) as u8, purity });
            }
            let (mut left_squares, mut right_squares) = (0.0, 0.0);
            for ((left, count), total) in self.left.iter_mut().zip(&mut self.histogram[bin * classes..]).zip(totals) {
                left_size += *count;
                *left += std::mem::take(count);
                left_squares += *left as f32 * *left as f32;
                right_squares += (total - *left) as f32 * (total - *left) as f32;
            }
            purity = left_squares / left_size as f32 + right_squares / (size - left_size).max(1) as f32;
            previous = bin;
        }
        best
    }
}

/// Small nodes fill few bins, so only those are visited.
fn set_bits(words: [u64; BINS / 64]) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let bit = word.trailing_zeros() as usize;
            word &= word.checked_sub(1)?;
            Some(64 * index + bit)
        })
    })
}
