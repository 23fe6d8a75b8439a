//! The one error type: a plain sentence that names the cause, the place and, where there is one, the way out.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

pub type Result<T> = std::result::Result<T, Refusal>;

/// Returns early with a formatted [`Refusal`].
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::refusal::Refusal(format!($($message)*)))
    };
}
pub(crate) use refuse;
