//! Harsanyi's dividends: what each coalition brings that none of its parts does.

use serde::Serialize;
use tsify::Tsify;

use super::number::whole;
use super::{Fraction, Game, Quantity, has, size};

#[derive(Debug, Serialize, Tsify)]
pub struct Dividends {
    /// Indexed by coalition.
    pub groups: Vec<Dividend>,
    /// For each player, the sum of their parts.
    pub totals: Vec<Quantity>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Dividend {
    pub worth: Quantity,
    /// The dividends of all the smaller coalitions inside this one.
    pub inherited: Quantity,
    pub dividend: Quantity,
    /// One member's part of it.
    pub each: Quantity,
}

impl Game {
    pub fn dividends(&self) -> Dividends {
        let mut dividends: Vec<Fraction> = Vec::new();
        for (coalition, worth) in self.worths.iter().enumerate() {
            let parts = (0..coalition).filter(|part| part & !coalition == 0);
            dividends.push(worth - parts.map(|part| &dividends[part]).sum::<Fraction>());
        }
        let each = |coalition: usize| &dividends[coalition] / whole(size(coalition).max(1));
        let group = |coalition: usize| Dividend {
            worth: self.show(&self.worths[coalition]),
            inherited: self.show(&(&self.worths[coalition] - &dividends[coalition])),
            dividend: self.show(&dividends[coalition]),
            each: self.show(&each(coalition)),
        };
        let all = 0..self.worths.len();
        let total = |player| self.show(&all.clone().filter(|&coalition| has(coalition, player)).map(each).sum());
        Dividends { totals: (0..self.players).map(total).collect(), groups: all.map(group).collect() }
    }
}
