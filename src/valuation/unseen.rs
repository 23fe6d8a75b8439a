//! What the model trained on every row makes of rows that it has not seen.

use std::rc::Rc;

use crate::data::{Dataset, Part, Problem, deal};
use crate::model::{self, Fitting, Learner, Predictions};
use crate::options::Settings;
use crate::refusal::Result;

const FOLDS: usize = 5;

/// The dev rows and their predictions or, with none, the training rows', cross-validated. The rows in `without` are
/// never trained on.
pub fn unseen_predictions(
    dataset: &Dataset,
    settings: &Settings,
    without: &[usize],
) -> Result<(Vec<usize>, Predictions)> {
    let (kind, seed) = (model::kind(&settings.model)?, settings.seed.into());
    let (train, dev) = (dataset.rows_in(Part::Train), dataset.rows_in(Part::Dev));
    let sizes: Vec<usize> = (0..FOLDS).map(|fold| (train.len() + fold) / FOLDS).collect();
    let folds = if dev.is_empty() { deal(dataset, &train, &sizes, seed) } else { vec![dev] };
    let mut all = Predictions::default();
    for fold in folds.iter().filter(|fold| !fold.is_empty()) {
        let is_learnt = |row: &usize| fold.binary_search(row).is_err() && !without.contains(row);
        let problem = Rc::new(Problem::of(dataset, &train.iter().copied().filter(is_learnt).collect::<Vec<_>>(), fold));
        let found =
            Learner::new(kind, problem.clone(), Fitting { tight: true, seed }).fit(&problem.train.all()).predict_dev();
        all.classes.extend(found.classes);
        all.outputs.extend(found.outputs);
    }
    Ok((folds.concat(), all))
}
