//! The story of two rows, each added to the same base set: what is won, what is lost, and how each score sees it.

use serde::Serialize;
use tsify::Tsify;

use super::verdicts;
use crate::data::{Dataset, Part};
use crate::model::Learner;
use crate::stats::{counts, mean};
use crate::valuation::position::{Position, reach};

/// Rows are places in the dataset, from 0.
#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    pub class: usize,
    pub class_names: Vec<String>,
    pub base: Vec<ClassedRow>,
    pub dev: Vec<ClassedRow>,
    pub dev_counts: Vec<usize>,
    /// The most that a_in and a_out can be.
    pub reach: (f64, f64),
    pub before: PairScores,
    /// The row that raises in-class accuracy, then the one that lowers it.
    pub arrivals: (PairRow, PairRow),
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct ClassedRow {
    pub row: usize,
    pub class: usize,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct PairScores {
    pub position: Position,
    /// For each dev row, whether it is predicted correctly.
    pub verdicts: Vec<bool>,
    /// Correct dev rows in each class, and their share of that class.
    pub hits: Vec<usize>,
    pub recalls: Vec<f64>,
    /// These three are means over the classes.
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct PairRow {
    pub row: usize,
    pub after: PairScores,
    pub change: Position,
    /// The dev rows, by place in `Pair::dev`, that turn right and that turn wrong.
    pub won: Vec<usize>,
    pub lost: Vec<usize>,
}

fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

impl PairScores {
    fn of(learner: &mut Learner, rows: &[usize], class: usize, base: f64) -> Self {
        let verdicts = verdicts(learner.fit(rows));
        let problem = learner.problem.clone();
        let classes = problem.classes;
        let labels = || problem.dev.labels.iter().copied();
        let hits = counts(labels().zip(&verdicts).filter_map(|(label, right)| right.then_some(label)), classes);
        let (actual, claimed) =
            (counts(labels(), classes), counts(learner.predict_dev().classes.into_iter().flatten(), classes));
        let by_class = |score: &dyn Fn(usize) -> f64| (0..classes).map(score).collect::<Vec<_>>();
        let recalls = by_class(&|class| ratio(hits[class], actual[class]));
        Self {
            position: Position::of_hits(&by_class(&|class| hits[class] as f64), class, verdicts.len(), base),
            precision: mean(&by_class(&|class| ratio(hits[class], claimed[class]))),
            recall: mean(&recalls),
            f1: mean(&by_class(&|class| ratio(2 * hits[class], actual[class] + claimed[class]))),
            verdicts,
            hits,
            recalls,
        }
    }
}

impl Pair {
    /// `set` and `rows` count the learner's training rows.
    pub(super) fn new(dataset: &Dataset, learner: &mut Learner, set: &[usize], rows: [usize; 2], base: f64) -> Self {
        let (train, dev) = (dataset.rows_in(Part::Train), dataset.rows_in(Part::Dev));
        let class = dataset.target.label(train[rows[0]]);
        let before = PairScores::of(learner, set, class, base);
        let arrivals = rows.map(|row| {
            let after = PairScores::of(learner, &[set, &[row]].concat(), class, base);
            let turned = |right: bool| {
                (0..dev.len()).filter(|&row| after.verdicts[row] == right && before.verdicts[row] != right).collect()
            };
            let change = after.position.since(&before.position);
            PairRow { row: train[row], change, won: turned(true), lost: turned(false), after }
        });
        let classed = |row: usize| ClassedRow { row, class: dataset.target.label(row) };
        let dev_counts = counts(dev.iter().map(|&row| dataset.target.label(row)), dataset.target.classes.len());
        Self {
            class,
            class_names: dataset.target.classes.clone(),
            base: set.iter().map(|&row| classed(train[row])).collect(),
            reach: reach(&learner.problem, class),
            dev: dev.into_iter().map(classed).collect(),
            dev_counts,
            before,
            arrivals: arrivals.into(),
        }
    }
}
