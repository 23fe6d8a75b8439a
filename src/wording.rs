//! Pieces of messages, kept short however large the file is.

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
    format!("{} {noun}{}", fixed(count as f64, 0), plural(count))
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// A number as a reader expects it, with its thousands marked and a real minus sign.
pub fn fixed(value: f64, places: usize) -> String {
    let mut text = format!("{:.places$}", value.abs());
    let whole_digits = text.find('.').unwrap_or(text.len());
    (3..whole_digits).step_by(3).for_each(|from_end| text.insert(whole_digits - from_end, ','));
    if value < 0.0 && shows(&text) { format!("−{text}") } else { text }
}

/// A number as results and decisions spell it, which is as JavaScript does.
pub fn number_text(number: f64) -> String {
    ryu_js::Buffer::new().format(number).into()
}

/// A number of any size, to about four digits.
pub fn rough(number: f64) -> String {
    fixed(number, (3.0 - number.abs().log10().floor()).clamp(0.0, if number == 0.0 { 0.0 } else { 20.0 }) as usize)
}

pub fn signed(value: f64, places: usize) -> String {
    let text = fixed(value, places);
    if value > 0.0 && shows(&text) { format!("+{text}") } else { text }
}

/// About four digits, with no zeros at the end.
pub fn significant(value: f64) -> String {
    let places = (3.0 - value.abs().log10().floor()).clamp(0.0, 12.0) as usize;
    let text = fixed(value, places);
    if places > 0 { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// Days since 1970 as a date, or as a time of day if they are less than one.
pub fn date(days: f64) -> String {
    let moment = jiff::civil::date(1970, 1, 1)
        .at(0, 0, 0, 0)
        .saturating_add(jiff::SignedDuration::from_secs((days * 86_400.0).round() as i64));
    if (0.0..1.0).contains(&days) { moment.time().to_string() } else { moment.date().to_string() }
}

pub fn percent(share: f64, places: usize) -> String {
    fixed(100.0 * share, places) + "%"
}

fn shows(number: &str) -> bool {
    number.contains(|digit| ('1'..='9').contains(&digit))
}
