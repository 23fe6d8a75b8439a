//! Studies that stay open in a worker between calls, each under a number that the caller chooses.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::options::{Command, Door};
use shapley_lab::refusal::{Refusal, Result};
use shapley_lab::study::output::Printable;
use shapley_lab::study::{Delivery, Dispatch, Format, Pacing, Progress, Request, Study, UnitBatch};
use shapley_lab::wasm::{Answer, Ts, give, give_as_json, take};

thread_local! {
    static STUDIES: RefCell<BTreeMap<u32, Study>> = RefCell::default();
}

fn with_study<T>(id: u32, act: impl FnOnce(&mut Study) -> Result<T>) -> Result<T> {
    STUDIES.with_borrow_mut(|open| act(open.get_mut(&id).ok_or_else(|| Refusal::new("The study is not open."))?))
}

/// `options` is JSON, as the door's user gave it.
#[wasm_bindgen(js_name = parseRequest)]
pub fn parse_request(command: Ts<Command>, options: &str, door: Ts<Door>) -> Answer<Ts<Request>> {
    give(&Request::parse(take(command)?, &options.parse().unwrap_or_default(), take(door)?)?)
}

#[wasm_bindgen(js_name = openStudy)]
pub fn open_study(id: u32, request: Ts<Request>, dataset: Vec<u8>, notes: Vec<Ts<Bytes>>) -> Answer<()> {
    let mut study = Study::on(&take(request)?, Bytes::from(dataset).unpack()?)?;
    for note in notes {
        study.recall(&take(note)?)?;
    }
    STUDIES.with_borrow_mut(|open| open.insert(id, study));
    Ok(())
}

#[wasm_bindgen(js_name = beginStudy)]
pub fn begin_study(id: u32, pacing: Ts<Pacing>, now: f64) -> Answer<Ts<Dispatch>> {
    let pacing = take(pacing)?;
    give(&with_study(id, |study| study.begin(pacing, now))?)
}

#[wasm_bindgen(js_name = stepStudy)]
pub fn step_study(id: u32, deliveries: Vec<Ts<Delivery>>, now: f64) -> Answer<Ts<Dispatch>> {
    let deliveries = deliveries.into_iter().map(take).collect::<Answer<_>>()?;
    give(&with_study(id, |study| study.step(deliveries, now))?)
}

#[wasm_bindgen(js_name = runUnits)]
pub fn run_units(id: u32, batch: Ts<UnitBatch>) -> Answer<Vec<u8>> {
    let batch = take(batch)?;
    Ok(with_study(id, |study| study.run(&batch))?.into())
}

#[wasm_bindgen(js_name = studyProgress)]
pub fn study_progress(id: u32) -> Answer<Ts<Progress>> {
    give_as_json(&with_study(id, |study| Ok(study.progress()))?)
}

#[wasm_bindgen(js_name = printStudy)]
pub fn print_study(id: u32, format: Ts<Format>) -> Answer<String> {
    Ok(with_study(id, Study::result)?.print(take(format)?))
}

#[wasm_bindgen(js_name = closeStudy)]
pub fn close_study(id: u32) {
    STUDIES.with_borrow_mut(|open| open.remove(&id));
}
