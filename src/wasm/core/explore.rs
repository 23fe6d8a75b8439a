//! The Explore page's questions.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use shapley_lab::explore::functions::{Candidate, Factor, INSIDE_FACTORS, OUTSIDE_FACTORS};
use shapley_lab::explore::{self, CLASS_NAMES, MOST_POINTS, PRESETS, Preset, SIDE, Scene, duel::duel, split::split};
use shapley_lab::valuation::replay::{MOST_ROUNDS, replay};
use shapley_lab::wasm::{Answer, from_js, pack, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ExploreMenu {
    presets: &'static [Preset],
    inside_factors: &'static [Factor],
    outside_factors: &'static [Factor],
    class_names: &'static [&'static str],
    side: f64,
    most_points: usize,
    most_rounds: usize,
}

#[wasm_bindgen(js_name = exploreMenu, unchecked_return_type = "ExploreMenu")]
pub fn explore_menu() -> Answer {
    to_js(&ExploreMenu {
        presets: PRESETS,
        inside_factors: INSIDE_FACTORS,
        outside_factors: OUTSIDE_FACTORS,
        class_names: &CLASS_NAMES,
        side: SIDE,
        most_points: MOST_POINTS,
        most_rounds: MOST_ROUNDS,
    })
}

#[wasm_bindgen(js_name = presetScene, unchecked_return_type = "Scene")]
pub fn preset_scene(name: &str, classes: usize, points: usize, seed: u32) -> Answer {
    to_js(&explore::preset(name, classes, points, seed)?)
}

#[wasm_bindgen(js_name = sceneDataset)]
pub fn scene_dataset(#[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue) -> Answer<Vec<u8>> {
    pack(&from_js::<Scene>(scene)?.dataset()?)
}

#[wasm_bindgen(js_name = decisionRegions, unchecked_return_type = "ClassRegion[]")]
pub fn decision_regions(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] rows: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
) -> Answer {
    to_js(&explore::regions(&from_js(scene)?, &from_js::<Vec<_>>(rows)?, &from_js(settings)?)?)
}

#[wasm_bindgen(js_name = rankMoves, unchecked_return_type = "RankMove[]")]
pub fn rank_moves(from: &[u32], to: &[u32]) -> Answer {
    to_js(&explore::rank_moves(from, to))
}

#[wasm_bindgen(js_name = replayRound, unchecked_return_type = "Replay")]
pub fn replay_round(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    class: usize,
    round: usize,
) -> Answer {
    to_js(&replay(from_js::<Scene>(scene)?.dataset()?, &from_js(settings)?, class, round)?)
}

#[wasm_bindgen(js_name = judgeDuel, unchecked_return_type = "Duel")]
pub fn judge_duel(
    #[wasm_bindgen(unchecked_param_type = "[number, number]")] from: JsValue,
    #[wasm_bindgen(unchecked_param_type = "[[number, number], [number, number]]")] to: JsValue,
    base: f64,
) -> Answer {
    to_js(&duel(from_js(from)?, from_js(to)?, base))
}

#[wasm_bindgen(js_name = tryFunctions, unchecked_return_type = "FunctionTrial")]
pub fn try_functions(f: &str, g: &str) -> Answer {
    to_js(&Candidate::new(f, g)?.trial())
}

#[wasm_bindgen(js_name = splitDevSet, unchecked_return_type = "DevSplit")]
pub fn split_dev_set(
    #[wasm_bindgen(unchecked_param_type = "Scene")] scene: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    class: usize,
    #[wasm_bindgen(unchecked_param_type = "[number, number]")] cuts: JsValue,
    f: &str,
    g: &str,
) -> Answer {
    to_js(&split(&from_js(scene)?, &from_js(settings)?, class, from_js(cuts)?, &Candidate::new(f, g)?)?)
}
