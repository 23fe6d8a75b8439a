//! The quick steps of a comparison. Its long steps are jobs.

use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use shapley_lab::evaluation::standings::Outcome;
use shapley_lab::evaluation::trial::{Sizes, Trial};
use shapley_lab::evaluation::{noise, standings};
use shapley_lab::wasm::{Answer, from_js, pack, to_js, unpack};

#[derive(Serialize, Tsify)]
struct PreparedTrial {
    #[tsify(type = "Uint8Array")]
    dataset: ByteBuf,
    flipped: Vec<bool>,
    sizes: Sizes,
}

#[wasm_bindgen(js_name = prepareTrial, unchecked_return_type = "PreparedTrial")]
pub fn prepare_trial(dataset: &[u8], #[wasm_bindgen(unchecked_param_type = "TrialDesign")] design: JsValue) -> Answer {
    let trial = Trial::new(unpack(dataset)?, &from_js(design)?)?;
    to_js(&PreparedTrial { dataset: pack(&trial.dataset)?.into(), sizes: trial.sizes(), flipped: trial.flipped })
}

/// Without values, all rows tie, which is what guessing comes to.
#[wasm_bindgen(unchecked_return_type = "Detection")]
pub fn detection(
    values: Option<Vec<f64>>,
    #[wasm_bindgen(unchecked_param_type = "boolean[]")] flipped: JsValue,
) -> Answer {
    let flipped: Vec<bool> = from_js(flipped)?;
    to_js(&noise::detection(&values.unwrap_or_else(|| vec![0.0; flipped.len()]), &flipped))
}

#[wasm_bindgen(unchecked_return_type = "Standings")]
pub fn standings(
    #[wasm_bindgen(unchecked_param_type = "Outcome[][]")] entrants: JsValue,
    highest_wins: bool,
) -> Answer {
    to_js(&standings::standings(&from_js::<Vec<Vec<Outcome>>>(entrants)?, highest_wins))
}
