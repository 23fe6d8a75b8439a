//! What the review queue shows beside a row. The queue itself is a study.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use shapley_lab::bytes::Bytes;
use shapley_lab::data::Dataset;
use shapley_lab::notice::Verdict;
use shapley_lab::review::{AdviceTrial, Effects, Explainer, ReviewResult, RowExplanation, RowMap, effects, row_map};
use shapley_lab::study::Request;
use shapley_lab::wasm::{Answer, Ts, give, take};

thread_local! {
    static LATEST: RefCell<Option<((Bytes, Request), Explainer)>> = RefCell::default();
}

fn edited(dataset: &Bytes, request: &Request) -> Answer<Dataset> {
    Ok(dataset.unpack::<Dataset>()?.edited(&request.decisions)?)
}

/// Every call brings all that it needs, so any worker can answer; one that has seen the dataset answers sooner.
#[wasm_bindgen(js_name = explainRow)]
pub fn explain_row(request: Ts<Request>, dataset: Vec<u8>, place: usize) -> Answer<Ts<RowExplanation>> {
    let asked = (Bytes::from(dataset), take(request)?);
    LATEST.with_borrow_mut(|latest| {
        let explainer = match latest.take().filter(|(known, _)| *known == asked) {
            Some((_, explainer)) => explainer,
            None => Explainer::new(edited(&asked.0, &asked.1)?, asked.1.options.settings.seed.into())?,
        };
        give(&latest.insert((asked, explainer)).1.explain(place)?)
    })
}

#[wasm_bindgen(js_name = mapRows)]
pub fn map_rows(request: Ts<Request>, dataset: Vec<u8>) -> Answer<Ts<RowMap>> {
    give(&row_map(&edited(&dataset.into(), &take(request)?)?))
}

#[wasm_bindgen(js_name = decisionEffects)]
pub fn decision_effects(request: Ts<Request>, dataset: Vec<u8>) -> Answer<Ts<Effects>> {
    let Request { decisions, options, .. } = take(request)?;
    give(&effects(&Bytes::from(dataset).unpack()?, &decisions, &options.settings)?)
}

/// The request, with every relabel and drop that the review advises as its decisions.
#[wasm_bindgen(js_name = followAdvice)]
pub fn follow_advice(request: Ts<Request>, review: Ts<ReviewResult>) -> Answer<Ts<Request>> {
    give(&Request { decisions: take(review)?.advised(), ..take(request)? })
}

/// What the request's decisions should come to.
#[wasm_bindgen(js_name = judgeDecisions)]
pub fn judge_decisions(request: Ts<Request>, review: Ts<ReviewResult>) -> Answer<Ts<Verdict>> {
    give(&take(review)?.judge(&take(request)?.decisions))
}

#[wasm_bindgen(js_name = judgeTrial)]
pub fn judge_trial(trial: Ts<AdviceTrial>) -> Answer<Ts<Verdict>> {
    give(&shapley_lab::review::judge_trial(&take(trial)?))
}
