//! What follows from each source's scores, in words.

use super::result::{SourceValue, SourcesResult, Usefulness};
use crate::notice::{Notice, Verdict};
use crate::wording::{counted, fixed, percent};

pub fn no_dev_file(noun: &str) -> Notice {
    let message = format!(
        "There is no dev file, so halves of the table score each other, and the dev rows carry the {noun}s’ own \
                   mistakes. Trusted dev rows would judge them better."
    );
    Notice::new("no-dev-file", message)
}

pub fn verdicts(result: &SourcesResult) -> Vec<Verdict> {
    let mut verdicts = vec![overall(result)];
    verdicts.extend(result.sources.iter().map(|source| of_source(source, result.are_annotators)));
    // Each is judged with all the others there, so two that stand in for each other both look spare.
    let is_spare = |source: &&SourceValue| matches!(source.usefulness, Usefulness::Spare | Usefulness::Repeated);
    let spare: Vec<&String> = result.sources.iter().filter(is_spare).map(|source| &source.name).collect();
    if spare.len() > 1 {
        let message = "Those that add nothing may be standing in for each other. Drop one at a time, and look again.";
        verdicts.push(Verdict::new("dropping", "one-at-a-time", message).about(spare));
    }
    if let Some(budget) = result.sources.iter().map(|source| source.pay).sum::<Option<f64>>() {
        let message = format!("{} is paid out, in proportion to value.", fixed(budget, 2));
        let grounds = "One whose value is 0 or less gets nothing, and is not charged.";
        verdicts.push(Verdict::new("pay", "by-value", message).because(grounds));
    }
    verdicts
}

fn overall(result: &SourcesResult) -> Verdict {
    let (SourcesResult { sources, guessing, total, settings, .. }, noun) = (result, result.noun());
    let (code, how) = match settings.rounds {
        0 => ("exact", format!("Exact, from all {} of them", counted(1 << sources.len().min(30), "set"))),
        orders => ("sampled", format!("Sampled from {} of arrival", counted(orders, "order"))),
    };
    let splits = settings.chosen.splits.map(|splits| format!(", on {}", counted(splits, "split"))).unwrap_or_default();
    let [total, guessing] = [total, guessing].map(|&score| percent(score, 1));
    let message = format!("The {} {noun}s together score {total}, and guessing scores {guessing}.", sources.len());
    Verdict::new("sources", code, message).because(format!("Their values share out the difference. {how}{splits}."))
}

fn of_source(
    SourceValue { name, alone, without, usefulness, partner, copy_of, .. }: &SourceValue,
    is_person: bool,
) -> Verdict {
    let (it, its) = if is_person { ("their votes", "their") } else { ("it", "its") };
    let points = |score: f64| format!("{} points", fixed(100.0 * score.abs(), 1));
    let lost = points(*without);
    let verdict = |code: &str, message: String| Verdict::new("source", code, message).about([name]);
    let (code, weight) = match usefulness {
        Usefulness::Needed => {
            return verdict("needed", format!("{name} is needed: without {it} the score falls by {lost}."));
        }
        Usefulness::Harmful => {
            return verdict("harmful", format!("{name} harms: without {it} the score rises by {lost}."));
        }
        Usefulness::Unknown => {
            return verdict("cannot-tell", format!("We cannot tell whether {name} helps: {its} value may be luck."));
        }
        Usefulness::Spare => ("spare", None),
        Usefulness::Repeated => {
            ("repeated", Some(format!("The {lost} lost without it come from counting the same rows twice.")))
        }
    };
    let partner = partner.as_deref().unwrap_or("the others");
    let on_its_own = if *alone > 0.0 {
        format!(", though alone {} guessing by {}", if is_person { "they beat" } else { "it beats" }, points(*alone))
    } else {
        "".into()
    };
    let copy = copy_of.as_ref().map(|original| format!("It looks like a copy of {original}."));
    let grounds: Vec<String> = copy.into_iter().chain(weight).collect();
    verdict(code, format!("{name} adds nothing once you have {partner}{on_its_own}.")).because(grounds.join(" "))
}
