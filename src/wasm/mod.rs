//! The door to JavaScript. It carries plain data and decides nothing. This is what its modules share.
//!
//! A [`Ts`] in a signature gives TypeScript the type's own declaration, so the two languages cannot drift apart.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
pub use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::notice::Notice;
use crate::refusal::Refusal;
use crate::study::output::json;

pub type Answer<T> = Result<T, JsValue>;

/// Lines of a table, each with its number and cells.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Lines(pub Vec<(usize, Vec<String>)>);

/// What a command prints, and what it says beside that.
#[derive(Serialize, Tsify)]
pub struct Printed {
    pub text: String,
    pub notices: Vec<Notice>,
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        error.set_name("Refusal");
        error.set_cause(&js_sys::JSON::parse(&json(&refusal.remedies)).unwrap_or_default());
        error.into()
    }
}

pub fn give<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

/// Gives a value that holds no bytes. This is quicker for a large one, and any name can be a key, "__proto__" included.
pub fn give_as_json<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    Ok(Ts::new_unchecked(js_sys::JSON::parse(&json(value))?))
}

pub fn give_all<T: Tsify + Serialize>(values: &[T]) -> Answer<Vec<Ts<T>>> {
    values.iter().map(give).collect()
}

pub fn take<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Answer<T> {
    let invalid = |error| Refusal::new(format!("An argument is not valid. {error}")).into();
    serde_wasm_bindgen::from_value(value.js_value()).map_err(invalid)
}

pub fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// The most memory that this instance has held, since wasm memory never shrinks.
#[wasm_bindgen(js_name = memoryBytes)]
pub fn memory_bytes() -> f64 {
    std::arch::wasm32::memory_size::<0>() as f64 * 65_536.0
}
