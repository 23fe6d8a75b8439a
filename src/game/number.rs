//! Exact numbers, as people type them and as they read them.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use serde::Serialize;
use tsify::Tsify;

use crate::refusal::{Refusal, Result, refuse};
use crate::wording::quoted;

pub type Fraction = BigRational;

const MOST_CHARACTERS: usize = 500;
const MOST_EXPONENT: u32 = 500;
const DECIMAL_PLACES: usize = 3;
/// The powers of ten that are written out in full.
const PLAIN_POWERS: std::ops::Range<i32> = -3..12;

pub(super) fn whole(number: impl Into<BigInt>) -> Fraction {
    Fraction::from_integer(number.into())
}

fn ten_to(power: i32) -> Fraction {
    whole(10).pow(power)
}

/// Reads `-2`, `0.25`, `2,5`, `7/3` or `1e30`.
pub fn parse(text: &str) -> Result<Fraction> {
    let text = text.trim();
    if text.is_empty() {
        refuse!("A number is missing. Write one such as 4, -2, 0.25 or 7/3.");
    }
    if text.chars().count() > MOST_CHARACTERS {
        refuse!("{} is longer than the limit of {MOST_CHARACTERS} characters.", quoted(text));
    }
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let (above, below) = (decimal(above, text)?, decimal(below, text)?);
    if below.is_zero() {
        refuse!("{} divides by zero.", quoted(text));
    }
    Ok(above / below)
}

pub(super) fn parse_all(texts: &[impl AsRef<str>]) -> Result<Vec<Fraction>> {
    texts.iter().map(|text| parse(text.as_ref())).collect()
}

/// One side of the fraction `cell`.
fn decimal(side: &str, cell: &str) -> Result<Fraction> {
    let unreadable = || Refusal(format!("{} is not a number. Write one such as 4, -2, 0.25 or 7/3.", quoted(cell)));
    let side = side.trim().replace(['−', '–'], "-");
    let (mantissa, exponent) = side.split_once(['e', 'E']).unwrap_or((&side, "0"));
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

/// A fraction, ready to show.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Quantity {
    /// In lowest terms, such as `-7/6` or `4`.
    pub exact: String,
    /// Such as `-1.167` or `2.5e30`.
    pub decimal: String,
    /// Whether `decimal` differs from `exact`.
    pub rounded: bool,
    /// Missing beyond the range of a double.
    pub float: Option<f64>,
}

impl Quantity {
    /// Written to four places, with no fraction beside it.
    pub(super) fn measured(number: &Fraction) -> Self {
        let float = number.to_f64();
        let text = ((float.unwrap_or_default() * 1e4).round() / 1e4 + 0.0).to_string();
        Self { exact: text.clone(), decimal: text, rounded: false, float }
    }
}

impl From<&Fraction> for Quantity {
    fn from(number: &Fraction) -> Self {
        let power = Some(leading_power(number)).filter(|power| !PLAIN_POWERS.contains(power));
        let shifted = number.abs() * ten_to(DECIMAL_PLACES as i32 - power.unwrap_or(0));
        let digits = format!("{:0>1$}", shifted.round().to_string(), DECIMAL_PLACES + 1);
        let (units, places) = digits.split_at(digits.len() - DECIMAL_PLACES);
        let sign = if number.is_negative() { "-" } else { "" };
        let mantissa = format!("{sign}{units}.{places}");
        let exponent = power.map(|power| format!("e{power}")).unwrap_or_default();
        Self {
            exact: number.to_string(),
            decimal: [mantissa.trim_end_matches('0').trim_end_matches('.'), &exponent].concat(),
            rounded: !shifted.is_integer(),
            float: number.to_f64().filter(|float| float.is_finite()),
        }
    }
}

impl From<Fraction> for Quantity {
    fn from(number: Fraction) -> Self {
        Self::from(&number)
    }
}

pub(super) fn shown(numbers: &[Fraction]) -> Vec<Quantity> {
    numbers.iter().map(Quantity::from).collect()
}

/// The power of ten of the first digit that is not 0.
fn leading_power(number: &Fraction) -> i32 {
    let length = |integer: &BigInt| integer.magnitude().to_string().len() as i32;
    let power = length(number.numer()) - length(number.denom());
    power - i32::from(!number.is_zero() && number.abs() < ten_to(power))
}
