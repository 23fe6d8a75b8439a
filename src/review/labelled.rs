//! The rows that a review learns from: training and dev rows together, never test rows.

use crate::data::{Dataset, Encoder, Part, Samples, Supply, deal, joined, twins};
use crate::model::Linear;
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::counts;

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
    /// Each sample's group, from 0. A sample is judged without its group: its twins, its patient or its source.
    pub groups: Vec<usize>,
    pub twins: Vec<(usize, usize)>,
    pub supply: Option<Supply>,
    pub seed: u64,
    /// The samples, shuffled within each class.
    deck: Vec<usize>,
    /// Each sample's fold.
    folds: Vec<usize>,
}

/// Links between the dataset's rows that join each source, and those that copy it. None if that leaves one group.
fn by_source(supply: &Supply, rows: &[usize], twins: &[(usize, usize)]) -> Option<Vec<(usize, usize)>> {
    let families = joined(supply.names.len(), supply.copies.iter().map(|copy| (copy.source, copy.of)));
    let firsts: Vec<usize> =
        families.iter().filter_map(|family| supply.of_rows.iter().position(|source| source == family)).collect();
    let own = supply.of_rows.iter().enumerate().map(|(sample, &source)| (sample, firsts[source]));
    let among_dev_rows = twins.iter().copied().filter(|&(a, b)| a.min(b) >= supply.of_rows.len());
    families
        .iter()
        .any(|&family| family > 0)
        .then(|| own.chain(among_dev_rows).map(|(a, b)| (rows[a], rows[b])).collect())
}

impl Labelled {
    pub fn new(mut dataset: Dataset, seed: u64) -> Result<Self> {
        dataset.check_rows()?;
        let learnt = |&row: &usize| matches!(dataset.parts[row], Part::Train | Part::Dev);
        let rows: Vec<usize> = (0..dataset.parts.len()).filter(learnt).collect();
        let encoder = Encoder::fit(&dataset, &rows);
        let mut samples = encoder.encode(&dataset, &rows);
        let classes: Vec<usize> =
            (0..dataset.target.classes.len()).filter(|class| samples.labels.contains(class)).collect();
        if classes.len() < 2 {
            refuse!("A review needs rows of at least two classes, and all these rows have the same label.");
        }
        samples.labels.iter_mut().for_each(|label| *label = classes.partition_point(|class| class < label));
        let mut deck = shuffled(samples.all(), &mut generator(seed, Purpose::Review, &[]));
        deck.sort_by_key(|&sample| samples.labels[sample]);
        let twins = twins(&samples, dataset.dimensions());
        let train = dataset.rows_in(Part::Train);
        let supply = (!dataset.sources.names.is_empty()).then(|| Supply::new(&dataset, &train, &twins)).transpose()?;
        match supply.as_ref().and_then(|supply| by_source(supply, &rows, &twins)) {
            Some(links) => dataset.groups = joined(dataset.parts.len(), links),
            None => dataset.group_with(twins.iter().map(|&(a, b)| (rows[a], rows[b]))),
        }
        let groups = dataset.groups_of(&rows);
        let mut folds = vec![0; rows.len()];
        if !groups.contains(&1) {
            refuse!(
                "All the rows are in one group, so none can be judged by others. Choose another column as the group."
            );
        }
        if dataset.groups.is_empty() {
            deck.iter().enumerate().for_each(|(place, &sample)| folds[sample] = place % FOLDS);
        } else {
            let sizes: [usize; FOLDS] = std::array::from_fn(|fold| (rows.len() + fold) / FOLDS);
            for (fold, hand) in deal(&dataset, &rows, &sizes, seed).iter().enumerate() {
                hand.iter().for_each(|row| folds[rows.partition_point(|earlier| earlier < row)] = fold);
            }
        }
        Ok(Self { dataset, rows, classes, samples, widths: encoder.widths(), groups, twins, supply, seed, deck, folds })
    }

    pub fn name(&self, label: usize) -> &String {
        &self.dataset.target.classes[self.classes[label]]
    }

    /// How many of the samples are rows of the main file.
    pub fn in_main_file(&self) -> usize {
        self.rows.partition_point(|&row| row < self.dataset.file_rows.len())
    }

    /// A training row's source, or 0 if the table has none. A dev row has none.
    pub fn source(&self, sample: usize) -> Option<usize> {
        let source = || self.supply.as_ref().map_or(0, |supply| supply.of_rows[sample]);
        (self.dataset.parts[self.rows[sample]] == Part::Train).then(source)
    }

    /// The labels of which one group holds so much that a model without that group has hardly seen them.
    pub fn unseen_classes(&self) -> Vec<usize> {
        let is_unseen = |&label: &usize| {
            let rows = self.samples.of_class(label);
            let largest =
                counts(rows.iter().map(|&row| self.groups[row]), self.groups.len()).into_iter().max().unwrap_or(0);
            largest >= FOLDS && 10 * largest >= 9 * rows.len()
        };
        (0..self.classes.len()).filter(is_unseen).collect()
    }

    /// One of `shares` stratified shares that hold every sample between them.
    pub fn share(&self, index: usize, shares: usize) -> Vec<usize> {
        self.deck.iter().copied().skip(index).step_by(shares).collect()
    }

    /// A stratified sample of at most `most` of the samples outside a fold.
    pub fn outside(&self, fold: usize, most: usize) -> Vec<usize> {
        let others: Vec<usize> = self.deck.iter().copied().filter(|&sample| self.folds[sample] != fold).collect();
        let taken = others.len().min(most);
        (0..taken).map(|step| others[(2 * step + 1) * others.len() / (2 * taken)]).collect()
    }

    pub fn fold_of(&self, sample: usize) -> usize {
        self.folds[sample]
    }

    /// Logistic regression that has not seen `fold`.
    pub fn fit_without(&self, fold: usize) -> Linear {
        let width = self.samples.width;
        let classes = self.classes.len();
        let affordable = FIT_BUDGET / (width * width * (classes - 1)) as f64;
        let rows = self.outside(fold, FEWEST_FITTED.max(affordable as usize));
        let values = rows.iter().flat_map(|&row| self.samples.row(row)).copied().collect();
        let labels = rows.iter().map(|&row| self.samples.labels[row]).collect();
        Linear::fit(Samples { width, values, labels }, classes)
    }
}
