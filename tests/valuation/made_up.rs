//! Seeded tables whose right answers are known, and whole studies of them.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, to_value};
use shapley_lab::options::{Command, Door};
use shapley_lab::refusal::Result;
use shapley_lab::study::{Files, Request, Study};

use crate::support::file;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn unit(&mut self) -> f64 {
        self.0.random()
    }

    /// Close to a standard normal.
    pub fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.unit()).sum::<f64>() - 6.0
    }
}

pub fn table(header: &str, rows: usize, seed: u64, mut line: impl FnMut(usize, &mut Dice) -> String) -> Vec<u8> {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    let lines: Vec<String> = (0..rows).map(|row| line(row, &mut dice)).collect();
    format!("{header}\n{}\n", lines.join("\n")).into_bytes()
}

pub fn files(file: Vec<u8>, dev: Option<Vec<u8>>) -> Files {
    Files { file: file.into(), dev: dev.map(Into::into), ..Files::default() }
}

pub fn four_digits() -> Files {
    files(file("www/samples/four_digits.csv"), Some(file("www/samples/four_digits-dev.csv")))
}

pub fn attempt(command: Command, files: &Files, options: Value) -> Result<Value> {
    Ok(to_value(Study::new(&Request::parse(command, &options, Door::Library)?, files)?.complete()?).unwrap())
}

pub fn study(command: Command, files: &Files, options: Value) -> Value {
    attempt(command, files, options).unwrap()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn numbers(list: &Value) -> Vec<f64> {
    items(list).iter().map(|number| number.as_f64().unwrap()).collect()
}

/// The codes of a result's notices or verdicts.
pub fn codes(list: &Value) -> Vec<&str> {
    items(list).iter().map(|it| it["code"].as_str().unwrap()).collect()
}
