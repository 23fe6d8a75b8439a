//! The wasm module that reads files. It is large with encodings and workbooks, and loads when a file does.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use shapley_lab::refusal::Result;
use shapley_lab::table::{Dataset, Edit, ReadOptions, Summary, Table, check_size, records};
use shapley_lab::wasm::{Answer, from_js, pack, to_js};

const PREVIEW_ROWS: usize = 5;

/// A user's files and how to read them.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Source {
    #[tsify(type = "Uint8Array")]
    file: ByteBuf,
    #[tsify(type = "Uint8Array", optional)]
    dev: Option<ByteBuf>,
    #[tsify(type = "Uint8Array", optional)]
    test: Option<ByteBuf>,
    options: ReadOptions,
    #[tsify(optional)]
    sample: Option<Sampling>,
    /// The share of rows to keep aside for testing, when there is no test file.
    #[tsify(optional)]
    hold_out: Option<f64>,
}

#[derive(Deserialize, Tsify)]
struct Sampling {
    rows: usize,
    seed: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Reading {
    summary: Summary,
    preview: Vec<Vec<String>>,
    /// Missing when `summary.problem` says why the table cannot be valued.
    #[tsify(type = "Uint8Array | null")]
    dataset: Option<ByteBuf>,
    /// Each of the dataset's main rows, its cells joined by U+001F: far quicker to pass on than a string a cell.
    lines: Vec<String>,
    /// Each of those rows' number and class in the file.
    numbers: Vec<usize>,
    labels: Vec<Option<usize>>,
    too_many_rows: bool,
}

impl Source {
    fn dataset(&self, table: &Table) -> Result<Dataset> {
        let mut dataset =
            table.dataset(self.dev.as_ref().map(|dev| &dev[..]), self.test.as_ref().map(|test| &test[..]))?;
        if let Some(Sampling { rows, seed }) = self.sample {
            dataset.sample(rows, seed.into());
        }
        if let Some(share) = self.hold_out.filter(|_| self.test.is_none()) {
            dataset.hold_out(share);
        }
        Ok(dataset)
    }
}

#[wasm_bindgen(js_name = readTable, unchecked_return_type = "Reading")]
pub fn read_table(#[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue) -> Answer {
    let source: Source = from_js(source)?;
    let table = Table::read(&source.file, &source.options)?;
    let preview = (0..table.rows().min(PREVIEW_ROWS)).map(|row| table.row(row).into_iter().map(Into::into).collect());
    let mut reading = Reading {
        summary: table.summary(),
        preview: preview.collect(),
        dataset: None,
        lines: Vec::new(),
        numbers: Vec::new(),
        labels: Vec::new(),
        too_many_rows: false,
    };
    if reading.summary.problem.is_none() {
        let labelled: usize = reading.summary.classes.iter().map(|class| class.count).sum();
        let rows = source.sample.as_ref().map_or(labelled, |sample| sample.rows.min(labelled));
        reading.summary.problem = check_size(rows).err().map(|refusal| refusal.0);
        reading.too_many_rows = reading.summary.problem.is_some();
    }
    if reading.summary.problem.is_none() {
        let dataset = source.dataset(&table)?;
        let line = |row: usize| table.row(row).iter().map(|cell| cell.replace('\u{1f}', " ")).collect::<Vec<_>>();
        reading.lines = dataset.file_rows.iter().map(|&number| line(number - 1).join("\u{1f}")).collect();
        reading.numbers = dataset.file_rows.clone();
        reading.labels = dataset.labels[..reading.lines.len()].to_vec();
        reading.dataset = Some(pack(&dataset)?.into());
    }
    to_js(&reading)
}

#[wasm_bindgen(js_name = exportTable)]
pub fn export_table(
    #[wasm_bindgen(unchecked_param_type = "Source")] source: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Edit[]")] edits: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Extra")] extra: JsValue,
) -> Answer<String> {
    let source: Source = from_js(source)?;
    Ok(Table::read(&source.file, &source.options)?.export(&from_js::<Vec<Edit>>(edits)?, &from_js(extra)?))
}

#[wasm_bindgen(js_name = splitFile, unchecked_return_type = "[number, string[]][]")]
pub fn split_file(bytes: &[u8]) -> Answer {
    to_js(&records(bytes)?)
}

fn main() {
    shapley_lab::wasm::log_panics();
}
