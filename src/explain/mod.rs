//! One prediction, two games. SHAP shares a model's output among the row's columns, and a valuation shares the same
//! output among the training rows.

mod columns;
mod explainer;
mod focus;
mod rows;
mod shap;
mod survey;
mod trained;
mod trial;
mod words;

pub use explainer::{Explainer, ShapPlayers, ShapShare, ShapWaterfall};
pub use focus::{Edit, EditedCell, Focus};
pub use rows::{ExplainResult, valuation};
pub use shap::{Shap, ShapResult};
pub use survey::{TableSurvey, survey};
pub use trained::Explained;
pub use trial::{Retrained, try_without};
