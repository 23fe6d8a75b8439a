//! Labelled points on a square, and their way into an ordinary dataset.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, Part, Problem, Target};
use crate::refusal::{Result, refuse};
use crate::table::{Cells, Feature};

/// Both coordinates run from 0 to this.
pub const SIDE: f64 = 10.0;
pub const MOST_POINTS: usize = 120;
pub const CLASS_NAMES: [&str; 3] = ["A", "B", "C"];

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ScenePoint {
    pub x: f64,
    pub y: f64,
    pub class: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Scene {
    pub classes: usize,
    pub train: Vec<ScenePoint>,
    pub dev: Vec<ScenePoint>,
}

impl ScenePoint {
    pub(super) fn table(points: &[Self]) -> String {
        let line = |Self { x, y, class }: &Self| format!("{x:?},{y:?},{}\n", CLASS_NAMES[*class]);
        std::iter::once("x,y,label\n".to_owned()).chain(points.iter().map(line)).collect()
    }
}

pub(super) fn check_classes(classes: usize) -> Result<()> {
    if !(2..=CLASS_NAMES.len()).contains(&classes) {
        refuse!("The playground has two or three classes, not {classes}.");
    }
    Ok(())
}

impl Scene {
    pub(super) fn check(&self) -> Result<()> {
        check_classes(self.classes)?;
        if self.train.len() > MOST_POINTS || !(1..=MOST_POINTS).contains(&self.dev.len()) {
            refuse!("The playground holds up to {MOST_POINTS} training points, and from 1 to as many dev points.");
        }
        let inside = |coordinate: f64| (0.0..=SIDE).contains(&coordinate);
        if !self
            .train
            .iter()
            .chain(&self.dev)
            .all(|point| inside(point.x) && inside(point.y) && point.class < self.classes)
        {
            refuse!("Every point must lie between 0 and {SIDE}, and belong to one of the {} classes.", self.classes);
        }
        Ok(())
    }

    /// Refuses, with the reason, a scene whose values would mean nothing.
    pub fn dataset(&self) -> Result<Dataset> {
        self.check()?;
        let Some(first) = self.train.first() else {
            refuse!("There are no training points, so there is nothing to value. Add points of two classes.");
        };
        if self.train.iter().all(|point| point.class == first.class) {
            let name = CLASS_NAMES[first.class];
            refuse!(
                "Every training point is in class {name}, so every model answers “{name}” wherever they lie. \
                 Add a point of another class."
            );
        }
        if self.train.iter().all(|point| (point.x, point.y) == (first.x, first.y)) {
            refuse!("All the training points coincide, so no boundary can pass between them. Move one away.");
        }
        Ok(self.scored_on(&self.dev))
    }

    /// The training points, scaled as for a valuation, with any other points to predict.
    pub(super) fn problem(&self, dev: &[ScenePoint]) -> Problem {
        let dataset = self.scored_on(dev);
        Problem::of(&dataset, &dataset.rows_in(Part::Train), &dataset.rows_in(Part::Dev))
    }

    pub(super) fn scored_on(&self, dev: &[ScenePoint]) -> Dataset {
        let points = || self.train.iter().chain(dev);
        let feature = |name: &str, coordinate: fn(&ScenePoint) -> f64| Feature {
            name: name.into(),
            cells: Cells::Numbers(points().map(coordinate).collect()),
        };
        Dataset {
            features: vec![feature("x", |point| point.x), feature("y", |point| point.y)],
            target: Target {
                measured: None,
                classes: CLASS_NAMES[..self.classes].iter().map(|&name| name.into()).collect(),
                labels: points().map(|point| Some(point.class)).collect(),
            },
            parts: [vec![Part::Train; self.train.len()], vec![Part::Dev; dev.len()]].concat(),
            file_rows: (1..=self.train.len()).collect(),
            ..Dataset::default()
        }
    }
}
