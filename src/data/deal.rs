//! Seeded, stratified dealing of rows into hands of given sizes.

use super::Dataset;
use crate::random::{Generator, Purpose, generator, shuffled};
use crate::stats::{argmax, counts};

/// A group with more than this share of the rows is dealt first, so that the others can make up for it.
const LARGE_GROUP: f64 = 0.1;

/// Each hand gets about the same share of every class, and whole groups only, so that its size may be off. The sizes
/// must not add up to more than there are rows; the rest are left out.
pub fn deal(dataset: &Dataset, rows: &[usize], sizes: &[usize], seed: u64) -> Vec<Vec<usize>> {
    deal_by(if dataset.groups.is_empty() { by_row } else { by_group }, dataset, rows, sizes, seed)
}

/// Like [`deal`], with no regard for groups.
pub fn deal_rows(dataset: &Dataset, rows: &[usize], sizes: &[usize], seed: u64) -> Vec<Vec<usize>> {
    deal_by(by_row, dataset, rows, sizes, seed)
}

type Dealing = fn(&Dataset, rows: &[usize], quotas: &[usize], &mut Generator) -> Vec<Vec<usize>>;

fn deal_by(dealer: Dealing, dataset: &Dataset, rows: &[usize], sizes: &[usize], seed: u64) -> Vec<Vec<usize>> {
    let quotas = [sizes, &[rows.len().saturating_sub(sizes.iter().sum())]].concat();
    let mut hands = dealer(dataset, rows, &quotas, &mut generator(seed, Purpose::Split, sizes));
    hands.pop();
    hands.iter_mut().for_each(|hand| hand.sort_unstable());
    hands
}

fn by_row(dataset: &Dataset, rows: &[usize], quotas: &[usize], generator: &mut Generator) -> Vec<Vec<usize>> {
    let mut deck = shuffled(rows.to_vec(), generator);
    deck.sort_by_key(|&row| dataset.target.stratum(row));
    let mut hands = vec![Vec::new(); quotas.len()];
    for (dealt, &row) in deck.iter().enumerate() {
        // The hand furthest behind its share takes the next row.
        let owed = |(&quota, hand): (&usize, &Vec<usize>)| {
            quota as i64 * (dealt as i64 + 1) - hand.len() as i64 * rows.len() as i64
        };
        let neediest = argmax(quotas.iter().zip(&hands).map(owed)).unwrap_or(0);
        hands[neediest].push(row);
    }
    hands
}

fn by_group(dataset: &Dataset, rows: &[usize], quotas: &[usize], generator: &mut Generator) -> Vec<Vec<usize>> {
    let mut in_order = rows.to_vec();
    in_order.sort_by_key(|&row| dataset.group(row));
    let groups: Vec<&[usize]> = in_order.chunk_by(|&a, &b| dataset.group(a) == dataset.group(b)).collect();
    let mut deck = shuffled((0..groups.len()).collect(), generator);
    deck.sort_by_key(|&group| groups[group].len() as f64 <= LARGE_GROUP * rows.len() as f64);

    // Rows are counted by class, and once more all together.
    let tally = |rows: &[usize]| {
        [counts(rows.iter().map(|&row| dataset.target.label(row)), dataset.target.classes.len()), vec![rows.len()]]
            .concat()
    };
    let totals = tally(rows);
    let mut hands = vec![Vec::new(); quotas.len()];
    let mut held = vec![tally(&[]); quotas.len()];
    for (dealt, &group) in deck.iter().enumerate() {
        let brings = tally(groups[group]);
        let is_waiting = |hand: usize| quotas[hand] > 0 && hands[hand].is_empty();
        let last_chance = deck.len() - dealt <= (0..quotas.len()).filter(|&hand| is_waiting(hand)).count();
        // The hand that would be least full of what the group brings takes it.
        let room = |hand: usize| {
            let fullness = |kind: usize| {
                let after = held[hand][kind] as f64 + brings[kind] as f64 / 2.0;
                brings[kind] as f64 * after / (totals[kind].max(1) as f64).powi(2)
            };
            let may_take = quotas[hand] > 0 && (is_waiting(hand) || !last_chance);
            may_take.then(|| -(0..totals.len()).map(fullness).sum::<f64>() / quotas[hand] as f64)
        };
        let taker = argmax((0..quotas.len()).map(room)).unwrap_or(0);
        hands[taker].extend(groups[group]);
        held[taker].iter_mut().zip(brings).for_each(|(held, more)| *held += more);
    }
    hands
}
