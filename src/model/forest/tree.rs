//! A whole classification tree, kept so that it can predict any row.

use super::partition;
use super::split::{Binned, Splitter};
use crate::pulse;
use crate::random::Generator;

enum Node {
    /// The right child comes just after the left.
    Branch { feature: usize, last_left_bin: u8, left: usize },
    /// Where its class shares start.
    Leaf(usize),
}

pub struct Tree {
    nodes: Vec<Node>,
    shares: Vec<f32>,
    classes: usize,
}

impl Tree {
    /// `draws` says how often the bootstrap sample holds each row.
    pub fn grow(binned: &Binned, draws: &[u32], generator: Generator) -> Self {
        let mut seen: Vec<usize> = (0..draws.len()).filter(|&row| draws[row] > 0).collect();
        let mut splitter = Splitter::new(binned, draws, 1, generator);
        let mut tree = Self { nodes: vec![Node::Leaf(0)], shares: Vec::new(), classes: binned.classes };
        let mut totals = vec![0; binned.classes];
        let mut waiting = vec![(0, &mut seen[..])];
        while let Some((node, rows)) = waiting.pop() {
            totals.fill(0);
            pulse::spend(64 * rows.len());
            rows.iter().for_each(|&row| totals[binned.labels[row]] += draws[row]);
            if let Some(cut) = splitter.best(rows, &totals) {
                let halves = partition(rows, |row| binned.columns[cut.feature][row] <= cut.last_left_bin);
                let left = tree.nodes.len();
                tree.nodes[node] = Node::Branch { feature: cut.feature, last_left_bin: cut.last_left_bin, left };
                tree.nodes.extend([Node::Leaf(0), Node::Leaf(0)]);
                waiting.extend([(left, halves.0), (left + 1, halves.1)]);
            } else {
                let size = totals.iter().sum::<u32>().max(1) as f32;
                tree.nodes[node] = Node::Leaf(tree.shares.len());
                tree.shares.extend(totals.iter().map(|&total| total as f32 / size));
            }
        }
        tree
    }

    /// The class shares of the leaf that a row with these bins reaches.
    pub fn shares(&self, bins: &[u8]) -> &[f32] {
        let mut node = 0;
        loop {
            match self.nodes[node] {
                Node::Branch { feature, last_left_bin, left } => {
                    node = left + usize::from(bins[feature] > last_left_bin)
                }
                Node::Leaf(start) => return &self.shares[start..][..self.classes],
            }
        }
    }
}
