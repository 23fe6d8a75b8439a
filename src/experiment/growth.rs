//! Learning curves: whether more rows would help, and of which class.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem, cautions, deal};
use crate::job::Job;
use crate::model::{Fitting, Learner};
use crate::random::{Purpose, derive, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::{mean, student_95, variance};
use crate::valuation::{Plan, Settings};
use crate::wording::merged;

/// A curve has a point at every tenth of its rows.
const STEPS: usize = 10;
const HALFWAY: usize = STEPS / 2 - 1;
/// The draws are as many as this many curves allow, within these bounds.
const CURVES: usize = 160;
const DRAWS: (usize, usize) = (8, 40);
/// Without dev rows, each draw scores on this share of the table.
const SCORING_SHARE: f64 = 0.25;
const FEWEST_ROWS: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GrowthReport {
    pub overall: LearningCurve,
    /// As one class alone grows, with the others whole.
    pub by_class: Vec<LearningCurve>,
    pub classes: Vec<String>,
    pub draws: usize,
    pub warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct LearningCurve {
    /// Of the rows that grow.
    pub sizes: Vec<usize>,
    pub scores: Vec<Estimate>,
    /// From half of the rows to all of them.
    pub gain: Estimate,
}

/// With a 95% interval, for the luck of the draws and of the dev rows.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Tsify)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

/// One curve on one draw.
#[derive(Serialize, Deserialize)]
pub struct Climb {
    sizes: Vec<usize>,
    /// Each dev row with its weight, and a bit for each step at which it was right.
    rows: Vec<(usize, f64, u16)>,
}

/// Sums over a curve's draws, of its score at each step and then of its gain.
#[derive(Clone, Default)]
struct Sums {
    sizes: Vec<usize>,
    by_draw: Vec<[f64; STEPS + 1]>,
    /// For each of the dataset's rows: the times that it scored and what it earned.
    by_row: Vec<(f64, [f32; STEPS + 1])>,
}

pub struct Growth {
    dataset: Dataset,
    plan: Plan,
    /// The overall curve, then each class's.
    curves: Vec<Sums>,
}

impl Growth {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        dataset.check_rows()?;
        let rows = dataset.rows_in(Part::Train).len();
        if rows < FEWEST_ROWS {
            refuse!("A learning curve needs at least {FEWEST_ROWS} labelled rows, and there are {rows}.");
        }
        let growth =
            Self { curves: vec![Sums::default(); dataset.classes.len() + 1], plan: settings.check()?, dataset };
        if growth.parts(0).iter().any(Vec::is_empty) {
            refuse!("There are too few groups to set some rows aside for scoring. Choose another column as the group.");
        }
        Ok(growth)
    }

    /// The rows to learn from, and those to score on.
    fn parts(&self, seed: u64) -> Vec<Vec<usize>> {
        let (train, dev) = (self.dataset.rows_in(Part::Train), self.dataset.rows_in(Part::Dev));
        let aside = (SCORING_SHARE * train.len() as f64) as usize;
        if dev.is_empty() { deal(&self.dataset, &train, &[train.len() - aside, aside], seed) } else { vec![train, dev] }
    }

    fn curve(&self, Sums { sizes, by_draw, by_row }: &Sums) -> LearningCurve {
        let estimate = |step: usize| {
            let draws: Vec<f64> = by_draw.iter().map(|scores| scores[step]).collect();
            let scoring = (0..by_row.len()).filter(|&row| by_row[row].0 > 0.0);
            let mut by_class = vec![Vec::new(); self.dataset.classes.len()];
            scoring
                .clone()
                .for_each(|row| by_class[self.dataset.label(row)].push(f64::from(by_row[row].1[step]) / by_row[row].0));
            let of_rows = by_class.iter().map(|rows| variance(rows) * rows.len() as f64).sum::<f64>()
                / (scoring.count() as f64).powi(2);
            let freedom = draws.len() as f64 - 1.0;
            let margin = student_95(freedom) * (variance(&draws) / freedom + of_rows).sqrt();
            let least = if step == STEPS { -1.0 } else { 0.0 };
            Estimate {
                mean: mean(&draws),
                low: (mean(&draws) - margin).max(least),
                high: (mean(&draws) + margin).min(1.0),
            }
        };
        LearningCurve { sizes: sizes.clone(), scores: (0..STEPS).map(estimate).collect(), gain: estimate(STEPS) }
    }
}

impl Job for Growth {
    type Output = Climb;
    type Report = GrowthReport;

    fn units(&self) -> Option<usize> {
        Some((CURVES / self.curves.len()).clamp(DRAWS.0, DRAWS.1) * self.curves.len())
    }

    fn run(&mut self, unit: usize) -> Climb {
        let (draw, growing) = (unit / self.curves.len(), (unit % self.curves.len()).checked_sub(1));
        let seed = derive(self.plan.settings.seed.into(), Purpose::Split, &[draw]);
        let parts = self.parts(seed);
        let problem = Rc::new(Problem::of(&self.dataset, &parts[0], &parts[1]));
        let grows = |class: usize| growing.is_none_or(|growing| growing == class);
        let deck =
            |class: usize| shuffled(problem.train.of_class(class), &mut generator(seed, Purpose::Subset, &[class]));
        let decks: Vec<Vec<usize>> = (0..problem.classes).filter(|&class| grows(class)).map(deck).collect();
        let mut learner = Learner::new(self.plan.model, problem.clone(), Fitting { tight: true, seed });
        learner
            .fit(&problem.train.all().into_iter().filter(|&row| !grows(problem.train.labels[row])).collect::<Vec<_>>());
        let weights = (self.plan.score.weigh)(&problem.dev.labels, problem.classes);
        let mut climb = Climb {
            sizes: Vec::new(),
            rows: parts[1].iter().zip(weights).map(|(&row, weight)| (row, weight, 0)).collect(),
        };
        let taken = |deck: &[usize], steps: usize| (deck.len() * steps).div_ceil(STEPS);
        for step in 0..STEPS {
            for &row in decks.iter().flat_map(|deck| &deck[taken(deck, step)..taken(deck, step + 1)]) {
                learner.add(row);
            }
            climb.sizes.push(decks.iter().map(|deck| taken(deck, step + 1)).sum());
            for ((row, class), &label) in climb.rows.iter_mut().zip(learner.predict()).zip(&problem.dev.labels) {
                row.2 |= u16::from(class == Some(label)) << step;
            }
        }
        climb
    }

    fn absorb(&mut self, unit: usize, Climb { sizes, rows }: Climb) {
        let curve = unit % self.curves.len();
        let (sums, mut scores) = (&mut self.curves[curve], [0.0; STEPS + 1]);
        sums.by_row.resize(self.dataset.parts.len(), Default::default());
        for &(row, weight, bits) in &rows {
            let right = |step: usize| f64::from(bits >> step & 1);
            sums.by_row[row].0 += 1.0;
            for (step, (score, sum)) in scores.iter_mut().zip(&mut sums.by_row[row].1).enumerate() {
                let earned = weight * if step == STEPS { right(STEPS - 1) - right(HALFWAY) } else { right(step) };
                *score += earned / rows.len() as f64;
                *sum += earned as f32;
            }
        }
        sums.by_draw.push(scores);
        sums.sizes = sizes;
    }

    fn has_report(&self) -> bool {
        self.curves.iter().all(|sums| sums.by_draw.len() > 1)
    }

    fn report(&mut self) -> Option<GrowthReport> {
        let aside = "There is no dev file, so each draw sets a quarter of the rows aside for scoring.";
        let aside = self.dataset.rows_in(Part::Dev).is_empty().then(|| aside.into());
        self.has_report().then(|| GrowthReport {
            overall: self.curve(&self.curves[0]),
            by_class: self.curves[1..].iter().map(|sums| self.curve(sums)).collect(),
            classes: self.dataset.classes.clone(),
            draws: self.curves[0].by_draw.len(),
            warnings: merged(cautions(&self.dataset).into_iter().chain(aside).collect()),
        })
    }
}
