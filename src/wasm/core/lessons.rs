//! The questions of the lessons that train models.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::experiment::standings::Standing;
use shapley_lab::lesson::convergence::{self, Convergence};
use shapley_lab::lesson::functions::{Candidate, Factor, FunctionTrial, INSIDE_FACTORS, OUTSIDE_FACTORS};
use shapley_lab::lesson::hand::{self, Worksheet};
use shapley_lab::lesson::removal::{TEST_POINTS, removals};
use shapley_lab::lesson::shap::kernel::{Approach, approach};
use shapley_lab::lesson::shap::penguins::{Colony, IslandProxy, Penguin, Penguins};
use shapley_lab::lesson::split::{DevSplit, split};
use shapley_lab::lesson::stage::{FIRST_PLACE, Stage, Staged, WRONG_PLACE};
use shapley_lab::lesson::two_moves::{TwoMoves, two_moves};
use shapley_lab::lesson::{
    self, CLASS_NAMES, ClassRegion, MOST_POINTS, PRESETS, Preset, RankMove, SIDE, Scene, ScenePoint,
};
use shapley_lab::options::Settings;
use shapley_lab::valuation::replay::{MOST_ROUNDS, Replay, replay};
use shapley_lab::wasm::{Answer, Ts, Tsify, give, give_all, take};

use crate::values::Couple;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExploreMenu {
    presets: &'static [Preset],
    inside_factors: &'static [Factor],
    outside_factors: &'static [Factor],
    class_names: &'static [&'static str],
    side: f64,
    most_points: usize,
    most_rounds: usize,
    stage: Scene,
    first_place: (f64, f64),
    wrong_place: (f64, f64),
    hand_points: &'static [ScenePoint],
    checkpoints: &'static [usize],
    test_points: usize,
}

#[derive(Deserialize, Tsify)]
pub struct Places(Vec<(f64, f64)>);

#[derive(Deserialize, Tsify)]
pub struct ScenePoints(Vec<ScenePoint>);

#[derive(Deserialize, Tsify)]
pub struct ValueLists(Vec<Vec<f64>>);

#[wasm_bindgen(js_name = exploreMenu)]
pub fn explore_menu() -> Answer<Ts<ExploreMenu>> {
    give(&ExploreMenu {
        presets: PRESETS,
        inside_factors: INSIDE_FACTORS,
        outside_factors: OUTSIDE_FACTORS,
        class_names: &CLASS_NAMES,
        side: SIDE,
        most_points: MOST_POINTS,
        most_rounds: MOST_ROUNDS,
        stage: Stage::new()?.scene,
        first_place: FIRST_PLACE,
        wrong_place: WRONG_PLACE,
        hand_points: &hand::FIRST_POINTS,
        checkpoints: &convergence::ROUNDS,
        test_points: TEST_POINTS,
    })
}

#[wasm_bindgen(js_name = presetScene)]
pub fn preset_scene(name: &str, classes: usize, points: usize, seed: u32) -> Answer<Ts<Scene>> {
    give(&lesson::preset(name, classes, points, seed)?)
}

#[wasm_bindgen(js_name = sceneDataset)]
pub fn scene_dataset(scene: Ts<Scene>) -> Answer<Vec<u8>> {
    Ok(Bytes::pack(&take(scene)?.dataset()?).into())
}

#[wasm_bindgen(js_name = decisionRegions)]
pub fn decision_regions(scene: Ts<Scene>, rows: &[usize], settings: Ts<Settings>) -> Answer<Vec<Ts<ClassRegion>>> {
    give_all(&lesson::regions(&take(scene)?, rows, &take(settings)?)?)
}

#[wasm_bindgen(js_name = rankMoves)]
pub fn rank_moves(from: &[u32], to: &[u32]) -> Answer<Vec<Ts<RankMove>>> {
    give_all(&lesson::rank_moves(from, to))
}

#[wasm_bindgen(js_name = replayRound)]
pub fn replay_round(scene: Ts<Scene>, settings: Ts<Settings>, class: usize, round: usize) -> Answer<Ts<Replay>> {
    give(&replay(take(scene)?.dataset()?, &take(settings)?, class, round)?)
}

#[wasm_bindgen(js_name = compareMoves)]
pub fn compare_moves(from: Ts<Couple>, first: Ts<Couple>, second: Ts<Couple>, base: f64) -> Answer<Ts<TwoMoves>> {
    give(&two_moves(take(from)?.0, [take(first)?.0, take(second)?.0], base))
}

#[wasm_bindgen(js_name = tryFunctions)]
pub fn try_functions(f: &str, g: &str) -> Answer<Ts<FunctionTrial>> {
    give(&Candidate::new(f, g)?.trial())
}

#[wasm_bindgen(js_name = splitDevSet)]
pub fn split_dev_set(
    scene: Ts<Scene>,
    settings: Ts<Settings>,
    class: usize,
    cuts: Ts<Couple>,
    f: &str,
    g: &str,
) -> Answer<Ts<DevSplit>> {
    give(&split(&take(scene)?, &take(settings)?, class, take(cuts)?.0, &Candidate::new(f, g)?)?)
}

#[wasm_bindgen(js_name = joinStage)]
pub fn join_stage(places: Ts<Places>) -> Answer<Ts<Staged>> {
    give(&Stage::new()?.joined_by(&take(places)?.0)?)
}

#[wasm_bindgen(js_name = twinOf)]
pub fn twin_of(place: Ts<Couple>) -> Answer<Ts<Couple>> {
    give(&Couple(Stage::new()?.twin_of(take(place)?.0)?))
}

#[wasm_bindgen(js_name = workByHand)]
pub fn work_by_hand(train: Ts<ScenePoints>, settings: Ts<Settings>) -> Answer<Ts<Worksheet>> {
    give(&hand::worksheet(&take(train)?.0, &take(settings)?)?)
}

#[wasm_bindgen(js_name = watchConvergence)]
pub fn watch_convergence(seed: u32, truncation: f64) -> Answer<Ts<Convergence>> {
    give(&convergence::convergence(seed, truncation)?)
}

#[wasm_bindgen(js_name = removeFavourites)]
pub fn remove_favourites(
    preset: &str,
    scene: Ts<Scene>,
    values: Ts<ValueLists>,
    settings: Ts<Settings>,
) -> Answer<Vec<Ts<Standing>>> {
    give_all(&removals(preset, &take(scene)?, &take(values)?.0, &take(settings)?)?)
}

#[wasm_bindgen(js_name = studyPenguins)]
pub fn study_penguins(csv: &str) -> Answer<Ts<Colony>> {
    give(&Penguins::read(csv)?.colony()?)
}

#[wasm_bindgen(js_name = explainPenguin)]
pub fn explain_penguin(csv: &str, penguin: usize) -> Answer<Ts<Penguin>> {
    give(&Penguins::read(csv)?.explain(penguin)?)
}

#[wasm_bindgen(js_name = studyProxy)]
pub fn study_proxy(csv: &str) -> Answer<Ts<IslandProxy>> {
    give(&Penguins::read(csv)?.proxy()?)
}

#[wasm_bindgen(js_name = approachShap)]
pub fn approach_shap(csv: &str, seed: u32) -> Answer<Ts<Approach>> {
    give(&approach(csv, seed)?)
}
