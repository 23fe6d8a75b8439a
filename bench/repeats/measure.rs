//! What a valuation with no dev file says about itself, beside what other seeds really give.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use shapley_lab::data::Dataset;
use shapley_lab::job::Job;
use shapley_lab::options::ReadOptions;
use shapley_lab::options::{Settings, StoppingRule};
use shapley_lab::stats::{mean, spearman};
use shapley_lab::table::{Role, Table, write_csv};
use shapley_lab::valuation::findings::Findings;
use shapley_lab::valuation::{Unusual, ValueResult, ValueRow};

pub struct Sample {
    table: Table,
    pub dataset: Dataset,
}

impl Sample {
    pub fn new(file: &[u8]) -> Self {
        let table = Table::read(file, &ReadOptions::default()).unwrap();
        Self { dataset: table.dataset(None, None).unwrap(), table }
    }

    /// The table saved in another order, and each new row's old place.
    pub fn reordered(&self, by_class: bool) -> (Dataset, Vec<usize>) {
        let mut order: Vec<usize> = (0..self.table.rows()).collect();
        order.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(7));
        if by_class {
            order.sort_by_key(|&row| std::cmp::Reverse(self.dataset.target.labels[row]));
        }
        let header: Vec<&str> = self.table.names().iter().map(String::as_str).collect();
        let lines = std::iter::once(header).chain(order.iter().map(|&row| self.table.row(row)));
        let label = self.table.summary().columns.into_iter().find(|column| column.role == Role::Label);
        let options =
            ReadOptions { label: label.map(|column| column.name), header_row: Some(1), ..ReadOptions::default() };
        (Table::read(write_csv(lines).as_bytes(), &options).unwrap().dataset(None, None).unwrap(), order)
    }
}

/// With no `rounds`, until it settles or gives up. A method that does not sample takes a split for every 20 of them.
pub fn value(dataset: &Dataset, method: &str, seed: u32, rounds: Option<usize>) -> ValueResult {
    let settings =
        Settings { method: method.into(), seed, splits: rounds.map(|rounds| rounds / 20), ..Settings::default() };
    let stop = StoppingRule { rounds, ..StoppingRule::default() };
    Findings::new(dataset.clone(), &settings, &stop).unwrap().complete().unwrap()
}

/// The share of the valued rows that are called unusually low.
pub fn share_low(run: &ValueResult) -> f64 {
    run.rows.iter().filter(|row| row.unusual == Some(Unusual::Low)).count() as f64 / run.values().len() as f64
}

/// The mean Spearman correlation in pairs of runs.
pub fn really(runs: &[ValueResult], pick: fn(&ValueRow) -> Option<f64>) -> f64 {
    let column = |run: &ValueResult| run.rows.iter().filter_map(pick).collect::<Vec<_>>();
    let of_pair = |[a, b]: &[ValueResult; 2]| spearman(&column(a), &column(b)).unwrap_or(0.0);
    mean(&runs.as_chunks().0.iter().map(of_pair).collect::<Vec<_>>())
}

pub fn said(runs: &[ValueResult]) -> f64 {
    mean(&runs.iter().map(|run| run.agreement.unwrap_or(0.0)).collect::<Vec<_>>())
}

/// The share of the runs' intervals that hold the long run's value.
pub fn coverage(runs: &[ValueResult], long: &ValueResult) -> f64 {
    let truth = long.values();
    let covers = |run: &ValueResult| {
        let intervals = run.rows.iter().filter_map(|row| row.interval).zip(&truth);
        mean(&intervals.map(|((low, high), truth)| f64::from((low..=high).contains(truth))).collect::<Vec<_>>())
    };
    mean(&runs.iter().map(covers).collect::<Vec<_>>())
}

/// The mean Spearman correlation of `runs` with a run on the same rows in another order.
pub fn across_orders(runs: &[ValueResult], reordered: &ValueResult, order: &[usize]) -> f64 {
    let with = |run: &ValueResult| {
        let moved: Vec<f64> = order.iter().filter_map(|&row| run.rows[row].value).collect();
        spearman(&moved, &reordered.values()).unwrap_or(0.0)
    };
    mean(&runs.iter().map(with).collect::<Vec<_>>())
}
