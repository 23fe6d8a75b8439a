//! The sources of evidence. Each gives a row's probability of every class, or a predicted number, without having seen its group's labels.

use super::kernel;
use super::labelled::{FOLDS, Labelled};
use super::regressors;
use crate::model::{Forest, Linear};
use crate::random::{Purpose, generator};
use crate::stats::counts;

const TREES: usize = 300;
/// A long table gets as many trees as keep their rows within this.
const TREE_ROWS: usize = 6_000_000;
const FEWEST_TREES: usize = 80;
const TREES_A_UNIT: usize = 5;
/// The kernel's cost is the cube of its rows, so large tables are dealt into shares.
const LARGEST_SHARE: usize = 1_200;

#[derive(Clone, Copy)]
pub enum EvidenceModel {
    Kernel,
    Logistic,
    Forest,
    Ridge,
    Boosting,
    /// All that there is to go by beside the votes, in a table that has no features.
    Shares,
}

pub const OF_CLASSES: [EvidenceModel; 3] = [EvidenceModel::Kernel, EvidenceModel::Logistic, EvidenceModel::Forest];

/// The wording of the probabilities that a user brings.
pub const OWN_MODEL: [&str; 3] = ["yours", "Your model", "The probabilities in the file that you gave."];

impl EvidenceModel {
    pub fn of(labelled: &Labelled) -> &'static [Self] {
        match labelled {
            _ if labelled.dataset.features.is_empty() => &[Self::Shares],
            _ if labelled.numbers.is_empty() => &OF_CLASSES,
            _ => &[Self::Ridge, Self::Boosting],
        }
    }

    /// How many figures it gives for each sample.
    pub fn width(self, labelled: &Labelled) -> usize {
        match self {
            Self::Ridge => 1,
            Self::Boosting => regressors::STAGES.len(),
            _ => labelled.classes.len(),
        }
    }

    /// Its name, its title and what it means.
    pub fn wording(self) -> [&'static str; 3] {
        match self {
            Self::Kernel => ["kernel", "Similar rows", "What other rows say, with the most alike counting most."],
            Self::Logistic => {
                ["logistic", "Logistic regression", "What a straight boundary says, when drawn without this row."]
            }
            Self::Forest => ["forest", "Random forest", "How the decision trees that never saw this row vote."],
            Self::Ridge => ["ridge", "Ridge regression", "What a straight line says, when drawn without this row."],
            Self::Boosting => {
                ["boosting", "Gradient boosting", "What small decision trees that never saw this row say."]
            }
            Self::Shares => ["shares", "How common each class is", "The table has no features, so no model has a say."],
        }
    }

    pub fn units(self, labelled: &Labelled) -> usize {
        match self {
            Self::Kernel => labelled.samples.count().div_ceil(LARGEST_SHARE),
            Self::Logistic | Self::Ridge | Self::Boosting => FOLDS,
            Self::Shares => 1,
            Self::Forest => (TREE_ROWS / labelled.samples.count()).clamp(FEWEST_TREES, TREES) / TREES_A_UNIT,
        }
    }

    /// Calls `tell` with a sample and its figures, for each sample that this unit judges.
    pub fn predict(
        self,
        unit: usize,
        labelled: &Labelled,
        forest: &mut Option<Forest>,
        mut tell: impl FnMut(usize, &[f64]),
    ) {
        let samples = &labelled.samples;
        let classes = labelled.classes.len();
        match self {
            Self::Kernel => {
                let share = labelled.share(unit, self.units(labelled));
                let probabilities = kernel::left_out_probabilities(samples, &share, &labelled.groups, classes);
                share
                    .iter()
                    .zip(probabilities.chunks(classes))
                    .for_each(|(&sample, probabilities)| tell(sample, probabilities));
            }
            Self::Logistic => {
                let model = labelled.fit_without(unit);
                for sample in (0..samples.count()).filter(|&sample| labelled.fold_of(sample) == unit) {
                    let scores = model.scores(samples.row(sample));
                    tell(sample, &(0..classes).map(|class| Linear::probability(&scores, class)).collect::<Vec<_>>());
                }
            }
            Self::Shares => {
                let sizes = counts(samples.labels.iter().copied(), classes);
                let sizes: Vec<f64> = sizes.into_iter().map(|size| size as f64).collect();
                (0..samples.count()).for_each(|sample| tell(sample, &sizes));
            }
            Self::Ridge => regressors::by_ridge(labelled, unit, tell),
            Self::Boosting => regressors::by_boosting(labelled, unit, tell),
            Self::Forest => {
                // Leaves of several rows outvote a wrong label among them, but a tiny table cannot spare the rows.
                let smallest_leaf = (samples.count() / (15 * classes)).clamp(1, 5);
                let forest =
                    forest.get_or_insert_with(|| Forest::new(samples, &labelled.groups, classes, smallest_leaf));
                for tree in unit * TREES_A_UNIT..(unit + 1) * TREES_A_UNIT {
                    forest.predict_unseen(generator(labelled.seed, Purpose::Tree, &[tree]), &mut tell);
                }
            }
        }
    }
}
