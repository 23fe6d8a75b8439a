//! Weka's dense ARFF: `@attribute` lines, then `@data` and one row a line.

use super::grid::MAX_COLUMNS;
use super::split::Splitter;
use super::{Declared, Source};
use crate::refusal::{Result, refuse};

pub(super) fn is_arff(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, first)| after_keyword(first, "@relation").is_some())
}

pub(super) fn read(text: &str) -> Result<Source> {
    let mut source = Source { point_is_usual: true, ..Source::default() };
    let mut lines = lines(text);
    for (_, text) in lines.by_ref().take_while(|(_, text)| after_keyword(text, "@data").is_none()) {
        source.declared.extend(after_keyword(text, "@attribute").map(attribute));
        if source.declared.len() > MAX_COLUMNS {
            refuse!("The file has more columns than the limit of {MAX_COLUMNS}. Save fewer columns.");
        }
    }
    for (line, text) in lines {
        if text.starts_with('{') {
            refuse!("Line {line} is a sparse ARFF row. Save the data as dense ARFF or as CSV.");
        }
        let splitter = Splitter { separator: text.contains(',').then_some(','), arff_quotes: true };
        source.grid.push(line, splitter.split(text).iter().map(String::as_str))?;
    }
    if source.declared.is_empty() || source.grid.len() == 0 {
        refuse!("This ARFF file lacks its @attribute lines or the rows after @data.");
    }
    Ok(source)
}

/// The numbered lines that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, text)| !text.is_empty() && !text.starts_with('%'))
}

fn after_keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    line.split_at_checked(keyword.len()).filter(|(start, _)| start.eq_ignore_ascii_case(keyword)).map(|(_, rest)| rest)
}

fn attribute(declaration: &str) -> Declared {
    let (name, _) = Splitter { separator: None, arff_quotes: true }.first_cell(declaration);
    let name = name.split('{').next().unwrap_or_default().to_owned();
    Declared { name, nominal: declaration.ends_with('}') }
}
