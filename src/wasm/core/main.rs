//! The wasm module that computes. Reading files is a module of its own, so that the first page loads quickly.

mod edits;
mod experiments;
mod explore;
mod games;
mod jobs;
mod review;
mod values;

fn main() {
    shapley_lab::wasm::log_panics();
}
