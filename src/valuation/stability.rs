//! How well a second run would agree with this one's ranking, and what to call that.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::average::{Average, Bin};
use super::result::relative;
use crate::random::{Purpose, generator, shuffled};
use crate::stats::{mean, spearman};

pub const SETTLED: f64 = 0.95;
/// Classes may lie far apart, which settles values while the order inside each class is still luck.
const SETTLED_RELATIVE: f64 = 0.92;
const NEARLY_SETTLED: f64 = 0.8;
/// Fewer splits may agree by chance.
const FEWEST_TO_SETTLE: usize = 10;
const FEWEST_TO_GIVE_UP: usize = 100;
/// Rows that this many splits cannot tell apart are taken to tie.
pub const MOST_TO_SETTLE: usize = 2_000;
const PAIRINGS: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Stability {
    #[default]
    Unknown,
    Rough,
    Nearly,
    Settled,
    /// No run of any reasonable length would settle.
    Tied,
}

impl Stability {
    /// True if more rounds would improve the ranking, as far as anyone can tell.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Unknown | Self::Rough | Self::Nearly)
    }

    pub fn unsettled(agreement: f64) -> Self {
        if agreement >= NEARLY_SETTLED { Self::Nearly } else { Self::Rough }
    }
}

/// The Spearman correlations to expect with a run of as many fresh splits.
#[derive(Debug, Clone, Copy)]
pub struct Agreement {
    pub value: f64,
    relative: f64,
    splits: usize,
}

/// The correlation between two whole runs, from that between two halves of one, by the Spearman–Brown formula.
pub fn stepped_up(half: f64) -> f64 {
    2.0 * half.max(0.0) / (1.0 + half.max(0.0))
}

/// Signal over noise. It grows about in step with a run's length.
pub fn odds(agreement: f64) -> f64 {
    let agreement = agreement.clamp(0.001, 0.9999);
    agreement / (1.0 - agreement)
}

/// The mean correlation, in value and in relative value, between two sets of `size` bins that have none in common.
fn between(bins: &[Bin], size: usize, labels: &[usize]) -> [f64; 2] {
    let mut correlations = [Vec::new(), Vec::new()];
    for pairing in 0..PAIRINGS {
        let deck = shuffled((0..bins.len()).collect(), &mut generator(0, Purpose::Block, &[size, pairing]));
        let [a, b] = [0, size].map(|first| Bin::pooled(deck[first..][..size].iter().map(|&bin| &bins[bin])).means());
        correlations[0].push(spearman(&a, &b).unwrap_or(0.0));
        correlations[1].push(spearman(&relative(&a, labels), &relative(&b, labels)).unwrap_or(0.0));
    }
    correlations.map(|found| mean(&found))
}

impl Agreement {
    /// Carries on the growth from a quarter of the splits to half of them. Where many rows tie, that is slower than the
    /// Spearman–Brown formula has it. `None` if there is one split, or if all rows have one value.
    pub fn of(Average { bins, splits, .. }: &Average, labels: &[usize]) -> Option<Self> {
        let (half, quarter) = (bins.len() / 2, bins.len() / 4);
        if half == 0 || Bin::pooled(bins).means().array_windows().all(|[a, b]| a == b) {
            return None;
        }
        let (halves, quarters) = (between(bins, half, labels), (quarter > 0).then(|| between(bins, quarter, labels)));
        let [value, relative] = [0, 1].map(|kind| {
            let growth =
                |quarters: [f64; 2]| (odds(halves[kind]) / odds(quarters[kind])).log(half as f64 / quarter as f64);
            let power = quarters.map_or(1.0, growth).clamp(0.0, 1.1);
            let whole = odds(halves[kind]) * (bins.len() as f64 / half as f64).powf(power);
            whole / (1.0 + whole)
        });
        Some(Self { value, relative, splits: *splits })
    }

    /// About how many splits would settle the ranking.
    pub fn splits_needed(self) -> f64 {
        let shortfall = (odds(SETTLED) / odds(self.value)).max(odds(SETTLED_RELATIVE) / odds(self.relative));
        (self.splits as f64 * shortfall).max(FEWEST_TO_SETTLE as f64)
    }

    pub fn stability(self) -> Stability {
        match self.splits_needed() {
            needed if needed <= self.splits as f64 => Stability::Settled,
            needed if needed > MOST_TO_SETTLE as f64 && self.splits >= FEWEST_TO_GIVE_UP => Stability::Tied,
            _ => Stability::unsettled(self.value),
        }
    }
}
