//! The rows that a review learns from: training and dev rows together, never test rows.

use indexmap::IndexSet;

use crate::data::{Dataset, Encoder, Part, Samples, Supply, deal, joined, twins};
use crate::model::Linear;
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::counts;
use crate::table::{Check, Vote};

pub const FOLDS: usize = 5;
/// A logistic fit costs about rows × width² a class. Beyond this, it learns from a sample of the rows.
const FIT_BUDGET: f64 = 1e9;
const FEWEST_FITTED: usize = 1_000;
/// The other sources are enough to judge one by if they have half as many rows as it has, or this many a class.
const AMPLE_ROWS_A_CLASS: usize = 200;

pub struct Labelled {
    pub dataset: Dataset,
    /// The dataset's row for each sample, in order, so the main file's come first.
    pub rows: Vec<usize>,
    /// The dataset's class for each label of `samples`. A class that only test rows have is left out.
    pub classes: Vec<usize>,
    /// A sample that has votes has their majority here, since its label in the table is no vote.
    pub samples: Samples,
    /// Each sample's label in the table.
    pub given: Vec<usize>,
    /// For each sample, if the table has votes. Their classes are labels of `samples`.
    votes: Vec<Vec<Vote>>,
    /// Each sample's target, if that is a number. The samples then all have the label 0, which stands for “as given”.
    pub numbers: Vec<f64>,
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

/// For each sample, the first sample of its source, if the other rows are enough to judge that source by. Sources that
/// copy one another count as one.
fn judged_apart(supply: &Supply, samples: usize, classes: usize) -> Vec<Option<usize>> {
    let families = joined(supply.names.len(), supply.copies.iter().map(|copy| (copy.source, copy.of)));
    let of_rows: Vec<usize> = supply.of_rows.iter().map(|&source| families[source]).collect();
    let first = |(family, size): (usize, usize)| {
        let has_judges = samples - size >= size.div_ceil(2).min(AMPLE_ROWS_A_CLASS * classes);
        of_rows.iter().position(|&other| other == family).filter(|_| has_judges)
    };
    let firsts: Vec<_> = counts(of_rows.iter().copied(), families.len()).into_iter().enumerate().map(first).collect();
    of_rows.iter().map(|&family| firsts[family]).collect()
}

/// Groups each source that the others can judge. Any other row goes with its own group and its twins.
fn regroup(dataset: &mut Dataset, rows: &[usize], twins: &[(usize, usize)], apart: &[Option<usize>]) {
    let source = |sample: usize| apart.get(sample).copied().flatten();
    let of_sources = (0..rows.len()).filter_map(|sample| Some((sample, source(sample)?)));
    // Groups and twins that cross sources would chain them all into one.
    if !dataset.groups.is_empty() {
        let unused = dataset.groups.iter().max().map_or(0, |last| last + 1);
        of_sources.clone().for_each(|(sample, first)| dataset.groups[rows[sample]] = unused + first);
    }
    let of_twins = twins.iter().copied().filter(|&(a, b)| source(a).or(source(b)).is_none());
    let links: Vec<(usize, usize)> = of_sources.chain(of_twins).map(|(a, b)| (rows[a], rows[b])).collect();
    dataset.group_with(links.into_iter());
}

impl Labelled {
    pub fn new(mut dataset: Dataset, seed: u64) -> Result<Self> {
        dataset.check_rows()?;
        // Rows that were set aside for being the latest can be wrong like any other.
        let main = &mut dataset.parts[..dataset.file_rows.len()];
        main.iter_mut().filter(|part| **part == Part::Dev).for_each(|part| *part = Part::Train);
        let learnt = |&row: &usize| matches!(dataset.parts[row], Part::Train | Part::Dev);
        let rows: Vec<usize> = (0..dataset.parts.len()).filter(learnt).collect();
        let (mut given, declared_labels) = (dataset.labels_of(&rows), dataset.target.labels.clone());
        dataset.label_by_majority();
        let encoder = Encoder::fit(&dataset, &rows);
        let mut samples = encoder.encode(&dataset, &rows);
        let numbers = dataset.target.numbers(&rows).unwrap_or_default();
        if !numbers.is_empty() {
            samples.labels.fill(0);
            given.fill(0);
        }
        let mut classes: IndexSet<usize> = samples.labels.iter().chain(&given).copied().collect();
        // With votes they keep this order, so that the table's labels cannot sway a tie.
        if dataset.votes.is_empty() {
            classes.sort_unstable();
        }
        if classes.len() < 2 && numbers.is_empty() {
            refuse!("A review needs rows of at least two classes, and all these rows have the same label.");
        }
        samples.labels.iter_mut().chain(&mut given).for_each(|label| *label = classes.get_index_of(label).unwrap_or(0));
        let known = |(annotator, class): Vote| Some((annotator, classes.get_index_of(&class)?));
        let votes = dataset.votes_on(&rows[..dataset.votes.of_rows.len().min(rows.len())]);
        let votes = votes.into_iter().map(|votes| votes.into_iter().filter_map(known).collect()).collect();
        let mut deck = shuffled(samples.all(), &mut generator(seed, Purpose::Review, &[]));
        deck.sort_by_key(|&sample| (samples.labels[sample], dataset.target.stratum(rows[sample])));
        let twins = twins(&samples, dataset.dimensions());
        let train = dataset.rows_in(Part::Train);
        let supply = (!dataset.sources.names.is_empty()).then(|| Supply::new(&dataset, &train, &twins)).transpose()?;
        let apart = supply.as_ref().map(|supply| judged_apart(supply, rows.len(), classes.len()));
        let declared_groups = dataset.groups.clone();
        regroup(&mut dataset, &rows, &twins, &apart.unwrap_or_default());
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
        (dataset.groups, dataset.target.labels) = (declared_groups, declared_labels);
        let classes = classes.into_iter().collect();
        Ok(Self { dataset, rows, classes, samples, given, votes, numbers, groups, twins, supply, seed, deck, folds })
    }

    pub fn name(&self, label: usize) -> &String {
        &self.dataset.target.classes[self.classes[label]]
    }

    /// The sample of one of the dataset's rows that is learnt from.
    pub fn sample_of(&self, row: usize) -> usize {
        self.rows.partition_point(|&earlier| earlier < row)
    }

    pub fn votes(&self, sample: usize) -> &[Vote] {
        self.votes.get(sample).map_or(&[], Vec::as_slice)
    }

    pub fn has_votes(&self) -> bool {
        self.votes.iter().any(|votes| !votes.is_empty())
    }

    pub fn check(&self, sample: usize) -> Option<&Check> {
        self.dataset.check(self.rows[sample])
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
        Linear::fit(Samples::new(width, values, labels), classes)
    }
}
