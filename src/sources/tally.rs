//! From what coalitions earn to what each source is worth.

use nalgebra::{DMatrix, DVector};

use super::chains::Chain;

/// A unit's work.
#[derive(Clone)]
pub enum Piece {
    /// Part of an enumeration.
    Chain(Chain),
    /// When sampling: one source alone and left out, or a random order and its reverse.
    Ends(usize),
    Order,
}

/// One independent estimate, from a split or from a pair of orders.
#[derive(Clone)]
pub struct Draw {
    /// A column for each source, and a row for each class.
    pub values: DMatrix<f64>,
    pub alone: Vec<f64>,
    pub without: Vec<f64>,
    /// What guessing earns on each class.
    pub guessing: DVector<f64>,
    pub total: f64,
    /// By coalition, if all were fitted.
    pub worths: Vec<f64>,
}

pub struct Tally {
    pub draws: Vec<Draw>,
    /// In all the draws.
    pub orders: usize,
    open: Draw,
    open_orders: usize,
}

impl Tally {
    pub fn new(players: usize, classes: usize, exact: bool) -> Self {
        let open = Draw {
            values: DMatrix::zeros(classes, players),
            alone: vec![0.0; players],
            without: vec![0.0; players],
            guessing: DVector::zeros(classes),
            total: 0.0,
            worths: vec![0.0; if exact { 1 << players } else { 0 }],
        };
        Self { draws: Vec::new(), orders: 0, open, open_orders: 0 }
    }

    pub fn is_exact(&self) -> bool {
        !self.open.worths.is_empty()
    }

    pub fn add(&mut self, piece: &Piece, chains: &[Chain], earned: &[Vec<f64>]) {
        let (classes, players) = self.open.values.shape();
        // The share of all orders in which a player finds just one given set of that size.
        let weight = |size: usize| {
            (0..size).fold(1.0 / players as f64, |weight, k| weight * (k + 1) as f64 / (players - 1 - k) as f64)
        };
        for (chain, earned) in chains.iter().zip(earned) {
            let earned = DMatrix::from_column_slice(classes, earned.len() / classes, earned);
            let (scores, open) = (earned.row_sum(), &mut self.open);
            if chain.start.is_empty() {
                open.guessing = earned.column(0).into();
            }
            if chain.start.len() + chain.added.len() == players {
                open.total = scores[chain.added.len()];
            }
            match *piece {
                Piece::Ends(player) if chain.start.is_empty() => open.alone[player] = scores[1] - scores[0],
                Piece::Ends(player) => open.without[player] = scores[1] - scores[0],
                Piece::Order => {
                    self.open_orders += 1;
                    for (turn, &player) in chain.added.iter().enumerate() {
                        open.values.column_mut(player).axpy(1.0, &(earned.column(turn + 1) - earned.column(turn)), 1.0);
                    }
                }
                Piece::Chain(_) => {
                    for (turn, coalition) in chain.coalitions().enumerate() {
                        open.worths[coalition] = scores[turn];
                        let size = chain.start.len() + turn;
                        for player in 0..players {
                            let factor = if coalition >> player & 1 == 1 { weight(size - 1) } else { -weight(size) };
                            open.values.column_mut(player).axpy(factor, &earned.column(turn), 1.0);
                        }
                    }
                }
            }
        }
    }

    pub fn close_draw(&mut self) {
        let mut draw = self.open.clone();
        if let [nobody, .., everyone] = draw.worths[..] {
            let (worths, players) = (&draw.worths, 0..draw.alone.len());
            draw.alone = players.clone().map(|player| worths[1 << player] - nobody).collect();
            draw.without = players.map(|player| everyone - worths[worths.len() - 1 - (1 << player)]).collect();
        }
        draw.values /= self.open_orders.max(1) as f64;
        self.orders += std::mem::take(&mut self.open_orders);
        self.open.values.fill(0.0);
        self.draws.push(draw);
    }
}
