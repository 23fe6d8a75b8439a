//! An experiment as a series of steps, each a job. Finished steps are noted, so experiments can share their values.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::noise::detection;
use super::plan::{Entrant, Measure, RANDOM};
use super::ranking::Ranking;
use super::removal::RemovalDesign;
use super::standings::{Outcome, Standing, standings};
use super::trial::{Sizes, Trial, TrialDesign};
use crate::bytes::Bytes;
use crate::data::Dataset;
use crate::notice::{Notice, Remarks, Verdict};
use crate::options::{ComparisonDesign, Experiment, Settings};
use crate::refusal::Result;
use crate::valuation::methods;
use crate::wording::counted;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct CompareResult {
    /// Under the experiment's own measure.
    pub results: Vec<CompareRow>,
    pub sizes: Sizes,
    #[serde(flatten)]
    pub remarks: Remarks,
    /// Seeds that every entrant has finished.
    pub seeds: usize,
    /// Under every measure.
    pub boards: Vec<Board>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct CompareRow {
    #[serde(flatten)]
    pub entrant: Entrant,
    /// The classifier that is retrained.
    pub target: Option<String>,
    #[serde(flatten)]
    pub standing: Standing,
}

/// One chart's worth of results.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Board {
    pub measure: Measure,
    pub target: Option<String>,
    pub rows: Vec<CompareRow>,
    /// The place of the best row, and by how much it leads.
    pub winner: Option<usize>,
    pub verdict: Option<Verdict>,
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
    plan: ComparisonDesign,
    settings: Settings,
    /// How long each valuation runs, as part of every key.
    length: String,
    entrants: Vec<Entrant>,
    measures: Vec<(Measure, Option<String>)>,
    known: BTreeMap<String, Finding>,
    /// For each entrant in turn, seed after seed, its outcome under each measure.
    outcomes: Vec<Vec<Outcome>>,
    trial: (TrialDesign, Trial),
    notices: Vec<Notice>,
}

/// A step, with the keys under which its findings are to be noted.
pub struct NeededStep {
    pub step: Step,
    pub keys: Vec<String>,
}

/// Something, or the step that it still needs.
type Known<T> = std::result::Result<T, Box<NeededStep>>;

fn design(plan: &ComparisonDesign, settings: &Settings, repeat: usize) -> TrialDesign {
    let noise = (plan.task == Some(Experiment::Noise)).then_some(plan.noise);
    TrialDesign { seed: settings.seed.wrapping_add(repeat as u32), noise, train_rows: plan.train_rows }
}

impl Comparison {
    pub fn new(dataset: Dataset, plan: &ComparisonDesign, settings: &Settings, length: String) -> Result<Self> {
        let entrants = plan.entrants(settings)?;
        let first = design(plan, settings, 0);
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
            notices: Vec::new(),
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
    pub fn advance(&mut self) -> Result<Option<NeededStep>> {
        while self.share(0.0) < 1.0 {
            let (repeat, place) =
                (self.outcomes.len() / self.entrants.len(), self.outcomes.len() % self.entrants.len());
            let design = design(&self.plan, &self.settings, repeat);
            if design != self.trial.0 {
                self.trial = (design.clone(), Trial::new(self.dataset.clone(), &design)?);
            }
            match self.turn(&self.entrants[place]) {
                Err(wanted) => return Ok(Some(*wanted)),
                Ok((outcomes, notices)) => {
                    self.outcomes.push(outcomes);
                    let new: Vec<_> = notices.into_iter().filter(|notice| !self.notices.contains(notice)).collect();
                    self.notices.extend(new);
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

    fn wanted(&self, work: Work, keys: Vec<String>) -> Box<NeededStep> {
        Box::new(NeededStep { step: Step { trial: self.trial.0.clone(), work }, keys })
    }

    /// An entrant's outcomes and notices on the present trial.
    fn turn(&self, Entrant { method, model }: &Entrant) -> Known<(Vec<Outcome>, Vec<Notice>)> {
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
        let values = ranking.map(|ranking| ranking.values.clone());
        let flipped = &self.trial.1.flipped;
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
            let lowest_first = *measure == Measure::Lowest;
            let seed = self.trial.0.seed;
            let score = self.settings.score_name().into();
            let design = RemovalDesign { values: values.clone(), lowest_first, model: target.clone(), score, seed };
            Err(self.wanted(Work::Remove(design), vec![key]))
        };
        let outcomes = self.measures.iter().map(outcome).collect::<Known<_>>()?;
        Ok((outcomes, ranking.map_or(Vec::new(), |ranking| ranking.notices.clone())))
    }

    /// Entrants are compared on the same seeds: those that all have finished, or else the first.
    pub fn report(&self) -> Option<CompareResult> {
        let count = self.entrants.len();
        let seeds = self.outcomes.len() / count;
        let entrants = Some(&self.entrants[..self.outcomes.len().min(count)]).filter(|some| !some.is_empty())?;
        let titles: Vec<String> = entrants.iter().map(|entrant| entrant.title(&self.entrants)).collect();
        let board = |(index, (measure, target)): (usize, &(Measure, Option<String>))| {
            let by_seed = |place: usize| {
                (0..seeds.max(1)).map(|seed| self.outcomes[seed * count + place][index].clone()).collect()
            };
            let outcomes: Vec<Vec<Outcome>> = (0..entrants.len()).map(by_seed).collect();
            let (standings, lead) = standings(&outcomes, *measure != Measure::Lowest);
            let row = |(entrant, standing): (&Entrant, Standing)| CompareRow {
                entrant: entrant.clone(),
                target: target.clone(),
                standing,
            };
            Board {
                measure: *measure,
                target: target.clone(),
                rows: entrants.iter().zip(standings).map(row).collect(),
                winner: lead.as_ref().map(|lead| lead.winner),
                verdict: lead.map(|lead| lead.verdict(&titles)),
            }
        };
        let boards: Vec<Board> = self.measures.iter().enumerate().map(board).collect();
        let headlines = || boards.iter().filter(|board| board.measure == self.plan.headline());
        let named = |board: &Board| {
            let verdict = board.verdict.clone()?;
            let target = board.target.as_ref().filter(|_| headlines().count() > 1);
            let message =
                target.map_or(verdict.message.clone(), |target| format!("Retraining {target}: {}", verdict.message));
            Some(Verdict { message, ..verdict })
        };
        let verdicts = [self.about_rows()].into_iter().chain(headlines().filter_map(named));
        Some(CompareResult {
            results: headlines().flat_map(|board| board.rows.clone()).collect(),
            sizes: self.trial.1.sizes(),
            remarks: Remarks::new(verdicts.collect(), self.notices.clone()),
            seeds,
            boards,
        })
    }

    fn about_rows(&self) -> Verdict {
        let Sizes { train, dev, test } = self.trial.1.sizes();
        let scoring = if dev > 0 { counted(dev, "dev row") } else { "two halves that score each other".into() };
        let tested =
            if self.trial.0.noise.is_some() { String::new() } else { format!(", with {}", counted(test, "test row")) };
        Verdict::new("rows", "split", format!("{}, valued on {scoring}{tested}.", counted(train, "training row")))
    }
}
