//! What a user may choose about a comparison, and who and what it then measures.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::model;
use crate::refusal::{Result, refuse};
use crate::valuation::{Settings, methods};

/// The entrant that every comparison adds.
pub const RANDOM: &str = "random";
const MOST_REPEATS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Experiment {
    Removal,
    Noise,
    Transfer,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub experiment: Experiment,
    pub methods: Vec<String>,
    /// The classifiers that value in transfer, in place of the settings' own.
    #[tsify(optional)]
    pub sources: Option<Vec<String>>,
    /// The classifiers that transfer retrains.
    pub targets: Vec<String>,
    pub repeats: usize,
    pub noise: f64,
    #[tsify(optional)]
    pub train_rows: Option<usize>,
    /// Which of removal's two orders is the public result.
    pub lowest_first: bool,
}

/// As in the paper.
impl Default for Plan {
    fn default() -> Self {
        Self {
            experiment: Experiment::Removal,
            methods: ["cs", "tmc", "beta", "loo"].map(String::from).into(),
            sources: None,
            targets: vec!["mlp".into()],
            repeats: 1,
            noise: 0.2,
            train_rows: None,
            lowest_first: false,
        }
    }
}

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

impl Plan {
    fn sources<'a>(&'a self, settings: &'a Settings) -> &'a [String] {
        let chosen = self.sources.as_deref().filter(|_| self.experiment == Experiment::Transfer);
        chosen.unwrap_or(std::slice::from_ref(&settings.model))
    }

    /// Refuses a plan that names what is not on offer.
    pub fn entrants(&self, settings: &Settings) -> Result<Vec<Entrant>> {
        let sources = self.sources(settings);
        let valuers = self.methods.iter().filter(|&method| method != RANDOM);
        valuers.clone().try_for_each(|method| methods::kind(method).map(drop))?;
        sources.iter().chain(&self.targets).try_for_each(|name| model::kind(name).map(drop))?;
        if valuers.clone().next().is_none() {
            refuse!("Choose at least one method.");
        }
        if sources.is_empty() || self.measures(settings).is_empty() {
            refuse!("Choose at least one classifier to value with, and one to retrain.");
        }
        if !(1..=MOST_REPEATS).contains(&self.repeats) {
            refuse!("A comparison runs 1 to {MOST_REPEATS} seeds, not {}.", self.repeats);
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
        match self.experiment {
            Experiment::Noise => vec![(Measure::Precision, None), (Measure::Found, None)],
            Experiment::Transfer => {
                self.targets.iter().map(|target| (Measure::Highest, Some(target.clone()))).collect()
            }
            Experiment::Removal => {
                [Measure::Highest, Measure::Lowest].map(|order| (order, Some(settings.model.clone()))).into()
            }
        }
    }

    pub fn headline(&self) -> Measure {
        match self.experiment {
            Experiment::Noise => Measure::Precision,
            Experiment::Removal if self.lowest_first => Measure::Lowest,
            Experiment::Removal | Experiment::Transfer => Measure::Highest,
        }
    }
}
