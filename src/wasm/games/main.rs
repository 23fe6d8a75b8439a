//! The wasm module of games, SHAP and practice, which is all that the first page loads. Numbers come in as they were
//! typed; worths are indexed by coalition.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use shapley_lab::game::{
    self, Answers, Axioms, Dividends, Explanation, Fraction, Game, Homework, Lesson, Mark, Marks, Point, Power,
    Practice, Quantity, Question, Ride, ShapSetup, Splits, Stake, Training, Walkthrough,
};
use shapley_lab::refusal::Refusal;
use shapley_lab::study::output::{Format, GameResult, Printable};
use shapley_lab::wasm::{Answer, Lines, Printed, Ts, Tsify, give, give_all, take};

#[derive(Deserialize, Tsify)]
pub struct TrainingSetup {
    #[tsify(type = "Point[]")]
    points: [Point; 3],
    dev: Vec<Point>,
    side: f64,
}

#[derive(Deserialize, Tsify)]
pub struct Guessing {
    worths: Vec<String>,
    /// Judged from the worths, if it is missing.
    #[tsify(optional)]
    stake: Option<Stake>,
    #[tsify(type = "number[]")]
    guess: [u16; 3],
}

#[derive(Serialize, Tsify)]
pub struct Guessed {
    splits: Splits,
    ride: Option<Ride>,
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

#[wasm_bindgen(js_name = solveScores)]
pub fn solve_scores(worths: Vec<f64>) -> Answer<Ts<Lesson>> {
    give(&Game::measured(worths.into_iter())?.lesson()?)
}

#[wasm_bindgen(js_name = judgeGuess)]
pub fn judge_guess(guessing: Ts<Guessing>) -> Answer<Ts<Guessed>> {
    let Guessing { worths, stake, guess } = take(guessing)?;
    let game = Game::typed(&worths)?;
    let stake = stake.unwrap_or_else(|| game.likely_stake());
    give(&Guessed { splits: game.splits(stake, guess)?, ride: game.ride().filter(|_| stake == Stake::Cost) })
}

/// A taxi's worths, after one player's home has moved.
#[wasm_bindgen(js_name = moveHome)]
pub fn move_home(worths: Vec<String>, moved: usize, to: u32) -> Answer<Vec<String>> {
    let home = |player: usize| match worths.get(1 << player) {
        Some(typed) if player != moved => game::parse(typed),
        _ => Ok(Fraction::from_integer(to.into())),
    };
    Ok(game::taxi(&[home(0)?, home(1)?, home(2)?]).worths().into_iter().map(|worth| worth.exact).collect())
}

#[wasm_bindgen(js_name = findDividends)]
pub fn find_dividends(worths: Vec<String>) -> Answer<Ts<Dividends>> {
    give(&Game::typed(&worths)?.dividends())
}

#[wasm_bindgen(js_name = votingPower)]
pub fn voting_power(seats: Vec<String>, quota: &str) -> Answer<Vec<Ts<Power>>> {
    give_all(&game::vote(&seats, quota)?)
}

#[wasm_bindgen(js_name = setHomework)]
pub fn set_homework(seed: u32) -> Answer<Vec<Ts<Question>>> {
    give_all(&Homework::new(seed).questions())
}

#[wasm_bindgen(js_name = markHomework)]
pub fn mark_homework(seed: u32, question: usize, blank: usize, typed: &str) -> Answer<Ts<Mark>> {
    give(&Homework::new(seed).mark(question, blank, typed))
}

#[wasm_bindgen(js_name = homeworkKey)]
pub fn homework_key(seed: u32) -> Vec<String> {
    Homework::new(seed).key()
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
    let players =
        names.into_iter().zip(game.show_all(&game.shapley())).map(|(name, value)| PlayerValue { name, value });
    let walkthrough = game.walkthrough(followed)?;
    give(&GameTable { players: players.collect(), worths: game.worths(), followed, walkthrough })
}

#[wasm_bindgen(js_name = gameResult)]
pub fn game_result(lines: Ts<Lines>, format: Ts<Format>) -> Answer<Ts<Printed>> {
    let result = GameResult::of(game::read_game(&take(lines)?.0)?);
    give(&Printed { text: result.print(take(format)?), notices: result.notices() })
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

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Answer<u32> {
    Ok(getrandom::u32().map_err(|error| Refusal::new(error.to_string()))? % 1_000_000)
}

fn main() {
    shapley_lab::wasm::log_panics();
}
