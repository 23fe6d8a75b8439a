//! What one order of arrival earned, step by step.

use serde::{Deserialize, Serialize};

use crate::valuation::utility::{Subgame, Utility};

/// One order of arrival in one game.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    /// Places among the game's players.
    pub arrivals: Vec<usize>,
    /// The only class that was scored after each arrival, if not all were.
    only: Option<usize>,
    /// Each class's earnings with the environment alone, and then those of the scored classes after each arrival.
    earnings: Vec<f64>,
}

/// What one arrival changed.
pub struct Step<'a> {
    pub place: usize,
    /// The change in worth. Classes that were not scored are taken to earn what they did at the start.
    pub gain: f64,
    /// The part of it that would have been missed, had only the game's own class been scored.
    pub gain_outside: f64,
    first_class: usize,
    before: &'a [f64],
    after: &'a [f64],
}

impl Step<'_> {
    /// Each scored class, with the change in its earnings.
    pub fn changes(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.first_class..).zip(self.after.iter().zip(self.before).map(|(after, before)| after - before))
    }
}

impl Trace {
    /// Plays the arrivals from the coalition that was last trained, which earns `start`. Once the game's own earnings
    /// are close enough to their end, nobody else joins.
    pub fn of_all_classes(
        arrivals: Vec<usize>,
        start: &[f64],
        is_close_enough: impl Fn(f64) -> bool,
        game: usize,
        utility: &mut Utility,
    ) -> Self {
        let mut earnings = start.to_vec();
        earnings.reserve(start.len() * arrivals.len());
        for &place in &arrivals {
            let latest = earnings.len() - start.len()..;
            if is_close_enough(utility.games[game].own(&earnings[latest.clone()])) {
                earnings.extend_from_within(latest);
            } else {
                // One at a time, since a bulk copy of so few is slow in wasm.
                utility.join(utility.games[game].players[place]).iter().for_each(|&earned| earnings.push(earned));
            }
        }
        Self { arrivals, only: None, earnings }
    }

    pub fn of_class(arrivals: Vec<usize>, start: &[f64], class: usize, game: usize, utility: &mut Utility) -> Self {
        let later = arrivals.iter().map(|&place| utility.join_for(class, utility.games[game].players[place]));
        Self { earnings: start.iter().copied().chain(later).collect(), arrivals, only: Some(class) }
    }

    /// For a trace of all classes: one more than there are arrivals.
    pub fn earnings(&self) -> impl Iterator<Item = &[f64]> {
        self.earnings.chunks(self.earnings.len() / (self.arrivals.len() + 1))
    }

    pub fn steps<'a>(&'a self, game: &'a Subgame, utility: &'a Utility) -> impl Iterator<Item = Step<'a>> {
        let (start, later) = self.earnings.split_at(utility.outline.classes);
        let rate = utility.rate(game, start);
        // The worth if the other classes had stood still, and the worth as far as it was measured.
        let worths = move |earnings: &[f64]| match self.only {
            Some(_) => [rate * earnings[0]; 2],
            None => [rate * game.own(earnings), utility.worth(game, earnings)],
        };
        let mut before = self.only.map_or(start, |class| &start[class..=class]);
        let mut earlier = worths(before);
        self.arrivals.iter().zip(later.chunks(before.len())).map(move |(&place, after)| {
            let now = worths(after);
            let (gain, gain_inside) = (now[1] - earlier[1], now[0] - earlier[0]);
            let first_class = self.only.unwrap_or(0);
            let step = Step { place, gain, gain_outside: gain - gain_inside, first_class, before, after };
            (before, earlier) = (after, now);
            step
        })
    }
}
