//! Games, SHAP and practice. Numbers come in as they were typed; worths are indexed by coalition.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::game::{
    self, Answers, Axioms, Explanation, Game, Lesson, Marks, Point, Practice, Quantity, ShapSetup, Training,
    Walkthrough,
};
use shapley_lab::study::public::{Format, GameResult, Public};
use shapley_lab::wasm::{Answer, Lines, Printed, Ts, Tsify, give, take};

#[derive(Deserialize, Tsify)]
pub struct TrainingSetup {
    #[tsify(type = "Point[]")]
    points: [Point; 3],
    dev: Vec<Point>,
    side: f64,
}

#[derive(Serialize, Tsify)]
pub struct Exercise {
    player: usize,
    lesson: Lesson,
}

#[derive(Serialize, Tsify)]
pub struct GameTable {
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

/// Refuses what is not a number.
#[wasm_bindgen(js_name = checkNumber)]
pub fn check_number(text: &str) -> Answer<()> {
    Ok(game::parse(text).map(drop)?)
}

#[wasm_bindgen(js_name = solveGame)]
pub fn solve_game(worths: Vec<String>) -> Answer<Ts<Lesson>> {
    give(&Game::typed(&worths)?.lesson()?)
}

#[wasm_bindgen(js_name = checkAxioms)]
pub fn check_axioms(worths: Vec<String>, second: Vec<String>) -> Answer<Ts<Axioms>> {
    give(&game::check_axioms(&Game::typed(&worths)?, &Game::typed(&second)?)?)
}

#[wasm_bindgen(js_name = splitText)]
pub fn split_text(text: &str) -> Answer<Ts<Lines>> {
    give(&Lines(shapley_lab::table::text_records(text)?))
}

/// Follows the last player where the table has no player numbered `follow`.
#[wasm_bindgen(js_name = solveGameTable)]
pub fn solve_game_table(lines: Ts<Lines>, follow: usize) -> Answer<Ts<GameTable>> {
    let game::Roster { names, game } = game::read_game(&take(lines)?.0)?;
    let followed = follow.min(names.len() - 1);
    let players = names.into_iter().zip(game.shapley()).map(|(name, value)| PlayerValue { name, value: value.into() });
    let walkthrough = game.walkthrough(followed)?;
    give(&GameTable { players: players.collect(), worths: game.worths(), followed, walkthrough })
}

#[wasm_bindgen(js_name = gameResult)]
pub fn game_result(lines: Ts<Lines>, format: Ts<Format>) -> Answer<Ts<Printed>> {
    let result = GameResult::of(game::read_game(&take(lines)?.0)?);
    give(&Printed { text: result.print(take(format)?), warnings: result.warnings() })
}

#[wasm_bindgen(js_name = setExercise)]
pub fn set_exercise(seed: u32) -> Answer<Ts<Exercise>> {
    let Practice { game, player } = Practice::new(seed);
    give(&Exercise { player, lesson: game.lesson()? })
}

#[wasm_bindgen(js_name = markExercise)]
pub fn mark_exercise(seed: u32, answers: Ts<Answers>) -> Answer<Ts<Marks>> {
    give(&Practice::new(seed).mark(&take(answers)?))
}

#[wasm_bindgen(js_name = explainPrediction)]
pub fn explain_prediction(setup: Ts<ShapSetup>) -> Answer<Ts<Explanation>> {
    give(&game::explain(&take(setup)?)?)
}

#[wasm_bindgen(js_name = trainOnPoints)]
pub fn train_on_points(setup: Ts<TrainingSetup>) -> Answer<Ts<Training>> {
    let TrainingSetup { points, dev, side } = take(setup)?;
    give(&game::train(&points, &dev, side)?)
}
