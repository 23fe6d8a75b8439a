//! A user's files, read as a request says.

use memchr::memchr_iter;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bytes::Bytes;
use crate::data::{Dataset, MOST_ROWS, Part, check_size};
use crate::refusal::{Refusal, Result};
use crate::table::{ReadOptions, Summary, Table, read_chances};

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
}

/// How to read the files, and which of their rows to use.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct DataChoices {
    pub options: ReadOptions,
    pub sample: Option<Sample>,
    /// The share of rows to keep aside for testing, when there is no test file.
    pub hold_out: Option<f64>,
    /// The numbers of rows that are never kept aside, since the user has decided on them.
    pub spared: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Sample {
    pub rows: usize,
    pub seed: u32,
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
    /// And their pictures, as data URLs, if they are of pictures.
    pub thumbnails: Vec<String>,
    pub has_weak_features: bool,
    pub too_many_rows: bool,
    /// The numbers of the rows that are kept aside for testing.
    pub held_out: Vec<usize>,
}

impl DataChoices {
    fn dataset(&self, table: &Table, files: &Files) -> Result<Dataset> {
        let mut dataset = table.dataset(files.dev.as_deref(), files.test.as_deref())?;
        if let Some(file) = &files.chances {
            dataset.chances = read_chances(file, &dataset.classes[..table.summary().classes.len()], table.rows())?;
        }
        if let Some(Sample { rows, seed }) = self.sample {
            dataset.sample(rows, seed.into());
        }
        if let Some(share) = self.hold_out.filter(|_| files.test.is_none()) {
            dataset.hold_out(share, &self.spared);
        }
        Ok(dataset)
    }
}

/// The first lines of a long text file, if they alone have too many rows, and how many lines there are.
fn too_long(file: &[u8], options: &ReadOptions) -> Option<(Table, usize)> {
    let mut ends = memchr_iter(b'\n', file);
    let end = ends.nth(GLANCED_LINES).filter(|&end| 2 * end < file.len())?;
    let table = Table::read(&file[..=end], options).ok()?;
    check_size(table.summary().classes.iter().map(|class| class.count).sum())
        .err()
        .map(|_| (table, GLANCED_LINES + 1 + ends.count()))
}

fn take_table(files: &mut Files, data: &DataChoices) -> Result<Table> {
    Table::read(Vec::from(std::mem::take(&mut files.file)), &data.options)
}

impl Reading {
    /// As [`Self::of`], but the summary of a table that is far too long is that of its first rows.
    pub fn hastily(files: Files, data: &DataChoices) -> Result<Self> {
        let Some((table, lines)) = data.sample.is_none().then(|| too_long(&files.file, &data.options)).flatten() else {
            return Self::of(files, data);
        };
        let mut reading = Self::with_rows(&table, &files, data)?;
        if reading.too_many_rows {
            reading.summary.problem = Some(format!(
                "The file has {lines} lines, and at most {MOST_ROWS} labelled rows can be valued. Use a stratified sample."
            ));
        }
        Ok(reading)
    }

    pub fn of(mut files: Files, data: &DataChoices) -> Result<Self> {
        Self::with_rows(&take_table(&mut files, data)?, &files, data)
    }

    /// Reads every row, however many there are, but leaves out `dataset` and `lines`.
    pub fn without_rows(mut files: Files, data: &DataChoices) -> Result<Self> {
        Ok(Self::described(&take_table(&mut files, data)?, &files, data)?.0)
    }

    fn with_rows(table: &Table, files: &Files, data: &DataChoices) -> Result<Self> {
        let (mut reading, dataset) = Self::described(table, files, data)?;
        if let Some(dataset) = dataset {
            let rows: Vec<usize> = dataset.file_rows.iter().map(|number| number - 1).collect();
            reading.dataset = Some(Bytes::pack_tightly(&dataset));
            drop(dataset);
            reading.lines = table.lines(&rows);
        }
        Ok(reading)
    }

    fn described(table: &Table, files: &Files, data: &DataChoices) -> Result<(Self, Option<Dataset>)> {
        let preview =
            (0..table.rows().min(PREVIEW_ROWS)).map(|row| table.row(row).into_iter().map(Into::into).collect());
        let mut reading = Self {
            summary: table.summary(),
            preview: preview.collect(),
            dataset: None,
            lines: Vec::new(),
            numbers: Vec::new(),
            labels: Vec::new(),
            thumbnails: Vec::new(),
            has_weak_features: table.album().is_some_and(|album| !album.learnt),
            too_many_rows: false,
            held_out: Vec::new(),
        };
        if reading.summary.problem.is_none() {
            let labelled: usize = reading.summary.classes.iter().map(|class| class.count).sum();
            let rows = data.sample.map_or(labelled, |sample| sample.rows.min(labelled));
            reading.summary.problem = check_size(rows).err().map(|refusal| refusal.0);
            reading.too_many_rows = reading.summary.problem.is_some();
        }
        if reading.summary.problem.is_some() {
            return Ok((reading, None));
        }
        let dataset = data.dataset(table, files)?;
        let pictures = table
            .album()
            .into_iter()
            .flat_map(|album| dataset.file_rows.iter().map(|number| &album.pictures[number - 1]));
        reading.thumbnails = pictures.map(|picture| picture.thumbnail.clone()).collect();
        reading.summary.warnings.extend(dataset.reductions.clone());
        reading.numbers = dataset.file_rows.clone();
        reading.labels = dataset.labels[..reading.numbers.len()].to_vec();
        let numbered = dataset.file_rows.iter().zip(&dataset.parts);
        reading.held_out = numbered.filter(|(_, part)| **part == Part::Test).map(|(&number, _)| number).collect();
        Ok((reading, Some(dataset)))
    }

    /// The dataset, or the reason why there is none.
    pub fn dataset(&self) -> Result<Dataset> {
        self.dataset.as_ref().ok_or_else(|| Refusal(self.summary.problem.clone().unwrap_or_default()))?.unpack()
    }
}
