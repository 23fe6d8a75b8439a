//! Lets the host get a word in during long work, so that it can end work that nobody waits for.

use std::cell::Cell;

/// Some milliseconds' worth.
const OPERATIONS_A_PULSE: usize = 1 << 23;

thread_local! {
    static LISTENER: Cell<fn()> = const { Cell::new(|| {}) };
    static SPENT: Cell<usize> = const { Cell::new(0) };
}

pub fn listen(listener: fn()) {
    LISTENER.set(listener);
}

/// Loops that can run for long say roughly how much arithmetic they do.
#[inline]
pub(crate) fn spend(operations: usize) {
    SPENT.set(SPENT.get().saturating_add(operations));
    if SPENT.get() >= OPERATIONS_A_PULSE {
        SPENT.set(0);
        LISTENER.get()();
    }
}
