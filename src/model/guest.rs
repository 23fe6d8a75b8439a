//! A classifier that the host brings, such as one of scikit-learn's. It is refitted for every set.

use std::cell::RefCell;
use std::rc::Rc;

use super::refit::refitted;
use super::{ModelKind, Pace};
use crate::data::Problem;

/// Learns these training rows, and gives the class of every dev row.
pub type Classify = Rc<dyn Fn(&Problem, &[usize]) -> Vec<usize>>;

thread_local! {
    static GUEST: RefCell<Option<Classify>> = RefCell::default();
}

pub const KIND: ModelKind = ModelKind {
    name: "own",
    title: "Your own classifier",
    advice: "",
    pace: Pace::Refits,
    most_quick_rows: 0,
    build: |problem, _| {
        let guest = GUEST.with_borrow(Clone::clone);
        refitted(move |rows, classes| {
            let mut predicted = guest.as_ref().map_or(Vec::new(), |classify| classify(&problem, rows));
            predicted.resize(problem.dev.count(), 0);
            predicted.iter().map(|class| classes.binary_search(class).unwrap_or(0)).collect()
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
