use shapley_lab::game::{Fraction, Game, Quantity};

pub fn game(worths: &str) -> Game {
    Game::typed(&worths.split(' ').collect::<Vec<_>>()).unwrap()
}

pub fn fraction(quantity: &Quantity) -> Fraction {
    shapley_lab::game::parse(&quantity.exact).unwrap()
}

/// The exact forms, separated by spaces.
pub fn exact<'a>(quantities: impl IntoIterator<Item = &'a Quantity>) -> String {
    quantities.into_iter().map(|quantity| quantity.exact.as_str()).collect::<Vec<_>>().join(" ")
}

pub fn values(game: &Game) -> String {
    game.shapley().iter().map(Fraction::to_string).collect::<Vec<_>>().join(" ")
}

pub fn game_file(text: &str) -> shapley_lab::refusal::Result<shapley_lab::game::Roster> {
    shapley_lab::game::read_game(&shapley_lab::table::records(text.as_bytes())?)
}
