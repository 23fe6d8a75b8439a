//! Until a ranking settles, each value is drawn towards what like rows predict, as far as its own error allows.

use super::likeness::Kin;
use crate::stats::{dot, mean, spearman};
use crate::valuation::stability::stepped_up;
use crate::valuation::{Estimate, ValueResult, ValueRow};

/// A row that is more standard deviations than this from its prediction is an exception, and is drawn less the further it is.
const EXCEPTIONAL: f64 = 3.0;
const STEEPEST: f64 = 2.0;

/// How far the values of one kin are drawn. It is a linear map, which the run's halves can go through too.
struct Pull<'a> {
    kin: &'a Kin,
    /// What the predictions are multiplied by.
    slope: f64,
    /// For each row, the share of the way to its prediction.
    shares: Vec<f64>,
    errors: Vec<f64>,
}

fn centred(values: &[f64]) -> Vec<f64> {
    let middle = mean(values);
    values.iter().map(|value| value - middle).collect()
}

fn residuals(kin: &Kin, slope: f64, values: &[f64]) -> Vec<f64> {
    let values = centred(values);
    values.iter().zip(kin.left_out(&values)).map(|(value, predicted)| value - slope * predicted).collect()
}

impl<'a> Pull<'a> {
    /// `gaps` are those between the run's halves, and so a draw of its noise. `None` where there is no noise to remove.
    fn new(kin: &'a Kin, values: &[f64], errors: &[f64], gaps: &[f64]) -> Option<Self> {
        let (count, own, gaps) = (values.len() as f64, centred(values), centred(gaps));
        let predicted = kin.left_out(&own);
        let slope = (dot(&own, &predicted) / dot(&predicted, &predicted)).clamp(0.0, STEEPEST);
        // Like rows share some of their luck, such as that of a split, and no fit can remove that part.
        let unshared = (dot(&gaps, &residuals(kin, slope, &gaps)) / dot(&gaps, &gaps)).clamp(0.0, 1.0);
        let noises: Vec<f64> = errors.iter().map(|error| unshared * error * error).collect();
        let (misses, noise) = (residuals(kin, slope, values), mean(&noises));
        // What is the rows' own is taken to be at least as large as the doubt about it.
        let individual = (dot(&misses, &misses) / count - noise).max(0.0).hypot(noise * (2.0 / count).sqrt());
        let share = |(noise, miss): (&f64, &f64)| noise / (noise + individual).max((miss / EXCEPTIONAL).powi(2));
        let shares: Vec<f64> = noises.iter().zip(&misses).map(share).collect();
        let errors = errors.iter().zip(&shares).map(|(error, share)| error * (1.0 - unshared * share).sqrt()).collect();
        (noise > 0.0).then_some(Self { kin, slope, shares, errors })
    }

    /// They sum to 0, so that the class keeps its total.
    fn moves(&self, values: &[f64]) -> Vec<f64> {
        let misses = residuals(self.kin, self.slope, values);
        centred(&misses.iter().zip(&self.shares).map(|(miss, share)| -share * miss).collect::<Vec<_>>())
    }
}

impl ValueRow {
    /// Its raw value moves in step, or else the part that its own class has in it.
    fn shift(&mut self, by: f64, raw_per_value: f64) {
        self.value = self.value.map(|value| value + by);
        self.raw = self.raw.map(|raw| raw + by * raw_per_value);
        let class = self.third.as_ref().or(self.label.as_ref()).filter(|_| self.raw.is_none());
        let own = self.delta_by_class.as_mut().zip(class).and_then(|(changes, class)| changes.get_mut(class));
        own.into_iter().for_each(|change| *change += by);
    }
}

/// The agreement becomes that of the drawn values. `stability` stays that of the plain ones, which share no error.
pub fn shrink(result: &mut ValueResult, all: &[Kin], halves: &[Vec<Estimate>; 2]) {
    let mut halves = halves.each_ref().map(|half| half.iter().map(|estimate| estimate.value).collect::<Vec<_>>());
    let mut rows: Vec<&mut ValueRow> = result.rows.iter_mut().filter(|row| row.value.is_some()).collect();
    for kin in all {
        let pick = |number: &dyn Fn(usize) -> f64| kin.players.iter().map(|&player| number(player)).collect::<Vec<_>>();
        let field = |of: fn(&ValueRow) -> Option<f64>| pick(&|player| of(rows[player]).unwrap_or(0.0));
        let (values, raws, errors) = (field(|row| row.value), field(|row| row.raw), field(|row| row.stderr));
        let gaps = pick(&|player| halves[0][player] - halves[1][player]);
        let Some(pull) = Pull::new(kin, &values, &errors, &gaps) else { continue };
        let raw_per_value = Some(mean(&raws) / mean(&values)).filter(|ratio| ratio.is_finite()).unwrap_or(0.0);
        for ((&player, by), &error) in kin.players.iter().zip(pull.moves(&values)).zip(&pull.errors) {
            rows[player].shift(by, raw_per_value);
            rows[player].stderr = Some(error);
        }
        for half in &mut halves {
            let moves = pull.moves(&pick(&|player| half[player]));
            kin.players.iter().zip(moves).for_each(|(&player, by)| half[player] += by);
        }
        result.is_shrunk = true;
    }
    if result.is_shrunk {
        result.agreement = spearman(&halves[0], &halves[1]).map(stepped_up);
        result.summarise();
    }
}
