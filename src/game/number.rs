//! Exact numbers, as people type them.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

use crate::refusal::{Refusal, Result, refuse};
use crate::wording::quoted;

pub type Fraction = BigRational;

const MOST_CHARACTERS: usize = 500;
const MOST_EXPONENT: u32 = 500;
#[rustfmt::skip]
const GLYPHS: [(char, &str); 18] = [
    ('½', "1/2"), ('⅓', "1/3"), ('⅔', "2/3"), ('¼', "1/4"), ('¾', "3/4"), ('⅕', "1/5"),
    ('⅖', "2/5"), ('⅗', "3/5"), ('⅘', "4/5"), ('⅙', "1/6"), ('⅚', "5/6"), ('⅐', "1/7"),
    ('⅛', "1/8"), ('⅜', "3/8"), ('⅝', "5/8"), ('⅞', "7/8"), ('⅑', "1/9"), ('⅒', "1/10"),
];

pub(super) fn whole(number: impl Into<BigInt>) -> Fraction {
    Fraction::from_integer(number.into())
}

pub(super) fn ten_to(power: i32) -> Fraction {
    whole(10).pow(power)
}

/// Reads `-2`, `0.25`, `2,5`, `7/3`, `1 1/2`, `⅓` or `1e30`.
pub fn parse(text: &str) -> Result<Fraction> {
    let text = text.trim();
    if text.is_empty() {
        refuse!("A number is missing. Write one such as 4, -2, 0.25 or 7/3.");
    }
    if text.chars().count() > MOST_CHARACTERS {
        refuse!("{} is longer than the limit of {MOST_CHARACTERS} characters.", quoted(text));
    }
    let plain = spelled_out(text);
    let (above, below) = plain.split_once('/').unwrap_or((&plain, "1"));
    let mixed = above.trim().split_once(' ').filter(|&(units, part)| {
        let is_whole = |digits: &str| digits.trim().parse::<u128>().is_ok();
        plain.contains('/') && [units.trim_start_matches('-'), part, below].into_iter().all(is_whole)
    });
    let (units, above) = mixed.unwrap_or(("0", above));
    let sign = whole(if units.starts_with('-') { -1 } else { 1 });
    let (units, above, below) = (decimal(units, text)?, decimal(above, text)?, decimal(below, text)?);
    if below.is_zero() {
        refuse!("{} divides by zero.", quoted(text));
    }
    if mixed.is_some() && above >= below {
        refuse!("{} can be read in two ways. Leave out the space, or make the fraction less than 1.", quoted(text));
    }
    Ok(units + sign * above / below)
}

pub(super) fn is_fraction(text: &str) -> bool {
    spelled_out(text).contains('/')
}

/// The text with plain signs: `−1½` becomes `-1 1/2`.
fn spelled_out(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
        match (letter, GLYPHS.iter().find(|(glyph, _)| *glyph == letter)) {
            (_, Some((_, fraction))) if plain.ends_with(|last: char| last.is_ascii_digit()) => {
                plain.extend([" ", fraction, " "]);
            }
            (_, Some((_, fraction))) => plain.extend([fraction, " "]),
            ('−' | '–', _) => plain.push('-'),
            ('⁄', _) => plain.push('/'),
            ('\u{a0}', _) => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}

pub(super) fn parse_all(texts: &[impl AsRef<str>]) -> Result<Vec<Fraction>> {
    texts.iter().map(|text| parse(text.as_ref())).collect()
}

/// One side of the fraction `cell`.
fn decimal(side: &str, cell: &str) -> Result<Fraction> {
    let unreadable =
        || Refusal::new(format!("{} is not a number. Write one such as 4, -2, 0.25 or 7/3.", quoted(cell)));
    let side = side.trim();
    let (mantissa, exponent) = side.split_once(['e', 'E']).unwrap_or((side, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (units, places) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = [units, places].concat();
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(unreadable());
    }
    let magnitude: BigInt = digits.parse().map_err(|_| unreadable())?;
    let exponent: i32 = exponent.parse().map_err(|_| unreadable())?;
    if exponent.unsigned_abs() > MOST_EXPONENT {
        refuse!("{} has an exponent beyond the limit of {MOST_EXPONENT}.", quoted(cell));
    }
    if unsigned.contains(',') && places.len() == 3 && (1..=3).contains(&units.len()) && !units.starts_with('0') {
        refuse!("{} can be read in two ways. Write {digits} or {units}.{places}.", quoted(cell));
    }
    let signed = if mantissa.starts_with('-') { -magnitude } else { magnitude };
    Ok(whole(signed) * ten_to(exponent - places.len() as i32))
}
