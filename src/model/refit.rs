//! Makes a [`Model`] of a classifier that can only learn from nothing.

use super::{Model, Predictions, TrainingSet};
use crate::data::Samples;
use crate::stats::argmax;

/// A trained classifier. For each row, it gives each class that it learnt a score whose softmax is a probability.
pub type Logits = Box<dyn Fn(&Samples) -> Vec<f32>>;

/// `train` takes the set's rows in order, so that their order of arrival cannot matter, and the classes in the set.
pub fn refitted(train: impl FnMut(&[usize], &[usize]) -> Logits + 'static) -> Box<dyn Model> {
    Box::new(Refitted { train, trained: None })
}

struct Refitted<F> {
    train: F,
    /// Made on first use, and kept until the set changes.
    trained: Option<Logits>,
}

impl<F: FnMut(&[usize], &[usize]) -> Logits> Refitted<F> {
    fn classes_and_logits(&mut self, set: &TrainingSet, samples: &Samples) -> (Vec<usize>, Vec<f32>) {
        let classes: Vec<usize> = set.classes().collect();
        let logits = self.trained.get_or_insert_with(|| {
            let mut rows = set.rows.clone();
            rows.sort_unstable();
            (self.train)(&rows, &classes)
        });
        (classes, logits(samples))
    }
}

impl<F: FnMut(&[usize], &[usize]) -> Logits> Model for Refitted<F> {
    fn fit(&mut self, _rows: &[usize]) {
        self.trained = None;
    }

    fn add(&mut self, _row: usize) {
        self.trained = None;
    }

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions {
        let (classes, logits) = self.classes_and_logits(set, samples);
        let width = set.by_class.len();
        let mut all = Predictions { classes: Vec::new(), outputs: vec![0.0; width * samples.count()] };
        for (logits, probabilities) in logits.chunks(classes.len()).zip(all.outputs.chunks_mut(width)) {
            let best = argmax(logits).unwrap_or(0);
            for (&class, logit) in classes.iter().zip(logits) {
                probabilities[class] = f64::from(logit - logits[best]).exp();
            }
            let total: f64 = probabilities.iter().sum();
            probabilities.iter_mut().for_each(|odds| *odds /= total);
            all.classes.push(Some(classes[best]));
        }
        all
    }

    fn count_hits(&mut self, set: &TrainingSet, dev: &Samples, hits: &mut [u32]) {
        let (classes, logits) = self.classes_and_logits(set, dev);
        for (logits, &label) in logits.chunks(classes.len()).zip(&dev.labels) {
            hits[label] += u32::from(classes[argmax(logits).unwrap_or(0)] == label);
        }
    }
}
