//! Bagged classification trees, grown only to predict the rows that their bootstrap sample left out.

mod split;

use rand::RngExt;

use crate::data::Samples;
use crate::pulse;
use crate::random::Generator;
use split::{Binned, Splitter};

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
