//! Studies that stay open in a worker between calls, each under a number that the caller chooses.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::refusal::{Refusal, Result};
use shapley_lab::study::{Absorbed, Format, Next, Progress, Request, Study};
use shapley_lab::wasm::{Answer, Ts, give, take};

thread_local! {
    static STUDIES: RefCell<BTreeMap<u32, Study>> = RefCell::default();
}

fn with_study<T>(id: u32, act: impl FnOnce(&mut Study) -> Result<T>) -> Result<T> {
    STUDIES.with_borrow_mut(|open| act(open.get_mut(&id).ok_or_else(|| Refusal("The study is not open.".into()))?))
}

#[wasm_bindgen(js_name = openStudy)]
pub fn open_study(id: u32, request: Ts<Request>, dataset: Vec<u8>, notes: Vec<Ts<Bytes>>) -> Answer<()> {
    let mut study = Study::on(take(request)?, Bytes::from(dataset).unpack()?)?;
    for note in notes {
        study.recall(&take(note)?)?;
    }
    STUDIES.with_borrow_mut(|open| open.insert(id, study));
    Ok(())
}

#[wasm_bindgen]
pub fn assign(id: u32) -> Answer<Ts<Next>> {
    give(&with_study(id, Study::assign)?)
}

#[wasm_bindgen(js_name = runUnits)]
pub fn run_units(id: u32, brief: Vec<u8>, first: usize, end: usize) -> Answer<Vec<u8>> {
    Ok(with_study(id, |study| study.run(&brief.into(), first..end))?.into())
}

#[wasm_bindgen(js_name = absorbUnits)]
pub fn absorb_units(id: u32, outputs: Vec<u8>) -> Answer<Ts<Absorbed>> {
    give(&with_study(id, |study| study.absorb(&outputs.into()))?)
}

#[wasm_bindgen(js_name = timeIsUp)]
pub fn time_is_up(id: u32) -> Answer<bool> {
    Ok(with_study(id, |study| Ok(study.time_is_up()))?)
}

#[wasm_bindgen(js_name = studyProgress)]
pub fn study_progress(id: u32) -> Answer<Ts<Progress>> {
    give(&with_study(id, |study| Ok(study.progress()))?)
}

#[wasm_bindgen(js_name = studyResult)]
pub fn study_result(id: u32, format: Ts<Format>) -> Answer<String> {
    let format = take(format)?;
    Ok(with_study(id, |study| study.result(format))?)
}

#[wasm_bindgen(js_name = closeStudy)]
pub fn close_study(id: u32) {
    STUDIES.with_borrow_mut(|open| open.remove(&id));
}
