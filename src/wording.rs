//! Pieces of messages, kept short however large the file is.

use indexmap::IndexMap;

const MOST_ALIKE: usize = 3;
const MOST_LISTED: usize = 6;
const MOST_QUOTED: usize = 40;

pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(MOST_QUOTED).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let cut = if text.chars().nth(MOST_QUOTED).is_some() { "…" } else { "" };
    format!("“{shown}{cut}”")
}

/// "a", "a and b", "a, b, c, d, e, f and 3 more".
pub fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOST_LISTED);
    let mut shown: Vec<String> = items.take(MOST_LISTED).collect();
    let last = if more > 0 { format!("{more} more") } else { shown.pop().unwrap_or_default() };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

pub fn names<S: AsRef<str>>(names: &[S]) -> String {
    listed(names.iter().map(|name| quoted(name.as_ref())))
}

/// "line 4", "lines 4 and 9".
pub fn places(noun: &str, numbers: &[usize]) -> String {
    format!("{noun}{} {}", plural(numbers.len()), listed(numbers.iter().map(usize::to_string)))
}

/// "1 cell", "3 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// What a warning says up to its details, less its names, numbers and plurals.
fn gist(warning: &str) -> String {
    let unnamed: String = warning.split(['“', '”']).step_by(2).collect();
    let end = unnamed.rfind(": ").filter(|&colon| colon > "Test file".len()).unwrap_or(unnamed.len());
    unnamed[..end].chars().filter(|&letter| letter.is_alphabetic() && letter != 's').collect()
}

/// Of many warnings that differ only in the column or class that they name, one is kept, and it names the rest.
pub fn merged(warnings: Vec<String>) -> Vec<String> {
    let mut alike: IndexMap<String, Vec<String>> = IndexMap::new();
    warnings.into_iter().for_each(|warning| alike.entry(gist(&warning)).or_default().push(warning));
    let subject = |warning: &String| Some(format!("“{}”", warning.split(['“', '”']).nth(1)?));
    let merge = |warnings: Vec<String>| match warnings[1..].iter().map(subject).collect::<Option<Vec<_>>>() {
        Some(rest) if rest.len() >= MOST_ALIKE => {
            vec![format!("{} The same goes for {}.", warnings[0], listed(rest.into_iter()))]
        }
        _ => warnings,
    };
    alike.into_values().flat_map(merge).collect()
}
