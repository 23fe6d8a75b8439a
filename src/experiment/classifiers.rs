//! Every classifier's score on the same rows, since values hold for the model that made them.

use serde::Serialize;
use tsify::Tsify;

use super::growth::Interval;
use super::paired;
use crate::data::Dataset;
use crate::job::Job;
use crate::model::{MODELS, ModelKind, Pace, forest};
use crate::notice::{Remarks, Verdict};
use crate::options::Settings;
use crate::refusal::{Result, refuse};
use crate::valuation::Plan;
use crate::valuation::findings::{Judged, ModelCheck, check_folds, judge};
use crate::wording::{counted, percent};

/// A longer table is sampled, so that the slowest classifier still takes only seconds.
const MOST_ROWS: usize = 6_000;
/// A lead of under a point is no reason to change the classifier.
const SLIGHT: f64 = 0.01;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct ClassifiersResult {
    /// The chosen classifier, and then the others that have been tried so far.
    pub checks: Vec<ModelCheck>,
    /// Each one's score less the chosen one's.
    pub changes: Vec<Interval>,
    #[serde(flatten)]
    pub remarks: Remarks,
}

pub struct Classifiers {
    dataset: Dataset,
    plan: Plan,
    is_sampled: bool,
    models: Vec<&'static ModelKind>,
    folds: Vec<[Vec<usize>; 2]>,
    /// Model after model, what each of the folds gave.
    judged: Vec<Vec<Judged>>,
}

impl Classifiers {
    pub fn new(mut dataset: Dataset, settings: &Settings) -> Result<Self> {
        dataset.check_rows()?;
        let plan = Plan::of(settings)?;
        let rows = dataset.parts.len();
        dataset.sample(MOST_ROWS, 0);
        let others = MODELS
            .iter()
            .filter(|it| it.pace != Pace::TargetOnly && dataset.target.suits(it.takes) && it.name != plan.model.name);
        let mut models: Vec<&ModelKind> = others.collect();
        // The forest is the likeliest to do better, so it is tried first.
        models.sort_by_key(|model| model.name != forest::KIND.name);
        models.insert(0, plan.model);
        let (folds, is_sampled) = (check_folds(&dataset, settings.seed), dataset.parts.len() < rows);
        if folds.is_empty() {
            refuse!(
                "All the rows are in one group, so none can judge a model of the others. Choose another column as the group."
            );
        }
        Ok(Self { dataset, plan, is_sampled, models, folds, judged: Vec::new() })
    }

    fn verdict(&self, checks: &[ModelCheck], changes: &[Interval]) -> Option<Verdict> {
        let is_better = |&place: &usize| changes[place].low > 0.0 && changes[place].mean >= SLIGHT;
        let best = (0..checks.len()).filter(is_better).max_by(|&a, &b| checks[a].score.total_cmp(&checks[b].score));
        let sample = match self.is_sampled {
            true => format!("On a sample of {}. ", counted(MOST_ROWS, "training row")),
            false => String::new(),
        };
        Some(match best {
            Some(best) => {
                let [own, other] = [0, best].map(|place| percent(checks[place].score, 1));
                let message = format!("{} does better: {other} against {own}.", self.models[best].title);
                let grounds = format!("{sample}Values hold for the model that made them.");
                Verdict::new("classifiers", "better", message).because(grounds).about([self.models[best].name])
            }
            None if checks.len() < self.models.len() => return None,
            None => Verdict::new("classifiers", "none", "No other model does clearly better.").because(sample.trim()),
        })
    }
}

impl Job for Classifiers {
    type Output = Vec<Judged>;
    type Report = ClassifiersResult;

    fn units(&self) -> Option<usize> {
        Some(self.models.len() * self.folds.len())
    }

    fn run(&mut self, unit: usize) -> Vec<Judged> {
        judge(&self.dataset, &self.folds[unit % self.folds.len()], self.models[unit / self.folds.len()], &self.plan)
    }

    fn absorb(&mut self, _unit: usize, output: Vec<Judged>) {
        self.judged.push(output);
    }

    fn report(&mut self) -> Option<ClassifiersResult> {
        let by_model: Vec<Vec<Judged>> = self.judged.chunks_exact(self.folds.len()).map(<[_]>::concat).collect();
        let changes = paired::changes(&self.dataset, self.plan.score, by_model.first()?, &by_model);
        let check =
            |(judged, model): (&Vec<Judged>, &&ModelKind)| ModelCheck::of(&self.dataset, judged, model, &self.plan);
        let checks: Vec<ModelCheck> = by_model.iter().zip(&self.models).map(check).collect();
        let verdicts = [checks[0].verdict(self.plan.score)].into_iter().chain(self.verdict(&checks, &changes));
        let remarks = Remarks::new(verdicts.collect(), Vec::new());
        Some(ClassifiersResult { checks, changes, remarks })
    }
}
