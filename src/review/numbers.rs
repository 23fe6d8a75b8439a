//! Opinions of a numeric target. A right one lies near its prediction; a wrong one is any row's number, or a slip of the right one.

use super::advice::Advice;
use super::beliefs::Beliefs;
use super::evidence::EvidenceModel;
use super::labelled::Labelled;
use super::noise_model::Posterior;
use super::opinions::{Opinions, parts};
use super::regressors::{STAGES, Scale};
use super::result::{EvidencePart, ReviewedRow};
use crate::stats::{argmax, ascending, quantiles};
use crate::table::Check;
use crate::wording::number_text;

/// What the right number was multiplied by, and what to call that.
const SLIPS: [(f64, &str); 7] = [
    (10.0, "ten times too large"),
    (100.0, "a hundred times too large"),
    (1000.0, "a thousand times too large"),
    (0.1, "ten times too small"),
    (0.01, "a hundred times too small"),
    (0.001, "a thousand times too small"),
    (-1.0, "of the wrong sign"),
];
/// A target is right, any row's number, or one of the slips.
const CAUSES: usize = 2 + SLIPS.len();
/// The prior counts this many rows of each cause, and no mistake is commoner than its ceiling.
const PRIOR_ROWS: [f64; 3] = [20.0, 1.0, 0.1];
const CEILINGS: [f64; 3] = [1.0, 0.25, 0.1];
const STEPS: usize = 50;
/// Right targets miss by Student's t with 5 degrees of freedom. These are its median size and its 95% bound.
const MEDIAN_MISS: f64 = 0.727;
const MISS_95: f64 = 2.571;
/// Misses are measured in bands of about this many rows with like predictions, since large targets often miss by more.
const ROWS_A_BAND: usize = 150;
const MOST_BANDS: usize = 10;
/// The usual miss is at least this, on a scale where the middle 80% of the targets span 1.
const LEAST_MISS: f64 = 0.005;

pub struct NumberOpinions<'a> {
    labelled: &'a Labelled,
    scale: Scale,
    /// For each sample, on the scale: what ridge and boosting predict, their blend, and how far that usually misses.
    said: Vec<[f64; 2]>,
    predictions: Vec<f64>,
    misses: Vec<f64>,
    /// The probability of each cause.
    causes: Vec<[f64; CAUSES]>,
    posteriors: Vec<Posterior>,
    parts: Vec<EvidencePart>,
}

impl<'a> NumberOpinions<'a> {
    /// `figures` are ridge's predictions, and then boosting's at each of its stages, sample after sample.
    pub fn new(labelled: &'a Labelled, figures: &[Vec<f64>]) -> Self {
        let scale = Scale::of(&labelled.numbers);
        let targets: Vec<f64> = labelled.numbers.iter().map(|&number| scale.to(number)).collect();
        let said = |stage: usize, sample: usize| [figures[0][sample], figures[1][sample * STAGES.len() + stage]];
        let blend = |share: f64, [ridge, boosting]: [f64; 2]| share * ridge + (1.0 - share) * boosting;
        let loss = |&(stage, share): &(usize, f64)| -> f64 {
            let miss = |(sample, target): (usize, &f64)| (target - blend(share, said(stage, sample))).abs().min(1.0);
            targets.iter().enumerate().map(miss).sum()
        };
        let blends = (0..STAGES.len()).flat_map(|stage| [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| (stage, share)));
        let (stage, share) = blends.min_by(|a, b| loss(a).total_cmp(&loss(b))).unwrap_or_default();
        let said: Vec<[f64; 2]> = (0..targets.len()).map(|sample| said(stage, sample)).collect();
        let predictions: Vec<f64> = said.iter().map(|&said| blend(share, said)).collect();
        let misses = usual_misses(&targets, &predictions);
        let densities = densities(&targets);
        let likelihoods = |(sample, &number): (usize, &f64)| -> [f64; CAUSES] {
            let near = |right: f64| student((scale.to(right) - predictions[sample]) / misses[sample]) / misses[sample];
            let slipped = |by: f64| near(number / by) * scale.slope(number / by) / scale.slope(number) / by.abs();
            std::array::from_fn(|cause| match cause {
                0 => near(number),
                1 => densities[sample],
                // No slip makes a 0 of another number.
                _ if number == 0.0 => 0.0,
                _ => slipped(SLIPS[cause - 2].0),
            })
        };
        let causes = causes(&labelled.numbers.iter().enumerate().map(likelihoods).collect::<Vec<_>>());
        let posterior = |causes: &[f64; CAUSES]| {
            let after = vec![causes[0], causes[1..].iter().sum()];
            Posterior { before: after.clone(), suspicion: after[1], after, likelihood: 1.0 }
        };
        let wording = EvidenceModel::of(labelled).iter().map(|model| model.wording());
        let parts = parts(wording, &[share, 1.0 - share]);
        Self {
            labelled,
            scale,
            said,
            predictions,
            misses,
            posteriors: causes.iter().map(posterior).collect(),
            causes,
            parts,
        }
    }

    /// A prediction has no more than four digits that mean anything.
    fn number(&self, place: f64) -> f64 {
        let [number, step] = [place, place + LEAST_MISS].map(|place| self.scale.back(place));
        let digits = (number.abs() / (step - number)).log10().ceil().clamp(3.0, 14.0);
        rounded(number, digits as usize + 1)
    }
}

impl Opinions for NumberOpinions<'_> {
    fn posteriors(&self) -> &[Posterior] {
        &self.posteriors
    }

    fn parts(&self) -> &[EvidencePart] {
        &self.parts
    }

    fn rows(&self, beliefs: &Beliefs, is_ambiguous: &dyn Fn(usize) -> bool) -> Vec<ReviewedRow> {
        let row = |sample: usize| {
            let (suspicion, causes) = (beliefs.suspicion(sample), &self.causes[sample]);
            let slip = argmax(&causes[2..]).unwrap_or(0);
            let if_wrong = causes[2 + slip] / self.posteriors[sample].suspicion;
            let (by, name) = SLIPS[slip];
            let mended = (suspicion * if_wrong > 0.5).then(|| rounded(self.labelled.numbers[sample] / by, 14));
            let (suggested, probability) = match (self.labelled.check(sample), mended) {
                (Some(Check::Label(right)), _) => (right.parse().ok(), suspicion),
                (Some(Check::NoClass), _) => (None, 0.0),
                (_, Some(mended)) => (Some(mended), suspicion * if_wrong),
                _ => (Some(self.number(self.predictions[sample])), 0.0),
            };
            let end = |side: f64| self.number(self.predictions[sample] + side * MISS_95 * self.misses[sample]);
            let names = self.parts.iter().map(|part| part.name.clone());
            ReviewedRow {
                suggested: suggested.map(Into::into),
                suggested_range: Some((end(-1.0), end(1.0))),
                slip: mended.filter(|_| mended == suggested).map(|_| name.into()),
                advice: Some(Advice::by_odds(suspicion, probability, is_ambiguous(sample))),
                favours: Some(names.zip(self.said[sample].map(|place| number_text(self.number(place)))).collect()),
                alternative: suggested.map(number_text),
                alternative_probability: Some(probability),
                guarded: Some(false),
                ..ReviewedRow::default()
            }
        };
        (0..beliefs.rows.len()).map(row).collect()
    }
}

fn rounded(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1).parse().unwrap_or(number)
}

fn student(miss: f64) -> f64 {
    0.3796 * (1.0 + miss * miss / 5.0).powi(-3)
}

/// For each sample, the scale of the misses of those with like predictions.
fn usual_misses(targets: &[f64], predictions: &[f64]) -> Vec<f64> {
    let sorted: Vec<f64> = ascending(targets).into_iter().map(|sample| targets[sample]).collect();
    // Whole numbers cannot be predicted much closer than a part of one step.
    let step = sorted.array_windows().map(|[low, high]| high - low).filter(|&gap| gap > 0.0).fold(1.0, f64::min);
    let order = ascending(predictions);
    let mut misses = vec![0.0; targets.len()];
    for band in order.chunks(order.len().div_ceil((order.len() / ROWS_A_BAND).clamp(1, MOST_BANDS))) {
        let sizes: Vec<f64> = band.iter().map(|&sample| (targets[sample] - predictions[sample]).abs()).collect();
        let usual = (quantiles(&sizes, [0.5])[0] / MEDIAN_MISS).max(LEAST_MISS).max(0.3 * step);
        band.iter().for_each(|&sample| misses[sample] = usual);
    }
    misses
}

/// How thickly the targets lie around each one, by how far its nearest twentieth of them reach.
fn densities(targets: &[f64]) -> Vec<f64> {
    let order = ascending(targets);
    let reach = (order.len() / 40).max(2);
    let mut densities = vec![0.0; order.len()];
    for (place, &sample) in order.iter().enumerate() {
        let (first, last) = (place.saturating_sub(reach), (place + reach).min(order.len() - 1));
        // A run of equal targets has no width.
        let width = (targets[order[last]] - targets[order[first]]).max(0.05);
        densities[sample] = (last - first) as f64 / order.len() as f64 / width;
    }
    densities
}

/// Fits how common each cause is, by expectation–maximisation, and gives each sample's probability of each.
fn causes(likelihoods: &[[f64; CAUSES]]) -> Vec<[f64; CAUSES]> {
    let rates_of = |expected: [f64; CAUSES]| -> [f64; CAUSES] {
        let rows: [f64; CAUSES] = std::array::from_fn(|cause| expected[cause] + PRIOR_ROWS[cause.min(2)]);
        std::array::from_fn(|cause| (rows[cause] / rows.iter().sum::<f64>()).min(CEILINGS[cause.min(2)]))
    };
    let judge = |rates: &[f64; CAUSES], likelihoods: &[f64; CAUSES]| {
        // A number too far out for any cause to explain is any row's.
        let joint: [f64; CAUSES] = std::array::from_fn(|cause| {
            let joint = rates[cause] * likelihoods[cause];
            (if joint.is_finite() { joint } else { 0.0 }) + if cause == 1 { f64::MIN_POSITIVE } else { 0.0 }
        });
        joint.map(|part| part / joint.iter().sum::<f64>())
    };
    let mut rates = rates_of([0.0; CAUSES]);
    for _ in 0..STEPS {
        let add = |sum: [f64; CAUSES], row| {
            let causes = judge(&rates, row);
            std::array::from_fn(|cause| sum[cause] + causes[cause])
        };
        rates = rates_of(likelihoods.iter().fold([0.0; CAUSES], add));
    }
    likelihoods.iter().map(|row| judge(&rates, row)).collect()
}
