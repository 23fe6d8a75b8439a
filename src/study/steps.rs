//! A study of several steps, each of which is a stage. What a step finds is noted, and decides the next.

use std::ops::Range;

use serde::{Serialize, de::DeserializeOwned};

use super::course::Course;
use super::stage::{Absorbed, Assignment, JobStage};
use super::{OUT_OF_TIME, StudyResult};
use crate::bytes::Bytes;
use crate::options::StoppingRule;
use crate::refusal::{Result, refuse};

pub trait Series {
    /// All that a worker needs in order to open the step's job.
    type Step: Serialize + DeserializeOwned;
    type Finding: Serialize + 'static;

    /// Takes up a finding, packed with its key.
    fn recall(&mut self, note: &Bytes) -> Result<()>;

    /// The step that is needed next, and the keys of its findings.
    fn next_step(&mut self) -> Result<Option<(Self::Step, Vec<String>)>>;

    fn open(&self, step: &Self::Step, stop: &StoppingRule) -> Result<JobStage<Vec<Self::Finding>>>;

    /// The share of the work that is done, given the open step and the share of that which is.
    fn share(&self, open: Option<(&Self::Step, f64)>) -> f64;

    fn result(&self) -> Option<StudyResult>;
}

pub struct Steps<S: Series> {
    series: S,
    stop: StoppingRule,
    current: Option<Current<S>>,
}

struct Current<S: Series> {
    step: S::Step,
    brief: Bytes,
    stage: JobStage<Vec<S::Finding>>,
    /// The keys of the findings, which only the coordinator has.
    keys: Vec<String>,
    out_of_time: bool,
}

impl<S: Series> Steps<S> {
    pub fn new(series: S, stop: StoppingRule) -> Self {
        Self { series, stop, current: None }
    }

    fn open(&self, step: S::Step, keys: Vec<String>) -> Result<Current<S>> {
        let stage = self.series.open(&step, &self.stop)?;
        Ok(Current { brief: Bytes::pack(&step), step, stage, keys, out_of_time: false })
    }
}

impl<S: Series> Course for Steps<S> {
    fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.series.recall(note)
    }

    fn assign(&mut self, notes: &mut Vec<Bytes>) -> Result<Option<Assignment>> {
        if let Some(mut over) = self.current.take_if(|current| current.stage.has_ended() || current.out_of_time) {
            let Some(findings) = over.stage.report() else {
                refuse!("{OUT_OF_TIME}");
            };
            notes.extend(over.keys.into_iter().zip(findings).map(|note| Bytes::pack(&note)));
            notes.iter().try_for_each(|note| self.series.recall(note))?;
        }
        if self.current.is_none() {
            self.current = self.series.next_step()?.map(|(step, keys)| self.open(step, keys)).transpose()?;
        }
        Ok(self.current.as_ref().and_then(|current| current.stage.assignment(current.brief.clone())))
    }

    fn run(&mut self, brief: &Bytes, units: Range<usize>) -> Result<Bytes> {
        let current = match self.current.take().filter(|current| current.brief == *brief) {
            Some(current) => current,
            None => self.open(brief.unpack()?, Vec::new())?,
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
        let open = self.current.as_ref().map(|current| (&current.step, current.stage.share_done().unwrap_or(0.0)));
        Some(self.series.share(open))
    }

    fn is_finished(&self) -> bool {
        self.series.share(None) >= 1.0
    }

    fn result(&mut self) -> Option<StudyResult> {
        self.series.result()
    }
}
