//! Checks that the documented API, flags, JSON fields and seeded games keep working. Add to these
//! tests when the docs gain a promise. Do not edit them to make a change pass.

mod api;
mod commands;
mod seeded;
#[allow(dead_code, reason = "shared with the tests of the program")]
#[path = "../program/support.rs"]
mod support;

use serde_json::Value;

/// In an expected answer, this stands for any number, such as a time.
const ANY_NUMBER: &str = "<number>";
/// This stands for any string, such as a message whose wording is not documented.
const ANY_TEXT: &str = "<text>";
/// As the last item of an array, this stands for any number of further items.
const MORE_ITEMS: &str = "...";

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Compares an answer with the promised one. Its objects may have more fields.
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
        (Value::Array(promised), Value::Array(actual)) => {
            let is_open = promised.last().is_some_and(|last| last == MORE_ITEMS);
            let promised = &promised[..promised.len() - usize::from(is_open)];
            let fits = actual.len() == promised.len() || is_open && actual.len() > promised.len();
            assert!(fits, "{place} has {} items", actual.len());
            for (index, (promised, actual)) in promised.iter().zip(actual).enumerate() {
                assert_keeps(promised, actual, &format!("{place}[{index}]"));
            }
        }
        (Value::String(kind), Value::Number(_)) if kind == ANY_NUMBER => {}
        (Value::String(kind), Value::String(_)) if kind == ANY_TEXT => {}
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
        json!({"a": [1, {"b": null}, 3], "seconds": 1}),
        json!({"a": [1, {"b": null}], "seconds": "1"}),
    ] {
        assert!(
            std::panic::catch_unwind(|| assert_keeps(&promised, &broken, "")).is_err(),
            "{broken}"
        );
    }
}
