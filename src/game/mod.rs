//! Coalition games in exact fractions, and the steps by which a person would solve them.

mod attribution;
mod axioms;
mod dividends;
mod file;
mod homework;
mod interventional;
mod marking;
mod number;
mod practice;
mod quantity;
mod rules;
mod shap;
mod spelling;
mod splits;
mod taxi;
mod training;
mod voting;
mod walkthrough;

use num_bigint::BigInt;
use num_traits::One;

pub use attribution::{Attribution, ModelGame, attribute, team_worths, worths};
pub use axioms::{Axioms, check_axioms};
pub use dividends::Dividends;
pub use file::{Roster, read_game};
pub use homework::{Homework, Question};
pub use interventional::{Interventional, column_ranges};
pub use marking::Mark;
pub use number::{Fraction, parse};
pub use practice::{Answers, Marks, Practice};
pub use quantity::Quantity;
pub use rules::Rule;
pub use shap::{Expectation, Explanation, ShapSetup, explain};
pub use splits::{Splits, Stake};
pub use taxi::{Ride, taxi};
pub use training::{Point, Training, train};
pub use voting::{Power, vote};
pub use walkthrough::{Lesson, Walkthrough};

use crate::refusal::{Result, refuse};
use number::whole;
use quantity::Notation;

const MOST_PLAYERS: usize = 10;
/// Sums of fractions take time in the square of this.
const MOST_DENOMINATOR_BITS: u64 = 4096;

/// A set of players: bit `i` is set when player `i` is a member.
pub type Coalition = usize;

fn has(coalition: Coalition, player: usize) -> bool {
    coalition >> player & 1 == 1
}

fn members(coalition: Coalition) -> impl Iterator<Item = usize> {
    (0..MOST_PLAYERS).filter(move |&player| has(coalition, player))
}

fn size(coalition: Coalition) -> usize {
    coalition.count_ones() as usize
}

/// Smallest first, as a person would list them.
fn coalitions(players: usize) -> Vec<Coalition> {
    let mut all: Vec<Coalition> = (0..1 << players).collect();
    all.sort_by_key(|&coalition| (size(coalition), !coalition.reverse_bits()));
    all
}

fn factorial(count: usize) -> usize {
    (1..=count).product()
}

/// The share of all arrival orders in which a player finds exactly a given set of `size` others already there.
fn weight(players: usize, size: usize) -> Fraction {
    whole(factorial(size) * factorial(players - size - 1)) / whole(factorial(players))
}

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    players: usize,
    /// Indexed by [`Coalition`].
    worths: Vec<Fraction>,
    notation: Notation,
}

impl Game {
    pub fn new(worths: Vec<Fraction>) -> Result<Self> {
        let players = worths.len().trailing_zeros() as usize;
        if !worths.len().is_power_of_two() || !(2..=MOST_PLAYERS).contains(&players) {
            refuse!("A game needs one worth for every coalition of 2 to {MOST_PLAYERS} players.");
        }
        let mut common = BigInt::one();
        for worth in &worths {
            common *= (worth * &common).denom();
            if common.bits() > MOST_DENOMINATOR_BITS {
                refuse!("The worths have too many different denominators to add exactly. Round them to decimals.");
            }
        }
        Ok(Self { players, worths, notation: Notation::Fractions })
    }

    pub fn typed(worths: &[impl AsRef<str>]) -> Result<Self> {
        let notation = Notation::of(worths.iter().map(AsRef::as_ref));
        Ok(Self { notation, ..Self::new(number::parse_all(worths)?)? })
    }

    pub fn measured(worths: impl Iterator<Item = f64>) -> Result<Self> {
        let worths = worths.map(|worth| Fraction::from_float(worth).unwrap_or_default());
        Ok(Self { notation: Notation::Measured, ..Self::new(worths.collect())? })
    }

    fn show(&self, amount: &Fraction) -> Quantity {
        self.notation.show(amount)
    }

    pub fn show_all(&self, amounts: &[Fraction]) -> Vec<Quantity> {
        self.notation.show_all(amounts)
    }

    fn from_fn(players: usize, worth: impl FnMut(Coalition) -> Fraction) -> Self {
        Self { players, worths: (0..1 << players).map(worth).collect(), notation: Notation::Fractions }
    }

    fn everyone(&self) -> Coalition {
        self.worths.len() - 1
    }

    /// What there is to share: v(N) − v(∅).
    fn surplus(&self) -> Fraction {
        &self.worths[self.everyone()] - &self.worths[0]
    }

    fn without(&self, player: usize) -> impl Iterator<Item = Coalition> {
        coalitions(self.players).into_iter().filter(move |&coalition| !has(coalition, player))
    }

    fn marginal(&self, player: usize, before: Coalition) -> Fraction {
        &self.worths[before | 1 << player] - &self.worths[before]
    }

    fn value(&self, player: usize) -> Fraction {
        self.without(player).map(|before| weight(self.players, size(before)) * self.marginal(player, before)).sum()
    }

    pub fn shapley(&self) -> Vec<Fraction> {
        (0..self.players).map(|player| self.value(player)).collect()
    }

    /// Another game of the same players, written in the same way.
    fn altered(&self, worth: impl FnMut(Coalition) -> Fraction) -> Self {
        Self { notation: self.notation, ..Self::from_fn(self.players, worth) }
    }

    /// The same game, except that `player` changes nothing by joining.
    fn ignoring(&self, player: usize) -> Self {
        self.altered(|coalition| self.worths[coalition & !(1 << player)].clone())
    }

    fn check_player(&self, player: usize) -> Result<()> {
        if player >= self.players {
            refuse!("The game has only {} players.", self.players);
        }
        Ok(())
    }

    /// Whatever lists every arrival order is for three players.
    fn check_three(&self) -> Result<()> {
        if self.players != 3 {
            refuse!("This needs a game of three players, not {}.", self.players);
        }
        Ok(())
    }
}
