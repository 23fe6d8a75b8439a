//! Makes a [`Model`] of a classifier that can only learn from nothing.

use super::{Model, Predictions, TrainingSet};
use crate::data::Samples;
use crate::stats::argmax;

/// `logits` takes the set's rows in order, so that their order of arrival cannot matter, then the classes in the set,
/// and then the rows to predict. For each of those, it gives each of those classes a score whose softmax is a probability.
pub fn refitted(logits: impl FnMut(&[usize], &[usize], &Samples) -> Vec<f32> + 'static) -> Box<dyn Model> {
    Box::new(Refitted(logits))
}

struct Refitted<F>(F);

impl<F: FnMut(&[usize], &[usize], &Samples) -> Vec<f32>> Refitted<F> {
    fn classes_and_logits(&mut self, set: &TrainingSet, samples: &Samples) -> (Vec<usize>, Vec<f32>) {
        let mut rows = set.rows.clone();
        rows.sort_unstable();
        let classes: Vec<usize> = set.classes().collect();
        let logits = self.0(&rows, &classes, samples);
        (classes, logits)
    }
}

impl<F: FnMut(&[usize], &[usize], &Samples) -> Vec<f32>> Model for Refitted<F> {
    fn fit(&mut self, _rows: &[usize]) {}

    fn add(&mut self, _row: usize) {}

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions {
        let (classes, logits) = self.classes_and_logits(set, samples);
        let predict = |logits: &[f32]| {
            let best = argmax(logits).unwrap_or(0);
            let odds = logits.iter().map(|logit| f64::from(logit - logits[best]).exp());
            let total: f64 = odds.clone().sum();
            let mut probabilities = vec![0.0; set.by_class.len()];
            classes.iter().zip(odds).for_each(|(&class, odds)| probabilities[class] = odds / total);
            (classes[best], probabilities)
        };
        logits.chunks(classes.len()).map(predict).collect()
    }

    fn count_hits(&mut self, set: &TrainingSet, dev: &Samples, hits: &mut [u32]) {
        let (classes, logits) = self.classes_and_logits(set, dev);
        for (logits, &label) in logits.chunks(classes.len()).zip(&dev.labels) {
            hits[label] += u32::from(classes[argmax(logits).unwrap_or(0)] == label);
        }
    }
}
