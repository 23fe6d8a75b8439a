//! How far a valuation can be trusted, in words.

use super::findings::{NO_SIGNAL, lacks_signal};
use super::result::{ClassResult, RunSettings, ValueResult, ValueRow};
use super::run::Summing;
use super::scores;
use super::split::Unscaled;
use super::stability::Stability;
use crate::data::{Part, cautions};
use crate::notice::{Notice, Remedy, Verdict, merged};
use crate::stats::mean;
use crate::wording::{counted, percent, quoted};

/// A class that is left at 0 in fewer of the folds than this is hardly changed by it.
const NOTABLE_SHARE: f64 = 0.1;
/// A class is rare below this part of an even share.
const RARE: f64 = 0.2;
const FEWEST_SURELY_LOW: usize = 3;

pub fn verdicts(result: &ValueResult, notices: &[Notice]) -> Vec<Verdict> {
    let score = scores::kind(result.settings.chosen.score_name()).ok();
    let model = result.model_check.as_ref().zip(score).map(|(check, score)| check.verdict(score));
    if lacks_signal(notices) {
        let luck = "The ranking may show only the luck of the labels, so do not act on it.";
        return [Verdict::new("ranking", NO_SIGNAL, luck)].into_iter().chain(model).collect();
    }
    let confusion = result.confusions.first().map(|it| {
        let code = if it.is_provisional {
            "not-sure-yet"
        } else if it.is_few {
            "few-rows"
        } else if it.rows.is_empty() {
            "unexplained"
        } else {
            "many-rows"
        };
        Verdict::new("confusion", code, &it.message).because(&it.grounds).about([&it.own, &it.other])
    });
    [ranking_of_rows(result)].into_iter().chain(model).chain(confusion).collect()
}

/// How many of the rows, from the lowest `relative` up, are in the bottom quarter of their class beyond doubt.
fn surely_low(result: &ValueResult) -> usize {
    let mut rows: Vec<&ValueRow> = result.rows.iter().filter(|row| row.relative.is_some()).collect();
    rows.sort_by(|a, b| a.relative.unwrap_or(0.0).total_cmp(&b.relative.unwrap_or(0.0)));
    // The lowest of many rows is this many errors down by luck alone.
    let errors = (2.0 * (rows.len() as f64).ln()).sqrt();
    let is_low = |row: &ValueRow| {
        let class =
            result.classes.iter().find(|class| Some(&class.name) == row.third.as_ref().or(row.label.as_ref()))?;
        Some(row.value? + errors * row.stderr? < class.quartiles.0)
    };
    rows.into_iter().take_while(|row| is_low(row) == Some(true)).count()
}

fn ranking_of_rows(result: &ValueResult) -> Verdict {
    let mut verdict = ranking(&result.settings, result.stability, result.agreement);
    if result.is_shrunk {
        verdict.grounds +=
            " Until it settles, values are drawn towards those of like rows, so two runs share some error.";
    }
    let is_open = matches!(result.stability, Stability::Rough | Stability::Nearly);
    if let Some(low) = is_open.then(|| surely_low(result)).filter(|&low| low >= FEWEST_SURELY_LOW) {
        verdict.message += &format!(" Its {} are surely low already.", counted(low, "lowest row"));
    }
    verdict
}

fn ranking(settings: &RunSettings, stability: Stability, agreement: Option<f64>) -> Verdict {
    let verdict = |code: &str, message: &str| Verdict::new("ranking", code, message);
    let one_split = settings.chosen.splits == Some(1);
    let place = if one_split { " for this one split" } else { "" };
    let (code, state, agreement) = match (stability, agreement) {
        _ if settings.is_exact() => return verdict("exact", &format!("The values are exact{place}.")),
        (Stability::Unknown, _) => return verdict("unknown", "It is too early to say how settled the ranking is."),
        (_, None) => return verdict("all-equal", "The rows all have the same value, so there is no ranking."),
        (Stability::Rough, Some(agreement)) => ("rough", "is still rough", agreement),
        (Stability::Nearly, Some(agreement)) => ("nearly", "is nearly settled", agreement),
        (Stability::Settled, Some(agreement)) => ("settled", "is settled", agreement),
        (Stability::Tied, Some(agreement)) => ("tied", "cannot settle", agreement),
    };
    let second = if one_split { "Fresh draws on the same split" } else { "A second run with another seed" };
    verdict(code, &format!("The ranking {state}{place}."))
        .because(format!("{second} would agree with it to about {agreement:.2}, where 1 is the same order."))
}

impl Summing<'_> {
    pub fn ranking(&self) -> Verdict {
        ranking(&self.settings, self.stability, self.agreement)
    }

    /// The notices that hold whoever the players are.
    pub fn notices(&self) -> Vec<Notice> {
        cautions(self.dataset).into_iter().chain(self.about_splits()).chain(self.about_failures()).collect()
    }

    pub fn about_failures(&self) -> Option<Notice> {
        let fits = counted(self.failures, "model fit");
        let message = format!("{fits} stopped before converging, so values may be slightly off.");
        (self.failures > 0).then(|| Notice::new("unconverged-fits", message))
    }

    fn about_splits(&self) -> Option<Notice> {
        Some(match (self.plan.settings.splits, self.settings.chosen.splits) {
            (Some(_), None) if self.dataset.parts.contains(&Part::Dev) => {
                Notice::new("not-split", "There are dev rows, so the table is not split.")
            }
            (Some(_), None) => {
                let method = self.plan.method.title;
                Notice::new("not-split", format!("{method} needs no dev rows, so the table is not split."))
            }
            (_, Some(1)) => Notice::new(
                "one-split",
                "These values hold for one split of the table alone. Their errors and agreement leave out the luck of \
                 that split, which is often the larger part.",
            ),
            (Some(wanted), Some(run)) if run < wanted => {
                Notice::new("splits-cut-short", format!("Only {run} of the {wanted} splits were run."))
            }
            _ => return None,
        })
    }
}

pub fn notices(summing: &Summing, result: &ValueResult) -> Vec<Notice> {
    let method = summing.plan.method;
    let mut notices = Vec::new();
    if result.stability == Stability::Tied && result.agreement.is_some() {
        let message = "The ranking cannot settle: many rows tie, or so nearly that their order is luck.";
        notices.push(Notice::new("cannot-settle", message));
    }
    let valued = || result.classes.iter().enumerate().filter(|(_, class)| class.rows > 0);
    let even = mean(&valued().map(|(_, class)| class.rows as f64).collect::<Vec<_>>());
    for (place, ClassResult { name, rows, recall, .. }) in valued() {
        let class = quoted(name);
        if method.uses_dev && summing.plan.score.name == "accuracy" && (*rows as f64) < RARE * even {
            let message = format!(
                "The class {class} is rare, so accuracy hardly rewards its rows, and dropping low values may wipe it \
                 out. The balanced score weighs every class the same."
            );
            let remedy = Remedy::new("Use the balanced score", "score", "balanced");
            notices.push(Notice::new("rare-class", message).about([name]).with_remedy(remedy));
        }
        if method.uses_model && !method.classwise && *recall == Some(0.0) {
            let message = format!("The full model never gets the class {class} right.");
            notices.push(Notice::new("class-never-right", message).about([name]));
        }
        notices.extend(about_zeros(summing, result, place));
    }
    [summing.notices(), merged(notices)].concat()
}

fn about_zeros(summing: &Summing, result: &ValueResult, class: usize) -> Option<Notice> {
    let causes = || summing.estimates.unscaled.iter().filter(|found| found.1 == class);
    let share: f64 = causes().map(|found| found.2).sum();
    let (cause, ..) = causes().max_by(|a, b| a.2.total_cmp(&b.2)).filter(|_| share >= NOTABLE_SHARE)?;
    let (code, cause) = match cause {
        Unscaled::NoDevRows => ("class-not-scored", "no dev row has that class"),
        Unscaled::NeverLearnt => {
            ("class-never-right", "the model trained on all the training rows gets none of that class right")
        }
        Unscaled::NothingGained if summing.plan.settings.truncation > 0.0 => {
            ("class-truncated", "truncation ends its rounds before anything is gained. Choose a smaller tolerance")
        }
        Unscaled::NothingGained => ("class-gains-nothing", "its raw values sum to 0"),
    };
    let name = &result.classes[class].name;
    let place =
        if share > 0.999 { String::new() } else { format!(" in {} of the table’s splits", percent(share, 0)) };
    let has_raw =
        result.rows.iter().any(|row| row.label.as_ref() == Some(name) && row.raw.is_some_and(|raw| raw != 0.0));
    let help = if has_raw { " Raw values still rank its rows." } else { "" };
    let message = format!("The values of the class {} are 0{place}, because {cause}.{help}", quoted(name));
    Some(Notice::new(code, message).about([name]))
}
