//! Who takes part in a comparison, and what it measures.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::model;
use crate::options::{ComparisonDesign, Experiment, Settings};
use crate::refusal::{Result, refuse};
use crate::valuation::methods;

/// The entrant that every comparison adds.
pub const RANDOM: &str = "random";

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, Tsify)]
pub struct Entrant {
    pub method: String,
    /// Missing for a method that brings its own classifier.
    pub model: Option<String>,
}

/// Only `Lowest` is won by the lowest score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Highest,
    Lowest,
    Precision,
    Found,
}

impl Entrant {
    /// `among` are the other entrants. The classifier is named only where they have several.
    pub fn title(&self, among: &[Self]) -> String {
        let method = methods::kind(&self.method).map_or("Random order", |kind| kind.title);
        let mut models = among.iter().filter_map(|other| other.model.as_ref());
        match self.model.as_ref().filter(|&own| self.method != RANDOM && models.any(|other| other != own)) {
            Some(own) => format!("{method} ({})", model::kind(own).map_or(own.as_str(), |kind| kind.title)),
            None => method.into(),
        }
    }
}

impl ComparisonDesign {
    /// Refuses a design that names what is not on offer.
    pub fn entrants(&self, settings: &Settings) -> Result<Vec<Entrant>> {
        let has_several = self.task == Some(Experiment::Transfer) && !self.models.is_empty();
        let sources = if has_several { &self.models } else { std::slice::from_ref(&settings.model) };
        let valuers = self.methods.iter().filter(|&method| method != RANDOM);
        valuers.clone().try_for_each(|method| methods::kind(method).map(drop))?;
        sources.iter().chain(&self.target).try_for_each(|name| model::kind(name).map(drop))?;
        if valuers.clone().next().is_none() {
            refuse!("Choose at least one method.");
        }
        if self.measures(settings).is_empty() {
            refuse!("Choose at least one classifier to retrain.");
        }
        let entrant = |method: &str, model: &String| {
            let has_its_own = methods::kind(method).is_ok_and(|kind| !kind.uses_model);
            Entrant { method: method.into(), model: (!has_its_own).then(|| model.clone()) }
        };
        let valued = sources.iter().flat_map(|model| valuers.clone().map(move |method| entrant(method, model)));
        Ok(valued.chain([entrant(RANDOM, &sources[0])]).collect::<IndexSet<_>>().into_iter().collect())
    }

    /// Each with the classifier that it retrains.
    pub fn measures(&self, settings: &Settings) -> Vec<(Measure, Option<String>)> {
        match self.task.unwrap_or(Experiment::Removal) {
            Experiment::Noise => vec![(Measure::Precision, None), (Measure::Found, None)],
            Experiment::Transfer => self.target.iter().map(|target| (Measure::Highest, Some(target.clone()))).collect(),
            Experiment::Removal => {
                [Measure::Highest, Measure::Lowest].map(|order| (order, Some(settings.model.clone()))).into()
            }
        }
    }

    pub fn headline(&self) -> Measure {
        match self.task.unwrap_or(Experiment::Removal) {
            Experiment::Noise => Measure::Precision,
            Experiment::Removal if self.lowest_first => Measure::Lowest,
            Experiment::Removal | Experiment::Transfer => Measure::Highest,
        }
    }
}
