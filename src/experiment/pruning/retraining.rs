//! Retrains without the chosen rows, and without as many rows of each class at random.

use serde::{Deserialize, Serialize};

use super::cuts::Cut;
use super::{Choice, Pruning};
use crate::data::Dataset;
use crate::experiment::growth::Interval;
use crate::experiment::paired;
use crate::job::Job;
use crate::model::ModelKind;
use crate::notice::Notice;
use crate::random::{Purpose, generator, shuffled};
use crate::stats::{mean, tidy};
use crate::valuation::Plan;
use crate::valuation::findings::{Judged, doubts, judge};

/// Over all the cuts, random dropping is tried about this many times.
const RANDOM_DRAWS: usize = 4;

/// Each has a number for each step, from the one that drops nothing.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Curves {
    pub chosen: Vec<f64>,
    pub random: Vec<f64>,
    pub changes: Vec<Interval>,
    /// Where rows are dropped for harming a class: how many of its rows are taken for theirs.
    pub mistakes: Option<Vec<usize>>,
    pub notices: Vec<Notice>,
}

pub struct Retraining {
    dataset: Dataset,
    plan: Plan,
    model: &'static ModelKind,
    choice: Choice,
    /// Each cut with the rows to drop from it.
    cuts: Vec<(Cut, Vec<usize>)>,
    /// For each fit, its draw and its step. Draw 0 drops the chosen rows.
    fits: Vec<(usize, usize)>,
    /// What each fit gave, over all the cuts.
    judged: Vec<Vec<Judged>>,
    absorbed: usize,
}

impl Retraining {
    pub fn new(pruning: &Pruning, orders: &[Vec<usize>]) -> Self {
        let steps = pruning.choice.counts(&pruning.dataset, &[], &[]).len();
        let draws = 0..=RANDOM_DRAWS.div_ceil(orders.len());
        let fits: Vec<_> =
            [(0, 0)].into_iter().chain(draws.flat_map(|draw| (1..steps).map(move |step| (draw, step)))).collect();
        Self {
            dataset: pruning.dataset.clone(),
            plan: pruning.plan.clone(),
            model: pruning.model,
            choice: pruning.choice.clone(),
            cuts: pruning.cuts.iter().cloned().zip(orders.iter().cloned()).collect(),
            judged: vec![Vec::new(); fits.len()],
            fits,
            absorbed: 0,
        }
    }

    /// In place of each of `rows`, a random one of its class.
    fn at_random(&self, train: &[usize], rows: &[usize], place: [usize; 2]) -> Vec<usize> {
        let label = |row: usize| self.dataset.target.label(row);
        let mut decks = vec![Vec::new(); self.dataset.target.classes.len()];
        let deck = shuffled(train.to_vec(), &mut generator(self.plan.settings.seed.into(), Purpose::Subset, &place));
        deck.into_iter().for_each(|row| decks[label(row)].push(row));
        rows.iter().filter_map(|&row| decks[label(row)].pop()).collect()
    }

    fn score(&self, judged: &[Judged]) -> f64 {
        tidy(self.plan.score.parts(&self.dataset, judged).iter().sum())
    }

    fn mistakes(&self, judged: &[Judged]) -> Option<usize> {
        let Choice::Harming { own, other } = self.choice else { return None };
        Some(judged.iter().filter(|it| self.dataset.target.label(it.row) == other && it.predicted == Some(own)).count())
    }
}

impl Job for Retraining {
    type Output = Vec<Judged>;
    type Report = Curves;

    fn units(&self) -> Option<usize> {
        Some(self.fits.len() * self.cuts.len())
    }

    fn run(&mut self, unit: usize) -> Vec<Judged> {
        let ((draw, step), cut) = (self.fits[unit / self.cuts.len()], unit % self.cuts.len());
        let (Cut { train, judges }, order) = &self.cuts[cut];
        let chosen = &order[..self.choice.counts(&self.dataset, train, order)[step]];
        let mut gone = if draw == 0 { chosen.to_vec() } else { self.at_random(train, chosen, [draw, cut]) };
        gone.sort_unstable();
        let kept = train.iter().copied().filter(|row| gone.binary_search(row).is_err()).collect();
        judge(&self.dataset, &[kept, judges.clone()], self.model, &self.plan)
    }

    fn absorb(&mut self, unit: usize, output: Vec<Judged>) {
        self.judged[unit / self.cuts.len()].extend(output);
        self.absorbed = unit + 1;
    }

    fn report(&mut self) -> Option<Curves> {
        if Some(self.absorbed) < self.units() {
            return None;
        }
        let steps = self.fits.iter().filter(|fit| fit.0 == 0).count();
        let (chosen, drawn) = self.judged.split_at(steps);
        let random = |step: usize| {
            let draws = drawn.iter().skip(step - 1).step_by(steps - 1);
            tidy(mean(&draws.map(|judged| self.score(judged)).collect::<Vec<_>>()))
        };
        let changes = paired::changes(&self.dataset, self.plan.score, &chosen[0], &chosen[1..]);
        Some(Curves {
            chosen: chosen.iter().map(|judged| self.score(judged)).collect(),
            random: [self.score(&chosen[0])].into_iter().chain((1..steps).map(random)).collect(),
            changes: [vec![Interval { mean: 0.0, low: 0.0, high: 0.0 }], changes].concat(),
            mistakes: chosen.iter().map(|judged| self.mistakes(judged)).collect(),
            notices: doubts(&self.dataset),
        })
    }
}
