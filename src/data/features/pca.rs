//! Principal components of rows that may be long and sparse, by randomised subspace iteration (Halko et al., 2011).

use nalgebra::{DMatrix, DVector};
use rand::RngExt;

use crate::pulse;
use crate::random::{Purpose, generator};
use crate::table::Vectors;

/// The directions are found from at most this many rows.
const MOST_FITTED: usize = 4_000;
const SPARE_DIRECTIONS: usize = 10;
const PASSES: usize = 2;
const NEGLIGIBLE: f64 = 1e-13;
/// A vector weighs as much as this many standardised columns, however long it is.
const VARIANCE: f64 = 4.0;
const FURTHEST: f64 = 1e6;

/// A row's cells that are not 0, each with its place. `None` for a missing row, which is put at the centre.
pub type Sparse = Option<Vec<(u32, f32)>>;

/// An even spread of the main file's rows.
pub fn fitted_rows(rows: usize) -> impl Iterator<Item = usize> + Clone {
    (0..rows).step_by(rows.div_ceil(MOST_FITTED).max(1))
}

/// Takes a row to its principal components.
pub struct Projection {
    axes: DMatrix<f64>,
    centre: DVector<f64>,
}

impl Projection {
    pub fn point(&self, row: Sparse) -> Vec<f32> {
        let point = row.map_or(DVector::zeros(self.axes.nrows()), |row| project(&self.axes, &self.centre, &row));
        point.iter().map(|cell| cell.clamp(-FURTHEST, FURTHEST) as f32).collect()
    }
}

pub struct Reduced {
    pub vectors: Vectors,
    pub projection: Projection,
    /// The share of the variance that is kept.
    pub kept: f64,
    /// The place that has the most of it, and its share.
    pub loudest: (usize, f64),
}

fn add_scaled(sum: &mut [f64], factor: f64, cells: &[f64]) {
    sum.iter_mut().zip(cells).for_each(|(sum, cell)| *sum += factor * cell);
}

/// `axes` has a column for each place.
fn project(axes: &DMatrix<f64>, centre: &DVector<f64>, row: &[(u32, f32)]) -> DVector<f64> {
    let (mut point, count) = (-centre, axes.nrows());
    pulse::spend(row.len() * count);
    for &(place, cell) in row {
        add_scaled(point.as_mut_slice(), cell.into(), &axes.as_slice()[place as usize * count..][..count]);
    }
    point
}

struct Centred {
    rows: Vec<Vec<(u32, f32)>>,
    mean: DVector<f64>,
}

impl Centred {
    /// A column for each row.
    fn scores(&self, axes: &DMatrix<f64>) -> DMatrix<f64> {
        let centre = axes * &self.mean;
        DMatrix::from_columns(&self.rows.iter().map(|row| project(axes, &centre, row)).collect::<Vec<_>>())
    }

    /// The rows, summed with the weights in `scores`. Those add up to 0, so the mean falls out.
    fn axes(&self, scores: &DMatrix<f64>) -> DMatrix<f64> {
        let (count, mut axes) = (scores.nrows(), DMatrix::zeros(scores.nrows(), self.mean.len()));
        for (row, weights) in self.rows.iter().zip(scores.as_slice().chunks(count)) {
            for &(place, cell) in row {
                add_scaled(&mut axes.as_mut_slice()[place as usize * count..][..count], cell.into(), weights);
            }
        }
        axes
    }
}

/// The rows that turn the Gram matrix's vectors into orthonormal ones, the longest first. There is always one.
fn whitening(gram: DMatrix<f64>, most: usize) -> DMatrix<f64> {
    let eigen = gram.symmetric_eigen();
    let (values, mut order) = (&eigen.eigenvalues, crate::stats::descending(eigen.eigenvalues.as_slice()));
    order.retain(|&at| values[at] > NEGLIGIBLE * values.max());
    let cell = |row: usize, column: usize| {
        order.get(row).map_or(0.0, |&at| eigen.eigenvectors[(column, at)] / values[at].sqrt())
    };
    DMatrix::from_fn(order.len().clamp(1, most), values.len(), cell)
}

fn principal_axes(centred: &Centred, most: usize) -> DMatrix<f64> {
    let (width, mut random) = (centred.mean.len(), generator(0, Purpose::Example, &[]));
    let mut axes = DMatrix::from_fn(most + SPARE_DIRECTIONS, width, |_, _| random.random::<f64>() - 0.5);
    for _ in 0..=PASSES {
        let scores = centred.scores(&axes);
        let mut scores = whitening(&scores * scores.transpose(), usize::MAX) * scores;
        let drift = scores.column_mean();
        scores.column_iter_mut().for_each(|mut score| score -= &drift);
        axes = centred.axes(&scores);
    }
    whitening(&axes * axes.transpose(), most) * axes
}

/// All `rows` of `width` places, in at most `most` directions, which are those of the first `main_rows`.
pub fn principal_components(
    row: impl Fn(usize) -> Sparse,
    [main_rows, rows]: [usize; 2],
    width: usize,
    most: usize,
) -> Reduced {
    let mut fitted: Vec<_> = fitted_rows(main_rows).filter_map(&row).collect();
    fitted.resize(fitted.len().max(1), Vec::new());
    let (count, mut mean, mut squares) =
        (fitted.len() as f64, DVector::zeros(width.max(1)), DVector::zeros(width.max(1)));
    for &(place, cell) in fitted.iter().flatten() {
        mean[place as usize] += f64::from(cell) / count;
        squares[place as usize] += f64::from(cell).powi(2) / count;
    }
    let variances: DVector<f64> = squares - mean.component_mul(&mean);
    let centred = Centred { rows: fitted, mean };
    let mut axes = principal_axes(&centred, most);
    let (kept, whole) = (centred.scores(&axes).norm_squared() / count, variances.sum().max(f64::MIN_POSITIVE));
    axes *= if kept > NEGLIGIBLE * centred.mean.norm_squared() { (VARIANCE / kept).sqrt() } else { 0.0 };
    let (width, mut values) = (axes.nrows(), Vec::with_capacity(rows * axes.nrows()));
    let projection = Projection { centre: &axes * &centred.mean, axes };
    (0..rows).for_each(|place| values.extend(projection.point(row(place))));
    let vectors = Vectors { width, values: values.into() };
    let (loudest, variance) = variances.argmax();
    Reduced { vectors, projection, kept: (kept / whole).min(1.0), loudest: (loudest, variance / whole) }
}
