//! The shared taxi: homes along one road, and a group pays for the way to its furthest.

use num_traits::{Signed, Zero};
use serde::Serialize;
use tsify::Tsify;

use super::number::whole;
use super::{Coalition, Fraction, Game, Quantity, members, size};

#[derive(Debug, Serialize, Tsify)]
pub struct Ride {
    /// The meter at each player's door.
    pub homes: Vec<Quantity>,
    pub stretches: Vec<Stretch>,
}

/// The road from one door to the next.
#[derive(Debug, Serialize, Tsify)]
pub struct Stretch {
    pub from: Quantity,
    pub to: Quantity,
    pub cost: Quantity,
    #[tsify(type = "number")]
    pub riders: Coalition,
    pub each: Quantity,
}

pub fn taxi(homes: &[Fraction]) -> Game {
    Game::from_fn(homes.len(), |group| members(group).map(|player| homes[player].clone()).max().unwrap_or_default())
}

impl Game {
    /// If these worths are those of a taxi.
    pub fn ride(&self) -> Option<Ride> {
        let homes: Vec<Fraction> = (0..self.players).map(|player| self.worths[1 << player].clone()).collect();
        if !homes.iter().all(Signed::is_positive) || taxi(&homes).worths != self.worths {
            return None;
        }
        let mut stops = [vec![Fraction::zero()], homes.clone()].concat();
        stops.sort();
        stops.dedup();
        let stretch = |[from, to]: &[Fraction; 2]| {
            let riders = (0..self.players).filter(|&player| homes[player] >= *to).map(|player| 1 << player).sum();
            let [from, to, cost, each] =
                [from, to, &(to - from), &((to - from) / whole(size(riders)))].map(|amount| self.show(amount));
            Stretch { from, to, cost, riders, each }
        };
        Some(Ride { stretches: stops.array_windows().map(stretch).collect(), homes: self.show_all(&homes) })
    }
}
