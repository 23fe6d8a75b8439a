use crate::stats::descending;

/// Pays in proportion to value, to the hundredth. A source whose value is 0 or less gets nothing, and is not charged.
pub fn share_budget(values: &[f64], budget: f64) -> Vec<f64> {
    let total: f64 = values.iter().map(|value| value.max(0.0)).sum();
    if total <= 0.0 {
        return vec![0.0; values.len()];
    }
    let hundredths = (100.0 * budget).round();
    let due: Vec<f64> = values.iter().map(|value| hundredths * value.max(0.0) / total).collect();
    let mut paid: Vec<f64> = due.iter().map(|due| due.floor()).collect();
    let spare = (hundredths - paid.iter().sum::<f64>()) as usize;
    let most_owed = descending(&due.iter().map(|due| due.fract()).collect::<Vec<_>>());
    most_owed.into_iter().take(spare).for_each(|source| paid[source] += 1.0);
    paid.into_iter().map(|paid| paid / 100.0).collect()
}
