//! Penalised weights always lie in the span of the training rows. With few rows, that is a far smaller space.

use std::rc::Rc;

use nalgebra::DMatrix;

use crate::data::{Problem, Samples};

/// The same problem in coordinates of that span, if it is clearly narrower.
pub fn narrowed(problem: Rc<Problem>) -> Rc<Problem> {
    let (rows, width) = (problem.train.count(), problem.train.width);
    if rows == 0 || width < 2 * rows.max(16) {
        return problem;
    }
    let points = |samples: &Samples| DMatrix::from_column_slice(width, samples.count(), &samples.values);
    let basis = points(&problem.train).qr().q();
    let narrow = |samples: &Samples| Samples {
        width: rows,
        values: basis.tr_mul(&points(samples)).data.into(),
        labels: samples.labels.clone(),
    };
    Rc::new(Problem::new(narrow(&problem.train), narrow(&problem.dev), problem.classes))
}
