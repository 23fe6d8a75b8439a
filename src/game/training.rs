//! The game whose players are three training points. A model predicts the class whose mean point is nearest.
//!
//! A nearest neighbour would be simpler, but a new point can never make that model worse on the point's own class.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::whole;
use super::{Coalition, Game, Lesson, Notation, Quantity, members};
use crate::refusal::{Result, refuse};
use crate::stats::mean;

type Place = (f64, f64);

/// Whole coordinates, and means of two, keep ties of distance exact.
#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
pub struct Point {
    pub x: u8,
    pub y: u8,
    pub class: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Training {
    /// Indexed by coalition.
    pub models: Vec<Trained>,
    pub lesson: Lesson,
    /// For each row, the two parts of its value: from dev points with its own label, and from the others.
    pub parts: Vec<(Quantity, Quantity)>,
    /// The same two parts of what each row adds by arriving last, as numbers of dev points.
    pub last: Vec<(i32, i32)>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Trained {
    pub regions: Vec<Region>,
    /// For each dev point.
    pub right: Vec<bool>,
    pub hits: usize,
}

/// A polygon in which the model predicts one class.
#[derive(Debug, Serialize, Tsify)]
pub struct Region {
    pub class: usize,
    pub corners: Vec<(f64, f64)>,
}

impl Point {
    fn place(self) -> Place {
        (self.x.into(), self.y.into())
    }
}

fn squared_distance(from: Place, to: Place) -> f64 {
    (from.0 - to.0).powi(2) + (from.1 - to.1).powi(2)
}

/// A coalition is worth its model's accuracy on `dev`. Regions cover the square from 0 to `side`.
pub fn train(points: &[Point; 3], dev: &[Point], side: f64) -> Result<Training> {
    if dev.is_empty() {
        refuse!("There are no points to score the models on.");
    }
    let models: Vec<Trained> = (0..1 << points.len()).map(|coalition| fit(points, coalition, dev, side)).collect();
    let game = Game::from_fn(points.len(), |coalition| whole(models[coalition].hits) / whole(dev.len()));
    let hits = |row: usize, own: bool, coalition: Coalition| {
        let counts = |&(point, &right): &(&Point, &bool)| right && (point.class == points[row].class) == own;
        dev.iter().zip(&models[coalition].right).filter(counts).count()
    };
    let part = |row: usize, own: bool| {
        let on_these = game.altered(|coalition| whole(hits(row, own, coalition)) / whole(dev.len()));
        Notation::Decimals.show(&on_these.value(row))
    };
    let everyone = game.everyone();
    let added = |row: usize, own| hits(row, own, everyone) as i32 - hits(row, own, everyone ^ 1 << row) as i32;
    let parts = (0..points.len()).map(|row| (part(row, true), part(row, false))).collect();
    let last = (0..points.len()).map(|row| (added(row, true), added(row, false))).collect();
    Ok(Training { lesson: Game { notation: Notation::Decimals, ..game }.lesson()?, models, parts, last })
}

/// Each class that the coalition has, with the mean of its points.
fn centres(points: &[Point], coalition: Coalition) -> Vec<(usize, Place)> {
    let members: Vec<Point> = members(coalition).map(|row| points[row]).collect();
    let classes: BTreeSet<usize> = members.iter().map(|point| point.class).collect();
    let centre = |class: usize| {
        let (xs, ys): (Vec<f64>, Vec<f64>) =
            members.iter().filter(|point| point.class == class).map(|point| point.place()).unzip();
        (class, (mean(&xs), mean(&ys)))
    };
    classes.into_iter().map(centre).collect()
}

fn fit(points: &[Point], coalition: Coalition, dev: &[Point], side: f64) -> Trained {
    let centres = centres(points, coalition);
    // Of equal distances, `min_by` takes the earlier class.
    let predict = |place: Place| {
        let nearest =
            centres.iter().min_by(|a, b| squared_distance(a.1, place).total_cmp(&squared_distance(b.1, place)));
        nearest.map(|&(class, _)| class)
    };
    let square = vec![(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    let region = |&(class, own): &(usize, Place)| Region {
        corners: centres.iter().fold(square.clone(), |corners, &(_, rival)| nearer_part(&corners, own, rival)),
        class: predict(own).unwrap_or(class),
    };
    let right: Vec<bool> = dev.iter().map(|point| predict(point.place()) == Some(point.class)).collect();
    Trained { regions: centres.iter().map(region).collect(), hits: right.iter().filter(|&&hit| hit).count(), right }
}

/// The part of a convex polygon that is no further from `own` than from `rival`.
fn nearer_part(corners: &[Place], own: Place, rival: Place) -> Vec<Place> {
    let lead = |place| squared_distance(rival, place) - squared_distance(own, place);
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if lead(from) >= 0.0 {
            kept.push(from);
        }
        if lead(from) * lead(to) < 0.0 {
            let along = lead(from) / (lead(from) - lead(to));
            kept.push((from.0 + along * (to.0 - from.0), from.1 + along * (to.1 - from.1)));
        }
    }
    kept
}
