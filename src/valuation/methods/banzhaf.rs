//! Data Banzhaf (Wang and Jia 2023): the mean accuracy of subsets with a row, minus that of subsets without it.

use rand::RngExt;

use super::{Estimate, Method, MethodKind, Setup, play};
use crate::model::Learner;
use crate::random::{Purpose, generator};
use crate::refusal::Result;
use crate::valuation::Mode;
use crate::valuation::contest::{Contest, weights_from_ratios};

pub const KIND: MethodKind = MethodKind {
    name: "banzhaf",
    title: "Data Banzhaf",
    advice: "Judges a row by what it adds to a random half of the data. Needs many rounds.",
    uses_model: true,
    classwise: false,
    pass: "banzhaf",
    build,
};

const SUBSETS_A_ROUND: usize = 10;

fn build(setup: &Setup) -> Result<Box<dyn Method>> {
    let rows = setup.problem.train.count();
    if setup.settings.mode == Mode::Exact {
        let weights = weights_from_ratios(rows, |inside, outside| outside / (inside + 1.0));
        return play(setup, vec![Contest::for_accuracy(setup.problem, weights)]);
    }
    Ok(Box::new(Subsets { rows, dev_rows: setup.problem.dev.count() as f64, seed: setup.seed }))
}

/// The count, sum and sum of squares of some subsets' hits. They are whole numbers, so they subtract exactly.
type Moments = [f64; 3];

/// Every subset serves every row. The tally holds the moments of each row's subsets, and then of all subsets.
struct Subsets {
    rows: usize,
    dev_rows: f64,
    seed: u64,
}

/// The mean and its sampling variance, which is infinite with fewer than two subsets.
fn summarise([count, sum, squares]: Moments) -> (f64, f64) {
    let mean = sum / count.max(1.0);
    (mean, if count < 2.0 { f64::INFINITY } else { (squares - sum * mean).max(0.0) / (count * (count - 1.0)) })
}

impl Subsets {
    fn of_round(&self, round: usize) -> impl Iterator<Item = Vec<usize>> {
        let mut generator = generator(self.seed, Purpose::Subset, &[round]);
        (0..SUBSETS_A_ROUND).map(move |_| (0..self.rows).filter(|_| generator.random()).collect())
    }
}

impl Method for Subsets {
    fn run(&self, round: usize, learner: &mut Learner) -> Vec<f64> {
        self.of_round(round).map(|subset| learner.fit(&subset).hits().iter().sum::<u32>().into()).collect()
    }

    fn tally_size(&self) -> usize {
        3 * (self.rows + 1)
    }

    fn absorb(&self, round: usize, output: &[f64], tally: &mut [f64]) {
        let moments: &mut [Moments] = tally.as_chunks_mut().0;
        for (subset, &hits) in self.of_round(round).zip(output) {
            for row in subset.into_iter().chain([self.rows]) {
                let [count, sum, squares] = moments[row];
                moments[row] = [count + 1.0, sum + hits, squares + hits * hits];
            }
        }
    }

    fn estimate(&self, tally: &[f64], _rounds: usize) -> Estimate {
        let moments: &[Moments] = tally.as_chunks().0;
        let compare = |&with: &Moments| {
            let without: Moments = std::array::from_fn(|k| moments[self.rows][k] - with[k]);
            let ((high, high_variance), (low, low_variance)) = (summarise(with), summarise(without));
            let difference = if with[0] > 0.0 && without[0] > 0.0 { high - low } else { 0.0 };
            (difference / self.dev_rows, (high_variance + low_variance).sqrt() / self.dev_rows)
        };
        let (values, errors) = moments[..self.rows].iter().map(compare).unzip();
        Estimate { errors, ..Estimate::exact(values) }
    }
}
