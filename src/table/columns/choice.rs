//! Which column is the label: by its name, or else the last that can hold classes. Where two are plausible, we ask.

use std::cell::OnceCell;
use std::collections::HashSet;

use heck::ToSnakeCase;

use super::guess::{differs, is_identifier_name, words};
use super::label::{MAX_CLASSES, are_codes, is_measurement};
use super::quantities::Survey;
use super::rich::is_prose;
use super::roles::Reason;
use crate::notice::Remedy;
use crate::refusal::Refusal;
use crate::table::cell::{Matching, is_missing, is_missing_number};
use crate::table::layout::{ENOUGH_ROWS, Frame};
use crate::table::options::{LABEL_NAMES, Role};
use crate::table::source::Declares;
use crate::wording::{names, quoted};

/// A column that is called just this is what is to be predicted.
const OUTCOMES: [&str; 12] = [
    "y",
    "label",
    "labels",
    "class",
    "target",
    "outcome",
    "survived",
    "churn",
    "churned",
    "exited",
    "attrition",
    "fraud",
];
/// These are outcomes in a table of texts. In any other, they are as likely to be features.
const OUTCOMES_OF_TEXT: [&str; 2] = ["sentiment", "intent"];
/// These are hints in a table of texts alone.
const HINTS_OF_TEXT: [&str; 4] = ["category", "rating", "stance", "topic"];
/// These may name a feature just as well, and so may an outcome at the end of a longer name.
const HINTS: [&str; 16] = [
    "result",
    "passed",
    "satisfaction",
    "sentiment",
    "intent",
    "response",
    "died",
    "default",
    "spam",
    "diagnosis",
    "disease",
    "approved",
    "species",
    "purchased",
    "converted",
    "clicked",
];
/// These name what is said about a row, or where it is filed.
const ASIDES: [&str; 11] =
    ["note", "notes", "comment", "comments", "remark", "remarks", "split", "fold", "kfold", "partition", "idx"];
/// Whole numbers with more values than this may be counts or ages.
const FEW_NUMBERS: usize = 10;
const MOST_OFFERED: usize = 6;

/// What a column would be as the label.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Classes,
    /// Counts, or classes in a minority of the rows. Either is less likely than a column of words.
    Unlikely,
    Measurements,
    /// Constants, dates or free text. The user may have meant it, but it will not do.
    NoClasses,
    /// Identifiers, remarks and the like, which nobody means.
    Nothing,
}

pub(in crate::table) struct LabelChoice {
    pub column: usize,
    pub reason: Reason,
    /// Why the choice cannot stand without the user's word.
    pub question: Option<Refusal>,
    /// The names of other columns that hold classes, for when this one does not.
    pub others: Vec<String>,
    /// The other columns of a one-hot label, which would give it away.
    pub siblings: Vec<usize>,
}

pub(in crate::table) fn predict(columns: &[String]) -> impl Iterator<Item = Remedy> {
    columns.iter().take(MOST_OFFERED).map(|name| Remedy::new(format!("Predict {}", quoted(name)), "label", &**name))
}

pub(super) fn choose(frame: &Frame, roles: &[(Role, Reason)], surveys: &[Survey], has_bands: bool) -> LabelChoice {
    let given = roles.iter().position(|(role, _)| *role == Role::Label);
    let is_free =
        |&index: &usize| !matches!(roles[index].1, Reason::Chosen | Reason::Exported) && !frame.headings[index].hidden;
    let free: Vec<usize> = (0..roles.len()).filter(|index| Some(*index) == given || is_free(index)).collect();
    let choosing = Choosing { frame, roles, surveys, known: vec![OnceCell::new(); roles.len()], free };
    if let Some(column) = given {
        let mut sets = (column..roles.len()).take(MAX_CLASSES).map(|last| choosing.one_hot(last));
        let siblings = sets.find(|set| set.contains(&column)).unwrap_or_default();
        return LabelChoice { column, reason: roles[column].1.clone(), question: None, others: Vec::new(), siblings };
    }
    let (rivals, reason) = choosing.rivals(has_bands);
    let named = |columns: &[usize]| columns.iter().map(|&index| frame.names[index].clone()).collect::<Vec<_>>();
    let column = rivals.first().copied().unwrap_or(roles.len() - 1);
    let ask = |message: String, columns: &[usize]| Refusal::new(message).with_remedies(predict(&named(columns)));
    let one_hot = choosing.one_hot(column);
    let question = if rivals.len() > 1 {
        Some(ask(
            format!("The columns {} could each be the label. Choose the one to predict.", names(&named(&rivals))),
            &rivals,
        ))
    } else if one_hot.len() > 1 {
        let advice = "Put each row’s class in one column, or predict one of them, which leaves out the rest.";
        Some(ask(
            format!("The columns {} look like one label, a column for each class. {advice}", names(&named(&one_hot))),
            &one_hot,
        ))
    } else {
        None
    };
    let is_doubtful = choosing.holds(column) != Holds::Classes;
    let mut others: Vec<usize> = choosing.candidates(|other| is_doubtful && other != column);
    others.reverse();
    others.sort_by_key(|&other| (!choosing.is_hinted(other), roles[other].0 != Role::Category));
    LabelChoice { column, reason: Reason::Other(reason.into()), question, others: named(&others), siblings: Vec::new() }
}

fn holds(frame: &Frame, index: usize, (role, reason): &(Role, Reason), survey: &Survey) -> Holds {
    let column = frame.column(index);
    let name = words(&column.name.to_snake_case());
    let is_aside = name.last().is_some_and(|word| ASIDES.contains(&word.as_str()));
    let is_prediction = name.first().is_some_and(|word| ["pred", "predicted"].contains(&word.as_str()));
    let names_classes =
        name.iter().any(|word| word == "category" || OUTCOMES.iter().chain(&HINTS).any(|it| it == word));
    let has_two = || column.cells().filter(|cell| !is_missing(cell)).collect::<HashSet<_>>().len() > 1;
    let is_place = |cell: &str| cell.parse().is_ok_and(|place: usize| place <= frame.rows());
    let is_shuffled_index =
        || frame.rows() >= ENOUGH_ROWS && column.cells().all(is_place) && differs(column, frame.rows() - 1);
    match (role, reason) {
        _ if is_aside || is_prediction || (is_identifier_name(column.name) && !names_classes) => Holds::Nothing,
        // Its refusal says how to get the values.
        _ if !frame.headings[index].unsaved.is_empty() => Holds::Classes,
        (Role::Category, _) if 2 * column.cells().filter(|cell| !cell.is_empty()).count() >= frame.rows() => {
            Holds::Classes
        }
        (Role::Category, _) if has_two() => Holds::Unlikely,
        (Role::Category, _) => Holds::NoClasses,
        (Role::Number, _) if is_shuffled_index() => Holds::Nothing,
        (Role::Number, _) if survey.spelling.dates => Holds::NoClasses,
        (Role::Number, _) => {
            let mut seen = HashSet::new();
            let present = column.cells().filter(|cell| !is_missing_number(cell));
            let values: Vec<&str> = present.filter(|cell| seen.insert(*cell)).take(MAX_CLASSES + 1).collect();
            match values.len() {
                _ if is_measurement(&values, survey.present) => Holds::Measurements,
                count if count > FEW_NUMBERS && !are_codes(&values) => Holds::Unlikely,
                _ => Holds::Classes,
            }
        }
        (_, Reason::Uniform(_) | Reason::FreeText(_) | Reason::MixedUnits) if !frame.is_unnamed(index) => {
            Holds::NoClasses
        }
        _ => Holds::Nothing,
    }
}

struct Choosing<'a> {
    frame: &'a Frame,
    roles: &'a [(Role, Reason)],
    surveys: &'a [Survey],
    /// Few columns of a wide table are ever asked after, and each takes a pass.
    known: Vec<OnceCell<Holds>>,
    /// The columns that are in sight, and that the user gave no role.
    free: Vec<usize>,
}

impl Choosing<'_> {
    fn holds(&self, index: usize) -> Holds {
        *self.known[index].get_or_init(|| holds(self.frame, index, &self.roles[index], &self.surveys[index]))
    }

    /// Of the columns that are `wanted`, those whose values are few, and repeat.
    fn candidates(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let most = MAX_CLASSES.min(self.frame.rows() / 2);
        let fits = |index: usize| self.holds(index) == Holds::Classes && !differs(self.frame.column(index), most);
        self.free.iter().copied().filter(|&index| wanted(index) && fits(index)).collect()
    }

    fn name(&self, index: usize) -> Vec<String> {
        let name = words(&self.frame.names[index].to_snake_case());
        let is_coordinate = name == ["y"] && self.frame.names.iter().any(|other| other.eq_ignore_ascii_case("x"));
        name.into_iter().filter(|word| !is_coordinate && !["is", "has", "was"].contains(&word.as_str())).collect()
    }

    fn has_text(&self) -> bool {
        let is_text = |(index, (role, reason)): (usize, &(Role, Reason))| {
            *role == Role::Text || (matches!(reason, Reason::FreeText(_)) && is_prose(self.frame.column(index)))
        };
        self.roles.iter().enumerate().any(is_text)
    }

    fn is_outcome(&self, index: usize) -> bool {
        let is = |word: &str| OUTCOMES.contains(&word) || (OUTCOMES_OF_TEXT.contains(&word) && self.has_text());
        matches!(&self.name(index)[..], [only] if is(only))
    }

    fn is_hinted(&self, index: usize) -> bool {
        let is = |word: &str| {
            OUTCOMES.contains(&word) || HINTS.contains(&word) || (HINTS_OF_TEXT.contains(&word) && self.has_text())
        };
        self.name(index).last().is_some_and(|word| is(word))
    }

    /// The columns that could be meant, the likeliest first, and the reason for that one.
    fn rivals(&self, has_bands: bool) -> (Vec<usize>, &'static str) {
        const BY_NAME: &str = "chosen by its name";
        const LAST: &str = "the last column that can be a label, as none is named like one";
        let free = || self.free.iter().copied();
        if let Some(index) =
            free().find(|&index| matches!(self.frame.declares(index), Declares::Label | Declares::Annotation))
        {
            return (vec![index], "the file says so");
        }
        let is_called = |index: usize, name: &str| self.frame.names[index].eq_ignore_ascii_case(name);
        let called: Vec<usize> =
            LABEL_NAMES.iter().filter_map(|name| free().find(|&index| is_called(index, name))).collect();
        let usable = || free().filter(|&index| !matches!(self.holds(index), Holds::Nothing | Holds::NoClasses));
        if has_bands {
            let numbers =
                || free().filter(|&index| self.roles[index].0 == Role::Number && self.holds(index) != Holds::Nothing);
            let measurement =
                numbers().rfind(|&index| self.holds(index) != Holds::NoClasses && differs(self.frame.column(index), 2));
            let named = called.iter().copied().find(|index| numbers().any(|other| other == *index));
            if let Some(index) = named.or(measurement) {
                return (
                    vec![index],
                    if named.is_some() { BY_NAME } else { "the last measurement, as there are to be bands" },
                );
            }
        }
        let last = usable().next_back();
        let outcomes: Vec<usize> = self.candidates(|index| self.is_outcome(index));
        let is_free_text = |index: usize| matches!(self.roles[index].1, Reason::FreeText(_));
        if let Some(&index) = called.iter().find(|&&index| !is_free_text(index) || outcomes.is_empty()) {
            // A passenger or a car has a class too.
            let may_be_feature = is_called(index, "class") && Some(index) != last;
            let is_rival = |other: usize| self.is_outcome(other) || (Some(other) == last && self.is_hinted(other));
            let others = self.candidates(|other| may_be_feature && other != index && is_rival(other));
            return ([index].into_iter().chain(others).collect(), BY_NAME);
        }
        let meant = free().rfind(|&index| self.holds(index) != Holds::Nothing);
        let Some(last) = last else { return (meant.or(free().next_back()).into_iter().collect(), LAST) };
        let with_last = |others: Vec<usize>| others.into_iter().filter(|&other| other != last).chain([last]).collect();
        let hinted: Vec<usize> = self.candidates(|index| self.is_hinted(index));
        let leading =
            hinted.first().copied().filter(|&index| Some(index) == usable().next() && self.name(index).len() == 1);
        let of_words: Vec<usize> = self.candidates(|index| self.roles[index].0 == Role::Category);
        let has_many = |index: usize| differs(self.frame.column(index), 2);
        match self.holds(last) {
            _ if self.is_outcome(last) || (outcomes.is_empty() && hinted.contains(&last)) => (vec![last], BY_NAME),
            _ if hinted.contains(&last) => (with_last(outcomes), BY_NAME),
            _ if !outcomes.is_empty() => (outcomes, BY_NAME),
            Holds::Measurements if leading.is_some() && hinted.len() == 1 => (hinted, BY_NAME),
            // Its own refusal names the others.
            Holds::Measurements => {
                (if !self.candidates(|_| true).is_empty() { Some(last) } else { meant }.into_iter().collect(), LAST)
            }
            _ if !hinted.is_empty() => (with_last(hinted), BY_NAME),
            Holds::Unlikely if !of_words.is_empty() => (with_last(of_words), LAST),
            // With no header to tell, a first column of two classes is as likely as a last of more.
            _ if !self.frame.has_names() && of_words.first() == Some(&0) && !has_many(0) && has_many(last) => {
                (vec![0, last], LAST)
            }
            _ if meant == Some(last) => (vec![last], LAST),
            // What stands last will not do, so place no longer tells.
            _ if of_words == [last] => (of_words, LAST),
            _ if !self.candidates(|_| true).is_empty() => {
                (self.candidates(|_| true).into_iter().rev().collect(), "the only column that holds classes")
            }
            _ => (meant.into_iter().collect(), LAST),
        }
    }

    /// The columns up to `last` of which exactly one is 1 in every row, if there are such.
    fn one_hot(&self, last: usize) -> Vec<usize> {
        let mut is_taken = vec![false; self.frame.rows()];
        for first in (0..=last).rev().take_while(|index| self.free.contains(index) && self.frame.rows() >= ENOUGH_ROWS)
        {
            for (cell, is_taken) in self.frame.column(first).cells().zip(&mut is_taken) {
                match Matching::Loose.key(cell).as_str() {
                    "0" => {}
                    "1" if !*is_taken => *is_taken = true,
                    _ => return Vec::new(),
                }
            }
            if !is_taken.contains(&false)
                && !LABEL_NAMES.iter().any(|name| self.frame.names[last].eq_ignore_ascii_case(name))
            {
                return (first..=last).collect();
            }
        }
        Vec::new()
    }
}
