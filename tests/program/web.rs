//! The server over plain HTTP. The page itself is tested in `tests/browser`.

use crate::server::Server;
use crate::support::*;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;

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

fn play(server: &Server, game: &Value, row: u8, col: u8) -> Value {
    let cell = json!({"row": row, "col": col});
    server.post(
        "game",
        &json!({"action": "play", "game": game, "cell": cell}),
    )
}

#[test]
fn clients_that_hold_their_games_each_get_a_kept_one() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start_in(home.path(), "--first me --opponent human");
    let start = || server.post("game", &json!({"action": "start"}));
    let (mut first, mut second) = (start(), start());
    for (row, col) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        first = play(&server, &first, row, col);
        second = play(&server, &second, row, col);
    }
    second = play(&server, &second, 0, 2);
    second["at"] = 1.into();
    play(&server, &second, 2, 2);
    drop(server);
    assert_eq!(kept_standings(home.path()), ["4 null", "5 \"x\""]);
    assert!(
        kept_games(home.path())
            .iter()
            .any(|game| kept_text(game).contains("(\n  o 2 2\n)"))
    );

    play(&Server::start_in(home.path(), ""), &first, 2, 2);
    assert_eq!(kept_standings(home.path()), ["5 \"x\"", "5 null"]);
}

#[test]
fn such_a_client_starts_from_the_newest_state_and_hears_of_a_failed_save() {
    let home = tempfile::tempdir().unwrap();
    plant_game(home.path(), "mine", UNFINISHED, 1);
    let server = Server::start_in(home.path(), "--resume");
    let start = || server.post("game", &json!({"action": "start"}));
    let replied = server.post("reply", &play(&server, &start(), 2, 2));
    assert_eq!(
        (&start()["moves"], kept_standings(home.path())),
        (&replied["moves"], vec!["4 null".to_owned()])
    );

    let home = tempfile::tempdir().unwrap();
    block_saving(home.path());
    let played = play(
        &Server::start_in(home.path(), ""),
        &json!({"record": UNFINISHED}),
        2,
        2,
    );
    assert!(
        played["notice"]
            .as_str()
            .unwrap()
            .contains("could not be saved")
    );
}

#[test]
fn a_mistyped_opponent_does_not_decide_such_a_clients_kept_game() {
    let home = tempfile::tempdir().unwrap();
    plant_game(home.path(), "mine", UNFINISHED, 1);
    let server = Server::start_in(home.path(), "--resume --opponent line:no-such-program");
    let played = play(
        &server,
        &server.post("game", &json!({"action": "start"})),
        2,
        2,
    );
    assert!(
        server.post("reply", &played)["notice"]
            .as_str()
            .unwrap()
            .contains("forfeited")
    );
    assert_eq!(kept_standings(home.path()), ["3 null"]);
    assert_eq!(kept_games(home.path())[0]["o"], "best");
}

#[test]
fn an_opened_record_keeps_its_names_and_variations_and_a_bad_first_game_hides_no_other() {
    let server = Server::start("");
    let file = "(;GM[1])(;GM[4]PB[Alice]PW[Bob];B[aa](;W[bb];B[cc])(;W[dd]C[hm]))";
    let (status, refusal) = server.request("POST", "open/1", file);
    assert_eq!((status, &refusal["games"]), (400, &json!(2)));
    let opened = server.request("POST", "open/2", file).1;
    assert_eq!(
        (&opened["seats"]["o"]["name"], &opened["awaitsComputer"]),
        (&json!("Bob"), &json!(false))
    );
    assert!(
        server.post("export/sgf", &opened)["text"]
            .as_str()
            .unwrap()
            .contains("(;W[dd]C[hm])")
    );
    assert_eq!(play(&server, &opened, 7, 7)["awaitsComputer"], true);
}

/// Sends the head of a request and `sent` bytes of a body of `length`, and leaves it at that.
fn begin(server: &Server, route: &str, length: usize, sent: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(&server.host).unwrap();
    let host = &server.host;
    write!(
        stream,
        "POST /api/{route} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n"
    )
    .unwrap();
    stream.write_all(sent).unwrap();
    stream
}

fn status_of(mut stream: &TcpStream) -> String {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into_owned()
}

#[test]
fn stalled_uploads_are_turned_away_and_hold_up_no_move() {
    let server = Server::start("");
    assert_eq!(
        status_of(&begin(&server, "open/1", (64 << 20) + 1, b"")),
        "413"
    );
    let files = [(); 5].map(|()| begin(&server, "open/1", 64 << 20, b"("));
    let messages = [(); 20].map(|()| begin(&server, "game", 1 << 20, b"{"));
    assert_eq!(server.post("game", &json!({"action": "start"}))["rows"], 3);
    // Those that got a turn time out, and the others are refused without being read.
    let count = |streams: &[TcpStream], status| {
        streams
            .iter()
            .map(status_of)
            .filter(|found| found == status)
            .count()
    };
    assert_eq!((count(&files, "503"), count(&messages, "503")), (4, 12));
    let large = format!("(;GM[4]C[{}])", "a".repeat(2 << 20));
    assert!(eventually(|| server
        .request("POST", "open/1", "(;GM[4])")
        .0
        == 200));
    assert_eq!(server.request("POST", "open/1", &large).1["rows"], 15);
}

#[test]
fn a_quick_search_is_answered_before_the_long_ones_that_came_first() {
    let server = Server::start("--time 10");
    let long = json!({"record": "tictactoe 1\nsize 15\nline 5\nx 7 7\no 6 6\nend"}).to_string();
    let searches = [(); 12].map(|()| begin(&server, "hint", long.len(), long.as_bytes()));
    // The ninth to twelfth have made room for themselves, so all are under way.
    let is_answered = |stream: &&TcpStream| {
        stream.set_nonblocking(true).unwrap();
        stream.peek(&mut [0]).is_ok()
    };
    assert!(eventually(
        || searches.iter().filter(is_answered).count() >= 4
    ));
    assert_eq!(
        server.post("hint", &json!({"record": UNFINISHED}))["reason"],
        "keeps the draw"
    );
    assert!(searches.iter().filter(is_answered).count() < searches.len());
}

#[test]
fn every_file_of_the_page_is_served() {
    let server = Server::start("");
    let page = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/page")).unwrap();
    for name in page.map(|file| file.unwrap().file_name().into_string().unwrap()) {
        let path = name.trim_end_matches("index.html");
        let response = server.send(
            &format!("GET /{path} HTTP/1.1\r\nHost: {}", server.host),
            "",
        );
        // The types are only for the checker, and `site` is a folder for the other host.
        assert_eq!(
            response.starts_with("HTTP/1.1 200"),
            !["types.js", "site"].contains(&name.as_str()),
            "{name}"
        );
    }
}

#[test]
fn a_request_that_reaches_no_route_is_refused_in_json_too() {
    let server = Server::start("");
    for (method, route, status) in [
        ("POST", "nothing", 404),
        ("GET", "game", 405),
        ("GET", "games/x", 400),
    ] {
        let (found, answer) = server.request(method, route, "");
        assert!(
            found == status && answer["error"].is_string(),
            "{route}: {found} {answer}"
        );
    }
}
