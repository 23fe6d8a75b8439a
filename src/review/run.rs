//! A review as a job: each unit is a share of one model's work. Checks change none of those, so a later review recalls them.

use serde::{Deserialize, Serialize};

use super::conclusion::conclusion;
use super::evidence::EvidenceModel;
use super::labelled::Labelled;
use super::opinions::opinions;
use super::result::ReviewResult;
use super::trusted;
use crate::bytes::Bytes;
use crate::data::{Dataset, FEWEST_AS_DEV};
use crate::job::Job;
use crate::model::Forest;
use crate::notice::Notice;
use crate::options::Settings;
use crate::refusal::Result;
use crate::table::Decisions;
use crate::valuation::Plan;
use crate::valuation::findings::has_signal;

pub struct Review {
    labelled: Labelled,
    /// For each unit, its model and its number among that model's units.
    plan: Vec<(usize, usize)>,
    /// Binned on first use, since the coordinator grows no trees.
    forest: Option<Forest>,
    /// The spot checks that values are measured against; empty if values are not wanted.
    dev: Decisions,
    found: Found,
    /// How many units some note holds already.
    noted: usize,
    /// The settings measure the effect of the advice.
    settings: Settings,
    report: Option<ReviewResult>,
}

/// What the units so far have found.
#[derive(Default, Serialize, Deserialize)]
struct Found {
    seed: u32,
    units: usize,
    /// For each model, the sum of all the figures that it gave each sample.
    sums: Vec<Vec<f64>>,
    has_signal: bool,
    /// The review's `dev`, packed, to tell whether the values still hold.
    dev: Bytes,
    /// For each sample, the sum and the number of its values.
    values: Vec<(f64, f64)>,
}

/// What a unit says of one sample: a model's figures, or else the sample's value.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RowFigures {
    pub sample: usize,
    pub figures: Vec<f64>,
}

impl Review {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        Plan::of(settings)?;
        let labelled = Labelled::new(dataset, settings.seed.into())?;
        let models = EvidenceModel::of(&labelled);
        let units = |model: usize| (0..models[model].units(&labelled)).map(move |unit| (model, unit));
        let plan = (0..models.len()).flat_map(units).collect();
        let sums = models.iter().map(|model| vec![0.0; labelled.samples.count() * model.width(&labelled)]).collect();
        Ok(Self {
            labelled,
            plan,
            forest: None,
            dev: Vec::new(),
            found: Found { seed: settings.seed, sums, ..Found::default() },
            noted: 0,
            settings: settings.clone(),
            report: None,
        })
    }

    /// A review that also values the rows against the spot checks, if those can be dev rows.
    pub fn with_values(mut dataset: Dataset, settings: &Settings) -> Result<Self> {
        let mut dev = dataset.decisions_of_checks(dataset.trusted_rows());
        // So that one more spot check does not start the valuation over.
        dev.truncate(dataset.spot_checks().len() / FEWEST_AS_DEV * FEWEST_AS_DEV);
        if let Err(refusal) = dataset.check_spot_checks() {
            dataset.notices.push(Notice::new("no-checked-dev", refusal.message));
            dev.clear();
        }
        let mut review = Self::new(dataset, settings)?;
        review.found.dev = Bytes::pack(&dev);
        review.dev = dev;
        Ok(review)
    }

    fn conclude(&self) -> ReviewResult {
        let Found { sums, values, has_signal, .. } = &self.found;
        let values: Vec<f64> = values.iter().map(|(sum, count)| sum / count.max(1.0)).collect();
        conclusion(&self.labelled, &*opinions(&self.labelled, sums), &values, *has_signal, &self.settings)
    }
}

impl Job for Review {
    type Output = Vec<RowFigures>;
    type Report = ReviewResult;

    fn units(&self) -> Option<usize> {
        Some(self.plan.len() + if self.dev.is_empty() { 0 } else { trusted::UNITS })
    }

    fn run(&mut self, unit: usize) -> Vec<RowFigures> {
        let mut output = Vec::new();
        let mut tell = |sample: usize, figures: &[f64]| output.push(RowFigures { sample, figures: figures.to_vec() });
        match self.plan.get(unit) {
            Some(&(model, unit)) => {
                EvidenceModel::of(&self.labelled)[model].predict(unit, &self.labelled, &mut self.forest, tell)
            }
            None => {
                let values = trusted::values(&self.labelled, &self.dev, unit - self.plan.len());
                values.into_iter().flatten().for_each(|(sample, value)| tell(sample, &[value]));
            }
        }
        output
    }

    fn absorb(&mut self, unit: usize, output: Vec<RowFigures>) {
        let Found { sums, values, .. } = &mut self.found;
        for RowFigures { sample, figures } in output {
            if let Some(&(model, _)) = self.plan.get(unit) {
                sums[model][sample * figures.len()..].iter_mut().zip(figures).for_each(|(sum, figure)| *sum += figure);
            } else {
                values.resize(self.labelled.samples.count(), (0.0, 0.0));
                values[sample] = (values[sample].0 + figures[0], values[sample].1 + 1.0);
            }
        }
        self.found.units = unit + 1;
        if self.found.units == self.plan.len() {
            let dataset = &self.labelled.dataset;
            // Votes alone are no worse for having no features to be predicted from.
            self.found.has_signal = dataset.features.is_empty() || has_signal(dataset);
        }
    }

    fn note(&mut self) -> Option<Bytes> {
        let before = std::mem::replace(&mut self.noted, self.found.units);
        (self.found.units > before).then(|| Bytes::pack_tightly(&self.found))
    }

    fn recall(&mut self, note: &Bytes) -> Result<usize> {
        let earlier: Found = note.unpack()?;
        if earlier.seed == self.found.seed && earlier.dev == self.found.dev {
            self.found = earlier;
        } else if earlier.seed == self.found.seed {
            let dev = std::mem::take(&mut self.found.dev);
            self.found = Found { units: self.plan.len(), dev, values: Vec::new(), ..earlier };
        }
        self.noted = self.found.units;
        Ok(self.noted)
    }

    fn report(&mut self) -> Option<ReviewResult> {
        if Some(self.found.units) == self.units() && self.report.is_none() {
            self.report = Some(self.conclude());
        }
        self.report.clone()
    }
}
