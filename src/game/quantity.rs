//! Exact numbers, as people read them.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};
use serde::Serialize;
use tsify::Tsify;

use super::number::{Fraction, is_fraction, ten_to};

const DECIMAL_PLACES: usize = 3;
/// A decimal that ends within this many places is written whole.
const MOST_PLACES: usize = 8;
/// The powers of ten that are written out in full.
const PLAIN_POWERS: std::ops::Range<i32> = -3..12;

/// A fraction, ready to show.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Quantity {
    /// Such as `-7/6`, `4` or `0.25`.
    pub exact: String,
    /// Such as `-1.167` or `2.5e30`.
    pub decimal: String,
    /// Whether `decimal` differs from `exact`.
    pub rounded: bool,
    /// The reader typed decimals, and this one does not end.
    pub decimal_first: bool,
    /// Missing beyond the range of a double.
    pub float: Option<f64>,
}

/// How a game's numbers are written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Fractions,
    Decimals,
    /// They stand for real numbers: four places, with no fraction beside them.
    Measured,
}

impl Notation {
    /// As the reader wrote them: decimals, if some are and none is a fraction.
    pub fn of<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Self {
        let decimals = texts.clone().any(|text| text.contains(['.', ','])) && !texts.into_iter().any(is_fraction);
        if decimals { Self::Decimals } else { Self::Fractions }
    }

    pub fn show(self, number: &Fraction) -> Quantity {
        let usual = Quantity::from(number);
        let text = match self {
            Self::Fractions => return usual,
            Self::Decimals if !(number * ten_to(MOST_PLACES as i32)).is_integer() => {
                return Quantity { decimal_first: true, ..usual };
            }
            Self::Decimals if number.is_integer() => return usual,
            Self::Decimals => to_places(number, MOST_PLACES),
            Self::Measured => ((usual.float.unwrap_or_default() * 1e4).round() / 1e4 + 0.0).to_string(),
        };
        Quantity { exact: text.clone(), decimal: text, rounded: false, ..usual }
    }

    pub fn show_all(self, numbers: &[Fraction]) -> Vec<Quantity> {
        numbers.iter().map(|number| self.show(number)).collect()
    }
}

fn to_places(number: &Fraction, places: usize) -> String {
    let digits = format!("{:0>1$}", (number.abs() * ten_to(places as i32)).round().to_string(), places + 1);
    let (units, places) = digits.split_at(digits.len() - places);
    let sign = if number.is_negative() { "-" } else { "" };
    format!("{sign}{units}.{places}").trim_end_matches('0').trim_end_matches('.').into()
}

impl From<&Fraction> for Quantity {
    fn from(number: &Fraction) -> Self {
        let power = Some(leading_power(number)).filter(|power| !PLAIN_POWERS.contains(power));
        let mantissa = number * ten_to(-power.unwrap_or(0));
        let exponent = power.map(|power| format!("e{power}")).unwrap_or_default();
        Self {
            exact: number.to_string(),
            decimal: to_places(&mantissa, DECIMAL_PLACES) + &exponent,
            rounded: !(mantissa * ten_to(DECIMAL_PLACES as i32)).is_integer(),
            decimal_first: false,
            float: number.to_f64().filter(|float| float.is_finite()),
        }
    }
}

impl From<Fraction> for Quantity {
    fn from(number: Fraction) -> Self {
        Self::from(&number)
    }
}

/// The power of ten of the first digit that is not 0.
fn leading_power(number: &Fraction) -> i32 {
    let length = |integer: &BigInt| integer.magnitude().to_string().len() as i32;
    let power = length(number.numer()) - length(number.denom());
    power - i32::from(!number.is_zero() && number.abs() < ten_to(power))
}
