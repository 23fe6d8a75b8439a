//! Dates and times of day, as days since 1970. This tells which field is which; the calendar is `jiff`'s.

use jiff::civil::{self, Date};

use super::CellValue;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const EPOCH: Date = civil::date(1970, 1, 1);
const LONGEST_DATE: usize = 50;

/// The cell read day first and month first.
pub(in crate::table) fn date(cell: &str) -> Option<CellValue> {
    if cell.len() > LONGEST_DATE || cell.bytes().filter(u8::is_ascii_digit).count() < 3 {
        return None;
    }
    let text = cell.to_ascii_lowercase();
    let Some(colon) = text.find(':') else { return calendar_day(&text) };
    if let Some(span) = span(&text) {
        return Some(CellValue::plain(span));
    }
    let (day, time) = text.split_at(text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let time = time_of_day(time)?;
    let day = if day.is_empty() { CellValue::plain(0.0) } else { calendar_day(day.trim_end_matches('t'))? };
    Some(CellValue(day.0.map(|days| days.map(|days| days + time))))
}

/// Hours, minutes and seconds, which may pass a day or be negative.
fn span(text: &str) -> Option<f64> {
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (hours, rest) = text.split_once(':').filter(|(_, rest)| rest.contains(':') && !rest.contains(['+', '-']))?;
    let hours = hours.parse::<u32>().ok().filter(|&hours| hours > 24 || sign < 0.0)?;
    Some(sign * (f64::from(hours) / 24.0 + time_of_day(&format!("0:{rest}"))?))
}

fn calendar_day(text: &str) -> Option<CellValue> {
    let marks = ['-', '/', '.', ' ', ',', '年', '月', '日'];
    let parts: Vec<&str> =
        text.split(marks).filter(|part| !part.is_empty() && named(&WEEKDAYS, part).is_none()).collect();
    match parts[..] {
        [year, month, day] if year.len() == 4 && whole(year).is_some() => days(year, month, day).map(CellValue::plain),
        [month, day, year] if named(&MONTHS, month).is_some() => days(year, month, day).map(CellValue::plain),
        [day, month, year] if named(&MONTHS, month).is_some() => days(year, month, day).map(CellValue::plain),
        // Nobody who writes dates with dots puts the month first; 1.2.10 is more likely a version.
        [day, month, year] if text.contains('.') => {
            days(year, month, day).filter(|_| year.len() == 4 || day.len() + month.len() == 4).map(CellValue::plain)
        }
        [first, second, year] if text.contains(['/', '-']) => {
            CellValue::of([days(year, second, first), days(year, first, second)])
        }
        _ => None,
    }
}

/// The place, from 1, of the name that `part` spells or abbreviates.
fn named(names: &[&str], part: &str) -> Option<i32> {
    (1..).zip(names).find(|(_, name)| part.len() >= 3 && name.starts_with(part)).map(|(place, _)| place)
}

fn whole(digits: &str) -> Option<i32> {
    digits.parse::<u16>().ok().map(i32::from)
}

fn days(year: &str, month: &str, day: &str) -> Option<f64> {
    let year = match (year.len(), whole(year)?) {
        (4, year @ 1..) => year,
        (2, year @ 69..) => 1900 + year,
        (2, year) => 2000 + year,
        _ => return None,
    };
    let month = named(&MONTHS, month).or_else(|| whole(month))?;
    let day = whole(["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending)).unwrap_or(day))?;
    let date = Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()?;
    Some((date.duration_since(EPOCH).as_hours() / 24) as f64)
}

/// A fraction of a day, in UTC if an offset is given.
fn time_of_day(text: &str) -> Option<f64> {
    let (clock, rest) = text.split_at(text.find(|c: char| !matches!(c, '0'..='9' | ':' | '.')).unwrap_or(text.len()));
    let mut parts = clock.split(':');
    let hour = whole(parts.next()?).filter(|&hour| hour <= 24)?;
    let minute = whole(parts.next().filter(|part| part.len() == 2)?).filter(|&minute| minute < 60)?;
    let second: f64 = parts.next().unwrap_or("0").parse().ok().filter(|&second| second < 61.0)?;
    let (hour, offset) = match rest.trim() {
        "am" => (hour % 12, 0),
        "pm" => (hour % 12 + 12, 0),
        zone => (hour, offset_minutes(zone)?),
    };
    Some((f64::from(60 * (60 * hour + minute - offset)) + second) / 86_400.0)
}

fn offset_minutes(zone: &str) -> Option<i32> {
    let zone = zone.trim_start_matches("utc").trim_start_matches("gmt");
    if matches!(zone, "" | "z") {
        return Some(0);
    }
    let digits = zone.strip_prefix(['+', '-'])?.replace(':', "");
    let minutes =
        if digits.len() <= 2 { 60 * whole(&digits)? } else { whole(&digits).map(|n| n / 100 * 60 + n % 100)? };
    Some(if zone.starts_with('-') { -minutes } else { minutes })
}
