use indexmap::IndexMap;
use serde::Serialize;

use super::{Public, header, number};
use crate::experiment::growth::{Estimate, GrowthReport, LearningCurve};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GrowthResult {
    sizes: Vec<usize>,
    curve: Vec<f64>,
    low: Vec<f64>,
    high: Vec<f64>,
    by_class: IndexMap<String, Vec<f64>>,
    warnings: Vec<String>,
}

impl GrowthResult {
    pub fn of(GrowthReport { overall, by_class, classes, warnings, .. }: &GrowthReport) -> Self {
        let along =
            |curve: &LearningCurve, pick: fn(&Estimate) -> f64| curve.scores.iter().map(pick).collect::<Vec<_>>();
        Self {
            sizes: overall.sizes.clone(),
            curve: along(overall, |score| score.mean),
            low: along(overall, |score| score.low),
            high: along(overall, |score| score.high),
            by_class: classes
                .iter()
                .cloned()
                .zip(by_class.iter().map(|curve| along(curve, |score| score.mean)))
                .collect(),
            warnings: warnings.clone(),
        }
    }
}

impl Public for GrowthResult {
    fn table(&self) -> Vec<Vec<String>> {
        let mut names = header(&["size", "score", "low", "high"]);
        names.extend(self.by_class.keys().map(|class| format!("class:{class}")));
        let line = |(step, size): (usize, &usize)| {
            let curves = [&self.curve, &self.low, &self.high].into_iter().chain(self.by_class.values());
            std::iter::once(size.to_string()).chain(curves.map(|curve| number(curve[step]))).collect()
        };
        std::iter::once(names).chain(self.sizes.iter().enumerate().map(line)).collect()
    }
}
