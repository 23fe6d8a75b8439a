//! A seeded exercise, and the marking of a student's working.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::marking::{Expected, Mark, is_near};
use super::number::whole;
use super::{Coalition, Fraction, Game, members, parse, size, weight};
use crate::random::{Generator, Purpose, generator};

const PLAYERS: usize = 3;
const LARGEST_GAIN: u32 = 9;

pub struct Practice {
    pub game: Game,
    /// Whose value is asked for.
    pub player: usize,
}

/// As typed. The lists follow the terms of the walkthrough.
#[derive(Deserialize, Tsify)]
pub struct Answers {
    #[tsify(type = "string[]")]
    pub marginals: [String; 4],
    #[tsify(type = "string[]")]
    pub weights: [String; 4],
    pub value: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Marks {
    pub marginals: Vec<Mark>,
    pub weights: Vec<Mark>,
    pub value: Mark,
}

/// Whole worths that grow with the coalition, so that the sums can be done by hand.
pub(super) fn growing_game(generator: &mut Generator) -> Game {
    let mut worths = vec![0];
    for coalition in 1..1 << PLAYERS {
        let best_part = members(coalition).map(|player| worths[coalition ^ 1 << player]).max().unwrap_or(0);
        worths.push(best_part + generator.random_range(1..=LARGEST_GAIN));
    }
    Game::from_fn(PLAYERS, |coalition| whole(worths[coalition]))
}

impl Practice {
    pub fn new(seed: u32) -> Self {
        let mut generator = generator(seed.into(), Purpose::Example, &[]);
        Self { game: growing_game(&mut generator), player: generator.random_range(0..PLAYERS as u32) as usize }
    }

    pub fn mark(&self, answers: &Answers) -> Marks {
        let sets = || self.game.without(self.player);
        let marginals: Vec<Mark> =
            sets().zip(&answers.marginals).map(|(set, typed)| self.mark_marginal(set, typed)).collect();
        let weights: Vec<Mark> = sets().zip(&answers.weights).map(|(set, typed)| mark_weight(set, typed)).collect();
        let sound = marginals.iter().chain(&weights).all(|mark| *mark == Mark::Right);
        Marks { marginals, weights, value: self.mark_value(answers, sound) }
    }

    fn mark_marginal(&self, before: Coalition, typed: &str) -> Mark {
        let right = self.game.marginal(self.player, before);
        let slips = vec![
            (-&right, "The other way round: the worth after joining, minus the worth before."),
            (
                self.game.worths[before | 1 << self.player].clone(),
                "That is the worth after joining. Now subtract the worth before.",
            ),
        ];
        Expected { right, slips, otherwise: "Take the worth after joining, and subtract the worth before." }.mark(typed)
    }

    /// Where the working is `sound`, its rounding is accepted in the total too.
    fn mark_value(&self, answers: &Answers, sound: bool) -> Mark {
        let mut expected = Expected::shapley_value(&self.game, self.player);
        let products =
            answers.marginals.iter().zip(&answers.weights).map(|(a, b)| Some(parse(a).ok()? * parse(b).ok()?));
        if let Some(own) = products.sum::<Option<Fraction>>() {
            if sound && parse(&answers.value).is_ok_and(|total| is_near(&total, &own)) {
                return Mark::Right;
            }
            expected.slips.insert(1, (own, "That follows from your numbers above, so the slip is in one of them."));
        }
        expected.mark(&answers.value)
    }
}

fn mark_weight(before: Coalition, typed: &str) -> Mark {
    let right = weight(PLAYERS, size(before));
    let slips = vec![
        (whole(1) / whole(4), "The four groups are not equally likely. Count the orders that lead to this one."),
        (&right * whole(6), "That is the number of orders. Divide it by all 6."),
    ];
    Expected { right, slips, otherwise: "In how many of the 6 orders is exactly this group already there?" }.mark(typed)
}
