//! A review as a job: each unit is a share of one witness's work.

use serde::{Deserialize, Serialize};

use super::effect::effects;
use super::labelled::Labelled;
use super::report::{self, ReviewReport};
use super::witness::WITNESSES;
use crate::data::Dataset;
use crate::job::Job;
use crate::model::Forest;
use crate::refusal::Result;
use crate::valuation::Settings;

pub struct Review {
    labelled: Labelled,
    /// For each unit, its witness and its number among that witness's units.
    plan: Vec<(usize, usize)>,
    /// Binned on first use, since the coordinator grows no trees.
    forest: Option<Forest>,
    /// For each witness, the sum of all the chances that it gave each sample for each class.
    sums: [Vec<f64>; WITNESSES.len()],
    absorbed: usize,
    /// For the effect of the advice.
    settings: Settings,
    report: Option<ReviewReport>,
}

/// A witness's chance of each class for one sample.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Testimony {
    pub sample: usize,
    pub chances: Vec<f64>,
}

impl Review {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        settings.check()?;
        let labelled = Labelled::new(dataset, settings.seed.into())?;
        let units = |witness: usize| (0..WITNESSES[witness].units(&labelled)).map(move |unit| (witness, unit));
        let plan = (0..WITNESSES.len()).flat_map(units).collect();
        Ok(Self {
            labelled,
            plan,
            forest: None,
            sums: Default::default(),
            absorbed: 0,
            settings: settings.clone(),
            report: None,
        })
    }

    fn conclude(&self) -> ReviewReport {
        let chances = (0..WITNESSES.len()).map(|witness| self.chances(witness)).chain(self.own_chances());
        let mut report = report::of(&self.labelled, &chances.collect::<Vec<_>>());
        let effect =
            effects(&self.labelled.dataset, &report.advised(), &self.settings).ok().and_then(|mut all| all.pop());
        report.findings.iter_mut().for_each(|findings| findings.effect = effect.clone());
        report
    }

    /// The user's, if they gave any. They have none for dev rows.
    fn own_chances(&self) -> Option<Vec<f64>> {
        let Labelled { dataset, rows, classes, .. } = &self.labelled;
        let of = |row: usize, class: usize| match dataset.chances.get(row) {
            Some(chances) => chances.get(class).copied().unwrap_or(0.0),
            None => 1.0 / classes.len() as f64,
        };
        let all = rows.iter().flat_map(|&row| classes.iter().map(move |&class| of(row, class)));
        (!dataset.chances.is_empty()).then(|| all.collect())
    }

    /// A witness's sums as chances that add up to 1 for each sample.
    fn chances(&self, witness: usize) -> Vec<f64> {
        let classes = self.labelled.classes.len();
        let mut chances = self.sums[witness].clone();
        for sample in chances.chunks_mut(classes) {
            let total: f64 = sample.iter().sum();
            sample.iter_mut().for_each(|sum| *sum = if total > 0.0 { *sum / total } else { 1.0 / classes as f64 });
        }
        chances
    }
}

impl Job for Review {
    type Output = Vec<Testimony>;
    type Report = ReviewReport;

    fn units(&self) -> Option<usize> {
        Some(self.plan.len())
    }

    fn run(&mut self, unit: usize) -> Vec<Testimony> {
        let (witness, unit) = self.plan[unit];
        let mut output = Vec::new();
        WITNESSES[witness].testify(unit, &self.labelled, &mut self.forest, |sample, chances| {
            output.push(Testimony { sample, chances: chances.to_vec() });
        });
        output
    }

    fn absorb(&mut self, unit: usize, output: Vec<Testimony>) {
        let (sums, classes) = (&mut self.sums[self.plan[unit].0], self.labelled.classes.len());
        sums.resize(self.labelled.samples.count() * classes, 0.0);
        for Testimony { sample, chances } in output {
            sums[sample * classes..].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
        }
        self.absorbed = unit + 1;
    }

    fn report(&mut self) -> Option<ReviewReport> {
        if self.absorbed == self.plan.len() && self.report.is_none() {
            self.report = Some(self.conclude());
        }
        self.report.clone()
    }
}
