//! Deals players into short orders from shuffled decks, so that all of them visit each stretch equally often.
//!
//! The dealer never looks at who a player is, so every order is uniform, whatever was dealt before.

use std::collections::VecDeque;

use super::schedule::{self, Band, STREAMS};
use crate::random::{Generator, Purpose, generator, shuffled};

/// A player's effect is much the same in this many neighbouring bands, so a visit to one stands for all.
const BANDS_A_DECK: usize = 2;

/// For one stream of one game.
pub struct Dealer {
    players: usize,
    seed: u64,
    game: usize,
    /// The number of the order that it deals next.
    next: usize,
    decks: Vec<VecDeque<usize>>,
    generator: Generator,
}

impl Dealer {
    pub fn new(players: usize, seed: u64, game: usize, stream: usize) -> Self {
        let generator = generator(seed, Purpose::Order, &[game, stream]);
        Self { players, seed, game, next: stream, decks: Vec::new(), generator }
    }

    /// An order depends on those before it, so the ones that other workers play are dealt here too.
    pub fn order(&mut self, number: usize, bands: &[Band]) -> Vec<usize> {
        if number < self.next {
            *self = Self::new(self.players, self.seed, self.game, number % STREAMS);
        }
        while self.next < number {
            self.deal(bands);
        }
        self.deal(bands)
    }

    fn deal(&mut self, bands: &[Band]) -> Vec<usize> {
        let length = schedule::length(bands, self.seed, self.game, self.next);
        let (mut order, mut arrived) = (Vec::with_capacity(length), vec![false; self.players]);
        self.decks.resize(bands.len().div_ceil(BANDS_A_DECK), VecDeque::new());
        for (deck, bands) in self.decks.iter_mut().zip(bands.chunks(BANDS_A_DECK)) {
            let end = bands.last().map_or(0, |band| band.positions.end.min(length));
            // Players who have arrived already go back on top, for the next order.
            let mut passed = Vec::new();
            while order.len() < end {
                match deck.pop_front() {
                    Some(player) if arrived[player] => passed.push(player),
                    Some(player) => {
                        arrived[player] = true;
                        order.push(player);
                    }
                    None => deck.extend(shuffled(others(&passed, self.players), &mut self.generator)),
                }
            }
            passed.into_iter().rev().for_each(|player| deck.push_front(player));
        }
        self.next += STREAMS;
        order
    }
}

/// Leaving out those who still wait for their turn keeps a deck from growing.
fn others(waiting: &[usize], players: usize) -> Vec<usize> {
    let mut is_other = vec![true; players];
    waiting.iter().for_each(|&player| is_other[player] = false);
    (0..players).filter(|&player| is_other[player]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::counts;
    use crate::valuation::samplers::schedule::{Length, bands};

    #[test]
    fn a_late_order_is_uniform() {
        let bands = bands(3, Length::Thinned, None);
        let code = |seed| Dealer::new(3, seed, 0, 0).order(8, &bands).iter().fold(0, |code, player| 3 * code + player);
        let seen: Vec<usize> = counts((0..6_000).map(code), 27).into_iter().filter(|&count| count > 0).collect();
        assert!(seen.len() == 6 && seen.iter().all(|count| (900..1_100).contains(count)), "{seen:?}");
    }

    #[test]
    fn nobody_arrives_twice_and_everyone_takes_turns() {
        let (bands, mut dealer) = (bands(100, Length::Thinned, None), Dealer::new(100, 1, 0, 1));
        let orders: Vec<_> = (0..1_000).map(|turn| dealer.order(STREAMS * turn + 1, &bands)).collect();
        assert!(orders.iter().all(|order| counts(order.iter().copied(), 100).iter().all(|&count| count <= 1)));
        let stretch = |order: &Vec<usize>| order[4..order.len().min(9)].to_vec();
        let visits = counts(orders.iter().flat_map(stretch), 100);
        // Independent orders would give about 50 each, give or take 15.
        assert!(visits.iter().max().unwrap() - visits.iter().min().unwrap() <= 2, "{visits:?}");
    }
}
