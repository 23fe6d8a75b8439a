//! Folds that between them value every training row once: two halves that score each other, or all rows together.

use std::rc::Rc;

use super::fold::{Fold, FoldOutput};
use super::plan::Plan;
use super::players::Players;
use super::result::ClassResult;
use super::samplers::Estimate;
use super::schedule::Block;
use crate::data::{Dataset, Part, deal_rows};
use crate::random::{Purpose, derive, generator, shuffled};
use crate::refusal::Result;
use crate::stats::counts;

/// A method with no model compares each training row with each dev row. One of many splits takes a sample of its dev rows
/// to stay within this, and the spread between the splits then holds that error too.
const MOST_PAIRS: usize = 40_000_000;

pub struct Split {
    pub folds: Vec<Fold>,
    pub block: Block,
    /// In how many of the folds each player plays.
    folds_played: Vec<usize>,
}

pub type SplitOutput = Vec<FoldOutput>;

/// Why a class's values in one fold are all 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unscaled {
    NoDevRows,
    NeverLearnt,
    NothingGained,
}

#[derive(Debug, Clone, Default)]
pub struct Estimates {
    pub players: Vec<Estimate>,
    /// The models trained on every row, with no names yet.
    pub classes: Vec<ClassResult>,
    /// The worth of the empty coalition.
    pub empty: f64,
    /// Each with its class, and the share of the folds in which it holds.
    pub unscaled: Vec<(Unscaled, usize, f64)>,
}

/// The seeded order in which one fold of one split has its training rows.
pub fn learning_order(rows: Vec<usize>, seed: u32, split: usize, fold: usize) -> Vec<usize> {
    shuffled(rows, &mut generator(derive(seed.into(), Purpose::Block, &[split]), Purpose::Order, &[fold]))
}

impl Split {
    pub fn new(dataset: &Rc<Dataset>, players: &Players, plan: &Plan, block: Block) -> Result<Self> {
        dataset.check_rows()?;
        let seed_for = |number: usize| derive(plan.settings.seed.into(), Purpose::Block, &[number]);
        let dev = dataset.rows_in(Part::Dev);
        // Of two equally near neighbours the earlier counts. Only exact values let the file's order decide which that is.
        let keeps_order = plan.settings.exact || !(plan.samples() || dev.is_empty());
        let parts = match dev.is_empty() && plan.method.uses_dev {
            true => {
                players.halves(dataset, seed_for(block.split)).map(|[a, b]| vec![(a.clone(), b.clone()), (b, a)])?
            }
            false => vec![(dataset.rows_in(Part::Train), dev)],
        };
        let fold = |(number, (mut train, mut dev)): (usize, (Vec<usize>, Vec<usize>))| {
            if !keeps_order {
                train = learning_order(train, plan.settings.seed, block.split, number);
            }
            let affordable = MOST_PAIRS / train.len();
            if block.units.is_some() && !plan.method.uses_model && dev.len() > affordable {
                dev = deal_rows(dataset, &dev, &[affordable], seed_for(block.split)).concat();
            }
            let seed = derive(seed_for(block.number), Purpose::Fold, &[number]);
            Fold::new(dataset.clone(), players, [train, dev], plan, seed, block)
        };
        let folds: Vec<Fold> = parts.into_iter().enumerate().map(fold).collect::<Result<_>>()?;
        let playing = folds.iter().flat_map(|fold| fold.utility.players.numbers.iter().copied());
        Ok(Self { folds_played: counts(playing, players.classes.len()), folds, block })
    }

    pub fn is_halved(&self) -> bool {
        self.folds.len() > 1
    }

    pub fn exact_units(&self) -> Option<usize> {
        self.folds.iter().filter_map(Fold::exact_units).max()
    }

    pub fn run(&mut self, unit: usize) -> SplitOutput {
        self.folds.iter_mut().map(|fold| fold.run(unit)).collect()
    }

    pub fn absorb(&mut self, unit: usize, output: SplitOutput) {
        self.folds.iter_mut().zip(output).for_each(|(fold, output)| fold.absorb(unit, output));
    }

    /// The estimates from one stream of units, or from all. A player that is in both folds gets the mean.
    pub fn estimates(&self, stream: Option<usize>) -> Estimates {
        let mut all = Estimates { players: vec![Estimate::default(); self.folds_played.len()], ..Estimates::default() };
        all.classes.resize(self.folds[0].utility.outline.classes, ClassResult::default());
        let share = 1.0 / self.folds.len() as f64;
        for fold in &self.folds {
            let (estimates, unscaled) = fold.estimates(stream);
            for (estimate, &player) in estimates.iter().zip(&fold.utility.players.numbers) {
                all.players[player].add(estimate, 1.0 / self.folds_played[player] as f64);
            }
            all.unscaled.extend(unscaled.into_iter().map(|(cause, class)| (cause, class, share)));
            let utility = &fold.utility;
            all.empty += share * utility.empty.iter().sum::<f64>() / utility.scoring.total();
            // Counts are summed over the folds, and shares averaged.
            let Some(model) = &fold.full_model else { continue };
            for (&class, weight) in utility.outline.dev.labels.iter().zip(utility.scoring.weights()) {
                all.classes[class].dev_rows += 1;
                all.classes[class].share += share * weight / utility.scoring.total();
            }
            for ((class, &correct), inside) in all.classes.iter_mut().zip(&model.correct).zip(&model.shares) {
                class.correct += f64::from(correct);
                class.inside += share * inside;
            }
        }
        all
    }
}
