//! The door to JavaScript: plain functions of plain data. This is what its two modules, core and reader, share.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::refusal::Refusal;
use crate::table::Dataset;

pub type Answer<T = JsValue> = Result<T, JsValue>;

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.0);
        error.set_name("Refusal");
        error.into()
    }
}

pub fn to_js(value: &impl Serialize) -> Answer {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    Ok(value.serialize(&serializer)?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Refusal(format!("An argument is not valid. {error}")).into())
}

/// A dataset travels between workers as bytes that only this crate reads. They are never stored.
pub fn pack(dataset: &Dataset) -> Answer<Vec<u8>> {
    Ok(postcard::to_allocvec(dataset).map_err(|error| Refusal(error.to_string()))?)
}

pub fn unpack(bytes: &[u8]) -> Answer<Dataset> {
    Ok(postcard::from_bytes(bytes).map_err(|error| Refusal(error.to_string()))?)
}

pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
