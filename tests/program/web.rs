//! The server over plain HTTP. The page itself is tested in `tests/browser`.

use crate::server::Server;
use crate::support::*;
use serde_json::{Value, json};

#[test]
fn only_our_own_page_is_served() {
    let server = Server::start("");
    let host = &server.host;
    let page = server.send(
        &format!("GET / HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}"),
        "",
    );
    assert!(
        page.starts_with("HTTP/1.1 200")
            && page.contains("content-security-policy: default-src 'none'")
            && page.contains("<title>")
    );
    let cases = [
        ("GET / HTTP/1.1\r\nHost: example.com".to_owned(), "403"),
        ("GET / HTTP/1.1\r\nHost: 127.0.0.1:1".to_owned(), "403"),
        ("GET / HTTP/1.0".to_owned(), "403"),
        (
            format!("POST /api/game HTTP/1.1\r\nHost: {host}\r\nOrigin: http://example.com"),
            "403",
        ),
        (
            format!("POST /api/game HTTP/1.1\r\nHost: {host}\r\nOrigin: null"),
            "403",
        ),
        (
            format!("POST /api/game HTTP/1.1\r\nHost: {host}\r\nContent-Length: 1048577"),
            "413",
        ),
        (format!("POST /api/game HTTP/1.1\r\nHost: {host}"), "400"),
        (
            format!("GET /../Cargo.toml HTTP/1.1\r\nHost: {host}"),
            "404",
        ),
    ];
    for (head, status) in cases {
        assert_eq!(&server.send(&head, "")[9..12], status, "{head}");
    }
}

#[test]
fn a_game_is_played_from_what_each_request_carries() {
    let server = Server::start("--first me --level best");
    let play = |game: &Value| {
        server.post(
            "game",
            &json!({"action": "play", "game": game, "cell": {"row": 0, "col": 0}}),
        )
    };
    let played = play(&server.post("game", &json!({"action": "start"})));
    assert_eq!(play(&played)["error"], "it is the computer's move");
    let replied = Server::start("").post("reply", &played);
    assert_eq!(
        replied["moves"][1],
        json!({"row": 1, "col": 1, "mark": "o"})
    );
    assert_eq!(play(&replied)["error"], "that cell is already taken");
    let undone = server.post("game", &json!({"action": "undo", "game": replied}));
    assert_eq!(
        server.post("game", &json!({"action": "redo", "game": undone}))["record"],
        replied["record"]
    );
}

#[test]
fn a_request_cannot_name_a_program() {
    let server = Server::start("");
    let choices = json!({"action": "new", "rows": 3, "cols": 3, "line": 3, "name": "", "opponent": "line:false", "first": "me"});
    assert!(
        server.post("game", &choices)["error"]
            .as_str()
            .unwrap()
            .contains("is not a level")
    );
    let replied = server.post(
        "reply",
        &json!({"record": "tictactoe 1\nsize 3\no outside line:false\nfirst o\nend"}),
    );
    assert_eq!(
        (
            replied["moves"].as_array().unwrap().len(),
            &replied["notice"]
        ),
        (1, &Value::Null)
    );
}

#[test]
fn a_busy_port_is_explained() {
    let server = Server::start("");
    let second = run(
        &format!(
            "web --no-open --port {}",
            server.host.split_once(':').unwrap().1
        ),
        "",
    );
    assert!(
        second.status == 1 && second.err.contains("already in use"),
        "{second:?}"
    );
}
