//! One file a method, behind one trait.

mod banzhaf;
mod beta;
pub(super) mod cs;
mod knn_shapley;
mod loo;
mod oob;
mod tmc;

use super::contest::Contest;
use super::enumeration::Enumeration;
use super::permutations::Permutations;
use super::{Mode, Settings};
use crate::model::Learner;
use crate::refusal::{Refusal, Result};
use crate::table::Problem;

/// Every method on offer. The page and the command line take their lists from here.
pub const METHODS: &[MethodKind] =
    &[cs::KIND, tmc::KIND, beta::KIND, loo::KIND, banzhaf::KIND, knn_shapley::KIND, oob::KIND];

pub struct MethodKind {
    pub name: &'static str,
    pub title: &'static str,
    /// When to choose it, in one plain line.
    pub advice: &'static str,
    /// False for a method that brings its own classifier.
    pub uses_model: bool,
    /// Whether each class's values are scaled to sum to its in-class accuracy.
    pub classwise: bool,
    /// Methods with the same pass train the very same models, so a comparison trains them once.
    pub pass: &'static str,
    pub(super) build: fn(&Setup) -> Result<Box<dyn Method>>,
}

pub fn kind(name: &str) -> Result<&'static MethodKind> {
    METHODS.iter().find(|kind| kind.name == name).ok_or_else(|| {
        let names: Vec<_> = METHODS.iter().map(|kind| kind.name).collect();
        Refusal(format!("There is no method called “{name}”. Choose from {}.", names.join(", ")))
    })
}

pub(super) struct Setup<'a> {
    pub problem: &'a Problem,
    pub settings: &'a Settings,
    pub seed: u64,
}

/// Values one set of training rows. All that it learns is kept in a tally of plain sums, so tallies merge by adding.
pub(super) trait Method {
    /// How many units an exact method needs; `None` for one that samples a round a unit.
    fn exact_units(&self) -> Option<usize> {
        None
    }

    fn run(&self, unit: usize, learner: &mut Learner) -> Vec<f64>;

    fn tally_size(&self) -> usize;

    fn absorb(&self, _unit: usize, output: &[f64], tally: &mut [f64]) {
        tally.iter_mut().zip(output).for_each(|(sum, term)| *sum += term);
    }

    fn estimate(&self, tally: &[f64], units: usize) -> Estimate;
}

pub(super) struct Estimate {
    pub values: Vec<f64>,
    pub errors: Vec<f64>,
    /// Each row's change to each class's accuracy; empty where a method does not measure it.
    pub by_class: Vec<f64>,
}

impl Estimate {
    pub fn zeros(rows: usize, classes: usize) -> Self {
        Self { by_class: vec![0.0; rows * classes], ..Self::exact(vec![0.0; rows]) }
    }

    pub fn exact(values: Vec<f64>) -> Self {
        Self { errors: vec![0.0; values.len()], values, by_class: Vec::new() }
    }
}

/// Enumerates the contests when exact values are asked for, and samples arrival orders otherwise.
fn play(setup: &Setup, contests: Vec<Contest>) -> Result<Box<dyn Method>> {
    Ok(match setup.settings.mode {
        Mode::Exact => Box::new(Enumeration::new(setup, contests)?),
        _ => Box::new(Permutations::new(setup, contests)),
    })
}
