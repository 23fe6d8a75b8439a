//! A column of numbers or dates: how it is spelled, and its values.

use std::collections::HashMap;

use super::checks::ignore;
use crate::notice::{Notice, Remedy};
use crate::options::Decimal;
use crate::refusal::{Refusal, Result};
use crate::table::cell::{COMMA, CellValue, Convention, POINT, date, is_missing_number, number, strange_sign};
use crate::table::layout::{ENOUGH_ROWS, Frame, TableColumn};
use crate::table::source::{Array, Record};
use crate::wording::{places, quoted};

/// How to read the cells of one column.
#[derive(Debug, Clone, Default)]
pub(crate) struct Spelling {
    pub dates: bool,
    /// Whether half or more of its cells are numbers, whatever its role.
    pub has_numbers: bool,
    /// The unit beside most of its numbers, if any.
    pub unit: String,
    /// A sign that its cells share, which makes no number by itself.
    pub sign: Option<char>,
    pub convention: Option<Convention>,
    /// Whether the format makes 1.234 a fraction when nothing else says.
    pub point_is_usual: bool,
}

/// What a pass over a column finds.
#[derive(Debug)]
pub(crate) struct Survey {
    pub spelling: Spelling,
    /// Cells that are not missing.
    pub present: usize,
    /// Cells that the spelling can read.
    pub readable: usize,
    /// Numbers that it cannot, because of their unit.
    pub other_units: usize,
    /// How many cells prove each convention.
    evidence: [usize; 2],
}

pub(crate) struct Quantities {
    /// NaN where missing or unreadable.
    pub values: Vec<f64>,
    pub notice: Option<Notice>,
}

impl Survey {
    #[inline(never)]
    fn of(column: TableColumn, point_is_usual: bool) -> Self {
        if let Some([present, readable]) = column.array().map(Array::census) {
            let spelling = Spelling { has_numbers: 2 * readable >= present, point_is_usual, ..Spelling::default() };
            return Self { spelling, present, readable, other_units: 0, evidence: [0; 2] };
        }
        let (mut present, mut bare, mut dates, sign) = (0, 0, 0, shared_sign(column));
        let mut units: HashMap<&str, usize> = HashMap::new();
        let (mut number_evidence, mut date_evidence) = ([0; 2], [0; 2]);
        for (record, cell) in column.grid.records().zip(column.cells()).filter(|(_, cell)| !is_missing_number(cell)) {
            present += 1;
            if let Some((reading, unit)) = number_in(cell, record.is_stored_number(column.at), sign) {
                *(if unit.is_empty() { &mut bare } else { units.entry(unit).or_default() }) += 1;
                reading.evidence().into_iter().for_each(|convention| number_evidence[convention] += 1);
            } else if let Some(reading) = date(cell) {
                dates += 1;
                reading.evidence().into_iter().for_each(|convention| date_evidence[convention] += 1);
            }
        }
        let numbers = bare + units.values().sum::<usize>();
        // A rare unit, as in one "1.2k" among plain numbers, may well change the scale.
        let commonest = units.iter().max_by_key(|&(unit, count)| (count, unit)).filter(|&(_, &count)| count >= bare);
        let unit = commonest.map_or("", |(unit, _)| unit).to_owned();
        let evidence = if dates > numbers { date_evidence } else { number_evidence };
        let has_numbers = 2 * numbers >= present;
        let spelling =
            Spelling { dates: dates > numbers, has_numbers, unit, sign, convention: proven(evidence), point_is_usual };
        let other_units = units.iter().filter(|(unit, _)| !spelling.accepts(unit, column.name)).map(|(_, n)| n).sum();
        let readable = if spelling.dates { dates } else { numbers - other_units };
        Self { spelling, present, readable, other_units, evidence }
    }

    pub fn holds_numbers(&self) -> bool {
        !self.spelling.dates && self.readable > 0 && 10 * self.readable >= 9 * self.present
    }

    /// Surveys every column. Unless a decimal mark is chosen, one that does not prove its own takes that of the others.
    pub fn of_all(frame: &Frame, decimal: Option<Decimal>) -> Vec<Self> {
        let chosen = decimal.map(|mark| if mark == Decimal::Point { POINT } else { COMMA });
        let survey = |index| Self::of(frame.column(index), frame.traits.point_is_usual);
        let mut surveys: Vec<Self> = (0..frame.names.len()).map(survey).collect();
        let numeric = surveys.iter().filter(|survey| !survey.spelling.dates && 2 * survey.readable > survey.present);
        let pooled = numeric.fold([0; 2], |sum, survey| [sum[0] + survey.evidence[0], sum[1] + survey.evidence[1]]);
        for survey in surveys.iter_mut().filter(|survey| !survey.spelling.dates) {
            survey.spelling.convention = chosen.or(survey.spelling.convention).or(proven(pooled));
        }
        surveys
    }
}

impl Spelling {
    /// Fails on a cell that can be read in two ways when nothing says which.
    pub fn read(&self, column: TableColumn) -> Result<Quantities> {
        if let Some(values) = column.array().filter(|_| !self.dates).and_then(Array::numbers) {
            return Ok(Quantities { values, notice: None });
        }
        let mut values = Vec::with_capacity(column.grid.len());
        let (mut stray_lines, mut first_stray) = (Vec::new(), None);
        for (record, cell) in column.grid.records().zip(column.cells()) {
            let reading = if self.dates {
                date(cell)
            } else {
                number_in(cell, record.is_stored_number(column.at), self.sign)
                    .filter(|(_, unit)| unit.is_empty() || self.accepts(unit, column.name))
                    .map(|found| found.0)
            };
            let usual = || (self.point_is_usual && !self.dates && !cell.contains(',')).then_some(POINT);
            values.push(match reading {
                Some(reading) => reading
                    .value(self.convention.or_else(usual))
                    .ok_or_else(|| self.ambiguous(column, record, reading))?,
                None => f64::NAN,
            });
            if reading.is_none() && !is_missing_number(cell) {
                stray_lines.push(record.line());
                first_stray.get_or_insert(cell);
            }
        }
        let notice = first_stray.map(|stray| {
            let (name, stray, lines) = (quoted(column.name), quoted(stray), places("line", &stray_lines));
            let message = format!(
                "Column {name} holds {}, so cells such as {stray} were read as missing: {lines}.",
                self.holds()
            );
            Notice::new("stray-cells", message).about([column.name])
        });
        Ok(Quantities { values, notice })
    }

    pub fn holds(&self) -> String {
        match self.unit.as_str() {
            _ if self.dates => "dates or times".into(),
            "" => "numbers".into(),
            unit => format!("numbers in {unit}"),
        }
    }

    /// A number may be bare, or carry the column's unit, which may be given in its name.
    pub fn accepts(&self, unit: &str, column_name: &str) -> bool {
        let singular = |unit: &'_ str| if unit.len() > 3 { unit.trim_end_matches('s').len() } else { unit.len() };
        let same = |other: &str| unit[..singular(unit)].eq_ignore_ascii_case(&other[..singular(other)]);
        unit.is_empty() || same(&self.unit) || column_name.split([' ', '_', '(', ')', '[', ']']).skip(1).any(same)
    }

    fn ambiguous(&self, column: TableColumn, record: Record, reading: CellValue) -> Refusal {
        let cell = quoted(record.cell(column.at));
        let place = format!("On line {}, {cell} in column {}", record.line(), quoted(column.name));
        let [point, comma] = [POINT, COMMA].map(|convention| reading.0[convention].unwrap_or(f64::NAN));
        if self.dates {
            let advice = "Write dates as year-month-day, or ignore the column.";
            let message = format!("{place} could have the day or the month first. {advice}");
            return Refusal::new(message).with_remedies([ignore(column.name)]);
        }
        let marks = ["point", "comma"].map(|mark| Remedy::new(format!("Read with a decimal {mark}"), "decimal", mark));
        Refusal::new(format!("{place} could mean {point} or {comma}. Set the decimal mark.")).with_remedies(marks)
    }
}

fn shared_sign(column: TableColumn) -> Option<char> {
    let present = || column.cells().filter(|cell| !is_missing_number(cell));
    let sign = present().take(ENOUGH_ROWS).find_map(strange_sign)?;
    (10 * present().filter(|cell| cell.contains(sign)).count() >= 9 * present().count()).then_some(sign)
}

#[inline(always)]
fn number_in(cell: &str, is_stored_number: bool, sign: Option<char>) -> Option<(CellValue, &str)> {
    if is_stored_number {
        let value = cell.parse().ok().filter(|value: &f64| value.is_finite())?;
        return Some((CellValue::plain(value), ""));
    }
    match sign.and_then(|sign| cell.matches(sign).next()) {
        Some(sign) => Some((number(cell.replacen(sign, "", 1).trim())?.0, sign)),
        None => number(cell),
    }
}

/// The convention with nearly all the evidence, so that one mistyped cell does not unsettle a column.
fn proven(evidence: [usize; 2]) -> Option<Convention> {
    (0..2).find(|&convention| evidence[convention] > 10 * evidence[1 - convention])
}
