//! The quick answers of the Explain tab. Its training rows and its overview are studies.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::explain::{self, Explainer, Focus, Retrained, ShapWaterfall, TableSurvey};
use shapley_lab::refusal::Result;
use shapley_lab::study::Request;
use shapley_lab::wasm::{Answer, Ts, Tsify, give_as_json, take};

thread_local! {
    static LATEST: RefCell<Option<((Bytes, Request), Explainer)>> = RefCell::default();
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct RowPlaces(Vec<usize>);

/// Every call brings all that it needs, so any worker can answer; one that has seen the dataset answers sooner.
fn with_explainer<T>(
    request: Ts<Request>,
    dataset: Vec<u8>,
    ask: impl FnOnce(&mut Explainer, &Focus, Option<&str>) -> Result<T>,
) -> Answer<T> {
    let mut request = take(request)?;
    let (focus, class) = (request.focus.take().unwrap_or_default(), request.options.output.class.take());
    let asked = (Bytes::from(dataset), request);
    let mut explainer = match LATEST.take().filter(|(known, _)| *known == asked) {
        Some((_, explainer)) => explainer,
        None => Explainer::new(asked.1.prepared(asked.0.unpack()?)?, &asked.1.options.settings)?,
    };
    let answer = ask(&mut explainer, &focus, class.as_deref());
    LATEST.set(Some((asked, explainer)));
    Ok(answer?)
}

#[wasm_bindgen(js_name = shapWaterfall)]
pub fn shap_waterfall(request: Ts<Request>, dataset: Vec<u8>) -> Answer<Ts<ShapWaterfall>> {
    give_as_json(&with_explainer(request, dataset, Explainer::waterfall)?)
}

#[wasm_bindgen(js_name = threePlayerWorths)]
pub fn three_player_worths(request: Ts<Request>, dataset: Vec<u8>, first: &str, second: &str) -> Answer<Vec<f64>> {
    with_explainer(request, dataset, |explainer, focus, class| {
        explainer.three_player_worths(focus, class, [first, second])
    })
}

#[wasm_bindgen(js_name = surveyTable)]
pub fn survey_table(request: Ts<Request>, dataset: Vec<u8>) -> Answer<Ts<TableSurvey>> {
    let request = take(request)?;
    give_as_json(&explain::survey(&request.prepared(Bytes::from(dataset).unpack()?)?, &request.options.settings)?)
}

#[wasm_bindgen(js_name = tryWithout)]
pub fn try_without(request: Ts<Request>, dataset: Vec<u8>, without: Ts<RowPlaces>) -> Answer<Ts<Retrained>> {
    let request = take(request)?;
    let dataset = request.prepared(Bytes::from(dataset).unpack()?)?;
    let (focus, options) = (request.focus.unwrap_or_default(), request.options);
    let class = options.output.class.as_deref();
    give_as_json(&explain::try_without(&dataset, &focus, class, &take(without)?.0, &options.settings)?)
}
