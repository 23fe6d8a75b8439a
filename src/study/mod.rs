//! The front door: a request and files go in, and the public result comes out.
//!
//! A study is a series of jobs, most often of one. The coordinator's copy of it gives out an [`Assignment`]; any other
//! copy may run units of that; the coordinator absorbs their outputs in order.

pub mod catalogue;
mod course;
pub mod export;
pub mod project;
pub mod public;
mod reading;
mod request;
mod stage;
mod steps;

use std::ops::Range;

pub use course::{Next, Progress, StudyReport};
pub use public::Format;
pub use reading::{DataChoices, Files, Reading, Sample};
pub use request::{Request, Stop, Task};
pub use stage::{Absorbed, Assignment};

use crate::bytes::Bytes;
use crate::data::Dataset;
use crate::experiment::growth::Growth;
use crate::lesson::{PairSearch, ValueMap};
use crate::refusal::{Result, refuse};
use crate::review::Review;
use crate::sources::{Sourcing, share_budget};
use crate::valuation::Valuation;
use course::Course;
use public::Public;
use stage::Stage;
use steps::Steps;

const OUT_OF_TIME: &str =
    "The time limit ran out before any values were known. Allow more time, or choose a quicker method or classifier.";

pub struct Study {
    request: Request,
    course: Box<dyn Course>,
    ids: Vec<String>,
}

impl Study {
    pub fn new(request: Request, files: &Files) -> Result<Self> {
        let dataset = Reading::of(files.clone(), &request.data)?.dataset()?;
        Self::on(request, dataset)
    }

    /// For a dataset that has been read already, as `request.data` says.
    pub fn on(request: Request, dataset: Dataset) -> Result<Self> {
        let (dataset, settings) = (dataset.edited(&request.decisions)?, &request.settings);
        let limits = request.stop.limits(settings.mode)?;
        let ids = dataset.ids.clone();
        let course: Box<dyn Course> = match &request.task {
            Task::Value => {
                Box::new(Stage::new(Valuation::lasting(dataset, settings, limits.rounds)?, limits, StudyReport::Value))
            }
            Task::Review { class } => {
                if let Some(class) = class.as_ref().filter(|class| !dataset.classes.contains(class)) {
                    refuse!("There is no class called “{class}”. Choose from {}.", dataset.classes.join(", "));
                }
                Box::new(Stage::new(Review::new(dataset, settings)?, limits, StudyReport::Review))
            }
            Task::Sources { budget } => {
                share_budget(&[], budget.unwrap_or(0.0))?;
                let rounds = limits.rounds.unwrap_or(request::USUAL_ROUNDS);
                Box::new(Stage::new(Sourcing::new(dataset, settings, rounds)?, limits, StudyReport::Sources))
            }
            Task::Growth => Box::new(Stage::new(Growth::new(dataset, settings)?, limits, StudyReport::Growth)),
            Task::Compare { plan } => Box::new(Steps::new(dataset, plan, settings, limits)?),
            Task::PairSearch => {
                Box::new(Stage::new(PairSearch::new(dataset, settings)?, limits, StudyReport::PairSearch))
            }
            Task::ValueMap { class } => {
                Box::new(Stage::new(ValueMap::new(dataset, *class, settings)?, limits, StudyReport::ValueMap))
            }
        };
        Ok(Self { request, course, ids })
    }

    /// Takes up the notes of an earlier study of the same dataset, so that their work is not done again.
    pub fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.course.recall(note)
    }

    pub fn assign(&mut self) -> Result<Next> {
        self.course.assign()
    }

    /// The outputs depend on the request, the assignment's `brief` and `units` alone.
    pub fn run(&mut self, brief: &Bytes, units: Range<usize>) -> Result<Bytes> {
        self.course.run(brief, units)
    }

    /// Takes the outputs of the units that follow those absorbed so far.
    pub fn absorb(&mut self, outputs: &Bytes) -> Result<Absorbed> {
        self.course.absorb(outputs)
    }

    /// Says that the assignment's seconds are spent. True if the study goes on with another; false if it rests here.
    pub fn time_is_up(&mut self) -> bool {
        self.course.time_is_up()
    }

    /// The share that [`Self::progress`] would give, without the cost of its report.
    pub fn share(&mut self) -> Option<f64> {
        self.course.share_done()
    }

    pub fn progress(&mut self) -> Progress {
        self.course.progress()
    }

    /// The public result so far.
    pub fn result(&mut self, format: Format) -> Result<String> {
        match (self.progress().report, &self.request.task) {
            (Some(StudyReport::Value(report)), _) => {
                Ok(public::ValueResult::of(&report).named(&self.ids).print(format))
            }
            (Some(StudyReport::Review(report)), Task::Review { class }) => {
                Ok(public::ReviewResult::of(&report).named(&self.ids).only(class.as_deref()).print(format))
            }
            (Some(StudyReport::Sources(report)), Task::Sources { budget }) => {
                Ok(public::SourcesResult::of(&report, *budget)?.print(format))
            }
            (Some(StudyReport::Growth(report)), _) => Ok(public::GrowthResult::of(&report).print(format)),
            (Some(StudyReport::Compare(report)), _) => Ok(public::CompareResult::of(&report).print(format)),
            _ if self.request.stop.time_limit.is_some() => refuse!("{OUT_OF_TIME}"),
            _ => refuse!("There is no result yet."),
        }
    }

    /// Runs to the end on this thread, with no clock.
    pub fn complete(&mut self) -> Result<&mut Self> {
        while let Some(Assignment { brief, mut done, .. }) = self.assign()?.assignment {
            loop {
                let outputs = self.run(&brief, done..done + 1)?;
                match self.absorb(&outputs)? {
                    Absorbed { ended: true, .. } => break,
                    absorbed => done = absorbed.done,
                }
            }
        }
        Ok(self)
    }
}
