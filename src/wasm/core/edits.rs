//! A user's edits to a dataset, and results on their way out.

use wasm_bindgen::prelude::*;

use shapley_lab::evaluation::fixing;
use shapley_lab::table::{Edit, write_csv};
use shapley_lab::wasm::{Answer, from_js, pack, to_js, unpack};

#[wasm_bindgen(js_name = editDataset)]
pub fn edit_dataset(
    dataset: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Edit[]")] edits: JsValue,
) -> Answer<Vec<u8>> {
    pack(&unpack(dataset)?.edited(&from_js::<Vec<Edit>>(edits)?)?)
}

#[wasm_bindgen(js_name = editEffects, unchecked_return_type = "Effect[]")]
pub fn edit_effects(
    dataset: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Edit[]")] edits: JsValue,
    model: &str,
) -> Answer {
    to_js(&fixing::effects(&unpack(dataset)?, &from_js::<Vec<Edit>>(edits)?, model)?)
}

#[wasm_bindgen(js_name = writeCsv)]
pub fn csv_of(#[wasm_bindgen(unchecked_param_type = "string[][]")] rows: JsValue) -> Answer<String> {
    Ok(write_csv(from_js::<Vec<Vec<String>>>(rows)?))
}
