//! Sampling by arrival orders: one model grows a player at a time, and each player is credited with the change.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::schedule::{self, Band, Length, STREAMS};
use super::tally::GameTally;
use super::{Estimate, Sampler, Setup};
use crate::model::Pace;
use crate::options::Environment;
use crate::valuation::utility::Utility;

/// Fitting an environment takes as long as a short order does, so this many share one.
const SHORT_ORDERS: usize = 8;
/// With fewer players than this for each order, a player would meet one environment so often that its errors mislead.
const PLAYERS_AN_ORDER: usize = 6;

pub struct Permutations {
    /// Each game's weights, by coalition size.
    weights: Vec<Vec<f64>>,
    bands: Vec<Vec<Band>>,
    environment: Environment,
    /// How many orders a round has in each game. They share its environment.
    orders: Vec<usize>,
    seed: u64,
    /// A dealer for each game and stream, if orders are dealt.
    dealers: Option<RefCell<Vec<[Dealer; STREAMS]>>>,
    /// The tolerance, in earnings.
    truncation: f64,
}

/// One order of arrival in one game.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    /// Places among the game's players.
    pub arrivals: Vec<usize>,
    /// A class at a time: with the environment alone, and then after each arrival.
    earnings: Vec<f64>,
}

impl Trace {
    /// One more than there are arrivals.
    pub fn earnings(&self) -> impl Iterator<Item = &[f64]> {
        self.earnings.chunks(self.earnings.len() / (self.arrivals.len() + 1))
    }
}

impl Permutations {
    pub fn new(Setup { utility, settings, seed, block }: &Setup, weights: Vec<Vec<f64>>) -> Self {
        let length = match block {
            _ if settings.whole_orders => Length::Whole,
            None => Length::Thinned,
            Some(_) => Length::ThinnedInBlocks,
        };
        let sizes = || utility.games.iter().map(|game| game.players.len());
        let dealers = |(game, players)| std::array::from_fn(|stream| Dealer::new(players, *seed, game, stream));
        let most_orders = if length == Length::Thinned && utility.pace() == Pace::Updates { SHORT_ORDERS } else { 1 };
        Self {
            weights,
            bands: sizes().map(|players| schedule::bands(players, length, *block)).collect(),
            environment: settings.environment,
            orders: sizes().map(|players| (players / PLAYERS_AN_ORDER).clamp(1, most_orders)).collect(),
            seed: *seed,
            dealers: (length == Length::Thinned).then(|| RefCell::new(sizes().enumerate().map(dealers).collect())),
            truncation: settings.truncation * utility.scoring.total(),
        }
    }

    pub fn environment(&self, game: usize, round: usize, utility: &Utility) -> Vec<usize> {
        self.environment.of_round(self.seed, game, round, utility)
    }

    pub fn traces(&self, game: usize, round: usize, utility: &mut Utility) -> Vec<Trace> {
        let players = utility.games[game].players.clone();
        let environment = self.environment(game, round, utility);
        let goal = (self.truncation > 0.0).then(|| {
            let earnings = utility.train(&[&environment[..], &players].concat()).to_vec();
            utility.games[game].own(&earnings)
        });
        let start = utility.train(&environment).to_vec();
        let orders = self.orders[game];
        if orders > 1 {
            utility.mark();
        }
        let trace = |order: usize| {
            if order > 0 {
                utility.return_to_mark();
            }
            let number = (round / STREAMS * orders + order) * STREAMS + round % STREAMS;
            self.walk(game, self.arrivals(game, number, players.len()), start.clone(), goal, utility)
        };
        (0..orders).map(trace).collect()
    }

    fn arrivals(&self, game: usize, number: usize, players: usize) -> Vec<usize> {
        if let Some(dealers) = &self.dealers {
            return dealers.borrow_mut()[game][number % STREAMS].order(number, &self.bands[game]);
        }
        let mut arrivals = schedule::order(players, self.seed, game, number);
        arrivals.truncate(schedule::length(&self.bands[game], self.seed, game, number));
        arrivals
    }

    fn walk(
        &self,
        game: usize,
        arrivals: Vec<usize>,
        mut earnings: Vec<f64>,
        goal: Option<f64>,
        utility: &mut Utility,
    ) -> Trace {
        let classes = earnings.len();
        earnings.reserve(classes * arrivals.len());
        for &place in &arrivals {
            let latest = earnings.len() - classes..;
            if goal
                .is_some_and(|goal| (goal - utility.games[game].own(&earnings[latest.clone()])).abs() < self.truncation)
            {
                earnings.extend_from_within(latest);
            } else {
                // One at a time, since a bulk copy of so few is slow in wasm.
                utility.join(utility.games[game].players[place]).iter().for_each(|&earned| earnings.push(earned));
            }
        }
        Trace { arrivals, earnings }
    }
}

impl Sampler for Permutations {
    type Output = Vec<Trace>;
    type Tally = Vec<GameTally>;

    fn overstates_errors(&self) -> bool {
        self.dealers.is_some()
    }

    fn run(&self, round: usize, utility: &mut Utility) -> Vec<Trace> {
        (0..self.bands.len()).flat_map(|game| self.traces(game, round, utility)).collect()
    }

    fn empty_tally(&self, utility: &Utility) -> Vec<GameTally> {
        let games = utility.games.iter().zip(&self.bands);
        games.map(|(game, bands)| GameTally::new(game.players.len(), bands.len(), utility.problem.classes)).collect()
    }

    fn absorb(&self, _round: usize, traces: Vec<Trace>, utility: &Utility, tally: &mut Vec<GameTally>) {
        let games = self.orders.iter().enumerate().flat_map(|(game, &orders)| std::iter::repeat_n(game, orders));
        for (trace, game) in traces.iter().zip(games) {
            tally[game].absorb(trace, &self.bands[game], &self.weights[game], &utility.games[game], utility);
        }
    }

    fn estimate(&self, tally: &Vec<GameTally>, rounds: usize, utility: &Utility) -> Vec<Estimate> {
        let mut estimates = vec![Estimate::default(); utility.players.count()];
        for (((game, tally), bands), orders) in utility.games.iter().zip(tally).zip(&self.bands).zip(&self.orders) {
            for (place, &player) in game.players.iter().enumerate() {
                estimates[player] = tally.estimate(place, bands, (rounds * orders) as f64);
            }
        }
        estimates
    }
}
