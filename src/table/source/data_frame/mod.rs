//! A program's own table, such as a pandas frame: named columns that have types, and nothing to guess about their layout.
//!
//! Its numbers are read where they lie. A cell is spelled only when a rule asks how it is written, and most rules have
//! their answer after a few rows.

mod array;
mod saved;

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::grid::{MAX_COLUMNS, MAX_RECORDS};
use super::{CellType, Declared, Declares, FileTraits, Grid, Parsed};
use crate::refusal::{Result, refuse};
use crate::wording::{fixed, quoted};
pub use array::{Array, Dtype};

const ROWS_SPELLED_AT_ONCE: usize = 64;
/// About how many letters a number takes.
const LETTERS: usize = 12;

/// What a column's array stands for. Where there are names, it has each row's place among them, and any other number is
/// missing. Projects store this.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Holds {
    Numbers,
    Categories(Vec<String>),
    Strings(Vec<String>),
    /// Dates, truth values, decimals and the like, which are read by their names as a file's cells are.
    Values(Vec<String>),
}

#[derive(Debug, Clone)]
pub struct DataColumn {
    pub name: String,
    pub holds: Holds,
    pub array: Array,
}

#[derive(Debug, Clone)]
pub struct DataFrame {
    rows: usize,
    columns: Vec<DataColumn>,
}

impl DataColumn {
    fn names(&self) -> Option<&[String]> {
        match &self.holds {
            Holds::Numbers => None,
            Holds::Categories(names) | Holds::Strings(names) | Holds::Values(names) => Some(names),
        }
    }

    fn name_at(&self, row: usize) -> Option<&str> {
        let (names, code) = (self.names()?, self.array.get(row, 0));
        Some(names.get(code as usize).filter(|_| code >= 0.0).map_or("", String::as_str))
    }

    fn declares(&self) -> Declares {
        let is_code = |name: &String| name.bytes().all(|byte| byte.is_ascii_digit());
        match &self.holds {
            Holds::Numbers => Declares::Numbers,
            Holds::Categories(_) => Declares::Levels,
            // Someone kept these as strings so that they would not be numbers.
            Holds::Strings(names) if 2 * names.len() <= self.array.rows && names.iter().all(is_code) => {
                Declares::Levels
            }
            Holds::Strings(_) => Declares::Strings,
            Holds::Values(_) => Declares::Nothing,
        }
    }

    /// The bytes that its cells take as text: those that have names, and about how many its numbers would.
    fn text_size(&self) -> [usize; 2] {
        let rows = self.array.rows;
        match self.names() {
            Some(_) => [(0..rows).flat_map(|row| self.name_at(row)).map(str::len).fold(0, usize::saturating_add), 0],
            None => [0, (rows * self.array.width).saturating_mul(LETTERS)],
        }
    }
}

impl DataFrame {
    pub fn new(columns: Vec<DataColumn>) -> Result<Self> {
        let Some(rows) = columns.first().map(|column| column.array.rows) else { refuse!("The table has no columns.") };
        if let Some(other) = columns.iter().find(|column| column.array.rows != rows) {
            refuse!("Column {} is not as long as the first.", quoted(&other.name));
        }
        for (count, most, noun) in [(rows, MAX_RECORDS, "rows"), (columns.len(), MAX_COLUMNS, "columns")] {
            if count > most {
                refuse!("The table has more {noun} than the limit of {}.", fixed(most as f64, 0));
            }
        }
        Ok(Self { rows, columns })
    }

    fn text_size(&self) -> [usize; 2] {
        let add = |sum: [usize; 2], size: [usize; 2]| [0, 1].map(|part| sum[part].saturating_add(size[part]));
        self.columns.iter().map(DataColumn::text_size).fold([0; 2], add)
    }

    pub(in crate::table) fn parsed(self) -> Parsed {
        let declared =
            self.columns.iter().map(|it| Declared { name: it.name.clone(), declares: it.declares() }).collect();
        let (rows, width) = (self.rows, self.columns.len());
        let spelled = vec![OnceCell::new(); width * rows.div_ceil(ROWS_SPELLED_AT_ONCE)];
        let grid = Grid::lent(FrameCells { frame: self, spelled }, rows, width);
        Parsed { grid, declared, traits: FileTraits::with_points(), ..Parsed::default() }
    }
}

/// A frame as a grid sees it. A cell's place counts down one column after another.
#[derive(Debug)]
pub(super) struct FrameCells {
    frame: DataFrame,
    spelled: Vec<OnceCell<Box<[String]>>>,
}

impl FrameCells {
    #[inline(never)]
    pub fn text(&self, place: usize) -> &str {
        let DataFrame { rows, columns } = &self.frame;
        let (at, row) = (place / rows, place % rows);
        columns[at].name_at(row).unwrap_or_else(|| {
            let (block, first) = (row / ROWS_SPELLED_AT_ONCE, row - row % ROWS_SPELLED_AT_ONCE);
            let spell = || (first..*rows).take(ROWS_SPELLED_AT_ONCE).map(|row| columns[at].array.spell(row)).collect();
            &self.spelled[block * columns.len() + at].get_or_init(spell)[row - first]
        })
    }

    pub fn cell_type(&self, at: usize) -> CellType {
        let column = &self.frame.columns[at];
        match column.holds {
            Holds::Numbers if column.array.is_list() => CellType::List,
            Holds::Numbers => CellType::Number,
            Holds::Categories(_) | Holds::Strings(_) => CellType::Text,
            Holds::Values(_) => CellType::Plain,
        }
    }

    pub fn array(&self, at: usize) -> Option<&Array> {
        self.frame.columns.get(at).filter(|column| column.names().is_none()).map(|column| &column.array)
    }
}
