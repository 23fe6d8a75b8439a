//! The cuts that most reduce squared error, found by trying every one: four features at a time, a level in one pass.

use bytemuck::cast;
use wide::{f32x4, i32x4};

use super::columns::{Order, Orders, Rank};

const SMALLEST_LEAF: f32 = 6.0;

/// Cells above the threshold go right.
#[derive(Clone, Copy)]
pub struct Cut {
    pub feature: usize,
    pub threshold: f32,
}

/// The best cut of one node so far, in each of four features.
#[derive(Clone, Copy)]
struct Search {
    count: f32x4,
    mean: f32x4,
    gain: f32x4,
    rank: f32x4,
}

impl Search {
    #[inline(always)]
    fn try_cut(&mut self, rank: f32x4, can_cut: f32x4, left_count: f32x4, left_sum: i32x4) {
        let right_count = self.count - left_count;
        let excess = left_sum.round_float() - left_count * self.mean;
        let allowed = can_cut & left_count.fast_min(right_count).simd_ge(f32x4::splat(SMALLEST_LEAF));
        let gain = allowed & (excess * excess / (left_count * right_count));
        self.rank = self.rank.fast_max(gain.simd_gt(self.gain) & rank);
        self.gain = self.gain.fast_max(gain);
    }
}

fn scan<const NODES: usize>(group: &[Rank], words: &[i32], mut searches: [Search; NODES]) -> [Search; NODES] {
    let (mut seen, mut sum, mut second_count, mut second_sum) = (f32x4::ZERO, i32x4::ZERO, f32x4::ZERO, i32x4::ZERO);
    for &Rank { rows: [a, b, c, d], can_cut } in group {
        let word = i32x4::from_array([words[a as usize], words[b as usize], words[c as usize], words[d as usize]]);
        let (rank, residual) = (seen, word >> 1);
        seen += f32x4::ONE;
        sum += residual;
        if let [_, second] = &mut searches[..] {
            let in_second: i32x4 = (word << 31) >> 31;
            second_count += cast::<_, f32x4>(in_second) & f32x4::ONE;
            second_sum += in_second & residual;
            second.try_cut(rank, can_cut, second_count, second_sum);
        }
        searches[0].try_cut(rank, can_cut, seen - second_count, sum - second_sum);
    }
    searches
}

/// The best cut of each of one or two nodes; of equal cuts, the lowest in the first feature.
///
/// A row's word is twice its residual plus its node. Residuals are whole numbers, so that two features which divide
/// the rows alike tie exactly.
pub fn best_cuts<const NODES: usize>(orders: &Orders, words: &[i32]) -> [Option<Cut>; NODES] {
    let fresh: [Search; NODES] = std::array::from_fn(|node| {
        let inside = words.iter().map(|&word| (i32::from(word & 1 == node as i32), word >> 1));
        let (count, sum) = inside.fold((0, 0), |(count, sum), (one, residual)| (count + one, sum + one * residual));
        let (count, mean) = (f32x4::splat(count as f32), f32x4::splat(sum as f32 / count.max(1) as f32));
        Search { count, mean, gain: f32x4::ZERO, rank: f32x4::ZERO }
    });
    let mut bests = [(0.0, None); NODES];
    for (group, features) in orders.groups.iter().zip(orders.features.chunks(4)) {
        for (best, search) in bests.iter_mut().zip(scan(group, words, fresh)) {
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

/// Halfway between the node's own cells on either side of `rank`.
fn cut_after(order: &Order, rank: usize, in_node: impl Fn(u32) -> bool) -> Option<Cut> {
    let (left, right) = order.cells.split_at(rank + 1);
    let (below, above) = (left.iter().rfind(|cell| in_node(cell.0))?.1, right.iter().find(|cell| in_node(cell.0))?.1);
    let middle = 0.5 * (below + above);
    Some(Cut { feature: order.feature, threshold: if middle < above { middle } else { below } })
}
