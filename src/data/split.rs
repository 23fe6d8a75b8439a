//! Seeded, stratified ways to divide a dataset's rows.

use super::{Dataset, Part};
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};

pub const MOST_ROWS: usize = 20_000;

/// Deals `rows` into groups of the given sizes, each with about the same share of every class.
/// The sizes must not add up to more than there are rows; the rest are left out.
pub fn deal(dataset: &Dataset, rows: &[usize], sizes: &[usize], seed: u64) -> Vec<Vec<usize>> {
    let mut deck = shuffled(rows.to_vec(), &mut generator(seed, Purpose::Split, sizes));
    deck.sort_by_key(|&row| dataset.labels[row]);
    let mut quotas = sizes.to_vec();
    quotas.push(rows.len().saturating_sub(sizes.iter().sum()));
    let mut groups = vec![Vec::new(); quotas.len()];
    for (dealt, &row) in deck.iter().enumerate() {
        // The group furthest behind its share takes the next row.
        let owed = |(&quota, group): (&usize, &Vec<usize>)| {
            quota as i64 * (dealt as i64 + 1) - group.len() as i64 * rows.len() as i64
        };
        let neediest = crate::stats::argmax(quotas.iter().zip(&groups).map(owed)).unwrap_or(0);
        groups[neediest].push(row);
    }
    groups.pop();
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups
}

pub fn check_size(rows: usize) -> Result<()> {
    if rows > MOST_ROWS {
        refuse!("The table has {rows} labelled rows, and at most {MOST_ROWS} can be valued. Use a stratified sample.");
    }
    Ok(())
}

impl Dataset {
    /// Rows to value, each group with its dev rows: the dev file if there is one, else two halves that score each other.
    pub fn folds(&self, seed: u64) -> Result<Vec<(Vec<usize>, Vec<usize>)>> {
        let (train, dev) = (self.rows_in(Part::Train), self.rows_in(Part::Dev));
        check_size(train.len())?;
        if let Some(rows) = [dev.len(), self.rows_in(Part::Test).len()].into_iter().find(|&rows| rows > MOST_ROWS) {
            refuse!("A dev or test file may have at most {MOST_ROWS} labelled rows, and one has {rows}.");
        }
        if train.len() < 2 {
            refuse!("Valuation needs at least two labelled rows, and there are {}.", train.len());
        }
        if !dev.is_empty() {
            return Ok(vec![(train, dev)]);
        }
        let halves = deal(self, &train, &[train.len().div_ceil(2), train.len() / 2], seed);
        Ok(vec![(halves[0].clone(), halves[1].clone()), (halves[1].clone(), halves[0].clone())])
    }

    /// Moves a stratified `count` of the training rows to another part.
    pub fn set_aside(&mut self, count: usize, part: Part, seed: u64) {
        let train = self.rows_in(Part::Train);
        for row in deal(self, &train, &[count.min(train.len())], seed).concat() {
            self.parts[row] = part;
        }
    }

    /// Makes a share of the training rows test rows, the same ones whatever the seed.
    pub fn hold_out(&mut self, share: f64) {
        self.set_aside((share * self.rows_in(Part::Train).len() as f64).ceil() as usize, Part::Test, 0);
    }

    /// Keeps a stratified sample of the training rows, and says so.
    pub fn sample(&mut self, count: usize, seed: u64) {
        let available = self.rows_in(Part::Train).len();
        if count < available {
            self.set_aside(available - count, Part::Unused, seed);
            self.keep(&(0..self.parts.len()).filter(|&row| self.parts[row] != Part::Unused).collect::<Vec<_>>());
            self.warnings.push(format!("Only a stratified sample of {count} of the {available} rows is used."));
        }
    }
}
