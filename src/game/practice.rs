//! A seeded exercise, and the marking of a student's working.

use num_traits::Signed;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::whole;
use super::{Coalition, Fraction, Game, Rule, has, parse, size, weight};
use crate::random::{Purpose, generator};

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

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", content = "hint", rename_all = "camelCase")]
pub enum Mark {
    Blank,
    Right,
    Wrong(String),
}

impl Practice {
    /// Whole worths that grow with the coalition, so that the sums can be done by hand.
    pub fn new(seed: u32) -> Self {
        let mut generator = generator(seed.into(), Purpose::Example, &[]);
        let mut worths = vec![0];
        for coalition in 1..1 << PLAYERS {
            let parts = (0..PLAYERS).filter(|&player| has(coalition, player));
            let best_part = parts.map(|player| worths[coalition ^ 1 << player]).max().unwrap_or(0);
            worths.push(best_part + generator.random_range(1..=LARGEST_GAIN));
        }
        let player = generator.random_range(0..PLAYERS as u32) as usize;
        Self { game: Game::from_fn(PLAYERS, |coalition| whole(worths[coalition])), player }
    }

    pub fn mark(&self, answers: &Answers) -> Marks {
        let sets = || self.game.without(self.player);
        Marks {
            marginals: sets().zip(&answers.marginals).map(|(set, typed)| self.mark_marginal(set, typed)).collect(),
            weights: sets().zip(&answers.weights).map(|(set, typed)| mark_weight(set, typed)).collect(),
            value: self.mark_value(answers),
        }
    }

    fn mark_marginal(&self, before: Coalition, typed: &str) -> Mark {
        let right = self.game.marginal(self.player, before);
        let slips = [
            (-&right, "The other way round: the worth after joining, minus the worth before."),
            (
                self.game.worths[before | 1 << self.player].clone(),
                "That is the worth after joining. Now subtract the worth before.",
            ),
        ];
        judge(typed, &right, &slips, "Take the worth after joining, and subtract the worth before.")
    }

    fn mark_value(&self, answers: &Answers) -> Mark {
        let right = self.game.value(self.player);
        let mut slips = vec![
            (
                Rule::Banzhaf.shares(&self.game).swap_remove(self.player),
                "That is the plain average of the four. Their weights differ.",
            ),
            (&right * whole(6), "That is the total over the six orders. Now divide by 6."),
        ];
        let products =
            answers.marginals.iter().zip(&answers.weights).map(|(a, b)| Some(parse(a).ok()? * parse(b).ok()?));
        if let Some(own) = products.sum::<Option<Fraction>>() {
            slips.push((own, "That follows from your numbers above, so the slip is in one of them."));
        }
        judge(&answers.value, &right, &slips, "Multiply each contribution by its weight, then add the four.")
    }
}

fn mark_weight(before: Coalition, typed: &str) -> Mark {
    let right = weight(PLAYERS, size(before));
    let slips = [
        (whole(1) / whole(4), "The four groups are not equally likely. Count the orders that lead to this one."),
        (&right * whole(6), "That is the number of orders. Divide it by all 6."),
    ];
    judge(typed, &right, &slips, "In how many of the 6 orders is exactly this group already there?")
}

/// `slips` are the answers that known mistakes lead to, each with its hint.
fn judge(typed: &str, right: &Fraction, slips: &[(Fraction, &str)], otherwise: &str) -> Mark {
    if typed.trim().is_empty() {
        return Mark::Blank;
    }
    let answer = match parse(typed) {
        Ok(answer) => answer,
        Err(refusal) => return Mark::Wrong(refusal.0),
    };
    // 0.33 will do for 1/3.
    let matches = |target: &Fraction| (&answer - target).abs() * whole(200) <= whole(1);
    if matches(right) {
        return Mark::Right;
    }
    Mark::Wrong(slips.iter().find(|(slip, _)| matches(slip)).map_or(otherwise, |&(_, hint)| hint).into())
}
