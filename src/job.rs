//! Long work as numbered units. Any worker may run any unit; the coordinator absorbs the outputs, in order.

use serde::{Serialize, de::DeserializeOwned};

use crate::bytes::Bytes;
use crate::refusal::Result;

pub trait Job {
    type Output: Serialize + DeserializeOwned;
    type Report;

    /// The most units that it can want, or `None` if only settling will end it.
    fn units(&self) -> Option<usize>;

    /// The output depends on the job's settings and `unit` alone, never on what this instance ran before.
    fn run(&mut self, unit: usize) -> Self::Output;

    /// After the first unit, a batch should end at a multiple of this, or workers will repeat each other's work.
    fn grain(&self) -> usize {
        1
    }

    fn absorb(&mut self, unit: usize, output: Self::Output);

    /// True if nobody can tell in advance how long the job will be, so that the clock may have to end it.
    fn waits_to_settle(&self) -> bool {
        false
    }

    /// True when the job wants no more units.
    fn is_settled(&self) -> bool {
        false
    }

    /// About how many units in all a job that runs until it is settled will want.
    fn units_to_settle(&self) -> Option<f64> {
        None
    }

    /// True once a run that waits to settle could stop here with something to show.
    fn has_report(&self) -> bool {
        false
    }

    /// What this job has found that a later one, of the same dataset, need not find again.
    fn note(&mut self) -> Option<Bytes> {
        None
    }

    /// Takes up an earlier job's note before any unit is absorbed, and gives how many units it stands in for.
    fn recall(&mut self, _note: &Bytes) -> Result<usize> {
        Ok(0)
    }

    /// The result so far, once there is one.
    fn report(&mut self) -> Option<Self::Report>;

    /// Runs to the job's end on this thread.
    fn complete(&mut self) -> Option<Self::Report> {
        for unit in 0..self.units().unwrap_or(usize::MAX) {
            let output = self.run(unit);
            self.absorb(unit, output);
            if self.is_settled() {
                break;
            }
        }
        self.report()
    }
}
