use serde::Serialize;

use super::{Public, header, number};
use crate::game::{Quantity, Roster};

#[derive(Debug, Serialize)]
pub struct GameResult {
    players: Vec<Player>,
}

#[derive(Debug, Serialize)]
struct Player {
    name: String,
    value: Option<f64>,
    exact: String,
}

impl GameResult {
    pub fn of(Roster { names, game }: Roster) -> Self {
        let player = |(name, Quantity { float, exact, .. })| Player { name, value: float, exact };
        Self { players: names.into_iter().zip(game.shapley().into_iter().map(Quantity::from)).map(player).collect() }
    }

    pub fn warnings(&self) -> Vec<String> {
        let warning = |Player { name, .. }: &Player| {
            format!("The value of “{name}” is too large for a floating-point number. Use its exact form.")
        };
        self.players.iter().filter(|player| player.value.is_none()).map(warning).collect()
    }
}

impl Public for GameResult {
    fn table(&self) -> Vec<Vec<String>> {
        let lines =
            self.players.iter().map(|player| vec![player.name.clone(), number(player.value), player.exact.clone()]);
        std::iter::once(header(&["name", "value", "exact"])).chain(lines).collect()
    }
}
