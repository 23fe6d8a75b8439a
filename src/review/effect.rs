//! What a user's decisions do to accuracy, on test rows that they cannot edit.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem};
use crate::model::{Fitting, Learner};
use crate::notice::Verdict;
use crate::options::Settings;
use crate::refusal::{Result, refuse};
use crate::stats::{NORMAL_95, mean, tidy, variance};
use crate::table::Decision;
use crate::valuation::Plan;
use crate::valuation::scores::Scoring;
use crate::wording::{counted, signed};

/// An interval wider than this, in score, cannot even say that a change is small.
const WIDE: f64 = 0.04;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Effect {
    /// How many test rows it is measured on.
    pub rows: usize,
    /// Their score.
    pub before: f64,
    pub after: f64,
    pub change: f64,
    /// The change's 95% interval, from the rows on which the two models differ.
    pub low: f64,
    pub high: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Effects {
    /// The effect on each class that the test rows hold, by the class's place.
    pub by_class: Vec<(usize, Effect)>,
    pub overall: Effect,
    pub verdict: Verdict,
}

impl Effect {
    pub fn verdict(&self) -> Verdict {
        let (code, message) = match (self.low, self.high) {
            (low, _) if low > 0.0 => ("helps", "It helps."),
            (_, high) if high < 0.0 => ("harms", "It harms."),
            (low, high) if high - low > WIDE => {
                ("cannot-tell", "There are too few test rows to tell whether it helps.")
            }
            _ => ("slight", "It makes little difference."),
        };
        let [change, low, high] = [self.change, self.low, self.high].map(|share| signed(100.0 * share, 1));
        let rows = counted(self.rows, "row");
        Verdict::new("effect", code, message)
            .because(format!("The test score moves by {change} points (95% interval {low} to {high}, on {rows})."))
    }
}

pub fn effects(dataset: &Dataset, decisions: &[(usize, Decision)], settings: &Settings) -> Result<Effects> {
    dataset.check_features()?;
    let plan = Plan::of(&settings.suited_to(dataset))?;
    let test = dataset.rows_in(Part::Test);
    if test.is_empty() {
        refuse!("There are no test rows. Give a test file, or hold out a share of the table.");
    }
    let labels = dataset.labels_of(&test);
    let right = |dataset: &Dataset| -> Vec<f64> {
        let problem = Problem::of(dataset, &dataset.rows_in(Part::Train), &test);
        let rows = problem.train.all();
        let scoring = Scoring::new(plan.score, &problem);
        scoring.by_row(Learner::new(plan.model, Rc::new(problem), Fitting { tight: true, seed: 0 }).fit(&rows))
    };
    let (before, after) = (right(dataset), right(&dataset.clone().edited(decisions)?));
    let effect = |weights: Vec<f64>| {
        let weighed = (0..test.len()).filter(|&row| weights[row] > 0.0);
        let [before, after] =
            [&before, &after].map(|right| weighed.clone().map(|row| weights[row] * right[row]).collect::<Vec<_>>());
        let changes: Vec<f64> = after.iter().zip(&before).map(|(after, before)| after - before).collect();
        let change = tidy(mean(&changes));
        let rows = changes.len();
        // One imagined row either way keeps a few lucky rows from giving a narrow interval.
        let margin = NORMAL_95 * (variance(&changes) * rows as f64 + 2.0).sqrt() / rows as f64;
        let (low, high) = ((change - margin).max(change.min(-1.0)), (change + margin).min(change.max(1.0)));
        Effect { rows, before: tidy(mean(&before)), after: tidy(mean(&after)), change, low, high }
    };
    let each = (0..dataset.target.classes.len()).filter(|class| labels.contains(class));
    let of_class = |class: usize| (class, effect(labels.iter().map(|&label| f64::from(label == class)).collect()));
    let overall = effect((plan.score.weigh)(&labels, dataset.target.classes.len()));
    Ok(Effects { by_class: each.map(of_class).collect(), verdict: overall.verdict(), overall })
}
