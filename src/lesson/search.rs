//! The search for two rows of one class that tie on accuracy and pull in-class accuracy opposite ways.
//!
//! A unit draws one small base set and tries the other rows of one class on it.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::learner;
use super::pair::Pair;
use crate::data::{Dataset, Part, Problem};
use crate::job::Job;
use crate::model::Learner;
use crate::options::Settings;
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};

const MOST_BASE_SETS: usize = 400;
/// After this many, base sets may be larger, for classifiers that learn nothing from a handful of rows.
const SMALL_BASE_SETS: usize = 100;
const MOST_CANDIDATES: usize = 60;
/// A table without dev rows gives up half of its rows for them, up to this many.
const MOST_DEV_ROWS: usize = 120;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct PairReport {
    pub pair: Option<Box<Pair>>,
    /// How many base sets were tried.
    pub tried: usize,
}

/// Pairs that raise accuracy come first; then those whose lesser in-class change is largest.
type Clarity = (bool, i64);

#[derive(Serialize, Deserialize)]
pub struct Find {
    clarity: Clarity,
    unit: usize,
    rows: [usize; 2],
}

pub struct PairSearch {
    dataset: Dataset,
    settings: Settings,
    learner: Learner,
    best: Option<Find>,
    tried: usize,
}

impl PairSearch {
    pub fn new(mut dataset: Dataset, settings: &Settings) -> Result<Self> {
        if dataset.rows_in(Part::Dev).is_empty() {
            let half = dataset.rows_in(Part::Train).len() / 2;
            dataset.set_aside(half.min(MOST_DEV_ROWS), Part::Dev, settings.seed.into());
        }
        let (train, dev) = (dataset.rows_in(Part::Train), dataset.rows_in(Part::Dev));
        if train.is_empty() || dev.is_empty() {
            refuse!("The search needs both training rows and dev rows.");
        }
        let learner = learner(Problem::of(&dataset, &train, &dev), settings)?;
        Ok(Self { dataset, settings: settings.clone(), learner, best: None, tried: 0 })
    }

    /// A unit's base set, and the rows of one class to try on it.
    fn draw(&self, unit: usize) -> (Vec<usize>, Vec<usize>) {
        let problem = &self.learner.problem;
        let mut generator = generator(self.settings.seed.into(), Purpose::Subset, &[unit]);

        let each = generator.random_range(2..=4 + 2 * (unit / SMALL_BASE_SETS));
        let (mut base, mut candidates) = (Vec::new(), Vec::new());
        for class in 0..problem.classes {
            let rows = shuffled(problem.train.of_class(class), &mut generator);
            let (taken, rest) = rows.split_at(each.min(rows.len().div_ceil(2)));
            base.extend(taken);
            if class == unit % problem.classes {
                candidates.extend(rest.iter().take(MOST_CANDIDATES));
            }
        }
        base.sort_unstable();
        (base, candidates)
    }

    /// Correct dev rows in one class, and in all.
    fn hits(&mut self, rows: &[usize], class: usize) -> (i64, i64) {
        let hits = self.learner.fit(rows).hits();
        (hits[class].into(), hits.iter().sum::<u32>().into())
    }
}

impl Job for PairSearch {
    type Output = Option<Find>;
    type Report = PairReport;

    fn units(&self) -> Option<usize> {
        Some(MOST_BASE_SETS)
    }

    fn run(&mut self, unit: usize) -> Option<Find> {
        let ((base, candidates), class) = (self.draw(unit), unit % self.learner.problem.classes);
        let before = self.hits(&base, class);
        let change = |row: usize| {
            let after = self.hits(&[&base[..], &[row]].concat(), class);
            (row, after.0 - before.0, after.1 - before.1)
        };
        let changes: Vec<_> = candidates.into_iter().map(change).collect();
        let pairs = changes.iter().flat_map(|&(raiser, up, total)| {
            let partners = changes.iter().filter(move |&&(_, down, tied)| up > 0 && down < 0 && tied == total);
            partners.map(move |&(lowerer, down, _)| ((total > 0, up.min(-down)), raiser, lowerer))
        });
        pairs.max().map(|(clarity, raiser, lowerer)| Find { clarity, unit, rows: [raiser, lowerer] })
    }

    fn absorb(&mut self, unit: usize, found: Option<Find>) {
        self.tried = unit + 1;
        let clarity = |find: &Option<Find>| find.as_ref().map(|find| find.clarity);
        if clarity(&found) > clarity(&self.best) {
            self.best = found;
        }
    }

    fn is_settled(&self) -> bool {
        // The search for a clearer pair is cut shorter the more classes there are, since each fit costs more.
        let enough = MOST_BASE_SETS / self.learner.problem.classes.pow(2);
        self.tried >= enough && self.best.as_ref().is_some_and(|best| best.clarity.0)
    }

    fn report(&mut self) -> Option<PairReport> {
        let found = self.best.as_ref().map(|best| (self.draw(best.unit).0, best.rows));
        let pair =
            found.map(|(base, rows)| Pair::new(&self.dataset, &mut self.learner, &base, rows, self.settings.base));
        Some(PairReport { pair: pair.map(Box::new), tried: self.tried })
    }
}
