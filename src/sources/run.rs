//! Valuing sources as a job. A unit is a few chains of coalitions, on one split.

use std::rc::Rc;

use super::chains::{Chain, both_ways, covering, ends};
use super::report::SourcesReport;
use super::tally::{Piece, Tally};
use crate::data::{Dataset, Encoder, Part, Problem, Supply, cautions, twins};
use crate::job::Job;
use crate::model::{Fitting, Learner};
use crate::random::{Purpose, derive, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::{argmax, counts};
use crate::valuation::scores::Scoring;
use crate::valuation::{Plan, Settings};
use crate::wording::merged;

const MOST_EXACT: usize = 12;
/// Without dev rows, the splits are as many as this many coalitions allow, within these bounds.
const COALITIONS: usize = 4096;
const SPLITS: (usize, usize) = (5, 20);
/// Splitting by source and class together takes time for each pair.
const MOST_STRATA: usize = 200;
const NO_DEV_FILE: &str = "There is no dev file, so halves of the table score each other, and the dev rows carry the \
                           sources’ own mistakes. Trusted dev rows would judge them better.";

pub struct Sourcing {
    dataset: Dataset,
    plan: Plan,
    supply: Supply,
    /// The rows as they are halved, with sources for classes and twins in groups. None if there are dev rows.
    strata: Option<Dataset>,
    /// What each split's units do.
    pieces: Vec<Piece>,
    splits: usize,
    open: Option<(usize, Vec<Fold>)>,
    tally: Tally,
}

struct Fold {
    learner: Learner,
    scoring: Scoring,
    /// Each source's training rows.
    rows: Vec<Vec<usize>>,
}

impl Fold {
    /// What each coalition of the chain earns on each class, as shares of the whole score.
    fn walk(&mut self, Chain { start, added }: &Chain) -> Vec<f64> {
        let first: Vec<usize> = start.iter().flat_map(|&source| &self.rows[source]).copied().collect();
        self.learner.fit(&first);
        let (mut learnt, mut earned) = (first.len(), Vec::new());
        for source in std::iter::once(None).chain(added.iter().map(Some)) {
            for &row in source.into_iter().flat_map(|&source| &self.rows[source]) {
                self.learner.add(row);
                learnt += 1;
            }
            if learnt == 0 {
                earned.extend(self.guessing())
            } else {
                earned.extend(self.scoring.earnings(&mut self.learner))
            }
        }
        earned.into_iter().map(|earned: f64| earned / self.scoring.total()).collect()
    }

    /// With no rows, the commonest dev class is always guessed.
    fn guessing(&self) -> Vec<f64> {
        let Problem { dev, classes, .. } = &*self.learner.problem;
        let commonest = argmax(counts(dev.labels.iter().copied(), *classes));
        let whole = |class: usize| dev.of_class(class).iter().map(|&row| self.scoring.weights()[row]).sum();
        (0..*classes).map(|class| if Some(class) == commonest { whole(class) } else { 0.0 }).collect()
    }
}

fn strata(dataset: &Dataset, train: &[usize], supply: &Supply, twins: &[(usize, usize)]) -> Dataset {
    let classes =
        Some(dataset.classes.len()).filter(|classes| classes * supply.names.len() <= MOST_STRATA).unwrap_or(1);
    let mut strata = Dataset {
        classes: vec![String::new(); supply.names.len() * classes],
        labels: train
            .iter()
            .zip(&supply.of_rows)
            .map(|(&row, source)| Some(source * classes + dataset.label(row) % classes))
            .collect(),
        parts: vec![Part::Train; train.len()],
        groups: if dataset.groups.is_empty() { Vec::new() } else { dataset.groups_of(train) },
        ..Dataset::default()
    };
    strata.group_with(twins.iter().copied());
    strata
}

impl Sourcing {
    /// `rounds` is the number of orders to sample, where there are too many sources to be exact.
    pub fn new(dataset: Dataset, settings: &Settings, rounds: usize) -> Result<Self> {
        dataset.check_rows()?;
        let (plan, train) = (settings.check()?, dataset.rows_in(Part::Train));
        let twins = twins(&Encoder::fit(&dataset, &train).encode(&dataset, &train), dataset.dimensions());
        let supply = Supply::new(&dataset, &train, &twins)?;
        let players = supply.names.len();
        let strata = dataset.rows_in(Part::Dev).is_empty().then(|| strata(&dataset, &train, &supply, &twins));
        if let Some(strata) = &strata {
            strata.halves(0)?;
        } else if settings.splits.is_some_and(|splits| splits > 1) {
            refuse!("A dev file takes the place of splits. Give one or the other.");
        }
        let usual =
            if players > MOST_EXACT { 2 * SPLITS.0 } else { (COALITIONS >> (players + 1)).clamp(SPLITS.0, SPLITS.1) };
        let splits = strata.as_ref().map_or(1, |_| settings.splits.unwrap_or(usual));
        let pieces = match players {
            ..=MOST_EXACT => covering(players).into_iter().map(Piece::Chain).collect(),
            _ => (0..players).map(Piece::Ends).chain(vec![Piece::Order; rounds.div_ceil(2 * splits).max(1)]).collect(),
        };
        let tally = Tally::new(players, dataset.classes.len(), players <= MOST_EXACT);
        Ok(Self { dataset, plan, supply, strata, pieces, splits, open: None, tally })
    }

    fn folds(&self, split: usize) -> Vec<Fold> {
        let (all, seed) = (self.dataset.rows_in(Part::Train), self.plan.settings.seed.into());
        let in_dataset = |places: &[usize]| places.iter().map(|&place| all[place]).collect::<Vec<_>>();
        let fold = |train: &[usize], dev: &[usize]| {
            let problem = Problem::of(&self.dataset, &in_dataset(train), dev);
            let mut rows = vec![Vec::new(); self.supply.names.len()];
            train.iter().enumerate().for_each(|(row, &place)| rows[self.supply.of_rows[place]].push(row));
            let (scoring, fitting) =
                (Scoring::new(self.plan.score, &problem), Fitting { tight: self.tally.is_exact(), seed });
            Fold { learner: Learner::new(self.plan.model, Rc::new(problem), fitting), scoring, rows }
        };
        match self.strata.as_ref().and_then(|strata| strata.halves(derive(seed, Purpose::Split, &[split])).ok()) {
            Some([a, b]) => vec![fold(&a, &in_dataset(&b)), fold(&b, &in_dataset(&a))],
            None => vec![fold(&(0..all.len()).collect::<Vec<_>>(), &self.dataset.rows_in(Part::Dev))],
        }
    }

    fn chains(&self, unit: usize) -> Vec<Chain> {
        let players = self.supply.names.len();
        match &self.pieces[unit % self.pieces.len()] {
            Piece::Chain(chain) => vec![chain.clone()],
            Piece::Ends(player) => ends(*player, players),
            Piece::Order => both_ways(shuffled(
                (0..players).collect(),
                &mut generator(self.plan.settings.seed.into(), Purpose::Order, &[unit]),
            )),
        }
    }
}

impl Job for Sourcing {
    /// For each chain, what its coalitions earn on each class, as a mean over the folds.
    type Output = Vec<Vec<f64>>;
    type Report = SourcesReport;

    fn units(&self) -> Option<usize> {
        Some(self.splits * self.pieces.len())
    }

    fn run(&mut self, unit: usize) -> Self::Output {
        let (split, chains) = (unit / self.pieces.len(), self.chains(unit));
        let open = self.open.take().filter(|open| open.0 == split).unwrap_or_else(|| (split, self.folds(split)));
        let folds = &mut self.open.insert(open).1;
        let mean = |chain: &Chain| {
            let walks: Vec<Vec<f64>> = folds.iter_mut().map(|fold| fold.walk(chain)).collect();
            (0..walks[0].len()).map(|at| walks.iter().map(|walk| walk[at]).sum::<f64>() / walks.len() as f64).collect()
        };
        chains.iter().map(mean).collect()
    }

    fn absorb(&mut self, unit: usize, output: Self::Output) {
        let (chains, piece) = (self.chains(unit), &self.pieces[unit % self.pieces.len()]);
        self.tally.add(piece, &chains, &output);
        // Orders on one split share its luck, so they count as one draw.
        if (unit + 1).is_multiple_of(self.pieces.len()) || (self.splits == 1 && matches!(piece, Piece::Order)) {
            self.tally.close_draw();
        }
    }

    fn has_report(&self) -> bool {
        !self.tally.draws.is_empty()
    }

    fn report(&mut self) -> Option<SourcesReport> {
        let splits = self.strata.as_ref().map(|_| self.tally.draws.len().min(self.splits));
        let one_split = (splits == Some(1)).then_some("These values hold for this one split, and leave out its luck.");
        let notes = splits.map(|_| NO_DEV_FILE).into_iter().chain(one_split).map(String::from);
        let warnings =
            merged(self.supply.warnings.iter().cloned().chain(notes).chain(cautions(&self.dataset)).collect());
        let settings = Settings { splits, ..self.plan.settings.clone() };
        self.has_report().then(|| SourcesReport::new(&self.tally, &self.supply, &self.dataset, settings, warnings))
    }
}
