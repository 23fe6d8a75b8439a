//! Where a classifier predicts each class, as outlines: marching squares on a grid, sharpened by bisection.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::learner;
use super::scene::{SIDE, Scene, ScenePoint};
use crate::options::Settings;
use crate::refusal::{Result, refuse};

const CELLS: usize = 44;
/// The grid overhangs the square by two nodes. The outermost belong to no class, which closes every outline.
const OVERHANG: usize = 2;
const NODES: usize = CELLS + 1 + 2 * OVERHANG;
const BISECTIONS: usize = 4;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct ClassRegion {
    pub class: usize,
    /// Closed loops, to be filled by the even-odd rule and clipped to the square.
    pub outlines: Vec<Vec<(f64, f64)>>,
}

/// A grid edge that an outline crosses: the node inside the region, then the one outside.
type Crossing = (usize, usize);

fn node(index: usize, class: usize) -> ScenePoint {
    let place = |step: usize| (step as f64 - OVERHANG as f64) * SIDE / CELLS as f64;
    ScenePoint { x: place(index % NODES), y: place(index / NODES), class }
}

fn loops(inside: impl Fn(usize) -> bool) -> Vec<Vec<Crossing>> {
    let mut next = BTreeMap::new();
    for cell in (0..NODES * (NODES - 1)).filter(|cell| cell % NODES < NODES - 1) {
        let corner = |turn: usize| cell + [0, 1, NODES + 1, NODES][turn % 4];
        for exit in (0..4).filter(|&turn| inside(corner(turn)) && !inside(corner(turn + 1))) {
            let entry = (exit + 2..exit + 4).find(|&turn| inside(corner(turn))).unwrap_or(exit + 4);
            next.insert((corner(exit), corner(exit + 1)), (corner(entry), corner(entry - 1)));
        }
    }
    let mut loops = Vec::new();
    while let Some((_, start)) = next.pop_first() {
        loops.push(std::iter::successors(Some(start), |crossing| next.remove(crossing)).collect());
    }
    loops
}

fn middle((inner, outer): &(ScenePoint, ScenePoint)) -> ScenePoint {
    ScenePoint { x: inner.x.midpoint(outer.x), y: inner.y.midpoint(outer.y), ..*inner }
}

/// The regions of the model trained on `rows` of the scene's training points.
pub fn regions(scene: &Scene, rows: &[usize], settings: &Settings) -> Result<Vec<ClassRegion>> {
    scene.check()?;
    if rows.iter().any(|&row| row >= scene.train.len()) {
        refuse!("The playground has only {} training points.", scene.train.len());
    }
    if rows.is_empty() {
        return Ok(Vec::new());
    }
    let mut learner = learner(scene.problem(&[]), settings)?;
    learner.fit(rows);
    Ok(outlines(scene.classes, |points| learner.predict(&scene.problem(points).dev).classes))
}

pub(super) fn outlines(
    classes: usize,
    mut predict: impl FnMut(&[ScenePoint]) -> Vec<Option<usize>>,
) -> Vec<ClassRegion> {
    let grid = predict(&(0..NODES * NODES).map(|index| node(index, 0)).collect::<Vec<_>>());
    let on_rim = |index: usize| [index % NODES, index / NODES].iter().any(|&step| step == 0 || step == NODES - 1);
    let traced: Vec<_> =
        (0..classes).map(|class| loops(|index| grid[index] == Some(class) && !on_rim(index))).collect();

    let mut brackets = Vec::new();
    for (class, loops) in traced.iter().enumerate() {
        brackets.extend(loops.iter().flatten().map(|&(inner, outer)| (node(inner, class), node(outer, class))));
    }
    for _ in 0..BISECTIONS {
        let middles: Vec<ScenePoint> = brackets.iter().map(middle).collect();
        for ((bracket, predicted), point) in brackets.iter_mut().zip(predict(&middles)).zip(middles) {
            *(if predicted == Some(point.class) { &mut bracket.0 } else { &mut bracket.1 }) = point;
        }
    }
    let mut corners = brackets.iter().map(middle).map(|point| (point.x, point.y));
    let region = |(class, loops): (usize, &Vec<Vec<Crossing>>)| ClassRegion {
        class,
        outlines: loops.iter().map(|crossings| corners.by_ref().take(crossings.len()).collect()).collect(),
    };
    traced.iter().enumerate().map(region).collect()
}
