//! Small statistics that several layers share.

pub const NORMAL_95: f64 = 1.96;

/// How many standard errors either way make a 95% interval, by Student's t. From 3 degrees of freedom on, it is the
/// Cornish–Fisher expansion, which is right to a tenth of a percent.
pub fn student_95(freedom: f64) -> f64 {
    match freedom {
        ..=1.0 => 12.706,
        ..=2.0 => 4.303,
        _ => [1.5895, 2.5558, 2.8225, 2.3723, 1.959_96].iter().fold(0.0, |sum, term| sum / freedom + term),
    }
}

/// Rounds off what adding in another order can change, so that scores that tie on paper are equal.
pub fn tidy(score: f64) -> f64 {
    (score * 1e14).round() / 1e14 + 0.0
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The population variance.
pub fn variance(values: &[f64]) -> f64 {
    let centre = mean(values);
    values.iter().map(|value| (value - centre).powi(2)).sum::<f64>() / values.len().max(1) as f64
}

/// Indices from the lowest value up; ties keep the earlier index first.
pub fn ascending(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    // Adding zero turns −0 into 0, so that the two tie.
    order.sort_by(|&a, &b| (values[a] + 0.0).total_cmp(&(values[b] + 0.0)));
    order
}

/// Indices from the highest value down; ties keep the earlier index first.
pub fn descending(values: &[f64]) -> Vec<usize> {
    ascending(&values.iter().map(|value| -value).collect::<Vec<_>>())
}

/// The first of the largest.
pub fn argmax<T: PartialOrd + Copy>(values: impl IntoIterator<Item = T>) -> Option<usize> {
    values.into_iter().enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|best| best.0)
}

/// Interpolated quantiles; 0 where there are no values.
pub fn quantiles<const N: usize>(values: &[f64], shares: [f64; N]) -> [f64; N] {
    let Some(last) = values.len().checked_sub(1) else { return [0.0; N] };
    let mut values = values.to_vec();
    shares.map(|share| {
        let place = share * last as f64;
        let (_, &mut below, larger) = values.select_nth_unstable_by(place as usize, f64::total_cmp);
        if place.fract() == 0.0 {
            below + 0.0
        } else {
            let above = larger.iter().copied().min_by(f64::total_cmp).unwrap_or(below);
            below * (1.0 - place.fract()) + above * place.fract()
        }
    })
}

/// Ranks from 0, with ties sharing their mean rank.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let mut ranks = vec![0.0; values.len()];
    let mut below = 0;
    for tied in ascending(values).chunk_by(|&a, &b| values[a] == values[b]) {
        tied.iter().for_each(|&index| ranks[index] = below as f64 + (tied.len() - 1) as f64 / 2.0);
        below += tied.len();
    }
    ranks
}

/// Spearman's rank correlation; `None` when one side is constant.
pub fn spearman(a: &[f64], b: &[f64]) -> Option<f64> {
    pearson(&ranks(a), &ranks(b))
}

/// Pearson's correlation; `None` when one side is constant.
pub fn pearson(a: &[f64], b: &[f64]) -> Option<f64> {
    let centres = (mean(a), mean(b));
    let products: Vec<f64> = a.iter().zip(b).map(|(a, b)| (a - centres.0) * (b - centres.1)).collect();
    let spread = (variance(a) * variance(b)).sqrt();
    (spread > 0.0).then(|| mean(&products) / spread)
}

pub fn counts(labels: impl IntoIterator<Item = usize>, classes: usize) -> Vec<usize> {
    let mut counts = vec![0; classes];
    labels.into_iter().for_each(|label| counts[label] += 1);
    counts
}
