//! What a user's decisions do to accuracy, on test rows that they cannot edit.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem};
use crate::model::{Fitting, Learner};
use crate::refusal::{Result, refuse};
use crate::stats::{counts, tidy};
use crate::table::Decision;
use crate::valuation::Settings;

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

/// One effect for each class that the test rows hold, and then one for them all, under the score.
pub fn effects(dataset: &Dataset, decisions: &[(usize, Decision)], settings: &Settings) -> Result<Vec<Effect>> {
    let (plan, test) = (settings.check()?, dataset.rows_in(Part::Test));
    if test.is_empty() {
        refuse!("There are no test rows. Give a test file, or hold out a share of the table.");
    }
    let hits = |dataset: &Dataset| {
        let problem = Problem::of(dataset, &dataset.rows_in(Part::Train), &test);
        let rows = problem.train.all();
        Learner::new(plan.model, Rc::new(problem), Fitting { tight: true, seed: 0 }).fit(&rows).hits().to_vec()
    };
    let (before, after) = (hits(dataset), hits(&dataset.clone().edited(decisions)?));
    let labels: Vec<usize> = test.iter().map(|&row| dataset.label(row)).collect();
    let (sizes, classes) = (counts(labels.iter().copied(), dataset.classes.len()), dataset.classes.len());
    let recall = |hits: &[u32], class: usize| f64::from(hits[class]) / sizes[class] as f64;
    let weights = (plan.score.weigh)(&labels, classes);
    let score = |hits: &[u32]| {
        tidy(
            labels.iter().zip(&weights).map(|(&class, weight)| weight * recall(hits, class)).sum::<f64>()
                / test.len() as f64,
        )
    };
    let effect = |class, rows, before: f64, after: f64| Effect { class, rows, before, after, change: after - before };
    let each = (0..classes).filter(|&class| sizes[class] > 0);
    let each = each.map(|class| effect(Some(class), sizes[class], recall(&before, class), recall(&after, class)));
    Ok(each.chain([effect(None, test.len(), score(&before), score(&after))]).collect())
}
