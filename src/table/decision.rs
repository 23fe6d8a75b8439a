//! What a user has decided about rows of their table.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum Decision {
    Keep,
    Drop,
    Relabel { label: String },
}

/// Each with its row's number in the file, from 1.
#[tsify::declare]
pub type Decisions = Vec<(usize, Decision)>;
