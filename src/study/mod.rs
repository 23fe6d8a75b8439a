//! The front door: a request and files go in, and a result comes out.
//!
//! A study is a series of jobs, most often of one. Any copy of it can run units. One copy, the coordinator, says which
//! units to run and absorbs their outputs in order.

pub mod catalogue;
mod coordinator;
mod course;
pub mod export;
pub mod output;
pub mod project;
mod reading;
mod request;
mod series;
mod stage;
mod steps;

pub use coordinator::{Delivery, Dispatch, Pacing, Progress, UnitBatch};
pub use output::{Format, StudyResult};
pub use reading::{Files, Reading};
pub use request::{Request, Task};

use crate::bytes::Bytes;
use crate::data::Dataset;
use crate::experiment::classifiers::Classifiers;
use crate::experiment::comparison::Comparison;
use crate::experiment::growth::Growth;
use crate::experiment::pruning::Pruning;
use crate::explain::{self, Focus, Shap};
use crate::lesson::{PairSearch, ValueMap};
use crate::notice::{Notice, Remarks, Remedy};
use crate::options::{Options, OutputOptions};
use crate::refusal::{Result, refuse};
use crate::review::Review;
use crate::sources;
use crate::valuation::RunSettings;
use crate::valuation::findings::Findings;
use coordinator::Coordinator;
use course::Course;
use stage::JobStage;
use steps::Steps;

const OUT_OF_TIME: &str =
    "The time limit ran out before any values were known. Allow more time, or choose a quicker method or classifier.";

fn cut_short(settings: &RunSettings) -> Notice {
    let (option, length) = match settings.rounds {
        0 => ("splits", settings.chosen.splits.unwrap_or(1)),
        rounds => ("rounds", rounds),
    };
    let remedy = Remedy::new("Run just as far again", option, length);
    Notice::new("out-of-time", "Time ran out before the run had ended.").with_remedy(remedy)
}

pub struct Study {
    output: OutputOptions,
    course: Box<dyn Course>,
    coordinator: Coordinator,
}

impl Study {
    pub fn new(request: &Request, files: &Files) -> Result<Self> {
        Self::on(request, Reading::of(files.clone(), &request.options, &request.spared)?.dataset()?)
    }

    /// Opens a study of a dataset that has been read already, as the request says.
    pub fn on(request: &Request, dataset: Dataset) -> Result<Self> {
        let options = request.checked_options()?;
        if request.task != Task::Review {
            dataset.check_features()?;
        }
        // Explore speaks of plain accuracy, however uneven its classes are.
        let is_lesson = matches!(request.task, Task::PairSearch | Task::ValueMap);
        let settings = if is_lesson { options.settings.clone() } else { request.settings_for(&options, &dataset)? };
        let Options { data, stop, design, output, subject, .. } = options;
        let dataset = request.prepared(dataset)?;
        let class = output.class.as_ref().map(|name| dataset.target.named(name)).transpose()?;
        let focus =
            |dataset: &Dataset| request.focus.clone().map_or_else(|| Focus::numbered(dataset, &subject.rows), Ok);
        let course: Box<dyn Course> = match request.task {
            Task::Value => {
                Box::new(JobStage::new(Findings::new(dataset, &settings, &stop)?, &stop, StudyResult::Value))
            }
            Task::Review => {
                let review = if data.checked_dev { Review::with_values } else { Review::new };
                Box::new(JobStage::new(review(dataset, &settings)?, &stop, StudyResult::Review))
            }
            Task::Sources => {
                Box::new(JobStage::new(sources::valuation(dataset, &settings, &stop)?, &stop, StudyResult::Sources))
            }
            Task::Growth => Box::new(JobStage::new(Growth::new(dataset, &settings)?, &stop, StudyResult::Growth)),
            Task::Prune => Box::new(Steps::new(Pruning::new(dataset, class, &subject, &settings, &stop)?, stop)),
            Task::Compare => {
                Box::new(Steps::new(Comparison::new(dataset, &design, &settings, format!("{stop:?}"))?, stop))
            }
            Task::Classifiers => Box::new(JobStage::new(
                Classifiers::new(dataset, &settings)?,
                &Default::default(),
                StudyResult::Classifiers,
            )),
            Task::Shap => {
                let focus = focus(&dataset)?;
                Box::new(JobStage::new(Shap::new(dataset, focus, class, &settings)?, &stop, StudyResult::Shap))
            }
            Task::ShapOverview => {
                Box::new(JobStage::new(Shap::overview(dataset, class, &settings)?, &stop, StudyResult::Shap))
            }
            Task::Explain => {
                let focus = focus(&dataset)?;
                let valuation = explain::valuation(dataset, focus, class, &settings, &stop)?;
                Box::new(JobStage::new(valuation, &stop, StudyResult::Explain))
            }
            Task::PairSearch => {
                Box::new(JobStage::new(PairSearch::new(dataset, &settings)?, &stop, StudyResult::PairSearch))
            }
            Task::ValueMap => {
                let map = ValueMap::new(dataset, class.unwrap_or(0), &settings)?;
                Box::new(JobStage::new(map, &stop, StudyResult::ValueMap))
            }
        };
        Ok(Self { output, course, coordinator: Coordinator::default() })
    }

    /// Takes up the notes of an earlier study of the same dataset, so that their work is not done again.
    pub fn recall(&mut self, note: &Bytes) -> Result<()> {
        self.course.recall(note)
    }

    /// The outputs depend on the request and the batch's units alone.
    pub fn run(&mut self, batch: &UnitBatch) -> Result<Bytes> {
        self.course.run(&batch.brief, batch.first..batch.end)
    }

    /// The result so far, as the request's output options shape it.
    pub fn result(&mut self) -> Result<StudyResult> {
        let Progress { result, finished, .. } = self.progress();
        Ok(match result {
            None => refuse!("{OUT_OF_TIME}"),
            Some(StudyResult::Value(mut values)) if !finished => {
                values.remark([&values.remarks.notices[..], &[cut_short(&values.settings)]].concat());
                StudyResult::Value(values)
            }
            Some(StudyResult::Explain(mut found)) if !finished => {
                let notices = [found.remarks.notices, vec![cut_short(&found.settings)]].concat();
                found.remarks = Remarks::new(found.remarks.verdicts, notices);
                StudyResult::Explain(found)
            }
            Some(StudyResult::Review(mut review)) => {
                review.rows.retain(|row| self.output.class.is_none() || row.label == self.output.class);
                StudyResult::Review(review)
            }
            Some(StudyResult::Sources(mut sources)) => {
                if !finished {
                    sources.remark([&sources.remarks.notices[..], &[cut_short(&sources.settings)]].concat());
                }
                StudyResult::Sources(sources.with_budget(self.output.budget))
            }
            Some(result) => result,
        })
    }

    /// Runs to the end on this thread, with a clock that stands still.
    pub fn complete(&mut self) -> Result<StudyResult> {
        let mut dispatch = self.begin(Pacing::default(), 0.0)?;
        while let Some(batch) = dispatch.batches.pop() {
            let outputs = self.run(&batch)?;
            dispatch = self.step(vec![Delivery { batch, outputs, seconds: 1.0 }], 0.0)?;
        }
        self.result()
    }
}
