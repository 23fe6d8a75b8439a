//! Coalitions in runs, each of which adds one source to the last, so that a classifier can build on its fit.

#[derive(Clone, Default)]
pub struct Chain {
    pub start: Vec<usize>,
    pub added: Vec<usize>,
}

impl Chain {
    /// Its coalitions as bit sets, for few enough players.
    pub fn coalitions(&self) -> impl Iterator<Item = usize> {
        (0..=self.added.len())
            .map(|count| self.start.iter().chain(&self.added[..count]).map(|player| 1 << player).sum())
    }
}

/// The fewest chains that hold every coalition once (de Bruijn, van Ebbenhorst Tengbergen and Kruyswijk, 1951).
pub fn covering(players: usize) -> Vec<Chain> {
    (0..players).fold(vec![Chain::default()], |chains, player| {
        let with_player = |Chain { start, added }: Chain| {
            let shorter = added
                .split_last()
                .map(|(_, rest)| Chain { start: [&start[..], &[player]].concat(), added: rest.into() });
            [Some(Chain { start, added: [&added[..], &[player]].concat() }), shorter]
        };
        chains.into_iter().flat_map(with_player).flatten().collect()
    })
}

/// From nobody to the player alone, and from all the others to everyone.
pub fn ends(player: usize, players: usize) -> Vec<Chain> {
    let others = (0..players).filter(|&other| other != player).collect();
    [Vec::new(), others].map(|start| Chain { start, added: vec![player] }).into()
}

/// An order of arrival, and its reverse.
pub fn both_ways(order: Vec<usize>) -> Vec<Chain> {
    [order.iter().rev().copied().collect(), order].map(|added| Chain { start: Vec::new(), added }).into()
}
