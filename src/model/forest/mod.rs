//! Bagged classification trees: as a classifier, and grown only to predict the rows that each tree's sample left out.

mod split;
mod tree;

use rand::RngExt;

use super::refit::{Logits, refitted};
use super::{ModelKind, Pace};
use crate::data::{Samples, Takes};
use crate::pulse;
use crate::random::{Generator, Purpose, generator};
use split::{Binned, Splitter, bin_of};
use tree::Tree;

pub const KIND: ModelKind = ModelKind {
    name: "forest",
    title: "Random forest",
    advice: "A hundred deep trees vote. Often the most accurate, and the slowest to value with.",
    takes: Takes::Classes,
    pace: Pace::Refits,
    gives_probabilities: true,
    most_quick_rows: 400,
    build: |problem, fitting| {
        let binned = Binned::new(&problem.train, problem.classes);
        refitted(move |rows, classes| grown(&binned, rows, classes.to_vec(), fitting.seed))
    },
};

const TREES: usize = 100;

fn grown(binned: &Binned, rows: &[usize], classes: Vec<usize>, seed: u64) -> Logits {
    let grow = |tree: usize| {
        let mut generator = generator(seed, Purpose::Tree, &[tree]);
        let mut draws = vec![0; binned.labels.len()];
        rows.iter().for_each(|_| draws[rows[generator.random_range(0..rows.len())]] += 1);
        Tree::grow(binned, &draws, generator)
    };
    let trees: Vec<Tree> = (0..TREES).map(grow).collect();
    let edges = binned.edges.clone();
    Box::new(move |samples| {
        let cells = samples.values.iter().zip(edges.iter().cycle());
        let bins: Vec<u8> = cells.map(|(&cell, edges)| bin_of(cell, edges)).collect();
        let mut sums = vec![0.0; samples.count() * classes.len()];
        // One tree at a time stays in the cache, and like rows, such as SHAP's, take like branches.
        for tree in &trees {
            pulse::spend(64 * samples.count());
            for (bins, sums) in bins.chunks(edges.len()).zip(sums.chunks_mut(classes.len())) {
                let shares = tree.shares(bins);
                sums.iter_mut().zip(&classes).for_each(|(sum, &class)| *sum += shares[class]);
            }
        }
        sums.into_iter().map(f32::ln).collect()
    })
}

pub struct Forest {
    binned: Binned,
    /// Of each row, numbered from 0. A tree sees all of a group or none of it.
    groups: Vec<usize>,
    /// The fewest draws that a leaf may hold.
    smallest_leaf: u32,
}

impl Forest {
    pub fn new(samples: &Samples, groups: &[usize], classes: usize, smallest_leaf: usize) -> Self {
        Self { binned: Binned::new(samples, classes), groups: groups.to_vec(), smallest_leaf: smallest_leaf as u32 }
    }

    /// Grows one tree, and calls `visit` with each row that it did not see and the class shares of that row's leaf.
    pub fn predict_unseen(&self, mut generator: Generator, mut visit: impl FnMut(usize, &[f64])) {
        let (count, groups) = (self.groups.len(), self.groups.iter().max().map_or(0, |last| last + 1));
        let mut drawn = vec![0; groups];
        (0..groups).for_each(|_| drawn[generator.random_range(0..groups)] += 1);
        let draws: Vec<u32> = self.groups.iter().map(|&group| drawn[group]).collect();
        let (mut seen, mut unseen): (Vec<usize>, Vec<usize>) = (0..count).partition(|&row| draws[row] > 0);
        let mut splitter = Splitter::new(&self.binned, &draws, self.smallest_leaf, generator);
        let mut totals = vec![0; self.binned.classes];
        let mut nodes = vec![(&mut seen[..], &mut unseen[..])];
        while let Some((seen, unseen)) = nodes.pop() {
            // A branch that no unseen row reaches would never be asked.
            if unseen.is_empty() {
                continue;
            }
            totals.fill(0);
            pulse::spend(64 * seen.len());
            seen.iter().for_each(|&row| totals[self.binned.labels[row]] += draws[row]);
            if let Some(split) = splitter.best(seen, &totals) {
                let bins = &self.binned.columns[split.feature];
                let goes_left = |row: usize| bins[row] <= split.last_left_bin;
                let (seen, unseen) = (partition(seen, goes_left), partition(unseen, goes_left));
                nodes.extend([(seen.0, unseen.0), (seen.1, unseen.1)]);
            } else {
                let size = f64::from(totals.iter().sum::<u32>());
                let shares: Vec<f64> = totals.iter().map(|&total| f64::from(total) / size).collect();
                unseen.iter().for_each(|&row| visit(row, &shares));
            }
        }
    }
}

fn partition(rows: &mut [usize], goes_left: impl Fn(usize) -> bool) -> (&mut [usize], &mut [usize]) {
    let mut left = 0;
    for place in 0..rows.len() {
        // Swapping every time avoids a branch that the processor cannot predict.
        rows.swap(left, place);
        left += usize::from(goes_left(rows[left]));
    }
    rows.split_at_mut(left)
}
