//! Additivity and discounting on a real model: cut the dev set into parts, and value it whole and part by part.

use serde::Serialize;
use tsify::Tsify;

use super::functions::Candidate;
use super::{ROUNDING, Scene, learner, verdicts};
use crate::options::Settings;
use crate::refusal::Result;

/// The dev rows of the class, or of the others, in two parts.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct DevSide {
    pub whole: DevPart,
    pub parts: (DevPart, DevPart),
    /// The parts' scores, added for the class and multiplied for the others.
    pub combined: f64,
    pub agrees: bool,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct DevPart {
    /// For each of its dev rows, whether it is predicted correctly.
    pub verdicts: Vec<bool>,
    pub correct: usize,
    /// f or g of the correct rows, as a share of all dev rows.
    pub score: f64,
}

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DevSplit {
    pub inside: DevSide,
    pub outside: DevSide,
    /// The value of the whole dev set, and as put together from the four parts.
    pub whole: f64,
    pub from_parts: f64,
}

/// `cuts` are the shares of the class's dev rows, and of the others, that go to the first part.
pub fn split(
    scene: &Scene,
    settings: &Settings,
    class: usize,
    cuts: (f64, f64),
    value: &Candidate,
) -> Result<DevSplit> {
    scene.check()?;
    let problem = scene.problem(&scene.dev);
    let rows = problem.train.all();
    let all = verdicts(learner(problem, settings)?.fit(&rows));
    let side = |own: bool, cut: f64, factor: fn(f64) -> f64, combine: fn(f64, f64) -> f64| {
        let piece = |verdicts: &[bool]| {
            let correct = verdicts.iter().filter(|&&right| right).count();
            DevPart { verdicts: verdicts.to_vec(), correct, score: factor(correct as f64 / all.len() as f64) }
        };
        let on_side = scene.dev.iter().zip(&all).filter(|(point, _)| (point.class == class) == own);
        let verdicts: Vec<bool> = on_side.map(|(_, &right)| right).collect();
        let (first, second) = verdicts.split_at((cut.clamp(0.0, 1.0) * verdicts.len() as f64).round() as usize);
        let whole = piece(&verdicts);
        let parts = (piece(first), piece(second));
        let combined = combine(parts.0.score, parts.1.score);
        DevSide { agrees: (combined - whole.score).abs() < ROUNDING, whole, parts, combined }
    };
    let (inside, outside) = (side(true, cuts.0, value.f, |a, b| a + b), side(false, cuts.1, value.g, |a, b| a * b));
    Ok(DevSplit {
        whole: inside.whole.score * outside.whole.score,
        from_parts: inside.combined * outside.combined,
        inside,
        outside,
    })
}
