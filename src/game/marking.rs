//! Marking a typed answer, with a hint about the slip that leads to it.

use num_traits::Signed;
use serde::Serialize;
use tsify::Tsify;

use super::number::{ten_to, whole};
use super::{Fraction, Game, Rule, parse};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", content = "hint", rename_all = "camelCase")]
pub enum Mark {
    Blank,
    Right,
    Wrong(String),
}

pub struct Expected {
    pub right: Fraction,
    /// The answers that known mistakes lead to, each with its hint.
    pub slips: Vec<(Fraction, &'static str)>,
    pub otherwise: &'static str,
}

/// 0.33 will do for 1/3, but 0.3 will not.
const FEWEST_PLACES: usize = 2;
/// Places after these are not marked.
pub const MOST_PLACES: usize = 3;

fn agrees(answer: &Fraction, target: &Fraction, places: usize) -> bool {
    (answer - target).abs() * ten_to(places as i32) * whole(2) <= whole(1)
}

pub fn is_near(answer: &Fraction, target: &Fraction) -> bool {
    agrees(answer, target, FEWEST_PLACES)
}

/// A fraction or a whole number claims to be exact, so all its places count.
fn places_in(typed: &str) -> usize {
    typed.trim().rsplit_once(['.', ',']).map_or(MOST_PLACES, |(_, digits)| digits.len().min(MOST_PLACES))
}

impl Expected {
    pub fn shapley_value(game: &Game, player: usize) -> Self {
        let right = game.value(player);
        let under = |rule: Rule| rule.shares(game).swap_remove(player);
        let slips = vec![
            (under(Rule::Banzhaf), "That is the plain average of the four contributions. Their weights differ."),
            (&right * whole(6), "That is the total over the six orders. Now divide by 6."),
            (under(Rule::LeaveOneOut), "That is what the player adds by arriving last. Average over all six orders."),
            (game.marginal(player, 0), "That is what the player adds by arriving first. Average over all six orders."),
            (under(Rule::EqualSplit), "That is an equal split. The players do not add the same."),
        ];
        Self { right, slips, otherwise: "Multiply each contribution by its weight, then add the four." }
    }

    pub fn mark(&self, typed: &str) -> Mark {
        self.mark_to(FEWEST_PLACES, typed)
    }

    /// The answer must be right to so many `places`, and in any more that were typed.
    pub fn mark_to(&self, places: usize, typed: &str) -> Mark {
        match parse(typed) {
            _ if typed.trim().is_empty() => Mark::Blank,
            Err(refusal) => Mark::Wrong(refusal.message),
            Ok(answer) if agrees(&answer, &self.right, places_in(typed).max(places)) => Mark::Right,
            Ok(answer) if is_near(&answer, &self.right) => {
                Mark::Wrong("Nearly. Check the third decimal, and round only at the end.".into())
            }
            Ok(answer) => {
                let slip = self.slips.iter().find(|(slip, _)| is_near(&answer, slip));
                Mark::Wrong(slip.map_or(self.otherwise, |&(_, hint)| hint).into())
            }
        }
    }
}
