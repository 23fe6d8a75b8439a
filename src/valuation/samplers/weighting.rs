//! How much joining a coalition of each size counts. The weights sum to 1.

pub fn shapley(players: usize) -> Vec<f64> {
    vec![1.0 / players as f64; players]
}

/// From the `ratio` of the next size's weight to this one's, given how many of the other players are inside the
/// coalition and outside it. In logarithms, since the products overflow with a thousand players.
pub fn from_ratios(players: usize, ratio: impl Fn(f64, f64) -> f64) -> Vec<f64> {
    let mut logs = vec![0.0];
    (1..players).for_each(|size| logs.push(logs[size - 1] + ratio((size - 1) as f64, (players - size) as f64).ln()));
    let largest = logs.iter().copied().fold(0.0, f64::max);
    let total: f64 = logs.iter().map(|log| (log - largest).exp()).sum();
    logs.iter().map(|log| (log - largest).exp() / total).collect()
}

/// C(n, k), for the small n of exact enumeration.
pub fn binomial(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |product, i| product * (n - i) as f64 / (i + 1) as f64)
}
