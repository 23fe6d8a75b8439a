//! Finds the line that names the columns, by how unlike the rows below it it is.

use std::collections::{HashMap, HashSet};

use crate::table::cell::{is_missing_number, is_quantity};
use crate::table::options::is_label_name;
use crate::table::source::{Grid, Record};

/// How far down a header is looked for.
pub(in crate::table) const TOP_RECORDS: usize = 100;
const SAMPLED_RECORDS: usize = 300;
/// With fewer rows, a pattern in a table may well be chance.
pub(in crate::table) const ENOUGH_ROWS: usize = 10;
const UNITS: [&str; 24] = [
    "mm", "cm", "m", "km", "in", "ft", "mg", "g", "kg", "lb", "ml", "l", "s", "min", "h", "days", "years", "%", "°c",
    "$", "€", "usd", "eur", "-",
];

/// What the first records of a file hold in each column.
pub(in crate::table) struct Opening<'a> {
    records: Vec<Record<'a>>,
    columns: Vec<Contents>,
    width: usize,
}

#[derive(Default, Clone)]
struct Contents {
    quantities: usize,
    words: HashMap<String, usize>,
    numeric: bool,
    /// Whether its words are mostly ones that recur.
    categorical: bool,
}

impl<'a> Opening<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let records: Vec<Record> = grid.records().take(SAMPLED_RECORDS).collect();
        let mut columns = vec![Contents::default(); records.iter().map(|record| record.filled()).max().unwrap_or(0)];
        for (column, cell) in records.iter().filter(|record| size(**record) > 1).flat_map(|record| record.entries()) {
            if is_quantity(cell) {
                columns[column].quantities += 1;
            } else if !is_missing_number(cell) {
                *columns[column].words.entry(cell.to_lowercase()).or_default() += 1;
            }
        }
        for tally in &mut columns {
            let words: usize = tally.words.values().sum();
            tally.numeric = tally.quantities > 0 && tally.quantities >= words;
            tally.categorical = words >= 2 * tally.words.len();
        }
        Self { records, columns, width: grid.usual_width() }
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        self.columns.get(column).is_some_and(|tally| tally.numeric)
    }

    /// The index of the header among the records.
    pub fn header(&self) -> Option<usize> {
        let top = || self.records.iter().copied().enumerate().take(TOP_RECORDS);
        let fits = |record: Record| record.filled() <= self.width && record.written() >= self.width;
        // Titles and notes have fewer cells than the table, so the header comes no later than the first full line.
        let fullest = top().filter(|&(_, record)| fits(record)).map(|(_, record)| size(record)).max()?;
        let (first_full, _) = top().find(|&(_, record)| fits(record) && size(record) == fullest)?;
        let candidates = || top().take(first_full + 1).filter(|&(_, record)| self.names_columns(record));
        let fitting = candidates().filter(|&(_, record)| fits(record) && 2 * size(record) >= fullest);
        let best = fitting.min_by_key(|&(_, record)| fullest - size(record));
        // Names that do not fit the rows are still the header, so that the mismatch is reported.
        let misfit = || candidates().rfind(|&(_, record)| size(record) > 1 && !is_comment(record));
        let (index, record) = best.or_else(misfit)?;
        let superseded = self.records.get(index + 1).is_some_and(|&next| self.supersedes(next, record));
        Some(index + usize::from(superseded))
    }

    /// Whether the record under the header gives units or descriptions, not data.
    pub fn is_subheading(&self, record: Record<'a>) -> bool {
        let above_numbers = || record.entries().filter(|&(column, _)| self.is_numeric(column));
        let mut above_words = record.entries().filter(|&(column, _)| !self.is_numeric(column));
        let wordy = above_numbers().all(|(_, cell)| !is_quantity(cell))
            && above_numbers().any(|(_, cell)| !is_missing_number(cell));
        let large = self.records.len() > ENOUGH_ROWS && above_numbers().count() > 1;
        let no_units = above_numbers().count() > 1 && record.entries().all(|(_, cell)| cell == "-");
        let recurs = self.recurring(record);
        no_units
            || (wordy && above_words.all(|(column, cell)| cell == "-" || (!recurs(column) && (large || is_unit(cell)))))
    }

    /// In a header of two lines the lower holds the names, unless it holds units.
    fn supersedes(&self, lower: Record<'a>, upper: Record) -> bool {
        let names: HashSet<&str> = lower.entries().map(|(_, cell)| cell).collect();
        let units = names.iter().filter(|name| is_unit(name)).count();
        let upper_names_label = upper.entries().any(|(_, cell)| is_label_name(cell));
        self.is_subheading(lower) && names.len() >= size(upper) && 2 * units < names.len() && !upper_names_label
    }

    fn names_columns(&self, record: Record<'a>) -> bool {
        if self.width == 1 && size(record) == 1 {
            return self.heads_a_lone_column(record);
        }
        let (mut like_names, mut like_data) = (0, 0);
        let recurs = self.recurring(record);
        for (column, cell) in record.entries().filter(|(_, cell)| !is_missing_number(cell)) {
            match (self.is_numeric(column), is_quantity(cell)) {
                (true, true) => like_data += 1,
                (false, _) if recurs(column) => like_data += 1,
                _ if is_label_name(cell) && size(record) > 1 => return true,
                (true, false) => like_names += 2,
                (false, _) => like_names += usize::from(self.columns[column].categorical),
            }
        }
        like_names > like_data || (like_data == 0 && size(record) > 1) || self.numbers_the_columns(record)
    }

    /// One word, on the first line and on no other.
    fn heads_a_lone_column(&self, record: Record<'a>) -> bool {
        let is_word = !record.cell(0).contains(' ') && !is_quantity(record.cell(0));
        is_word && self.records.iter().rposition(|&other| same_cells(other, record)) == Some(0)
    }

    /// Names such as 0, 1, 2 or 2021, 2022, 2023.
    fn numbers_the_columns(&self, record: Record<'a>) -> bool {
        let run_length = |record: Record| {
            let numbers: Vec<i64> = record.entries().filter_map(|(_, cell)| cell.parse().ok()).collect();
            (numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))).then_some(numbers.len())
        };
        let words = || record.entries().filter(|&(_, cell)| !is_quantity(cell));
        let (run, recurs) = (run_length(record), self.recurring(record));
        // With no word to back it up, the run has to be longer.
        let needed = if words().count() > 0 { 2 } else { 4 };
        self.records.len() > ENOUGH_ROWS
            && run.is_some_and(|run| run >= needed && run + words().count() == size(record))
            && words().all(|(column, _)| self.columns[column].categorical && !recurs(column))
            && self.records.iter().filter(|&&other| run_length(other) == run).count() == 1
    }

    /// Tells whether the record's word in a column is found there again, other than in copies of a header.
    fn recurring(&self, record: Record<'a>) -> impl Fn(usize) -> bool {
        let copies = self.records.iter().filter(|&&other| same_cells(other, record)).count();
        let own = if record.entries().any(|(_, cell)| is_quantity(cell)) { 1 } else { copies.max(1) };
        move |column| {
            let found = self.columns.get(column).and_then(|tally| tally.words.get(&record.cell(column).to_lowercase()));
            found.is_some_and(|&found| found > own)
        }
    }
}

pub(in crate::table) fn same_cells(one: Record, other: Record) -> bool {
    one.filled() == other.filled() && (0..one.filled()).all(|at| one.cell(at).eq_ignore_ascii_case(other.cell(at)))
}

pub(in crate::table) fn is_comment(record: Record) -> bool {
    record.cell(0).split(' ').next().is_some_and(|opening| matches!(opening, "#" | "##" | "//"))
}

/// How many cells are not blank.
fn size(record: Record) -> usize {
    record.entries().count()
}

fn is_unit(cell: &str) -> bool {
    cell.starts_with(['(', '[']) || UNITS.contains(&cell.to_lowercase().as_str())
}
