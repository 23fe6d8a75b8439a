//! Which players of the other classes are there when a class plays.

use rand::RngExt;

use super::weighting::binomial;
use crate::options::Environment;
use crate::random::{Purpose, generator, shuffled};
use crate::valuation::utility::{Subgame, Utility};

impl Environment {
    pub(super) fn of_round(self, seed: u64, game: usize, round: usize, utility: &Utility) -> Vec<usize> {
        let mut drawn = Vec::new();
        let generator = &mut generator(seed, Purpose::Environment, &[game, round]);
        for players in &utility.games[game].others {
            match self {
                Self::Canonical => drawn.extend(players.iter().filter(|_| generator.random::<bool>())),
                Self::BySize => {
                    let size = generator.random_range(1..=players.len());
                    drawn.extend(&shuffled(players.clone(), generator)[..size]);
                }
            }
        }
        drawn
    }

    /// The probability that [`Self::of_round`] takes exactly the players whom `holds` accepts.
    pub(super) fn probability(self, game: &Subgame, holds: impl Fn(usize) -> bool) -> f64 {
        let probability = |players: &Vec<usize>| match (self, players.iter().filter(|&&player| holds(player)).count()) {
            (Self::Canonical, _) => 0.5_f64.powi(players.len() as i32),
            (Self::BySize, 0) => 0.0,
            (Self::BySize, taken) => 1.0 / (players.len() as f64 * binomial(players.len(), taken)),
        };
        game.others.iter().map(probability).product()
    }
}
