//! An experiment as a series of steps, each a job. Finished steps are noted, so experiments can share their values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::noise::detection;
use super::plan::{Entrant, Experiment, Measure, Plan, RANDOM};
use super::ranking::Ranking;
use super::removal::RemovalDesign;
use super::standings::{Lead, Outcome, Standing, standings};
use super::trial::{Sizes, Trial, TrialDesign};
use crate::bytes::Bytes;
use crate::data::Dataset;
use crate::refusal::Result;
use crate::valuation::{Settings, methods};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ComparisonReport {
    pub boards: Vec<Board>,
    /// Seeds that every entrant has finished.
    pub seeds: usize,
    pub sizes: Sizes,
    pub warnings: Vec<String>,
}

/// One chart's worth of results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Board {
    pub measure: Measure,
    /// The classifier that is retrained.
    pub target: Option<String>,
    /// Whether this is part of the public result.
    pub headline: bool,
    pub entrants: Vec<Entrant>,
    pub standings: Vec<Standing>,
    pub verdict: Option<Lead>,
}

/// All that a worker needs, besides the dataset.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub trial: TrialDesign,
    pub work: Work,
}

#[derive(Serialize, Deserialize)]
pub enum Work {
    /// Methods that share a pass.
    Rank {
        settings: Settings,
        methods: Vec<String>,
    },
    Remove(RemovalDesign),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Finding {
    Ranking(Ranking),
    Curve(Outcome),
}

/// A finding, under a key that holds all that it depends on.
pub type Note = (String, Finding);

pub struct Comparison {
    pub dataset: Dataset,
    plan: Plan,
    settings: Settings,
    /// How long each valuation runs, as part of every key.
    length: String,
    entrants: Vec<Entrant>,
    measures: Vec<(Measure, Option<String>)>,
    known: BTreeMap<String, Finding>,
    /// For each entrant in turn, seed after seed, its outcome under each measure.
    outcomes: Vec<Vec<Outcome>>,
    trial: (TrialDesign, Trial),
    warnings: Vec<String>,
}

/// A step, with the keys under which its findings are to be noted.
pub struct Wanted {
    pub step: Step,
    pub keys: Vec<String>,
}

/// Something, or the step that it still needs.
type Known<T> = std::result::Result<T, Box<Wanted>>;

fn design(plan: &Plan, settings: &Settings, repeat: usize) -> TrialDesign {
    let noise = (plan.experiment == Experiment::Noise).then_some(plan.noise);
    TrialDesign { seed: settings.seed.wrapping_add(repeat as u32), noise, train_rows: plan.train_rows }
}

impl Comparison {
    pub fn new(dataset: Dataset, plan: &Plan, settings: &Settings, length: String) -> Result<Self> {
        let (entrants, first) = (plan.entrants(settings)?, design(plan, settings, 0));
        Ok(Self {
            trial: (first.clone(), Trial::new(dataset.clone(), &first)?),
            dataset,
            plan: plan.clone(),
            settings: settings.clone(),
            length,
            entrants,
            measures: plan.measures(settings),
            known: BTreeMap::new(),
            outcomes: Vec::new(),
            warnings: Vec::new(),
        })
    }

    /// `note` must be from a comparison on the same dataset.
    pub fn recall(&mut self, note: &Bytes) -> Result<()> {
        let (key, finding): Note = note.unpack()?;
        self.known.insert(key, finding);
        Ok(())
    }

    /// The share of entrants' turns that are over, when the present turn is `part` done.
    pub fn share(&self, part: f64) -> f64 {
        (self.outcomes.len() as f64 + part) / (self.entrants.len() * self.plan.repeats) as f64
    }

    /// Takes every turn whose steps are known, and gives the first step that is not.
    pub fn advance(&mut self) -> Result<Option<Wanted>> {
        while self.share(0.0) < 1.0 {
            let (repeat, place) =
                (self.outcomes.len() / self.entrants.len(), self.outcomes.len() % self.entrants.len());
            let design = design(&self.plan, &self.settings, repeat);
            if design != self.trial.0 {
                self.trial = (design.clone(), Trial::new(self.dataset.clone(), &design)?);
            }
            match self.turn(&self.entrants[place]) {
                Err(wanted) => return Ok(Some(*wanted)),
                Ok((outcomes, warnings)) => {
                    self.outcomes.push(outcomes);
                    let new: Vec<_> = warnings.into_iter().filter(|warning| !self.warnings.contains(warning)).collect();
                    self.warnings.extend(new);
                }
            }
        }
        Ok(None)
    }

    fn settings_for(&self, method: &str, model: Option<&str>) -> Settings {
        let model = model.map_or(Settings::default().model, Into::into);
        Settings { method: method.into(), model, seed: self.trial.0.seed, ..self.settings.clone() }
    }

    fn key(&self, method: &str, model: Option<&str>) -> String {
        format!("{:?} {:?} {}", self.trial.0, self.settings_for(method, model), self.length)
    }

    fn wanted(&self, work: Work, keys: Vec<String>) -> Box<Wanted> {
        Box::new(Wanted { step: Step { trial: self.trial.0.clone(), work }, keys })
    }

    /// An entrant's outcomes and warnings on the present trial.
    fn turn(&self, Entrant { method, model }: &Entrant) -> Known<(Vec<Outcome>, Vec<String>)> {
        let model = model.as_deref();
        let ranking = match self.known.get(&self.key(method, model)) {
            Some(Finding::Ranking(ranking)) => Some(ranking),
            _ if method == RANDOM => None,
            _ => {
                let pass = |name: &String| methods::kind(name).map(|kind| kind.pass);
                let methods: Vec<String> =
                    self.plan.methods.iter().filter(|other| pass(other) == pass(method)).cloned().collect();
                let keys = methods.iter().map(|method| self.key(method, model)).collect();
                return Err(self.wanted(Work::Rank { settings: self.settings_for(method, model), methods }, keys));
            }
        };
        let (values, flipped) = (ranking.map(|ranking| ranking.values.clone()), &self.trial.1.flipped);
        let outcome = |(measure, target): &(Measure, Option<String>)| -> Known<Outcome> {
            let Some(target) = target else {
                // Without values all rows tie, which is what guessing comes to.
                let found = detection(values.as_deref().unwrap_or(&vec![0.0; flipped.len()]), flipped);
                return Ok(if *measure == Measure::Found { found.found } else { found.precision });
            };
            let key = format!("{} {measure:?} {target}", self.key(method, model));
            if let Some(Finding::Curve(outcome)) = self.known.get(&key) {
                return Ok(outcome.clone());
            }
            let (lowest_first, seed) = (*measure == Measure::Lowest, self.trial.0.seed);
            let score = self.settings.score.clone();
            let design = RemovalDesign { values: values.clone(), lowest_first, model: target.clone(), score, seed };
            Err(self.wanted(Work::Remove(design), vec![key]))
        };
        let outcomes = self.measures.iter().map(outcome).collect::<Known<_>>()?;
        Ok((outcomes, ranking.map_or(Vec::new(), |ranking| ranking.warnings.clone())))
    }

    /// Entrants are compared on the same seeds: those that all have finished, or else the first.
    pub fn report(&self) -> Option<ComparisonReport> {
        let (count, turns) = (self.entrants.len(), self.outcomes.len());
        let (seeds, entrants) = (turns / count, &self.entrants[..turns.min(count)]);
        let board = |(index, (measure, target)): (usize, &(Measure, Option<String>))| {
            let by_seed = |place: usize| {
                (0..seeds.max(1)).map(|seed| self.outcomes[seed * count + place][index].clone()).collect()
            };
            let outcomes: Vec<Vec<Outcome>> = (0..entrants.len()).map(by_seed).collect();
            let (standings, verdict) = standings(&outcomes, *measure != Measure::Lowest);
            let headline = *measure == self.plan.headline();
            Board {
                measure: *measure,
                target: target.clone(),
                headline,
                entrants: entrants.to_vec(),
                standings,
                verdict,
            }
        };
        (turns > 0).then(|| ComparisonReport {
            boards: self.measures.iter().enumerate().map(board).collect(),
            seeds,
            sizes: self.trial.1.sizes(),
            warnings: self.warnings.clone(),
        })
    }
}
