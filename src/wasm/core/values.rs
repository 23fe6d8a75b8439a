//! What is on offer, and the value function's picture.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::experiment::comparison::ComparisonReport;
use shapley_lab::sources::SourcesReport;
use shapley_lab::study::catalogue::{self, Catalogue};
use shapley_lab::study::public;
use shapley_lab::valuation::contour::{self, Contour};
use shapley_lab::wasm::{Answer, Ts, Tsify, give, give_all, take};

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
pub fn curves_csv(report: Ts<ComparisonReport>) -> Answer<String> {
    Ok(public::curves_csv(&take(report)?))
}

#[wasm_bindgen(js_name = shareBudget)]
pub fn share_budget(report: Ts<SourcesReport>, budget: f64) -> Answer<Vec<f64>> {
    Ok(take(report)?.pay(budget)?)
}
