//! A valuation as a job: a unit is one round of every fold of one split.

use std::borrow::Cow;
use std::rc::Rc;

use super::average::Average;
use super::plan::Plan;
use super::players::Players;
use super::result::{Mode, RunSettings, ValueResult};
use super::samplers::Estimate;
use super::schedule::{Block, Schedule};
use super::split::{Estimates, Split, SplitOutput};
use super::stability::{Agreement, MOST_TO_SETTLE, SETTLED, Stability, odds, stepped_up};
use super::stopping::{FEWEST_ALL_EQUAL, Settling};
use crate::data::Dataset;
use crate::job::Job;
use crate::options::{Settings, StoppingRule};
use crate::refusal::Result;
use crate::stats::spearman;

/// With fewer rounds, one split's standard errors and agreement would themselves be mostly noise.
const FEWEST_ROUNDS: usize = 10;

/// All that a valuation has found so far, from which its result is made.
pub struct Summing<'a> {
    pub dataset: &'a Dataset,
    pub plan: &'a Plan,
    pub estimates: Estimates,
    pub settings: RunSettings,
    pub agreement: Option<f64>,
    pub stability: Stability,
    /// Fits that did not converge.
    pub failures: usize,
}

pub struct Valuation<R = ValueResult> {
    pub(super) dataset: Rc<Dataset>,
    pub(super) plan: Plan,
    players: Players,
    stop: StoppingRule,
    conclude: Box<dyn Fn(Summing) -> R>,
    schedule: Schedule,
    grain: usize,
    /// The block being absorbed, and one that is being run ahead of it.
    split: Split,
    ahead: Option<Split>,
    /// The blocks that are over.
    average: Average,
    /// The two streams of the first block, from its end until the second's.
    first_streams: Option<[Vec<Estimate>; 2]>,
    absorbed: usize,
    failures: usize,
    /// Missing if the run has a set length.
    settling: Option<Settling>,
    /// As the last report found it. It depends on the rounds alone, whatever is to stop the run.
    pub(super) stability: Stability,
}

impl Valuation {
    pub fn of_rows(dataset: Dataset, settings: &Settings, stop: &StoppingRule) -> Result<Self> {
        let players = Players::each_row(&dataset);
        Self::new(dataset, players, settings, stop, ValueResult::of)
    }
}

impl<R> Valuation<R> {
    pub fn new(
        dataset: Dataset,
        players: Players,
        settings: &Settings,
        stop: &StoppingRule,
        conclude: impl Fn(Summing) -> R + 'static,
    ) -> Result<Self> {
        Self::planned(dataset, players, Plan::of(settings)?, stop, conclude)
    }

    /// For a plan that settings cannot name, such as one with a score of its own.
    pub fn planned(
        dataset: Dataset,
        players: Players,
        plan: Plan,
        stop: &StoppingRule,
        conclude: impl Fn(Summing) -> R + 'static,
    ) -> Result<Self> {
        let (dataset, settings) = (Rc::new(dataset), &plan.settings);
        let split_for = |block| Split::new(&dataset, &players, &plan, block);
        let split = split_for(Block::ONLY)?;
        let schedule =
            if split.is_halved() { Schedule::of(settings, split.exact_units(), stop) } else { Schedule::ONE_BLOCK };
        if settings.exact && !dataset.groups.is_empty() {
            // Groups can make a later half too large.
            (1..schedule.splits.unwrap_or(1))
                .try_for_each(|split| split_for(Block { split, ..Block::ONLY }).map(drop))?;
        }
        let first = schedule.place(0).0;
        let split = Some(split).filter(|split| split.block == first).map_or_else(|| split_for(first), Ok)?;
        let is_open_ended = if plan.samples() { stop.rounds.is_none() } else { schedule.splits.is_none() };
        Ok(Self {
            settling: is_open_ended.then(|| Settling::new(&schedule)),
            grain: split.block.units.filter(|_| split.folds[0].runs_blocks_whole()).unwrap_or(1),
            stop: stop.clone(),
            conclude: Box::new(conclude),
            dataset,
            plan,
            players,
            schedule,
            split,
            ahead: None,
            average: Average::default(),
            first_streams: None,
            absorbed: 0,
            failures: 0,
            stability: Stability::Unknown,
        })
    }

    /// Whatever could be refused was, when the valuation began.
    fn split_for(&mut self, block: Block) -> Option<Split> {
        let ready = self.ahead.take().filter(|ahead| ahead.block == block);
        ready.or_else(|| Split::new(&self.dataset, &self.players, &self.plan, block).ok())
    }

    /// The blocks so far, of which an open one counts from half way. `None` until one of them is over.
    fn averaged(&self) -> Option<Cow<'_, Average>> {
        let (block, done) = self.schedule.place(self.absorbed);
        let length = block.units.filter(|_| block.number > 0)?;
        let mut average = Cow::Borrowed(&self.average);
        if self.plan.samples() && 2 * done >= length {
            average.to_mut().add(block.split, done as f64 / length as f64, self.split.estimates(None));
        }
        Some(average)
    }

    /// Each player's estimate from two independent halves of the run: of its splits or, with one split, of its rounds.
    pub(super) fn halves(&self) -> [Vec<Estimate>; 2] {
        match self.averaged().filter(|average| average.splits > 1) {
            Some(average) => average.halves(),
            None => self.streams(),
        }
    }

    /// Those of the first block.
    fn streams(&self) -> [Vec<Estimate>; 2] {
        let of_open_block = || std::array::from_fn(|stream| self.split.estimates(Some(stream)).players);
        self.first_streams.clone().unwrap_or_else(of_open_block)
    }

    /// The Spearman correlation to expect with fresh draws on the first split.
    fn agreement_within(&self) -> Option<f64> {
        let streams = (self.plan.samples() && self.absorbed >= FEWEST_ROUNDS).then(|| self.streams())?;
        let [first, second] = streams.map(|players| Vec::from_iter(players.iter().map(|player| player.value)));
        spearman(&first, &second).map(stepped_up)
    }

    fn stability_at(&self, agreement: Option<f64>, across: Option<Agreement>) -> Stability {
        let Some(agreement) = agreement else {
            let all_equal = self.is_settled() || self.average.splits >= FEWEST_ALL_EQUAL;
            return if all_equal { Stability::Tied } else { Stability::Unknown };
        };
        match across {
            Some(across) => across.stability(),
            None if agreement >= SETTLED => Stability::Settled,
            None => Stability::unsettled(agreement),
        }
    }

    fn run_settings(&self, splits: usize) -> RunSettings {
        let mode = match self.stop.rounds {
            _ if self.plan.settings.exact => Mode::Exact,
            Some(_) => Mode::Rounds,
            None => Mode::UntilStable,
        };
        let chosen = Settings { splits: self.split.is_halved().then_some(splits), ..self.plan.settings.clone() };
        RunSettings { chosen, mode, rounds: if self.plan.samples() { self.absorbed } else { 0 } }
    }
}

impl<R> Job for Valuation<R> {
    type Output = SplitOutput;
    type Report = R;

    fn units(&self) -> Option<usize> {
        let Some(one_split) = self.split.exact_units() else { return self.stop.rounds.or(self.stop.max_rounds) };
        let splits = self.schedule.splits.unwrap_or(2 * MOST_TO_SETTLE);
        Some(self.schedule.units_in(splits).unwrap_or(one_split))
    }

    fn run(&mut self, unit: usize) -> SplitOutput {
        let (block, place) = self.schedule.place(unit);
        if block != self.split.block {
            // A worker absorbs nothing, so it frees one split's models before it makes the next.
            let is_worker = self.absorbed == 0;
            if is_worker {
                self.split.folds.clear();
            }
            self.ahead = self.split_for(block);
            if let Some(split) = self.ahead.take_if(|_| is_worker) {
                self.split = split;
            }
        }
        self.ahead.as_mut().filter(|ahead| ahead.block == block).unwrap_or(&mut self.split).run(place)
    }

    fn grain(&self) -> usize {
        self.grain
    }

    fn absorb(&mut self, unit: usize, output: SplitOutput) {
        self.failures += output.iter().map(|fold| fold.failures).sum::<usize>();
        let (block, place) = self.schedule.place(unit);
        if let Some(split) = (block != self.split.block).then(|| self.split_for(block)).flatten() {
            self.split = split;
        }
        self.split.absorb(place, output);
        self.absorbed = unit + 1;
        if block.units == Some(place + 1) {
            self.first_streams = (block.number == 0 && self.plan.samples()).then(|| self.streams());
            self.average.add(block.split, 1.0, self.split.estimates(None));
        }
        if let Some(mut settling) = self.settling.take_if(|settling| settling.checkpoint == unit + 1) {
            match block.units {
                None => settling.look_within_split(self.agreement_within()),
                _ => settling.look_across_splits(Agreement::of(&self.average, &self.players.classes), &self.schedule),
            }
            self.settling = Some(settling);
        }
    }

    fn waits_to_settle(&self) -> bool {
        self.settling.is_some()
    }

    fn is_settled(&self) -> bool {
        self.settling.as_ref().is_some_and(|settling| settling.is_over)
    }

    fn units_to_settle(&self) -> Option<f64> {
        let Settling { checkpoint, units_needed, .. } = self.settling.as_ref()?;
        if self.schedule.units_in(1).is_some() {
            return units_needed.or(Some(10.0 * *checkpoint as f64));
        }
        Some((self.absorbed as f64 * odds(SETTLED) / odds(self.agreement_within()?)).max(*checkpoint as f64))
    }

    fn has_report(&self) -> bool {
        let needed = if self.plan.samples() { Some(1) } else { self.schedule.units_in(1).or(self.units()) };
        Some(self.absorbed) >= needed
    }

    fn report(&mut self) -> Option<R> {
        if !self.has_report() {
            return None;
        }
        let classes = &self.players.classes;
        let average = self.averaged();
        let splits = average.as_ref().map_or(1, |average| average.splits);
        let across = average.as_ref().and_then(|average| Agreement::of(average, classes));
        let (mut estimates, agreement) = match &average {
            Some(average) if splits > 1 => (average.estimates(classes), across.map(|across| across.value)),
            Some(average) => (average.estimates(classes), self.agreement_within()),
            None => (self.split.estimates(None), self.agreement_within()),
        };
        if splits == 1 && self.plan.samples() && self.absorbed < FEWEST_ROUNDS {
            estimates.players.iter_mut().for_each(|estimate| estimate.error = f64::NAN);
        }
        self.stability = self.stability_at(agreement, across);
        // Only a checkpoint ends the wait.
        let awaited = agreement.filter(|_| self.waits_to_settle() && !self.is_settled());
        Some((self.conclude)(Summing {
            dataset: &self.dataset,
            plan: &self.plan,
            estimates,
            settings: self.run_settings(splits),
            agreement,
            stability: awaited.map_or(self.stability, Stability::unsettled),
            failures: self.failures,
        }))
    }
}
