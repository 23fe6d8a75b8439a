//! What training without some rows does to the explained prediction, and to the model as a whole.

use serde::Serialize;
use tsify::Tsify;

use super::focus::Focus;
use super::trained::{Explained, Trained, mean_output, own_label};
use crate::data::{Dataset, Part, Sentences};
use crate::options::Settings;
use crate::refusal::Result;
use crate::stats::mean;
use crate::valuation::{scores, unseen_predictions};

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
    let score = scores::kind(settings.suited_to(dataset).score_name())?;
    let mut edited = dataset.clone();
    let mut trained = Trained::new(dataset, focus, settings)?;
    focus.edit(&mut edited, &Sentences::default());
    let (classes, before) = trained.explained(&edited, &focus.places, own_label(dataset, class));
    for part in without.iter().filter_map(|&place| (dataset.parts.get(place)? == &Part::Train).then_some(place)) {
        edited.parts[part] = Part::Unused;
    }
    let same_class = |place: usize| Some(classes[focus.places.iter().position(|&own| own == place)?]);
    let (_, after) = Trained::new(&edited, focus, settings)?.explained(&edited, &focus.places, same_class);
    let mut judged = 0;
    let mut outcome = |explained: Vec<Explained>, without: &[usize]| -> Result<RetrainedOutcome> {
        let (places, predictions) = unseen_predictions(dataset, settings, without)?;
        let labels = dataset.labels_of(&places);
        let weights = (score.weigh)(&labels, dataset.target.classes.len());
        let earned =
            predictions.rows().zip(labels).zip(weights).map(|((row, label), weight)| weight * (score.earn)(row, label));
        judged = places.len();
        let output = mean_output(&explained);
        Ok(RetrainedOutcome { explained, output, score: mean(&earned.collect::<Vec<_>>()) })
    };
    let (before, after) = (outcome(before, &[])?, outcome(after, without)?);
    Ok(Retrained { before, after, judged })
}
