//! Joins a table and its dev and test files into one set of columns, all read with the table's roles.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::categories::{Categories, pool};
use super::groups::Groups;
use super::label::{Classes, MAX_CLASSES};
use super::quantities::{Spelling, Survey};
use super::roles::FEWEST_WHEN_POOLED;
use super::{Cells, Columns, Feature, Legend, OtherRows, Rich, Sources};
use crate::notice::{Notice, merged};
use crate::options::ReadOptions;
use crate::refusal::{Refusal, Result, refuse};
use crate::table::cell::is_quantity;
use crate::table::layout::{Frame, TOP_RECORDS, TableColumn};
use crate::table::options::{Role, find_column, find_name, name_key};
use crate::table::reader::Table;
use crate::table::source::{self, Array, Grid, Parsed, Record};
use crate::wording::{self, counted, quoted};

/// [`Columns`] in the making.
#[derive(Default)]
struct Assembly {
    /// Each feature with its column in the main table and the categories met so far.
    features: Vec<(usize, Feature, Categories)>,
    rich: Vec<(usize, Role, Rich)>,
    classes: Classes,
    groups: Groups,
    labels: Vec<Option<usize>>,
    numbers: Vec<f64>,
}

impl Table {
    pub fn columns(&self, dev: Option<&[u8]>, test: Option<&[u8]>) -> Result<Columns> {
        if let Some(problem) = &self.summary.problem {
            return Err(problem.clone());
        }
        let groups =
            self.column_with(Role::Group).map_or_else(Groups::default, |index| Groups::new(self.matchings[index]));
        let mut classes = self.new_classes();
        classes.pin(self.frame.column(self.summary.label), &self.labels.classes, &self.labels.of_rows);
        let mut assembly = Assembly { classes, groups, labels: self.labels.of_rows.clone(), ..Assembly::default() };
        assembly.numbers = self.targets_in(self.frame.column(self.summary.label))?;
        for (index, column) in self.summary.columns.iter().enumerate() {
            let cells = match column.role {
                Role::Number => Cells::Numbers(self.numbers.borrow_mut().remove(&index).unwrap_or_default()),
                Role::Category => Cells::Categories(Vec::new()),
                role => {
                    assembly.rich.extend(Rich::of(role).map(|cells| (index, role, cells)));
                    continue;
                }
            };
            assembly.features.push((
                index,
                Feature { name: column.name.clone(), cells },
                Categories::new(self.matchings[index]),
            ));
        }
        let own_places: Vec<usize> = (0..self.names().len()).collect();
        // The summary already holds the main file's notices.
        assembly.add_features(self, &self.frame, &own_places, &self.spellings)?;
        let mut notices = self.summary.notices.clone();
        notices.extend(self.add_groups(&mut assembly, &self.frame));
        let mut rows = [self.rows(), 0, 0];
        for (place, bytes, file) in [(1, dev, "Dev file"), (2, test, "Test file")] {
            let Some(bytes) = bytes else { continue };
            let found = self
                .add_file(&mut assembly, bytes)
                .map_err(|cause| Refusal { message: format!("{file}: {cause}"), ..cause })?;
            rows[place] = assembly.labels.len() - rows.iter().sum::<usize>();
            notices.extend(merged(found).into_iter().map(|notice| notice.of_file(file)));
        }
        if dev.is_some() && dev == test {
            let message = "The dev and test files are the same, so test scores will flatter the values.";
            notices.push(Notice::new("same-dev-and-test", message));
        }
        assembly.finish(self, rows, notices)
    }

    /// The numbers of a wide frame's column, which need no copy unless some were tamed.
    fn left_in_place(&self, index: usize) -> Option<&Array> {
        let is_as_given = self.has_role(index, Role::Number) && !self.ordinary.contains_key(&index);
        self.frame.grid.array(index).filter(|_| is_as_given && self.most_categories.is_none())
    }

    /// The numbers in a file's label column; none unless the label is a number.
    fn targets_in(&self, column: TableColumn) -> Result<Vec<f64>> {
        self.bands.as_ref().filter(|_| self.summary.numeric).map_or(Ok(Vec::new()), |bands| bands.numbers(column))
    }

    /// Who supplied each row, and a notice of merged spellings.
    pub fn sources(&self) -> (Sources, Option<Notice>) {
        let Some(index) = self.column_with(Role::Source) else { return Default::default() };
        let (column, mut met) = (self.frame.column(index), Categories::new(self.matchings[index]));
        let of_rows = met.encode(column).into_iter().map(|code| code as usize).collect();
        let notice = met.take_notice(column.name);
        let names = met.names.into_iter().map(|name| if name.is_empty() { "(blank)".into() } else { name });
        (Sources { names: names.collect(), of_rows }, notice)
    }

    /// The name and the cells of the column that orders the rows in time: the `chosen` one, or else the first of dates.
    pub fn time_column(&self, chosen: Option<&str>) -> Result<Option<(String, Vec<f64>)>> {
        let read = |index: usize| -> Result<Option<(String, Vec<f64>)>> {
            let times = self.spellings[index].read(self.frame.column(index))?.values;
            let known: Vec<f64> = times.iter().copied().filter(|time| !time.is_nan()).collect();
            let orders = 2 * known.len() > times.len() && known.iter().any(|&time| time != known[0]);
            Ok(orders.then(|| (self.names()[index].clone(), times)))
        };
        let Some(chosen) = chosen else {
            let is_dates = |&index: &usize| self.spellings[index].dates && index != self.summary.label;
            return Ok((0..self.names().len()).filter(is_dates).find_map(|index| read(index).ok()?));
        };
        match read(find_column(self.names(), chosen)?)? {
            None => refuse!(
                "Column {} cannot order the rows in time: it needs dates or numbers that differ.",
                quoted(chosen)
            ),
            found => Ok(found),
        }
    }

    /// A dev or test file's rows: as they were stored, or else as the file has them.
    pub(in crate::table) fn frame_of(&self, file: &[u8]) -> Result<Frame> {
        match self.others.iter().find(|other| other.is_of(file)) {
            Some(stored) => stored.frame(file),
            None => self
                .laid_out(source::read(file, &ReadOptions { sheet: None, header_row: None, ..self.options.clone() })?),
        }
    }

    pub(crate) fn laid_out(&self, other: Parsed) -> Result<Frame> {
        let header_row = self.header_row_in(&other.grid);
        Frame::new(other, header_row)
    }

    /// Some rows of a dev file, by their numbers there, laid out as the table's own rows are.
    pub fn other_rows(&self, file: &[u8], numbers: &[usize]) -> Result<OtherRows> {
        let frame = self.frame_of(file)?;
        let place = |(own, name): (usize, &String)| {
            if self.frame.has_names() { find_name(&frame.names, name) } else { Some(own) }
        };
        let columns: Vec<_> =
            self.names().iter().enumerate().map(|name| place(name).map(|at| frame.column(at))).collect();
        let line = |number: &usize| {
            let record = frame.grid.record(number - 1);
            let cells = columns.iter().map(|column| column.map_or("", |column| record.cell(column.at)));
            cells.map(|cell| cell.replace('\x1f', " ")).collect::<Vec<_>>().join("\x1f")
        };
        let pictures = frame.album.iter().flat_map(|album| numbers.iter().map(|number| &album.pictures[number - 1]));
        let thumbnails = pictures.map(|picture| picture.thumbnail.clone()).collect();
        Ok(OtherRows { numbers: numbers.to_vec(), lines: numbers.iter().map(line).collect(), thumbnails })
    }

    /// Returns the file's notices.
    fn add_file(&self, assembly: &mut Assembly, bytes: &[u8]) -> Result<Vec<Notice>> {
        let frame = self.frame_of(bytes)?;
        let mut notices = frame.notices.clone();
        let places = self.match_columns(&frame, &mut notices)?;
        let surveys = Survey::of_all(&frame, self.options.decimal);
        let mut spellings = self.spellings.clone();
        for (index, ..) in assembly.features.iter().filter(|(index, ..)| self.has_role(*index, Role::Number)) {
            let (survey, spelling) = (&surveys[places[*index]], &mut spellings[*index]);
            let own = &survey.spelling;
            let other_unit = !spelling.unit.is_empty() && !spelling.accepts(&own.unit, "");
            if survey.present > 1 && (2 * survey.readable < survey.present || own.dates != spelling.dates || other_unit)
            {
                let name = quoted(&self.names()[*index]);
                refuse!("Column {name} does not hold {}, as it does in the main file.", spelling.holds());
            }
            spelling.convention = own.convention.or(spelling.convention);
            (spelling.point_is_usual, spelling.sign) = (own.point_is_usual, own.sign);
            if spelling.unit.is_empty() {
                spelling.unit.clone_from(&own.unit);
            }
        }
        let label = frame.column(places[self.summary.label]);
        let labels = assembly.classes.read(label, &mut notices)?;
        if labels.iter().all(Option::is_none) {
            refuse!("No row has a label in column {}.", quoted(label.name));
        }
        assembly.labels.extend(labels);
        assembly.numbers.extend(self.targets_in(label)?);
        notices.extend(assembly.add_features(self, &frame, &places, &spellings)?);
        notices.extend(self.add_groups(assembly, &frame));
        Ok(notices)
    }

    fn add_groups(&self, assembly: &mut Assembly, frame: &Frame) -> Option<Notice> {
        let own = self.column_with(Role::Group)?;
        let place = find_name(&frame.names, &self.names()[own]);
        assembly.groups.read(place.map(|place| frame.column(place)), frame.rows())
    }

    pub(in crate::table) fn has_role(&self, column: usize, role: Role) -> bool {
        self.summary.columns.get(column).is_some_and(|column| column.role == role)
    }

    /// Another file may be too small to show its own header, so the main file's columns guide the search.
    fn header_row_in(&self, grid: &Grid) -> Option<usize> {
        if !self.frame.has_names() {
            let first = grid.record(0);
            let above_numbers = || first.entries().filter(|&(column, _)| self.has_role(column, Role::Number));
            let wordy = above_numbers().count() > 1 && above_numbers().all(|(_, cell)| !is_quantity(cell));
            return if wordy { None } else { Some(0) };
        }
        let keys: HashSet<String> = self.names().iter().map(|name| name_key(name)).collect();
        let known = |record: Record| record.entries().filter(|(_, cell)| keys.contains(&name_key(cell))).count();
        let is_header = |record: &Record| known(*record) > 1 && 2 * known(*record) > record.entries().count();
        grid.records().take(TOP_RECORDS).find(is_header).map(Record::line)
    }

    /// Where each of the table's columns is in the other file. Only the features and the label need be there.
    fn match_columns(&self, other: &Frame, notices: &mut Vec<Notice>) -> Result<Vec<usize>> {
        let names = self.names();
        if !self.frame.has_names() {
            if other.names.len() != names.len() {
                let (found, needed) = (counted(other.names.len(), "column"), names.len());
                refuse!("It has {found} and the main file has {needed}. With no header, they must be the same.");
            }
            return Ok((0..names.len()).collect());
        }
        if !other.has_names() {
            refuse!("No header was found. Give it the main file's column names: {}.", wording::names(names));
        }
        let places: Vec<Option<usize>> = names.iter().map(|name| find_name(&other.names, name)).collect();
        let is_needed = |index: usize| index == self.summary.label || self.summary.columns[index].role.is_feature();
        let lacking = (0..names.len()).filter(|&index| places[index].is_none() && is_needed(index));
        let lacking: Vec<&String> = lacking.map(|index| &names[index]).collect();
        let extra = (0..other.names.len()).filter(|&place| !places.contains(&Some(place)));
        let extra: Vec<&String> = extra.map(|place| &other.names[place]).collect();
        if !lacking.is_empty() {
            let instead =
                if extra.is_empty() { String::new() } else { format!(", and has {}", wording::names(&extra)) };
            refuse!("It lacks the main file's {}{instead}. Columns are matched by name.", wording::names(&lacking));
        }
        if !extra.is_empty() {
            let message = format!("Left out, as the main file has no such column: {}.", wording::names(&extra));
            notices.push(Notice::new("extra-columns", message).about(extra));
        }
        Ok(places.into_iter().map(Option::unwrap_or_default).collect())
    }
}

impl Assembly {
    /// Appends a file's rows and returns its notices. `places` and `spellings` go by the main table's columns.
    fn add_features(
        &mut self,
        table: &Table,
        frame: &Frame,
        places: &[usize],
        spellings: &[Spelling],
    ) -> Result<Vec<Notice>> {
        let mut notices = Vec::new();
        for (index, role, cells) in &mut self.rich {
            cells.add(*role, frame, frame.column(places[*index]))?;
        }
        for (index, feature, categories) in &mut self.features {
            let column = frame.column(places[*index]);
            match &mut feature.cells {
                Cells::Numbers(values) if values.len() == self.labels.len() => {}
                Cells::Numbers(_) if std::ptr::eq(frame, &table.frame) && table.left_in_place(*index).is_some() => {}
                Cells::Numbers(values) => {
                    let mut read = spellings[*index].read(column)?;
                    notices.extend(
                        table.ordinary.get(index).into_iter().flat_map(|range| range.tame(column, &mut read.values)),
                    );
                    values.extend(read.values);
                    notices.extend(read.notice);
                }
                Cells::Categories(codes) => {
                    codes.extend(categories.encode(column));
                    notices.extend(categories.take_notice(column.name));
                }
                Cells::Vectors(_) => {}
            }
        }
        Ok(notices)
    }

    /// The other files may have brought classes, so their limit is checked again.
    fn finish(mut self, table: &Table, rows: [usize; 3], notices: Vec<Notice>) -> Result<Columns> {
        let mut legends = IndexMap::new();
        for (index, feature, categories) in &mut self.features {
            let legend = match &mut feature.cells {
                Cells::Categories(codes) => {
                    let pooled = pool(codes, rows[0], table.most_categories.unwrap_or(FEWEST_WHEN_POOLED));
                    Some(categories.legend(pooled))
                }
                _ => table.spellings[*index].dates.then_some(Legend::Dates),
            };
            legends.extend(legend.map(|legend| (feature.name.clone(), legend)));
        }
        let classes = self.classes.into_names();
        if classes.len() > MAX_CLASSES {
            refuse!("The files have {} classes between them, more than the limit of {MAX_CLASSES}.", classes.len());
        }
        let in_place = self.features.iter().map(|(index, ..)| table.left_in_place(*index).cloned()).collect();
        let features = self.features.into_iter().map(|(_, feature, _)| feature).collect();
        Ok(Columns {
            features,
            legends,
            rich: self.rich.into_iter().map(|(index, _, cells)| (table.names()[index].clone(), cells)).collect(),
            wide: table.most_categories.is_none().then_some(in_place),
            classes,
            labels: self.labels,
            numbers: self.numbers,
            groups: self.groups.of_rows,
            rows,
            notices,
        })
    }
}
