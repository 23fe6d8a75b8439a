//! Sampling by arrival orders: one model grows a player at a time, and each player is credited with the change.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use super::dealer::Dealer;
use super::schedule::{self, Band, Length, STREAMS};
use super::tally::GameTally;
use super::{Estimate, Sampler, Setup, Trace};
use crate::model::Pace;
use crate::options::Environment;
use crate::valuation::schedule::Block;
use crate::valuation::utility::{Subgame, Utility};

/// Fitting an environment takes as long as a short order does, so a round has up to this many.
const SHORT_ORDERS: usize = 8;
/// With fewer players than this for each order, a player would meet one environment so often that its errors mislead.
const PLAYERS_AN_ORDER: usize = 6;
/// In a block, further orders on one split would soon tell less than a fresh split does.
const PLAYERS_AN_ORDER_IN_BLOCKS: usize = 100;
/// The other classes are scored in at least this share of the orders, since findings rest on what rows do to them.
const LEAST_IN_FULL: f64 = 0.15;

pub struct Permutations {
    courses: Vec<Course>,
    environment: Environment,
    /// The block, if all of its rounds share one environment.
    sharing: Option<Block>,
    /// Rounds that were played with an earlier one, while their environments were fitted.
    played: RefCell<BTreeMap<usize, Vec<Trace>>>,
    seed: u64,
    /// A dealer for each game and stream, if orders are dealt.
    dealers: Option<RefCell<Vec<[Dealer; STREAMS]>>>,
    /// The tolerance, in earnings.
    truncation: f64,
}

/// How one game is played.
pub struct Course {
    /// By coalition size.
    pub weights: Vec<f64>,
    pub bands: Vec<Band>,
    /// How many orders a round has.
    orders: usize,
    /// The share of the orders that score every class, and not just the game's own. They are the longest.
    pub scored_in_full: f64,
}

/// A change outside a class moves its worth in step with the class's share of the score, so a small class seldom needs it.
fn scored_in_full(game: &Subgame, utility: &Utility) -> f64 {
    let Some(class) = game.class.filter(|_| game.others.len() > 1) else { return 1.0 };
    let weight: f64 = utility.outline.dev.of_class(class).iter().map(|&row| utility.scoring.weights()[row]).sum();
    (1.5 * weight / utility.scoring.total()).clamp(LEAST_IN_FULL, 1.0)
}

impl Permutations {
    pub fn new(&Setup { utility, settings, seed, block }: &Setup, weights: Vec<Vec<f64>>) -> Self {
        let rewinds = utility.pace() == Pace::Rewinds && !settings.whole_orders && settings.truncation == 0.0;
        let has_environments = utility.games.len() > 1;
        let sharing = (rewinds && has_environments && block.units.is_some()).then_some(block);
        let length = match block.units {
            _ if settings.whole_orders => Length::Whole,
            Some(_) if sharing.is_none() => Length::ThinnedInBlocks,
            _ => Length::Thinned,
        };
        let most_orders = if length == Length::Thinned && utility.pace() != Pace::Refits { SHORT_ORDERS } else { 1 };
        let players_an_order = if sharing.is_some() { PLAYERS_AN_ORDER_IN_BLOCKS } else { PLAYERS_AN_ORDER };
        let course = |(game, weights): (&Subgame, Vec<f64>)| {
            let orders = (game.players.len() / players_an_order).clamp(1, most_orders);
            Course {
                bands: schedule::bands(game.players.len(), length, block.units.map(|rounds| rounds * orders)),
                scored_in_full: if rewinds { scored_in_full(game, utility) } else { 1.0 },
                weights,
                orders,
            }
        };
        let dealers = |(number, game): (usize, &Subgame)| {
            std::array::from_fn(|stream| Dealer::new(game.players.len(), seed, number, stream))
        };
        Self {
            courses: utility.games.iter().zip(weights).map(course).collect(),
            environment: settings.environment,
            sharing,
            played: RefCell::default(),
            seed,
            dealers: (length == Length::Thinned)
                .then(|| RefCell::new(utility.games.iter().enumerate().map(dealers).collect())),
            truncation: settings.truncation * utility.scoring.total(),
        }
    }

    pub fn environment(&self, game: usize, round: usize, utility: &Utility) -> Vec<usize> {
        self.environment.of_round(self.seed, game, if self.sharing.is_some() { 0 } else { round }, utility)
    }

    /// The orders of some rounds that share an environment, one round after another.
    pub fn traces(&self, game: usize, rounds: Range<usize>, utility: &mut Utility) -> Vec<Trace> {
        let Course { orders, scored_in_full, .. } = self.courses[game];
        let environment = self.environment(game, rounds.start, utility);
        let goal = (self.truncation > 0.0).then(|| {
            let earnings = utility.train(&[&environment[..], &utility.games[game].players].concat()).to_vec();
            utility.games[game].own(&earnings)
        });
        let is_close_enough = |own: f64| goal.is_some_and(|goal| (goal - own).abs() < self.truncation);
        let start = utility.train(&environment).to_vec();
        if orders > 1 || self.sharing.is_some() {
            utility.mark();
        }
        let numbers = rounds.flat_map(|round| {
            (0..orders).map(move |order| (round / STREAMS * orders + order) * STREAMS + round % STREAMS)
        });
        let trace = |(played, number): (usize, usize)| {
            if played > 0 {
                utility.return_to_mark();
            }
            let arrivals = self.arrivals(game, number);
            let is_brief = |_: &usize| schedule::even_draw(self.seed, game, number) >= scored_in_full;
            match utility.games[game].class.filter(is_brief) {
                Some(class) => Trace::of_class(arrivals, &start, class, game, utility),
                None => Trace::of_all_classes(arrivals, &start, is_close_enough, game, utility),
            }
        };
        numbers.enumerate().map(trace).collect()
    }

    fn arrivals(&self, game: usize, number: usize) -> Vec<usize> {
        let Course { bands, weights, .. } = &self.courses[game];
        if let Some(dealers) = &self.dealers {
            return dealers.borrow_mut()[game][number % STREAMS].order(number, bands);
        }
        let mut arrivals = schedule::order(weights.len(), self.seed, game, number);
        arrivals.truncate(schedule::length(bands, self.seed, game, number));
        arrivals
    }
}

impl Sampler for Permutations {
    type Output = Vec<Trace>;
    type Tally = Vec<GameTally>;

    fn overstates_errors(&self) -> bool {
        self.dealers.is_some()
    }

    fn runs_blocks_whole(&self) -> bool {
        self.sharing.is_some()
    }

    fn run(&self, round: usize, utility: &mut Utility) -> Vec<Trace> {
        let mut played = self.played.borrow_mut();
        if !played.contains_key(&round) {
            played.clear();
            let rounds = self.sharing.map_or(round..round + 1, |block| block.run_from(round));
            for (game, course) in self.courses.iter().enumerate() {
                for (number, trace) in self.traces(game, rounds.clone(), utility).into_iter().enumerate() {
                    played.entry(round + number / course.orders).or_default().push(trace);
                }
            }
        }
        played.remove(&round).unwrap_or_default()
    }

    fn empty_tally(&self, utility: &Utility) -> Vec<GameTally> {
        let tally = |course: &Course| GameTally::new(course.weights.len(), course.bands.len(), utility.outline.classes);
        self.courses.iter().map(tally).collect()
    }

    fn absorb(&self, _round: usize, traces: Vec<Trace>, utility: &Utility, tally: &mut Vec<GameTally>) {
        let games = self.courses.iter().enumerate().flat_map(|(game, it)| std::iter::repeat_n(game, it.orders));
        for (trace, game) in traces.iter().zip(games) {
            tally[game].absorb(trace, &self.courses[game], &utility.games[game], utility);
        }
    }

    fn estimate(&self, tally: &Vec<GameTally>, rounds: usize, utility: &Utility) -> Vec<Estimate> {
        let mut estimates = vec![Estimate::default(); utility.players.count()];
        for ((game, tally), course) in utility.games.iter().zip(tally).zip(&self.courses) {
            for (place, &player) in game.players.iter().enumerate() {
                estimates[player] = tally.estimate(place, &course.bands, (rounds * course.orders) as f64);
            }
        }
        estimates
    }
}
