//! What is on offer, how long it would take, and the value function's picture.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use shapley_lab::model::{MODELS, Pace};
use shapley_lab::refusal::Refusal;
use shapley_lab::table::MOST_ROWS;
use shapley_lab::valuation::{Settings, contour, forecast, methods::METHODS};
use shapley_lab::wasm::{Answer, from_js, to_js, unpack};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    methods: Vec<MethodChoice>,
    models: Vec<ModelChoice>,
    defaults: Settings,
    most_rows: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MethodChoice {
    name: &'static str,
    title: &'static str,
    advice: &'static str,
    uses_model: bool,
    classwise: bool,
    pass: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ModelChoice {
    name: &'static str,
    title: &'static str,
    advice: &'static str,
    target_only: bool,
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> Answer {
    let methods = METHODS.iter().map(|kind| MethodChoice {
        name: kind.name,
        title: kind.title,
        advice: kind.advice,
        uses_model: kind.uses_model,
        classwise: kind.classwise,
        pass: kind.pass,
    });
    let models = MODELS.iter().map(|kind| ModelChoice {
        name: kind.name,
        title: kind.title,
        advice: kind.advice,
        target_only: kind.pace == Pace::TargetOnly,
    });
    let defaults = Settings::default();
    to_js(&Catalogue { methods: methods.collect(), models: models.collect(), defaults, most_rows: MOST_ROWS })
}

/// With no base, the contours of plain accuracy.
#[wasm_bindgen(unchecked_return_type = "Contour[]")]
pub fn contours(
    base: Option<f64>,
    #[wasm_bindgen(unchecked_param_type = "[number, number]")] inside: JsValue,
    #[wasm_bindgen(unchecked_param_type = "[number, number]")] outside: JsValue,
    count: usize,
) -> Answer {
    to_js(&contour::contours(base, from_js(inside)?, from_js(outside)?, count))
}

/// Null unless the valuation would be slow.
#[wasm_bindgen(js_name = forecastIfSlow, unchecked_return_type = "Forecast | null")]
pub fn forecast_if_slow(
    dataset: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    rounds: usize,
    workers: usize,
) -> Answer {
    let performance: web_sys::Performance =
        js_sys::Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
    to_js(&forecast::if_slow(&unpack(dataset)?, &from_js(settings)?, rounds, workers, &|| performance.now() / 1000.0))
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Answer<u32> {
    Ok(getrandom::u32().map_err(|error| Refusal(error.to_string()))? % 1_000_000)
}

/// The most memory that this instance has held, since wasm memory never shrinks.
#[wasm_bindgen(js_name = memoryBytes)]
pub fn memory_bytes() -> f64 {
    std::arch::wasm32::memory_size::<0>() as f64 * 65_536.0
}
