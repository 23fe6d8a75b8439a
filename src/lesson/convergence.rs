//! How sampled values close in on exact ones, on a set that is small enough to have both.

use rand::RngExt;
use serde::Serialize;
use tsify::Tsify;

use super::{Scene, learner, preset};
use crate::job::Job;
use crate::model::Learner;
use crate::options::{Settings, StoppingRule};
use crate::random::{Purpose, generator, shuffled};
use crate::refusal::Result;
use crate::stats::mean;
use crate::valuation::position::Position;
use crate::valuation::replay::Normalisation;
use crate::valuation::{Valuation, ValueResult};

const POINTS: usize = 14;
pub const ROUNDS: [usize; 7] = [10, 20, 40, 80, 160, 320, 640];
/// An error curve is of this many runs.
const RUNS: u32 = 8;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Convergence {
    pub classes: Vec<usize>,
    pub exact: Vec<f64>,
    pub subsets: usize,
    pub runs: u32,
    pub checkpoints: Vec<Checkpoint>,
    /// The share of its models that truncation spares a run.
    pub saved: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Checkpoint {
    pub rounds: usize,
    /// The first run's, with their 95% intervals, and how many of those hold the exact value.
    pub estimates: Vec<(f64, (f64, f64))>,
    pub covered: usize,
    /// Root mean square errors: of our sampler, and of random orders without and with truncation.
    pub balanced: f64,
    pub plain: f64,
    pub truncated: f64,
}

/// The paper's own algorithm.
struct Textbook {
    learner: Learner,
    settings: Settings,
    models: usize,
}

impl Textbook {
    fn position(&mut self, class: usize) -> Position {
        self.models += 1;
        let hits: Vec<f64> = self.learner.hits().iter().map(|&hits| hits.into()).collect();
        Position::of_hits(&hits, class, self.learner.problem.dev.count(), self.settings.base)
    }

    fn play(&mut self, class: usize, round: [usize; 2], sums: &mut [f64]) {
        let mut generator = generator(self.settings.seed.into(), Purpose::Order, &[class, round[0], round[1]]);
        let labels = &self.learner.problem.train.labels;
        let (own, mut environment): (Vec<usize>, Vec<usize>) = (0..labels.len()).partition(|&row| labels[row] == class);
        environment.retain(|_| generator.random());
        let goal = (self.settings.truncation > 0.0).then(|| {
            self.learner.fit(&[&environment[..], &own].concat());
            self.position(class).inside
        });
        self.learner.fit(&environment);
        let mut before = self.position(class);
        for row in shuffled(own, &mut generator) {
            if goal.is_some_and(|goal| (goal - before.inside).abs() < self.settings.truncation) {
                break;
            }
            self.learner.add(row);
            let after = self.position(class);
            sums[row] += after.worth - before.worth;
            before = after;
        }
    }

    /// The values at each checkpoint.
    fn run(&mut self, run: u32) -> Vec<Vec<f64>> {
        let problem = self.learner.problem.clone();
        let correct = self.learner.fit(&problem.train.all()).hits().to_vec();
        let mut sums = vec![0.0; problem.train.count()];
        let mut done = 0;
        let advance = |rounds: usize| {
            let mut values = sums.clone();
            for (class, &correct) in correct.iter().enumerate() {
                (done..rounds).for_each(|round| self.play(class, [run as usize, round], &mut sums));
                let own = problem.train.of_class(class);
                let Normalisation { scale, .. } =
                    Normalisation::new(own.iter().map(|&row| sums[row]).sum(), correct as usize, problem.dev.count());
                own.iter().for_each(|&row| values[row] = sums[row] * scale);
            }
            done = rounds;
            values
        };
        ROUNDS.map(advance).into()
    }
}

/// Our own sampler's report at each checkpoint.
fn reports(scene: &Scene, settings: &Settings) -> Result<Vec<ValueResult>> {
    let rounds = ROUNDS[ROUNDS.len() - 1];
    let stop = StoppingRule { rounds: Some(rounds), ..StoppingRule::default() };
    let mut valuation = Valuation::of_rows(scene.dataset()?, settings, &stop)?;
    let mut reports = Vec::new();
    for round in 0..rounds {
        let output = valuation.run(round);
        valuation.absorb(round, output);
        reports.extend(ROUNDS.contains(&(round + 1)).then(|| valuation.report()).flatten());
    }
    Ok(reports)
}

pub fn convergence(seed: u32, truncation: f64) -> Result<Convergence> {
    let scene = preset("wrong-label", 2, POINTS, 0)?;
    // A round must be the same work as the textbook's, or the errors could not be compared.
    let settings = Settings { seed, whole_orders: true, ..Settings::default() };
    let exact = Settings { exact: true, ..settings.clone() };
    let exact = Valuation::of_rows(scene.dataset()?, &exact, &StoppingRule::default())?.complete();
    let exact = exact.map(|result| result.values()).unwrap_or_default();
    let textbook = |truncation| {
        let settings = Settings { truncation, ..settings.clone() };
        let mut textbook = Textbook { learner: learner(scene.problem(&scene.dev), &settings)?, settings, models: 0 };
        Ok(((0..RUNS).map(|run| textbook.run(run)).collect::<Vec<_>>(), textbook.models as f64))
    };
    let ((plain, plain_models), (truncated, truncated_models)) = (textbook(0.0)?, textbook(truncation)?);
    let seeded = |run| Settings { seed: seed.wrapping_mul(RUNS).wrapping_add(run), ..settings.clone() };
    let ours: Vec<Vec<ValueResult>> = (0..RUNS).map(|run| reports(&scene, &seeded(run))).collect::<Result<_>>()?;
    let balanced: Vec<Vec<_>> = ours.iter().map(|run| run.iter().map(ValueResult::values).collect()).collect();

    let checkpoint = |(at, report): (usize, &ValueResult)| {
        let error = |runs: &[Vec<Vec<f64>>]| {
            let squares = runs.iter().flat_map(|run| run[at].iter().zip(&exact).map(|(a, b)| (a - b).powi(2)));
            mean(&squares.collect::<Vec<_>>()).sqrt()
        };
        let estimates: Vec<_> = report.rows.iter().filter_map(|row| row.value.zip(row.interval)).collect();
        Checkpoint {
            rounds: report.settings.rounds,
            covered: estimates
                .iter()
                .zip(&exact)
                .filter(|((_, (low, high)), exact)| (low..=high).contains(exact))
                .count(),
            estimates,
            balanced: error(&balanced),
            plain: error(&plain),
            truncated: error(&truncated),
        }
    };
    Ok(Convergence {
        checkpoints: ours[0].iter().enumerate().map(checkpoint).collect(),
        classes: scene.train.iter().map(|point| point.class).collect(),
        exact,
        subsets: 1 << POINTS,
        runs: RUNS,
        saved: 1.0 - truncated_models / plain_models,
    })
}
