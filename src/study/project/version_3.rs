//! From formats 2 and 3, which have one shape, to format 4.

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::Project;
use super::json::{at, if_any, items, joined, keyed, names_in, take};
use crate::notice::{Notice, Remarks};
use crate::review::ReviewResult;
use crate::valuation::ClassResult;

/// What the page allowed a run unless the user chose otherwise.
const USUAL_PATIENCE: u64 = 60;

pub fn migrate(mut old: Value) -> Value {
    let files = take(&mut old, "/files");
    let request = &old["request"];
    json!({
        "names": old["names"],
        "files": files,
        "request": joined([&json!({
            "task": "value",
            "options": options(request),
            "decisions": request["decisions"],
            "spared": request["data"]["spared"],
        })]),
        "decisions": old["decisions"],
        "values": if_any(&old["values"], |old| json!({"result": values(old)})),
        "review": if_any(&old["review"], |old| json!({"result": review(old)})),
        "sources": if_any(&old["sources"], sources),
        "budget": old["budget"],
        "finished": old["finished"],
    })
}

/// Adds what these formats left to be worked out on opening. Their warnings were prose, so they all get one code.
pub fn complete(project: &mut Project) {
    let notices = |remarks: &Remarks| remarks.warnings.iter().map(|warning| Notice::new("saved", warning)).collect();
    if let Some(values) = &mut project.values {
        values.summarise();
        values.remark(notices(&values.remarks));
    }
    project.review.iter_mut().for_each(|review| review.remark(notices(&review.remarks)));
    project.sources.iter_mut().for_each(|sources| sources.remark(notices(&sources.remarks)));
}

fn options(request: &Value) -> Value {
    let (data, stop) = (&request["data"], &request["stop"]);
    // Of two roles for one column, the later held.
    let roles: IndexMap<Option<&str>, &Value> =
        items(&data["options"]["roles"]).iter().map(|choice| (choice["column"].as_str(), &choice["role"])).collect();
    let having =
        |role: &str| roles.iter().filter(|choice| **choice.1 == role).map(|choice| *choice.0).collect::<Vec<_>>();
    let patience = Some(&stop["patience"]).filter(|seconds| **seconds != USUAL_PATIENCE);
    let time_limit = Some(&stop["timeLimit"]).filter(|seconds| !seconds.is_null());
    let length = match request["settings"]["mode"].as_str() {
        Some("exact") => json!({"exact": true}),
        Some("rounds") => json!({"rounds": stop["rounds"].as_u64().unwrap_or(500), "timeLimit": time_limit}),
        _ => json!({"maxRounds": stop["maxRounds"], "timeLimit": time_limit.or(patience)}),
    };
    let renamed = json!({
        "number": having("number"),
        "category": having("category"),
        "text": having("text"),
        "vector": having("vector"),
        "ignore": having("ignored"),
        "group": having("group").pop(),
        "id": having("id").pop(),
        "source": having("source").pop(),
        "sample": data["sample"]["rows"],
        "sampleSeed": data["sample"]["seed"],
        "holdOut": data["holdOut"],
    });
    joined([&json!({"label": having("label").pop()}), &data["options"], &renamed, &request["settings"], &length])
}

/// A set number of rounds meant whole orders.
fn run_settings(old: &Value) -> Value {
    joined([old, &json!({"exact": old["mode"] == "exact", "wholeOrders": old["mode"] == "rounds"})])
}

fn values(old: &Value) -> Value {
    let row = |(place, row): (usize, &Value)| {
        let changes = keyed(names_in(&old["classes"]), items(&old["changes"][place]).to_vec());
        joined([row, &json!({"deltaByClass": changes})])
    };
    let blank_class = json!(ClassResult::default());
    let added = json!({
        "rows": items(&old["result"]["rows"]).iter().enumerate().map(row).collect::<Value>(),
        "settings": run_settings(&old["result"]["settings"]),
        "stability": old["stability"],
        "score": 0,
        "classes": items(&old["classes"]).iter().map(|class| joined([&blank_class, class])).collect::<Value>(),
    });
    joined([&json!(Remarks::default()), &old["result"], &added])
}

fn review(old: &Value) -> Value {
    let (result, findings) = (&old["result"], &old["findings"]);
    let row = |(row, leaning): (&Value, &Value)| {
        let favoured = items(&leaning["favours"]).iter().map(|class| at(&old["classes"], class).clone());
        let added = json!({
            "favours": keyed(names_in(&result["parts"]), favoured),
            "alternative": at(&old["classes"], &leaning["alternative"]),
            "alternativeProbability": leaning["counsel"]["chance"],
            "guarded": leaning["counsel"]["guarded"],
        });
        joined([row, &added])
    };
    let by_name = |counts: &Value| keyed(names_in(counts), items(counts).to_vec());
    let added = json!({
        "rows": items(&result["rows"]).iter().zip(items(&old["leanings"])).map(row).collect::<Value>(),
        "classes": old["classes"],
    });
    let mut review = joined([&json!(ReviewResult::default()), result, findings, &added]);
    review["byClass"] = joined([&by_name(&findings["byClass"])]);
    review["bySource"] = by_name(&findings["bySource"]);
    review
}

fn sources(old: &Value) -> Value {
    let by_class = |parts: &Value| keyed(items(&old["classes"]), items(parts).to_vec());
    let source = |(place, source): (usize, &Value)| {
        let copied = items(&old["copies"]).iter().find(|copy| copy["source"] == place);
        let added = json!({
            "deltaByClass": by_class(&source["byClass"]),
            "partner": at(&old["sources"], &source["partner"])["name"],
            "copyOf": copied.map(|copy| &at(&old["sources"], &copy["of"])["name"]),
        });
        joined([source, &added])
    };
    let added = json!({
        "sources": items(&old["sources"]).iter().enumerate().map(source).collect::<Value>(),
        "settings": joined([&old["settings"], &json!({"rounds": old["rounds"]})]),
        "totalByClass": by_class(&old["totalByClass"]),
    });
    joined([&json!(Remarks::default()), old, &added])
}
