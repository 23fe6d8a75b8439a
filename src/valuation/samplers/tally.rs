//! Sums of marginal contributions by player and by band of positions, and the estimate made from them.
//!
//! Arriving first is worth far more than arriving last, whoever arrives. So a player is credited with how far it beat
//! the mean of each band that it landed in, plus the mean over all bands. After whole blocks of balanced rounds that is
//! exactly its plain mean; between them it takes out the luck of the draw.

use super::permutations::Course;
use super::schedule::Band;
use super::{Estimate, Tally, Trace};
use crate::valuation::utility::{Subgame, Utility};

#[derive(Clone, Copy, Default)]
struct Visits {
    count: f64,
    /// The sum of their marginals.
    sum: f64,
}

/// What happened to one player, band by band, or in one band to all players.
#[derive(Clone)]
struct Sums<V> {
    visits: V,
    squares: f64,
    by_class: Vec<f64>,
}

pub struct GameTally {
    /// Squares and changes are divided by the divisor of their band.
    players: Vec<Sums<Vec<Visits>>>,
    bands: Vec<Sums<Visits>>,
}

impl Tally for Visits {
    fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.sum += other.sum;
    }
}

impl<V: Tally> Tally for Sums<V> {
    fn add(&mut self, other: &Self) {
        self.visits.add(&other.visits);
        self.squares += other.squares;
        self.by_class.add(&other.by_class);
    }
}

impl Tally for GameTally {
    fn add(&mut self, other: &Self) {
        self.players.add(&other.players);
        self.bands.add(&other.bands);
    }
}

impl GameTally {
    pub fn new(players: usize, bands: usize, classes: usize) -> Self {
        let by_class = vec![0.0; classes];
        let player = Sums { visits: vec![Visits::default(); bands], squares: 0.0, by_class: by_class.clone() };
        let band = Sums { visits: Visits::default(), squares: 0.0, by_class };
        Self { players: vec![player; players], bands: vec![band; bands] }
    }

    pub fn absorb(&mut self, trace: &Trace, course: &Course, game: &Subgame, utility: &Utility) {
        let Course { bands, weights, .. } = course;
        let mut steps = trace.steps(game, utility);
        let total = utility.scoring.total();
        for (number, (band, pooled)) in bands.iter().zip(&mut self.bands).enumerate() {
            // An order that scores every class stands in for those that got this far and scored only their own.
            let stands_for = (band.reach / course.scored_in_full).max(1.0);
            for (position, step) in band.positions.clone().zip(&mut steps) {
                let player = &mut self.players[step.place];
                let weight = weights[position] * game.players.len() as f64;
                let visit = Visits { count: 1.0, sum: weight * (step.gain + (stands_for - 1.0) * step.gain_outside) };
                player.visits[number].add(&visit);
                player.squares += (visit.sum / band.divisor).powi(2);
                pooled.visits.add(&visit);
                pooled.squares += visit.sum * visit.sum;
                for (class, change) in step.changes() {
                    let change = weight * change / total * if game.class == Some(class) { 1.0 } else { stands_for };
                    player.by_class[class] += change / band.divisor;
                    pooled.by_class[class] += change;
                }
            }
        }
    }

    pub fn estimate(&self, place: usize, bands: &[Band], rounds: f64) -> Estimate {
        let player = &self.players[place];
        let mut by_class: Vec<f64> = player.by_class.iter().map(|sum| sum / rounds).collect();
        let mut value = 0.0;
        let mut squares = player.squares;
        let mut unseen = 0.0;
        for ((band, pooled), &Visits { count, sum }) in bands.iter().zip(&self.bands).zip(&player.visits) {
            let pooled_count = pooled.visits.count.max(1.0);
            let mean = pooled.visits.sum / pooled_count;
            let share = band.positions.len() as f64 / self.players.len() as f64;
            let shortfall = share - count / (rounds * band.divisor);
            value += sum / (rounds * band.divisor) + shortfall * mean;
            squares += (count * mean - 2.0 * sum) * mean / (band.divisor * band.divisor);
            // The band's mean stands in for visits that the player missed; its spread says how wrong that may be.
            unseen += shortfall.max(0.0).powi(2) * (pooled.squares / pooled_count - mean * mean);
            let changes = by_class.iter_mut().zip(&pooled.by_class);
            changes.for_each(|(change, sum)| *change += shortfall * sum / pooled_count);
        }
        Estimate { error: (squares / (rounds * rounds) + unseen).max(0.0).sqrt(), by_class, ..Estimate::exact(value) }
    }
}
