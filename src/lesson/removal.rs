//! The paper's removal experiment on a playground, judged by fresh test points from its preset.

use super::presets::named;
use super::scene::Scene;
use crate::data::Part;
use crate::experiment::removal::{Removal, RemovalDesign};
use crate::experiment::standings::{Outcome, Standing, standings};
use crate::job::Job;
use crate::options::Settings;
use crate::refusal::Result;

pub const TEST_POINTS: usize = 600;

/// For each list of values, the test accuracy as its favourite points are removed.
pub fn removals(preset: &str, scene: &Scene, values: &[Vec<f64>], settings: &Settings) -> Result<Vec<Standing>> {
    scene.dataset()?;
    let mut dataset = scene.scored_on(&named(preset)?.fresh(TEST_POINTS, scene.classes));
    dataset.parts[scene.train.len()..].fill(Part::Test);
    let outcome = |values: &Vec<f64>| {
        let (model, score) = (settings.model.clone(), settings.score_name().into());
        let design =
            RemovalDesign { values: Some(values.clone()), lowest_first: false, model, score, seed: settings.seed };
        Ok(Removal::new(&dataset, &design)?.complete().into_iter().collect())
    };
    Ok(standings(&values.iter().map(outcome).collect::<Result<Vec<Vec<Outcome>>>>()?, true).0)
}
