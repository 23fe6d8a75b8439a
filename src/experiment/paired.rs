//! How far several models' scores are from a first one's on the same rows, with bounds that hold for all at once.

use rand::RngExt;

use super::growth::Interval;
use crate::data::Dataset;
use crate::random::{Purpose, generator};
use crate::stats::{quantiles, tidy};
use crate::valuation::findings::Judged;
use crate::valuation::scores::ScoreKind;

const DRAWS: usize = 1_000;
const CONFIDENCE: f64 = 0.95;
/// What one comparison alone would need, in standard errors.
const ONE_SIDED_95: f64 = 1.645;

/// Each rival's score less the base's. All judged the same rows, in the same order. Luck puts any `low` above the true
/// change, or any `high` below it, one time in twenty each, so the best rival may be picked afterwards.
pub fn changes(dataset: &Dataset, score: &ScoreKind, base: &[Judged], rivals: &[Vec<Judged>]) -> Vec<Interval> {
    let groups = dataset.groups_of(&base.iter().map(|it| it.row).collect::<Vec<_>>());
    let before = score.parts(dataset, base);
    let mut by_group = vec![vec![0.0; rivals.len()]; groups.iter().max().map_or(0, |last| last + 1)];
    for (rival, judged) in rivals.iter().enumerate() {
        for ((after, before), &group) in score.parts(dataset, judged).iter().zip(&before).zip(&groups) {
            by_group[group][rival] += after - before;
        }
    }
    let count = by_group.len().max(1) as f64;
    by_group.retain(|changes| changes.iter().any(|&change| change != 0.0));
    let mean_and_error = |rival: usize| {
        let sum: f64 = by_group.iter().map(|changes| changes[rival]).sum();
        let squares: f64 = by_group.iter().map(|changes| changes[rival].powi(2)).sum();
        // One imagined row keeps a few lucky rows from giving narrow bounds.
        (tidy(sum), (squares - sum * sum / count + count.powi(-2)).sqrt())
    };
    let (means, errors): (Vec<f64>, Vec<f64>) = (0..rivals.len()).map(mean_and_error).unzip();
    let reach = reach_of_luck(&by_group, &errors).max(ONE_SIDED_95);
    let interval = |(&mean, error): (&f64, &f64)| Interval {
        mean,
        low: (mean - reach * error).max(mean.min(0.0) - 1.0),
        high: (mean + reach * error).min(mean.max(0.0) + 1.0),
    };
    means.iter().zip(&errors).map(interval).collect()
}

/// How many standard errors the luckiest rival gains when each group's changes get a random sign. Rivals that are alike
/// share their luck, so this asks less than Bonferroni's bound would.
fn reach_of_luck(by_group: &[Vec<f64>], errors: &[f64]) -> f64 {
    let mut generator = generator(0, Purpose::Noise, &[]);
    let luckiest = |_| {
        let mut sums = vec![0.0; errors.len()];
        for changes in by_group {
            let sign = if generator.random() { 1.0 } else { -1.0 };
            sums.iter_mut().zip(changes).for_each(|(sum, change)| *sum += sign * change);
        }
        sums.iter().zip(errors).map(|(sum, error)| sum / error).fold(0.0, f64::max)
    };
    quantiles(&(0..DRAWS).map(luckiest).collect::<Vec<_>>(), [CONFIDENCE])[0]
}
