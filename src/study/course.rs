//! The jobs that a study goes through, and what it has to show on the way.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::stage::{Absorbed, Assignment, Stage};
use crate::bytes::Bytes;
use crate::experiment::comparison::ComparisonReport;
use crate::experiment::growth::GrowthReport;
use crate::lesson::{MapReport, PairReport};
use crate::refusal::Result;
use crate::review::ReviewReport;
use crate::sources::SourcesReport;
use crate::valuation::Report;

/// What the pages draw. It is not public, and is never stored.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", content = "report", rename_all = "camelCase")]
#[allow(clippy::large_enum_variant, reason = "made a few times a second at most")]
pub enum StudyReport {
    Value(Report),
    Review(ReviewReport),
    Sources(SourcesReport),
    Growth(GrowthReport),
    Compare(ComparisonReport),
    PairSearch(PairReport),
    ValueMap(MapReport),
}

#[derive(Debug, Serialize, Tsify)]
pub struct Progress {
    /// From 0 to 1, if it is known.
    pub share: Option<f64>,
    pub finished: bool,
    pub report: Option<StudyReport>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Next {
    /// Missing when the study is finished.
    pub assignment: Option<Assignment>,
    /// What has been found since the last assignment, for a later study to recall.
    pub notes: Vec<Bytes>,
}

/// See [`super::Study`] for what each does.
pub trait Course {
    fn recall(&mut self, _note: &Bytes) -> Result<()> {
        Ok(())
    }

    fn assign(&mut self) -> Result<Next>;

    fn run(&mut self, brief: &Bytes, units: Range<usize>) -> Result<Bytes>;

    fn absorb(&mut self, outputs: &Bytes) -> Result<Absorbed>;

    fn time_is_up(&mut self) -> bool {
        false
    }

    fn progress(&mut self) -> Progress;

    fn share_done(&mut self) -> Option<f64> {
        self.progress().share
    }
}

/// A study of one job.
impl Course for Stage<StudyReport> {
    fn assign(&mut self) -> Result<Next> {
        Ok(Next { assignment: self.assignment(Bytes::default()), notes: Vec::new() })
    }

    fn run(&mut self, _brief: &Bytes, units: Range<usize>) -> Result<Bytes> {
        Ok(self.run_units(units))
    }

    fn absorb(&mut self, outputs: &Bytes) -> Result<Absorbed> {
        self.absorb_units(outputs)
    }

    fn share_done(&mut self) -> Option<f64> {
        self.share()
    }

    fn progress(&mut self) -> Progress {
        Progress { share: self.share(), finished: self.has_ended(), report: self.report() }
    }
}
