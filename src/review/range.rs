//! How many labels are wrong, by the checks alone. It rests on the spot checks being random, and on no model.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The chance of missing the true number, on each side.
const MISS: f64 = 0.025;

/// How some checks came out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct CheckCounts {
    pub rows: usize,
    /// Those whose label was wrong, and those on which the person could not tell.
    pub wrong: usize,
    pub unsure: usize,
}

impl CheckCounts {
    /// Each item says whether a label was wrong, if the person could tell.
    pub fn of(outcomes: impl Iterator<Item = Option<bool>>) -> Self {
        outcomes.fold(Self::default(), |sum, outcome| Self {
            rows: sum.rows + 1,
            wrong: sum.wrong + usize::from(outcome == Some(true)),
            unsure: sum.unsure + usize::from(outcome.is_none()),
        })
    }

    pub fn right(self) -> usize {
        self.rows - self.wrong - self.unsure
    }

    /// As many checks as `rows`, that come out in the same proportions.
    fn scaled(self, rows: usize) -> Self {
        let scale = |count: usize| (count as f64 * rows as f64 / self.rows as f64).round() as usize;
        Self { rows, wrong: scale(self.wrong), unsure: scale(self.wrong + self.unsure) - scale(self.wrong) }
    }
}

/// A table's labels, of which some are drawn without replacement.
pub struct Population {
    rows: usize,
    log_factorials: Vec<f64>,
}

impl Population {
    pub fn of(rows: usize) -> Self {
        let next = |sum: &mut f64, number: usize| {
            *sum += (number.max(1) as f64).ln();
            Some(*sum)
        };
        Self { rows, log_factorials: (0..=rows).scan(0.0, next).collect() }
    }

    /// The exact hypergeometric 95% interval from the `spot` checks, cut to what `all` the checks prove.
    pub fn range(&self, spot: CheckCounts, all: CheckCounts) -> (usize, usize) {
        let cut = |count: usize| count.clamp(all.wrong, self.rows - all.right());
        (cut(self.fewest(spot.wrong, spot.rows)), cut(self.rows - self.fewest(spot.right(), spot.rows)))
    }

    /// How many more spot checks should halve the range, if they come out as these did and any number can.
    pub fn to_halve(&self, spot: CheckCounts, all: CheckCounts) -> Option<usize> {
        let width = |(low, high): (usize, usize)| high - low;
        let now = width(self.range(spot, all));
        if spot.rows == 0 || now == 0 {
            return None;
        }
        let halves = |rows: usize| 2 * width(self.range(spot.scaled(rows), all)) <= now;
        halves(self.rows).then(|| first_where(spot.rows + 1, self.rows, halves) - spot.rows)
    }

    /// The fewest rows of a kind with which it is no surprise to see `seen` of them, or more, among `drawn`.
    fn fewest(&self, seen: usize, drawn: usize) -> usize {
        let log_choose = |all: usize, some: usize| match all.checked_sub(some) {
            Some(rest) => self.log_factorials[all] - self.log_factorials[some] - self.log_factorials[rest],
            None => f64::NEG_INFINITY,
        };
        let chance = |kind: usize, seen: usize| {
            (log_choose(kind, seen) + log_choose(self.rows - kind, drawn - seen) - log_choose(self.rows, drawn)).exp()
        };
        first_where(seen, self.rows, |kind| (seen..=drawn).map(|more| chance(kind, more)).sum::<f64>() > MISS)
    }
}

/// The first number from `low` to `high` that passes a test which all later ones pass too, or else `high`.
fn first_where(mut low: usize, mut high: usize, passes: impl Fn(usize) -> bool) -> usize {
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if passes(middle) { (low, middle) } else { (middle + 1, high) };
    }
    high
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checks(rows: usize, wrong: usize, unsure: usize) -> CheckCounts {
        CheckCounts { rows, wrong, unsure }
    }

    /// Drawing one row at a time gives the distribution without the closed form.
    #[test]
    fn the_range_holds_every_true_number_95_times_in_100() {
        let (rows, drawn) = (120, 30);
        let range = |seen| Population::of(rows).range(checks(drawn, seen, 0), checks(drawn, seen, 0));
        for wrong in 0..=rows {
            let mut chances = vec![0.0; drawn + 1];
            chances[0] = 1.0;
            for draw in 0..drawn {
                for seen in (0..=draw).rev() {
                    let moved = chances[seen] * wrong.saturating_sub(seen) as f64 / (rows - draw) as f64;
                    chances[seen] -= moved;
                    chances[seen + 1] += moved;
                }
            }
            let holds = |&seen: &usize| (range(seen).0..=range(seen).1).contains(&wrong);
            assert!((0..=drawn).filter(holds).map(|seen| chances[seen]).sum::<f64>() >= 0.95, "{wrong}");
        }
    }

    #[test]
    fn the_range_is_cut_to_what_the_checks_prove() {
        let table = Population::of(1000);
        assert_eq!(table.range(checks(0, 0, 0), checks(0, 0, 0)), (0, 1000));
        assert_eq!(table.range(checks(0, 0, 0), checks(30, 12, 3)), (12, 985));
        assert_eq!(table.range(checks(1000, 70, 5), checks(1000, 70, 5)), (70, 75));
    }

    #[test]
    fn an_unsure_check_is_right_for_the_low_end_and_wrong_for_the_high() {
        let range = |spot| Population::of(1000).range(spot, spot);
        assert_eq!(range(checks(100, 10, 5)), (range(checks(100, 10, 0)).0, range(checks(100, 15, 0)).1));
    }

    #[test]
    fn halving_takes_about_four_times_the_checks() {
        let more = Population::of(100_000).to_halve(checks(100, 30, 0), checks(100, 30, 0)).unwrap();
        assert!((250..=300).contains(&more), "{more}");
    }
}
