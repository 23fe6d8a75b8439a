use serde_json::Value;
use shapley_lab::explain::{ExplainResult, ShapResult};
use shapley_lab::options::{Command, Door};
use shapley_lab::refusal::Result;
use shapley_lab::study::{Files, Request, Study, StudyResult};

use crate::support::file;

pub fn files(table: &str, dev: Option<&str>) -> Files {
    let bytes = |text: &str| text.as_bytes().to_vec().into();
    Files { file: bytes(table), dev: dev.map(bytes), ..Files::default() }
}

pub fn sample_text(name: &str) -> String {
    String::from_utf8(file(&format!("www/samples/{name}.csv"))).unwrap()
}

pub fn sample_files(name: &str) -> Files {
    files(&sample_text(name), None)
}

pub fn run(command: Command, files: &Files, options: Value) -> Result<StudyResult> {
    Study::new(&Request::parse(command, &options, Door::Library)?, files)?.complete()
}

pub fn shap(files: &Files, options: Value) -> ShapResult {
    let StudyResult::Shap(result) = run(Command::Shap, files, options).unwrap() else { unreachable!() };
    result
}

pub fn explain(files: &Files, options: Value) -> ExplainResult {
    let StudyResult::Explain(result) = run(Command::Explain, files, options).unwrap() else { unreachable!() };
    result
}

/// The header, and the lines whose number from 1 passes.
pub fn lines_where(table: &str, keep: impl Fn(usize) -> bool) -> String {
    table.lines().enumerate().filter(|&(row, _)| row == 0 || keep(row)).flat_map(|(_, line)| [line, "\n"]).collect()
}
