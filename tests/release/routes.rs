//! The routes under `/api`.

use crate::server::Server;
use crate::support::eventually;
use crate::{assert_keeps, corrected, json_lines};
use serde_json::{Value, json};

#[test]
fn recorded_requests_give_the_same_answers() {
    let server = Server::start("--seed 5 --nodes 20000 --name Ada --first me --level hard");
    for case in json_lines(include_str!("routes.jsonl")) {
        let [method, route, body] =
            ["method", "route", "body"].map(|key| case[key].as_str().unwrap());
        let (status, answer) = server.request(method, route, body);
        assert_eq!(status, case["status"], "{route} {body}: {answer}");
        assert_keeps(
            &corrected(case["answer"].clone()),
            &answer,
            &format!("{route} {body}"),
        );
    }
}

#[test]
fn the_classic_game_can_be_followed() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::run(
        home.path(),
        "classic --gui --no-open --computer-first --seed 1",
    );
    assert_keeps(
        &json!({"follow": true, "base": 1}),
        &server.request("GET", "settings", "").1,
        "settings",
    );
    let mut view = Value::Null;
    assert!(eventually(|| {
        view = server.request("GET", "follow", "").1;
        view["turn"] == "o"
    }));
    let promised = json!({
        "rows": 3, "cols": 3, "line": 3, "setup": [], "undone": [], "moves": [{"mark": "x"}], "winningLine": [],
        "seats": {"x": {"name": "casual", "title": "The computer", "kind": "casual"}, "o": {"kind": "human"}},
        "result": null, "announcement": null, "concession": null,
        "awaitsComputer": false, "canUndo": false, "canRedo": false,
    });
    assert_keeps(&promised, &view, "follow");
    assert!(
        view["record"]
            .as_str()
            .unwrap()
            .starts_with("tictactoe 1\n")
    );
}
