//! Ways to split what three players have together: a reader's guess, and the core, which no group would walk away from.

use num_traits::{Signed, Zero};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::whole;
use super::{Coalition, Fraction, Game, Quantity, coalitions, members};
use crate::refusal::{Result, refuse};

/// Who gets the most that they can, and who the least, at each corner of the core in turn.
const ROUND_THE_CORE: [(usize, usize); 6] = [(0, 2), (1, 2), (1, 0), (2, 0), (2, 1), (0, 1)];

/// What the worths are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stake {
    Cost,
    Gain,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Splits {
    pub stake: Stake,
    pub surplus: Quantity,
    pub guess: Allocation,
    pub shapley: Allocation,
    /// The player who does worst under the guess, compared with the Shapley value. Nobody, if the two are the same.
    pub loser: Option<usize>,
    /// For each player, the least and the most that leave everyone content.
    pub limits: Vec<(Quantity, Quantity)>,
    /// The corners, in order. None if the core is empty.
    pub core: Vec<Vec<Quantity>>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Allocation {
    pub shares: Vec<Quantity>,
    /// Of the groups that would do better alone, the one that has most to gain.
    pub objection: Option<Objection>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Objection {
    #[tsify(type = "number")]
    pub group: Coalition,
    pub share: Quantity,
    pub alone: Quantity,
}

impl Stake {
    /// How much better `offer` is than `other`.
    fn advantage(self, offer: &Fraction, other: &Fraction) -> Fraction {
        if self == Self::Gain { offer - other } else { other - offer }
    }
}

/// The first of the items with the greatest measure, if that is above 0.
fn keenest(items: impl DoubleEndedIterator<Item = usize>, measure: impl Fn(usize) -> Fraction) -> Option<usize> {
    items.rev().max_by_key(|&item| measure(item)).filter(|&item| measure(item).is_positive())
}

impl Game {
    /// Players join up to lower a cost or to raise a gain, so worths that shrink when they do are probably costs.
    pub fn likely_stake(&self) -> Stake {
        let apart: Fraction = (0..self.players).map(|player| self.marginal(player, 0)).sum();
        if self.surplus() < apart { Stake::Cost } else { Stake::Gain }
    }

    /// The guess shares out the surplus in the ratio of its three numbers.
    pub fn splits(&self, stake: Stake, guess: [u16; 3]) -> Result<Splits> {
        self.check_three()?;
        let parts: Fraction = guess.into_iter().map(whole).sum();
        if parts.is_zero() {
            refuse!("A guess must give someone something.");
        }
        let (guess, shapley) = (guess.map(|part| self.surplus() * whole(part) / &parts), self.shapley());
        let limits = [0, 1, 2].map(|player| {
            let (first, last) = (self.marginal(player, 0), self.marginal(player, self.everyone() ^ 1 << player));
            if stake == Stake::Gain { (first, last) } else { (last, first) }
        });
        Ok(Splits {
            stake,
            surplus: self.show(&self.surplus()),
            loser: keenest(0..self.players, |player| stake.advantage(&shapley[player], &guess[player])),
            guess: self.split(stake, &guess),
            shapley: self.split(stake, &shapley),
            core: corners(&limits, &self.surplus()).iter().map(|corner| self.show_all(corner)).collect(),
            limits: limits.iter().map(|(least, most)| (self.show(least), self.show(most))).collect(),
        })
    }

    fn split(&self, stake: Stake, shares: &[Fraction]) -> Allocation {
        let share = |group| members(group).map(|player| &shares[player]).sum::<Fraction>();
        let alone = |group: Coalition| &self.worths[group] - &self.worths[0];
        let group =
            keenest(coalitions(self.players).into_iter(), |group| stake.advantage(&alone(group), &share(group)));
        let objection = |group| Objection { group, share: self.show(&share(group)), alone: self.show(&alone(group)) };
        Allocation { shares: self.show_all(shares), objection: group.map(objection) }
    }
}

/// Of the splits of `surplus` that keep every share within its limits.
fn corners(limits: &[(Fraction, Fraction); 3], surplus: &Fraction) -> Vec<[Fraction; 3]> {
    let (least, most) = (limits.each_ref().map(|limit| &limit.0), limits.each_ref().map(|limit| &limit.1));
    let left_by = |shares: [&Fraction; 3], player: usize| surplus - shares[(player + 1) % 3] - shares[(player + 2) % 3];
    let corner = |(winner, loser): (usize, usize)| {
        let mut shares: [Fraction; 3] = Default::default();
        shares[winner] = left_by(least, winner).min(most[winner].clone());
        shares[loser] = left_by(most, loser).max(least[loser].clone());
        shares[3 - winner - loser] = surplus - &shares[winner] - &shares[loser];
        shares
    };
    let mut corners: Vec<[Fraction; 3]> = Vec::new();
    for shares in ROUND_THE_CORE.map(corner) {
        if (0..3).all(|player| (least[player]..=most[player]).contains(&&shares[player])) && !corners.contains(&shares)
        {
            corners.push(shares);
        }
    }
    corners
}
