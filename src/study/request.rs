//! All that decides a study's result, besides its files, as plain data.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::Dataset;
use crate::explain::Focus;
use crate::model;
use crate::options::{Command, Door, Options, Settings};
use crate::refusal::Result;
use crate::table::{Checks, Decisions};
use crate::valuation::Plan;
use crate::valuation::suiting::{check_model_suits, needs_classes};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Request {
    pub task: Task,
    pub options: Options,
    /// Carried out on the training rows before anything else.
    pub decisions: Decisions,
    /// A person's verdicts on rows, besides any in a file of checks.
    #[serde(default)]
    pub checks: Checks,
    /// The options that a user named. Otherwise the usual method and model give way to those that suit the target.
    #[serde(default)]
    pub named: Vec<String>,
    /// The numbers of rows that are never held out, since the user has decided on them.
    #[serde(default)]
    pub spared: Vec<usize>,
    /// The rows to explain, where a page names them by place and not with the option `rows`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub focus: Option<Focus>,
}

/// A command that runs a study, or work that only a page asks for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Task {
    #[default]
    Value,
    Review,
    Sources,
    Growth,
    Prune,
    Compare,
    Classifiers,
    Shap,
    Explain,
    ShapOverview,
    PairSearch,
    ValueMap,
}

const TASKS: [(Command, Task); 8] = [
    (Command::Value, Task::Value),
    (Command::Review, Task::Review),
    (Command::Sources, Task::Sources),
    (Command::Growth, Task::Growth),
    (Command::Prune, Task::Prune),
    (Command::Compare, Task::Compare),
    (Command::Shap, Task::Shap),
    (Command::Explain, Task::Explain),
];

impl Request {
    /// Every door but the pages comes in here, before any file is read.
    pub fn parse(command: Command, given: &serde_json::Value, door: Door) -> Result<Self> {
        let options = Options::parse(command, given, door)?;
        // SHAP trains one model only, so none is too slow for it.
        if command == Command::Shap {
            model::kind(&options.settings.model).map(drop)
        } else {
            Plan::of(&options.settings).map(drop)
        }?;
        let task = TASKS.iter().find(|pair| pair.0 == command).map(|pair| pair.1).unwrap_or_default();
        let named = ["method", "model"]
            .into_iter()
            .filter(|name| !given[door.spell(name)].is_null())
            .map(String::from)
            .collect();
        Ok(Self { task, options, named, ..Self::default() })
    }

    /// The dataset with the checks and the decisions carried out. A review is of the labels as given, and learns from the checks.
    pub fn prepared(&self, mut dataset: Dataset) -> Result<Dataset> {
        dataset.checks.extend(self.checks.iter().cloned());
        dataset.add_checked_classes()?;
        match self.task {
            Task::Review => dataset,
            task => dataset.corrected(task == Task::Value && self.options.data.checked_dev)?,
        }
        .edited(&self.decisions)
    }

    /// The options' settings as they suit the table's target, or the refusal of those that do not.
    pub(super) fn settings_for(&self, options: &Options, dataset: &Dataset) -> Result<Settings> {
        let mut settings = options.settings.suited_to(dataset);
        for name in &self.named {
            match name.as_str() {
                "method" => settings.method.clone_from(&options.settings.method),
                _ => settings.model.clone_from(&options.settings.model),
            }
        }
        let mut models = Vec::from_iter(&options.subject.retrain);
        if self.task == Task::Compare {
            needs_classes("A comparison of methods", "Cut", dataset)?;
            models.extend(options.design.models.iter().chain(&options.design.target));
        }
        models.into_iter().try_for_each(|name| check_model_suits(name, dataset))?;
        settings.check_suits(dataset).map(|()| settings)
    }

    pub(super) fn checked_options(&self) -> Result<Options> {
        let command = TASKS.iter().find(|pair| pair.1 == self.task);
        command.map_or(Ok(self.options.clone()), |pair| self.options.for_command(pair.0))
    }
}
