//! The tables that an analyst leaves with.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexSet;
use serde::Deserialize;
use tsify::Tsify;

use super::output::{Format, Printable, cell};
use super::project::Project;
use crate::refusal::{Result, refuse};
use crate::table::{Decision, Decisions, Dialect, Extra};
use crate::valuation::methods;
use crate::wording::counted;

#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    /// What the command line prints.
    Values,
    /// The whole table, with values and decisions at its right.
    Annotated,
    /// The table with the decisions carried out, and with the consensus if it has votes.
    Cleaned,
    /// The checks so far, and then the rows to check next.
    Checks,
}

pub fn export(project: &Project, kind: Export, dialect: Dialect) -> Result<Vec<u8>> {
    let table = || project.files.table(&project.request.options.read);
    match (kind, &project.values) {
        (Export::Values, Some(values)) => {
            // Older formats stored their results without the rows' names.
            let mut values = values.clone();
            let ids = table()?.ids();
            values.rows.iter_mut().for_each(|row| row.id = ids.get(row.row.wrapping_sub(1)).cloned());
            Ok(values.print(Format::Csv).into_bytes())
        }
        (Export::Values, None) => refuse!("There are no values yet."),
        (Export::Checks, _) => {
            let next = project.review.iter().flat_map(|review| review.rows_to_check());
            let rows: IndexSet<usize> = project.checks.iter().map(|(row, _)| *row).chain(next).collect();
            Ok(table()?.write_checks(&Vec::from_iter(rows), &project.checks))
        }
        (Export::Annotated, _) => table()?.export(&[], &annotations(project), dialect),
        (Export::Cleaned, _) => table()?.export(&cleaning(project), &Extra::default(), dialect),
    }
}

/// A zip of a project's pictures with its decisions carried out. `files` are those of the folder, with their paths.
pub fn refiled(project: &Project, files: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>> {
    project.files.table(&project.request.options.read)?.refiled(&cleaning(project), files)
}

/// Each row that has votes gets its consensus, unless the user decided otherwise.
fn cleaning(Project { review, decisions, .. }: &Project) -> Decisions {
    let rows = review.iter().flat_map(|review| &review.rows).filter(|row| row.consensus != row.label);
    let agreed = rows.filter_map(|row| Some((row.row, Decision::Relabel { label: row.consensus.clone()? })));
    agreed.chain(decisions.iter().cloned()).collect::<BTreeMap<_, _>>().into_iter().collect()
}

/// The one run that a project's numbers are from.
fn run_name(Project { request, values, .. }: &Project) -> String {
    let settings = &request.options.settings;
    let mut facts = Vec::new();
    if let Some((values, method)) = values.as_ref().zip(methods::kind(&settings.method).ok()) {
        facts.push(settings.method.clone());
        facts.extend(method.uses_model.then(|| settings.model.clone()));
        facts.extend(values.settings.chosen.score.clone().filter(|_| method.uses_dev));
        facts.extend((values.settings.rounds > 0).then(|| counted(values.settings.rounds, "round")));
        facts.extend(values.settings.chosen.splits.map(|splits| counted(splits, "split")));
    }
    facts
        .extend([format!("seed {}", settings.seed), format!("after {}", counted(request.decisions.len(), "decision"))]);
    // With no separator of thousands, the cell needs no quotation marks.
    facts.join(" / ").replace(',', "")
}

fn annotations(project: &Project) -> Extra {
    let values = project.values.as_ref().map_or(&[][..], |values| &values.rows);
    let review = project.review.as_ref().map_or(&[][..], |review| &review.rows);
    let decisions = project.decisions.iter().map(|(row, decision)| match decision {
        Decision::Keep => (*row, "keep", ""),
        Decision::Drop => (*row, "drop", ""),
        Decision::Relabel { label } => (*row, "relabel", label.as_str()),
    });
    let run = run_name(project);
    let with_results = values.iter().map(|row| row.row).chain(review.iter().map(|row| row.row));
    // New columns go last, since programs may read them by place.
    let columns: [(&str, BTreeMap<usize, String>); _] = [
        ("shapley_value", values.iter().map(|row| (row.row, cell(row.value))).collect()),
        ("shapley_stderr", values.iter().map(|row| (row.row, cell(row.stderr))).collect()),
        ("suspicion", review.iter().map(|row| (row.row, cell(row.suspicion))).collect()),
        ("suggested_label", review.iter().map(|row| (row.row, cell(row.suggested.as_ref()))).collect()),
        ("decision", decisions.clone().map(|(row, action, _)| (row, action.into())).collect()),
        ("new_label", decisions.map(|(row, _, label)| (row, label.into())).collect()),
        ("shapley_relative", values.iter().map(|row| (row.row, cell(row.relative))).collect()),
        ("shapley_run", with_results.map(|row| (row, run.clone())).collect()),
        ("advice", review.iter().map(|row| (row.row, cell(row.advice))).collect()),
    ];
    let voted = || review.iter().filter(|row| row.votes.is_some());
    let of_votes = [
        ("consensus", voted().map(|row| (row.row, cell(row.consensus.as_ref()))).collect()),
        ("consensus_confidence", voted().map(|row| (row.row, cell(row.confidence))).collect()),
    ];
    let columns: Vec<_> =
        columns.into_iter().chain(of_votes.into_iter().filter(|_| voted().next().is_some())).collect();
    let rows: BTreeSet<usize> = columns.iter().flat_map(|(_, cells)| cells.keys().copied()).collect();
    let line = |row| (row, columns.iter().map(|(_, cells)| cell(cells.get(&row))).collect());
    Extra {
        names: columns.iter().map(|(name, _)| name.to_string()).collect(),
        rows: rows.into_iter().map(line).collect(),
    }
}
