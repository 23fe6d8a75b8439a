//! A comparison as a study: each of its steps is a stage.

use std::ops::Range;

use super::course::Course;
use super::stage::{Absorbed, Assignment, JobStage};
use super::{OUT_OF_TIME, StudyResult};
use crate::bytes::Bytes;
use crate::data::Dataset;
use crate::experiment::comparison::{Comparison, Finding, NeededStep, Step, Work};
use crate::experiment::ranking::Rankings;
use crate::experiment::removal::Removal;
use crate::experiment::trial::Trial;
use crate::job::Job;
use crate::options::{ComparisonDesign, Settings, StoppingRule};
use crate::refusal::{Result, refuse};

pub struct Steps {
    comparison: Comparison,
    stop: StoppingRule,
    current: Option<Current>,
}

struct Current {
    brief: Bytes,
    stage: JobStage<Vec<Finding>>,
    /// The keys of the findings, which only the coordinator has.
    keys: Vec<String>,
    /// Valuing is nearly all of an entrant's turn.
    is_valuing: bool,
    out_of_time: bool,
}

impl Steps {
    pub fn new(dataset: Dataset, design: &ComparisonDesign, settings: &Settings, stop: StoppingRule) -> Result<Self> {
        Ok(Self { comparison: Comparison::new(dataset, design, settings, format!("{stop:?}"))?, stop, current: None })
    }

    fn open(&self, step: &Step, keys: Vec<String>) -> Result<Current> {
        let dataset = Trial::new(self.comparison.dataset.clone(), &step.trial)?.dataset;
        let rankings = |all: <Rankings as Job>::Report| all.into_iter().map(Finding::Ranking).collect();
        let stage = match &step.work {
            Work::Rank { settings, methods } => {
                JobStage::new(Rankings::new(&dataset, settings, methods, &self.stop)?, &self.stop, rankings)
            }
            Work::Remove(design) => JobStage::new(Removal::new(&dataset, design)?, &StoppingRule::default(), |curve| {
                vec![Finding::Curve(curve)]
            }),
        };
        let is_valuing = matches!(step.work, Work::Rank { .. });
        Ok(Current { brief: Bytes::pack(step), stage, keys, is_valuing, out_of_time: false })
    }
}

impl Course for Steps {
    fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.comparison.recall(note)
    }

    fn assign(&mut self, notes: &mut Vec<Bytes>) -> Result<Option<Assignment>> {
        if let Some(mut over) = self.current.take_if(|current| current.stage.has_ended() || current.out_of_time) {
            let Some(findings) = over.stage.report() else {
                refuse!("{OUT_OF_TIME}");
            };
            notes.extend(over.keys.into_iter().zip(findings).map(|note| Bytes::pack(&note)));
            notes.iter().try_for_each(|note| self.comparison.recall(note))?;
        }
        if self.current.is_none() {
            self.current =
                self.comparison.advance()?.map(|NeededStep { step, keys }| self.open(&step, keys)).transpose()?;
        }
        Ok(self.current.as_ref().and_then(|current| current.stage.assignment(current.brief.clone())))
    }

    fn run(&mut self, brief: &Bytes, units: Range<usize>) -> Result<Bytes> {
        let current = match self.current.take().filter(|current| current.brief == *brief) {
            Some(current) => current,
            None => self.open(&brief.unpack()?, Vec::new())?,
        };
        Ok(self.current.insert(current).stage.run_units(units))
    }

    fn absorb(&mut self, outputs: &Bytes) -> Result<Absorbed> {
        self.current.as_mut().map_or(Ok(Absorbed::default()), |current| current.stage.absorb_units(outputs))
    }

    fn outlasts_deadlines(&self) -> bool {
        true
    }

    fn cut_short(&mut self) {
        self.current.iter_mut().for_each(|current| current.out_of_time = true);
    }

    fn share(&self) -> Option<f64> {
        let valuing = self.current.as_ref().filter(|current| current.is_valuing);
        Some(self.comparison.share(valuing.and_then(|current| current.stage.share_done()).unwrap_or(0.0)))
    }

    fn is_finished(&self) -> bool {
        self.comparison.share(0.0) >= 1.0
    }

    fn result(&mut self) -> Option<StudyResult> {
        self.comparison.report().map(StudyResult::Compare)
    }
}
