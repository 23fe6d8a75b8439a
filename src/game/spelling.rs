//! Coalitions as textbooks write them (`AB`, `{A,B}`, `v(A, B)`, `nobody`), respelled as `A+B`.

use crate::table::Line;

const NOBODY: [&str; 9] = ["nobody", "no one", "none", "empty", "ø", "∅", "0", "-", "–"];
const OPENING: [char; 3] = ['{', '(', '['];
const CLOSING: [char; 3] = ['}', ')', ']'];

/// Unquoted, the commas of `{A,B}` cut it into cells.
fn rejoined(cells: &[String]) -> Vec<String> {
    let is_whole = |count: &usize| {
        let start = cells[..*count].concat();
        start.matches(OPENING).count() <= start.matches(CLOSING).count()
    };
    match (1..=cells.len()).find(is_whole) {
        Some(count) => std::iter::once(cells[..count].join(",")).chain(cells[count..].iter().cloned()).collect(),
        None => cells.to_vec(),
    }
}

fn names_in(cell: &str) -> Vec<String> {
    let mut inner = cell.strip_prefix('v').filter(|rest| rest.starts_with(OPENING)).unwrap_or(cell);
    while let Some(rest) = inner.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(CLOSING)) {
        inner = rest.trim();
    }
    if inner.is_empty() || NOBODY.contains(&inner.to_lowercase().as_str()) {
        return Vec::new();
    }
    let separators: &[char] = if inner.contains('+') { &['+'] } else { &[',', ';'] };
    inner.split(separators).map(|name| name.trim().into()).collect()
}

/// The name among `alone` that this one stands for, whatever its letter case.
fn player<'a>(name: &str, alone: &[&'a String]) -> Option<&'a str> {
    let alike = alone.iter().find(|known| known.to_lowercase() == name.to_lowercase());
    alone.iter().find(|known| known.as_str() == name).or(alike).map(|known| known.as_str())
}

pub fn respelled(lines: &[Line]) -> Vec<Line> {
    let mut lines: Vec<Line> = lines.iter().map(|(number, cells)| (*number, rejoined(cells))).collect();
    let groups: Vec<Vec<String>> =
        lines.iter().map(|(_, cells)| names_in(cells.first().map_or("", |cell| cell))).collect();
    let alone: Vec<&String> = groups.iter().filter(|group| group.len() == 1).flatten().collect();
    let players = |names: &[String]| names.iter().map(|name| player(name, &alone)).collect::<Option<Vec<_>>>();
    // A name that is also joined to others is a player's, even if it looks like several.
    let run_together = |name: &String| {
        let words = name.split_whitespace().filter(|word| !["and", "&"].contains(word)).map(String::from);
        let cuts: [Vec<String>; 2] = [words.collect(), name.chars().map(String::from).collect()];
        let is_joined = groups.iter().any(|group| group.len() > 1 && group.contains(name));
        cuts.iter().filter(|parts| parts.len() > 1 && !is_joined).find_map(|parts| players(parts))
    };
    for ((_, cells), group) in lines.iter_mut().zip(&groups) {
        let names = group
            .iter()
            .flat_map(|name| run_together(name).unwrap_or_else(|| vec![player(name, &alone).unwrap_or(name)]));
        if let Some(cell) = cells.first_mut() {
            *cell = names.collect::<Vec<_>>().join("+");
        }
    }
    lines
}
