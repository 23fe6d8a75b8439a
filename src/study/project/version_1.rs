//! From format 1, which held the page's own state, to the shape of formats 2 and 3.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::json::{at, if_any, items, joined, keyed, names_in, take};
use crate::valuation::Stability;

pub fn migrate(mut old: Value) -> Value {
    let [file, dev, test] = ["/source/file", "/source/dev", "/source/test"].map(|pointer| take(&mut old, pointer));
    let (source, choices) = (&old["source"], &old["choices"]);
    json!({
        "names": joined([&old["names"], &json!({"bundled": old["bundled"]})]),
        "request": {
            "data": source,
            "decisions": old["applied"],
            "settings": settings(&choices["settings"], dev.is_null()),
            "stop": {"rounds": choices["rounds"], "patience": choices["seconds"]},
        },
        "files": {"file": file, "dev": dev, "test": test},
        "decisions": old["decisions"],
        "values": if_any(&old["values"], values),
        "review": if_any(&old["review"], review),
        "finished": old["finished"],
    })
}

/// A table with no dev file was halved one way only.
fn settings(old: &Value, halved: bool) -> Value {
    joined([old, &json!({"score": "accuracy", "splits": halved.then_some(1)})])
}

fn values(old: &Value) -> Value {
    let row = |row: &Value| {
        let raw = if old["classwise"] == true { &row["worth"]["raw"] } else { &Value::Null };
        let label = &at(&old["classes"], &row["class"])["name"];
        json!({"row": row["row"], "label": label, "value": row["worth"]["value"], "stderr": row["worth"]["stderr"], "raw": raw})
    };
    let stability = match (old["agreement"].as_f64(), old["settled"] == true) {
        (None, true) => Stability::Tied,
        (None, false) => Stability::Unknown,
        (Some(_), true) => Stability::Settled,
        (Some(agreement), false) => Stability::unsettled(agreement),
    };
    json!({
        "result": {
            "rows": items(&old["rows"]).iter().map(row).collect::<Value>(),
            "warnings": old["warnings"],
            "settings": joined([&settings(&old["settings"], old["halves"] == true), &json!({"rounds": old["rounds"]})]),
            "agreement": old["agreement"],
        },
        "classes": old["classes"],
        "changes": items(&old["rows"]).iter().map(|row| row["worth"]["change"]["byClass"].clone()).collect::<Value>(),
        "stability": stability,
    })
}

fn review(old: &Value) -> Value {
    let ranks: HashMap<Option<u64>, usize> = items(&old["queue"]).iter().map(Value::as_u64).zip(1..).collect();
    let evidence = |row: &Value, field: &str| -> Vec<Value> {
        items(&row["verdict"]["evidence"]).iter().map(|part| part[field].clone()).collect()
    };
    let row = |(place, row): (u64, &Value)| {
        json!({
            "row": row["row"],
            "label": at(&old["classes"], &row["class"]),
            "suspicion": row["verdict"]["suspicion"],
            "suggested": at(&old["classes"], &row["verdict"]["suggested"]),
            "rank": ranks.get(&Some(place)),
            "support": keyed(names_in(&old["parts"]), evidence(row, "support")),
        })
    };
    let leaning =
        |row: &Value| json!({"alternative": row["verdict"]["alternative"], "favours": evidence(row, "favours")});
    let rows: Value = (0..).zip(items(&old["rows"])).map(row).collect();
    json!({
        "result": joined([old, &json!({"rows": rows})]),
        "classes": old["classes"],
        "leanings": items(&old["rows"]).iter().map(leaning).collect::<Value>(),
    })
}
