//! Whose rank moves between two valuations of the same rows.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
pub struct RankMove {
    pub row: usize,
    /// The first and last of the places that the row shares with those that it ties with.
    pub from: (u32, u32),
    pub to: (u32, u32),
    /// How far it must have moved, however the ties were broken.
    pub places: u32,
}

/// Every row, the furthest move first. Rows that tie have one rank.
pub fn rank_moves(from: &[u32], to: &[u32]) -> Vec<RankMove> {
    let shared = |ranks: &[u32], row: usize| {
        let ties = ranks.iter().filter(|&&rank| rank == ranks[row]).count() as u32 - 1;
        (ranks[row], ranks[row].saturating_add(ties))
    };
    let step = |row| {
        let (from, to) = (shared(from, row), shared(to, row));
        RankMove { row, from, to, places: from.0.saturating_sub(to.1).max(to.0.saturating_sub(from.1)) }
    };
    let mut moves: Vec<_> = (0..from.len().min(to.len())).map(step).collect();
    moves.sort_by_key(|step| std::cmp::Reverse(step.places));
    moves
}
