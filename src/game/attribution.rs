//! Shapley values in floating point, for games whose worths come from a fitted model.

use super::{has, size};
use crate::random::{Purpose, generator, shuffled};
use crate::stats::{NORMAL_95, mean, student_95, variance};

const MOST_EXACT_PLAYERS: usize = 12;
/// Two pairs of orders from one background are the fewest that show a spread.
const FEWEST_PAIRS: usize = 2;
const FEWEST_PAIRS_IN_ALL: usize = 16;

/// A game in which a coalition is worth a model's mean output, when each background in turn stands in for the players
/// who are absent. It is played a player at a time, so that a model can build on its last answer.
pub trait ModelGame {
    fn players(&self) -> usize;

    fn backgrounds(&self) -> usize;

    /// Starts with nobody present. Each of `turns` is a player who joins, or who leaves if it was present. Gives the
    /// output at the start and after each turn.
    fn walk(&mut self, background: usize, turns: &[usize]) -> Vec<f64>;

    /// One walk from each background, with its own turns. `hear` gets each background's place and outputs, in order.
    fn walk_all(&mut self, turns: &[&[usize]], hear: &mut dyn FnMut(usize, &[f64])) {
        turns.iter().enumerate().for_each(|(background, turns)| hear(background, &self.walk(background, turns)));
    }

    /// About how many outputs sampling may ask for.
    fn budget(&self) -> usize {
        1 << 15
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Attribution {
    /// They sum to `total - base`.
    pub values: Vec<f64>,
    /// Each value's standard error, widened so that 1.96 of them make a 95% interval. 0 if the values are exact.
    pub errors: Vec<f64>,
    /// v(∅)
    pub base: f64,
    /// v(N)
    pub total: f64,
    pub exact: bool,
}

/// Exact up to 12 players, and sampled beyond.
pub fn attribute(game: &mut dyn ModelGame, seed: u64) -> Attribution {
    let (players, backgrounds) = (game.players(), game.backgrounds());
    if players <= MOST_EXACT_PLAYERS {
        return Attribution::of(&worths(game));
    }
    let affordable = game.budget() / (2 * players * backgrounds);
    Attribution::sampled(game, affordable.max(FEWEST_PAIRS_IN_ALL.div_ceil(backgrounds)), seed)
}

/// The worth of every [`Coalition`](super::Coalition).
pub fn worths(game: &mut dyn ModelGame) -> Vec<f64> {
    let alone: Vec<_> = (0..game.players()).map(|player| vec![player]).collect();
    team_worths(game, &alone)
}

/// The same, where each team of players joins and leaves as one.
pub fn team_worths(game: &mut dyn ModelGame, teams: &[Vec<usize>]) -> Vec<f64> {
    // In a Gray code, each coalition differs from the last by one team.
    let (mut turns, mut places) = (Vec::new(), vec![0; 1 << teams.len()]);
    for step in 1..places.len() {
        turns.extend(&teams[step.trailing_zeros() as usize]);
        places[step ^ step >> 1] = turns.len();
    }
    let mut sums = vec![0.0; turns.len() + 1];
    game.walk_all(&vec![&turns[..]; game.backgrounds()], &mut |_, outputs| {
        sums.iter_mut().zip(outputs).for_each(|(sum, output)| *sum += output);
    });
    places.into_iter().map(|place| sums[place] / game.backgrounds() as f64).collect()
}

impl Attribution {
    /// Exact values, from the worth of every coalition.
    pub fn of(worths: &[f64]) -> Self {
        let players = worths.len().trailing_zeros() as usize;
        // In wasm, 13! would overflow a `usize`.
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let weight = |size: usize| factorial(size) * factorial(players - size - 1) / factorial(players);
        let weights: Vec<f64> = (0..players).map(weight).collect();
        let value = |player: usize| {
            let others = (0..worths.len()).filter(|&before| !has(before, player));
            others.map(|before| weights[size(before)] * (worths[before | 1 << player] - worths[before])).sum()
        };
        let (base, total) = (worths[0], worths[worths.len() - 1]);
        Self { values: (0..players).map(value).collect(), errors: vec![0.0; players], base, total, exact: true }
    }

    /// Every background gets its own `pairs` of arrival orders, so the values still add up. A pair is an order and its
    /// reverse, which settles every interaction of two players exactly.
    pub fn sampled(game: &mut dyn ModelGame, pairs: usize, seed: u64) -> Self {
        let (players, backgrounds, pairs) = (game.players(), game.backgrounds() as f64, pairs.max(FEWEST_PAIRS));
        let (mut values, mut variances) = (vec![0.0; players], vec![0.0; players]);
        let (mut base, mut total) = (0.0, 0.0);
        let turns_from = |background: usize| -> Vec<usize> {
            let generator = &mut generator(seed, Purpose::Order, &[background]);
            let orders: Vec<_> = (0..pairs).map(|_| shuffled((0..players).collect(), generator)).collect();
            // Leaving in the order of arrival is arriving in the reverse order, played backwards.
            orders.iter().flat_map(|order| order.repeat(2)).collect()
        };
        let turns: Vec<Vec<usize>> = (0..game.backgrounds()).map(turns_from).collect();
        game.walk_all(&turns.iter().map(Vec::as_slice).collect::<Vec<_>>(), &mut |background, outputs| {
            base += outputs[0] / backgrounds;
            total += outputs[players] / backgrounds;
            let mut marginals = vec![vec![0.0; pairs]; players];
            for (turn, (&player, [before, after])) in turns[background].iter().zip(outputs.array_windows()).enumerate()
            {
                let joins = (turn / players).is_multiple_of(2);
                marginals[player][turn / (2 * players)] += 0.5 * if joins { after - before } else { before - after };
            }
            for (player, marginals) in marginals.iter().enumerate() {
                values[player] += mean(marginals) / backgrounds;
                variances[player] += variance(marginals) / (pairs - 1) as f64;
            }
        });
        let widening = student_95(backgrounds * (pairs - 1) as f64) / NORMAL_95;
        let errors = variances.into_iter().map(|variance| widening * variance.sqrt() / backgrounds).collect();
        Self { values, errors, base, total, exact: false }
    }
}
