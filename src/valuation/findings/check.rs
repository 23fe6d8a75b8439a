//! How good a model is on rows that it did not learn from, beside guessing.

use std::rc::Rc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem, Takes, Targets};
use crate::model::{self, Fitting, Learner, ModelKind, Predictions};
use crate::notice::Verdict;
use crate::stats::{argmax, counts, tidy};
use crate::valuation::Plan;
use crate::valuation::scores::{ScoreKind, Truth, per_stake};
use crate::valuation::split::learning_order;
use crate::wording::{counted, percent};

pub(super) const FOLDS: usize = 5;
/// Half of a table this long teaches nearly as much as the whole, so two folds will do.
const LONG_TABLE: usize = 10_000;
/// A model that closes less than this share of the gap between guessing and a perfect score has learnt little.
const LITTLE: f64 = 0.2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ModelCheck {
    pub model: String,
    /// Of the model trained on every training row, on the dev rows. With none, it is cross-validated.
    pub score: f64,
    /// The score of always guessing the commonest class of those rows. For a number it is 0.
    pub guessing: f64,
    /// For each true class, how many of its rows were predicted as each class. A number has none.
    #[serde(skip_serializing_if = "IndexMap::is_empty", default)]
    #[tsify(optional)]
    pub confusion: IndexMap<String, IndexMap<String, usize>>,
    /// How many rows it was scored on, and in how many folds; 1 for dev rows.
    pub rows: usize,
    pub folds: usize,
}

/// What a model made of a row that it had not seen.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub row: usize,
    pub predicted: Option<usize>,
    /// The first of the model's outputs, which for a numeric target is the predicted number.
    pub output: f64,
    /// What the prediction earns, and what a perfect one would.
    pub earned: f64,
    pub stake: f64,
}

fn fold_count(dataset: &Dataset) -> usize {
    match dataset.rows_in(Part::Train).len() {
        _ if dataset.parts.contains(&Part::Dev) => 1,
        LONG_TABLE.. => 2,
        _ => FOLDS,
    }
}

/// Pairs of rows to learn from and rows to score on.
pub fn check_folds(dataset: &Dataset, seed: u32) -> Vec<[Vec<usize>; 2]> {
    let train = dataset.rows_in(Part::Train);
    match fold_count(dataset) {
        1 => vec![[train, dataset.rows_in(Part::Dev)]],
        folds => dataset.folds(&train, folds, seed.into()),
    }
}

/// Scales the columns and trains a model afresh on the first rows, and predicts the second.
pub fn predict(dataset: &Dataset, [train, judges]: &[Vec<usize>; 2], model: &ModelKind, plan: &Plan) -> Predictions {
    let seed = plan.settings.seed.into();
    // Of two equally near neighbours the earlier counts, and only exact values leave that to the file's order.
    let deck = || learning_order(train.clone(), plan.settings.seed, 0, 0);
    let problem = Problem::of(dataset, &if plan.settings.exact { train.clone() } else { deck() }, judges);
    let rows = problem.train.all();
    Learner::new(model, Rc::new(problem), Fitting { tight: true, seed }).fit(&rows).predict_dev()
}

/// What the model of the fold's first rows earns on each of its second.
pub fn judge(dataset: &Dataset, fold: &[Vec<usize>; 2], model: &ModelKind, plan: &Plan) -> Vec<Judged> {
    let predictions = predict(dataset, fold, model, plan);
    let truths = Truth::all(&dataset.labels_of(&fold[1]), Targets::of(dataset, &fold[0], &fold[1]).as_ref());
    let judged = fold[1].iter().zip(predictions.rows()).zip(truths).map(|((&row, prediction), truth)| Judged {
        row,
        predicted: prediction.class,
        output: prediction.outputs[0],
        earned: (plan.score.earn)(prediction, truth),
        stake: (plan.score.stake)(truth),
    });
    judged.collect()
}

impl ScoreKind {
    /// Each judged row's part of the score. They sum to it.
    pub fn parts(&self, dataset: &Dataset, judged: &[Judged]) -> Vec<f64> {
        let labels: Vec<usize> = judged.iter().map(|it| dataset.target.label(it.row)).collect();
        let weights = (self.weigh)(&labels, dataset.target.classes.len());
        let scale = per_stake(judged.iter().map(|it| it.stake));
        judged.iter().zip(weights).map(|(it, weight)| weight * it.earned * scale / judged.len() as f64).collect()
    }
}

impl ModelCheck {
    pub fn of(dataset: &Dataset, judged: &[Judged], model: &ModelKind, plan: &Plan) -> Self {
        let names = if dataset.target.measured.is_some() { &[] } else { &dataset.target.classes[..] };
        let label = |it: &Judged| dataset.target.label(it.row);
        let commonest =
            argmax(counts(judged.iter().map(label), dataset.target.classes.len())).filter(|_| !names.is_empty());
        let guess = |it: &Judged| Judged { earned: f64::from(Some(label(it)) == commonest), ..*it };
        let score = |judged: &[Judged]| tidy(plan.score.parts(dataset, judged).iter().sum());
        let line = |class: usize| {
            let predicted = judged.iter().filter(|it| label(it) == class).filter_map(|it| it.predicted);
            names.iter().cloned().zip(counts(predicted, names.len())).collect()
        };
        Self {
            model: model.name.into(),
            score: score(judged),
            guessing: score(&judged.iter().map(guess).collect::<Vec<_>>()),
            confusion: names.iter().cloned().zip((0..names.len()).map(line)).collect(),
            rows: judged.len(),
            folds: fold_count(dataset),
        }
    }

    pub fn verdict(&self, score: &ScoreKind) -> Verdict {
        let title = model::kind(&self.model).unwrap_or(&model::guest::CLASSIFIER).title;
        let (code, link) = match self.score - self.guessing {
            ..=0.0 => ("no-better", "no better than the"),
            lead if lead < LITTLE * (1.0 - self.guessing) => ("little-better", "little better than the"),
            _ => ("better", "against"),
        };
        let [own, guessing] = [self.score, self.guessing].map(|score| percent(score, 1));
        let rows = match self.folds {
            1 => format!("on {}", counted(self.rows, "dev row")),
            _ => format!("on {}, cross-validated", counted(self.rows, "row")),
        };
        let message = format!("{title} scores {own}, {link} {guessing} for always guessing the commonest class.");
        if score.takes == Takes::Numbers {
            let (error, guess) = if score.name == "r2" { ("squared", "mean") } else { ("absolute", "median") };
            let message = match code {
                "no-better" => format!("{title} does no better than always guessing the {guess}: its score is {own}."),
                _ => format!("{title} removes {own} of the {error} error of always guessing the {guess}."),
            };
            return Verdict::new("model", code, message).because(format!("That is {rows}."));
        }
        Verdict::new("model", code, message).because(format!("That is its {} {rows}.", score.title.to_lowercase()))
    }
}
