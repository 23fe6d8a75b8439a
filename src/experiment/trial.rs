//! One seed's training, dev and test rows for an experiment, with wrong labels planted if it asks for them.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, deal};
use crate::notice::Notice;
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::counts;

const FEWEST_ROWS_A_PART: usize = 10;
/// The paper's sizes, which also keep a comparison quick.
const USUAL_TRAIN_ROWS: usize = 500;
const MOST_TEST_ROWS: usize = 2_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TrialDesign {
    pub seed: u32,
    /// The share of training labels to flip. An experiment that flips none needs test rows instead.
    pub noise: Option<f64>,
    /// Training rows, and as many dev rows, when the table is split three ways.
    pub train_rows: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Sizes {
    pub train: usize,
    /// 0 when two halves of the training rows score each other.
    pub dev: usize,
    pub test: usize,
}

pub struct Trial {
    pub dataset: Dataset,
    /// For each training row, whether its label was flipped.
    pub flipped: Vec<bool>,
}

impl Trial {
    pub fn new(mut dataset: Dataset, design: &TrialDesign) -> Result<Self> {
        split(&mut dataset, design)?;
        let flipped = design.noise.map_or(Ok(Vec::new()), |share| flip(&mut dataset, share, design.seed.into()))?;
        Ok(Self { dataset, flipped })
    }

    pub fn sizes(&self) -> Sizes {
        sizes(&self.dataset)
    }
}

fn sizes(dataset: &Dataset) -> Sizes {
    let [train, dev, test] = [Part::Train, Part::Dev, Part::Test].map(|part| dataset.rows_in(part).len());
    Sizes { train, dev, test }
}

/// Takes from the training rows whatever the experiment needs and no file gave.
fn split(dataset: &mut Dataset, design: &TrialDesign) -> Result<()> {
    let Sizes { train: rows, dev, test } = sizes(dataset);
    let nothing_lacking = if design.noise.is_some() { dev > 0 } else { test > 0 };
    if design.train_rows.is_some() && (nothing_lacking || dev > 0) {
        let message = "Dev or test rows were given, so the chosen number of training rows is not used.";
        dataset.notices.push(Notice::new("train-rows-unused", message));
    }
    if nothing_lacking {
        return Ok(());
    }
    let third = rows / 3;
    if third < FEWEST_ROWS_A_PART {
        refuse!(
            "Splitting a table into training, dev and test rows needs at least {} labelled rows, and this one has \
             {rows}. Add rows, or give dev and test files.",
            3 * FEWEST_ROWS_A_PART
        );
    }
    let wanted = if dev > 0 {
        let test = third.min(MOST_TEST_ROWS);
        [rows - test, 0, test]
    } else {
        let train = design.train_rows.unwrap_or(third.min(USUAL_TRAIN_ROWS));
        let most = (rows - FEWEST_ROWS_A_PART) / 2;
        if !(FEWEST_ROWS_A_PART..=most).contains(&train) {
            refuse!("Of {rows} labelled rows, {FEWEST_ROWS_A_PART} to {most} can be training rows, not {train}.");
        }
        [train, train, if test > 0 { 0 } else { (rows - 2 * train).min(MOST_TEST_ROWS) }]
    };
    if dev == 0 {
        dataset.forget_order(design.seed.into());
    }
    let rows = dataset.rows_in(Part::Train);
    let hands = deal(dataset, &rows, &wanted, design.seed.into());
    if hands.iter().zip(wanted).any(|(hand, wanted)| hand.is_empty() && wanted > 0) {
        refuse!("There are too few groups to make training, dev and test rows. Choose another column as the group.");
    }
    rows.iter().for_each(|&row| dataset.parts[row] = Part::Unused);
    for (hand, part) in hands.iter().zip([Part::Train, Part::Dev, Part::Test]) {
        hand.iter().for_each(|&row| dataset.parts[row] = part);
    }
    Ok(())
}

fn flip(dataset: &mut Dataset, share: f64, seed: u64) -> Result<Vec<bool>> {
    let train = dataset.rows_in(Part::Train);
    let count = (share * train.len() as f64).round() as usize;
    if !(1..train.len()).contains(&count) {
        refuse!("A noise share of {share} must flip at least one of the {} training labels, and not all.", train.len());
    }
    let present = counts(train.iter().map(|&row| dataset.target.label(row)), dataset.target.classes.len());
    let mut generator = generator(seed, Purpose::Noise, &[]);
    let mut flipped = vec![false; train.len()];
    for &place in &shuffled((0..train.len()).collect(), &mut generator)[..count] {
        let own = dataset.target.label(train[place]);
        let others: Vec<usize> = (0..present.len()).filter(|&class| class != own && present[class] > 0).collect();
        if others.is_empty() {
            refuse!(
                "The training rows of this split are all of one class, so no label can be flipped. Add rows of the others."
            );
        }
        dataset.target.labels[train[place]] = Some(others[generator.random_range(0..others.len())]);
        flipped[place] = true;
    }
    Ok(flipped)
}
