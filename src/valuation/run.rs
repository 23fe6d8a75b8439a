//! A valuation as a job: a unit is one round of every fold.

use super::report::{Report, RowValue, Worth};
use super::samplers::STREAMS;
use super::settings::{Mode, Plan, Settings};
use super::split::{Findings, Split, SplitOutput, Unscaled};
use crate::data::{Dataset, cautions};
use crate::job::Job;
use crate::refusal::Result;
use crate::stats::spearman;

pub(super) const SETTLED_AGREEMENT: f64 = 0.95;
/// Later checkpoints are each an eighth further on.
const FIRST_CHECKPOINT: usize = 100;
/// With fewer rounds, a standard error or an agreement would itself be mostly noise.
const FEWEST_ROUNDS: usize = 10;

pub struct Valuation {
    dataset: Dataset,
    plan: Plan,
    split: Split,
    absorbed: usize,
    failures: usize,
    checkpoint: usize,
    settled: bool,
}

impl Valuation {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        let plan = settings.check()?;
        let split = Split::new(&dataset, &plan)?;
        Ok(Self { dataset, plan, split, absorbed: 0, failures: 0, checkpoint: FIRST_CHECKPOINT, settled: false })
    }

    /// The Spearman correlation to expect between this run and one with fresh draws: that of its two independent
    /// streams, stepped up to the whole run's length by the Spearman–Brown formula.
    fn agreement(&self) -> Option<f64> {
        if self.units().is_some() || self.absorbed < FEWEST_ROUNDS {
            return None;
        }
        let values = |stream| self.split.findings(Some(stream)).rows.iter().map(|row| row.value).collect();
        let [first, second]: [Vec<f64>; STREAMS] = std::array::from_fn(values);
        spearman(&first, &second).map(|half| 2.0 * half.max(0.0) / (1.0 + half.max(0.0)))
    }

    fn warnings(&self, unscaled: &[Unscaled], report: &Report) -> Vec<String> {
        let mut warnings = cautions(&self.dataset);
        for &Unscaled { fold, class, cause } in unscaled {
            let place = if report.halves { [" in the first half", " in the second half"][fold] } else { "" };
            let name = &self.dataset.classes[class];
            warnings.push(format!(
                "The values of the class “{name}”{place} are 0, because {cause}. Raw values still rank its rows."
            ));
        }
        if self.plan.method.uses_model && !self.plan.method.classwise {
            let missed = report.classes.iter().filter(|class| class.rows > 0 && class.recall == Some(0.0));
            warnings.extend(missed.map(|class| format!("The full model never gets the class “{}” right.", class.name)));
        }
        if self.failures > 0 {
            let failures = self.failures;
            warnings
                .push(format!("{failures} model fits stopped before they converged, so values may be slightly off."));
        }
        warnings
    }
}

impl Job for Valuation {
    type Output = SplitOutput;
    type Report = Report;

    fn units(&self) -> Option<usize> {
        self.split.exact_units()
    }

    fn run(&mut self, unit: usize) -> SplitOutput {
        self.split.run(unit)
    }

    fn absorb(&mut self, unit: usize, output: SplitOutput) {
        self.failures += output.iter().flatten().map(|fold| fold.failures).sum::<usize>();
        self.split.absorb(unit, output);
        self.absorbed = unit + 1;
        let watching = self.plan.settings.mode == Mode::UntilStable && self.units().is_none();
        if watching && self.absorbed == self.checkpoint {
            self.checkpoint = (self.checkpoint + self.checkpoint / 8).next_multiple_of(STREAMS);
            // Values that are all equal leave nothing to settle.
            self.settled = self.agreement().is_none_or(|agreement| agreement >= SETTLED_AGREEMENT);
        }
    }

    fn is_settled(&self) -> bool {
        self.settled
    }

    fn units_to_settle(&self) -> Option<f64> {
        let odds = |agreement: f64| agreement / (1.0 - agreement);
        let now = (self.plan.settings.mode == Mode::UntilStable).then(|| self.agreement())??;
        Some(self.absorbed as f64 * odds(SETTLED_AGREEMENT) / odds(now.max(0.01)))
    }

    fn report(&mut self) -> Option<Report> {
        if self.absorbed < self.units().unwrap_or(1) {
            return None;
        }
        let exact = self.units().is_some();
        let numbered = self.dataset.file_rows.iter().zip(&self.dataset.labels);
        let mut rows: Vec<RowValue> = numbered.map(|(&row, &class)| RowValue { row, class, worth: None }).collect();
        let Findings { rows: estimates, unscaled } = self.split.findings(None);
        for estimate in estimates {
            let stderr =
                Some(estimate.error).filter(|error| (exact || self.absorbed >= FEWEST_ROUNDS) && error.is_finite());
            rows[estimate.row].worth = Some(Worth::new(estimate.value, estimate.raw, stderr, estimate.by_class));
        }
        let report = Report {
            rows,
            classes: self.split.classes(&self.dataset.classes),
            settings: self.plan.settings.clone(),
            classwise: self.plan.method.classwise,
            exact,
            rounds: if exact { 0 } else { self.absorbed },
            agreement: self.agreement(),
            settled: self.settled,
            halves: self.split.folds.len() > 1,
            ..Report::default()
        }
        .summarised();
        Some(Report { warnings: self.warnings(&unscaled, &report), ..report })
    }
}
