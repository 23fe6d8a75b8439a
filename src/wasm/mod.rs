//! The door to JavaScript: plain functions of plain data. Nothing else in the crate calls into JavaScript.

mod experiments;
mod explore;
mod games;
mod jobs;
mod review;
mod tables;
mod values;

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::refusal::Refusal;
use crate::table::Dataset;

type Answer<T = JsValue> = Result<T, JsValue>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.0);
        error.set_name("Refusal");
        error.into()
    }
}

fn to_js(value: &impl Serialize) -> Answer {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    Ok(value.serialize(&serializer)?)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Refusal(format!("An argument is not valid. {error}")).into())
}

/// A dataset travels between workers as bytes that only this crate reads. They are never stored.
fn pack(dataset: &Dataset) -> Answer<Vec<u8>> {
    Ok(postcard::to_allocvec(dataset).map_err(|error| Refusal(error.to_string()))?)
}

fn unpack(bytes: &[u8]) -> Answer<Dataset> {
    Ok(postcard::from_bytes(bytes).map_err(|error| Refusal(error.to_string()))?)
}

#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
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
