//! Whether the columns predict the label at all. Where they do not, values still settle, on the luck of the labels.

use std::rc::Rc;

use crate::data::{Dataset, Encoder, Part, Problem, Samples, joined, twins};
use crate::model::{Fitting, Forest, Learner, logistic};
use crate::notice::Notice;
use crate::random::{Purpose, generator, shuffled};
use crate::stats::{counts, mean};

pub const NO_SIGNAL: &str = "no-signal";

/// How much lower than that of the classes' shares a model's summed log loss must be. Random labels get this far on
/// about one table in a hundred.
const BEYOND_DOUBT: f64 = 5.0;
/// Most tables show their signal in the first of these many rows, and a faint one needs the second.
const SAMPLE_SIZES: [usize; 2] = [600, 6_000];
/// With fewer training rows than this, the dev rows help to tell.
const FEW_ROWS: usize = 40;
const FOLDS: usize = 5;
const TREES: usize = 100;
/// Smaller features hold a logistic model's weights back harder.
const FEATURE_SCALES: [f64; 2] = [0.1, 1.0];
/// A model's probabilities are mixed with the classes' shares in each of these proportions, and the best one counts.
const TRUST: [f64; 4] = [0.15, 0.4, 0.7, 0.97];

pub fn no_signal() -> Notice {
    let message = "These rows do not show that the columns predict the label: no model beats guessing beyond doubt. \
                   Check that the right column is the label, or add rows or columns.";
    Notice::new(NO_SIGNAL, message)
}

pub fn lacks_signal(notices: &[Notice]) -> bool {
    notices.iter().any(|notice| notice.code == NO_SIGNAL)
}

/// True if a well-regularised model, cross-validated, beats the classes' shares in log loss beyond doubt. It takes no
/// seed, so every study of a table gives the same answer.
pub fn has_signal(dataset: &Dataset) -> bool {
    let mut rows = dataset.rows_in(Part::Train);
    if rows.len() < FEW_ROWS {
        rows.extend(dataset.rows_in(Part::Dev));
    }
    let deck = shuffled(rows, &mut generator(0, Purpose::Review, &[]));
    let [few, many] = SAMPLE_SIZES.map(|size| even_sample(dataset, &deck, size));
    Sample::of(dataset, &few).shows_signal() || (many.len() > few.len() && Sample::of(dataset, &many).shows_signal())
}

/// About `size` rows. Large classes give theirs up first, so that a rare one keeps all it has.
fn even_sample(dataset: &Dataset, deck: &[usize], size: usize) -> Vec<usize> {
    let mut met = vec![0; dataset.target.classes.len()];
    let mut rows = deck.to_vec();
    rows.sort_by_cached_key(|&row| {
        met[dataset.target.label(row)] += 1;
        met[dataset.target.label(row)]
    });
    rows.truncate(size);
    rows
}

struct Sample {
    samples: Samples,
    classes: usize,
    /// Numbered from 0. Copies of a row are one group, or each would vouch for the other's label.
    groups: Vec<usize>,
}

impl Sample {
    fn of(dataset: &Dataset, rows: &[usize]) -> Self {
        let samples = Encoder::fit(dataset, rows).encode(dataset, rows);
        let declared = dataset.groups_of(rows);
        let links = twins(&samples, dataset.dimensions()).into_iter().map(|(a, b)| (declared[a], declared[b]));
        let firsts = joined(rows.len(), links);
        let mut met = indexmap::IndexSet::new();
        let groups = declared.iter().map(|&group| met.insert_full(firsts[group]).0).collect();
        Self { samples, classes: dataset.target.classes.len(), groups }
    }

    fn shows_signal(&self) -> bool {
        // One group cannot be cross-validated, so nothing can be said against it.
        !self.groups.contains(&1)
            || FEATURE_SCALES.into_iter().any(|scale| self.beats_shares(&self.by_logistic(scale)))
            || self.beats_shares(&self.by_forest())
    }

    /// The probability of each row's label, from a model that did not see its group.
    fn by_logistic(&self, scale: f64) -> Vec<f64> {
        let train =
            Samples { values: self.samples.values.iter().map(|cell| scale * cell).collect(), ..self.samples.clone() };
        let problem = Problem::new(train.clone(), Samples { width: train.width, ..Samples::default() }, self.classes);
        let mut learner = Learner::new(&logistic::KIND, Rc::new(problem), Fitting::default());
        let mut probabilities = vec![0.0; train.count()];
        for fold in 0..FOLDS {
            let (unseen, seen): (Vec<usize>, Vec<usize>) =
                (0..train.count()).partition(|&row| self.groups[row] % FOLDS == fold);
            let values = unseen.iter().flat_map(|&row| train.row(row)).copied().collect();
            let asked = Samples::new(train.width, values, vec![0; unseen.len()]);
            for (&row, prediction) in unseen.iter().zip(learner.fit(&seen).predict(&asked).rows()) {
                probabilities[row] = prediction.outputs[train.labels[row]];
            }
        }
        probabilities
    }

    fn by_forest(&self) -> Vec<f64> {
        let smallest_leaf = (self.samples.count() / (15 * self.classes)).clamp(1, 5);
        let forest = Forest::new(&self.samples, &self.groups, self.classes, smallest_leaf);
        let mut votes = vec![Vec::new(); self.samples.count()];
        for tree in 0..TREES {
            let generator = generator(0, Purpose::Tree, &[tree]);
            forest.predict_unseen(generator, |row, shares| votes[row].push(shares[self.samples.labels[row]]));
        }
        votes.iter().map(|votes| mean(votes)).collect()
    }

    fn beats_shares(&self, probabilities: &[f64]) -> bool {
        let labels = &self.samples.labels;
        let sizes = counts(labels.iter().copied(), self.classes);
        let weights = self.weights();
        let gain = |trust: f64| {
            let lift = |row: usize| probabilities[row] * labels.len() as f64 / sizes[labels[row]] as f64;
            (0..labels.len()).map(|row| weights[row] * (1.0 - trust + trust * lift(row)).ln()).sum::<f64>()
        };
        TRUST.into_iter().any(|trust| gain(trust) > BEYOND_DOUBT)
    }

    /// A group whose rows all have one label, as a patient's do, is one piece of evidence however many they are.
    fn weights(&self) -> Vec<f64> {
        let mut labels = vec![Vec::new(); self.groups.len()];
        self.groups.iter().zip(&self.samples.labels).for_each(|(&group, &label)| labels[group].push(label));
        let weight = |labels: &Vec<usize>| match labels.array_windows().all(|[a, b]| a == b) {
            true => 1.0 / labels.len() as f64,
            false => 1.0,
        };
        let of_groups: Vec<f64> = labels.iter().map(weight).collect();
        self.groups.iter().map(|&group| of_groups[group]).collect()
    }
}
