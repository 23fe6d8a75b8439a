//! A person's verdicts on rows, and the file that holds them: a line for each row, with its right label.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::cell::Matching;
use super::keys::RowKey;
use super::options::find_name;
use super::source::{Line, records};
use super::{Decision, Table, write_csv};
use crate::refusal::{Refusal, Result, refuse};
use crate::wording::{self, number_text, quoted};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Check {
    /// The row's right label. It may name a class that no row has yet.
    Label(String),
    NoClass,
    CannotTell,
}

/// Each with its row's number in the file, from 1.
#[tsify::declare]
pub type Checks = Vec<(usize, Check)>;

impl Check {
    /// What follows for a row that the file labels `given`.
    pub fn decision(&self, given: Option<&str>) -> Option<Decision> {
        match self {
            Self::Label(label) if Some(label.as_str()) == given => Some(Decision::Keep),
            Self::Label(label) => Some(Decision::Relabel { label: label.clone() }),
            Self::NoClass => Some(Decision::Drop),
            Self::CannotTell => None,
        }
    }

    /// A class's own name comes first. Where one is called - or ?, the mark is doubled.
    fn read(cell: &str, classes: &[String]) -> Option<Self> {
        let is_all = |marks: &[char]| !cell.is_empty() && cell.trim_matches(marks).is_empty();
        let key = Matching::Loose.key(cell);
        let exact = classes.iter().find(|class| *class == cell);
        match exact.or_else(|| classes.iter().find(|class| Matching::Loose.key(class) == key)) {
            Some(class) => Some(Self::Label(class.clone())),
            None if is_all(&['-', '–', '—', '−']) => Some(Self::NoClass),
            None if is_all(&['?', '？']) => Some(Self::CannotTell),
            None => (!Matching::Loose.is_missing(cell)).then(|| Self::Label(cell.into())),
        }
    }

    fn written(&self, classes: &[String]) -> String {
        let mark = |mark: &str| mark.repeat(1 + usize::from(classes.iter().any(|class| class == mark)));
        match self {
            Self::Label(label) => label.clone(),
            Self::NoClass => mark("-"),
            Self::CannotTell => mark("?"),
        }
    }
}

impl Table {
    /// `classes` are those of the table and of its dev and test files.
    pub fn read_checks(&self, file: &[u8], classes: &[String]) -> Result<Checks> {
        let checks = records(file).and_then(|lines| self.checks_in(&lines, classes.to_vec()));
        checks.map_err(|cause| Refusal::new(format!("File of checks: {cause}")))
    }

    /// The key and the label's column, if `cells` is the header. The table's own names for them will do too.
    fn checks_header(&self, cells: &[String]) -> Option<(RowKey, usize)> {
        let label = find_name(cells, "label").or(find_name(cells, &self.names()[self.summary.label]))?;
        Some((self.row_key(cells)?, label))
    }

    fn checks_in(&self, lines: &[Line], mut classes: Vec<String>) -> Result<Checks> {
        let header = lines.iter().zip(1..).find_map(|((_, cells), top)| Some((top, self.checks_header(cells)?)));
        let Some((top, (key, label))) = header else {
            refuse!("Its header must name the columns “row” (or “id”) and “label”, which holds the right label.");
        };
        let mut checks: BTreeMap<usize, (usize, Check)> = BTreeMap::new();
        for (line, cells) in &lines[top..] {
            let cell = |column: usize| cells.get(column).map_or("", |cell| cell.trim());
            let Some(mut check) = Check::read(cell(label), &classes) else { continue };
            let row = key.row(*line, cells)?;
            match (&mut check, &self.bands) {
                (Check::Label(text), Some(bands)) if self.summary.numeric => {
                    let meant = if text.eq_ignore_ascii_case("ok") {
                        self.cell(row - 1, self.summary.label)
                    } else {
                        text.as_str()
                    };
                    let Some(number) = bands.number(meant) else {
                        refuse!(
                            "On line {line}, {} is no number. Give the right one, or “ok” if it is right.",
                            quoted(text)
                        );
                    };
                    *text = number_text(number);
                }
                (Check::Label(class), _) if classes.contains(class) => {}
                (Check::Label(class), Some(_)) => {
                    refuse!("On line {line}, {} is none of the bands {}.", quoted(class), wording::names(&classes))
                }
                (Check::Label(class), None) => classes.push(class.clone()),
                _ => {}
            }
            if let Some((earlier, _)) = checks.insert(row, (*line, check.clone())).filter(|other| other.1 != check) {
                refuse!("Lines {earlier} and {line} give row {row} different labels. Keep one of them.");
            }
        }
        Ok(checks.into_iter().map(|(row, (_, check))| (row, check)).collect())
    }

    /// A file of checks for these rows, with their cells to judge by. An unchecked row's label is left blank.
    pub fn write_checks(&self, rows: &[usize], checks: &[(usize, Check)]) -> Vec<u8> {
        let checks: BTreeMap<usize, &Check> = checks.iter().map(|(row, check)| (*row, check)).collect();
        let line = |opening: [String; 2], mut cells: Vec<&str>| -> Vec<String> {
            cells[..=self.summary.label].rotate_right(1);
            opening.into_iter().chain(cells.into_iter().map(String::from)).collect()
        };
        let mut names: Vec<&str> = self.names().iter().map(String::as_str).collect();
        names[self.summary.label] = "given_label";
        let of_row = |&row: &usize| {
            let label = checks.get(&row).map(|check| check.written(&self.labels.classes)).unwrap_or_default();
            line([row.to_string(), label], self.row(row.wrapping_sub(1)))
        };
        write_csv([line(["row", "label"].map(String::from), names)].into_iter().chain(rows.iter().map(of_row))).into()
    }
}
