//! What a model makes of some rows.

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Predictions {
    /// The model of the empty set predicts no class.
    pub classes: Vec<Option<usize>>,
    /// Row after row, each class's probability, or its margin if the model gives no probabilities. A model of a number
    /// has just that number, and predicts no class.
    pub outputs: Vec<f64>,
}

/// One row of [`Predictions`].
#[derive(Clone, Copy)]
pub struct Prediction<'a> {
    pub class: Option<usize>,
    pub outputs: &'a [f64],
}

/// What a miss of a number costs.
#[derive(Clone, Copy)]
pub enum Loss {
    Absolute,
    Squared,
}

impl Loss {
    pub fn of(self, miss: f64) -> f64 {
        match self {
            Self::Absolute => miss.abs(),
            Self::Squared => miss * miss,
        }
    }
}

impl Predictions {
    pub fn of_numbers(outputs: Vec<f64>) -> Self {
        Self { classes: vec![None; outputs.len()], outputs }
    }

    pub fn rows(&self) -> impl Iterator<Item = Prediction<'_>> {
        let width = self.outputs.len().checked_div(self.classes.len()).unwrap_or(1);
        self.classes.iter().zip(self.outputs.chunks(width)).map(|(&class, outputs)| Prediction { class, outputs })
    }
}

impl FromIterator<(usize, Vec<f64>)> for Predictions {
    fn from_iter<Rows: IntoIterator<Item = (usize, Vec<f64>)>>(rows: Rows) -> Self {
        let mut all = Self::default();
        for (class, outputs) in rows {
            all.classes.push(Some(class));
            all.outputs.extend(outputs);
        }
        all
    }
}
