//! What is on offer, and the value function's picture.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::experiment::comparison::CompareResult;
use shapley_lab::sources::SourcesResult;
use shapley_lab::study::catalogue::{self, Catalogue};
use shapley_lab::study::output::{self, Format, Printable};
use shapley_lab::valuation::contour::{self, Contour};
use shapley_lab::wasm::{Answer, Ts, Tsify, give, give_all, give_as_json, take};

#[derive(Serialize, Deserialize, Tsify)]
pub struct Couple(pub (f64, f64));

#[wasm_bindgen]
pub fn catalogue() -> Answer<Ts<Catalogue>> {
    give(&catalogue::catalogue())
}

/// With no base, the contours of plain accuracy.
#[wasm_bindgen]
pub fn contours(base: Option<f64>, inside: Ts<Couple>, outside: Ts<Couple>, count: usize) -> Answer<Vec<Ts<Contour>>> {
    give_all(&contour::contours(base, take(inside)?.0, take(outside)?.0, count))
}

#[wasm_bindgen(js_name = curvesCsv)]
pub fn curves_csv(result: Ts<CompareResult>) -> Answer<String> {
    Ok(output::curves_csv(&take(result)?))
}

#[wasm_bindgen(js_name = shareBudget)]
pub fn share_budget(result: Ts<SourcesResult>, budget: Option<f64>) -> Answer<Ts<SourcesResult>> {
    give_as_json(&take(result)?.with_budget(budget))
}

#[wasm_bindgen(js_name = sourcesCsv)]
pub fn sources_csv(result: Ts<SourcesResult>, budget: Option<f64>) -> Answer<String> {
    Ok(take(result)?.with_budget(budget).print(Format::Csv))
}
