//! What the releases promised. The files beside this one hold what cab4437 answered, and a later
//! program has to answer the same. Add to these tests at a release; do not edit them to make a
//! change pass.

#[macro_use]
mod api;
mod api_additions;
mod commands;
mod seeded;
#[allow(dead_code, reason = "shared with the tests of the program")]
#[path = "../program/support.rs"]
mod support;

use serde_json::Value;

/// In a recorded answer, this stands for a value that may change, such as a time: it only has to be
/// of the same kind.
const ANY_NUMBER: &str = "<number>";

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The release named a better move where every move loses, and its Elo interval took the games of a
/// pair for independent. Those were wrong results, and correcting one is no break.
fn corrected(mut promised: Value) -> Value {
    match &mut promised {
        Value::Array(items) => *items = items.drain(..).map(corrected).collect(),
        Value::Object(fields) => {
            if fields.get("before").is_some_and(|value| value == "loss")
                && fields.remove("better").is_some()
            {
                fields["comment"] = "Missed a block, in a game that was already lost.".into();
            }
            for end in ["elo_low", "elo_high"] {
                if let Some(elo) = fields.get_mut(end).filter(|elo| elo.is_number()) {
                    *elo = ANY_NUMBER.into();
                }
            }
            for value in fields.values_mut() {
                *value = corrected(value.take());
            }
        }
        _ => {}
    }
    promised
}

/// Objects may gain fields. Nothing else may differ.
fn assert_keeps(promised: &Value, actual: &Value, place: &str) {
    match (promised, actual) {
        (Value::Object(promised), Value::Object(actual)) => {
            for (name, value) in promised {
                let place = format!("{place}.{name}");
                assert_keeps(
                    value,
                    actual
                        .get(name)
                        .unwrap_or_else(|| panic!("{place} is gone")),
                    &place,
                );
            }
        }
        (Value::Array(promised), Value::Array(actual)) if promised.len() == actual.len() => {
            for (index, (promised, actual)) in promised.iter().zip(actual).enumerate() {
                assert_keeps(promised, actual, &format!("{place}[{index}]"));
            }
        }
        (Value::String(kind), Value::Number(_)) if kind == ANY_NUMBER => {}
        _ => assert_eq!(promised, actual, "{place}"),
    }
}

#[test]
fn the_comparison_allows_new_fields_and_nothing_else() {
    use serde_json::json;
    let promised = json!({"a": [1, {"b": null}], "seconds": ANY_NUMBER});
    assert_keeps(
        &promised,
        &json!({"a": [1, {"b": null, "c": 2}], "seconds": 0.5}),
        "",
    );
    for broken in [
        json!({"a": [1, {}], "seconds": 1}),
        json!({"a": [2, {"b": null}], "seconds": 1}),
        json!({"a": [1], "seconds": 1}),
        json!({"a": [1, {"b": null}], "seconds": "1"}),
    ] {
        assert!(
            std::panic::catch_unwind(|| assert_keeps(&promised, &broken, "")).is_err(),
            "{broken}"
        );
    }
}
