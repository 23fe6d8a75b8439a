//! The sampling error of CS-Shapley at the paper's 500 rounds, against a long run and beside plain permutations.

use std::rc::Rc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use shapley_lab::data::{Dataset, Part, Problem};
use shapley_lab::job::Job;
use shapley_lab::model::{self, Fitting, Learner};
use shapley_lab::options::{Settings, StoppingRule};
use shapley_lab::stats::mean;
use shapley_lab::valuation::Valuation;

const ROUNDS: usize = 500;
const LONG_ROUNDS: usize = 12_000;
const SEEDS: u32 = 4;

#[derive(Debug)]
pub struct Errors {
    /// Our squared error as a share of that of plain permutations.
    pub squared_error: f64,
    /// The share of 95% intervals that hold the long run's value.
    pub coverage: f64,
    /// How many times wider the intervals are than they need be to hold 95%.
    pub width: f64,
}

fn shares(learner: &mut Learner) -> Vec<f64> {
    let rows = learner.problem.dev.count() as f64;
    learner.hits().iter().map(|&hits| f64::from(hits) / rows).collect()
}

/// The textbook estimator, with nothing of the product's sampling in it.
fn plain_permutations(dataset: &Dataset, seed: u32) -> Vec<f64> {
    let problem = Rc::new(Problem::of(dataset, &dataset.rows_in(Part::Train), &dataset.rows_in(Part::Dev)));
    let mut learner =
        Learner::new(model::kind("logistic").unwrap(), problem.clone(), Fitting { tight: false, seed: 0 });
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut values = vec![0.0; problem.train.count()];
    for class in 0..problem.classes {
        let worth = |shares: Vec<f64>| shares[class] * (shares.iter().sum::<f64>() - shares[class]).exp();
        let (mut own, others): (Vec<_>, Vec<_>) =
            (0..values.len()).partition(|&row| problem.train.labels[row] == class);
        for _ in 0..ROUNDS {
            let environment: Vec<usize> = others.iter().copied().filter(|_| generator.random()).collect();
            let mut before = worth(shares(learner.fit(&environment)));
            own.shuffle(&mut generator);
            for &row in &own {
                let after = worth(shares(learner.add(row)));
                values[row] += after - before;
                before = after;
            }
        }
        let scale = shares(learner.fit(&problem.train.all()))[class] / own.iter().map(|&row| values[row]).sum::<f64>();
        own.iter().for_each(|&row| values[row] *= scale);
    }
    values
}

/// `dataset` needs dev rows.
pub fn errors(dataset: &Dataset) -> Errors {
    let value = |seed, rounds| {
        let settings = Settings { seed, whole_orders: true, ..Settings::default() };
        let stop = StoppingRule { rounds: Some(rounds), ..StoppingRule::default() };
        Valuation::of_rows(dataset.clone(), &settings, &stop).unwrap().complete().unwrap()
    };
    let truth = value(SEEDS, LONG_ROUNDS).values();
    let (mut ours, mut plain, mut misses) = (0.0, 0.0, Vec::new());
    for seed in 0..SEEDS {
        let worths = value(seed, ROUNDS).rows.into_iter().filter_map(|row| row.value.zip(row.interval));
        for (((value, (_, high)), textbook), truth) in worths.zip(plain_permutations(dataset, seed)).zip(&truth) {
            ours += (value - truth).powi(2);
            plain += (textbook - truth).powi(2);
            misses.push((value - truth).abs() / (high - value));
        }
    }
    let [needed] = shapley_lab::stats::quantiles(&misses, [0.95]);
    let covered: Vec<f64> = misses.iter().map(|&miss| f64::from(miss <= 1.0)).collect();
    Errors { squared_error: ours / plain, coverage: mean(&covered), width: 1.0 / needed }
}
