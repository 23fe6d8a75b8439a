//! What a few rows have in common that their peers lack: a source, a category or a range of one column.

use super::Dataset;
use crate::stats::{argmax, counts};
use crate::table::{Cells, Feature, Legend};
use crate::wording::{date, fixed, quoted, significant};

/// How often rows that were drawn at random may be said to share something, over all that is tried.
const BY_CHANCE: f64 = 0.01;
const FEWEST_ROWS: usize = 4;
/// A trait is told if at least this share of the rows have it, and at most this share of their peers.
const MOST_OF_THE_ROWS: f64 = 0.6;
const FEW_OF_THE_PEERS: f64 = 0.55;

struct Trait {
    /// What the rows do, such as "come from “B”".
    phrase: String,
    rows: usize,
    peers: usize,
    /// The chance that as many random peers would have it, or one like it in this column.
    chance: f64,
}

struct Search<'a> {
    rows: &'a [usize],
    peers: &'a [usize],
}

impl Dataset {
    /// A sentence about `rows`, which are among `peers`, if they share something beyond chance.
    pub fn in_common(&self, rows: &[usize], peers: &[usize]) -> Option<String> {
        if rows.len() < FEWEST_ROWS {
            return None;
        }
        let search = Search { rows, peers };
        let Trait { phrase, rows: having, peers: others, .. } =
            self.common_source(&search).or_else(|| self.common_cell(&search))?;
        let [rows, others, peers] = [rows.len(), others - having, peers.len() - rows.len()];
        let [having, rows, others, peers] = [having, rows, others, peers].map(|count| fixed(count as f64, 0));
        let which = if having == rows { format!("All {rows}") } else { format!("{having} of these {rows}") };
        Some(format!("{which} {phrase}, against {others} of the class’s other {peers} rows."))
    }

    fn common_source(&self, search: &Search) -> Option<Trait> {
        let names = Some(&self.sources.names).filter(|names| !names.is_empty())?;
        let found = search.category(|row| self.sources.of_rows[row], |it| format!("come from {}", quoted(&names[it])));
        found.filter(|found| found.chance < BY_CHANCE / 2.0)
    }

    fn common_cell(&self, search: &Search) -> Option<Trait> {
        let of_column = |Feature { name, cells }: &Feature| match (cells, self.legends.get(name)) {
            (Cells::Categories(codes), Some(Legend::Categories(names))) => {
                search.category(|row| codes[row] as usize, |code| format!("have {} in {}", names[code], quoted(name)))
            }
            // That one pixel is dark tells a reader nothing.
            (Cells::Numbers(numbers), legend) if !name.to_lowercase().starts_with("pixel") => {
                let write = if legend == Some(&Legend::Dates) { date } else { significant };
                search.range(numbers, name, write)
            }
            _ => None,
        };
        let best = self.features.iter().filter_map(of_column).min_by(|a, b| a.chance.total_cmp(&b.chance));
        best.filter(|found| found.chance * (self.features.len() as f64) < BY_CHANCE / 2.0)
    }
}

impl Search<'_> {
    /// `tries` counts the traits like it that could have been found in its place.
    fn measure(&self, has: impl Fn(usize) -> bool, tries: usize, phrase: String) -> Option<Trait> {
        let [rows, peers] = [self.rows, self.peers].map(|all| all.iter().filter(|&&row| has(row)).count());
        let stands_out = rows as f64 >= MOST_OF_THE_ROWS * self.rows.len() as f64
            && peers as f64 <= FEW_OF_THE_PEERS * self.peers.len() as f64;
        let chance = || tries as f64 * hypergeometric_tail(rows, self.rows.len(), peers, self.peers.len());
        stands_out.then(|| Trait { phrase, rows, peers, chance: chance() })
    }

    fn category(&self, code: impl Fn(usize) -> usize, phrase: impl Fn(usize) -> String) -> Option<Trait> {
        let kinds = self.peers.iter().map(|&row| code(row)).max()? + 1;
        let commonest = argmax(counts(self.rows.iter().map(|&row| code(row)), kinds))?;
        self.measure(|row| code(row) == commonest, kinds, phrase(commonest))
    }

    /// Tries both tails and the middle, each with all the rows and with four fifths of them.
    fn range(&self, numbers: &[f64], column: &str, write: fn(f64) -> String) -> Option<Trait> {
        let mut cells: Vec<f64> = self.rows.iter().map(|&row| numbers[row]).filter(|cell| !cell.is_nan()).collect();
        cells.sort_by(f64::total_cmp);
        let (last, column) = (cells.len().checked_sub(1)?, quoted(column));
        let ranges = [0, cells.len() / 5].into_iter().flat_map(|spare| {
            let (low, high) = (cells[spare / 2], cells[last - spare / 2]);
            let (least, most) = (cells[spare], cells[last - spare]);
            let between = if low < high {
                format!("from {} to {}", write(low), write(high))
            } else {
                format!("at {}", write(low))
            };
            [
                (least..=f64::MAX, 1, format!("at {} or more", write(least))),
                (f64::MIN..=most, 1, format!("at {} or less", write(most))),
                // A range in the middle could have been found anywhere along the column.
                (low..=high, 2 * cells.len(), between),
            ]
        });
        let found = ranges.filter_map(|(range, tries, words)| {
            self.measure(|row| range.contains(&numbers[row]), 6 * tries, format!("have {column} {words}"))
        });
        found.min_by(|a, b| a.chance.total_cmp(&b.chance))
    }
}

/// The chance of `found` or more marked items among `drawn`, where `marked` of `all` are.
fn hypergeometric_tail(found: usize, drawn: usize, marked: usize, all: usize) -> f64 {
    let log_choose = |n: usize, k: usize| (0..k).map(|i| ((n - i) as f64 / (k - i) as f64).ln()).sum::<f64>();
    let possible = (found..=drawn.min(marked)).filter(|hits| drawn - hits <= all - marked);
    let log_ways = |hits: usize| log_choose(marked, hits) + log_choose(all - marked, drawn - hits);
    possible.map(|hits| (log_ways(hits) - log_choose(all, drawn)).exp()).sum()
}
