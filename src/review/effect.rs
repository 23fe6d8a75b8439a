//! What a user's decisions do to accuracy, on test rows that they cannot edit.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem};
use crate::model::{self, Fitting, Learner};
use crate::refusal::{Result, refuse};
use crate::stats::counts;
use crate::table::Decision;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Effect {
    /// `None` for all classes together.
    pub class: Option<usize>,
    pub rows: usize,
    /// Shares of those test rows that are predicted correctly.
    pub before: f64,
    pub after: f64,
    pub change: f64,
}

/// One effect for each class that the test rows hold, and then one for them all.
pub fn effects(dataset: &Dataset, decisions: &[(usize, Decision)], model: &str) -> Result<Vec<Effect>> {
    let (kind, test) = (model::kind(model)?, dataset.rows_in(Part::Test));
    if test.is_empty() {
        refuse!("There are no test rows. Give a test file, or hold out a share of the table.");
    }
    let hits = |dataset: &Dataset| {
        let problem = Problem::of(dataset, &dataset.rows_in(Part::Train), &test);
        let rows = problem.train.all();
        Learner::new(kind, Rc::new(problem), Fitting { tight: true, seed: 0 }).fit(&rows).hits().to_vec()
    };
    let (before, after) = (hits(dataset), hits(&dataset.clone().edited(decisions)?));
    let effect = |class, rows: usize, before: u32, after: u32| {
        let [before, after] = [before, after].map(|hits| f64::from(hits) / rows as f64);
        Effect { class, rows, before, after, change: after - before }
    };
    let sizes = counts(test.iter().map(|&row| dataset.label(row)), dataset.classes.len());
    let classes = (0..sizes.len()).filter(|&class| sizes[class] > 0);
    let each = classes.map(|class| effect(Some(class), sizes[class], before[class], after[class]));
    Ok(each.chain([effect(None, test.len(), before.iter().sum(), after.iter().sum())]).collect())
}
