//! A model that the host brings, such as one of scikit-learn's. It is refitted for every set.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Model, ModelKind, Pace, Predictions, TrainingSet};
use crate::data::{Problem, Samples, Takes};

pub const NAME: &str = "own";

pub trait Guest {
    /// One of this module's kinds.
    fn kind(&self) -> &'static ModelKind;

    /// Learns these training rows.
    fn fit(&self, problem: &Problem, rows: &[usize]) -> Fitted;
}

pub type Fitted = Box<dyn Fn(&Samples) -> Predictions>;

thread_local! {
    static GUEST: RefCell<Option<Rc<dyn Guest>>> = RefCell::default();
}

pub const CLASSIFIER: ModelKind = ModelKind {
    name: NAME,
    title: "Your own classifier",
    advice: "",
    takes: Takes::Classes,
    pace: Pace::Refits,
    gives_probabilities: true,
    most_quick_rows: 0,
    build: |problem, _| Box::new(Hosted { guest: GUEST.with_borrow(Clone::clone), problem, fitted: None }),
};
pub const CLASSIFIER_OF_MARGINS: ModelKind = ModelKind { gives_probabilities: false, ..CLASSIFIER };
pub const REGRESSOR: ModelKind =
    ModelKind { title: "Your own regressor", takes: Takes::Numbers, ..CLASSIFIER_OF_MARGINS };

/// On this thread, the model called "own" is this one from now on.
pub fn host(guest: Option<Rc<dyn Guest>>) {
    GUEST.set(guest);
}

pub(super) fn hosted() -> Option<&'static ModelKind> {
    GUEST.with_borrow(|guest| guest.as_ref().map(|guest| guest.kind()))
}

struct Hosted {
    guest: Option<Rc<dyn Guest>>,
    problem: Rc<Problem>,
    /// Made on first use, and kept until the set changes.
    fitted: Option<Fitted>,
}

impl Model for Hosted {
    fn fit(&mut self, _rows: &[usize]) {
        self.fitted = None;
    }

    fn add(&mut self, _row: usize) {
        self.fitted = None;
    }

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions {
        let Some(guest) = &self.guest else { return Predictions::default() };
        let fitted = self.fitted.get_or_insert_with(|| {
            // The rows' order of arrival must not matter.
            let mut rows = set.rows.clone();
            rows.sort_unstable();
            guest.fit(&self.problem, &rows)
        });
        fitted(samples)
    }
}
