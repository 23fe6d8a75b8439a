//! Numbers the classes or categories of a column by first appearance, taking different spellings of one as one.

use std::collections::{HashMap, HashSet};

use super::Legend;
use crate::notice::{Notice, Remedy};
use crate::stats::counts;
use crate::table::cell::Matching;
use crate::table::layout::TableColumn;
use crate::wording::{listed, quoted};

pub(in crate::table) fn read_literally(column: &str) -> Remedy {
    Remedy::new(format!("Read {} literally", quoted(column)), "literal", column)
}

#[derive(Debug, Default)]
pub(in crate::table) struct Categories {
    /// Each category as first written. The one for missing cells has an empty name.
    pub names: Vec<String>,
    matching: Matching,
    codes: HashMap<String, u32>,
    /// The key of one more spelling that stands for a missing cell.
    pub blank: Option<String>,
    /// Spellings whose category is settled, whatever their keys are.
    pinned: HashMap<String, u32>,
    /// Other spellings that were met, each with its category.
    merged: Vec<(String, u32)>,
}

impl Categories {
    pub fn new(matching: Matching) -> Self {
        Self { matching, ..Self::default() }
    }

    /// Starts from these categories, and then that of missing cells, with these spellings in them.
    pub fn pin<'a>(&mut self, names: &[String], spellings: impl Iterator<Item = (&'a str, usize)>) {
        self.names = [names, &[String::new()]].concat();
        self.codes =
            self.names.iter().enumerate().rev().map(|(code, name)| (self.matching.key(name), code as u32)).collect();
        let spellings: HashMap<&str, usize> = spellings.collect();
        self.pinned = spellings.into_iter().map(|(cell, code)| (cell.into(), code as u32)).collect();
    }

    /// The code of each cell. Categories that are new get the next codes.
    pub fn encode(&mut self, column: TableColumn) -> Vec<u32> {
        let mut spellings: HashMap<&str, u32> = HashMap::new();
        let known_before = self.names.len();
        let mut codes = Vec::with_capacity(column.grid.len());
        for record in column.grid.records() {
            let written = record.padded_cell(column.at);
            codes.push(*spellings.entry(written).or_insert_with(|| {
                let cell = record.cell(column.at);
                let key = self.matching.key(cell);
                let is_missing = self.matching.is_missing(cell) || self.blank.as_ref() == Some(&key);
                let next = self.names.len() as u32;
                let pinned = self.pinned.get(cell).copied();
                let (cell, key) = if is_missing { ("", String::new()) } else { (cell, key) };
                let code = pinned.unwrap_or_else(|| *self.codes.entry(key).or_insert(next));
                if code == next {
                    self.names.push(cell.to_owned());
                } else if !cell.is_empty() && (code as usize >= known_before || cell != self.names[code as usize]) {
                    self.merged.push((cell.to_owned(), code));
                }
                code
            }));
        }
        codes
    }

    /// How many categories there are, that of missing cells aside.
    pub fn present(&self) -> usize {
        self.names.len() - usize::from(self.codes.contains_key(""))
    }

    /// A cell that was merged with another or taken for missing, and that a literal reading would keep apart.
    pub fn doubtful<'a>(&self, column: TableColumn<'a>) -> Option<&'a str> {
        let is_merged = |cell: &str| {
            self.codes.get(&self.matching.key(cell)).is_some_and(|&code| self.names[code as usize] != cell)
        };
        let is_word = |cell: &str| !cell.is_empty() && cell.chars().all(char::is_alphabetic);
        let mut seen = HashSet::new();
        column
            .cells()
            .find(|cell| seen.insert(*cell) && ((is_word(cell) && self.matching.is_missing(cell)) || is_merged(cell)))
    }

    /// `pooled` is the code that stands for all the rarer categories, if one does.
    pub fn legend(&self, pooled: Option<usize>) -> Legend {
        let words = |(code, name): (usize, &String)| match name.as_str() {
            _ if pooled == Some(code) => "a rare value".into(),
            "" => "a blank".into(),
            name => quoted(name),
        };
        Legend::Categories(self.names.iter().enumerate().map(words).collect())
    }

    /// Tells of the spellings merged since the last notice.
    pub fn take_notice(&mut self, column: &str) -> Option<Notice> {
        let mut merged = std::mem::take(&mut self.merged);
        merged.sort_unstable();
        merged.dedup();
        let pairs = merged.iter().map(|(other, code)| match &self.names[*code as usize] {
            name if name == other => format!("{} however padded", quoted(name)),
            name => format!("{} with {}", quoted(other), quoted(name)),
        });
        (!merged.is_empty()).then(|| {
            let message = format!("In column {}, spellings were merged: {}.", quoted(column), listed(pairs));
            Notice::new("merged-spellings", message).about([column]).with_remedy(read_literally(column))
        })
    }
}

/// Keeps the `most - 1` categories that are commonest among the first `rows` cells, and makes the rest one, whose
/// code it gives.
pub(in crate::table) fn pool(codes: &mut [u32], rows: usize, most: usize) -> Option<usize> {
    let kinds = codes.iter().max().map_or(0, |&last| last as usize + 1);
    let sizes = counts(codes[..rows].iter().map(|&code| code as usize), kinds);
    let mut order: Vec<usize> = (0..kinds).filter(|&code| sizes[code] > 0).collect();
    order.sort_by_key(|&code| std::cmp::Reverse(sizes[code]));
    (order.len() > most).then(|| {
        let mut pooled = vec![order[most - 1] as u32; kinds];
        order[..most].iter().for_each(|&code| pooled[code] = code as u32);
        codes.iter_mut().for_each(|code| *code = pooled[*code as usize]);
        order[most - 1]
    })
}
