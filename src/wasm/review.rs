//! What the review queue shows beside a row. The queue itself is a job.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::{Answer, to_js, unpack};
use crate::evaluation::review::{Explainer, row_map};

struct Cached {
    dataset: Vec<u8>,
    seed: u32,
    explainer: Explainer,
}

thread_local! {
    static LATEST: RefCell<Option<Cached>> = RefCell::default();
}

/// Every call brings all that it needs, so any worker can answer; one that has seen the dataset answers sooner.
#[wasm_bindgen(js_name = explainRow, unchecked_return_type = "RowExplanation")]
pub fn explain_row(dataset: Vec<u8>, seed: u32, place: usize) -> Answer {
    LATEST.with_borrow_mut(|latest| {
        let cached = match latest.take().filter(|cached| cached.seed == seed && cached.dataset == dataset) {
            Some(cached) => cached,
            None => Cached { explainer: Explainer::new(unpack(&dataset)?, seed.into())?, dataset, seed },
        };
        to_js(&latest.insert(cached).explainer.explain(place)?)
    })
}

#[wasm_bindgen(js_name = mapRows, unchecked_return_type = "RowMap")]
pub fn map_rows(dataset: &[u8]) -> Answer {
    to_js(&row_map(&unpack(dataset)?))
}
