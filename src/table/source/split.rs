//! Splits the lines that are not strict CSV: padding may come before a quote, and runs of spaces may separate.

use super::grid::MAX_COLUMNS;

#[derive(Clone, Copy)]
pub(super) struct LineSplitter {
    /// `None` for runs of spaces and tabs.
    pub separator: Option<char>,
    /// ARFF also quotes with apostrophes, and escapes with a backslash.
    pub arff_quotes: bool,
}

impl LineSplitter {
    /// Stops one cell past the limit on columns, which is enough for the line to be refused.
    pub fn split(self, line: &str) -> Vec<String> {
        self.cells(line).take(MAX_COLUMNS + 1).collect()
    }

    pub fn cells(self, line: &str) -> impl Iterator<Item = String> {
        let mut rest = Some(if self.separator.is_none() { line.trim() } else { line });
        std::iter::from_fn(move || {
            let cell;
            (cell, rest) = self.first_cell(rest?);
            Some(cell)
        })
    }

    /// The first cell, and whatever follows its separator.
    pub fn first_cell(self, text: &str) -> (String, Option<&str>) {
        let text = text.trim_start_matches(|c: char| c.is_whitespace() && Some(c) != self.separator);
        let (mut cell, text) = self.quoted_part(text).unwrap_or((String::new(), text));
        let parts = text.split_once(|c: char| self.separator.map_or(c == ' ' || c == '\t', |separator| c == separator));
        cell.push_str(parts.map_or(text, |(before, _)| before).trim_end());
        (cell, parts.map(|(_, after)| after))
    }

    fn quoted_part(self, text: &str) -> Option<(String, &str)> {
        let mut chars = text.chars();
        let quote = chars.next().filter(|&c| c == '"' || (c == '\'' && self.arff_quotes))?;
        let mut inside = String::new();
        loop {
            let c = chars.next()?;
            let escapes = if self.arff_quotes { c == '\\' } else { c == quote && chars.as_str().starts_with(quote) };
            if c == quote && !escapes {
                return Some((inside, chars.as_str()));
            }
            inside.push(if escapes { chars.next()? } else { c });
        }
    }
}
