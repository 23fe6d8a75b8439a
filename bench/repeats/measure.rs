//! What a valuation with no dev file says about itself, beside what other seeds really give.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use shapley_lab::data::Dataset;
use shapley_lab::job::Job;
use shapley_lab::stats::{mean, spearman};
use shapley_lab::table::{ReadOptions, RoleChoice, Table, write_csv};
use shapley_lab::valuation::{Mode, Report, Settings, Valuation, Worth};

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
        let summary = self.table.summary();
        let roles = summary.columns.into_iter().map(|column| RoleChoice { column: column.name, role: column.role });
        let options = ReadOptions { roles: roles.collect(), header_row: Some(1), ..ReadOptions::default() };
        (Table::read(write_csv(lines).as_bytes(), &options).unwrap().dataset(None, None).unwrap(), order)
    }
}

/// With no `rounds`, until it settles or gives up. A method that does not sample takes a split for every 20 of them.
pub fn value(dataset: &Dataset, method: &str, seed: u32, rounds: Option<usize>) -> Report {
    let mode = if rounds.is_some() { Mode::Rounds } else { Mode::UntilStable };
    let splits = rounds.map(|rounds| rounds / 20);
    let settings = Settings { method: method.into(), seed, mode, splits, ..Settings::default() };
    Valuation::new(dataset.clone(), &settings).unwrap().complete(rounds.unwrap_or(usize::MAX)).unwrap()
}

pub fn column(report: &Report, pick: impl Fn(&Worth) -> f64) -> Vec<f64> {
    report.rows.iter().filter_map(|row| row.worth.as_ref()).map(pick).collect()
}

/// The mean Spearman correlation in pairs of runs.
pub fn really(runs: &[Report], pick: fn(&Worth) -> f64) -> f64 {
    let of_pair = |[a, b]: &[Report; 2]| spearman(&column(a, pick), &column(b, pick)).unwrap_or(0.0);
    mean(&runs.as_chunks().0.iter().map(of_pair).collect::<Vec<_>>())
}

pub fn said(runs: &[Report]) -> f64 {
    mean(&runs.iter().map(|run| run.agreement.unwrap_or(0.0)).collect::<Vec<_>>())
}

/// The share of the runs' intervals that hold the long run's value.
pub fn coverage(runs: &[Report], long: &Report) -> f64 {
    let truth = long.values().1;
    let covers = |run: &Report| {
        let (low, high) =
            (column(run, |worth| worth.interval.unwrap().0), column(run, |worth| worth.interval.unwrap().1));
        mean(&(0..truth.len()).map(|row| f64::from((low[row]..=high[row]).contains(&truth[row]))).collect::<Vec<_>>())
    };
    mean(&runs.iter().map(covers).collect::<Vec<_>>())
}

/// The mean Spearman correlation of `runs` with a run on the same rows in another order.
pub fn across_orders(runs: &[Report], reordered: &Report, order: &[usize]) -> f64 {
    let with = |run: &Report| {
        let moved: Vec<f64> = order.iter().filter_map(|&row| Some(run.rows[row].worth.as_ref()?.value)).collect();
        spearman(&moved, &reordered.values().1).unwrap_or(0.0)
    };
    mean(&runs.iter().map(with).collect::<Vec<_>>())
}
