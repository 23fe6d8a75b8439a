//! The rows that a review learns from: training and dev rows together, never test rows.

use crate::data::{Dataset, Encoder, Part, Samples};
use crate::model::Linear;
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};

pub const FOLDS: usize = 5;
/// A logistic fit costs about rows × width² a class. Beyond this, it learns from a sample of the rows.
const FIT_BUDGET: f64 = 1e9;
const FEWEST_FITTED: usize = 1_000;

pub struct Labelled {
    pub dataset: Dataset,
    /// The dataset's row for each sample, in order, so the main file's come first.
    pub rows: Vec<usize>,
    /// The dataset's class for each label of `samples`. A class that only test rows have is left out.
    pub classes: Vec<usize>,
    pub samples: Samples,
    /// How many features each original column became.
    pub widths: Vec<usize>,
    pub seed: u64,
    /// The samples, shuffled within each class.
    deck: Vec<usize>,
}

impl Labelled {
    pub fn new(dataset: Dataset, seed: u64) -> Result<Self> {
        dataset.folds(seed)?;
        let learnt = |&row: &usize| matches!(dataset.parts[row], Part::Train | Part::Dev);
        let rows: Vec<usize> = (0..dataset.parts.len()).filter(learnt).collect();
        let encoder = Encoder::fit(&dataset, &rows);
        let mut samples = encoder.encode(&dataset, &rows);
        let classes: Vec<usize> = (0..dataset.classes.len()).filter(|class| samples.labels.contains(class)).collect();
        if classes.len() < 2 {
            refuse!("A review needs rows of at least two classes, and all these rows have the same label.");
        }
        samples.labels.iter_mut().for_each(|label| *label = classes.partition_point(|class| class < label));
        let mut deck = shuffled(samples.all(), &mut generator(seed, Purpose::Review, &[]));
        deck.sort_by_key(|&sample| samples.labels[sample]);
        Ok(Self { dataset, rows, classes, samples, widths: encoder.widths(), seed, deck })
    }

    /// How many of the samples are rows of the main file.
    pub fn in_main_file(&self) -> usize {
        self.rows.partition_point(|&row| row < self.dataset.file_rows.len())
    }

    /// One of `groups` stratified groups that hold every sample between them.
    pub fn group(&self, index: usize, groups: usize) -> Vec<usize> {
        self.deck.iter().copied().skip(index).step_by(groups).collect()
    }

    /// A stratified sample of at most `most` of the samples outside a fold.
    pub fn outside(&self, fold: usize, most: usize) -> Vec<usize> {
        let others: Vec<usize> = (0..self.deck.len()).filter(|place| place % FOLDS != fold).collect();
        let taken = others.len().min(most);
        (0..taken).map(|step| self.deck[others[(2 * step + 1) * others.len() / (2 * taken)]]).collect()
    }

    pub fn fold_of(&self, sample: usize) -> usize {
        self.deck.iter().position(|&dealt| dealt == sample).unwrap_or(0) % FOLDS
    }

    /// Logistic regression that has not seen `fold`.
    pub fn fit_without(&self, fold: usize) -> Linear {
        let (width, classes) = (self.samples.width, self.classes.len());
        let affordable = FIT_BUDGET / (width * width * (classes - 1)) as f64;
        let rows = self.outside(fold, FEWEST_FITTED.max(affordable as usize));
        let values = rows.iter().flat_map(|&row| self.samples.row(row)).copied().collect();
        let labels = rows.iter().map(|&row| self.samples.labels[row]).collect();
        Linear::fit(Samples { width, values, labels }, classes)
    }
}
