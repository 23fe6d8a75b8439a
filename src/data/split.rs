//! Seeded, stratified ways to divide a dataset's rows.

use std::collections::HashSet;

use super::deal::{deal, deal_rows};
use super::{Dataset, Part};
use crate::notice::{Notice, Remedy};
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Refusal, Result, refuse};
use crate::table::no_features;
use crate::wording::counted;

pub const MOST_ROWS: usize = crate::options::MOST_ROWS as usize;
const MOST_DEV_ROWS: usize = 20_000;

/// A sample of this many rows is valued in seconds.
const QUICK_SAMPLE: usize = 2_000;

pub fn sampling(rows: usize) -> Remedy {
    Remedy::new(format!("Use a sample of {}", counted(rows, "row")), "sample", rows)
}

pub fn check_size(rows: usize) -> Result<()> {
    if rows > MOST_ROWS {
        let message = format!("The table has {rows} labelled rows, and at most {MOST_ROWS} can be valued.");
        return Err(Refusal::new(message).with_remedies([QUICK_SAMPLE, MOST_ROWS].map(sampling)));
    }
    Ok(())
}

impl Dataset {
    /// Refuses too few rows and too many.
    pub fn check_rows(&self) -> Result<()> {
        let (train, dev) = (self.rows_in(Part::Train), self.rows_in(Part::Dev));
        check_size(train.len())?;
        for (file, rows, most) in
            [("dev", dev.len(), MOST_DEV_ROWS), ("test", self.rows_in(Part::Test).len(), MOST_ROWS)]
        {
            if rows > most {
                refuse!("A {file} file may have at most {most} labelled rows, and this one has {rows}.");
            }
        }
        if train.len() < 2 {
            refuse!("Valuation needs at least two labelled rows, and there are {}.", train.len());
        }
        Ok(())
    }

    /// Refuses a table of votes alone, which gives a model nothing to learn from.
    pub fn check_features(&self) -> Result<()> {
        if self.features.is_empty() {
            let Refusal { message, remedies } = no_features("the label and the votes", &self.notices);
            return Err(Refusal { message: format!("Only a review works on votes alone. {message}"), remedies });
        }
        Ok(())
    }

    pub fn halves(&self, seed: u64) -> Result<[Vec<usize>; 2]> {
        let train = self.rows_in(Part::Train);
        match <[_; 2]>::try_from(deal(self, &train, &[train.len().div_ceil(2), train.len() / 2], seed)) {
            Ok(halves) if !halves[1].is_empty() && !halves[0].is_empty() => Ok(halves),
            _ => refuse!("All the rows are in one group, so they cannot be split. Choose another column as the group."),
        }
    }

    /// Puts the main file's rows in a seeded order, and numbers the classes as that order would. Otherwise the same
    /// classes would always get a split's odd rows, and the same rows would always win a tie.
    pub fn forget_order(&mut self, seed: u64) {
        let main = self.file_rows.len();
        let deck = shuffled((0..main).collect(), &mut generator(seed, Purpose::Split, &[]));
        self.keep(&deck.into_iter().chain(main..self.parts.len()).collect::<Vec<_>>());
        self.target.renumber();
    }

    /// Moves a stratified `count` of the training rows to another part.
    pub fn set_aside(&mut self, count: usize, part: Part, seed: u64) {
        let train = self.rows_in(Part::Train);
        for row in deal(self, &train, &[count.min(train.len())], seed).concat() {
            self.parts[row] = part;
        }
    }

    /// Pairs of rows to learn from and rows to score on, in which each of `rows` scores once. With fewer groups than
    /// `count` there are fewer pairs.
    pub fn folds(&self, rows: &[usize], count: usize, seed: u64) -> Vec<[Vec<usize>; 2]> {
        let sizes: Vec<usize> = (0..count).map(|fold| (rows.len() + fold) / count).collect();
        let others = |hand: &[usize]| rows.iter().copied().filter(|row| hand.binary_search(row).is_err()).collect();
        let folds = deal(self, rows, &sizes, seed).into_iter().map(|hand| [others(&hand), hand]);
        folds.filter(|fold| fold.iter().all(|rows| !rows.is_empty())).collect()
    }

    /// Makes a share of the training rows test rows, the same ones whatever the seed, and the `latest` share dev rows, or
    /// test rows if there are dev rows already. With both, the test rows are the very latest. The rows whose numbers in
    /// the file are `spared` stay, and so do their groups; no others take their place.
    pub fn hold_out(&mut self, test: Option<f64>, latest: Option<f64>, spared: &[usize]) {
        let train = self.rows_in(Part::Train);
        let places = spared.iter().filter_map(|number| self.file_rows.binary_search(number).ok());
        let spared: HashSet<usize> = places.map(|row| self.group(row)).collect();
        let count = |share: Option<f64>| ((share.unwrap_or(0.0) * train.len() as f64).ceil() as usize).min(train.len());
        if latest.is_some() {
            let part = if self.parts.contains(&Part::Dev) { Part::Test } else { Part::Dev };
            self.set_latest_aside(count(test), Part::Test, &spared);
            self.set_latest_aside(count(latest), part, &spared);
        } else if test.is_some() {
            for row in deal(self, &train, &[count(test)], 0).concat() {
                if !spared.contains(&self.group(row)) {
                    self.parts[row] = Part::Test;
                }
            }
        }
    }

    /// Keeps a stratified sample of the training rows, and says so.
    pub fn sample(&mut self, count: usize, seed: u64) {
        let train = self.rows_in(Part::Train);
        let available = train.len();
        if count < available {
            deal_rows(self, &train, &[available - count], seed)
                .concat()
                .into_iter()
                .for_each(|row| self.parts[row] = Part::Unused);
            self.keep(&(0..self.parts.len()).filter(|&row| self.parts[row] != Part::Unused).collect::<Vec<_>>());
            let message = format!("Only a stratified sample of {count} of the {available} rows is used.");
            self.notices.push(Notice::new("sampled", message));
        }
    }
}
