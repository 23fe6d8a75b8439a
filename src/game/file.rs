//! A game as a table: a line for each coalition, its members joined by `+`, and then its worth.

use super::spelling::respelled;
use super::{Coalition, Fraction, Game, MOST_PLAYERS, Notation, coalitions, has, parse};
use crate::refusal::{Refusal, Result, refuse};
use crate::table::Line;
use crate::wording::{listed, quoted};

const EMPTY_COALITION: [&str; 3] = ["", "∅", "{}"];

/// A game whose players have names, numbered by first appearance.
#[derive(Debug)]
pub struct Roster {
    pub names: Vec<String>,
    pub game: Game,
}

struct Entry {
    line: usize,
    coalition: Coalition,
    worth: Fraction,
}

/// Other spellings are tried only where the plain reading fails, so a player may be called “AB” or “nobody”.
pub fn read_game(records: &[Line]) -> Result<Roster> {
    // No game has more lines, so the first fault is among these.
    read_plainly(records).or_else(|_| read_plainly(&respelled(&records[..records.len().min(2 << MOST_PLAYERS)])))
}

fn read_plainly(records: &[Line]) -> Result<Roster> {
    let is_header = |cells: &[String]| cells.get(1).is_some_and(|cell| cell.starts_with(char::is_alphabetic));
    let header = usize::from(records.first().is_some_and(|(_, cells)| is_header(cells)));
    let mut names = Vec::new();
    let mut entries: Vec<Entry> = Vec::new();
    for &(line, ref cells) in &records[header..] {
        let (coalition, worth) =
            read_line(cells, &mut names).map_err(|why| Refusal::new(format!("Line {line}: {why}")))?;
        if let Some(earlier) = entries.iter().find(|entry| entry.coalition == coalition) {
            let repeated = describe(coalition, &names);
            refuse!("Lines {} and {line} both give the worth of {repeated}. Keep one of them.", earlier.line);
        }
        entries.push(Entry { line, coalition, worth });
    }
    if names.len() < 2 {
        refuse!("A game needs at least 2 players. Under the header coalition,worth write lines such as A+B,5.");
    }
    check_complete(&entries, &names)?;
    entries.sort_by_key(|entry| entry.coalition);
    let notation = Notation::of(records[header..].iter().map(|(_, cells)| cells[1].as_str()));
    Ok(Roster { game: Game { notation, ..Game::new(entries.into_iter().map(|entry| entry.worth).collect())? }, names })
}

fn read_line(cells: &[String], names: &mut Vec<String>) -> Result<(Coalition, Fraction)> {
    match cells {
        [members, worth, rest @ ..] if rest.iter().all(String::is_empty) => {
            Ok((read_members(members, names)?, parse(worth)?))
        }
        [_, _, ..] => {
            refuse!("There are more than two cells. Join members with +, and put a worth such as 2,5 in quotes.")
        }
        _ => refuse!("Two cells are needed, a coalition and its worth, as in A+B,5."),
    }
}

fn read_members(cell: &str, names: &mut Vec<String>) -> Result<Coalition> {
    if EMPTY_COALITION.contains(&cell) {
        return Ok(0);
    }
    let mut coalition = 0;
    for name in cell.split('+').map(str::trim) {
        if name.is_empty() {
            refuse!("{} has a + with no name beside it.", quoted(cell));
        }
        let player = names.iter().position(|known| known == name).unwrap_or(names.len());
        if player == MOST_PLAYERS {
            refuse!("{} is one player more than the limit of {MOST_PLAYERS}.", quoted(name));
        }
        if has(coalition, player) {
            refuse!("{} names {} twice.", quoted(cell), quoted(name));
        }
        if player == names.len() {
            names.push(name.into());
        }
        coalition |= 1 << player;
    }
    Ok(coalition)
}

fn check_complete(entries: &[Entry], names: &[String]) -> Result<()> {
    let mut missing = coalitions(names.len());
    missing.retain(|&coalition| entries.iter().all(|entry| entry.coalition != coalition));
    if let Some(&first) = missing.first() {
        let advice = if first == 0 { ", the empty one with nothing in its first cell" } else { "" };
        refuse!(
            "The worth of {} is missing. The players are {}, and each of their {} coalitions needs a line{advice}.",
            listed(missing.iter().map(|&coalition| describe(coalition, names))),
            listed(names.iter().map(|name| quoted(name))),
            1 << names.len(),
        );
    }
    Ok(())
}

fn describe(coalition: Coalition, names: &[String]) -> String {
    let members = (0..names.len()).filter(|&player| has(coalition, player));
    // Quoting cuts long text short, and a coalition must be named in full.
    let shortened: Vec<String> = members.map(|player| quoted(&names[player]).replace(['“', '”'], "")).collect();
    if coalition == 0 { "the empty coalition".into() } else { format!("“{}”", shortened.join("+")) }
}
