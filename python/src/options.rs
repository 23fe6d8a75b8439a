//! The command line's flags, as keywords.

use serde::Deserialize;
use shapley_lab::refusal::{Refusal, Result};
use shapley_lab::study::{DataChoices, Request, Sample, Stop, Task};
use shapley_lab::table::{Decimal, ReadOptions, Role, RoleChoice};
use shapley_lab::valuation::{Environment, Mode, Settings};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    label: Option<String>,
    sheet: Option<String>,
    header_row: Option<usize>,
    decimal: Option<Decimal>,
    encoding: Option<String>,
    bands: Option<usize>,
    literal: Vec<String>,
    number: Vec<String>,
    category: Vec<String>,
    text: Vec<String>,
    vector: Vec<String>,
    ignore: Vec<String>,
    group: Option<String>,
    id: Option<String>,
    source: Option<String>,
    sample: Option<usize>,
    method: Option<String>,
    model: Option<String>,
    score: Option<String>,
    splits: Option<usize>,
    environment: Option<Environment>,
    base: Option<f64>,
    truncation: Option<f64>,
    alpha: Option<f64>,
    beta: Option<f64>,
    seed: u32,
    rounds: Option<usize>,
    exact: bool,
    until_stable: bool,
    max_rounds: Option<usize>,
    time_limit: Option<f64>,
    budget: Option<f64>,
}

pub fn request(command: &str, json: &str) -> Result<Request> {
    let given: Options =
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
            let cause = error.inner().to_string();
            Refusal(format!(
                "The option {} cannot be used: {}.",
                error.path(),
                cause.split(" at line ").next().unwrap_or_default()
            ))
        })?;
    let mode = match (given.exact, given.until_stable || given.max_rounds.is_some(), given.rounds.is_some()) {
        (true, false, false) => Mode::Exact,
        (false, true, false) => Mode::UntilStable,
        (false, false, _) => Mode::Rounds,
        _ => return Err(Refusal("Give only one of rounds, exact and until_stable.".into())),
    };
    let chosen = [
        (Role::Number, given.number),
        (Role::Category, given.category),
        (Role::Text, given.text),
        (Role::Vector, given.vector),
        (Role::Ignored, given.ignore),
        (Role::Group, Vec::from_iter(given.group)),
        (Role::Id, Vec::from_iter(given.id)),
        (Role::Source, Vec::from_iter(given.source)),
    ];
    let roles = chosen
        .into_iter()
        .flat_map(|(role, columns)| columns.into_iter().map(move |column| RoleChoice { column, role }))
        .collect();
    let Options { label, sheet, header_row, decimal, encoding, bands, literal, .. } = given;
    let Options { seed, splits, rounds, max_rounds, time_limit, budget, .. } = given;
    let usual = Settings::default();
    Ok(Request {
        task: match command {
            "review" => Task::Review { class: None },
            "sources" => Task::Sources { budget },
            _ => Task::Value,
        },
        data: DataChoices {
            options: ReadOptions {
                sheet,
                header_row,
                decimal,
                label,
                roles,
                literal,
                bands,
                encoding,
                first_rules: false,
            },
            sample: given.sample.map(|rows| Sample { rows, seed }),
            ..DataChoices::default()
        },
        decisions: Vec::new(),
        settings: Settings {
            method: given.method.unwrap_or(usual.method),
            model: given.model.unwrap_or(usual.model),
            score: given.score.unwrap_or(usual.score),
            environment: given.environment.unwrap_or(usual.environment),
            base: given.base.unwrap_or(usual.base),
            truncation: given.truncation.unwrap_or(usual.truncation),
            alpha: given.alpha.unwrap_or(usual.alpha),
            beta: given.beta.unwrap_or(usual.beta),
            mode,
            splits,
            seed,
        },
        stop: Stop { rounds, max_rounds, time_limit, patience: None },
    })
}
