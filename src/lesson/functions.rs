//! Other value functions f(a_in) · g(a_out), and a search for counterexamples to the properties asked of them.

use serde::Serialize;
use tsify::Tsify;

use super::ROUNDING;
use crate::refusal::{Refusal, Result};
use crate::valuation::contour::{Contour, level_lines, round_levels};

/// Accuracies are tried in this many equal steps from 0 to 1.
const STEPS: usize = 10;
/// Where a contour that leaves the plot is cut off.
const FAR: f64 = 4.0;

#[derive(Serialize, Tsify)]
pub struct Factor {
    pub name: &'static str,
    /// The function of x, in plain text.
    formula: &'static str,
    #[serde(skip)]
    pub at: fn(f64) -> f64,
}

/// Each rises, so contours can be found by bisection.
pub const INSIDE_FACTORS: &[Factor] = &[
    Factor { name: "linear", formula: "x", at: |x| x },
    Factor { name: "triple", formula: "3x", at: |x| 3.0 * x },
    Factor { name: "square", formula: "x²", at: |x| x * x.abs() },
    Factor { name: "root", formula: "√x", at: |x| x.abs().sqrt().copysign(x) },
    Factor { name: "shifted", formula: "1 + x", at: |x| 1.0 + x },
    Factor { name: "exp", formula: "eˣ", at: f64::exp },
];

pub const OUTSIDE_FACTORS: &[Factor] = &[
    Factor { name: "exp", formula: "eˣ", at: f64::exp },
    Factor { name: "ten", formula: "10ˣ", at: |x| 10_f64.powf(x) },
    Factor { name: "shifted", formula: "1 + x", at: |x| 1.0 + x },
    Factor { name: "linear", formula: "x", at: |x| x },
    Factor { name: "constant", formula: "1", at: |_| 1.0 },
    Factor { name: "decay", formula: "e⁻ˣ", at: |x| (-x).exp() },
];

/// The arguments at which a property fails, and the two sides of its equation or inequality there.
#[derive(Debug, Clone, Copy, Serialize, Tsify)]
pub struct Counterexample {
    pub a: f64,
    pub b: f64,
    pub left: f64,
    pub right: f64,
}

/// A counterexample to each property, where there is one.
#[derive(Debug, Clone, Serialize, Tsify)]
pub struct FunctionTrial {
    /// f(a) · g(0) > f(0) · g(b)
    pub priority: Option<Counterexample>,
    /// f(a + b) = f(a) + f(b)
    pub additivity: Option<Counterexample>,
    /// g(a + b) = g(a) · g(b)
    pub discounting: Option<Counterexample>,
    /// g(a + b) > g(a)
    pub rising: Option<Counterexample>,
    pub contours: Vec<Contour>,
}

pub struct Candidate {
    pub f: fn(f64) -> f64,
    pub g: fn(f64) -> f64,
}

fn accuracies() -> impl Iterator<Item = f64> + Clone {
    (1..=STEPS).map(|step| step as f64 / STEPS as f64)
}

/// The first of the arguments at which the two sides fail to stand as they should.
fn refute(
    arguments: impl Iterator<Item = (f64, f64)>,
    sides: impl Fn(f64, f64) -> (f64, f64),
    holds: fn(f64) -> bool,
) -> Option<Counterexample> {
    let cases = arguments.map(|(a, b)| (a, b, sides(a, b)));
    cases.map(|(a, b, (left, right))| Counterexample { a, b, left, right }).find(|case| !holds(case.left - case.right))
}

impl Candidate {
    pub fn new(f: &str, g: &str) -> Result<Self> {
        let find = |factors: &[Factor], name: &str| {
            let factor = factors.iter().find(|factor| factor.name == name);
            factor.map(|factor| factor.at).ok_or_else(|| Refusal::new(format!("There is no function called “{name}”.")))
        };
        Ok(Self { f: find(INSIDE_FACTORS, f)?, g: find(OUTSIDE_FACTORS, g)? })
    }

    pub fn trial(&self) -> FunctionTrial {
        let Self { f, g } = self;
        let [equal, greater]: [fn(f64) -> bool; 2] = [|gap| gap.abs() < ROUNDING, |gap| gap > ROUNDING];
        // Two parts of one dev set; unequal and not tiny, so that a counterexample is easy to read.
        let parts = || {
            accuracies().skip(1).flat_map(|a| accuracies().filter(move |&b| a < b && a + b <= 1.0).map(move |b| (a, b)))
        };
        FunctionTrial {
            priority: refute(accuracies().map(|a| (a, 1.0)), |a, b| (f(a) * g(0.0), f(0.0) * g(b)), greater),
            additivity: refute(parts(), |a, b| (f(a + b), f(a) + f(b)), equal),
            discounting: refute(parts(), |a, b| (g(a + b), g(a) * g(b)), equal),
            rising: refute(parts(), |a, b| (g(a + b), g(a)), greater),
            contours: self.contours(),
        }
    }

    fn contours(&self) -> Vec<Contour> {
        let Self { f, g } = self;
        let (lowest, highest) = (f(0.0) * g(0.0).min(g(1.0)), f(1.0) * g(0.0).max(g(1.0)));
        level_lines(round_levels(lowest, highest, 10), (0.0, 1.0), |level, outside| {
            let halve = |(low, high): (f64, f64), _| {
                let middle = low.midpoint(high);
                if f(middle) * g(outside) < level { (middle, high) } else { (low, middle) }
            };
            if f(0.0) * g(outside) == level { 0.0 } else { (0..50).fold((-FAR, FAR), halve).1 }
        })
    }
}
