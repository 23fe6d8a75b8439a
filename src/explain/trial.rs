//! What training without some rows does to the explained prediction, and to the model as a whole.

use serde::Serialize;
use tsify::Tsify;

use super::focus::Focus;
use super::trained::{Explained, Trained, checking_plan, mean_output, own_label};
use crate::data::{Dataset, Part, Sentences};
use crate::options::Settings;
use crate::refusal::Result;
use crate::valuation::findings::{ModelCheck, check_folds, judge};

/// One side of the trial.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct RetrainedOutcome {
    pub explained: Vec<Explained>,
    /// The mean of their outputs.
    pub output: f64,
    /// On the dev rows, or else cross-validated. Rows that are left out of training are still judged.
    pub score: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Retrained {
    pub before: RetrainedOutcome,
    pub after: RetrainedOutcome,
    /// How many rows the scores rest on.
    pub judged: usize,
}

/// `without` holds places in the dataset.
pub fn try_without(
    dataset: &Dataset,
    focus: &Focus,
    class: Option<&str>,
    without: &[usize],
    settings: &Settings,
) -> Result<Retrained> {
    let class = class.map(|name| dataset.target.named(name)).transpose()?;
    let mut edited = dataset.clone();
    let mut trained = Trained::new(dataset, focus, settings)?;
    focus.edit(&mut edited, &Sentences::default());
    let (classes, before) = trained.explained(&edited, &focus.places, own_label(dataset, class));
    let is_left_out = |row: &usize| without.contains(row);
    dataset.rows_in(Part::Train).into_iter().filter(is_left_out).for_each(|row| edited.parts[row] = Part::Unused);
    let same_class = |place: usize| Some(classes[focus.places.iter().position(|&own| own == place)?]);
    let (_, after) = Trained::new(&edited, focus, settings)?.explained(&edited, &focus.places, same_class);
    let (plan, mut folds) = (checking_plan(dataset, settings)?, check_folds(dataset, settings.seed));
    let outcome = |explained: Vec<Explained>, folds: &[[Vec<usize>; 2]]| {
        let judged: Vec<_> = folds.iter().flat_map(|fold| judge(dataset, fold, plan.model, &plan)).collect();
        let score = ModelCheck::of(dataset, &judged, plan.model, &plan).score;
        RetrainedOutcome { output: mean_output(&explained), explained, score }
    };
    let before = outcome(before, &folds);
    folds.iter_mut().for_each(|[train, _]| train.retain(|row| !is_left_out(row)));
    Ok(Retrained { before, after: outcome(after, &folds), judged: folds.iter().map(|fold| fold[1].len()).sum() })
}
