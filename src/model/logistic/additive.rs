//! A fit as sums of weighted cells, whose probabilities are found four rows at a time.

use wide::f32x4;

use super::Logistic;
use crate::model::simd::{scalars, sigmoid};
use crate::model::{Additive, TrainingSet};

impl Logistic {
    pub(super) fn as_sums(&self, set: &TrainingSet) -> Additive {
        let width = self.problem.train.width;
        let of_head = |head: &super::Head| {
            let fitted: Vec<f64> = scalars(&head.weights)[..width].iter().map(|&weight| weight.into()).collect();
            self.span.as_ref().map_or_else(|| fitted.clone(), |span| span.point(&fitted))
        };
        let heads: Vec<Vec<f64>> = self.heads.iter().map(of_head).collect();
        let by_feature = (0..heads[0].len()).map(|feature| heads.iter().map(|head| head[feature]).collect());
        let intercepts: Vec<f32> = self.heads.iter().map(|head| scalars(&head.weights)[width]).collect();
        let present: Vec<usize> = set.classes().collect();
        let link = move |sums: &[f64], class: usize, outputs: &mut Vec<f64>| {
            let heads = intercepts.len();
            let end = outputs.len() + sums.len() / heads;
            for four in sums.chunks(4 * heads) {
                let score = |head: usize| {
                    let sum = |row: usize| four.get(row * heads + head).map_or(0.0, |&sum| sum as f32);
                    f32x4::from_array([sum(0), sum(1), sum(2), sum(3)]) + f32x4::splat(intercepts[head])
                };
                let probabilities = match heads {
                    1 => sigmoid(if class == 1 { score(0) } else { -score(0) }),
                    _ if !present.contains(&class) => f32x4::ZERO,
                    _ => sigmoid(score(class)) / present.iter().fold(f32x4::ZERO, |all, &k| all + sigmoid(score(k))),
                };
                outputs.extend_from_slice(&probabilities.to_array().map(f64::from));
            }
            outputs.truncate(end);
        };
        Additive::of_scores(by_feature.collect(), Box::new(link))
    }
}
