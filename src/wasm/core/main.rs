//! The wasm module that runs studies.

mod explain;
mod lessons;
mod review;
mod studies;
mod values;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = globalThis, js_name = onPulse)]
    fn on_pulse();
}

fn main() {
    shapley_lab::pulse::listen(on_pulse);
    shapley_lab::wasm::log_panics();
}
