//! The jobs that a study goes through, and what it has to show on the way.

use std::ops::Range;

use super::StudyResult;
use super::stage::{Absorbed, Assignment, JobStage};
use crate::bytes::Bytes;
use crate::refusal::Result;

pub trait Course {
    fn recall(&mut self, note: &Bytes) -> Result<()>;

    /// The job to work on now, if one is left. What finished jobs found is added to `notes`.
    fn assign(&mut self, notes: &mut Vec<Bytes>) -> Result<Option<Assignment>>;

    fn run(&mut self, brief: &Bytes, units: Range<usize>) -> Result<Bytes>;

    /// Takes the outputs of the units that follow those absorbed so far.
    fn absorb(&mut self, outputs: &Bytes) -> Result<Absorbed>;

    /// True if a job whose time is up is cut short to make way for the next. Otherwise the study rests there.
    fn outlasts_deadlines(&self) -> bool {
        false
    }

    fn cut_short(&mut self) {}

    /// The share of the work that is done, if it is known.
    fn share(&self) -> Option<f64>;

    fn is_finished(&self) -> bool;

    fn result(&mut self) -> Option<StudyResult>;
}

/// A study of one job.
impl Course for JobStage<StudyResult> {
    fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.recall_note(note)
    }

    fn assign(&mut self, notes: &mut Vec<Bytes>) -> Result<Option<Assignment>> {
        notes.extend(self.note());
        Ok(self.assignment(Bytes::default()))
    }

    fn run(&mut self, _brief: &Bytes, units: Range<usize>) -> Result<Bytes> {
        Ok(self.run_units(units))
    }

    fn absorb(&mut self, outputs: &Bytes) -> Result<Absorbed> {
        self.absorb_units(outputs)
    }

    fn share(&self) -> Option<f64> {
        self.share_done()
    }

    fn is_finished(&self) -> bool {
        self.has_ended()
    }

    fn result(&mut self) -> Option<StudyResult> {
        self.report()
    }
}
