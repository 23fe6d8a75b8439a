//! Long work as numbered units. Any worker may run any unit; one place absorbs the outputs, in order.

use serde::Serialize;

pub trait Job {
    type Report: Serialize;

    /// `None` for a job that samples rounds for as long as the caller likes.
    fn units(&self) -> Option<usize>;

    /// The output depends on the job's settings and `unit` alone, never on what this instance ran before.
    fn run(&mut self, unit: usize) -> Vec<f64>;

    fn absorb(&mut self, unit: usize, output: &[f64]);

    /// True when the job wants no more units.
    fn is_settled(&self) -> bool {
        false
    }

    /// The result so far.
    fn report(&mut self) -> Self::Report;

    /// Runs on this thread to the job's end or, if it has none, for `rounds`.
    fn complete(&mut self, rounds: usize) -> Self::Report {
        for unit in 0..self.units().unwrap_or(rounds) {
            let output = self.run(unit);
            self.absorb(unit, &output);
            if self.is_settled() {
                break;
            }
        }
        self.report()
    }
}

/// Appends `part` after its length, so that [`parts`] can find it again.
pub fn push_part(output: &mut Vec<f64>, part: &[f64]) {
    output.push(part.len() as f64);
    output.extend_from_slice(part);
}

pub fn parts(mut output: &[f64]) -> impl Iterator<Item = &[f64]> {
    std::iter::from_fn(move || {
        let (&length, rest) = output.split_first()?;
        let (part, rest) = rest.split_at_checked(length as usize)?;
        output = rest;
        Some(part)
    })
}
