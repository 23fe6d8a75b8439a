//! From format 4, which had no checks, to format 5.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::Project;
use crate::review::{CheckFindings, LOW_SUSPICION, ReviewedRow};
use crate::table::{Check, Checks, Decision};

pub fn migrate(mut old: Value) -> Value {
    if let Some(review) = old.pointer_mut("/review/result").filter(|review| review.is_object()) {
        (review["wrongRange"], review["checks"]) = (json!([0, 0]), json!(CheckFindings::default()));
    }
    old
}

/// The old range rested on the columns alone, which cannot tell, so it gives way to that of no checks.
pub fn complete(project: &mut Project) {
    project.checks = made_by_hand(project);
    if let Some(review) = &mut project.review {
        review.wrong_range = (0, review.number_spots());
        review.rows.iter_mut().for_each(|row| row.checked = row.suspicion.map(|_| false));
        review.remark(review.remarks.notices.clone());
    }
}

/// A button could keep or relabel all the rows that looked wrong at once, each to its likeliest other class. Any other keep
/// or relabel took a look at its row. Only a review from before the decision can tell the two apart.
fn made_by_hand(Project { review, request, decisions, .. }: &Project) -> Checks {
    let applied: HashSet<usize> = request.decisions.iter().map(|(row, _)| *row).collect();
    let reviewed = review.iter().flat_map(|review| &review.rows).filter(|row| !applied.contains(&row.row));
    let reviewed: HashMap<usize, &ReviewedRow> = reviewed.map(|row| (row.row, row)).collect();
    let check = |(row, decision): &(usize, Decision)| {
        let ReviewedRow { label, suspicion, alternative, .. } = reviewed.get(row)?;
        let looked_right = suspicion.is_some_and(|suspicion| suspicion < LOW_SUSPICION);
        let right = match decision {
            Decision::Keep if looked_right => label.as_ref()?,
            Decision::Relabel { label } if looked_right || alternative.as_ref() != Some(label) => label,
            _ => return None,
        };
        Some((*row, Check::Label(right.clone())))
    };
    decisions.iter().filter_map(check).collect()
}
