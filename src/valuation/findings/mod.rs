//! The values of rows with what a user asks next: is the model any good, and which classes get in each other's way?

mod check;
mod drift;
mod matrix;
mod signal;

use serde::{Deserialize, Serialize};

pub use check::{Judged, ModelCheck, check_folds, judge, predict};
pub use matrix::{ClassMatrix, Confusion};
pub use signal::{NO_SIGNAL, has_signal, lacks_signal, no_signal};

use super::split::SplitOutput;
use super::{Valuation, ValueResult};
use crate::data::{Dataset, Part};
use crate::job::Job;
use crate::model::logistic;
use crate::notice::Notice;
use crate::options::{Settings, StoppingRule};
use crate::refusal::Result;

/// What does not depend on the values. A worker makes it, with the first unit.
#[derive(Serialize, Deserialize)]
pub struct Examination {
    check: ModelCheck,
    notices: Vec<Notice>,
}

/// What may make any values of this table misleading. A drift can hide a signal, so both are told.
pub fn doubts(dataset: &Dataset) -> Vec<Notice> {
    (!has_signal(dataset)).then(no_signal).into_iter().chain(drift::time_order(dataset)).collect()
}

pub struct Findings {
    valuation: Valuation,
    examination: Option<Examination>,
}

impl Findings {
    pub fn new(dataset: Dataset, settings: &Settings, stop: &StoppingRule) -> Result<Self> {
        Ok(Self { valuation: Valuation::of_rows(dataset, settings, stop)?, examination: None })
    }

    fn examine(&self) -> Examination {
        let Valuation { dataset, plan, .. } = &self.valuation;
        // A method with no model is chosen to be quick, so the check must be quick too.
        let is_quick = plan.method.uses_model || dataset.rows_in(Part::Train).len() <= plan.model.most_quick_rows;
        let model = if is_quick { plan.model } else { &logistic::KIND };
        let folds = check_folds(dataset, plan.settings.seed);
        let judged: Vec<Judged> = folds.iter().flat_map(|fold| judge(dataset, fold, model, plan)).collect();
        Examination { check: ModelCheck::of(dataset, &judged, model, plan), notices: doubts(dataset) }
    }
}

impl Job for Findings {
    type Output = (SplitOutput, Option<Examination>);
    type Report = ValueResult;

    fn units(&self) -> Option<usize> {
        self.valuation.units()
    }

    fn run(&mut self, unit: usize) -> Self::Output {
        (self.valuation.run(unit), (unit == 0).then(|| self.examine()))
    }

    fn absorb(&mut self, unit: usize, (output, examination): Self::Output) {
        self.valuation.absorb(unit, output);
        self.examination = self.examination.take().or(examination);
    }

    fn waits_to_settle(&self) -> bool {
        self.valuation.waits_to_settle()
    }

    fn is_settled(&self) -> bool {
        self.valuation.is_settled()
    }

    fn units_to_settle(&self) -> Option<f64> {
        self.valuation.units_to_settle()
    }

    fn has_report(&self) -> bool {
        self.valuation.has_report()
    }

    fn report(&mut self) -> Option<ValueResult> {
        let mut result = self.valuation.report()?;
        let Examination { check, notices } = self.examination.as_ref()?;
        let is_noise = lacks_signal(notices);
        if is_noise {
            result.rows.iter_mut().for_each(|row| row.unusual = None);
        }
        result.confusions = matrix::confusions(&self.valuation.dataset, &result, check, is_noise);
        result.class_matrix = matrix::class_matrix(&result);
        result.model_check = Some(check.clone());
        result.remark([&notices[..], &result.remarks.notices].concat());
        Some(result)
    }
}
