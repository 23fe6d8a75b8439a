//! L-BFGS, for a smooth convex loss with too many weights for Newton's method.

use std::collections::VecDeque;

use nalgebra::DVector;

const MEMORY: usize = 8;
const MOST_STEPS: usize = 100;
const MOST_HALVINGS: usize = 30;
const FLAT: f64 = 0.01;

/// Starts from 0, and gives the weights with their loss. `loss` gives its gradient too.
pub fn minimise(weights: usize, loss: impl Fn(&DVector<f64>) -> (f64, DVector<f64>)) -> (DVector<f64>, f64) {
    let mut point = DVector::zeros(weights);
    let (mut height, mut gradient) = loss(&point);
    let mut history: VecDeque<[DVector<f64>; 2]> = VecDeque::new();
    for _ in 0..MOST_STEPS {
        if gradient.norm() < FLAT {
            break;
        }
        let direction = -newton_step(&gradient, &history);
        let tried = |halvings: usize| {
            let step = &direction * 0.5_f64.powi(halvings as i32);
            let (next_height, next_gradient) = loss(&(&point + &step));
            (next_height <= height + 1e-4 * gradient.dot(&step)).then_some((step, next_height, next_gradient))
        };
        let Some((step, next_height, next_gradient)) = (0..MOST_HALVINGS).find_map(tried) else { break };
        point += &step;
        history.push_front([step, &next_gradient - &gradient]);
        history.truncate(MEMORY);
        (height, gradient) = (next_height, next_gradient);
    }
    (point, height)
}

/// The gradient times the inverse Hessian that the latest steps, and their changes in gradient, imply.
fn newton_step(gradient: &DVector<f64>, history: &VecDeque<[DVector<f64>; 2]>) -> DVector<f64> {
    let mut result = gradient.clone();
    let mut shares = Vec::new();
    for [step, change] in history {
        let share = step.dot(&result) / step.dot(change);
        result.axpy(-share, change, 1.0);
        shares.push(share);
    }
    result *= history.front().map_or(1.0 / gradient.norm(), |[step, change]| step.dot(change) / change.norm_squared());
    for ([step, change], share) in history.iter().zip(shares).rev() {
        result.axpy(share - change.dot(&result) / step.dot(change), step, 1.0);
    }
    result
}
