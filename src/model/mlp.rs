//! A neural network with one layer of 100 ReLU units, trained by Adam. Matrices hold one row of data in each column.

use nalgebra::DMatrix;
use rand::RngExt;

use super::refit::{Logits, refitted};
use super::{ModelKind, Pace};
use crate::data::{Samples, Takes};
use crate::pulse;
use crate::random::{Generator, Purpose, generator, shuffled};

pub const KIND: ModelKind = ModelKind {
    name: "mlp",
    title: "Neural network",
    advice: "Too slow to value with. Use it to see whether values carry over to another model.",
    takes: Takes::Classes,
    pace: Pace::TargetOnly,
    gives_probabilities: true,
    most_quick_rows: 0,
    build: |problem, fitting| refitted(move |rows, classes| trained(&problem.train, rows, classes, fitting.seed)),
};

const HIDDEN_UNITS: usize = 100;
const BATCH_ROWS: usize = 200;
const PENALTY: f32 = 1e-4;
const LEARNING_RATE: f32 = 1e-3;
/// How much of Adam's mean gradient, and of its mean square, each step keeps.
const MEMORY: (f32, f32) = (0.9, 0.999);
/// Part of the model's definition, so reaching it is no failure.
const MOST_EPOCHS: usize = 200;
/// Training ends after more than `PATIENCE` epochs in a row that lower the loss by less than `PROGRESS`.
const PATIENCE: usize = 10;
const PROGRESS: f32 = 1e-4;

type Matrix = DMatrix<f32>;

struct Parameters {
    values: Matrix,
    mean_gradient: Matrix,
    mean_square: Matrix,
}

impl Parameters {
    fn new(rows: usize, columns: usize, bound: f32, generator: &mut Generator) -> Self {
        let values = Matrix::from_fn(rows, columns, |_, _| bound * (2.0 * generator.random::<f32>() - 1.0));
        Self { values, mean_gradient: Matrix::zeros(rows, columns), mean_square: Matrix::zeros(rows, columns) }
    }

    fn descend(&mut self, gradient: &[f32], rate: f32) {
        let means = self.mean_gradient.as_mut_slice().iter_mut().zip(self.mean_square.as_mut_slice());
        for ((value, &gradient), (mean, square)) in self.values.as_mut_slice().iter_mut().zip(gradient).zip(means) {
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * gradient;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * gradient * gradient;
            let moved = *value - rate * *mean / (square.sqrt() + 1e-8);
            // The penalty drives unused weights towards denormal numbers, which would slow every product.
            *value = if moved.abs() < 1e-10 { 0.0 } else { moved };
        }
    }
}

struct DenseLayer {
    weights: Parameters,
    biases: Parameters,
}

impl DenseLayer {
    fn new(inputs: usize, outputs: usize, generator: &mut Generator) -> Self {
        let bound = (6.0 / (inputs + outputs) as f32).sqrt();
        let weights = Parameters::new(outputs, inputs, bound, generator);
        Self { weights, biases: Parameters::new(outputs, 1, bound, generator) }
    }

    /// The outputs, none lower than `floor`.
    fn forward(&self, inputs: &Matrix, floor: f32) -> Matrix {
        pulse::spend(100 * inputs.len());
        let mut outputs = &self.weights.values * inputs;
        let biases = self.biases.values.as_slice();
        for column in outputs.as_mut_slice().chunks_exact_mut(biases.len()) {
            for (cell, bias) in column.iter_mut().zip(biases) {
                *cell = if *cell + bias < floor { floor } else { *cell + bias };
            }
        }
        outputs
    }

    /// One step, given the loss's gradient at the outputs. Gives the penalty before the step.
    fn learn(&mut self, inputs: &Matrix, errors: &Matrix, rate: f32) -> f32 {
        let share = 1.0 / inputs.ncols() as f32;
        let penalty = 0.5 * PENALTY * self.weights.values.norm_squared();
        let mut gradient = self.weights.values.clone();
        // The inputs' transpose, as a view that copies nothing.
        let (width, rows) = inputs.shape();
        let turned = nalgebra::DMatrixView::from_slice_with_strides(inputs.as_slice(), rows, width, width, 1);
        gradient.gemm(share, errors, &turned, PENALTY * share);
        self.weights.descend(gradient.as_slice(), rate);
        self.biases.descend((errors * Matrix::from_element(rows, 1, share)).as_slice(), rate);
        penalty
    }
}

struct Network {
    hidden: DenseLayer,
    /// With two classes it has one unit, and the first class scores 0.
    output: DenseLayer,
    steps: i32,
}

/// Turns one row's scores into the gradient of its log loss, and gives that loss.
fn score_errors(scores: &mut [f32], target: usize) -> f32 {
    if let [score] = scores {
        let mut both = [0.0, *score];
        let loss = score_errors(&mut both, target);
        *score = both[1];
        return loss;
    }
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - highest).max(-30.0).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
    let loss = -scores[target].ln();
    scores[target] -= 1.0;
    loss
}

impl Network {
    /// One step on a batch. Gives its summed loss.
    fn learn(&mut self, inputs: &Matrix, targets: impl Iterator<Item = usize>) -> f32 {
        self.steps += 1;
        let rate = LEARNING_RATE * (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        let activity = self.hidden.forward(inputs, 0.0);
        let mut errors = self.output.forward(&activity, f32::MIN);
        let units = errors.nrows();
        let columns = errors.as_mut_slice().chunks_exact_mut(units);
        let loss: f32 = columns.zip(targets).map(|(scores, target)| score_errors(scores, target)).sum();
        let mut hidden_errors = self.output.weights.values.transpose() * &errors;
        let cells = hidden_errors.as_mut_slice().iter_mut().zip(activity.as_slice());
        cells.for_each(|(error, &activity)| *error = if activity > 0.0 { *error } else { 0.0 });
        loss + self.output.learn(&activity, &errors, rate) + self.hidden.learn(inputs, &hidden_errors, rate)
    }

    fn logits(&self, inputs: &Matrix) -> Vec<f32> {
        let scores = self.output.forward(&self.hidden.forward(inputs, 0.0), f32::MIN);
        if scores.nrows() == 1 { scores.iter().flat_map(|&second| [0.0, second]).collect() } else { scores.data.into() }
    }
}

fn batch(samples: &Samples, rows: &[usize]) -> Matrix {
    let mut cells = Vec::with_capacity(samples.width * rows.len());
    rows.iter().for_each(|&row| cells.extend(samples.row(row).iter().map(|&cell| cell as f32)));
    Matrix::from_vec(samples.width, rows.len(), cells)
}

fn trained(train: &Samples, rows: &[usize], classes: &[usize], seed: u64) -> Logits {
    let generator = &mut generator(seed, Purpose::Network, &[]);
    let units = if classes.len() == 2 { 1 } else { classes.len() };
    let hidden = DenseLayer::new(train.width, HIDDEN_UNITS, generator);
    let mut network = Network { hidden, output: DenseLayer::new(HIDDEN_UNITS, units, generator), steps: 0 };
    let target = |&row: &usize| classes.partition_point(|&class| class < train.labels[row]);
    let (mut lowest, mut stalled) = (f32::INFINITY, 0);
    for _ in 0..MOST_EPOCHS {
        let order = shuffled(rows.to_vec(), generator);
        let losses = order.chunks(BATCH_ROWS).map(|rows| network.learn(&batch(train, rows), rows.iter().map(target)));
        let loss = losses.sum::<f32>() / rows.len() as f32;
        (lowest, stalled) = (lowest.min(loss), if loss > lowest - PROGRESS { stalled + 1 } else { 0 });
        if stalled > PATIENCE {
            break;
        }
    }
    Box::new(move |samples| {
        samples.all().chunks(BATCH_ROWS).flat_map(|rows| network.logits(&batch(samples, rows))).collect()
    })
}
