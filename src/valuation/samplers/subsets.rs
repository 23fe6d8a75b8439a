//! Sampling by whole subsets, each of which serves every player, for a classifier that must refit anyway.
//!
//! A value has a part that all players share, which follows from the mean worth of each size. The rest is how much more
//! the subsets with the player are worth than those of the same size without it.

use rand::seq::index;

use super::{Estimate, Sampler, Setup, Tally, schedule};
use crate::options::Environment;
use crate::random::{Purpose, generator};
use crate::valuation::utility::Utility;

/// A round has this many batches in each game. They share its environment.
const BATCHES: usize = 2;
const SUBSETS_A_BATCH: usize = 15;

pub struct Subsets {
    /// Each game's weights, by the size of the coalition that is joined.
    weights: Vec<Vec<f64>>,
    /// For each game, the probability that a batch has subsets of 1, 2, … players.
    probabilities: Vec<Vec<f64>>,
    environment: Environment,
    seed: u64,
}

/// Subsets of one size, which are measured against their own mean.
struct SameSize {
    size: usize,
    /// How many batches of this size a round can expect.
    frequency: f64,
    /// Places among the game's players.
    subsets: Vec<Vec<usize>>,
}

/// A worth, and then each class's part of the score.
type Measures = Vec<f64>;

/// The sums of one player's credit over the rounds.
#[derive(Clone)]
pub struct Credit {
    sums: Measures,
    /// The squares of the worth alone.
    squares: f64,
}

impl Tally for Credit {
    fn add(&mut self, other: &Self) {
        self.sums.add(&other.sums);
        self.squares += other.squares;
    }
}

/// Small subsets differ most, and cost least.
fn size_probabilities(players: usize) -> Vec<f64> {
    let effort = |size: usize| 1.0 / (((size + 4) as f64).powf(1.3) * ((players - size) as f64).sqrt().sqrt());
    let total: f64 = (1..players).map(effort).sum();
    (1..players).map(|size| effort(size) / total).collect()
}

/// `factor · (high − low)`
fn lead(factor: f64, high: &[f64], low: &[f64]) -> Measures {
    high.iter().zip(low).map(|(high, low)| factor * (high - low)).collect()
}

impl Subsets {
    pub fn new(Setup { settings, seed, .. }: &Setup, weights: Vec<Vec<f64>>) -> Self {
        let probabilities = weights.iter().map(|by_size| size_probabilities(by_size.len())).collect();
        Self { weights, probabilities, environment: settings.environment, seed: *seed }
    }

    fn batches(&self, game: usize, round: usize) -> Vec<SameSize> {
        let players = self.weights[game].len();
        let offset = schedule::even_draw(self.seed, game, round);
        let mut generator = generator(self.seed, Purpose::Subset, &[game, round]);
        let batch = |number: usize| {
            let mut left = (number as f64 + offset) / BATCHES as f64;
            let (size, probability) = (1..).zip(&self.probabilities[game]).find(|&(_, probability)| {
                left -= probability;
                left < 0.0
            })?;
            let subset = |_| index::sample(&mut generator, players, size).into_vec();
            Some(SameSize {
                size,
                frequency: BATCHES as f64 * probability,
                subsets: (0..SUBSETS_A_BATCH).map(subset).collect(),
            })
        };
        (0..BATCHES).filter_map(batch).collect()
    }

    /// One round's unbiased estimate for each of a game's players.
    fn credits(&self, game: usize, round: usize, measured: &[Measures]) -> Vec<Measures> {
        let (weights, [none, all, of_subsets @ ..]) = (&self.weights[game], measured) else { return Vec::new() };
        let players = weights.len() as f64;
        let mut shared = lead(weights[0], all, none);
        let mut credits = vec![vec![0.0; shared.len()]; weights.len()];
        for (batch, measured) in self.batches(game, round).iter().zip(of_subsets.chunks(SUBSETS_A_BATCH)) {
            let mean_of = |part: usize| measured.iter().map(|one| one[part]).sum::<f64>() / SUBSETS_A_BATCH as f64;
            let mean: Measures = (0..shared.len()).map(mean_of).collect();
            // A subset is the outcome of joining for those in it, and the start of joining for the others.
            let as_outcome = weights[batch.size - 1];
            let as_start = weights[batch.size];
            let size = batch.size as f64;
            shared.add(&lead((as_outcome - as_start) / batch.frequency, &mean, all));
            let weight = players * (as_outcome / size + as_start / (players - size)) / batch.frequency;
            for (subset, own) in batch.subsets.iter().zip(measured) {
                let credit = lead(weight / (SUBSETS_A_BATCH - 1) as f64, own, &mean);
                subset.iter().for_each(|&place| credits[place].add(&credit));
            }
        }
        credits.iter_mut().for_each(|credit| credit.add(&shared));
        credits
    }
}

impl Sampler for Subsets {
    /// For each game, the earnings of none of its players, of all, and of each subset.
    type Output = Vec<Vec<Vec<f64>>>;
    type Tally = Vec<Credit>;

    fn run(&self, round: usize, utility: &mut Utility) -> Self::Output {
        let play = |game: usize| {
            let players = utility.games[game].players.clone();
            let environment = self.environment.of_round(self.seed, game, round, utility);
            let subsets = self.batches(game, round).into_iter().flat_map(|batch| batch.subsets);
            let train = |places: Vec<usize>| {
                let members = places.into_iter().map(|place| players[place]);
                utility.train(&members.chain(environment.iter().copied()).collect::<Vec<_>>()).to_vec()
            };
            [Vec::new(), (0..players.len()).collect()].into_iter().chain(subsets).map(train).collect()
        };
        (0..self.weights.len()).map(play).collect()
    }

    fn empty_tally(&self, utility: &Utility) -> Vec<Credit> {
        vec![Credit { sums: vec![0.0; 1 + utility.outline.classes], squares: 0.0 }; utility.players.count()]
    }

    fn absorb(&self, round: usize, output: Self::Output, utility: &Utility, tally: &mut Vec<Credit>) {
        for (number, (game, earned)) in utility.games.iter().zip(output).enumerate() {
            let measured: Vec<_> = earned.iter().map(|earnings| utility.measures(game, earnings)).collect();
            for (&player, sums) in game.players.iter().zip(self.credits(number, round, &measured)) {
                tally[player].add(&Credit { squares: sums[0] * sums[0], sums });
            }
        }
    }

    fn estimate(&self, tally: &Vec<Credit>, rounds: usize, utility: &Utility) -> Vec<Estimate> {
        let rounds = rounds as f64;
        let mut estimates = vec![Estimate::default(); tally.len()];
        let variance = |&player: &usize| {
            let Credit { sums, squares } = &tally[player];
            (squares - sums[0] * sums[0] / rounds).max(0.0) / (rounds * (rounds - 1.0))
        };
        for game in &utility.games {
            let usual = game.players.iter().map(variance).sum::<f64>() / game.players.len() as f64;
            for player in &game.players {
                let mut means = tally[*player].sums.iter().map(|sum| sum / rounds);
                // The smallest subsets give the largest credits, and a player may not have been in one yet.
                let error = variance(player).midpoint(usual).sqrt();
                let value = means.next().unwrap_or(0.0);
                estimates[*player] = Estimate { error, by_class: means.collect(), ..Estimate::exact(value) };
            }
        }
        estimates
    }
}
