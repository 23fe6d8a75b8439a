//! Seeded scenes, each with one thing to notice.

use std::f64::consts::TAU;

use rand::RngExt;
use serde::Serialize;
use tsify::Tsify;

use super::scene::{MOST_POINTS, SIDE, Scene, ScenePoint, check_classes};
use crate::random::{Generator, Purpose, generator};
use crate::refusal::{Refusal, Result, refuse};

const DEV_POINTS: usize = 60;
const FEWEST_POINTS: usize = 8;
/// The rare class has one point in this many.
const RARITY: usize = 6;
const COPIES: usize = 3;
/// A cloud is this many times longer than it is wide, so that it matters where along it a point lies.
const STRETCH: f64 = 1.7;
/// A point closer than this to another is drawn again, a few times at most, so that each can be seen and picked up.
const ELBOW_ROOM: f64 = 0.45;
const REDRAWS: usize = 5;

#[derive(Serialize, Tsify)]
pub struct Preset {
    pub name: &'static str,
    title: &'static str,
    /// What its own draw shows, with logistic regression and beside Data Shapley. A test holds each to it.
    claim: &'static str,
    pub draw: PresetDraw,
    #[serde(skip)]
    shape: Shape,
    #[serde(skip)]
    twist: Option<Twist>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct PresetDraw {
    pub classes: usize,
    pub size: usize,
    pub seed: u32,
}

const USUAL: PresetDraw = PresetDraw { classes: 2, size: 30, seed: 0 };

enum Shape {
    /// Long clouds round the middle, this far from it and this widely spread.
    Clouds(f64, f64),
    Spiral,
}

enum Twist {
    /// The last training point has the first class's label and lies among the second class.
    WrongLabel,
    RareClass,
    Duplicates,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "clean",
        title: "Clean",
        claim: "Under CS-Shapley every point helps a little. Drag one into another class and watch its value fall.",
        draw: USUAL,
        shape: Shape::Clouds(2.3, 0.8),
        twist: None,
    },
    Preset {
        name: "wrong-label",
        title: "One wrong label",
        claim: "One point of class A lies among class B. It hurts both classes, and only its value is below 0. Relabel it, and it helps.",
        draw: PresetDraw { seed: 29, ..USUAL },
        shape: Shape::Clouds(1.9, 0.9),
        twist: Some(Twist::WrongLabel),
    },
    Preset {
        name: "overlap",
        title: "Overlap",
        claim: "Where classes mix, a point can be rightly labelled and still have a CS-Shapley value below 0.",
        draw: PresetDraw { seed: 20, ..USUAL },
        shape: Shape::Clouds(1.1, 1.15),
        twist: None,
    },
    Preset {
        name: "rare",
        title: "A rare class",
        claim: "Class B has a sixth of the points, and so about a sixth of the accuracy to share. Under CS-Shapley, its points have about the same average value as class A’s.",
        draw: USUAL,
        shape: Shape::Clouds(1.9, 0.9),
        twist: Some(Twist::RareClass),
    },
    Preset {
        name: "duplicates",
        title: "Duplicates",
        claim: "Four points coincide. They are interchangeable, so they have the same value, up to sampling error.",
        draw: USUAL,
        shape: Shape::Clouds(1.8, 0.95),
        twist: Some(Twist::Duplicates),
    },
    Preset {
        name: "curved",
        title: "Curved classes",
        claim: "No straight line separates these classes. An SVM does, and it finds other points valuable.",
        draw: USUAL,
        shape: Shape::Spiral,
        twist: None,
    },
    Preset {
        name: "cs-wins",
        title: "CS-Shapley wins",
        claim: "The two methods rank these points very differently. Removing CS-Shapley’s top points costs about twice as much accuracy, so it wins at removal.",
        draw: PresetDraw { seed: 14, ..USUAL },
        shape: Shape::Spiral,
        twist: None,
    },
    Preset {
        name: "cs-loses",
        title: "CS-Shapley loses",
        claim: "Data Shapley’s top points are nearly all of one class, so removing them wrecks the model, and it wins at removal. CS-Shapley’s are spread over the classes.",
        draw: PresetDraw { classes: 3, seed: 16, ..USUAL },
        shape: Shape::Clouds(2.3, 0.8),
        twist: None,
    },
];

/// A point `out` from the middle in the direction `angle` and `across` to its side, in hundredths as a link stores it.
fn placed(angle: f64, out: f64, across: f64, class: usize) -> ScenePoint {
    let (sin, cos) = angle.sin_cos();
    let place = |offset: f64| ((SIDE / 2.0 + offset).clamp(0.3, SIDE - 0.3) * 100.0).round() / 100.0;
    ScenePoint { x: place(out * cos - across * sin), y: place(out * sin + across * cos), class }
}

fn bearing(class: usize, classes: usize) -> f64 {
    TAU * (0.58 + class as f64 / classes as f64)
}

/// Normal in both directions, by the Box–Muller transform.
fn scatter(generator: &mut Generator) -> (f64, f64) {
    let radius = (-2.0 * (1.0 - generator.random::<f64>()).ln()).sqrt();
    let (sin, cos) = (TAU * generator.random::<f64>()).sin_cos();
    (radius * cos, radius * sin)
}

impl Preset {
    fn point(&self, index: usize, count: usize, classes: usize, generator: &mut Generator) -> ScenePoint {
        let class = match self.twist {
            Some(Twist::RareClass) if index % RARITY == RARITY - 1 => classes - 1,
            Some(Twist::RareClass) => (index - index / RARITY) % (classes - 1),
            _ => index % classes,
        };
        let (angle, (out, across)) = (bearing(class, classes), scatter(generator));
        match self.shape {
            Shape::Clouds(distance, spread) => {
                // Three clouds need a wider circle than two.
                let distance = distance + 0.5 * (classes - 2) as f64;
                placed(angle, distance + spread * out, STRETCH * spread * across, class)
            }
            Shape::Spiral => {
                let along = (index as f64 + generator.random::<f64>()) / count as f64;
                placed(angle + 3.6 * along, 1.2 + 3.2 * along + 0.3 * out, 0.3 * across, class)
            }
        }
    }

    /// Test points, which are never shown and so may crowd.
    pub(super) fn fresh(&self, count: usize, classes: usize) -> Vec<ScenePoint> {
        let mut generator = generator(0, Purpose::Example, &[2]);
        (0..count).map(|index| self.point(index, count, classes, &mut generator)).collect()
    }

    pub(super) fn points(&self, count: usize, classes: usize, seed: u32, stream: usize) -> Vec<ScenePoint> {
        let mut generator = generator(seed.into(), Purpose::Example, &[stream]);
        let mut points: Vec<ScenePoint> = Vec::new();
        for index in 0..count {
            let mut draw = || self.point(index, count, classes, &mut generator);
            let clear = |new: &ScenePoint| points.iter().all(|old| (old.x - new.x).hypot(old.y - new.y) > ELBOW_ROOM);
            let point = std::iter::repeat_with(&mut draw).take(REDRAWS).find(clear).unwrap_or_else(draw);
            points.push(point);
        }
        points
    }
}

pub(super) fn named(name: &str) -> Result<&'static Preset> {
    let found = PRESETS.iter().find(|preset| preset.name == name);
    found.ok_or_else(|| Refusal::new(format!("There is no preset called “{name}”.")))
}

pub fn preset(name: &str, classes: usize, points: usize, seed: u32) -> Result<Scene> {
    let preset = named(name)?;
    check_classes(classes)?;
    if !(FEWEST_POINTS..=MOST_POINTS).contains(&points) {
        refuse!("A preset has from {FEWEST_POINTS} to {MOST_POINTS} points, not {points}.");
    }
    let draw = |count, stream| preset.points(count, classes, seed, stream);
    let mut train = draw(points, 0);
    match preset.twist {
        Some(Twist::WrongLabel) => train[points - 1] = placed(bearing(1, classes), 3.8, 0.0, 0),
        Some(Twist::Duplicates) => (1..=COPIES).for_each(|copy| train[points - copy] = train[0]),
        _ => {}
    }
    Ok(Scene { classes, train, dev: draw(DEV_POINTS, 1) })
}
