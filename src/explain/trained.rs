//! The one model that both games explain.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::focus::Focus;
use crate::data::{Dataset, Encoder, Problem, Samples};
use crate::model::{self, Additive, Fitting, Learner, Predictions};
use crate::options::Settings;
use crate::refusal::Result;
use crate::valuation::suiting::check_model_suits;
use crate::valuation::{Plan, learning_order};

pub struct Trained {
    pub learner: Learner,
    pub additive: Option<Additive>,
    pub encoder: Encoder,
    /// The training rows that stand in for absent columns.
    pub background: Samples,
    pub gives_probabilities: bool,
}

/// What the model makes of one row.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Explained {
    /// The row's number in its file, from 1.
    pub row: usize,
    pub label: Option<String>,
    /// A class, or a number if the target is one.
    #[tsify(type = "string | number")]
    pub predicted: serde_json::Value,
    /// The class that is explained, and the model's probability of it. For svm, that is its margin. For a numeric target,
    /// they are the column's name and the predicted number.
    pub class: String,
    pub output: f64,
}

/// The model that is explained, if it suits the target.
pub fn check_model(dataset: &Dataset, settings: &Settings) -> Result<&'static model::ModelKind> {
    let name = settings.suited_to(dataset).model;
    check_model_suits(&name, dataset)?;
    model::kind(&name)
}

/// The plan by which a model is checked. That takes a few fits only, so no classifier is too slow for it.
pub fn checking_plan(dataset: &Dataset, settings: &Settings) -> Result<Plan> {
    let quick = Settings { model: Settings::default().model, ..settings.suited_to(dataset) };
    Ok(Plan { model: check_model(dataset, settings)?, ..Plan::of(&quick)? })
}

impl Trained {
    pub fn new(dataset: &Dataset, focus: &Focus, settings: &Settings) -> Result<Self> {
        let kind = check_model(dataset, settings)?;
        let rows = focus.training_rows(dataset)?;
        // Ties and bootstrap samples follow the rows' order, so it is the one in which a valuation has them.
        let rows = if settings.exact { rows } else { learning_order(rows, settings.seed, 0, 0) };
        let (encoder, problem) = (Encoder::fit(dataset, &rows), Rc::new(Problem::of(dataset, &rows, &[])));
        let mut learner = Learner::new(kind, problem.clone(), Fitting { tight: true, seed: settings.seed.into() });
        learner.fit(&problem.train.all());
        Ok(Self {
            additive: learner.additive(),
            background: encoder.encode(dataset, &focus.background(dataset, settings.seed)?),
            gives_probabilities: kind.gives_probabilities && dataset.target.measured.is_none(),
            learner,
            encoder,
        })
    }

    pub fn predict(&mut self, dataset: &Dataset, places: &[usize]) -> Predictions {
        self.learner.predict(&self.encoder.encode(dataset, places))
    }

    /// The output for one class, of rows of features that lie one after another.
    pub fn outputs(&mut self, values: Vec<f64>, class: usize) -> Vec<f64> {
        let width = self.background.width;
        let samples = Samples { width, labels: vec![0; values.len() / width], values, origins: Vec::new() };
        self.learner.predict(&samples).rows().map(|row| row.outputs[class]).collect()
    }

    /// For each row, the class to explain and what the model makes of it. `wanted` gives a row's class, or `None` for
    /// the predicted one.
    pub fn explained(
        &mut self,
        dataset: &Dataset,
        places: &[usize],
        wanted: impl Fn(usize) -> Option<usize>,
    ) -> (Vec<usize>, Vec<Explained>) {
        let (names, measured) = (&dataset.target.classes, dataset.target.measured.as_ref());
        let predictions = self.predict(dataset, places);
        let explained = places.iter().zip(predictions.rows()).map(|(&place, prediction)| {
            let predicted = prediction.class.unwrap_or(0);
            let class = wanted(place).filter(|_| measured.is_none()).unwrap_or(predicted);
            let explained = Explained {
                row: dataset.number(place),
                label: dataset.target.name(place),
                predicted: measured.map_or(names[predicted].as_str().into(), |_| prediction.outputs[0].into()),
                class: measured.map_or(&names[class], |measured| &measured.column).clone(),
                output: prediction.outputs[class],
            };
            (class, explained)
        });
        explained.unzip()
    }
}

/// A row that is asked about by name is explained for the chosen class, or else for its own label.
pub fn own_label(dataset: &Dataset, chosen: Option<usize>) -> impl Fn(usize) -> Option<usize> {
    move |place| chosen.or(dataset.target.labels[place])
}

pub fn mean_output(explained: &[Explained]) -> f64 {
    explained.iter().map(|row| row.output).sum::<f64>() / explained.len().max(1) as f64
}
