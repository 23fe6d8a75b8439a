//! CS-Shapley (Schoch, Xu and Ji 2022): each class plays for a_in · c^a_out, in environments drawn from the others.

use super::{MethodKind, Setup, play};
use crate::valuation::contest::Contest;

pub const KIND: MethodKind = MethodKind {
    name: "cs",
    title: "CS-Shapley",
    advice: "Asks what a row does for its own class first. Start here.",
    uses_model: true,
    classwise: true,
    pass: "cs",
    build: |setup| play(setup, contests(setup)),
};

pub(in crate::valuation) fn contests(Setup { problem, settings, .. }: &Setup) -> Vec<Contest> {
    let contests =
        (0..problem.classes).map(|class| Contest::for_class(problem, class, settings.environment, settings.base));
    contests.filter(|contest| !contest.players.is_empty()).collect()
}
