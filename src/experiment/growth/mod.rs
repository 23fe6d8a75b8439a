//! Learning curves: whether more rows would help, and of which class.

mod result;

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use result::{GrowthResult, Interval, LearningCurve};

use crate::data::{Dataset, Part, Problem, cautions, deal};
use crate::job::Job;
use crate::model::{Fitting, Learner};
use crate::notice::Notice;
use crate::options::Settings;
use crate::random::{Purpose, derive, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::{mean, student_95, variance};
use crate::valuation::Plan;
use crate::valuation::findings::{has_signal, no_signal};
use crate::valuation::scores::Scoring;

/// A curve has a point at every tenth of its rows.
const STEPS: usize = 10;
/// The draws are as many as this many curves allow, within these bounds.
const CURVES: usize = 160;
const DRAWS: (usize, usize) = (8, 40);
/// Without dev rows, each draw scores on this share of the table.
const SCORING_SHARE: f64 = 0.25;
const FEWEST_ROWS: usize = 20;

/// One curve on one draw.
#[derive(Serialize, Deserialize)]
pub struct CurveDraw {
    sizes: Vec<usize>,
    /// Each dev row with its weight, and the share of that which it earned at each step, and then gained by doubling.
    rows: Vec<(usize, f64, [f32; STEPS + 1])>,
}

/// Sums over a curve's draws, of its score at each step and then of its gain.
#[derive(Clone, Default)]
struct CurveSums {
    sizes: Vec<usize>,
    by_draw: Vec<[f64; STEPS + 1]>,
    /// For each of the dataset's rows: the times that it scored and what it earned.
    by_row: Vec<(f64, [f32; STEPS + 1])>,
}

pub struct Growth {
    dataset: Dataset,
    plan: Plan,
    /// The overall curve, then each class's.
    curves: Vec<CurveSums>,
    /// Looked for once, by the coordinator.
    signal: OnceCell<bool>,
}

impl Growth {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        dataset.check_rows()?;
        let rows = dataset.rows_in(Part::Train).len();
        if rows < FEWEST_ROWS {
            refuse!("A learning curve needs at least {FEWEST_ROWS} labelled rows, and there are {rows}.");
        }
        let growth = Self {
            curves: vec![CurveSums::default(); dataset.target.classes.len() + 1],
            plan: Plan::of(settings)?,
            signal: OnceCell::new(),
            dataset,
        };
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

    fn curve(&self, CurveSums { sizes, by_draw, by_row }: &CurveSums) -> LearningCurve {
        let estimate = |step: usize| {
            let draws: Vec<f64> = by_draw.iter().map(|scores| scores[step]).collect();
            let scoring = (0..by_row.len()).filter(|&row| by_row[row].0 > 0.0);
            let mut by_class = vec![Vec::new(); self.dataset.target.classes.len()];
            scoring.clone().for_each(|row| {
                by_class[self.dataset.target.label(row)].push(f64::from(by_row[row].1[step]) / by_row[row].0)
            });
            // One imagined row keeps a score that never moved from seeming certain.
            let of_rows = (1.0 + by_class.iter().map(|rows| variance(rows) * rows.len() as f64).sum::<f64>())
                / (scoring.count() as f64).powi(2);
            let freedom = draws.len() as f64 - 1.0;
            let margin = student_95(freedom) * (variance(&draws) / freedom + of_rows).sqrt();
            let least = match self.dataset.target.measured {
                Some(_) => f64::MIN,
                None if step == STEPS => -1.0,
                None => 0.0,
            };
            Interval {
                mean: mean(&draws),
                low: (mean(&draws) - margin).max(least),
                high: (mean(&draws) + margin).min(1.0),
            }
        };
        let scores: Vec<Interval> = (0..STEPS).map(estimate).collect();
        let along = |end: fn(&Interval) -> f64| scores.iter().map(end).collect();
        LearningCurve {
            sizes: sizes.clone(),
            curve: along(|it| it.mean),
            low: along(|it| it.low),
            high: along(|it| it.high),
            gain: estimate(STEPS),
        }
    }
}

impl Job for Growth {
    type Output = CurveDraw;
    type Report = GrowthResult;

    fn units(&self) -> Option<usize> {
        Some((CURVES / self.curves.len()).clamp(DRAWS.0, DRAWS.1) * self.curves.len())
    }

    fn run(&mut self, unit: usize) -> CurveDraw {
        let (draw, growing) = (unit / self.curves.len(), (unit % self.curves.len()).checked_sub(1));
        let seed = derive(self.plan.settings.seed.into(), Purpose::Split, &[draw]);
        let parts = self.parts(seed);
        // Equally near neighbours go by this order, and never by the file's.
        let train = shuffled(parts[0].clone(), &mut generator(seed, Purpose::Order, &[]));
        let problem = Rc::new(Problem::of(&self.dataset, &train, &parts[1]));
        let grows = |class: usize| growing.is_none_or(|growing| growing == class);
        let deck =
            |class: usize| shuffled(problem.train.of_class(class), &mut generator(seed, Purpose::Subset, &[class]));
        let decks: Vec<Vec<usize>> = (0..problem.classes).filter(|&class| grows(class)).map(deck).collect();
        let mut learner = Learner::new(self.plan.model, problem.clone(), Fitting { tight: true, seed });
        learner
            .fit(&problem.train.all().into_iter().filter(|&row| !grows(problem.train.labels[row])).collect::<Vec<_>>());
        let scoring = Scoring::new(self.plan.score, &problem);
        let mut drawn = CurveDraw {
            sizes: Vec::new(),
            rows: parts[1]
                .iter()
                .zip(scoring.weights())
                .map(|(&row, &weight)| (row, weight, [0.0; STEPS + 1]))
                .collect(),
        };
        let taken = |deck: &[usize], steps: usize| (deck.len() * steps).div_ceil(STEPS);
        for step in 0..STEPS {
            for &row in decks.iter().flat_map(|deck| &deck[taken(deck, step)..taken(deck, step + 1)]) {
                learner.add(row);
            }
            drawn.sizes.push(decks.iter().map(|deck| taken(deck, step + 1)).sum());
            drawn
                .rows
                .iter_mut()
                .zip(scoring.by_row(&mut learner))
                .for_each(|(row, earned)| row.2[step] = earned as f32);
        }
        // Giving a thinned class its rows back only restores the balance, whereas collecting more of it tips the balance.
        // So the gain is that of doubling the growing classes in a table of half the size.
        let half_table = |doubled: bool| -> Vec<usize> {
            let rows = |class: usize| {
                let deck = deck(class);
                deck[..taken(&deck, if doubled && grows(class) { STEPS } else { STEPS / 2 })].to_vec()
            };
            (0..problem.classes).flat_map(rows).collect()
        };
        let [before, after] = [false, true].map(|doubled| scoring.by_row(learner.fit(&half_table(doubled))));
        for (row, (after, before)) in drawn.rows.iter_mut().zip(after.iter().zip(before)) {
            row.2[STEPS] = (after - before) as f32;
        }
        drawn
    }

    fn absorb(&mut self, unit: usize, CurveDraw { sizes, rows }: CurveDraw) {
        let curve = unit % self.curves.len();
        let sums = &mut self.curves[curve];
        let mut scores = [0.0; STEPS + 1];
        sums.by_row.resize(self.dataset.parts.len(), Default::default());
        for &(row, weight, shares) in &rows {
            sums.by_row[row].0 += 1.0;
            for (step, (score, sum)) in scores.iter_mut().zip(&mut sums.by_row[row].1).enumerate() {
                let earned = weight * f64::from(shares[step]);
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

    fn report(&mut self) -> Option<GrowthResult> {
        if !self.has_report() {
            return None;
        }
        let aside = "There is no dev file, so each draw sets a quarter of the rows aside for scoring.";
        let aside = self.dataset.rows_in(Part::Dev).is_empty().then(|| Notice::new("no-dev-file", aside));
        let curves = self.curves[1..].iter().map(|sums| self.curve(sums));
        let classes = self.dataset.target.classes.iter().cloned().zip(curves).collect();
        let noise = (!self.signal.get_or_init(|| has_signal(&self.dataset))).then(no_signal);
        let notices = noise.into_iter().chain(cautions(&self.dataset)).chain(aside).collect();
        Some(GrowthResult::new(
            self.dataset.target.measured.is_some(),
            self.curve(&self.curves[0]),
            classes,
            self.curves[0].by_draw.len(),
            notices,
        ))
    }
}
