//! What a review comes to, in words.

use super::advice::Outlook;
use super::counts::WrongLabels;
use super::result::ReviewResult;
use crate::notice::Verdict;
use crate::table::Decision;
use crate::wording::{counted, fixed, percent, quoted};

const TWINS_NAMED: usize = 8;

fn count(amount: usize) -> String {
    fixed(amount as f64, 0)
}

pub fn verdicts(result: &ReviewResult) -> Vec<Verdict> {
    let unseen = "Mistakes that the columns predict, such as one made for every row of a kind, cannot be seen.";
    let mut verdicts = vec![how_many_wrong(result), Verdict::new("limits", "unseen-mistakes", unseen)];
    match result.advised().len() {
        _ if result.rows.iter().all(|row| row.advice.is_none()) => {}
        0 => verdicts.push(Verdict::new("advice", "none", "No row is advised to be relabelled or dropped.")),
        _ => {
            verdicts.push(Verdict::new(
                "advice",
                "changes",
                format!("Following the advice {}.", hopes(result.outlook)),
            ));
            verdicts.extend(result.effect.iter().map(|effect| effect.verdict()));
        }
    }
    verdicts.extend(result.by_source.iter().flatten().filter_map(of_source));
    verdicts.extend(twins(&result.twins));
    verdicts
}

fn how_many_wrong(result: &ReviewResult) -> Verdict {
    let verdict = |code: &str, message: &str| Verdict::new("wrong-labels", code, message);
    let all = count(result.rows.iter().filter(|row| row.suspicion.is_some()).count());
    match (result.likely_wrong, result.wrong_range) {
        (None, _) => {
            verdict("unknown", "The columns do not predict the label well enough to say how many labels are wrong.")
        }
        (Some(0), Some((_, high @ 1..))) => {
            verdict("none", "No labels look wrong.").because(format!("Up to {} may be, even so.", count(high)))
        }
        (Some(0), _) => verdict("none", "No labels look wrong."),
        (_, Some((_, high))) if result.overlapping => {
            verdict("overlap", &format!("Between 0 and {} of the {all} labels are wrong.", count(high)))
                .because("The classes overlap, and that would explain these labels as well as mistakes do.")
        }
        (Some(likely), range) => {
            let grounds = range.map(|(low, high)| {
                let maybe_none = if low == 0 { ", so there may be none" } else { "" };
                format!("The 95% range is {} to {}{maybe_none}.", count(low), count(high))
            });
            let look = if likely == 1 { "looks" } else { "look" };
            verdict("some", &format!("About {} of the {all} labels {look} wrong.", count(likely)))
                .because(grounds.unwrap_or_default())
        }
    }
}

fn hopes(Outlook { fixed: mended, broken, wrong_left }: Outlook) -> String {
    let mended = counted(mended.round() as usize, "label");
    format!(
        "should fix about {mended}, spoil about {} and leave about {} wrong",
        fixed(broken, 0),
        fixed(wrong_left, 0)
    )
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
    /// What some decisions should come to, by a review from before them.
    pub fn judge(&self, decisions: &[(usize, Decision)]) -> Vec<Verdict> {
        if self.likely_wrong.is_none() {
            return vec![Verdict::new("wrong-left", "unknown", "It cannot be said how many labels are still wrong.")];
        }
        let outlook = self.outlook_of(decisions);
        let left = match outlook.wrong_left.round() as usize {
            0 => Verdict::new("wrong-left", "none", "No more labels look wrong."),
            1 => Verdict::new("wrong-left", "some", "About 1 label is probably still wrong."),
            left => {
                Verdict::new("wrong-left", "some", format!("About {} labels are probably still wrong.", count(left)))
            }
        };
        vec![
            left.because("That is by the first review, since a second one mostly sees its own opinion."),
            Verdict::new("advice", "decided", format!("These decisions {}.", hopes(outlook))),
        ]
    }
}
