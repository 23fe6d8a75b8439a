//! A file read as a table: its cells as written, each column's role, and what the user should know.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::album::Album;
use super::cell::{COMMA, Convention, Matching, POINT};
use super::columns::bands::Bands;
use super::columns::categories::{Categories, read_literally};
use super::columns::checks::{Checks, ignore};
use super::columns::groups::looks_like_groups;
use super::columns::label::{self, Classes, MAX_CLASSES};
use super::columns::quantities::{Spelling, Survey};
use super::columns::roles::Reason;
use super::columns::{Cells, Rich, roles};
use super::layout::Frame;
use super::options::Role;
use super::source;
use crate::notice::{Notice, Remedy, merged};
use crate::options::{Decimal, ReadOptions};
use crate::refusal::{Refusal, Result};
use crate::wording::quoted;

#[derive(Debug)]
pub struct Table {
    pub(super) frame: Frame,
    pub(super) spellings: Vec<Spelling>,
    /// The columns of numbers that were examined, until the first dataset takes them.
    pub(super) numbers: RefCell<HashMap<usize, Vec<f64>>>,
    pub(super) summary: Summary,
    pub(super) matchings: Vec<Matching>,
    /// `None` if the table is too wide for pooling to help.
    pub(super) most_categories: Option<usize>,
    pub(super) bands: Option<Bands>,
    pub(super) options: ReadOptions,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub rows: usize,
    pub columns: Vec<ColumnSummary>,
    /// By first appearance; empty if there are too many.
    pub classes: Vec<ClassCount>,
    /// The label's place in `columns`.
    pub label: usize,
    /// The line that holds the column names. An ARFF file declares them and has no such line.
    pub header_row: Option<usize>,
    /// The mark between cells, if it is another than the comma.
    pub separator: Option<char>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Why the table cannot be valued with these roles.
    pub problem: Option<Refusal>,
    pub notices: Vec<Notice>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnSummary {
    pub name: String,
    pub role: Role,
    pub reason: String,
    /// Cells that are blank or marked as missing. Stray words among numbers are named in a notice instead.
    pub missing: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassCount {
    pub name: String,
    pub count: usize,
}

fn convention(mark: Decimal) -> Convention {
    if mark == Decimal::Point { POINT } else { COMMA }
}

impl Table {
    /// Refuses only what cannot be shown. Whatever another choice of roles could mend becomes [`Summary::problem`].
    pub fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Self> {
        let source = source::read(bytes.as_ref(), options)?;
        // If they were handed over, their memory serves what follows.
        drop(bytes);
        let frame = Frame::new(source, options.header_row)?;
        let (chosen, matchings) = (roles::chosen(&frame.names, options)?, roles::matchings(&frame, options)?);
        let surveys = Survey::of_all(&frame, options.decimal.map(convention));
        let (label, roles) = roles::assign(&frame, &surveys, &chosen, &matchings);
        let describe = |index: usize| ColumnSummary {
            name: frame.names[index].clone(),
            role: roles[index].0,
            reason: roles[index].1.to_string(),
            missing: frame.rows() - surveys[index].present,
        };
        let columns = (0..roles.len()).map(describe).collect();
        let summary = Summary {
            rows: frame.rows(),
            columns,
            classes: Vec::new(),
            label,
            header_row: frame.header_row,
            separator: frame.source.separator,
            sheets: frame.source.sheets.clone(),
            sheet: frame.source.sheet.clone(),
            problem: None,
            notices: frame.notices.clone(),
        };
        let spellings = surveys.into_iter().map(|survey| survey.spelling).collect();
        let mut table = Self {
            frame,
            spellings,
            summary,
            matchings,
            most_categories: None,
            bands: None,
            numbers: RefCell::default(),
            options: options.clone(),
        };
        let labels = table.examine_label().unwrap_or_else(|refusal| {
            table.summary.problem = Some(refusal);
            Vec::new()
        });
        table.examine_features(&labels);
        table.suggest_group(&chosen);
        if roles[label].1 == Reason::Last {
            table.suggest_label(&chosen);
        }
        table.tell_of_left_out(&roles);
        table.summary.notices = merged(std::mem::take(&mut table.summary.notices));
        Ok(table)
    }

    fn suggest_group(&mut self, chosen: &[Option<Role>]) {
        let is_free = |&index: &usize| chosen[index].is_none() && index != self.summary.label;
        let mut columns = (0..chosen.len()).filter(is_free).map(|index| self.frame.column(index));
        let found = columns.find(|&column| !chosen.contains(&Some(Role::Group)) && looks_like_groups(column));
        let Some(name) = found.map(|column| column.name.to_owned()) else { return };
        let message = format!(
            "Column {} looks like an identifier, and it repeats. If rows that share one belong together, make it the \
             group, or the scores will be flattered.",
            quoted(&name)
        );
        let remedy = Remedy::new(format!("Group by {}", quoted(&name)), "group", &*name);
        self.summary.notices.push(Notice::new("likely-group", message).about([name]).with_remedy(remedy));
    }

    fn suggest_label(&mut self, chosen: &[Option<Role>]) {
        let Some(index) = label::likelier(&self.frame, chosen, self.summary.label) else { return };
        let name = &self.frame.names[index];
        let [guess, other] = [&self.frame.names[self.summary.label], name].map(|name| quoted(name));
        let message = format!("{guess} was taken as the label only for being last. {other} may be the one to predict.");
        let remedy = Remedy::new(format!("Predict {other}"), "label", &**name);
        self.summary.notices.insert(0, Notice::new("guessed-label", message).about([name]).with_remedy(remedy));
    }

    fn tell_of_left_out(&mut self, roles: &[(Role, Reason)]) {
        for (name, (role, reason)) in self.frame.names.iter().zip(roles) {
            let (code, option) = match (role, reason) {
                (Role::Ignored, Reason::Sentences) => ("unused-text", Some("text")),
                (Role::Ignored, Reason::Lists) => ("unused-vector", Some("vector")),
                (Role::Ignored, Reason::MixedUnits) => ("mixed-units", None),
                _ => continue,
            };
            let message = format!("Column {} holds {reason}, and was left out.", quoted(name));
            let remedy = option.map(|option| Remedy::new(format!("Use {}", quoted(name)), option, &**name));
            self.summary.notices.push(Notice::new(code, message).about([name]).with_remedy(remedy));
        }
    }

    pub fn album(&self) -> Option<&Album> {
        self.frame.source.album.as_ref()
    }

    pub(super) fn decimal(&self) -> Option<Convention> {
        self.options.decimal.map(convention)
    }

    pub fn summary(&self) -> Summary {
        self.summary.clone()
    }

    pub fn names(&self) -> &[String] {
        &self.frame.names
    }

    pub(super) fn column_with(&self, role: Role) -> Option<usize> {
        self.summary.columns.iter().position(|column| column.role == role)
    }

    /// Each row's cell in the id column, or its picture's path; none if there is neither.
    pub fn ids(&self) -> Vec<String> {
        let cells = self
            .column_with(Role::Id)
            .or(self.album().map(|_| 0))
            .into_iter()
            .flat_map(|index| self.frame.column(index).cells());
        cells.map(Into::into).collect()
    }

    pub fn rows(&self) -> usize {
        self.frame.rows()
    }

    /// The cell as written, without its outer padding; empty outside the table. Both indices count from 0.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        if row >= self.rows() || column >= self.names().len() {
            return "";
        }
        self.frame.source.grid.record(row).cell(self.frame.column(column).at)
    }

    /// Counts the classes and returns each row's; none if the column cannot be the label.
    fn examine_label(&mut self) -> Result<Vec<Option<usize>>> {
        let summary = &mut self.summary;
        let column = self.frame.column(summary.label);
        self.bands =
            self.options.bands.map(|count| Bands::new(column, &self.spellings[summary.label], count)).transpose()?;
        summary.notices.extend(self.bands.iter().map(|bands| bands.notice(column.name)));
        let mut classes = Classes::new(self.matchings[summary.label], self.bands.clone());
        let labels = classes.read(column, &mut summary.notices)?;
        let doubtful = classes.categories.doubtful(column).filter(|_| self.bands.is_none());
        let names = classes.into_names();
        let rows = labels.iter().flatten().count();
        if let Some(mut problem) = label::problem(column.name, &names, rows).filter(|_| self.bands.is_none()) {
            if let Some(cell) = doubtful.filter(|_| names.len() < 2) {
                problem.message +=
                    &format!(" Or, if {} is a class of its own, read the column literally.", quoted(cell));
                problem.remedies.push(read_literally(column.name));
            }
            summary.problem = Some(self.frame.unsaved(column).map_or(problem, |notice| Refusal::new(notice.message)));
        }
        if names.len() <= MAX_CLASSES {
            summary.classes = names.into_iter().map(|name| ClassCount { name, count: 0 }).collect();
            labels.iter().flatten().for_each(|&class| summary.classes[class].count += 1);
        }
        Ok(if summary.problem.is_some() { Vec::new() } else { labels })
    }

    fn examine_features(&mut self, labels: &[Option<usize>]) {
        let Summary { columns, classes, problem, notices, .. } = &mut self.summary;
        let mut checks = Checks::new(labels, classes);
        let mut widths = Vec::new();
        for (index, (about, spelling)) in columns.iter_mut().zip(&self.spellings).enumerate() {
            let column = self.frame.column(index);
            let matching = self.matchings[index];
            // Among numbers, the survey has counted them.
            if about.role != Role::Number {
                about.missing = column.cells().filter(|cell| matching.is_missing(cell)).count();
            }
            notices.extend(self.frame.unsaved(column));
            if about.role.is_feature() && self.frame.is_hidden(index) {
                let message = format!("Column {} is hidden in the workbook, but is used.", quoted(column.name));
                notices
                    .push(Notice::new("hidden-column", message).about([column.name]).with_remedy(ignore(column.name)));
            }
            let (cells, width) = match about.role {
                Role::Label | Role::Group | Role::Id | Role::Source | Role::Ignored => continue,
                Role::Text | Role::Vector | Role::Picture => {
                    if let Some(Err(refusal)) =
                        Rich::of(about.role).map(|mut cells| cells.add(about.role, &self.frame, column))
                    {
                        problem.get_or_insert(refusal);
                    }
                    checks.rich_column(column);
                    continue;
                }
                Role::Category => {
                    let mut categories = Categories::new(matching);
                    let codes = categories.encode(column);
                    notices.extend(categories.take_notice(column.name));
                    (Cells::Categories(codes), categories.names.len())
                }
                Role::Number => match spelling.read(column) {
                    Ok(read) => {
                        if read.values.iter().all(|value| value.is_nan()) {
                            problem.get_or_insert(Refusal::new(format!(
                                "Column {} holds no numbers. Change its role.",
                                quoted(column.name)
                            )));
                        }
                        notices.extend(read.notice);
                        (Cells::Numbers(read.values), 1)
                    }
                    // The ways out, a decimal mark or another role, are chosen in the preview.
                    Err(refusal) => {
                        problem.get_or_insert(refusal);
                        continue;
                    }
                },
            };
            checks.column(column, &cells, notices);
            widths.push((width, column.name));
            if let Cells::Numbers(values) = cells {
                self.numbers.get_mut().insert(index, values);
            }
        }
        if !columns.iter().any(|column| column.role.is_feature()) {
            problem.get_or_insert(Refusal::new(
                "No column besides the label can be used as a feature. Add one, or change a column's role.",
            ));
        }
        self.most_categories = roles::most_categories(&widths.iter().map(|column| column.0).collect::<Vec<_>>());
        let most = self.most_categories.unwrap_or(roles::FEWEST_WHEN_POOLED);
        for (width, name) in widths.into_iter().filter(|column| column.0 > most) {
            let message = format!(
                "Column {} keeps its {} commonest categories of {width} and pools the rest, to fit the limit of {} features.",
                quoted(name),
                most - 1,
                roles::MAX_FEATURES
            );
            notices.push(Notice::new("pooled-categories", message).about([name]));
        }
        if problem.is_none() {
            checks.rows(notices);
        }
    }
}
