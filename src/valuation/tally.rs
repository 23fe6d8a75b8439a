//! Sums of marginal contributions by row and by band of positions, and the estimate made from them.
//!
//! Arriving first is worth far more than arriving last, whoever arrives. So a row is credited with how far it beat the
//! mean of each band that it landed in, plus the mean over all bands. After whole blocks of balanced rounds that is
//! exactly its plain mean; between them it takes out the luck of the draw.

use super::contest::Contest;
use super::methods::Estimate;
use super::permutations::Step;
use super::schedule::Band;
use crate::table::Problem;

/// Where the sums lie in a flat tally. A row holds, for each band, its visits and the sum of its marginals; then its
/// squared marginals; then its changes by class. A band holds its visits, sum, squares and changes by class.
pub struct Layout {
    pub rows: usize,
    pub classes: usize,
    dev_rows: f64,
    bands: usize,
    contests: usize,
}

impl Layout {
    pub fn new(problem: &Problem, bands: &[Vec<Band>]) -> Self {
        Self {
            rows: problem.train.count(),
            classes: problem.classes,
            dev_rows: problem.dev.count() as f64,
            bands: bands.iter().map(Vec::len).max().unwrap_or(0),
            contests: bands.len(),
        }
    }

    fn row(&self, row: usize) -> std::ops::Range<usize> {
        let size = 2 * self.bands + 1 + self.classes;
        row * size..(row + 1) * size
    }

    fn band(&self, contest: usize, band: usize) -> std::ops::Range<usize> {
        let start = self.row(self.rows).start + (contest * self.bands + band) * (3 + self.classes);
        start..start + 3 + self.classes
    }

    pub fn size(&self) -> usize {
        self.band(self.contests, 0).start
    }

    pub fn absorb<'a>(
        &self,
        index: usize,
        contest: &Contest,
        bands: &[Band],
        mut steps: impl Iterator<Item = Step<'a>>,
        tally: &mut [f64],
    ) {
        for (number, band) in bands.iter().enumerate() {
            for (position, step) in band.positions.clone().zip(&mut steps) {
                let Ok([row, pooled]) = tally.get_disjoint_mut([self.row(step.row), self.band(index, number)]) else {
                    continue;
                };
                let weight = contest.size_weights[position] * contest.players.len() as f64;
                let marginal = weight * (contest.worth(step.after) - contest.worth(step.before));
                row[2 * number] += 1.0;
                row[2 * number + 1] += marginal;
                row[2 * self.bands] += (marginal / band.reach).powi(2);
                pooled[0] += 1.0;
                pooled[1] += marginal;
                pooled[2] += marginal * marginal;
                for (class, (after, before)) in step.after.iter().zip(step.before).enumerate() {
                    let change = weight * (after - before) / self.dev_rows;
                    row[2 * self.bands + 1 + class] += change / band.reach;
                    pooled[3 + class] += change;
                }
            }
        }
    }

    pub fn estimate(
        &self,
        index: usize,
        contest: &Contest,
        bands: &[Band],
        tally: &[f64],
        rounds: f64,
        estimate: &mut Estimate,
    ) {
        for &player in &contest.players {
            let row = &tally[self.row(player)];
            let changes = &mut estimate.by_class[player * self.classes..][..self.classes];
            changes.iter_mut().zip(&row[2 * self.bands + 1..]).for_each(|(change, sum)| *change = sum / rounds);
            let (mut value, mut squares, mut unseen) = (0.0, row[2 * self.bands], 0.0);
            for (number, band) in bands.iter().enumerate() {
                let (pooled, visits, sum) = (&tally[self.band(index, number)], row[2 * number], row[2 * number + 1]);
                let pooled_visits = pooled[0].max(1.0);
                let mean = pooled[1] / pooled_visits;
                let share = band.positions.len() as f64 / contest.players.len() as f64;
                let shortfall = share - visits / (rounds * band.reach);
                value += sum / (rounds * band.reach) + shortfall * mean;
                squares += (visits * mean - 2.0 * sum) * mean / (band.reach * band.reach);
                // The band's mean stands in for visits that the row missed; its spread says how wrong that may be.
                unseen += shortfall.max(0.0).powi(2) * (pooled[2] / pooled_visits - mean * mean);
                changes
                    .iter_mut()
                    .zip(&pooled[3..])
                    .for_each(|(change, sum)| *change += shortfall * sum / pooled_visits);
            }
            estimate.values[player] = value;
            estimate.errors[player] = (squares / (rounds * rounds) + unseen).max(0.0).sqrt();
        }
    }
}
