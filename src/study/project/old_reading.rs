//! The tables of project formats 1 to 3, which hold only a file's bytes. Today's reader reads those, and each step here
//! puts back one thing that the release which saved the project chose otherwise.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::Project;
use crate::bytes::Bytes;
use crate::options::{Quotes, ReadOptions};
use crate::refusal::Result;
use crate::table::cell::formula::restored;
use crate::table::columns::quantities::Survey;
use crate::table::columns::roles::{PinnedRoles, Reason, one_by_one};
use crate::table::layout::Frame;
use crate::table::source::{self, CellType, Declares, Parsed};
use crate::table::{Decision, Labels, Resolved, Role, Table};

const ROWS_OF_A_TABLE: usize = 10;
const LABEL_NAMES: [&str; 3] = ["label", "class", "target"];

/// Gives the project its tables as they were read, and options under which they stay so.
pub fn pin(project: &mut Project, is_early: bool, trusts_results: bool) -> Result<()> {
    let relabel = |(row, decision): &(usize, Decision)| match decision {
        Decision::Relabel { label } => Some((*row, label.clone())),
        _ => None,
    };
    let values = project.values.iter().flat_map(|values| &values.rows).map(|row| (row.row, row.label.clone()));
    let review = project.review.iter().flat_map(|review| &review.rows).map(|row| (row.row, row.label.clone()));
    let mut labels: HashMap<usize, Option<String>> = values.chain(review).collect();
    let applied: HashMap<usize, String> = project.request.decisions.iter().filter_map(relabel).collect();
    labels.retain(|row, _| trusts_results && !applied.contains_key(row));
    let decisions = project.decisions.iter().chain(&project.request.decisions);
    let old = OldTable {
        file: &project.files.file,
        others: project.files.others(),
        options: project.request.options.read.clone(),
        is_early,
        labels,
        relabels: decisions.filter_map(relabel).map(|(_, label)| label).collect(),
    };
    let (tables, options) = old.resolved()?;
    project.files.resolved = Some(Bytes::pack_tightly(&tables));
    project.request.options.read = options;
    Ok(())
}

/// What an old project says of its table.
struct OldTable<'a> {
    file: &'a [u8],
    /// The dev and test files.
    others: Vec<&'a [u8]>,
    options: ReadOptions,
    /// Formats 1 and 2 knew no single quotes, no header of Orange's, no merged or hidden cells and no codes.
    is_early: bool,
    /// The labels that its results give, by row number, for the rows that were not relabelled.
    labels: HashMap<usize, Option<String>>,
    /// The labels that its decisions give.
    relabels: HashSet<String>,
}

impl OldTable<'_> {
    fn resolved(&self) -> Result<(Vec<Resolved>, ReadOptions)> {
        // One apostrophe could make single quotes win, and the options name the columns that came of that.
        let table = self.table(None).or_else(|refusal| self.table(Some(Quotes::Single)).or(Err(refusal)))?;
        let mut options = self.options.clone();
        let notices = table.summary().notices.into_iter();
        let tamed = notices.filter(|notice| ["stand-ins", "wild-numbers"].contains(&notice.code.as_str()));
        options.keep_extremes = tamed.flat_map(|notice| notice.subjects).collect();
        let mut all = table.resolved(self.file, &[])?;
        all[0].labels = Some(self.labels(&table));
        all[0].options = options.clone();
        for file in &self.others {
            let parsed = self.parsed(file, ReadOptions { sheet: None, header_row: None, ..options.clone() })?;
            all.push(Resolved::of_frame(&table.laid_out(parsed)?, file, &options));
        }
        Ok((all, options))
    }

    fn table(&self, quotes: Option<Quotes>) -> Result<Table> {
        let parsed = self.parsed(self.file, ReadOptions { quotes, ..self.options.clone() })?;
        let frame = Frame::new(parsed, self.options.header_row)?;
        let roles = self.roles(&frame)?;
        Table::of(frame, &self.options, &roles, None)
    }

    fn parsed(&self, file: &[u8], mut options: ReadOptions) -> Result<Parsed> {
        let read = |options: &ReadOptions| {
            if self.is_early { source::parse(file, options) } else { source::read(file, options) }
        };
        options.quotes = options.quotes.or(self.is_early.then_some(Quotes::Double));
        let mut parsed = read(&options)?;
        if parsed.traits.bare_quotes {
            parsed = read(&ReadOptions { quotes: Some(Quotes::Double), ..options.clone() })?;
        }
        // The first sheet with enough rows was taken, whatever they held.
        let earlier = parsed
            .visible_sheets
            .iter()
            .take_while(|&sheet| options.sheet.is_none() && Some(sheet) != parsed.traits.sheet.as_ref());
        let mut earlier =
            earlier.filter_map(|sheet| read(&ReadOptions { sheet: Some(sheet.clone()), ..options.clone() }).ok());
        let mut parsed = earlier.find(|sheet| sheet.grid.table_rows() >= ROWS_OF_A_TABLE).unwrap_or(parsed);
        if self.is_early {
            parsed.marks = Default::default();
        }
        // Of the formats that type their cells, none was asked which columns are categories.
        for (at, column) in parsed.declared.iter_mut().enumerate().filter(|it| it.1.declares == Declares::Categories) {
            if parsed.grid.records().any(|record| record.cell_type(at) != CellType::Plain) {
                column.declares = Declares::Nothing;
            }
        }
        let folders = parsed.album.as_ref().map(|album| innermost_folders(&album.paths()));
        let has_single_quotes = self.is_early && parsed.declared.is_empty();
        let is_arff = self.is_early && !parsed.declared.is_empty();
        let text = String::from_utf8_lossy(if is_arff { file } else { &[] });
        let lines: Vec<&str> = text.lines().collect();
        let commented =
            |line: usize| lines.get(line - 1)?.rsplit_once(',').map(|parts| parts.1).filter(|last| last.contains(" %"));
        parsed.grid = parsed.grid.mapped(|record, at| match (&folders, record.original(at)) {
            (Some(folders), _) if at == 1 => (folders[record.line() - 1].clone(), CellType::Plain),
            (_, written) if has_single_quotes && written.contains('\'') => {
                (restored(written).into(), record.cell_type(at))
            }
            // A comment in ARFF was a part of the cell before it.
            (_, cell)
                if at + 1 == record.written()
                    && !cell.contains('%')
                    && let Some(whole) = commented(record.line()) =>
            {
                (whole.into(), CellType::Plain)
            }
            // A list of one label or of none was read with its brackets.
            (_, written) if written.starts_with('[') && !parsed.declared.is_empty() => (written.into(), CellType::Text),
            _ => record.typed(at),
        })?;
        Ok(parsed)
    }

    /// The label was the one that was declared, or named so, or last. Sentences were used only if nothing else could be.
    fn roles(&self, frame: &Frame) -> Result<PinnedRoles> {
        let mut roles = one_by_one(frame, &Survey::of_all(frame, self.options.decimal), &self.options)?;
        // The annotators' choices were no column of their own.
        for index in (0..roles.len()).filter(|&index| frame.declares(index) == Declares::Annotation) {
            roles[index] = (Role::Ignored, Reason::Aside("not read when the project was saved"));
        }
        let is_free = |&index: &usize| {
            !matches!(roles[index].1, Reason::Chosen | Reason::Exported) && !frame.headings[index].hidden
        };
        let free = || (0..roles.len()).filter(is_free);
        let label = (roles.iter().position(|(role, _)| *role == Role::Label))
            .or(free().find(|&index| frame.declares(index) == Declares::Label))
            .or(LABEL_NAMES.iter().find_map(|name| free().find(|&index| frame.names[index].eq_ignore_ascii_case(name))))
            .or(free().rfind(|&index| !matches!(frame.declares(index), Declares::Aside | Declares::Annotation)))
            .unwrap_or(roles.len() - 1);
        roles[label] = (Role::Label, Reason::Other("as when the project was saved".into()));
        for column in
            roles.iter_mut().filter(|it| self.is_early && matches!(it.1, Reason::Codes(_) | Reason::ShuffledRowNumbers))
        {
            *column = (Role::Number, Reason::Other("numbers".into()));
        }
        let is_bare = !roles.iter().any(|(role, _)| role.is_feature());
        let is_open = |reason: &Reason| is_bare && (matches!(reason, Reason::FreeText(_)) || reason.is_row_numbers());
        Ok(roles.into_iter().map(|(role, reason)| (!is_open(&reason)).then(|| (role, reason.to_string()))).collect())
    }

    /// A row has the label that the results give it, or another row that is spelt alike. Any that a decision names is a class.
    fn labels(&self, table: &Table) -> Labels {
        let column = table.summary().label;
        let Labels { classes, of_rows, .. } = &table.labels;
        let mut by_spelling: HashMap<&str, Option<&str>> = HashMap::new();
        for row in (0..table.rows()).rev() {
            by_spelling.extend(self.labels.get(&(row + 1)).map(|label| (table.cell(row, column), label.as_deref())));
        }
        let is_banded = self.options.bands.is_some();
        let is_digit = |cell: &str| cell.starts_with(['0', '1']);
        let label = |row: usize| {
            let cell = table.cell(row, column);
            let known = self.labels.get(&(row + 1)).map(Option::as_deref).or(by_spelling.get(cell).copied());
            known.unwrap_or_else(|| match of_rows.get(row).copied().flatten() {
                // A band's name was a stray word among numbers.
                _ if is_banded && cell.contains(" to ") => None,
                _ if !is_banded && self.relabels.contains(cell) => Some(cell),
                // TRUE was not 1.
                Some(class) if self.is_early && is_digit(cell) != is_digit(&classes[class]) => Some(cell),
                class => class.map(|class| classes[class].as_str()),
            })
        };
        let mut names: IndexSet<&str> = classes.iter().map(String::as_str).filter(|_| is_banded).collect();
        let of_rows = (0..table.rows()).map(|row| label(row).map(|name| names.insert_full(name).0)).collect();
        Labels { classes: names.into_iter().map(Into::into).collect(), of_rows, numeric: false }
    }
}

/// A picture's class was the folder that it lay in, unless that folder held all the others too.
fn innermost_folders(paths: &[&str]) -> Vec<String> {
    let folders: Vec<&str> = paths.iter().map(|path| path.rsplit_once('/').map_or("", |parts| parts.0)).collect();
    let holds_all =
        |folder: &&str| paths.iter().all(|path| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
    let top = folders.iter().copied().min_by_key(|folder| folder.len()).filter(holds_all);
    let class = |folder: &str| if Some(folder) == top { "" } else { folder.rsplit('/').next().unwrap_or("") }.into();
    folders.iter().copied().map(class).collect()
}
