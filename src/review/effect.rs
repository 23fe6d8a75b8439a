//! What a user's decisions do to accuracy, on test rows that they cannot edit.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem};
use crate::model::{Fitting, Learner};
use crate::refusal::{Result, refuse};
use crate::stats::{NORMAL_95, mean, tidy, variance};
use crate::table::Decision;
use crate::valuation::Settings;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Effect {
    /// `None` for all classes together.
    pub class: Option<usize>,
    pub rows: usize,
    /// Shares of those test rows that are predicted correctly.
    pub before: f64,
    pub after: f64,
    pub change: f64,
    /// The change's 95% interval, from the rows on which the two models differ.
    pub low: f64,
    pub high: f64,
}

/// One effect for each class that the test rows hold, and then one for them all, under the score.
pub fn effects(dataset: &Dataset, decisions: &[(usize, Decision)], settings: &Settings) -> Result<Vec<Effect>> {
    let (plan, test) = (settings.check()?, dataset.rows_in(Part::Test));
    if test.is_empty() {
        refuse!("There are no test rows. Give a test file, or hold out a share of the table.");
    }
    let labels: Vec<usize> = test.iter().map(|&row| dataset.label(row)).collect();
    let right = |dataset: &Dataset| -> Vec<f64> {
        let problem = Problem::of(dataset, &dataset.rows_in(Part::Train), &test);
        let rows = problem.train.all();
        let predicted =
            Learner::new(plan.model, Rc::new(problem), Fitting { tight: true, seed: 0 }).fit(&rows).predict();
        predicted.iter().zip(&labels).map(|(&class, &label)| f64::from(class == Some(label))).collect()
    };
    let (before, after) = (right(dataset), right(&dataset.clone().edited(decisions)?));
    let effect = |class: Option<usize>, weights: Vec<f64>| {
        let weighed = (0..test.len()).filter(|&row| weights[row] > 0.0);
        let [before, after] =
            [&before, &after].map(|right| weighed.clone().map(|row| weights[row] * right[row]).collect::<Vec<_>>());
        let changes: Vec<f64> = after.iter().zip(&before).map(|(after, before)| after - before).collect();
        let (change, rows) = (tidy(mean(&changes)), changes.len());
        // One imagined row either way keeps a few lucky rows from giving a narrow interval.
        let margin = NORMAL_95 * (variance(&changes) * rows as f64 + 2.0).sqrt() / rows as f64;
        let (low, high) = ((change - margin).max(-1.0), (change + margin).min(1.0));
        Effect { class, rows, before: tidy(mean(&before)), after: tidy(mean(&after)), change, low, high }
    };
    let each = (0..dataset.classes.len()).filter(|class| labels.contains(class));
    let each = each.map(|class| effect(Some(class), labels.iter().map(|&label| f64::from(label == class)).collect()));
    Ok(each.chain([effect(None, (plan.score.weigh)(&labels, dataset.classes.len()))]).collect())
}
