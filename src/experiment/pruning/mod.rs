//! Does dropping rows help? They are chosen without the rows that judge, and then the model is retrained without them.

mod cuts;
mod nearly;
mod result;
mod retraining;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use nearly::NearlySettled;
pub use result::{PruneResult, PruneVerdict};
pub use retraining::{Curves, Retraining};

use crate::bytes::Bytes;
use crate::data::{Dataset, Part};
use crate::model::{self, ModelKind};
use crate::notice::Notice;
use crate::options::{Settings, StoppingRule, Subject};
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::{Result, refuse};
use crate::stats::{ascending, counts, tidy};
use crate::valuation::{Plan, Valuation, ValueResult};
use crate::wording::places;
use cuts::{Cut, Judges};

const SHARES: [f64; 12] = [0.0, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5];
/// The share of the work that valuing is.
const VALUING_SHARE: f64 = 0.9;

/// Which rows go first.
#[derive(Debug, Clone, PartialEq)]
enum Choice {
    Lowest,
    /// The rows of the class `own` that cost the class `other` most.
    Harming {
        own: usize,
        other: usize,
    },
    /// These rows of the dataset, all at once.
    Given(Vec<usize>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Step {
    /// Values the training rows of this cut.
    Value(usize),
    /// For each cut, the rows to drop, in order.
    Retrain(Vec<Vec<usize>>),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Finding {
    Values(Vec<RowValue>),
    Curves(Curves),
}

/// What one valuation says of one training row.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RowValue {
    /// Its place in the dataset.
    row: usize,
    value: f64,
    by_class: Vec<f32>,
}

impl Finding {
    pub fn of_values(result: ValueResult) -> Self {
        let valued = result.rows.into_iter().enumerate().filter_map(|(row, it)| {
            // CS-Shapley scales each class apart, so its values compare only within a class.
            let value = if it.raw.is_some() { it.relative } else { it.value }?;
            let by_class = it.delta_by_class.into_iter().flatten().map(|(_, change)| change as f32).collect();
            Some(RowValue { row, value, by_class })
        });
        Self::Values(valued.collect())
    }
}

pub struct Pruning {
    dataset: Dataset,
    plan: Plan,
    /// The classifier that is retrained.
    model: &'static ModelKind,
    choice: Choice,
    judges: Judges,
    cuts: Vec<Cut>,
    /// Tells the findings on these rows, labels and settings from any others.
    checksum: u32,
    known: BTreeMap<String, Finding>,
}

impl Choice {
    fn of(dataset: &Dataset, class: Option<usize>, subject: &Subject, plan: &Plan) -> Result<Self> {
        let place = |number: &usize| {
            dataset.file_rows.binary_search(number).ok().filter(|&it| dataset.parts[it] == Part::Train)
        };
        let strays: Vec<usize> = subject.rows.iter().copied().filter(|number| place(number).is_none()).collect();
        Ok(match (class, &subject.harming) {
            _ if !strays.is_empty() => {
                refuse!("Only training rows can be dropped, and not {}.", places("row", &strays))
            }
            (None, None) if subject.rows.is_empty() => Self::Lowest,
            (None, None) => {
                let mut rows: Vec<usize> = subject.rows.iter().filter_map(place).collect();
                rows.sort_unstable();
                rows.dedup();
                Self::Given(rows)
            }
            (Some(_), Some(_)) if !plan.method.classwise => {
                refuse!("Only CS-Shapley says which rows harm another class.")
            }
            (Some(own), Some(other)) => Self::Harming { own, other: dataset.target.named(other)? },
            _ => refuse!("Name both classes: the one whose rows are dropped, and the one that they harm."),
        })
    }

    /// The rows of `train` that may be dropped, which a share is a share of.
    fn candidates(&self, dataset: &Dataset, train: &[usize]) -> usize {
        match self {
            Self::Harming { own, .. } => train.iter().filter(|&&row| dataset.target.label(row) == *own).count(),
            _ => train.len(),
        }
    }

    /// How many of the rows in `order` are gone at each step.
    fn counts(&self, dataset: &Dataset, train: &[usize], order: &[usize]) -> Vec<usize> {
        let count = |share: f64| ((share * self.candidates(dataset, train) as f64).round() as usize).min(order.len());
        if matches!(self, Self::Given(_)) { vec![0, order.len()] } else { SHARES.map(count).into() }
    }
}

impl Pruning {
    pub fn new(
        dataset: Dataset,
        class: Option<usize>,
        subject: &Subject,
        settings: &Settings,
        stop: &StoppingRule,
    ) -> Result<Self> {
        dataset.check_rows()?;
        let plan = Plan::of(settings)?;
        let (judges, cuts) = cuts::of(&dataset, settings.seed)?;
        let choice = Choice::of(&dataset, class, subject, &plan)?;
        if let Choice::Given(rows) = &choice
            && cuts.iter().any(|cut| cut.train.iter().all(|row| rows.binary_search(row).is_ok()))
        {
            refuse!("Without those rows there is nothing left to learn from. Choose fewer.");
        }
        let chosen = format!("{settings:?} {stop:?}");
        Ok(Self {
            model: subject.retrain.as_deref().map_or(Ok(plan.model), model::kind)?,
            choice,
            checksum: crc32fast::hash(&Bytes::pack(&(&dataset.parts, &dataset.target, chosen))),
            known: BTreeMap::new(),
            dataset,
            plan,
            judges,
            cuts,
        })
    }

    /// `note` must be from a pruning of the same dataset, whatever was decided about its rows.
    pub fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.known.extend([note.unpack::<(String, Finding)>()?]);
        Ok(())
    }

    fn key(&self, cut: Option<usize>) -> String {
        match cut {
            Some(cut) => format!("{} values {cut}", self.checksum),
            None => format!("{} curves {} {:?}", self.checksum, self.model.name, self.choice),
        }
    }

    fn valuations(&self) -> usize {
        if matches!(self.choice, Choice::Given(_)) { 0 } else { self.cuts.len() }
    }

    fn values(&self, cut: usize) -> Option<&[RowValue]> {
        if let Some(Finding::Values(values)) = self.known.get(&self.key(Some(cut))) { Some(values) } else { None }
    }

    fn curves(&self) -> Option<&Curves> {
        if let Some(Finding::Curves(curves)) = self.known.get(&self.key(None)) { Some(curves) } else { None }
    }

    /// The step that is needed next, with the key under which to note its finding.
    pub fn needed_step(&self) -> Option<(Step, String)> {
        if let Some(cut) = (0..self.valuations()).find(|&cut| self.values(cut).is_none()) {
            return Some((Step::Value(cut), self.key(Some(cut))));
        }
        let orders = || (0..self.cuts.len()).map(|cut| self.order(&self.cuts[cut].train, cut..cut + 1)).collect();
        self.curves().is_none().then(|| (Step::Retrain(orders()), self.key(None)))
    }

    /// The share of all the work that is done, when `part` of the present step is.
    pub fn share(&self, part: f64) -> f64 {
        let valued = (0..self.valuations()).filter(|&cut| self.values(cut).is_some()).count();
        match self.valuations() {
            _ if self.curves().is_some() => 1.0,
            all if valued < all => VALUING_SHARE * (valued as f64 + part) / all as f64,
            0 => part.min(0.99),
            _ => VALUING_SHARE + (0.99 - VALUING_SHARE) * part,
        }
    }

    /// True if the order of the rows is a mean over several valuations.
    pub fn averages(&self) -> bool {
        self.cuts.len() > 1
    }

    pub fn valuation(&self, cut: usize, stop: &StoppingRule) -> Result<Valuation> {
        Valuation::of_rows(self.cuts[cut].without_judges(&self.dataset), &self.plan.settings, stop)
    }

    /// The rows of `train` to drop, from the first to go, by the mean of what these cuts found. No class loses more
    /// than half of its rows, unless the user chose them.
    fn order(&self, train: &[usize], cuts: std::ops::Range<usize>) -> Vec<usize> {
        let mut sums = vec![(0.0, 0.0); self.dataset.parts.len()];
        for RowValue { row, value, by_class } in cuts.filter_map(|cut| self.values(cut)).flatten() {
            let value = if let Choice::Harming { other, .. } = self.choice { by_class[other].into() } else { *value };
            sums[*row] = (sums[*row].0 + value, sums[*row].1 + 1.0);
        }
        let label = |row: usize| self.dataset.target.label(row);
        let mut room: Vec<usize> = counts(train.iter().map(|&row| label(row)), self.dataset.target.classes.len());
        match &self.choice {
            Choice::Given(rows) => {
                return train.iter().copied().filter(|row| rows.binary_search(row).is_ok()).collect();
            }
            Choice::Harming { own, .. } => {
                room.iter_mut().enumerate().for_each(|(it, room)| *room *= usize::from(it == *own))
            }
            Choice::Lowest => {}
        }
        // Rows that tie go in a random order, and never in the file's.
        let deck = shuffled(train.to_vec(), &mut generator(self.plan.settings.seed.into(), Purpose::Order, &[]));
        let means: Vec<f64> = deck.iter().map(|&row| tidy(sums[row].0 / f64::max(sums[row].1, 1.0))).collect();
        let fits = |&row: &usize| room[label(row)].checked_sub(2).map(|left| room[label(row)] = left).is_some();
        ascending(&means).into_iter().map(|place| deck[place]).filter(fits).collect()
    }

    fn notices(&self) -> Vec<Notice> {
        let message = "If you chose these rows by their values, then the rows that judge helped to choose them, which \
                       flatters the result. Rows that are held out for testing would judge fairly.";
        let is_flattered = matches!(self.choice, Choice::Given(_)) && self.judges != Judges::Test;
        let flattered = is_flattered.then(|| Notice::new("judges-may-have-chosen", message));
        crate::data::cautions(&self.dataset).into_iter().chain(flattered).collect()
    }
}
