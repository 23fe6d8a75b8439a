//! Which methods, models and scores suit a table's target, and which it gets if the user names none.

use super::{methods, scores};
use crate::data::{Dataset, Takes};
use crate::model;
use crate::notice::Remedy;
use crate::options::Settings;
use crate::refusal::{Refusal, Result};
use crate::wording::quoted;

/// The method and the model for a numeric target.
pub const FOR_NUMBERS: [&str; 2] = [methods::tmc::KIND.name, model::ridge::KIND.name];

impl Settings {
    /// With the defaults that depend on the table filled in. Decisions come later, so that they never change the score.
    pub fn suited_to(&self, dataset: &Dataset) -> Self {
        let usual = Self::default();
        let suited = |chosen: &String, usual: String, for_numbers: &str| match dataset.target.measured {
            Some(_) if *chosen == usual => for_numbers.into(),
            _ => chosen.clone(),
        };
        Self {
            method: suited(&self.method, usual.method, FOR_NUMBERS[0]),
            model: suited(&self.model, usual.model, FOR_NUMBERS[1]),
            score: self.score.clone().or_else(|| Some(scores::usual(dataset).name.into())),
            ..self.clone()
        }
    }

    pub fn check_suits(&self, dataset: &Dataset) -> Result<()> {
        check(
            "method",
            &self.method,
            methods::kind(&self.method)?.takes,
            methods::METHODS.iter().map(|it| (it.name, it.takes)),
            dataset,
        )?;
        check_model_suits(&self.model, dataset)?;
        let Some(score) = &self.score else { return Ok(()) };
        check("score", score, scores::kind(score)?.takes, scores::SCORES.iter().map(|it| (it.name, it.takes)), dataset)
    }
}

pub fn check_model_suits(name: &str, dataset: &Dataset) -> Result<()> {
    check("model", name, model::kind(name)?.takes, model::MODELS.iter().map(|it| (it.name, it.takes)), dataset)
}

/// The refusal of what only classes allow, if the target is a number.
pub fn needs_classes(what: &str, instead: &str, dataset: &Dataset) -> Result<()> {
    let Some(measured) = &dataset.target.measured else { return Ok(()) };
    let column = quoted(&measured.column);
    let message = format!("{what} needs classes, and {column} is a number. {instead} it into bands.");
    Err(Refusal::new(message).with_remedies([Remedy::new(format!("Cut {column} into 3 bands"), "bands", 3)]))
}

fn check(
    noun: &str,
    name: &str,
    takes: Takes,
    all: impl Iterator<Item = (&'static str, Takes)>,
    dataset: &Dataset,
) -> Result<()> {
    if dataset.target.suits(takes) {
        return Ok(());
    }
    let suited: Vec<&str> = all.filter(|(_, takes)| dataset.target.suits(*takes)).map(|(name, _)| name).collect();
    let (what, choice) = (format!("The {noun} {}", quoted(name)), format!("Choose from {}", suited.join(", ")));
    needs_classes(&what, &format!("{choice}, or cut"), dataset)?;
    Err(Refusal::new(format!(
        "{what} needs a numeric target, and this label holds classes. {choice}, or read the label as a number."
    )))
}
