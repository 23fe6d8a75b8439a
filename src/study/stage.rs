//! One job of a study, with how far it has got and where it stops. Its outputs travel as bytes.

use std::ops::Range;

use crate::bytes::Bytes;
use crate::job::Job;
use crate::options::StoppingRule;
use crate::refusal::Result;

/// How many seconds a run waits to settle, if nothing else limits it.
pub const USUAL_PATIENCE: f64 = 300.0;

/// Units for workers to run, from `done` on.
pub struct Assignment {
    /// Tells a worker which of the study's jobs the units are of.
    pub brief: Bytes,
    pub done: usize,
    /// Missing when only settling, the clock or the user will end the job.
    pub goal: Option<usize>,
    /// See [`Job::grain`].
    pub grain: usize,
    /// Seconds after which to rest, as soon as there is something to show.
    pub patience: Option<f64>,
    /// Seconds after which to rest in any case.
    pub time_limit: Option<f64>,
}

#[derive(Default)]
pub struct Absorbed {
    pub done: usize,
    /// The job wants no more units.
    pub ended: bool,
    pub showable: bool,
}

/// A [`Job`] with its output's type hidden, and its report turned into `R`.
trait AnyJob<R> {
    fn run(&mut self, units: Range<usize>) -> Bytes;
    /// Gives the first unit that was not absorbed.
    fn absorb(&mut self, first: usize, outputs: &Bytes) -> Result<usize>;
    fn is_settled(&self) -> bool;
    fn has_report(&self) -> bool;
    fn units_to_settle(&self) -> Option<f64>;
    fn note(&mut self) -> Option<Bytes>;
    fn recall(&mut self, note: &Bytes) -> Result<usize>;
    fn report(&mut self) -> Option<R>;
}

impl<J: Job, R> AnyJob<R> for (J, fn(J::Report) -> R) {
    fn run(&mut self, units: Range<usize>) -> Bytes {
        Bytes::pack(&units.map(|unit| self.0.run(unit)).collect::<Vec<_>>())
    }

    fn absorb(&mut self, mut unit: usize, outputs: &Bytes) -> Result<usize> {
        for output in outputs.unpack::<Vec<J::Output>>()? {
            if self.0.is_settled() {
                break;
            }
            self.0.absorb(unit, output);
            unit += 1;
        }
        Ok(unit)
    }

    fn is_settled(&self) -> bool {
        self.0.is_settled()
    }

    fn has_report(&self) -> bool {
        self.0.has_report()
    }

    fn units_to_settle(&self) -> Option<f64> {
        self.0.units_to_settle()
    }

    fn note(&mut self) -> Option<Bytes> {
        self.0.note()
    }

    fn recall(&mut self, note: &Bytes) -> Result<usize> {
        self.0.recall(note)
    }

    fn report(&mut self) -> Option<R> {
        self.0.report().map(self.1)
    }
}

pub struct JobStage<R> {
    job: Box<dyn AnyJob<R>>,
    done: usize,
    goal: Option<usize>,
    grain: usize,
    patience: Option<f64>,
    time_limit: Option<f64>,
}

impl<R: 'static> JobStage<R> {
    pub fn new<J: Job + 'static>(job: J, stop: &StoppingRule, wrap: fn(J::Report) -> R) -> Self {
        let is_unlimited = job.waits_to_settle() && stop.max_rounds.is_none() && stop.time_limit.is_none();
        let patience = is_unlimited.then_some(USUAL_PATIENCE);
        let (goal, grain) = (job.units(), job.grain());
        Self { goal, grain, job: Box::new((job, wrap)), done: 0, patience, time_limit: stop.time_limit }
    }

    pub fn has_ended(&self) -> bool {
        self.job.is_settled() || self.goal.is_some_and(|goal| self.done >= goal)
    }

    pub fn assignment(&self, brief: Bytes) -> Option<Assignment> {
        let Self { done, goal, grain, patience, time_limit, .. } = *self;
        (!self.has_ended()).then_some(Assignment { brief, done, goal, grain, patience, time_limit })
    }

    pub fn note(&mut self) -> Option<Bytes> {
        self.has_ended().then(|| self.job.note())?
    }

    pub fn recall_note(&mut self, note: &Bytes) -> Result<()> {
        self.job.recall(note).map(|done| self.done = done)
    }

    pub fn run_units(&mut self, units: Range<usize>) -> Bytes {
        self.job.run(units)
    }

    pub fn absorb_units(&mut self, outputs: &Bytes) -> Result<Absorbed> {
        self.done = self.job.absorb(self.done, outputs)?;
        Ok(Absorbed { done: self.done, ended: self.has_ended(), showable: self.job.has_report() })
    }

    /// The share of the units that are done, if the job can tell how long it will be.
    pub fn share_done(&self) -> Option<f64> {
        let ends = [self.goal.map(|goal| goal as f64), self.job.units_to_settle()];
        ends.into_iter().flatten().reduce(f64::min).map(|end| (self.done as f64 / end).min(1.0))
    }

    pub fn report(&mut self) -> Option<R> {
        self.job.report()
    }
}
