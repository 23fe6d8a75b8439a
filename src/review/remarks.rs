//! What a review comes to, in words.

use super::advice::Outlook;
use super::checked::{CheckFindings, MistakePattern, NEXT_CHECKS};
use super::consensus::verdicts_on;
use super::counts::WrongLabels;
use super::result::ReviewResult;
use crate::notice::Verdict;
use crate::table::Decision;
use crate::wording::{counted, fixed, percent, quoted};

const TWINS_NAMED: usize = 8;
/// With fewer checks, a forecast of the next ones is still the columns' own guess.
const FEWEST_TO_FORECAST: usize = 10;

fn count(amount: usize) -> String {
    fixed(amount as f64, 0)
}

pub fn verdicts(result: &ReviewResult) -> Vec<Verdict> {
    let checks = &result.checks;
    let of_votes = result.consensus.as_ref().zip(result.by_annotator.as_ref());
    let mut verdicts = Vec::from_iter(of_votes.map(|(consensus, annotators)| consensus.verdict(annotators)));
    verdicts.push(how_many_wrong(result));
    if checks.spot.rows == 0 && of_votes.is_none() {
        let unseen = "A mistake that the columns predict looks right, and a true but surprising label looks wrong.";
        verdicts.push(Verdict::new("limits", "unseen-mistakes", unseen));
    }
    verdicts.extend(checks.patterns.iter().map(learnt).chain(checks.values_joined.map(of_values)));
    verdicts.extend(when_to_stop(result));
    let changes = result.advised().len();
    verdicts.extend(result.rows.iter().any(|row| row.advice.is_some()).then(|| of_advice(result, changes)));
    verdicts.extend(result.effect.iter().filter(|_| changes > 0).map(|effect| effect.verdict()));
    verdicts.extend(result.by_source.iter().flatten().filter_map(of_source));
    verdicts.extend(result.by_annotator.iter().flat_map(verdicts_on));
    verdicts.extend(twins(&result.twins));
    verdicts
}

/// "no label looks wrong", "about 3 labels look wrong".
fn look_wrong(labels: usize, noun: &str) -> String {
    match labels {
        0 => format!("no {noun} looks wrong"),
        1 => format!("about 1 {noun} looks wrong"),
        _ => format!("about {} look wrong", counted(labels, noun)),
    }
}

fn how_many_wrong(result: &ReviewResult) -> Verdict {
    let verdict = |code: &str, message: String| Verdict::new("wrong-labels", code, message);
    let CheckFindings { all, spot, left, .. } = result.checks;
    let way = if result.likely_wrong == Some(0) { "higher" } else { "higher or lower" };
    let unknown = format!("The real number could be far {way}. Only checking random rows can tell.");
    match result.likely_wrong {
        _ if spot.rows > 0 => by_spot_checks(result),
        None => verdict(
            "unknown",
            "The columns do not predict the label, so they cannot say which labels are wrong.".into(),
        )
        .because("Checking random rows can still tell how many are."),
        Some(_) if all.rows > 0 => {
            let (found, checks) = (counted(all.wrong, "wrong label"), counted(all.rows, "check"));
            let more = look_wrong(left.round() as usize, "other label");
            verdict("found", format!("Your {checks} found {found}, and {more}.")).because(unknown)
        }
        Some(likely) => {
            let basis = if result.consensus.is_some() { "Going by the votes" } else { "From the columns alone" };
            let message = format!("{basis}, {}.", look_wrong(likely, "label"));
            match likely {
                0 => verdict("none", message).because(unknown),
                _ if result.overlapping => verdict("overlap", message)
                    .because(format!("Classes that overlap would explain them as well as mistakes do. {unknown}")),
                _ => verdict("some", message).because(unknown),
            }
        }
    }
}

fn by_spot_checks(result: &ReviewResult) -> Verdict {
    let CheckFindings { spot, to_halve, .. } = result.checks;
    let labels = count(result.rows.iter().filter(|row| row.suspicion.is_some()).count());
    let (low, high) = result.wrong_range;
    if low == high {
        let message = format!("The checks found {} of the {labels} labels to be wrong.", count(low));
        return Verdict::new("wrong-labels", "counted", message);
    }
    let likely = result.likely_wrong.map(|likely| format!(", and most likely about {}", count(likely)));
    let [low, high, wrong] = [low, high, spot.wrong].map(count);
    let message = format!("Between {low} and {high} of the {labels} labels were wrong{}.", likely.unwrap_or_default());
    let halving = to_halve.map(|more| format!(" About {} more would halve it.", count(more))).unwrap_or_default();
    let checks = counted(spot.rows, "spot check");
    Verdict::new("wrong-labels", "estimated", message)
        .because(format!("That is a 95% range from {checks}, which found {wrong} wrong.{halving}"))
}

fn learnt(MistakePattern { given, truth, checked, rows }: &MistakePattern) -> Verdict {
    let [checked, rows] = [*checked, *rows].map(count);
    let message =
        format!("Of {checked} rows labelled {} that you checked, {rows} were {}.", quoted(given), quoted(truth));
    Verdict::new("learnt", "pattern", message).about([given, truth])
}

fn of_values(joined: bool) -> Verdict {
    let (code, message) = match joined {
        true => ("joined", "Low values against the spot checks point to wrong labels here, so the queue uses them."),
        false => (
            "left-out",
            "Values against the spot checks add nothing to what the queue has learnt, so it leaves them out.",
        ),
    };
    Verdict::new("values", code, message)
}

fn when_to_stop(ReviewResult { checks, rows, consensus, .. }: &ReviewResult) -> Option<Verdict> {
    let unchecked = rows.iter().filter(|row| row.checked == Some(false)).count();
    if checks.all.rows < FEWEST_TO_FORECAST || unchecked == 0 {
        return None;
    }
    let next = counted(NEXT_CHECKS.min(unchecked), "check");
    let [found, left] = [checks.next_found, checks.left].map(|labels| labels.round() as usize);
    let rest = match (checks.spot.rows >= FEWEST_TO_FORECAST, left) {
        _ if consensus.is_some() => "That counts mistakes of the consensus.".into(),
        (true, 0) => "Probably none is left.".into(),
        (true, _) => format!("The unchecked rows hold about {} in all.", count(left)),
        (false, _) => {
            format!("Of all the unchecked rows, {}, but only spot checks can tell.", look_wrong(left, "label"))
        }
    };
    let (code, message) = match found {
        0 => ("stop", format!("You can stop: the next {next} in the queue would probably find no mistake.")),
        _ => ("go-on", format!("The next {next} in the queue should find about {}.", counted(found, "mistake"))),
    };
    Some(Verdict::new("next-checks", code, message).because(rest))
}

fn of_advice(result: &ReviewResult, changes: usize) -> Verdict {
    match changes {
        _ if result.checks.refute_advice => {
            Verdict::new("advice", "refuted", "The advice is to change no unchecked row.")
                .because("Most of the rows that looked wrong were right when you checked them.")
        }
        0 => Verdict::new("advice", "none", "No row is advised to be relabelled or dropped."),
        _ => Verdict::new("advice", "changes", hopes(result, "following the advice", result.outlook)),
    }
}

fn hopes(result: &ReviewResult, doing: &str, Outlook { fixed: mended, broken, wrong_left }: Outlook) -> String {
    let basis = match result.checks.all.rows {
        0 if result.consensus.is_some() => "If the votes can be trusted",
        0 => "If the columns can be trusted",
        _ => "Going by the checks so far",
    };
    let (mended, [broken, left]) =
        (counted(mended.round() as usize, "label"), [broken, wrong_left].map(|it| fixed(it, 0)));
    format!("{basis}, {doing} should fix about {mended}, spoil about {broken} and leave about {left} wrong.")
}

fn of_source((name, wrong): (&String, &WrongLabels)) -> Option<Verdict> {
    let share = wrong.likely_wrong.filter(|&likely| likely > 0)? as f64 / wrong.rows as f64;
    let grounds = wrong.mistake.as_ref().map_or("No one mistake stands out.".into(), |mistake| {
        format!(
            "About {} of {} are labelled {}.",
            counted(mistake.rows, "row"),
            quoted(&mistake.truth),
            quoted(&mistake.given)
        )
    });
    let message = format!("{name}: {} of its labels look wrong.", percent(share, 0));
    Some(Verdict::new("source", "wrong-labels", message).because(grounds).about([name]))
}

fn twins(sets: &[Vec<usize>]) -> Option<Verdict> {
    let set = |rows: &Vec<usize>| {
        rows.iter().take(TWINS_NAMED).map(usize::to_string).collect::<Vec<_>>().join("\u{a0}≈\u{a0}")
    };
    let named = sets.iter().take(TWINS_NAMED).map(set).collect::<Vec<_>>().join("; ");
    let more = if sets.len() > TWINS_NAMED { ", and more" } else { "" };
    let are = if sets.len() == 1 { "is" } else { "are" };
    let message = format!("{} of rows {are} alike, or nearly so.", counted(sets.len(), "set"));
    let grounds = format!("No row was judged with the help of its twin. Rows {named}{more}.");
    (!sets.is_empty()).then(|| Verdict::new("twins", "found", message).because(grounds))
}

impl ReviewResult {
    /// What some decisions should come to.
    pub fn judge(&self, decisions: &[(usize, Decision)]) -> Verdict {
        match self.likely_wrong {
            None => {
                Verdict::new("advice", "unknown", "Without checks, it cannot be said what these decisions come to.")
            }
            Some(_) => Verdict::new("advice", "decided", hopes(self, "these decisions", self.outlook_of(decisions))),
        }
    }
}
