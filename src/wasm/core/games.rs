//! Games, SHAP and practice. Numbers come in as they were typed; worths are indexed by coalition.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use shapley_lab::game::{self, Game, Lesson, Point, Practice, Quantity, Walkthrough};
use shapley_lab::wasm::{Answer, from_js, to_js};

#[derive(Serialize, Tsify)]
struct Exercise {
    player: usize,
    lesson: Lesson,
}

#[derive(Serialize, Tsify)]
struct GameTable {
    players: Vec<PlayerValue>,
    worths: Vec<Quantity>,
    /// The number of the player whom `walkthrough` follows.
    followed: usize,
    walkthrough: Walkthrough,
}

#[derive(Serialize, Tsify)]
struct PlayerValue {
    name: String,
    value: Quantity,
}

fn typed_game(worths: JsValue) -> Answer<Game> {
    Ok(Game::typed(&from_js::<Vec<String>>(worths)?)?)
}

/// Refuses what is not a number.
#[wasm_bindgen(js_name = checkNumber)]
pub fn check_number(text: &str) -> Answer<()> {
    Ok(game::parse(text).map(drop)?)
}

#[wasm_bindgen(js_name = solveGame, unchecked_return_type = "Lesson")]
pub fn solve_game(#[wasm_bindgen(unchecked_param_type = "string[]")] worths: JsValue) -> Answer {
    to_js(&typed_game(worths)?.lesson()?)
}

#[wasm_bindgen(js_name = checkAxioms, unchecked_return_type = "Axioms")]
pub fn check_axioms(
    #[wasm_bindgen(unchecked_param_type = "string[]")] worths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string[]")] second: JsValue,
) -> Answer {
    to_js(&game::check_axioms(&typed_game(worths)?, &typed_game(second)?)?)
}

/// Lines of pasted text, each with its number and cells.
#[wasm_bindgen(js_name = splitText, unchecked_return_type = "[number, string[]][]")]
pub fn split_text(text: &str) -> Answer {
    to_js(&shapley_lab::table::text_records(text)?)
}

/// Follows the last player where the table has no player numbered `follow`.
#[wasm_bindgen(js_name = solveGameTable, unchecked_return_type = "GameTable")]
pub fn solve_game_table(
    #[wasm_bindgen(unchecked_param_type = "[number, string[]][]")] records: JsValue,
    follow: usize,
) -> Answer {
    let game::Roster { names, game } = game::read_game(&from_js::<Vec<_>>(records)?)?;
    let followed = follow.min(names.len() - 1);
    let players = names.into_iter().zip(game.shapley()).map(|(name, value)| PlayerValue { name, value: value.into() });
    let walkthrough = game.walkthrough(followed)?;
    to_js(&GameTable { players: players.collect(), worths: game.worths(), followed, walkthrough })
}

#[wasm_bindgen(js_name = setExercise, unchecked_return_type = "Exercise")]
pub fn set_exercise(seed: u32) -> Answer {
    let Practice { game, player } = Practice::new(seed);
    to_js(&Exercise { player, lesson: game.lesson()? })
}

#[wasm_bindgen(js_name = markExercise, unchecked_return_type = "Marks")]
pub fn mark_exercise(seed: u32, #[wasm_bindgen(unchecked_param_type = "Answers")] answers: JsValue) -> Answer {
    to_js(&Practice::new(seed).mark(&from_js(answers)?))
}

#[wasm_bindgen(js_name = explainPrediction, unchecked_return_type = "Explanation")]
pub fn explain_prediction(#[wasm_bindgen(unchecked_param_type = "ShapSetup")] setup: JsValue) -> Answer {
    to_js(&game::explain(&from_js(setup)?)?)
}

#[wasm_bindgen(js_name = trainOnPoints, unchecked_return_type = "Training")]
pub fn train_on_points(
    #[wasm_bindgen(unchecked_param_type = "Point[]")] points: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Point[]")] dev: JsValue,
    side: f64,
) -> Answer {
    to_js(&game::train(&from_js(points)?, &from_js::<Vec<Point>>(dev)?, side)?)
}
