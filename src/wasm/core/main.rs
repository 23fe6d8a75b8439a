//! The wasm module that computes. Reading files is a module of its own, so that the first page loads quickly.

mod games;
mod lessons;
mod review;
mod studies;
mod values;

fn main() {
    shapley_lab::wasm::log_panics();
}
