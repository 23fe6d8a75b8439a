//! Whose data is worth what: a valuation whose players are the sources that supplied the training rows, or
//! else the annotators who labelled them.

mod budget;
mod remarks;
mod result;

use std::cell::OnceCell;

pub use budget::share_budget;
pub use result::{SourceValue, SourcesResult, Usefulness};

use crate::data::{Dataset, Encoder, Part, Supply, twins};
use crate::options::{Settings, StoppingRule};
use crate::refusal::{Result, refuse};
use crate::valuation::findings::has_signal;
use crate::valuation::{Players, Summing, Valuation};

const MOST_EXACT: usize = 12;
/// With more, late arrivals add so little that most orders had better end early.
const MOST_IN_WHOLE_ORDERS: usize = 50;
/// Without dev rows, exact values take as many splits as this many coalitions allow, within these bounds.
const COALITIONS: usize = 4096;
const FEWEST_SPLITS: usize = 5;
const MOST_SPLITS: usize = 20;
const SAMPLED_SPLITS: usize = 10;

/// Of the settings, only the model, the score, the splits and the seed count.
pub fn valuation(dataset: Dataset, settings: &Settings, stop: &StoppingRule) -> Result<Valuation<SourcesResult>> {
    dataset.check_rows()?;
    let train = dataset.rows_in(Part::Train);
    let twins = twins(&Encoder::fit(&dataset, &train).encode(&dataset, &train), dataset.dimensions());
    let pairs = twins.iter().map(|&(a, b)| (train[a], train[b]));
    let (supply, players) = if dataset.has_annotators_for_sources() {
        let (supply, votes) = Supply::of_annotators(&dataset, &train)?;
        let players = Players::annotators(&dataset, supply.names.len(), votes, pairs);
        (supply, players)
    } else {
        let supply = Supply::new(&dataset, &train, &twins)?;
        let players = Players::sets(&dataset, &supply.of_rows, pairs);
        (supply, players)
    };
    let exact = supply.names.len() <= MOST_EXACT;
    let splits = match settings.splits {
        Some(2..) if dataset.parts.contains(&Part::Dev) => {
            refuse!("A dev file takes the place of splits. Give one or the other.")
        }
        _ if dataset.parts.contains(&Part::Dev) => None,
        None if exact => Some((COALITIONS >> (supply.names.len() + 1)).clamp(FEWEST_SPLITS, MOST_SPLITS)),
        chosen => chosen.or(Some(SAMPLED_SPLITS)),
    };
    let whole_orders = supply.names.len() <= MOST_IN_WHOLE_ORDERS;
    let settings = Settings { method: "tmc".into(), exact, whole_orders, splits, ..settings.clone() };
    // Only the coordinator concludes, and it need look for a signal only once.
    let signal = OnceCell::new();
    let conclude = move |summing: Summing| {
        let has_signal = *signal.get_or_init(|| has_signal(summing.dataset));
        SourcesResult::of(&supply, summing, has_signal)
    };
    Valuation::new(dataset, players, &settings, stop, conclude)
}
