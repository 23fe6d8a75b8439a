//! A classifier that the host brings, such as one of scikit-learn's. It is refitted for every set.

use std::cell::RefCell;
use std::rc::Rc;

use super::refit::refitted;
use super::{ModelKind, Pace};
use crate::data::{Problem, Samples, Takes};

/// Learns these training rows, and gives the class of each of the samples.
pub type Classify = Rc<dyn Fn(&Problem, &[usize], &Samples) -> Vec<usize>>;

thread_local! {
    static GUEST: RefCell<Option<Classify>> = RefCell::default();
}

pub const KIND: ModelKind = ModelKind {
    name: "own",
    title: "Your own classifier",
    advice: "",
    takes: Takes::Classes,
    pace: Pace::Refits,
    gives_probabilities: true,
    most_quick_rows: 0,
    build: |problem, _| {
        let guest = GUEST.with_borrow(Clone::clone);
        refitted(move |rows, classes| {
            let (guest, problem, rows, classes) = (guest.clone(), problem.clone(), rows.to_vec(), classes.to_vec());
            Box::new(move |samples| {
                let mut predicted = guest.as_ref().map_or(Vec::new(), |classify| classify(&problem, &rows, samples));
                predicted.resize(samples.count(), 0);
                let logit = |class: &usize, predicted: &usize| if class == predicted { 0.0 } else { f32::MIN };
                predicted.iter().flat_map(|predicted| classes.iter().map(|class| logit(class, predicted))).collect()
            })
        })
    },
};

/// On this thread, the model called "own" is this one from now on.
pub fn host(guest: Option<Classify>) {
    GUEST.set(guest);
}

pub(super) fn is_hosted() -> bool {
    GUEST.with_borrow(Option::is_some)
}
