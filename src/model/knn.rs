//! Five nearest neighbours. Each dev row keeps its own list, and a new row only disturbs the few lists that it enters.

use std::rc::Rc;

use wide::f32x4;

use super::cache::RowCache;
use super::distances::Distances;
use super::simd::{scalars, scalars_mut};
use super::{Additive, Model, ModelKind, Pace, Predictions, TrainingSet};
use crate::data::{Problem, Samples, Takes};
use crate::stats::counts;

pub const KIND: ModelKind = ModelKind {
    name: "knn",
    title: "Nearest neighbours",
    advice: "The five closest rows decide. Very fast, and follows any shape.",
    takes: Takes::Both,
    pace: Pace::Updates,
    gives_probabilities: true,
    most_quick_rows: 10_000,
    build: |problem, _| Box::new(Knn::new(problem)),
};

pub const NEIGHBOURS: usize = 5;
/// Holds every distance between 5,000 training rows and 5,000 dev rows.
const CACHE_BYTES: usize = 100 << 20;

/// A training row at some distance, as one number that sorts by distance and then by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Neighbour(u64);

impl Neighbour {
    const NOBODY: Self = Self::new(f32::INFINITY, u32::MAX as usize);

    const fn new(distance: f32, row: usize) -> Self {
        Self((distance.to_bits() as u64) << 32 | row as u64)
    }

    /// Takes its place in a list that is sorted nearest first, if it is near enough to have one.
    #[inline(always)]
    fn enter(mut self, list: &mut [Self; NEIGHBOURS]) {
        for held in list {
            (held.0, self.0) = (held.0.min(self.0), held.0.max(self.0));
        }
    }

    fn row(self) -> usize {
        self.0 as u32 as usize
    }

    fn distance(self) -> f32 {
        f32::from_bits((self.0 >> 32) as u32)
    }
}

/// The nearest of `rows`, nearest first, given the squared distance of each.
fn nearest(rows: &[usize], distances: impl Iterator<Item = f32>) -> [Neighbour; NEIGHBOURS] {
    let (mut list, mut radius) = ([Neighbour::NOBODY; NEIGHBOURS], f32::INFINITY);
    for (&row, distance) in rows.iter().zip(distances) {
        if distance <= radius {
            // A distance that was kept up to date term by term can fall just below 0.
            Neighbour::new(if distance > 0.0 { distance } else { 0.0 }, row).enter(&mut list);
            radius = list[NEIGHBOURS - 1].distance();
        }
    }
    list
}

fn sum(list: &[Neighbour; NEIGHBOURS], targets: &[f64]) -> f64 {
    list.iter().filter_map(|neighbour| targets.get(neighbour.row())).sum()
}

struct Knn {
    problem: Rc<Problem>,
    distances: RowCache,
    /// Each dev row's neighbours, nearest first.
    lists: Vec<[Neighbour; NEIGHBOURS]>,
    /// The distance of each list's last neighbour; negative in the padding, which nothing can enter.
    radii: Vec<f32x4>,
    /// The dev rows whose lists the latest row came within reach of.
    reached: Vec<usize>,
    correct: Vec<bool>,
    hits: Vec<u32>,
    marked: Marked,
}

/// The lists, the radii, what is correct and the hits.
type Marked = (Vec<[Neighbour; NEIGHBOURS]>, Vec<f32x4>, Vec<bool>, Vec<u32>);

impl Knn {
    fn new(problem: Rc<Problem>) -> Self {
        let to_dev = Distances::to(&problem.dev, &problem.dev.all());
        let source = problem.clone();
        Self {
            lists: vec![[Neighbour::NOBODY; NEIGHBOURS]; problem.dev.count()],
            radii: vec![f32x4::splat(-1.0); to_dev.lanes()],
            reached: Vec::new(),
            marked: Marked::default(),
            correct: vec![false; problem.dev.count()],
            hits: vec![0; problem.classes],
            distances: RowCache::new(problem.train.count(), CACHE_BYTES, move |row| to_dev.from(source.train.row(row))),
            problem,
        }
    }

    fn enter_lists(&mut self, row: usize) {
        let distances = self.distances.row(row);
        self.reached.clear();
        let blocks = distances.as_chunks::<4>().0.iter().zip(self.radii.as_chunks::<4>().0);
        for (block, (distances, radii)) in blocks.enumerate() {
            let mut within = (0..4).fold(0, |bits, k| bits | distances[k].simd_le(radii[k]).to_bitmask() << (4 * k));
            while within != 0 {
                self.reached.push(16 * block + within.trailing_zeros() as usize);
                within &= within - 1;
            }
        }
        for &dev in &self.reached {
            let list = &mut self.lists[dev];
            Neighbour::new(scalars(distances)[dev], row).enter(list);
            scalars_mut(&mut self.radii)[dev] = list[NEIGHBOURS - 1].distance();
        }
    }

    /// The commonest class in a list; of tied classes, the nearest.
    #[inline]
    fn vote(&self, list: &[Neighbour; NEIGHBOURS]) -> usize {
        // Empty places get labels that match nothing, and they come last, so they never win.
        let label = |place: usize| self.problem.train.labels.get(list[place].row()).map_or(!place, |&l| l);
        let labels: [usize; NEIGHBOURS] = std::array::from_fn(label);
        let (mut winner, mut most) = (0, 0);
        for (place, &label) in labels.iter().enumerate() {
            let votes = labels[place..].iter().filter(|&&other| other == label).count();
            (winner, most) = if votes > most { (label, votes) } else { (winner, most) };
        }
        winner
    }

    fn recount(&mut self, dev: usize) {
        let label = self.problem.dev.labels[dev];
        let correct = self.vote(&self.lists[dev]) == label;
        self.hits[label] = self.hits[label] + u32::from(correct) - u32::from(self.correct[dev]);
        self.correct[dev] = correct;
    }
}

impl Model for Knn {
    fn fit(&mut self, rows: &[usize]) {
        self.lists.fill([Neighbour::NOBODY; NEIGHBOURS]);
        scalars_mut(&mut self.radii)[..self.lists.len()].fill(f32::INFINITY);
        rows.iter().for_each(|&row| self.enter_lists(row));
        (0..self.lists.len()).for_each(|dev| self.recount(dev));
    }

    fn add(&mut self, row: usize) {
        self.enter_lists(row);
        (0..self.reached.len()).for_each(|index| self.recount(self.reached[index]));
    }

    fn mark(&mut self) {
        self.marked = (self.lists.clone(), self.radii.clone(), self.correct.clone(), self.hits.clone());
    }

    fn return_to(&mut self, _rows: &[usize]) {
        (self.lists, self.radii, self.correct, self.hits) = self.marked.clone();
    }

    fn predict(&mut self, set: &TrainingSet, samples: &Samples) -> Predictions {
        let own: Vec<_>;
        let lists = if std::ptr::eq(samples, &self.problem.dev) {
            &self.lists
        } else {
            let to_set = Distances::to(&self.problem.train, &set.rows);
            let list = |sample: usize| nearest(&set.rows, scalars(&to_set.from(samples.row(sample))).iter().copied());
            own = (0..samples.count()).map(list).collect();
            &own
        };
        let voters = set.rows.len().min(NEIGHBOURS) as f64;
        let predict = |list: &[Neighbour; NEIGHBOURS]| {
            let labels = list.iter().filter_map(|neighbour| self.problem.train.labels.get(neighbour.row()).copied());
            let votes = counts(labels, self.problem.classes);
            (self.vote(list), votes.into_iter().map(|votes| votes as f64 / voters).collect())
        };
        match &self.problem.targets {
            Some(targets) => {
                Predictions::of_numbers(lists.iter().map(|list| sum(list, &targets.train) / voters).collect())
            }
            None => lists.iter().map(predict).collect(),
        }
    }

    fn additive(&mut self, set: &TrainingSet) -> Option<Additive> {
        let (problem, rows) = (self.problem.clone(), set.rows.clone());
        let link = move |sums: &[f64], class: usize, outputs: &mut Vec<f64>| {
            outputs.extend(sums.chunks(rows.len()).map(|distances| {
                let list = nearest(&rows, distances.iter().map(|&distance| distance as f32));
                let votes =
                    || list.iter().filter(|near| problem.train.labels.get(near.row()) == Some(&class)).count() as f64;
                problem.targets.as_ref().map_or_else(votes, |targets| sum(&list, &targets.train))
                    / rows.len().min(NEIGHBOURS) as f64
            }));
        };
        Some(Additive::of_distances(&self.problem.train, &set.rows, Box::new(link)))
    }

    fn count_hits(&mut self, _set: &TrainingSet, _dev: &Samples, hits: &mut [u32]) {
        hits.copy_from_slice(&self.hits);
    }
}
