//! The one error type: a plain sentence that names the cause, the place and, where there is one, the way out.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::notice::Remedy;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub message: String,
    /// The ways out that an option gives. Where the input is ambiguous, there is one for each reading.
    pub remedies: Vec<Remedy>,
}

pub type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), remedies: Vec::new() }
    }

    pub fn with_remedies(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        self.remedies.extend(remedies);
        self
    }
}

/// Returns early with a formatted [`Refusal`].
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::refusal::Refusal::new(format!($($message)*)))
    };
}
pub(crate) use refuse;
