//! A valuation as a job: a unit is one round of every fold of one split.

use std::borrow::Cow;

use super::average::Average;
use super::report::{Report, RowValue, Worth};
use super::samplers::STREAMS;
use super::schedule::{Block, Schedule};
use super::settings::{Mode, Plan, Settings};
use super::split::{Findings, RowEstimate, Split, SplitOutput};
use super::stability::{Agreement, MOST_TO_SETTLE, SETTLED, Stability, odds};
use super::warnings::warnings;
use crate::data::{Dataset, Part};
use crate::job::Job;
use crate::refusal::Result;

/// A run that waits to settle first looks after this many rounds of one block, or else this many blocks.
const FIRST_CHECKPOINTS: (usize, usize) = (100, 4);
/// With fewer rounds, one split's standard errors and agreement would themselves be mostly noise.
const FEWEST_ROUNDS: usize = 10;
/// Rows that are all equal in fewer splits than this may yet differ.
const FEWEST_ALL_EQUAL: usize = 20;
/// Once each of a set number of splits has had this many blocks, what is left is the luck of the splits.
const BLOCKS_A_SET_SPLIT: usize = 5;

pub struct Valuation {
    dataset: Dataset,
    plan: Plan,
    /// Of the valued rows.
    labels: Vec<usize>,
    schedule: Schedule,
    /// The block being absorbed, and one that is being run ahead of it.
    split: Split,
    ahead: Option<Split>,
    /// The blocks that are over.
    average: Average,
    /// Within the first block, for as long as there is no other.
    first_agreement: Option<f64>,
    absorbed: usize,
    failures: usize,
    checkpoint: usize,
    units_needed: Option<f64>,
    over: bool,
}

impl Valuation {
    pub fn new(dataset: Dataset, settings: &Settings) -> Result<Self> {
        Self::lasting(dataset, settings, None)
    }

    /// Knowing its `rounds`, a valuation can make room for a set number of splits.
    pub fn lasting(dataset: Dataset, settings: &Settings, rounds: Option<usize>) -> Result<Self> {
        let plan = settings.check()?;
        let split = Split::new(&dataset, &plan, Block::ONLY)?;
        let rounds = rounds.filter(|_| settings.mode == Mode::Rounds);
        let schedule =
            if split.is_halved() { Schedule::of(&plan, split.exact_units(), rounds) } else { Schedule::ONE_BLOCK };
        if settings.mode == Mode::Exact {
            // Groups can make a later half too large.
            for split in 1..schedule.splits.unwrap_or(1) {
                Split::new(&dataset, &plan, Block { split, ..Block::ONLY })?;
            }
        }
        Ok(Self {
            labels: dataset.rows_in(Part::Train).into_iter().map(|row| dataset.label(row)).collect(),
            checkpoint: schedule.units_in(FIRST_CHECKPOINTS.1).unwrap_or(FIRST_CHECKPOINTS.0),
            dataset,
            plan,
            schedule,
            split,
            ahead: None,
            average: Average::default(),
            first_agreement: None,
            absorbed: 0,
            failures: 0,
            units_needed: None,
            over: false,
        })
    }

    fn samples(&self) -> bool {
        self.split.exact_units().is_none()
    }

    fn waits_to_settle(&self) -> bool {
        self.plan.settings.mode == Mode::UntilStable && (self.samples() || self.schedule.splits.is_none())
    }

    /// Whatever could be refused was, when the valuation began.
    fn split_for(&mut self, block: Block) -> Option<Split> {
        self.ahead
            .take()
            .filter(|ahead| ahead.block == block)
            .or_else(|| Split::new(&self.dataset, &self.plan, block).ok())
    }

    /// The blocks so far, of which an open one counts from half way. `None` until one of them is over.
    fn averaged(&self) -> Option<Cow<'_, Average>> {
        let ((block, done), mut average) = (self.schedule.place(self.absorbed), Cow::Borrowed(&self.average));
        let length = block.units.filter(|_| block.number > 0)?;
        if self.samples() && 2 * done >= length {
            average.to_mut().add(block.split, done as f64 / length as f64, self.split.findings(None));
        }
        Some(average)
    }

    fn agreement_within(&self) -> Option<f64> {
        (self.samples() && self.absorbed >= FEWEST_ROUNDS).then(|| self.split.agreement())?
    }

    /// Looks at whether to go on, and says when to look again: an eighth further on.
    fn check(&mut self) {
        let blocks = self.schedule.place(self.absorbed).0.number;
        let Some(next) = self.schedule.units_in(blocks + blocks.div_ceil(8)) else {
            self.checkpoint = (self.checkpoint + self.checkpoint / 8).next_multiple_of(STREAMS);
            // Values that are all equal leave nothing to settle.
            self.over = self.agreement_within().is_none_or(|agreement| agreement >= SETTLED);
            return;
        };
        let agreement = Agreement::of(&self.average, &self.labels);
        let ended = agreement.is_none_or(|found| matches!(found.stability(), Stability::Settled | Stability::Tied));
        self.over = match self.schedule.splits {
            Some(splits) => blocks >= splits && (ended || blocks >= BLOCKS_A_SET_SPLIT * splits),
            None => ended && (agreement.is_some() || blocks >= FEWEST_ALL_EQUAL),
        };
        let needed = agreement.map(|found| found.splits_needed().min(MOST_TO_SETTLE as f64));
        self.units_needed = needed.map(|splits| (splits * self.absorbed as f64 / blocks as f64).max(next as f64));
        self.checkpoint = next;
    }

    fn stability(&self, agreement: Option<f64>, across: Option<Agreement>) -> Stability {
        let Some(agreement) = agreement else {
            let all_equal = self.over || self.average.splits >= FEWEST_ALL_EQUAL;
            return if all_equal { Stability::Tied } else { Stability::Unknown };
        };
        match across {
            // Only a checkpoint ends the wait.
            _ if self.waits_to_settle() && !self.over => Stability::unsettled(agreement),
            Some(across) => across.stability(),
            None if agreement >= SETTLED => Stability::Settled,
            None => Stability::unsettled(agreement),
        }
    }
}

impl Job for Valuation {
    type Output = SplitOutput;
    type Report = Report;

    fn units(&self) -> Option<usize> {
        let one_split = self.split.exact_units()?;
        let splits = self.schedule.splits.unwrap_or(2 * MOST_TO_SETTLE);
        Some(self.schedule.units_in(splits).unwrap_or(one_split))
    }

    fn run(&mut self, unit: usize) -> SplitOutput {
        let (block, place) = self.schedule.place(unit);
        if block != self.split.block {
            self.ahead = self.split_for(block);
        }
        self.ahead.as_mut().filter(|ahead| ahead.block == block).unwrap_or(&mut self.split).run(place)
    }

    fn absorb(&mut self, unit: usize, output: SplitOutput) {
        self.failures += output.iter().map(|fold| fold.failures).sum::<usize>();
        let (block, place) = self.schedule.place(unit);
        if let Some(split) = (block != self.split.block).then(|| self.split_for(block)).flatten() {
            self.split = split;
        }
        self.split.absorb(place, output);
        self.absorbed = unit + 1;
        if self.split.block.units == Some(place + 1) {
            self.first_agreement = (self.split.block.number == 0).then(|| self.agreement_within()).flatten();
            self.average.add(self.split.block.split, 1.0, self.split.findings(None));
        }
        if self.waits_to_settle() && self.absorbed == self.checkpoint {
            self.check();
        }
    }

    fn is_settled(&self) -> bool {
        self.over
    }

    fn units_to_settle(&self) -> Option<f64> {
        let within = || Some(self.absorbed as f64 * odds(SETTLED) / odds(self.agreement_within()?));
        match self.split.block.units {
            _ if !self.waits_to_settle() => None,
            Some(_) => self.units_needed.or(Some(10.0 * self.checkpoint as f64)),
            None => within().map(|units| units.max(self.checkpoint as f64)),
        }
    }

    fn has_report(&self) -> bool {
        self.absorbed >= self.schedule.units_in(1).filter(|_| !self.samples()).or(self.units()).unwrap_or(1)
    }

    fn report(&mut self) -> Option<Report> {
        if !self.has_report() {
            return None;
        }
        let average = self.averaged();
        let splits = average.as_ref().map_or(1, |average| average.splits);
        let across = average.as_ref().and_then(|average| Agreement::of(average, &self.labels));
        let (Findings { rows: estimates, mut classes, unscaled }, agreement) = match &average {
            Some(average) if splits > 1 => (average.findings(&self.labels), across.map(|across| across.value)),
            Some(average) => (average.findings(&self.labels), self.first_agreement),
            None => (self.split.findings(None), self.agreement_within()),
        };
        let knows_errors = splits > 1 || !self.samples() || self.absorbed >= FEWEST_ROUNDS;
        let numbered = self.dataset.file_rows.iter().zip(&self.dataset.labels);
        let mut rows: Vec<RowValue> = numbered.map(|(&row, &class)| RowValue { row, class, worth: None }).collect();
        for RowEstimate { row, raw, scaled } in estimates {
            let stderr = Some(scaled.error).filter(|error| knows_errors && error.is_finite());
            rows[row].worth = Some(Worth::new(scaled.value, raw, stderr, scaled.by_class));
        }
        classes.iter_mut().zip(&self.dataset.classes).for_each(|(class, name)| class.name.clone_from(name));
        let report = Report {
            rows,
            classes,
            settings: Settings { splits: self.split.is_halved().then_some(splits), ..self.plan.settings.clone() },
            classwise: self.plan.method.classwise,
            exact: !self.samples() && splits == 1,
            rounds: if self.samples() { self.absorbed } else { 0 },
            agreement,
            stability: self.stability(agreement, across),
            ..Report::default()
        }
        .summarised();
        Some(Report { warnings: warnings(&self.dataset, &self.plan, &report, &unscaled, self.failures), ..report })
    }
}
