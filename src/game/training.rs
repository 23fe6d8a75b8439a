//! The game whose players are three training points. A model copies the class of its nearest point.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::number::whole;
use super::{Coalition, Game, Lesson, Notation, Quantity, has};
use crate::refusal::{Result, refuse};

type Place = (f64, f64);

/// Whole coordinates keep ties of distance exact.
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
    fn squared_distance(self, (x, y): Place) -> f64 {
        (f64::from(self.x) - x).powi(2) + (f64::from(self.y) - y).powi(2)
    }

    fn place(self) -> Place {
        (self.x.into(), self.y.into())
    }
}

/// A coalition is worth its model's accuracy on `dev`. Regions cover the square from 0 to `side`.
pub fn train(points: &[Point; 3], dev: &[Point], side: f64) -> Result<Training> {
    if dev.is_empty() {
        refuse!("There are no points to score the models on.");
    }
    let models: Vec<Trained> = (0..1 << points.len()).map(|coalition| fit(points, coalition, dev, side)).collect();
    let game = Game::from_fn(points.len(), |coalition| whole(models[coalition].hits) / whole(dev.len()));
    let part = |row: usize, own: bool| {
        let counts = |&(point, &right): &(&Point, &bool)| right && (point.class == points[row].class) == own;
        let hits = |coalition: Coalition| dev.iter().zip(&models[coalition].right).filter(counts).count();
        Notation::Decimals.show(&game.altered(|coalition| whole(hits(coalition)) / whole(dev.len())).value(row))
    };
    let parts = (0..points.len()).map(|row| (part(row, true), part(row, false))).collect();
    Ok(Training { lesson: Game { notation: Notation::Decimals, ..game }.lesson()?, models, parts })
}

fn fit(points: &[Point], coalition: Coalition, dev: &[Point], side: f64) -> Trained {
    let members: Vec<Point> = (0..points.len()).filter(|&row| has(coalition, row)).map(|row| points[row]).collect();
    // Of equal distances, `min_by` takes the earlier point.
    let predict = |place: Place| {
        let nearest = members.iter().min_by(|a, b| a.squared_distance(place).total_cmp(&b.squared_distance(place)));
        nearest.map(|point| point.class)
    };
    let square = vec![(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    let region = |&own: &Point| Region {
        corners: members.iter().fold(square.clone(), |corners, &rival| nearer_part(&corners, own, rival)),
        class: predict(own.place()).unwrap_or(own.class),
    };
    let right: Vec<bool> = dev.iter().map(|point| predict(point.place()) == Some(point.class)).collect();
    Trained { regions: members.iter().map(region).collect(), hits: right.iter().filter(|&&hit| hit).count(), right }
}

/// The part of a convex polygon that is no further from `own` than from `rival`.
fn nearer_part(corners: &[Place], own: Point, rival: Point) -> Vec<Place> {
    let lead = |place| rival.squared_distance(place) - own.squared_distance(place);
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
