//! The features by column, and the order of a set's rows in each.

use wide::f32x4;

use crate::data::Samples;
use crate::model::simd::pack;
use crate::stats::ascending;

pub fn by_column(samples: &Samples, rows: &[usize]) -> Vec<Vec<f32x4>> {
    (0..samples.width).map(|feature| pack(rows.iter().map(|&row| samples.row(row)[feature] as f32))).collect()
}

/// For each feature, every training row and its cell, from the lowest cell up. Sorted once, and filtered for each set.
pub struct Sorted {
    rows: usize,
    features: Vec<Vec<(usize, f32)>>,
}

/// One feature of a set, from the lowest cell up. Rows are numbered by their place in the set.
pub struct SortedFeature {
    pub feature: usize,
    pub cells: Vec<(u32, f32)>,
}

/// One rank of four features.
#[derive(Clone, Copy)]
pub struct Rank {
    pub rows: [u32; 4],
    /// A mask of the features whose next cell is larger, so that a cut can fall here.
    pub can_cut: f32x4,
}

/// The features that vary in a set.
pub struct Orders {
    pub features: Vec<SortedFeature>,
    /// The same, four features at a time, for scanning.
    pub groups: Vec<Vec<Rank>>,
}

impl Sorted {
    pub fn new(samples: &Samples) -> Self {
        let feature = |feature: usize| {
            let cells: Vec<f64> = (0..samples.count()).map(|row| samples.row(row)[feature]).collect();
            ascending(&cells).into_iter().map(|row| (row, cells[row] as f32)).collect()
        };
        Self { rows: samples.count(), features: (0..samples.width).map(feature).collect() }
    }

    pub fn orders(&self, rows: &[usize]) -> Orders {
        let mut places = vec![u32::MAX; self.rows];
        (0..).zip(rows).for_each(|(place, &row)| places[row] = place);
        let order = |(feature, sorted): (usize, &Vec<(usize, f32)>)| {
            let mut cells = vec![(0, 0.0); rows.len() + 1];
            let mut kept = 0;
            // Membership is a coin toss, so writing every row is quicker than branching on it.
            for &(row, cell) in sorted {
                cells[kept] = (places[row], cell);
                kept += usize::from(places[row] != u32::MAX);
            }
            cells.truncate(kept);
            (cells.first()?.1 < cells.last()?.1).then_some(SortedFeature { feature, cells })
        };
        let features: Vec<SortedFeature> = self.features.iter().enumerate().filter_map(order).collect();
        Orders { groups: features.chunks(4).map(interleave).collect(), features }
    }
}

/// A short group repeats its last feature, and a repeat never wins a tie.
fn interleave(group: &[SortedFeature]) -> Vec<Rank> {
    let lanes: [&[(u32, f32)]; 4] = std::array::from_fn(|lane| &group[lane.min(group.len() - 1)].cells[..]);
    let cells = |rank: usize| f32x4::from_array(lanes.map(|cells| cells[rank].1));
    let rank =
        |rank: usize| Rank { rows: lanes.map(|cells| cells[rank].0), can_cut: cells(rank).simd_lt(cells(rank + 1)) };
    (0..lanes[0].len() - 1).map(rank).collect()
}
