//! A sheet's values, spelt as a text file would have them.

use std::collections::HashSet;

use calamine::{Data, ExcelDateTime};
use jiff::{SignedDuration, civil};

use crate::refusal::{Result, refuse};
use crate::table::source::grid::{MAX_COLUMNS, Typed};
use crate::table::source::{CellType, Grid, MAX_BYTES, too_large};
use crate::wording::quoted;

/// The area of the largest range that is read, blank cells included.
pub(super) const MAX_CELLS: usize = 20_000_000;
/// A workbook holds dates and times alike as days from 1900. A column that never passes this many holds times.
const LONGEST_TIME: f64 = 366.0;
const MILLISECONDS_A_DAY: f64 = 86_400_000.0;

#[derive(Default)]
pub(super) struct SheetCells {
    name: String,
    /// Those that are not blank, each with its column, under their lines.
    lines: Vec<(usize, Vec<(usize, Data)>)>,
    width: usize,
    text_size: usize,
    date_columns: HashSet<usize>,
}

pub(super) fn check_area(name: &str, width: usize, rows: usize, line: usize) -> Result<()> {
    if width > MAX_COLUMNS || width.saturating_mul(rows) > MAX_CELLS {
        refuse!(
            "The sheet {} reaches column {width} by line {line}, past the limit of {MAX_COLUMNS} columns or \
             {MAX_CELLS} cells. Copy the table alone to a new sheet.",
            quoted(name)
        );
    }
    Ok(())
}

impl SheetCells {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn add(&mut self, (line, column): (usize, usize), value: Data) -> Result<()> {
        match &value {
            Data::Empty => return Ok(()),
            Data::String(text) if text.is_empty() => return Ok(()),
            // Many cells can share one long string, so the text can outgrow the unpacked file.
            Data::String(text) => self.text_size += text.len(),
            Data::DateTime(moment) if !moment.is_duration() && moment.as_f64().abs() > LONGEST_TIME => {
                self.date_columns.insert(column);
            }
            _ => {}
        }
        match self.lines.last_mut().filter(|last| last.0 == line) {
            Some((_, cells)) => cells.push((column, value)),
            None => self.lines.push((line, vec![(column, value)])),
        }
        self.width = self.width.max(column.saturating_add(1));
        check_area(&self.name, self.width, self.lines.len() - 1, line)?;
        if self.text_size > MAX_BYTES { Err(too_large()) } else { Ok(()) }
    }

    pub fn into_grid(self) -> Result<Grid> {
        let (mut grid, mut above) = (Grid::default(), 0);
        for (line, cells) in self.lines {
            let mut row = vec![Typed::default(); self.width];
            cells
                .into_iter()
                .for_each(|(column, value)| row[column] = spell(value, self.date_columns.contains(&column)));
            grid.blank_lines.extend((line - 1 > above).then(|| above + 1));
            grid.push_typed(line, &row)?;
            above = line;
        }
        grid.square_off(0);
        Ok(grid)
    }
}

fn spell(value: Data, among_dates: bool) -> Typed {
    match value {
        Data::Int(number) => (number.to_string(), CellType::Number),
        Data::Float(number) => (spell_number(number), CellType::Number),
        Data::DateTime(moment) if among_dates && !moment.is_duration() => (spell_date(&moment), CellType::Date),
        Data::DateTime(time) => (spell_time(time.as_f64()), CellType::Time),
        Data::DateTimeIso(text) => (text, CellType::Date),
        Data::DurationIso(text) => {
            let spell = |time: SignedDuration| spell_time(time.as_millis_f64() / MILLISECONDS_A_DAY);
            (text.parse().map_or(text, spell), CellType::Time)
        }
        Data::Bool(truth) => (if truth { "TRUE" } else { "FALSE" }.into(), CellType::Boolean),
        Data::Error(error) => (error.to_string(), CellType::Error),
        other => (other.to_string(), CellType::Text),
    }
}

pub(in crate::table::source) fn spell_number(number: f64) -> String {
    if number == 0.0 || (1e-9..1e16).contains(&number.abs()) { number.to_string() } else { format!("{number:e}") }
}

fn spell_time(days: f64) -> String {
    let (sign, milliseconds) = (if days < 0.0 { "-" } else { "" }, (days.abs() * MILLISECONDS_A_DAY).round() as u64);
    let (seconds, rest) = (milliseconds / 1000, milliseconds % 1000);
    let fraction = if rest > 0 { format!(".{rest:03}") } else { String::new() };
    format!("{sign}{:02}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn spell_date(moment: &ExcelDateTime) -> String {
    let (days, (year, month, day, ..)) = (moment.as_f64(), moment.to_ymd_hms_milli());
    // The library stops at the workbook's first day, in 1899 or 1904.
    let first_day = if year == 1904 { civil::date(1904, 1, 1) } else { civil::date(1899, 12, 30) };
    let earlier = || first_day.checked_add(SignedDuration::from_hours(24 * days.floor().max(-1e7) as i64)).ok();
    let date =
        (days < 0.0).then(earlier).flatten().map_or(format!("{year}-{month:02}-{day:02}"), |date| date.to_string());
    match spell_time(days.rem_euclid(1.0)) {
        time if time == "00:00:00" || time == "24:00:00" => date,
        time => format!("{date} {time}"),
    }
}
