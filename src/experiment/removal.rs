//! The test score as training rows are removed in order of value.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::standings::Outcome;
use crate::data::{Dataset, Part, Problem};
use crate::job::Job;
use crate::model::{self, Fitting, Learner, Pace};
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::{ascending, descending, tidy};
use crate::valuation::scores::{self, Scoring};

const STEPS_A_UNIT: usize = 64;
const CHECKPOINTS: usize = 25;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RemovalDesign {
    /// One for each training row; without them the order is random.
    pub values: Option<Vec<f64>>,
    pub lowest_first: bool,
    pub model: String,
    pub score: String,
    pub seed: u32,
}

pub struct Removal {
    learner: Learner,
    scoring: Scoring,
    order: Vec<usize>,
    /// For each unit, the counts of removed rows at which it measures, which are consecutive.
    units: Vec<Vec<usize>>,
    measured: Vec<(usize, f64)>,
}

/// Σⱼ (a₀ − aⱼ) / j
pub fn weighted_accuracy_drop(curve: &[f64]) -> f64 {
    curve.iter().enumerate().skip(1).map(|(removed, accuracy)| (curve[0] - accuracy) / removed as f64).sum()
}

/// Denser at the start, where the score weighs most.
fn checkpoints(last: usize) -> Vec<usize> {
    let place = |index: usize| (last * index * index).div_ceil((CHECKPOINTS - 1).pow(2)).max(index).min(last);
    let mut places: Vec<usize> = (0..CHECKPOINTS).map(place).collect();
    places.dedup();
    places
}

impl Removal {
    pub fn new(dataset: &Dataset, design: &RemovalDesign) -> Result<Self> {
        let kind = model::kind(&design.model)?;
        let train = dataset.rows_in(Part::Train);
        // Rows that tie, in value or as neighbours, keep this random order and never the file's.
        let deck = shuffled((0..train.len()).collect(), &mut generator(design.seed.into(), Purpose::Order, &[]));
        let dealt: Vec<usize> = deck.iter().map(|&place| train[place]).collect();
        let problem = Problem::of(dataset, &dealt, &dataset.rows_in(Part::Test));
        let order = match &design.values {
            Some(values) if values.len() != deck.len() => refuse!("Every training row needs one value."),
            Some(values) => {
                let values: Vec<f64> = deck.iter().map(|&place| tidy(values[place])).collect();
                if design.lowest_first { ascending(&values) } else { descending(&values) }
            }
            None => problem.train.all(),
        };
        let last = order.len() / 2;
        let units = match kind.pace {
            Pace::Updates | Pace::Rewinds => {
                (0..=last).collect::<Vec<_>>().chunks(STEPS_A_UNIT).map(Vec::from).collect()
            }
            Pace::Refits | Pace::TargetOnly => checkpoints(last).into_iter().map(|place| vec![place]).collect(),
        };
        let scoring = Scoring::new(scores::kind(&design.score)?, &problem);
        let learner = Learner::new(kind, Rc::new(problem), Fitting { tight: true, seed: design.seed.into() });
        Ok(Self { learner, scoring, order, units, measured: Vec::new() })
    }
}

impl Job for Removal {
    /// The accuracy at each of the unit's counts.
    type Output = Vec<f64>;
    type Report = Outcome;

    fn units(&self) -> Option<usize> {
        Some(self.units.len())
    }

    /// Works backwards, since a model can take a row but cannot give one up.
    fn run(&mut self, unit: usize) -> Vec<f64> {
        let Some((&last, earlier)) = self.units.get(unit).and_then(|places| places.split_last()) else {
            return Vec::new();
        };
        let mut accuracies = vec![self.scoring.score(self.learner.fit(&self.order[last..]))];
        accuracies
            .extend(earlier.iter().rev().map(|&removed| self.scoring.score(self.learner.add(self.order[removed]))));
        accuracies.reverse();
        accuracies
    }

    fn absorb(&mut self, unit: usize, output: Vec<f64>) {
        self.measured.extend(self.units.get(unit).into_iter().flatten().copied().zip(output));
    }

    fn report(&mut self) -> Option<Outcome> {
        let mut curve: Vec<f64> = self.measured.iter().take(1).map(|first| first.1).collect();
        for &[(from, before), (to, after)] in self.measured.array_windows() {
            curve.extend(
                (from + 1..=to).map(|place| after + (before - after) * (to - place) as f64 / (to - from) as f64),
            );
        }
        Some(Outcome { score: weighted_accuracy_drop(&curve), x: (0..curve.len()).map(|x| x as f64).collect(), curve })
    }
}
