//! The wasm module that turns pictures into features and thumbnails. It loads only when there are pictures.

mod decode;
mod resnet;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use resnet::ResNet;
use shapley_lab::table::album::Described;
use shapley_lab::wasm::{Answer, Ts, give};

/// Without a network, a picture is its pixels at this size.
const SHRUNKEN: u32 = 16;
/// Features are kept to this many parts of 1.
const PRECISION: f32 = 1000.0;

thread_local! {
    static NETWORK: RefCell<Option<ResNet>> = RefCell::default();
}

#[wasm_bindgen(js_name = useWeights)]
pub fn use_weights(weights: &[u8]) -> Answer<()> {
    NETWORK.set(Some(ResNet::load(weights)?));
    Ok(())
}

/// Nothing for a picture that cannot be read.
#[wasm_bindgen(js_name = describePicture)]
pub fn describe_picture(path: String, bytes: &[u8]) -> Answer<Option<Ts<Described>>> {
    let Some(picture) = decode::square(bytes, resnet::SIDE) else { return Ok(None) };
    let features = NETWORK.with_borrow(|network| match network {
        Some(network) => network.features(&picture),
        None => Ok(decode::resized(&picture, SHRUNKEN).iter().map(|&level| f32::from(level) / 255.0).collect()),
    })?;
    let features = features.into_iter().map(|feature| (feature * PRECISION).round() / PRECISION).collect();
    give(&Described { path, features, thumbnail: decode::thumbnail(&picture) }).map(Some)
}

fn main() {
    shapley_lab::wasm::log_panics();
}
