//! Decides what each column is for, and says why.

use super::choice::{self, LabelChoice};
use super::guess::{guess, is_incidental};
use super::quantities::Survey;
use super::rich::{is_prose, possible_role};
use crate::options::ReadOptions;
use crate::refusal::{Result, refuse};
use crate::table::cell::Matching;
use crate::table::layout::Frame;
use crate::table::options::{self, Role};
use crate::table::source::Declares;
use crate::wording::quoted;

pub(in crate::table) const MAX_FEATURES: usize = 500;
/// Rarer categories than these teach little, and each one slows every model.
const MOST_WHEN_POOLED: usize = 50;
pub(in crate::table) const FEWEST_WHEN_POOLED: usize = 10;
pub(super) const LISTS: &str = "lists of numbers";
const WORDS_OF_A_SENTENCE: usize = 5;
/// The page's export adds this column and others to a table's right. They would give the label away.
const FIRST_EXPORTED: &str = "shapley_value";

/// Why a column has its role.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Reason {
    #[error("your choice")]
    Chosen,
    /// It is neither a feature nor the label.
    #[error("{0}")]
    Aside(&'static str),
    #[error("added by an export")]
    Exported,
    #[error("it says who voted")]
    Voters,
    /// It is empty or constant.
    #[error("{0}")]
    Uniform(&'static str),
    #[error("an identifier or free text: {0}")]
    FreeText(&'static str),
    #[error("names, addresses or the like")]
    Phrases,
    #[error("row numbers: it counts upward")]
    RowNumbers,
    #[error("row numbers: it has no name, and every one differs")]
    ShuffledRowNumbers,
    #[error("codes with leading zeros; {0}")]
    Codes(Box<Reason>),
    #[error("numbers in different units")]
    MixedUnits,
    /// One that no rule asks after.
    #[error("{0}")]
    Other(String),
}

impl Reason {
    pub fn is_row_numbers(&self) -> bool {
        matches!(self, Self::RowNumbers | Self::ShuffledRowNumbers)
    }
}

/// For each column, a role that was settled earlier and stands, with its reason.
pub(crate) type PinnedRoles = Vec<Option<(Role, String)>>;

/// The role that the user gave each column, where some roles go to one column at most.
pub(in crate::table) fn chosen(names: &[String], options: &ReadOptions) -> Result<Vec<Option<Role>>> {
    let mut chosen = vec![None; names.len()];
    let lists = [
        (&options.number[..], Role::Number),
        (&options.category, Role::Category),
        (&options.text, Role::Text),
        (&options.vector, Role::Vector),
        (&options.ignore, Role::Ignored),
        (&options.annotator, Role::Annotator),
        (options.group.as_slice(), Role::Group),
        (options.id.as_slice(), Role::Id),
        (options.source.as_slice(), Role::Source),
        (options.label.as_slice(), Role::Label),
    ];
    for (wanted, role) in lists.into_iter().flat_map(|(columns, role)| columns.iter().map(move |it| (it, role))) {
        let index = options::find_column(names, wanted)?;
        if let (Some(own), Some(other)) = (role.sole(), chosen[index].and_then(Role::sole)) {
            refuse!("Column {} cannot be both the {own} and the {other}.", quoted(&names[index]));
        }
        chosen[index] = Some(role);
    }
    Ok(chosen)
}

/// How the user wants the label at this place read, if they gave it a second role: as a number, or as categories.
pub(in crate::table) fn label_role(names: &[String], options: &ReadOptions, label: usize) -> Option<Role> {
    let has = |list: &[String]| list.iter().any(|wanted| options::find(names, wanted) == Some(label));
    let as_classes = has(&options.category) || has(&options.literal);
    as_classes.then_some(Role::Category).or(has(&options.number).then_some(Role::Number))
}

/// How each column's spellings are matched.
pub(in crate::table) fn matchings(frame: &Frame, options: &ReadOptions) -> Result<Vec<Matching>> {
    let usual = |index: usize| match frame.declares(index) {
        Declares::ExactCategories => Matching::Declared,
        declares if declares.is_exact() => Matching::Exact,
        _ => Matching::Loose,
    };
    let mut matchings: Vec<Matching> = (0..frame.names.len()).map(usual).collect();
    if let Some(wanted) = &options.source {
        let source = &mut matchings[options::find_column(&frame.names, wanted)?];
        *source = if *source == Matching::Loose { Matching::Names } else { *source };
    }
    for wanted in &options.literal {
        matchings[options::find_column(&frame.names, wanted)?] = Matching::Literal;
    }
    Ok(matchings)
}

/// Each column's role by its own name and cells, or by the user's choice.
pub(crate) fn one_by_one(frame: &Frame, surveys: &[Survey], options: &ReadOptions) -> Result<Vec<(Role, Reason)>> {
    let chosen = chosen(&frame.names, options)?;
    let matchings = matchings(frame, options)?;
    let exported_from = frame.names.iter().position(|name| name == FIRST_EXPORTED).filter(|&first| first > 0);
    let own = exported_from.filter(|&first| !chosen[first..].contains(&Some(Role::Label))).unwrap_or(chosen.len());
    let role = |(index, survey): (usize, &Survey)| match chosen[index] {
        _ if frame.declares(index) == Declares::Voters => (Role::Annotator, Reason::Voters),
        Some(role) => (role, Reason::Chosen),
        None if index >= own => (Role::Ignored, Reason::Exported),
        None => guess(frame, index, survey, matchings[index]),
    };
    Ok(surveys.iter().enumerate().map(role).collect())
}

/// The label, and every column's role.
pub(in crate::table) fn assign(
    frame: &Frame,
    surveys: &[Survey],
    options: &ReadOptions,
    pinned: &PinnedRoles,
) -> Result<(LabelChoice, Vec<(Role, Reason)>)> {
    let mut columns = one_by_one(frame, surveys, options)?;
    for (index, column) in columns
        .iter_mut()
        .enumerate()
        .filter(|(_, it)| !matches!(it.1, Reason::Chosen | Reason::Exported | Reason::Voters))
    {
        if let Some(reason) = is_incidental(frame, index) {
            *column = (Role::Ignored, reason);
        }
    }
    let has_label = columns.iter().any(|(role, _)| *role == Role::Label);
    let pin = |columns: &mut [(Role, Reason)]| {
        for (column, pinned) in
            columns.iter_mut().zip(pinned).filter(|(column, _)| !matches!(column.1, Reason::Chosen | Reason::Voters))
        {
            let differs = |(role, _): &&(Role, String)| *role != column.0 && !(has_label && *role == Role::Label);
            if let Some((role, reason)) = pinned.as_ref().filter(differs) {
                *column = (*role, Reason::Other(reason.clone()));
            }
        }
    };
    pin(&mut columns);
    // To call a column a number does not stop it from being the label, if it would have been.
    let is_number = |column: &(Role, Reason)| *column == (Role::Number, Reason::Chosen);
    let freed = |column: &(Role, Reason)| {
        if is_number(column) { (Role::Number, Reason::Other(String::new())) } else { column.clone() }
    };
    let choose = |columns: &[(Role, Reason)]| choice::choose(frame, columns, surveys, options.bands.is_some());
    let as_number =
        (!has_label && columns.iter().any(is_number)).then(|| choose(&columns.iter().map(freed).collect::<Vec<_>>()));
    let label = as_number
        .filter(|it| is_number(&columns[it.column]) && it.question.is_none())
        .unwrap_or_else(|| choose(&columns));
    label
        .siblings
        .iter()
        .for_each(|&index| columns[index] = (Role::Ignored, Reason::Aside("another class of the label")));
    columns[label.column] = (Role::Label, label.reason.clone());
    use_what_is_left(frame, &mut columns);
    // That may have taken up a column that was pinned as left out.
    pin(&mut columns);
    columns[label.column] = (Role::Label, label.reason.clone());
    Ok((label, columns))
}

/// Gives roles to sentences and vectors. In a table with no other feature, phrases and even row numbers will do.
fn use_what_is_left(frame: &Frame, columns: &mut [(Role, Reason)]) {
    let is_bare = |columns: &[(Role, Reason)]| !columns.iter().any(|(role, _)| role.is_feature());
    let was_bare = is_bare(columns);
    for (index, column) in columns.iter_mut().enumerate().filter(|(_, it)| matches!(it.1, Reason::FreeText(_))) {
        let cells = frame.column(index);
        *column = match possible_role(cells, 2) {
            Some(Role::Vector) => (Role::Vector, Reason::Other(LISTS.into())),
            Some(role) if was_bare || is_prose(cells) => (role, Reason::Other("sentences".into())),
            Some(_) if possible_role(cells, WORDS_OF_A_SENTENCE).is_some() => (Role::Ignored, Reason::Phrases),
            _ => continue,
        };
    }
    if is_bare(columns) {
        for column in columns.iter_mut().filter(|(_, reason)| reason.is_row_numbers()) {
            *column = (Role::Number, Reason::Other("numbers".into()));
        }
    }
}

/// How many categories a column may keep for the table to fit the limit; `None` if no pooling will do. `widths` holds how
/// many each has, and a column of numbers counts as one.
pub(in crate::table) fn most_categories(widths: &[usize]) -> Option<usize> {
    let total = |most: usize| widths.iter().map(|&width| width.min(most)).sum::<usize>();
    [usize::MAX]
        .into_iter()
        .chain((FEWEST_WHEN_POOLED..=MOST_WHEN_POOLED).rev())
        .find(|&most| total(most) <= MAX_FEATURES)
}
