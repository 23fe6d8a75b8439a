//! Exact values: every subset is fitted once, and its worth is added to or taken from each row.

use super::contest::{Contest, binomial};
use super::methods::{Estimate, Method, Setup};
use crate::model::Learner;
use crate::refusal::{Result, refuse};

const MOST_EXACT_ROWS: usize = 16;
const SUBSETS_A_UNIT: usize = 64;

pub struct Enumeration {
    contests: Vec<Contest>,
    rows: usize,
    classes: usize,
    dev_rows: f64,
}

impl Enumeration {
    pub fn new(setup: &Setup, contests: Vec<Contest>) -> Result<Self> {
        let rows = setup.problem.train.count();
        if rows > MOST_EXACT_ROWS {
            refuse!(
                "Exact values fit every subset, so they are limited to {MOST_EXACT_ROWS} training rows at a time \
                 ({} without a dev file, as two halves), and here there are {rows}. Sample rounds instead.",
                2 * MOST_EXACT_ROWS
            );
        }
        Ok(Self { contests, rows, classes: setup.problem.classes, dev_rows: setup.problem.dev.count() as f64 })
    }

    fn subsets(&self, unit: usize) -> std::ops::Range<usize> {
        unit * SUBSETS_A_UNIT..((unit + 1) * SUBSETS_A_UNIT).min(1 << self.rows)
    }
}

impl Method for Enumeration {
    fn exact_units(&self) -> Option<usize> {
        Some((1_usize << self.rows).div_ceil(SUBSETS_A_UNIT))
    }

    fn run(&self, unit: usize, learner: &mut Learner) -> Vec<f64> {
        let mut output = Vec::new();
        for subset in self.subsets(unit) {
            let rows: Vec<usize> = (0..self.rows).filter(|row| subset >> row & 1 == 1).collect();
            output.extend(learner.fit(&rows).hits().iter().map(|&hits| f64::from(hits)));
        }
        output
    }

    /// Each row's value, then each row's changes by class.
    fn tally_size(&self) -> usize {
        self.rows * (1 + self.classes)
    }

    fn absorb(&self, unit: usize, output: &[f64], tally: &mut [f64]) {
        let (values, changes) = tally.split_at_mut(self.rows);
        for (subset, hits) in self.subsets(unit).zip(output.chunks(self.classes)) {
            let holds = |row: usize| subset >> row & 1 == 1;
            for contest in &self.contests {
                let (chance, worth) = (contest.environment_chance(holds), contest.worth(hits));
                let size = contest.players.iter().filter(|&&row| holds(row)).count();
                let joining =
                    |size: usize| chance * contest.size_weights[size] / binomial(contest.players.len() - 1, size);
                for &row in &contest.players {
                    let weight = if holds(row) { joining(size - 1) } else { -joining(size) };
                    values[row] += weight * worth;
                    let changes = changes[row * self.classes..].iter_mut().zip(hits);
                    changes.for_each(|(change, hits)| *change += weight * hits / self.dev_rows);
                }
            }
        }
    }

    fn estimate(&self, tally: &[f64], _units: usize) -> Estimate {
        // Sums that cancel leave rounding dust, which would otherwise decide the ranks of tied rows.
        let clean: Vec<f64> = tally.iter().map(|sum| (sum * 1e13).round() / 1e13 + 0.0).collect();
        Estimate { by_class: clean[self.rows..].to_vec(), ..Estimate::exact(clean[..self.rows].to_vec()) }
    }
}
