//! The cuts that most reduce squared error, found by trying every one: four features at a time, a level in one pass.

use wide::{f32x4, i32x4};

use super::columns::{Orders, Rank, SortedFeature};

const SMALLEST_LEAF: f32 = 6.0;

/// Cells above the threshold go right.
#[derive(Clone, Copy)]
pub struct Cut {
    pub feature: usize,
    pub threshold: f32,
}

/// The best cut of one node so far, in each of four features.
#[derive(Clone, Copy, Default)]
struct Best {
    gain: f32x4,
    rank: f32x4,
}

impl Best {
    #[inline(always)]
    fn try_cut(&mut self, rank: f32x4, gain: f32x4) {
        self.rank = self.rank.fast_max(gain.simd_gt(self.gain) & rank);
        self.gain = self.gain.fast_max(gain);
    }
}

/// Residuals sum to zero in a node, so a cut gains in proportion to the left side's sum squared, over both sizes.
#[inline(always)]
fn gain(left_sum: i32x4, left_count: f32x4, count: f32x4, can_cut: f32x4) -> f32x4 {
    let sum = left_sum.round_float();
    let right_count = count - left_count;
    let allowed = can_cut & left_count.fast_min(right_count).simd_ge(f32x4::splat(SMALLEST_LEAF));
    allowed & (sum * sum / (left_count * right_count))
}

#[inline(never)]
fn scan<const NODES: usize>(group: &[Rank], words: &[i32], counts: [f32x4; NODES]) -> [Best; NODES] {
    let mut bests = [Best::default(); NODES];
    let (mut seen, mut sum, mut second_count, mut second_sum) = (f32x4::ZERO, i32x4::ZERO, i32x4::ZERO, i32x4::ZERO);
    for &Rank { rows: [a, b, c, d], can_cut } in group {
        let word = i32x4::from_array([words[a as usize], words[b as usize], words[c as usize], words[d as usize]]);
        seen += f32x4::ONE;
        sum += word;
        if let ([first, second], &[first_size, second_size]) = (&mut bests[..], &counts[..]) {
            let in_second: i32x4 = (word << 31) >> 31;
            second_count -= in_second;
            second_sum += in_second & word;
            second.try_cut(seen, gain(second_sum, second_count.round_float(), second_size, can_cut));
            first.try_cut(seen, gain(sum - second_sum, seen - second_count.round_float(), first_size, can_cut));
        } else {
            bests[0].try_cut(seen, gain(sum, seen, counts[0], can_cut));
        }
    }
    bests
}

/// The best cut of each of one or two nodes; of equal cuts, the lowest in the first feature.
///
/// A row's word is its residual, with its node in the lowest bit. Residuals are whole numbers, so that two features
/// which divide the rows alike tie exactly.
pub fn best_cuts<const NODES: usize>(orders: &Orders, words: &[i32]) -> [Option<Cut>; NODES] {
    let second_count: i32 = words.iter().map(|word| word & 1).sum();
    let second_sum: i32 = words.iter().map(|word| word & -(word & 1)).sum();
    let counts = [words.len() as i32 - second_count, second_count];
    let sums = [words.iter().sum::<i32>() - second_sum, second_sum];
    let [first, second] = [0, 1].map(|node| (sums[node] / counts[node].max(1)) & !1);
    let centred: Vec<i32> = words.iter().map(|word| word - if word & 1 == 0 { first } else { second }).collect();
    let counts = std::array::from_fn(|node| f32x4::splat(counts[node] as f32));
    let mut bests = [(0.0, None); NODES];
    for (group, features) in orders.groups.iter().zip(orders.features.chunks(4)) {
        for (best, search) in bests.iter_mut().zip(scan::<NODES>(group, &centred, counts)) {
            for ((gain, rank), order) in search.gain.to_array().into_iter().zip(search.rank.to_array()).zip(features) {
                if gain > best.0 {
                    *best = (gain, Some((order, rank as usize)));
                }
            }
        }
    }
    std::array::from_fn(|node| {
        let (order, rank) = bests[node].1?;
        cut_after(order, rank, |row| words[row as usize] & 1 == node as i32)
    })
}

/// Halfway between the node's own cells on either side of the first `rank` rows.
fn cut_after(order: &SortedFeature, rank: usize, in_node: impl Fn(u32) -> bool) -> Option<Cut> {
    let (left, right) = order.cells.split_at(rank);
    let (below, above) = (left.iter().rfind(|cell| in_node(cell.0))?.1, right.iter().find(|cell| in_node(cell.0))?.1);
    let middle = 0.5 * (below + above);
    Some(Cut { feature: order.feature, threshold: if middle < above { middle } else { below } })
}
