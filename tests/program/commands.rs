//! `move`, `analyze`, `solve`, `convert` and `man`, with their input and exit statuses.

use crate::support::*;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

#[test]
fn move_answers_in_both_forms() {
    assert_eq!(run("move 'x../.o./xo. o'", "").out, "0 1\n");
    assert_eq!(
        run("move --json x../.o./xo. o 3", "").out,
        "{\"row\":0,\"col\":1}\n"
    );
    assert_eq!(run("move -xx/--o/--o --level best", "").out, "0 0\n");
}

#[test]
fn a_bad_line_does_not_stop_a_stream() {
    let input = [
        b"\xef\xbb\xbfxx./.o./... o\r\n\r\nx?\n\xff\n",
        &[b'.'; 70_000][..],
        b"\nxxx/oo./...\nxx./.o./... o",
    ]
    .concat();
    let answers = run("move - --json", &input);
    let lines: Vec<Value> = answers
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        Value::from_iter(lines.iter().map(|line| line["line"].clone())),
        json!([null, 3, 4, 5, 6, null])
    );
    assert_eq!(
        (answers.status, answers.err.as_str(), &lines[5]),
        (1, "", &json!({"row": 0, "col": 2}))
    );
    let plain = run("move -", &input);
    assert!(
        plain.out == "0 2\n0 2\n"
            && plain
                .err
                .contains("line 5: the line is too long: the limit is 64 KiB"),
        "{plain:?}"
    );
    assert_eq!(
        run(
            "move -",
            "\u{feff}xx./.o./... o\r\n"
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        )
        .out,
        "0 2\n"
    );
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent_even_for_one_character() {
    let encodings: [(&[u8], &[u8]); 4] = [
        (b"", b".\n"),
        (b"\xef\xbb\xbf", b".\n"),
        (b"\xff\xfe", b".\0\n\0"),
        (b"\xfe\xff", b"\0.\0\n"),
    ];
    for (byte_order_mark, line) in encodings {
        let mut child = command(&std::env::temp_dir(), "move -").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        input.write_all(byte_order_mark).unwrap();
        for _ in 0..2 {
            input.write_all(line).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), "0 0");
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn analyze_and_solve_have_the_documented_fields() {
    let moves = json!([{"row": 1, "col": 2, "value": "draw"}, {"row": 2, "col": 2, "value": "win", "plies": 1}]);
    let expected = json!({"position": "xoo/ox./ox. x 3", "result": null, "value": "win", "plies": 1, "moves": moves});
    assert_eq!(run("analyze 'xoo/ox./ox. x' --json", "").json(), expected);
    let finished = run("analyze xxx/oo./... --json", "").json();
    assert_eq!(
        (&finished["result"], &finished["moves"]),
        (&json!("x"), &json!([]))
    );
    let solved = run(
        "solve --size 5x6 --line 4 --threads 2 --memory 8 --json",
        "",
    )
    .json();
    assert!(
        solved["value"] == "win"
            && solved["move"]["row"] == 2
            && solved["nodes"].as_u64() > Some(0)
            && solved["seconds"].is_f64()
    );
    assert_eq!(
        run("solve --size 8 --line 5 --nodes 100 --json", "").json()["value"],
        "unknown"
    );
}

#[test]
fn an_estimate_is_marked_and_leaves_the_value_unknown() {
    let arguments = format!(
        "analyze '{} x 5' --nodes 5000",
        ["..............."; 15].join("/")
    );
    let json = run(&format!("{arguments} --json"), "").json();
    assert!(
        json["value"] == "unknown" && json["estimate"]["line"][0] == json!({"row": 7, "col": 7}),
        "{json}"
    );
    assert!(run(&arguments, "").out.contains("Estimate, not proven"));
}

#[test]
fn a_game_goes_through_every_format_and_is_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let moves = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
    std::fs::write(
        folder.path().join("two.sgf"),
        format!("(;GM[4])(;GM[4]SZ[6:5]{moves})"),
    )
    .unwrap();
    for arguments in ["two.sgf a.psq --game 2", "a.psq a.ttt", "a.ttt a.sgf"] {
        assert_eq!(
            run_in(folder.path(), &format!("convert {arguments}"), "").status,
            0
        );
    }
    let review = run_in(folder.path(), "review a.sgf --json --nodes 100000", "").json();
    assert_eq!(
        (&review["position"], &review["result"]),
        (
            &json!("xxxxx./oooo../....../....../...... o 5"),
            &json!("x")
        )
    );
    let blunder = &review["moves"][7];
    assert!(
        blunder["mark"] == "o"
            && blunder["after"] == "loss"
            && blunder["better"] == json!({"row": 0, "col": 4}),
        "{blunder}"
    );
    assert!(
        run_in(folder.path(), "review two.sgf", "")
            .err
            .contains("holds 2 games")
    );
    assert!(
        run_in(folder.path(), "--load a.psq", "")
            .out
            .ends_with("Player wins!\n")
    );
}

#[test]
fn statuses_tell_a_wrong_command_line_from_bad_input() {
    let wrong = [
        "--size 0",
        "--size 3 --line 4",
        "--level god",
        "--time nan",
        "--time -1",
        "--base 2",
        "move",
        "move --jsno",
        "solve",
        "solve . --size 3",
        "match best",
        "match best line:",
        "audit pbrain:x --size 9",
        "convert a.ttt b.txt",
    ];
    for (status, cases) in [
        (2, &wrong[..]),
        (
            1,
            &[
                "move x?",
                "solve xx./.../...",
                "review missing.ttt",
                "--load .",
                "tui",
            ][..],
        ),
    ] {
        for arguments in cases {
            let run = run(arguments, "");
            assert!(
                run.status == status && run.out.is_empty() && !run.err.is_empty(),
                "{arguments}: {run:?}"
            );
        }
    }
}

#[test]
fn a_newcomer_is_shown_the_common_flags_first() {
    let help = run("--help", "").out;
    let (common, rare) = help.split_once("Five in a row:").unwrap();
    assert!(common.contains("--size") && common.contains("--level"));
    assert!(!common.contains("--nodes") && rare.contains("--nodes"));
    assert!(run("solve", "").err.contains("--size"));
}

#[test]
fn help_completions_and_the_man_page_are_there() {
    assert!(run("--help", "").out.contains("Examples:"));
    assert!(run("completions zsh", "").out.contains("--computer-first"));
    assert!(run("man", "").out.contains(".TH tictactoe 1"));
}

#[test]
fn convert_replaces_only_an_earlier_state_of_the_same_game() {
    let sgf = |x: &str, moves: &str| format!("(;GM[4]SZ[15]PB[{x}]PW[Ben]{moves})");
    for out in ["out.ttt", "out.sgf", "out.psq"] {
        let folder = tempfile::tempdir().unwrap();
        let convert = |text: String, flags: &str| {
            std::fs::write(folder.path().join("in.sgf"), text).unwrap();
            run_in(folder.path(), &format!("convert in.sgf {out} {flags}"), "")
        };
        let read = || std::fs::read(folder.path().join(out)).unwrap();
        for moves in [";B[hh]", ";B[hh];W[ii]", ";B[hh];W[ii]"] {
            assert_eq!(convert(sgf("Ada", moves), "").status, 0, "{out}");
        }
        let before = read();
        for (x, moves) in [
            ("Ada", ";B[hh]"),
            ("Ada", ";B[hh];W[jj]"),
            ("Cy", ";B[hh];W[ii];B[aa]"),
        ] {
            let refused = convert(sgf(x, moves), "");
            assert!(
                refused.status == 1 && refused.err.contains("--force"),
                "{out} {refused:?}"
            );
            assert_eq!(read(), before);
        }
        assert_eq!(convert(sgf("Cy", ";B[aa]"), "--force").status, 0);
        assert_ne!(read(), before);
    }
}

#[test]
fn man_pages_replace_only_our_own() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("tictactoe.1");
    let status = |flags: &str| run_in(folder.path(), &format!("man . {flags}"), "").status;
    assert_eq!([status(""), status("")], [0, 0]);
    let ours = std::fs::read_to_string(&page).unwrap();
    std::fs::write(&page, ours.replace(env!("CARGO_PKG_VERSION"), "0.0.1")).unwrap();
    assert_eq!(status(""), 0);
    let theirs = ".TH TICTACTOE 1\nAnother program of that name\n";
    std::fs::write(&page, theirs).unwrap();
    assert_eq!(status(""), 1);
    assert_eq!(std::fs::read_to_string(&page).unwrap(), theirs);
    assert_eq!(status("--force"), 0);
    assert_eq!(std::fs::read_to_string(&page).unwrap(), ours);
}
