//! Who is valued. A player is a set of training rows that join a model together.

#[derive(Debug, Clone)]
pub struct Players(Vec<Vec<usize>>);

impl Players {
    pub fn each_row(rows: usize) -> Self {
        (0..rows).map(|row| vec![row]).collect()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn rows(&self, player: usize) -> &[usize] {
        &self.0[player]
    }
}

impl FromIterator<Vec<usize>> for Players {
    fn from_iter<Sets: IntoIterator<Item = Vec<usize>>>(sets: Sets) -> Self {
        Self(sets.into_iter().collect())
    }
}
