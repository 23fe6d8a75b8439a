//! Methods, classifiers and scores are each a list of kinds, one to a file.

use crate::refusal::{Refusal, Result};

/// Declares each file as a module, and lists the `KIND` that it holds.
macro_rules! kinds {
    ($list:ident: $kind:ty = $($file:ident),+) => {
        $(pub(crate) mod $file;)+

        /// All that are on offer. The page and the command line take their lists from here.
        pub const $list: &[$kind] = &[$($file::KIND),+];
    };
}

pub(crate) use kinds;

/// The one of `kinds` that is called `wanted`. `noun` says what they are, such as "method".
pub(crate) fn named<K>(noun: &str, kinds: &'static [K], name: fn(&K) -> &str, wanted: &str) -> Result<&'static K> {
    kinds.iter().find(|kind| name(kind) == wanted).ok_or_else(|| {
        let names: Vec<_> = kinds.iter().map(name).collect();
        Refusal::new(format!("There is no {noun} called “{wanted}”. Choose from {}.", names.join(", ")))
    })
}
