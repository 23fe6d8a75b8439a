//! What a user should know before trusting a valuation.

use super::report::Report;
use super::settings::Plan;
use super::split::Unscaled;
use super::stability::Stability;
use crate::data::{Dataset, Part, cautions};
use crate::wording::{merged, quoted};

/// A class that is left at 0 in fewer of the folds than this is hardly changed by it.
const NOTABLE_SHARE: f64 = 0.1;

pub fn warnings(
    dataset: &Dataset,
    plan: &Plan,
    report: &Report,
    unscaled: &[(Unscaled, usize, f64)],
    failures: usize,
) -> Vec<String> {
    let mut warnings = cautions(dataset);
    warnings.extend(about_splits(dataset, plan, report));
    if report.stability == Stability::Tied && report.agreement.is_some() {
        warnings.push("The ranking cannot settle: many rows tie, or so nearly that their order is luck.".into());
    }
    warnings.extend(report.rare.iter().map(|&class| {
        format!(
            "The class {} is rare, so accuracy hardly rewards its rows, and dropping low values may wipe it out. The \
             balanced score weighs every class the same.",
            quoted(&dataset.classes[class])
        )
    }));
    for class in 0..report.classes.len() {
        let own = || unscaled.iter().filter(|found| found.1 == class);
        let share: f64 = own().map(|found| found.2).sum();
        if let Some(&(cause, ..)) = own().max_by(|a, b| a.2.total_cmp(&b.2)).filter(|_| share >= NOTABLE_SHARE) {
            warnings.push(about_zeros(report, class, cause, share));
        }
    }
    if plan.method.uses_model && !plan.method.classwise {
        let missed = report.classes.iter().filter(|class| class.rows > 0 && class.recall == Some(0.0));
        warnings
            .extend(missed.map(|class| format!("The full model never gets the class {} right.", quoted(&class.name))));
    }
    if failures > 0 {
        warnings.push(format!("{failures} model fits stopped before they converged, so values may be slightly off."));
    }
    merged(warnings)
}

fn about_splits(dataset: &Dataset, plan: &Plan, report: &Report) -> Option<String> {
    Some(match (plan.settings.splits, report.settings.splits) {
        (Some(_), None) if dataset.parts.contains(&Part::Dev) => {
            "There are dev rows, so the table is not split.".into()
        }
        (Some(_), None) => format!("{} needs no dev rows, so the table is not split.", plan.method.title),
        (_, Some(1)) => "These values hold for one split of the table alone. Their errors and agreement leave out the \
                         luck of that split, which is often the larger part."
            .into(),
        (Some(wanted), Some(run)) if run < wanted => format!("Only {run} of the {wanted} splits were run."),
        _ => return None,
    })
}

fn about_zeros(report: &Report, class: usize, cause: Unscaled, share: f64) -> String {
    let cause = match cause {
        Unscaled::NoDevRows => "no dev row has that class",
        Unscaled::NeverLearnt => "the model trained on every row never gets that class right",
        Unscaled::NothingGained if report.settings.truncation > 0.0 => {
            "truncation ends its rounds before anything is gained. Choose a smaller tolerance"
        }
        Unscaled::NothingGained => "its raw values sum to 0",
    };
    let place = if share > 0.999 { String::new() } else { format!(" in {:.0}% of the halves", 100.0 * share) };
    let mut worths = report.rows.iter().filter(|row| row.class == Some(class)).filter_map(|row| row.worth.as_ref());
    let help = if worths.any(|worth| worth.raw != 0.0) { " Raw values still rank its rows." } else { "" };
    format!("The values of the class {} are 0{place}, because {cause}.{help}", quoted(&report.classes[class].name))
}
