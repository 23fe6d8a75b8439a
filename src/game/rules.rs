//! Other ways to share, each of which gives up something that the Shapley value keeps.

use num_traits::Zero;
use serde::Serialize;
use tsify::Tsify;

use super::number::whole;
use super::{Fraction, Game};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Rule {
    Shapley,
    LeaveOneOut,
    Banzhaf,
    /// Banzhaf's shares, stretched to add up to the surplus. Shares that sum to 0 stay as they are.
    ScaledBanzhaf,
    EqualSplit,
    /// The players arrive once, in the order of their numbers.
    FirstCome,
}

impl Rule {
    pub const ALL: [Self; 6] =
        [Self::Shapley, Self::LeaveOneOut, Self::Banzhaf, Self::ScaledBanzhaf, Self::EqualSplit, Self::FirstCome];

    pub fn shares(self, game: &Game) -> Vec<Fraction> {
        (0..game.players).map(|player| self.share(game, player)).collect()
    }

    fn share(self, game: &Game, player: usize) -> Fraction {
        match self {
            Self::Shapley => game.value(player),
            Self::LeaveOneOut => game.marginal(player, game.everyone() & !(1 << player)),
            Self::Banzhaf => {
                let sum: Fraction = game.without(player).map(|before| game.marginal(player, before)).sum();
                sum / whole(game.worths.len() / 2)
            }
            Self::ScaledBanzhaf => {
                let (own, sum) =
                    (Self::Banzhaf.share(game, player), Self::Banzhaf.shares(game).iter().sum::<Fraction>());
                if sum.is_zero() { own } else { own * game.surplus() / sum }
            }
            Self::EqualSplit => game.surplus() / whole(game.players),
            Self::FirstCome => game.marginal(player, (1 << player) - 1),
        }
    }
}
