//! Numbers as people write them: `1,234.5`, `1 234,5`, `(12)`, `12-`, `$5`, `5.1 cm`.

use super::CellValue;

const CURRENCY_SIGNS: [char; 8] = ['$', '€', '£', '¥', '₹', '₩', '₽', '₺'];
const CURRENCY_PREFIXES: [&str; 8] = ["US$", "R$", "USD", "EUR", "GBP", "CHF", "JPY", "INR"];
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '－'];
const GROUPING_MARKS: [char; 6] = [' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'];
const LONGEST_UNIT: usize = 12;
const LONGEST_NUMBER: usize = 400;

/// The cell's readings and its unit, which is empty for a bare number.
#[inline(always)]
pub(in crate::table) fn number(cell: &str) -> Option<(CellValue, &str)> {
    bare(cell).map(|reading| (reading, "")).or_else(|| dressed(cell))
}

fn dressed(cell: &str) -> Option<(CellValue, &str)> {
    if cell.len() > LONGEST_NUMBER || !cell.chars().any(is_digit) {
        return None;
    }
    // A leading apostrophe is how a spreadsheet is told to keep a number as text.
    let (negative, text) = split_sign(cell.strip_prefix('\'').unwrap_or(cell));
    let (text, unit) = split_unit(text)?;
    let (negative_inside, text) = split_sign(text);
    if negative && negative_inside {
        return None;
    }
    let text: String = text.chars().map(to_ascii).collect();
    let sign = if negative || negative_inside { -1.0 } else { 1.0 };
    let values = [read(&text, '.', ','), read(&text, ',', '.')].map(|value| value.map(|value| sign * value));
    Some((CellValue::of(values)?, unit))
}

/// The one sign that keeps a cell from being a number, such as a currency's that is rare or was decoded wrongly.
pub(in crate::table) fn strange_sign(cell: &str) -> Option<char> {
    let sign = cell.chars().find(|c| !c.is_ascii()).filter(|_| number(cell).is_none())?;
    // "Б2" and "第2" are names, unless the letter is what another encoding makes of £, € or ¥.
    let is_name = sign.is_alphabetic() && !"ŁĄЈЂҐฃ".contains(sign) && !cell.contains(['.', ',']);
    (!is_name && number(cell.replacen(sign, "", 1).trim()).is_some()).then_some(sign)
}

/// The quick way for nearly every cell: what Rust reads as it stands.
#[inline(always)]
fn bare(cell: &str) -> Option<CellValue> {
    let any = || Some((cell.parse().ok().filter(|value: &f64| value.is_finite())?, cell.find('.')));
    let (value, point) = short_decimal(cell.as_bytes()).or_else(any)?;
    let Some(point) = point else { return Some(CellValue::plain(value)) };
    let could_mark_thousands = cell.len() == point + 4
        && cell[point + 1..].bytes().all(|byte| byte.is_ascii_digit())
        && leads_groups(cell[..point].trim_start_matches(['-', '+']));
    Some(CellValue([Some(value), could_mark_thousands.then(|| (1000.0 * value).round())]))
}

/// The value, and the place of its point. Up to 15 digits and a power of ten are both exact, so their quotient is rounded
/// as Rust's own reading is.
#[inline(always)]
fn short_decimal(cell: &[u8]) -> Option<(f64, Option<usize>)> {
    if cell.len() > 15 || !cell.last()?.is_ascii_digit() {
        return None;
    }
    let (mut whole, mut scale, mut point) = (0_i64, 0_i64, None);
    for (place, &byte) in cell.iter().enumerate() {
        match byte {
            b'0'..=b'9' => (whole, scale) = (10 * whole + i64::from(byte - b'0'), 10 * scale),
            b'.' if point.is_none() => (scale, point) = (1, Some(place)),
            b'-' if place == 0 => {}
            _ => return None,
        }
    }
    let size = whole as f64 / scale.max(1) as f64;
    Some((if cell[0] == b'-' { -size } else { size }, point))
}

fn leads_groups(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

fn split_sign(text: &str) -> (bool, &str) {
    let bracketed = || text.strip_prefix('(')?.strip_suffix(')');
    match text.strip_prefix(MINUS_SIGNS).or_else(|| text.strip_suffix(MINUS_SIGNS)).or_else(bracketed) {
        Some(rest) => (true, rest.trim()),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn split_unit(text: &str) -> Option<(&str, &str)> {
    let named = || CURRENCY_PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix));
    if let Some(rest) = text.strip_prefix(CURRENCY_SIGNS).or_else(named) {
        return Some((rest.trim_start(), &text[..text.len() - rest.len()]));
    }
    let opens_unit = |&(at, c): &(usize, char)| {
        let exponent = matches!(c, 'e' | 'E') && text[at + 1..].parse::<i32>().is_ok();
        (c.is_alphabetic() && !exponent) || matches!(c, '%' | '‰' | '°') || CURRENCY_SIGNS.contains(&c)
    };
    let Some((at, _)) = text.char_indices().find(opens_unit) else { return Some((text, "")) };
    let (digits, unit) = text.split_at(at);
    // "m2" is a unit, but "5ft 11" and "12A7" are not numbers.
    let plain_unit = !unit.trim_end_matches(['2', '3']).contains(|c: char| c.is_ascii_digit() || c == ',' || c == ';');
    (plain_unit && unit.chars().count() <= LONGEST_UNIT).then_some((digits.trim_end(), unit))
}

fn read(text: &str, decimal: char, thousands: char) -> Option<f64> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let groups: Vec<&str> = whole.split(|c| c == thousands || GROUPING_MARKS.contains(&c)).collect();
    let well_grouped = match groups[..] {
        // Groups of two in the middle are Indian usage: 12,34,567.
        [first, ref middle @ .., last] => {
            leads_groups(first) && last.len() == 3 && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    let whole = groups.concat();
    if !well_grouped || !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    [&whole, ".", fraction, "e", exponent].concat().parse().ok().filter(|value: &f64| value.is_finite())
}

fn is_digit(c: char) -> bool {
    to_ascii(c).is_ascii_digit()
}

/// East Asian keyboards type full-width digits, letters and marks.
pub(in crate::table) fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    }
}
