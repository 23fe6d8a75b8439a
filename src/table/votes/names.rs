//! What the name of a column or a class says of votes.

use heck::ToSnakeCase;

use crate::table::columns::guess::words;

const VOTERS: [&str; 14] = [
    "annotator",
    "ann",
    "rater",
    "coder",
    "judge",
    "worker",
    "turker",
    "labeler",
    "labeller",
    "reviewer",
    "voter",
    "grader",
    "assessor",
    "expert",
];
const VERBS: [&str; 6] = ["annotated", "labelled", "labeled", "rated", "coded", "reviewed"];
/// These say how a vote was cast, and nothing of what it is about.
const OF_A_VOTE: [&str; 12] = [
    "time",
    "timestamp",
    "date",
    "duration",
    "seconds",
    "created",
    "updated",
    "confidence",
    "comment",
    "comments",
    "note",
    "notes",
];

const ITEMS: [&str; 2] = ["item", "task"];
/// People write these where they have no opinion, though each could be a class.
const NO_OPINION: [&str; 8] = ["-", "–", "—", "skip", "skipped", "unsure", "not sure", "don't know"];

fn words_of(name: &str) -> Vec<String> {
    words(&name.to_snake_case())
}

/// "annotator", "WorkerId" and "labelled by", but not "annotator 2".
pub(super) fn says_who_voted(name: &str) -> bool {
    match &words_of(name).iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [voter] | [voter, "id" | "name" | "code" | "no" | "email"] => VOTERS.contains(voter),
        [verb, "by"] => VERBS.contains(verb),
        _ => false,
    }
}

/// "id", "task" and "item_id", but not "patient_id", which may be of many items.
pub(super) fn names_the_item(name: &str) -> bool {
    match &words_of(name).iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["id"] => true,
        [item] | [item, "id"] => ITEMS.contains(item),
        _ => false,
    }
}

pub(super) fn may_be_no_vote(class: &str) -> bool {
    NO_OPINION.contains(&&*class.to_lowercase())
}

/// "rater2" and "annotator_maria".
pub(super) fn names_a_voter(name: &str) -> bool {
    words_of(name).iter().any(|word| VOTERS.contains(&stem(word)) || stem(word) == "vote")
}

pub(super) fn may_be_of_a_vote(name: &str) -> bool {
    words_of(name).iter().any(|word| OF_A_VOTE.contains(&word.as_str()))
}

/// The name without the number at its end.
pub(super) fn stem(name: &str) -> &str {
    name.trim_end_matches(|letter: char| !letter.is_alphabetic())
}
