//! The values of rows with what a user asks next: is the model any good, and which classes get in each other's way?

mod check;
mod drift;
mod likeness;
mod matrix;
mod shrinkage;
mod signal;

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

pub use check::{Judged, ModelCheck, check_folds, judge, predict};
pub use matrix::{ClassMatrix, Confusion};
pub use signal::{NO_SIGNAL, has_signal, lacks_signal, no_signal};

use super::split::SplitOutput;
use super::{Valuation, ValueResult};
use crate::data::{Dataset, Part};
use crate::job::Job;
use crate::model::{ModelKind, logistic};
use crate::notice::Notice;
use crate::options::{Settings, StoppingRule};
use crate::refusal::Result;
use likeness::Kin;

/// What does not depend on the values. A worker makes it, with the first unit.
#[derive(Serialize, Deserialize)]
pub struct Examination {
    /// What the model made of the rows that it is checked on.
    judged: Vec<Judged>,
    /// And of the training rows, where those are others and their target is a number.
    unseen: Option<Vec<Judged>>,
    notices: Vec<Notice>,
}

/// What may make any values of this table misleading. A drift can hide a signal, so both are told.
pub fn doubts(dataset: &Dataset) -> Vec<Notice> {
    (!has_signal(dataset)).then(no_signal).into_iter().chain(drift::time_order(dataset)).collect()
}

pub struct Findings {
    valuation: Valuation,
    examination: Option<Examination>,
    /// Made on first use, since a run that is shown only once it has settled needs none.
    kin: OnceCell<Vec<Kin>>,
}

impl Findings {
    pub fn new(dataset: Dataset, settings: &Settings, stop: &StoppingRule) -> Result<Self> {
        Ok(Self { valuation: Valuation::of_rows(dataset, settings, stop)?, examination: None, kin: OnceCell::new() })
    }

    /// A method with no model is chosen to be quick, so the check must be quick too.
    fn checked_model(&self) -> &'static ModelKind {
        let Valuation { dataset, plan, .. } = &self.valuation;
        let is_quick = plan.method.uses_model || dataset.rows_in(Part::Train).len() <= plan.model.most_quick_rows;
        if is_quick { plan.model } else { &logistic::KIND }
    }

    fn examine(&self) -> Examination {
        let Valuation { dataset, plan, .. } = &self.valuation;
        let judged = |folds: Vec<[Vec<usize>; 2]>| -> Vec<Judged> {
            folds.iter().flat_map(|fold| judge(dataset, fold, self.checked_model(), plan)).collect()
        };
        let seed = plan.settings.seed;
        let needs_more = dataset.target.measured.is_some() && dataset.parts.contains(&Part::Dev);
        let unseen =
            needs_more.then(|| judged(dataset.folds(&dataset.rows_in(Part::Train), check::FOLDS, seed.into())));
        Examination { judged: judged(check_folds(dataset, seed)), unseen, notices: doubts(dataset) }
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

    fn grain(&self) -> usize {
        self.valuation.grain()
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
        let Examination { judged, unseen, notices } = self.examination.as_ref()?;
        let Valuation { dataset, plan, .. } = &self.valuation;
        let check = ModelCheck::of(dataset, judged, self.checked_model(), plan);
        for it in unseen.as_ref().unwrap_or(judged).iter().filter(|_| dataset.target.measured.is_some()) {
            result.rows[it.row].predicted = Some(it.output);
        }
        let halves = (plan.samples() && self.valuation.stability.is_open()).then(|| self.valuation.halves());
        if let Some(halves) = halves.as_ref().filter(|_| result.agreement.is_some() && !plan.settings.whole_orders) {
            shrinkage::shrink(&mut result, self.kin.get_or_init(|| Kin::all(dataset, plan.model)), halves);
        }
        let is_noise = lacks_signal(notices);
        if is_noise {
            result.rows.iter_mut().for_each(|row| row.unusual = None);
        }
        result.confusions = matrix::confusions(dataset, &result, &check, is_noise, halves.as_ref());
        result.class_matrix = matrix::class_matrix(&result);
        result.model_check = Some(check);
        result.remark([&notices[..], &result.remarks.notices].concat());
        Some(result)
    }
}
