//! Goes through a table's columns in their roles, for its classes, its notices and any problem.

use super::cell::Matching;
use super::columns::bands::Bands;
use super::columns::categories::{Categories, read_literally};
use super::columns::checks::{Checks, ignore};
use super::columns::choice::LabelChoice;
use super::columns::extremes::Ordinary;
use super::columns::groups::looks_like_groups;
use super::columns::label::{self, Classes, MAX_CLASSES};
use super::columns::roles::{self, Reason, label_role};
use super::columns::{Cells, Rich};
use super::options::{Role, find_column};
use super::reader::{ClassCount, Labels, Summary, Table};
use crate::notice::{Notice, Remedy};
use crate::refusal::{Refusal, Result};
use crate::wording::quoted;

/// A column that was left out for looking like the label is offered as a feature.
pub fn no_features(besides: &str, notices: &[Notice]) -> Refusal {
    let message = format!("No column besides {besides} can be used as a feature. Add one, or change a column's role.");
    let ways = notices.iter().filter_map(|notice| notice.remedy.clone()).filter(|way| way.option == "category");
    Refusal::new(message).with_remedies(ways)
}

impl Table {
    pub(super) fn new_classes(&self) -> Classes {
        Classes::new(self.matchings[self.summary.label], self.bands.clone(), self.options.unlabelled.as_deref())
    }

    /// The label is a number if the user says so, or if it is a measurement and they ask for no other reading.
    fn is_numeric(&self, label: usize) -> bool {
        let column = self.frame.column(label);
        let mut classes = self.new_classes();
        let is_measurement = || {
            let rows = classes.read(column, &mut Vec::new()).map_or(0, |labels| labels.iter().flatten().count());
            label::is_measurement(&classes.into_names(), rows)
        };
        match label_role(&self.frame.names, &self.options, label) {
            _ if self.options.bands.is_some() => false,
            Some(role) => role == Role::Number,
            None => self.summary.label_holds_numbers && !self.frame.declares(label).is_categories() && is_measurement(),
        }
    }

    /// Finds each row's class, unless that is `pinned`. A refusal says why the column cannot be the label.
    pub(super) fn examine_label(&mut self, choice: LabelChoice, pinned: Option<Labels>) -> Result<()> {
        let column = self.frame.column(choice.column);
        let numeric = pinned.as_ref().map_or_else(|| self.is_numeric(choice.column), |pinned| pinned.numeric);
        let count = self.options.bands.or(numeric.then_some(3));
        self.bands = count.map(|count| Bands::new(column, &self.spellings[choice.column], count)).transpose()?;
        self.summary.numeric = numeric;
        if self.bands.is_some() && !self.frame.votes.is_empty() {
            let message = format!("Votes are for classes, but the label {} is read as a number.", quoted(column.name));
            return Err(Refusal::new(message).with_remedies([Remedy::new(
                "Read it as classes",
                "category",
                column.name,
            )]));
        }
        self.summary.notices.extend(match numeric {
            true => label::other_labels(column.name, &choice.others),
            false => self.bands.as_ref().map(|bands| bands.notice(column.name)),
        });
        let mut classes = self.new_classes();
        if let Some(Labels { classes: names, of_rows, .. }) = &pinned {
            classes.pin(column, names, of_rows);
        }
        let of_rows = classes.read(column, &mut self.summary.notices)?;
        let doubtful = classes.categories.doubtful(column);
        let is_pinned = pinned.is_some();
        self.labels = pinned.unwrap_or(Labels { classes: classes.into_names(), of_rows, numeric });
        let Labels { classes: names, of_rows, .. } = &self.labels;
        if names.len() <= MAX_CLASSES {
            self.summary.classes = names.iter().map(|name| ClassCount { name: name.clone(), count: 0 }).collect();
            of_rows.iter().flatten().for_each(|&class| self.summary.classes[class].count += 1);
        }
        if let Some(question) = choice.question.clone().filter(|_| numeric && !is_pinned) {
            return Err(question);
        }
        if (is_pinned || self.bands.is_some()) && (2..=MAX_CLASSES).contains(&names.len()) {
            return Ok(());
        }
        let is_literal = matches!(self.matchings[choice.column], Matching::Literal | Matching::Exact);
        if let Some(question) = choice.question.or_else(|| label::question(column, names).filter(|_| !is_literal)) {
            return Err(question);
        }
        let rows = of_rows.iter().flatten().count();
        let Some(mut problem) = label::problem(column.name, names, rows, &choice.others) else { return Ok(()) };
        if let Some(cell) = doubtful.filter(|_| names.len() < 2) {
            problem.message += &format!(" Or, if {} is a class of its own, read the column literally.", quoted(cell));
            problem.remedies.push(read_literally(column.name));
        }
        Err(self.frame.unsaved(column).map_or(problem, |notice| Refusal::new(notice.message)))
    }

    pub(super) fn examine_features(&mut self) -> Result<()> {
        let labels = if self.summary.problem.is_some() { &[] } else { &self.labels.of_rows[..] };
        let untamed = self.options.keep_extremes.iter().map(|wanted| find_column(&self.frame.names, wanted));
        let untamed: Vec<usize> = untamed.collect::<Result<_>>()?;
        let Summary { columns, classes, numeric, problem, notices, .. } = &mut self.summary;
        let mut checks = Checks::new(labels, classes);
        let mut widths = Vec::new();
        for (index, (about, spelling)) in columns.iter_mut().zip(&self.spellings).enumerate() {
            let column = self.frame.column(index);
            let matching = self.matchings[index];
            // Among numbers, the survey has counted them.
            if about.role != Role::Number && column.array().is_none() {
                about.missing = column.cells().filter(|cell| matching.is_missing(cell)).count();
            }
            notices.extend(self.frame.unsaved(column));
            if about.role.is_feature() && self.frame.headings[index].hidden {
                let message = format!("Column {} is hidden in the workbook, but is used.", quoted(column.name));
                notices
                    .push(Notice::new("hidden-column", message).about([column.name]).with_remedy(ignore(column.name)));
            }
            let (cells, width) = match about.role {
                Role::Label | Role::Group | Role::Id | Role::Source | Role::Annotator | Role::Ignored => continue,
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
                    Ok(mut read) => {
                        if read.values.iter().all(|value| value.is_nan()) {
                            problem.get_or_insert(Refusal::new(format!(
                                "Column {} holds no numbers. Change its role.",
                                quoted(column.name)
                            )));
                        }
                        notices.extend(read.notice);
                        if let Some(ordinary) =
                            Ordinary::of(&read.values).filter(|_| !spelling.dates && !untamed.contains(&index))
                        {
                            notices.extend(ordinary.tame(column, &mut read.values));
                            about.missing = read.values.iter().filter(|value| value.is_nan()).count();
                            self.ordinary.insert(index, ordinary);
                        }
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
            if let (Cells::Numbers(values), None) = (cells, column.array()) {
                self.numbers.get_mut().insert(index, values);
            }
        }
        let has_features = columns.iter().any(|column| column.role.is_feature());
        // Votes for classes give a consensus even so.
        if !has_features && (self.frame.votes.is_empty() || *numeric) {
            problem.get_or_insert(no_features("the label", notices));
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
        if problem.is_none() && has_features {
            checks.rows(notices);
        }
        Ok(())
    }

    pub(super) fn suggest_group(&mut self, roles: &[(Role, Reason)]) {
        let is_free = |&index: &usize| {
            roles[index].1 != Reason::Chosen && ![Role::Label, Role::Annotator].contains(&roles[index].0)
        };
        let mut columns = (0..roles.len()).filter(is_free).map(|index| self.frame.column(index));
        let found = columns.find(|&column| self.options.group.is_none() && looks_like_groups(column));
        let Some(name) = found.map(|column| column.name.to_owned()) else { return };
        let message = format!(
            "Column {} looks like an identifier, and it repeats. If rows that share one belong together, make it the \
             group, or the scores will be flattered.",
            quoted(&name)
        );
        let remedy = Remedy::new(format!("Group by {}", quoted(&name)), "group", &*name);
        self.summary.notices.push(Notice::new("likely-group", message).about([name]).with_remedy(remedy));
    }

    pub(super) fn tell_of_left_out(&mut self, roles: &[(Role, Reason)]) {
        for (name, (role, reason)) in self.frame.names.iter().zip(roles) {
            let (code, option) = match (role, reason) {
                (Role::Ignored, Reason::Phrases) => ("unused-text", Some("text")),
                (Role::Ignored, Reason::MixedUnits) => ("mixed-units", None),
                _ => continue,
            };
            let message = format!("Column {} holds {reason}, and was left out.", quoted(name));
            let remedy = option.map(|option| Remedy::new(format!("Use {}", quoted(name)), option, &**name));
            self.summary.notices.push(Notice::new(code, message).about([name]).with_remedy(remedy));
        }
    }
}
