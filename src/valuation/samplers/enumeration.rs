//! Exact values: every coalition is trained once, and its worth is added to or taken from each player.

use super::weighting::binomial;
use super::{Estimate, Gains, Sampler, Setup, Tally};
use crate::options::Environment;
use crate::refusal::{Result, refuse};
use crate::valuation::utility::Utility;

const MOST_EXACT_PLAYERS: usize = 16;
/// Fewer chains than this are a unit each, so that a few large players keep every worker busy.
const MOST_UNITS: usize = 1_000;

pub struct Enumeration {
    /// Each game's weights, by coalition size.
    weights: Vec<Vec<f64>>,
    environment: Environment,
    players: usize,
    chains: Vec<Chain>,
}

/// Coalitions that each add one player to the last, so that a classifier can build on its fit. Bit `i` of a coalition is
/// set when player `i` is a member.
type Chain = Vec<usize>;

/// The fewest chains that hold every coalition once (de Bruijn, van Ebbenhorst Tengbergen and Kruyswijk, 1951).
fn covering(players: usize) -> Vec<Chain> {
    (0..players).fold(vec![vec![0]], |chains, player| {
        let with_player = |mut chain: Chain| {
            let mut shorter: Chain = chain.iter().map(|coalition| coalition | 1 << player).collect();
            chain.extend(shorter.pop());
            [chain, shorter]
        };
        chains.into_iter().flat_map(with_player).filter(|chain| !chain.is_empty()).collect()
    })
}

pub struct ExactTally {
    /// For each player, its value and then its change to each class's part of the score.
    credits: Vec<Vec<f64>>,
    /// Each coalition's score.
    scores: Vec<f64>,
}

impl Tally for ExactTally {
    fn add(&mut self, other: &Self) {
        self.credits.add(&other.credits);
        self.scores.add(&other.scores);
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
        Ok(Self { weights, environment: setup.settings.environment, players, chains: covering(players) })
    }

    fn chains_of(&self, unit: usize) -> impl Iterator<Item = &Chain> {
        self.chains.iter().skip(unit).step_by(MOST_UNITS)
    }
}

impl Sampler for Enumeration {
    /// Each coalition's earnings.
    type Output = Vec<Vec<f64>>;
    type Tally = ExactTally;

    fn exact_units(&self) -> Option<usize> {
        Some(self.chains.len().min(MOST_UNITS))
    }

    fn run(&self, unit: usize, utility: &mut Utility) -> Self::Output {
        let mut earnings = Vec::new();
        for chain in self.chains_of(unit) {
            let members: Vec<usize> = (0..self.players).filter(|player| chain[0] >> player & 1 == 1).collect();
            earnings.push(utility.train(&members).to_vec());
            for [before, after] in chain.array_windows() {
                earnings.push(utility.join((before ^ after).trailing_zeros() as usize).to_vec());
            }
        }
        earnings
    }

    fn empty_tally(&self, utility: &Utility) -> ExactTally {
        let credits = vec![vec![0.0; 1 + utility.outline.classes]; self.players];
        ExactTally { credits, scores: vec![0.0; 1 << self.players] }
    }

    fn absorb(&self, unit: usize, output: Self::Output, utility: &Utility, tally: &mut ExactTally) {
        for (&coalition, earnings) in self.chains_of(unit).flatten().zip(&output) {
            tally.scores[coalition] = earnings.iter().sum::<f64>() / utility.scoring.total();
            let holds = |player: usize| coalition >> player & 1 == 1;
            for (game, weights) in utility.games.iter().zip(&self.weights) {
                let probability = self.environment.probability(game, holds);
                let measures = utility.measures(game, earnings);
                let size = game.players.iter().filter(|&&player| holds(player)).count();
                let joining = |size: usize| probability * weights[size] / binomial(game.players.len() - 1, size);
                for &player in &game.players {
                    let weight = if holds(player) { joining(size - 1) } else { -joining(size) };
                    tally.credits[player].iter_mut().zip(&measures).for_each(|(sum, term)| *sum += weight * term);
                }
            }
        }
    }

    fn estimate(&self, ExactTally { credits, scores }: &ExactTally, _units: usize, _: &Utility) -> Vec<Estimate> {
        // Sums that cancel leave rounding dust, which would otherwise decide the ranks of tied rows.
        let clean = |sum: &f64| (sum * 1e13).round() / 1e13 + 0.0;
        let estimate = |(player, credit): (usize, &Vec<f64>)| {
            let gain = |others: usize| scores[others | 1 << player] - scores[others & !(1 << player)];
            let second = (0..self.players).map(|other| gain(1 << other)).collect();
            let gains = Gains { first: gain(0), last: gain(scores.len() - 1), second, ..Gains::default() };
            Estimate { by_class: credit[1..].iter().map(clean).collect(), gains, ..Estimate::exact(clean(&credit[0])) }
        };
        credits.iter().enumerate().map(estimate).collect()
    }
}
