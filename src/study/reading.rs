//! A user's files, read as a request says.

use memchr::memchr_iter;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bytes::Bytes;
use crate::data::{Dataset, MOST_ROWS, Part, Times, check_size};
use crate::options::{DataOptions, Options, ReadOptions};
use crate::refusal::{Refusal, Result};
use crate::table::{Checks, OtherRows, Resolved, Summary, Table, read_probabilities};
use crate::valuation::scores;
use crate::valuation::suiting::needs_classes;

const PREVIEW_ROWS: usize = 5;
const GLANCED_LINES: usize = MOST_ROWS + MOST_ROWS / 5;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Files {
    pub file: Bytes,
    #[tsify(optional)]
    pub dev: Option<Bytes>,
    #[tsify(optional)]
    pub test: Option<Bytes>,
    #[tsify(optional)]
    pub chances: Option<Bytes>,
    #[tsify(optional)]
    pub votes: Option<Bytes>,
    /// A file of checks. A project holds the checks themselves instead.
    #[tsify(optional)]
    pub checked: Option<Bytes>,
    /// The tables as a project stored them, packed. Each stands in for its file while that and its layout are unchanged.
    #[tsify(optional)]
    pub resolved: Option<Bytes>,
}

impl Files {
    pub(super) fn table(&self, options: &ReadOptions) -> Result<Table> {
        Table::reopen(&*self.file, self.votes.as_deref(), options, self.stored()?)
    }

    /// What the file of checks says, with its labels matched to `classes`.
    pub fn checks(&self, options: &ReadOptions, classes: &[String]) -> Result<Checks> {
        self.table(options)?.read_checks(self.checked.as_deref().unwrap_or_default(), classes)
    }

    /// The table's bytes are given up, so that their memory serves what follows.
    fn take_table(&mut self, options: &ReadOptions) -> Result<Table> {
        let stored = self.stored()?;
        self.resolved = None;
        Table::reopen(Vec::from(std::mem::take(&mut self.file)), self.votes.as_deref(), options, stored)
    }

    fn stored(&self) -> Result<Vec<Resolved>> {
        self.resolved.as_ref().map_or(Ok(Vec::new()), Bytes::unpack)
    }

    /// The dev and test files.
    pub(super) fn others(&self) -> Vec<&[u8]> {
        [&self.dev, &self.test].into_iter().filter_map(Option::as_deref).collect()
    }

    /// The tables for a project to store.
    pub(super) fn resolve(&self, options: &ReadOptions) -> Result<Vec<Resolved>> {
        let stored = self.stored()?;
        let files = [vec![&*self.file], self.others()].concat();
        let is_current = |(table, file): (&Resolved, &&[u8])| table.options == *options && table.is_of(file);
        let has_votes = stored.first().is_some_and(|main| main.has_votes_of(self.votes.as_deref()));
        if has_votes && stored.len() == files.len() && stored.iter().zip(&files).all(is_current) {
            return Ok(stored);
        }
        Table::reopen(&*self.file, self.votes.as_deref(), options, stored)?.resolved(&self.file, &self.others())
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub summary: Summary,
    pub preview: Vec<Vec<String>>,
    /// Packed. Missing when `summary.problem` says why the table cannot be valued.
    pub dataset: Option<Bytes>,
    /// Each of the dataset's main rows, its cells joined by U+001F.
    pub lines: Vec<String>,
    /// Each of those rows' number and class in the file.
    pub numbers: Vec<usize>,
    pub labels: Vec<Option<usize>>,
    /// And their targets, if the label is a number. `labels` are then its thirds.
    pub targets: Vec<Option<f64>>,
    /// And their pictures, as data URLs, if they are of pictures.
    pub thumbnails: Vec<String>,
    /// The dev file's rows, which follow those in the dataset.
    pub dev: OtherRows,
    /// False for a table of votes alone, which can only be reviewed.
    pub has_features: bool,
    pub has_weak_features: bool,
    pub too_many_rows: bool,
    /// The numbers of the rows that are set aside as dev or test rows.
    pub held_out: Vec<usize>,
    /// The score that studies use unless they are told another.
    pub usual_score: &'static str,
}

/// The rows with the numbers in `spared` are never held out.
fn dataset(table: &Table, files: &Files, data: &DataOptions, spared: &[usize]) -> Result<Dataset> {
    let mut dataset = table.dataset(files.dev.as_deref(), files.test.as_deref())?;
    if let Some(file) = &files.chances {
        needs_classes("A file of chances", "Leave the file out, or cut", &dataset)?;
        dataset.probabilities =
            read_probabilities(file, &dataset.target.classes[..table.summary().classes.len()], table.rows())?;
    }
    if let Some((column, of_rows)) = table.time_column(data.time.as_deref())? {
        dataset.times = Times { column: Some(column), of_rows };
    }
    if let Some(file) = &files.checked {
        dataset.checks = table.read_checks(file, &dataset.target.classes)?.into_iter().collect();
    }
    if let Some(rows) = data.sample {
        dataset.sample(rows, data.sample_seed.into());
    }
    dataset.hold_out(data.hold_out.filter(|_| files.test.is_none()), data.latest, spared);
    Ok(dataset)
}

/// The first lines of a long text file, if too many rows are their only fault, and its refusal.
fn too_long(file: &[u8], options: &Options) -> Option<(Table, Refusal)> {
    let mut ends = options.data.sample.is_none().then(|| memchr_iter(b'\n', file))?;
    let end = ends.nth(GLANCED_LINES).filter(|&end| 2 * end < file.len())?;
    let table = Table::read(&file[..=end], &options.read).ok().filter(|table| table.summary().problem.is_none())?;
    let refusal = check_size(table.summary().classes.iter().map(|class| class.count).sum()).err()?;
    let lines = GLANCED_LINES + 1 + ends.count();
    let message = format!("The file has {lines} lines, and at most {MOST_ROWS} labelled rows can be valued.");
    Some((table, Refusal { message, ..refusal }))
}

impl Reading {
    /// As [`Self::of`], but the summary of a table that is far too long is that of its first rows.
    pub fn hastily(files: Files, options: &Options, spared: &[usize]) -> Result<Self> {
        let Some((table, refusal)) = files.resolved.is_none().then(|| too_long(&files.file, options)).flatten() else {
            return Self::of(files, options, spared);
        };
        let mut reading = Self::with_rows(&table, &files, options, spared)?;
        reading.summary.problem = Some(refusal);
        Ok(reading)
    }

    /// Refuses a file that is far too long, before all of it is read.
    pub fn check_length(file: &[u8], options: &Options) -> Result<()> {
        too_long(file, options).map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    pub fn of(mut files: Files, options: &Options, spared: &[usize]) -> Result<Self> {
        Self::with_rows(&files.take_table(&options.read)?, &files, options, spared)
    }

    /// As [`Self::of`], for files that are still needed.
    pub(super) fn borrowing(files: &Files, options: &Options, spared: &[usize]) -> Result<Self> {
        Self::with_rows(&files.table(&options.read)?, files, options, spared)
    }

    /// Reads every row, however many there are, but leaves out `dataset` and `lines`.
    pub fn without_rows(mut files: Files, options: &Options) -> Result<Self> {
        Ok(Self::described(&files.take_table(&options.read)?, &files, options, &[])?.0)
    }

    fn with_rows(table: &Table, files: &Files, options: &Options, spared: &[usize]) -> Result<Self> {
        let (mut reading, dataset) = Self::described(table, files, options, spared)?;
        if let Some(dataset) = dataset {
            let rows: Vec<usize> = dataset.file_rows.iter().map(|number| number - 1).collect();
            if let Some(file) = &files.dev {
                reading.dev = table.other_rows(file, &dataset.dev_rows)?;
            }
            reading.dataset = Some(Bytes::pack_tightly(&dataset));
            drop(dataset);
            reading.lines = table.lines(&rows);
        }
        Ok(reading)
    }

    /// The reading of a table that is open already, without `dataset` and `lines`, and then its dataset.
    pub fn described(
        table: &Table,
        files: &Files,
        options: &Options,
        spared: &[usize],
    ) -> Result<(Self, Option<Dataset>)> {
        let preview =
            (0..table.rows().min(PREVIEW_ROWS)).map(|row| table.row(row).into_iter().map(Into::into).collect());
        let mut reading = Self {
            summary: table.summary(),
            preview: preview.collect(),
            dataset: None,
            lines: Vec::new(),
            numbers: Vec::new(),
            labels: Vec::new(),
            targets: Vec::new(),
            thumbnails: Vec::new(),
            dev: OtherRows::default(),
            has_features: table.summary().columns.iter().any(|column| column.role.is_feature()),
            has_weak_features: table.album().is_some_and(|album| !album.learnt),
            too_many_rows: false,
            held_out: Vec::new(),
            usual_score: scores::accuracy::KIND.name,
        };
        if reading.summary.problem.is_none() {
            let labelled: usize = reading.summary.classes.iter().map(|class| class.count).sum();
            let rows = options.data.sample.map_or(labelled, |rows| rows.min(labelled));
            reading.summary.problem = check_size(rows).err();
            reading.too_many_rows = reading.summary.problem.is_some();
        }
        if reading.summary.problem.is_some() {
            return Ok((reading, None));
        }
        let dataset = dataset(table, files, &options.data, spared)?;
        let pictures = table
            .album()
            .into_iter()
            .flat_map(|album| dataset.file_rows.iter().map(|number| &album.pictures[number - 1]));
        reading.thumbnails = pictures.map(|picture| picture.thumbnail.clone()).collect();
        reading.summary.notices.clone_from(&dataset.notices);
        reading.usual_score = scores::usual(&dataset).name;
        reading.numbers = dataset.file_rows.clone();
        reading.labels = dataset.target.labels[..reading.numbers.len()].to_vec();
        let targets = dataset.target.measured.iter().flat_map(|measured| &measured.numbers[..reading.numbers.len()]);
        reading.targets = targets.map(|&target| (!target.is_nan()).then_some(target)).collect();
        let numbered = dataset.file_rows.iter().zip(&dataset.parts);
        reading.held_out =
            numbered.filter(|(_, part)| matches!(part, Part::Dev | Part::Test)).map(|(&number, _)| number).collect();
        Ok((reading, Some(dataset)))
    }

    /// The dataset, or the reason why there is none.
    pub fn dataset(&self) -> Result<Dataset> {
        self.dataset
            .as_ref()
            .ok_or_else(|| self.summary.problem.clone().unwrap_or(Refusal::new("The rows were not read.")))?
            .unpack()
    }
}
