//! A person's checks on a dataset: which of them are random, and the dataset with their labels.

use super::{Dataset, Part};
use crate::notice::{Notice, Remedy};
use crate::random::{Purpose, derive};
use crate::refusal::{Refusal, Result};
use crate::table::{Check, Decisions};
use crate::wording::names;

/// Fewer spot checks are too few to score a model on.
pub const FEWEST_AS_DEV: usize = 50;

/// Rows are spot-checked in the order of this. It depends on the row's number alone, so checks outlast any setting.
pub fn spot_key(row: usize) -> u64 {
    derive(0, Purpose::Review, &[row])
}

impl Dataset {
    /// The check of a row of the main file, by its place.
    pub fn check(&self, place: usize) -> Option<&Check> {
        self.checks.get(self.file_rows.get(place)?)
    }

    /// The places of the main file's rows that are in use, in the order for spot checks.
    pub fn spot_order(&self) -> Vec<usize> {
        let is_used = |&place: &usize| matches!(self.parts[place], Part::Train | Part::Dev);
        let mut places: Vec<usize> = (0..self.file_rows.len()).filter(is_used).collect();
        places.sort_by_cached_key(|&place| spot_key(self.file_rows[place]));
        places
    }

    /// The longest run from the start of that order in which every row is checked.
    pub fn spot_checks(&self) -> Vec<usize> {
        self.spot_order().into_iter().take_while(|&place| self.check(place).is_some()).collect()
    }

    /// The spot checks that gave a right label.
    pub fn trusted_rows(&self) -> Vec<usize> {
        self.spot_checks().into_iter().filter(|&place| matches!(self.check(place), Some(Check::Label(_)))).collect()
    }

    /// What the checks of these places come to.
    pub fn decisions_of_checks(&self, places: impl IntoIterator<Item = usize>) -> Decisions {
        let decision = |place: usize| self.check(place)?.decision(self.target.name(place).as_deref());
        places.into_iter().filter_map(|place| Some((self.file_rows[place], decision(place)?))).collect()
    }

    /// Adds the classes that only checks name, and says so, since one may be a slip of the keyboard.
    pub fn add_checked_classes(&mut self) -> Result<()> {
        let known = self.target.classes.len();
        let has_classes = self.target.measured.is_none();
        for check in self.checks.values().filter(|_| has_classes) {
            if let Check::Label(class) = check {
                self.target.find_or_add(class)?;
            }
        }
        let new = &self.target.classes[known..];
        let message = format!("The checks name a class that the table does not have: {}.", names(new));
        self.notices.extend((!new.is_empty()).then(|| Notice::new("new-class", message).about(new)));
        Ok(())
    }

    /// Checked rows take their right labels, and those that no class fits are left out.
    pub fn corrected(self, spot_checks_are_dev: bool) -> Result<Self> {
        let trusted =
            if spot_checks_are_dev { self.check_spot_checks().map(|()| self.trusted_rows())? } else { Vec::new() };
        let decisions = self.decisions_of_checks(0..self.file_rows.len());
        let mut corrected = self.edited(&decisions)?;
        trusted.into_iter().for_each(|place| corrected.parts[place] = Part::Dev);
        Ok(corrected)
    }

    /// Refuses spot checks that cannot be dev rows.
    pub fn check_spot_checks(&self) -> Result<()> {
        let cause = match self.spot_checks().len() {
            _ if self.features.is_empty() => "the table has no features to value its rows by".into(),
            _ if !self.groups.is_empty() => "the other rows of their groups would stay among the training rows".into(),
            made @ ..FEWEST_AS_DEV => format!("that takes {FEWEST_AS_DEV} of them, and there are {made}"),
            made if made + 2 > self.spot_order().len() => "no other rows would be left to value".into(),
            _ => return Ok(()),
        };
        let remedy = Remedy::new("Do not use them as dev rows", "checkedDev", false);
        Err(Refusal::new(format!("The spot checks cannot serve as dev rows: {cause}.")).with_remedies([remedy]))
    }
}
