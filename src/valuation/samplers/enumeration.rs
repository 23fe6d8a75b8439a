//! Exact values: every coalition is trained once, and its worth is added to or taken from each player.

use super::weighting::binomial;
use super::{Estimate, Sampler, Setup, Tally};
use crate::refusal::{Result, refuse};
use crate::valuation::Environment;
use crate::valuation::utility::Utility;

const MOST_EXACT_PLAYERS: usize = 16;
const COALITIONS_A_UNIT: usize = 64;

pub struct Enumeration {
    /// For each game, by coalition size.
    weights: Vec<Vec<f64>>,
    environment: Environment,
    players: usize,
}

#[derive(Clone)]
pub struct Credit {
    value: f64,
    by_class: Vec<f64>,
}

impl Tally for Credit {
    fn add(&mut self, other: &Self) {
        self.value += other.value;
        self.by_class.add(&other.by_class);
    }
}

impl Enumeration {
    pub fn new(setup: &Setup, weights: Vec<Vec<f64>>) -> Result<Self> {
        let players = setup.utility.players.count();
        if players > MOST_EXACT_PLAYERS {
            refuse!(
                "Exact values fit every subset, so they are limited to {MOST_EXACT_PLAYERS} training rows at a time \
                 ({} without a dev file, as two halves), and here there are {players}. Sample rounds instead.",
                2 * MOST_EXACT_PLAYERS
            );
        }
        Ok(Self { weights, environment: setup.settings.environment, players })
    }

    /// Bit `i` is set when player `i` is a member.
    fn coalitions(&self, unit: usize) -> std::ops::Range<usize> {
        unit * COALITIONS_A_UNIT..((unit + 1) * COALITIONS_A_UNIT).min(1 << self.players)
    }
}

impl Sampler for Enumeration {
    /// Each coalition's earnings.
    type Output = Vec<Vec<f64>>;
    type Tally = Vec<Credit>;

    fn exact_units(&self) -> Option<usize> {
        Some((1_usize << self.players).div_ceil(COALITIONS_A_UNIT))
    }

    fn run(&self, unit: usize, utility: &mut Utility) -> Self::Output {
        let members =
            |coalition: usize| (0..self.players).filter(|player| coalition >> player & 1 == 1).collect::<Vec<_>>();
        self.coalitions(unit).map(|coalition| utility.train(&members(coalition)).to_vec()).collect()
    }

    fn empty_tally(&self, utility: &Utility) -> Self::Tally {
        vec![Credit { value: 0.0, by_class: vec![0.0; utility.problem.classes] }; self.players]
    }

    fn absorb(&self, unit: usize, output: Self::Output, utility: &Utility, tally: &mut Self::Tally) {
        for (coalition, earnings) in self.coalitions(unit).zip(&output) {
            let holds = |player: usize| coalition >> player & 1 == 1;
            for (game, weights) in utility.games.iter().zip(&self.weights) {
                let (chance, worth) = (self.environment.chance(game, holds), utility.worth(game, earnings));
                let size = game.players.iter().filter(|&&player| holds(player)).count();
                let joining = |size: usize| chance * weights[size] / binomial(game.players.len() - 1, size);
                for &player in &game.players {
                    let weight = if holds(player) { joining(size - 1) } else { -joining(size) };
                    tally[player].value += weight * worth;
                    let changes = tally[player].by_class.iter_mut().zip(earnings);
                    changes.for_each(|(change, earned)| *change += weight * earned / utility.scoring.total());
                }
            }
        }
    }

    fn estimate(&self, tally: &Self::Tally, _units: usize, _utility: &Utility) -> Vec<Estimate> {
        // Sums that cancel leave rounding dust, which would otherwise decide the ranks of tied rows.
        let clean = |sum: &f64| (sum * 1e13).round() / 1e13 + 0.0;
        let estimate = |Credit { value, by_class }: &Credit| Estimate {
            by_class: by_class.iter().map(clean).collect(),
            ..Estimate::exact(clean(value))
        };
        tally.iter().map(estimate).collect()
    }
}
