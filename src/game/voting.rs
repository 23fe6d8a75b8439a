//! Weighted voting: a coalition wins if its seats reach the quota.

use num_traits::Signed;
use serde::Serialize;
use tsify::Tsify;

use super::number::{parse_all, whole};
use super::{Fraction, Game, MOST_PLAYERS, Quantity, Rule, members, parse};
use crate::refusal::{Result, refuse};

/// One party's shares, each of a whole of 1.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Power {
    pub seats: Quantity,
    pub shapley_shubik: Quantity,
    pub banzhaf: Quantity,
    /// The losing coalitions that this party would make win.
    pub swings: usize,
}

pub fn vote(seats: &[impl AsRef<str>], quota: &str) -> Result<Vec<Power>> {
    let (seats, quota) = (parse_all(seats)?, parse(quota)?);
    let total: Fraction = seats.iter().sum();
    if !(2..=MOST_PLAYERS).contains(&seats.len()) {
        refuse!("A vote needs 2 to {MOST_PLAYERS} parties.");
    }
    if seats.iter().any(Signed::is_negative) {
        refuse!("A party cannot have fewer than 0 seats.");
    }
    if !quota.is_positive() || quota > total {
        refuse!("The quota must be above 0, and at most the {total} seats that there are.");
    }
    let wins = |coalition| members(coalition).map(|party| &seats[party]).sum::<Fraction>() >= quota;
    let game = Game::from_fn(seats.len(), |coalition| whole(u8::from(wins(coalition))));
    let power = |(party, banzhaf): (usize, Fraction)| Power {
        seats: (&seats[party] / &total).into(),
        shapley_shubik: game.value(party).into(),
        banzhaf: banzhaf.into(),
        swings: game.without(party).filter(|&before| game.marginal(party, before).is_positive()).count(),
    };
    Ok(Rule::ScaledBanzhaf.shares(&game).into_iter().enumerate().map(power).collect())
}
