//! Jobs that stay open in a worker between calls, each under a number that the caller chooses.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use shapley_lab::evaluation::removal::{Removal, RemovalDesign};
use shapley_lab::evaluation::review::Review;
use shapley_lab::explore::{PairSearch, ValueMap};
use shapley_lab::job::{Job, parts, push_part};
use shapley_lab::refusal::Refusal;
use shapley_lab::valuation::{Rankings, Settings, Valuation};
use shapley_lab::wasm::{Answer, from_js, to_js, unpack};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum JobSpec {
    Valuation { settings: Settings },
    PairSearch { settings: Settings },
    ValueMap { settings: Settings, class: usize },
    Rankings { settings: Settings, methods: Vec<String> },
    Removal { design: RemovalDesign },
    Review { seed: u32 },
}

#[wasm_bindgen(typescript_custom_section)]
const REPORTS: &str = "export interface JobReports {
    valuation: Report;
    pairSearch: PairReport;
    valueMap: MapReport;
    rankings: Ranking[];
    removal: Outcome;
    review: ReviewReport;
}";

#[derive(Serialize, Tsify)]
struct Absorbed {
    units: usize,
    settled: bool,
}

/// A [`Job`] with its report's type hidden.
trait OpenJob {
    fn units(&self) -> Option<usize>;
    fn run(&mut self, unit: usize) -> Vec<f64>;
    fn absorb(&mut self, first: usize, outputs: &[f64]) -> Absorbed;
    fn report(&mut self) -> Answer;
}

impl<J: Job> OpenJob for J {
    fn units(&self) -> Option<usize> {
        Job::units(self)
    }

    fn run(&mut self, unit: usize) -> Vec<f64> {
        Job::run(self, unit)
    }

    fn absorb(&mut self, first: usize, outputs: &[f64]) -> Absorbed {
        let mut units = first;
        for output in parts(outputs) {
            if self.is_settled() {
                break;
            }
            Job::absorb(self, units, output);
            units += 1;
        }
        Absorbed { units, settled: self.is_settled() }
    }

    fn report(&mut self) -> Answer {
        to_js(&Job::report(self))
    }
}

thread_local! {
    static JOBS: RefCell<BTreeMap<u32, Box<dyn OpenJob>>> = RefCell::default();
}

fn with_job<T>(id: u32, act: impl FnOnce(&mut dyn OpenJob) -> Answer<T>) -> Answer<T> {
    JOBS.with_borrow_mut(|jobs| act(jobs.get_mut(&id).ok_or_else(|| Refusal("The job is not open.".into()))?.as_mut()))
}

/// Gives the number of units, if the job has an end.
#[wasm_bindgen(js_name = openJob)]
pub fn open_job(
    id: u32,
    #[wasm_bindgen(unchecked_param_type = "JobSpec")] spec: JsValue,
    dataset: &[u8],
) -> Answer<Option<usize>> {
    let dataset = unpack(dataset)?;
    let job: Box<dyn OpenJob> = match from_js(spec)? {
        JobSpec::Valuation { settings } => Box::new(Valuation::new(dataset, &settings)?),
        JobSpec::PairSearch { settings } => Box::new(PairSearch::new(dataset, &settings)?),
        JobSpec::ValueMap { settings, class } => Box::new(ValueMap::new(dataset, class, &settings)?),
        JobSpec::Rankings { settings, methods } => Box::new(Rankings::new(&dataset, &settings, &methods)?),
        JobSpec::Removal { design } => Box::new(Removal::new(&dataset, &design)?),
        JobSpec::Review { seed } => Box::new(Review::new(dataset, seed.into())?),
    };
    let units = job.units();
    JOBS.with_borrow_mut(|jobs| jobs.insert(id, job));
    Ok(units)
}

#[wasm_bindgen(js_name = runUnits)]
pub fn run_units(id: u32, first: usize, end: usize) -> Answer<Vec<f64>> {
    let mut outputs = Vec::new();
    with_job(id, |job| {
        (first..end).for_each(|unit| push_part(&mut outputs, &job.run(unit)));
        Ok(outputs)
    })
}

#[wasm_bindgen(js_name = absorbUnits, unchecked_return_type = "Absorbed")]
pub fn absorb_units(id: u32, first: usize, outputs: &[f64]) -> Answer {
    with_job(id, |job| to_js(&job.absorb(first, outputs)))
}

#[wasm_bindgen(js_name = reportJob, unchecked_return_type = "JobReports[keyof JobReports]")]
pub fn report_job(id: u32) -> Answer {
    with_job(id, |job| job.report())
}

#[wasm_bindgen(js_name = closeJob)]
pub fn close_job(id: u32) {
    JOBS.with_borrow_mut(|jobs| jobs.remove(&id));
}
