//! Whose rank moves between two valuations of the same rows.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct RankMove {
    pub row: usize,
    pub from: u32,
    pub to: u32,
    pub places: u32,
}

/// Every row, the furthest move first.
pub fn rank_moves(from: &[u32], to: &[u32]) -> Vec<RankMove> {
    let ranks = from.iter().zip(to).enumerate();
    let mut moves: Vec<_> =
        ranks.map(|(row, (&from, &to))| RankMove { row, from, to, places: from.abs_diff(to) }).collect();
    moves.sort_by_key(|step| std::cmp::Reverse(step.places));
    moves
}
