//! The other rules, letters, swap2 and clocks on the command line.

use crate::support::{Run, command, run};
use serde_json::json;

/// Runs the program, with each `@` in the arguments replaced by the folder `tests/data/cases/`.
fn case(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cases/").replace('\\', "/");
    run(
        &arguments.replace('@', &shlex::try_quote(&folder).unwrap()),
        input,
    )
}

fn review(arguments: &str) -> serde_json::Value {
    case(&format!("review --json --nodes 100 @{arguments}"), "").json()
}

const BEFORE_DOUBLE_THREE: &str = "g8a1i8a3h7a5h9a7";

#[test]
fn each_case_gets_its_answer() {
    for (arguments, rule, result, moves) in [
        ("renju-overline.psq", "renju", json!("o"), 11),
        (
            "renju-overline.psq --rule freestyle",
            "freestyle",
            json!("x"),
            11,
        ),
        ("standard-overline.psq", "standard", json!("o"), 14),
        (
            "opening-in-private-properties.sgf",
            "freestyle",
            json!(null),
            6,
        ),
        ("shift-jis-comment.sgf", "freestyle", json!(null), 2),
        ("gm1.sgf --rule freestyle", "freestyle", json!("x"), 9),
        ("three-by-three.sgf --line 3", "freestyle", json!("x"), 5),
        ("time-forfeit.sgf", "freestyle", json!("x"), 3),
        ("no-times.psq", "freestyle", json!(null), 2),
        ("playok.txt", "freestyle", json!("x"), 3),
    ] {
        let review = review(arguments);
        let found = (
            &review["rule"],
            &review["result"],
            review["moves"].as_array().unwrap().len(),
        );
        assert_eq!(found, (&json!(rule), &result, moves), "{arguments}");
    }
    assert_eq!(review("time-forfeit.sgf")["ending"], "time");
    assert_eq!(
        review("renju-overline.psq")["moves"][10]["fault"],
        "forbidden"
    );

    let note = |arguments| case(arguments, "").err.contains("add --rule renju");
    assert!(
        note("review --nodes 0 @playok.txt") && !note("review --nodes 0 @playok.txt --rule renju")
    );
    assert!(case("analyze @playok.txt", "").err.contains("`review`"));

    for (file, words) in [
        ("gb2312-names.sgf", "黑方 (x) against 白方 (o)"),
        ("time-forfeit.sgf", "Beta lost on time. Alpha wins."),
        (
            "renju-overline.psq",
            "ALPHA.zip made an overline, which is forbidden. BETA.zip wins.",
        ),
        ("playok.txt --notation letters", "x j8"),
    ] {
        let said = case(&format!("review --nodes 100 @{file}"), "");
        assert!(said.out.contains(words), "{said:?}");
    }
    for (file, cause) in [
        ("gm1.sgf", "--rule freestyle"),
        ("three-by-three.sgf", "--line"),
        ("mistyped-move.psq", "line 4"),
        (
            "time-forfeit.sgf --rule renju",
            "--rule is renju, but the input has freestyle",
        ),
        (
            "no-times.psq --size 20",
            "--size is 20x20, but the input has 15x15",
        ),
    ] {
        let refused = case(&format!("convert @{file} out.ttt"), "");
        assert!(
            refused.status == 1 && refused.err.contains(cause),
            "{refused:?}"
        );
    }

    let played = case(
        "match hard hard --games 4 --openings @letter-openings.txt",
        "",
    );
    assert!(played.out.contains("on 15x15, 5 in a row"), "{played:?}");
    let yixin = run("engine", include_bytes!("../data/cases/yixin-start.txt"));
    let replies = yixin
        .out
        .lines()
        .filter(|line| !line.starts_with("MESSAGE "));
    assert!(matches!(replies.collect::<Vec<_>>()[..], ["OK", reply] if reply.contains(',')));
}

#[test]
fn a_surprising_line_gets_one_note() {
    let board = include_str!("../data/cases/no-line-length.txt");
    let assumed = run("solve - --json", board.repeat(2));
    assert_eq!(assumed.err.lines().count(), 1, "{assumed:?}");
    assert!(assumed.err.contains("15 in a row") && assumed.err.contains("--line 5"));
    let five = run("solve - --json --line 5", board);
    assert_eq!(
        (five.json()["value"].as_str(), five.err.as_str()),
        (Some("win"), "")
    );

    assert!(
        run("analyze ....x....", "")
            .err
            .contains("for 3x3, put / between the rows")
    );
    assert!(run("solve --size 7", "").err.contains("7 in a row"));
    assert!(run("--name A", "7\nquit\n").err.contains("7 in a row"));
    for quiet in [
        "solve --size 6",
        "solve --size 7 --line 7",
        "analyze '....x.... 3'",
    ] {
        assert_eq!(run(quiet, "").err, "", "{quiet}");
    }
}

#[test]
fn flags_fill_in_a_position_and_may_not_contradict_it() {
    let position = |arguments: &str| {
        run(&format!("analyze --json --nodes 1 {arguments}"), "").json()["position"].clone()
    };
    assert_eq!(position("x..... --rule caro"), "x..... o 5 caro");
    assert_eq!(position("a1 B2 --size 2x3"), ".o./x.. x 2");
    assert_eq!(position("a1 --size 1x7"), "x...... o 5");
    for (arguments, cause) in [
        ("'x..... 5 renju' --rule caro", "--rule is caro"),
        ("'x../... 2' --line 3", "--line is 3"),
        ("x../... --size 3", "--size is 3x3"),
    ] {
        let refused = run(&format!("move {arguments}"), "");
        assert!(
            refused.status == 2 && refused.err.contains(cause),
            "{refused:?}"
        );
    }
    assert_eq!(run("solve --rule renju --line 4", "").status, 2);
    assert_eq!(run("--rule renju --line 4", "").status, 2);
    assert_eq!(
        run(
            "move h8a1i8a2j8a3k8a4 --size 15 --notation letters --seed 1",
            ""
        )
        .out
        .len(),
        "g8\n".len()
    );
}

#[test]
fn analyze_lists_the_forbidden_cells_whoever_is_to_move() {
    let is_centre = |cell: &serde_json::Value| cell["row"] == 7 && cell["col"] == 7;
    for (moves, may_play) in [
        (BEFORE_DOUBLE_THREE.to_owned(), false),
        (format!("{BEFORE_DOUBLE_THREE}o1"), true),
    ] {
        let analysis = run(
            &format!("analyze {moves} --rule renju --json --nodes 100"),
            "",
        )
        .json();
        assert_eq!(
            analysis["forbidden"],
            json!([{"row": 7, "col": 7, "kind": "double_three"}])
        );
        assert_eq!(
            analysis["moves"].as_array().unwrap().iter().any(is_centre),
            may_play
        );
    }
    assert!(
        run("analyze h8 --json --nodes 100", "")
            .json()
            .get("forbidden")
            .is_none()
    );
}

#[test]
fn the_console_plays_renju_in_letters() {
    let typed = "\ng8\na1\ni8\na3\nh7\na5\nh9\na7\nh8\np1\nh\nquit\n";
    let game = run(
        "--name Ada --rule renju --opponent human --first me --notation letters",
        typed,
    );
    for words in [
        "Enter for 15",
        "Ada (x), your move (such as h8):",
        "That cell is forbidden to x: it makes a double three.",
        "off the board: rows run from 1 to 15 and columns from a to o",
        "give a letter and a number",
    ] {
        assert!(game.out.contains(words), "{words}: {game:?}");
    }
    let second = run(
        "--name Ada --size 15 --rule renju --first computer",
        "quit\n",
    );
    assert!(second.out.contains("Ada (o), your move"), "{second:?}");
    let small = run("--name Ada --size 3 --first me", "a3\nquit\n");
    assert!(
        small
            .out
            .contains("|x| | |\n+-+-+-+\n| | | |\n+-+-+-+\n| | | |"),
        "{small:?}"
    );
}

#[test]
fn the_console_plays_swap2() {
    let flags = "--name Ada --size 15 --opening swap2 --level best --nodes 5000 --seed 1";
    let opener = run(&format!("{flags} --first me"), "h8\na1\nh9\nquit\n");
    assert!(
        opener.out.contains("The computer takes Black (x).")
            && opener.out.contains("Ada (o), your move"),
        "{opener:?}"
    );
    let chooser = run(&format!("{flags} --first computer"), "h8\nblack\nquit\n");
    for words in [
        "The computer places",
        "type one of those words",
        "Ada takes Black (x).",
        "Ada (x), your move",
    ] {
        assert!(chooser.out.contains(words), "{words}: {chooser:?}");
    }
}

#[test]
fn a_person_who_never_answers_loses_on_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = command(
        folder.path(),
        "--name Ada --size 3 --first me --clock 0.001+0",
    )
    .spawn()
    .unwrap();
    let _open_input = game.stdin.take();
    let output = game.wait_with_output().unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .ends_with("Ada lost on time.\nThe computer wins.\n")
    );
    assert!(output.status.success());
}

#[test]
fn matches_and_audits_take_every_rule_and_swap2() {
    for rule in ["standard", "renju", "caro", "caro-exact"] {
        let flags = format!("--rule {rule} --nodes 3000 --seed 1 --json");
        let played = run(
            &format!("match best casual --opening swap2 --games 4 {flags}"),
            "",
        )
        .json();
        assert_eq!(
            (&played["wins"], &played["forfeits"]),
            (&json!(4), &json!({"a": 0, "b": 0})),
            "{rule}"
        );
        let audit = format!("audit --standard obvious --sample 200 {flags}");
        assert_eq!(run(&format!("{audit} casual"), "").json()["faults"], 0);
        assert_eq!(run(&format!("{audit} random"), "").status, 1);
    }
    assert_eq!(
        run("match best best --opening swap2 --random-openings 2", "").status,
        2
    );
    assert_eq!(
        run("match best best --opening swap2 --size 3", "").status,
        2
    );
    assert_eq!(run("match best best --clock soon", "").status, 2);
}

#[cfg(unix)]
mod manager {
    use crate::support::{PROGRAM, run, run_in};
    use serde_json::json;
    use std::fs;

    /// A match against a shell script that logs what it reads. `cases` are arms of a `case`.
    fn against(cases: &str, flags: &str) -> (serde_json::Value, String) {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "while read -r line; do printf '%s\\n' \"$line\" >> log; case \"$line\" in\n\
             {cases}\nSTART*) echo OK;;\nEND*) sleep 0.4; echo ended >> log; exit;;\nesac; done"
        );
        fs::write(folder.path().join("engine.sh"), script).unwrap();
        fs::write(folder.path().join("openings"), "o1a15c3b2\n").unwrap();
        let arguments =
            format!("match 'pbrain:sh engine.sh' random --jobs 1 --seed 1 --json {flags}");
        let report = run_in(folder.path(), &arguments, "").json();
        (
            report,
            fs::read_to_string(folder.path().join("log")).unwrap(),
        )
    }

    #[test]
    fn an_engine_is_spoken_to_as_the_protocol_says() {
        let cases = "DONE*|TURN*) echo SUGGEST 5,5;;\nPLAY*) echo 5,5;;\nRESTART*) echo UNKNOWN;;";
        let (_, log) = against(cases, "--rule renju --games 2 --openings openings");
        assert!(log.contains("INFO rule 4\r\n"), "{log}");
        assert!(
            log.contains("BOARD\r\n14,14,1\r\n0,0,2\r\n2,12,1\r\n1,13,2\r\nDONE\r\nPLAY 5,5\r\n"),
            "{log}"
        );
        assert!(
            log.contains("RESTART\r\nEND\r\nended\nSTART 15\r\n"),
            "{log}"
        );
        assert!(log.ends_with("END\r\nended\n"), "{log}");
    }

    #[test]
    fn an_engine_that_overruns_its_clock_loses_on_time() {
        let (report, log) = against(
            "BEGIN*) sleep 0.4; echo 7,7;;",
            "--size 15 --line 5 --games 1 --clock 0.005+2",
        );
        assert_eq!(
            (&report["losses"], &report["timeouts"]),
            (&json!(1), &json!({"a": 1, "b": 0}))
        );
        assert!(log.contains("INFO timeout_match 300\r\n"), "{log}");
        // Starting the engine always takes a little time off its clock.
        let (_, left) = log.split_once("INFO time_left ").unwrap();
        assert!(
            left.lines().next().unwrap().parse::<u32>().unwrap() < 300,
            "{log}"
        );
    }

    #[test]
    fn our_own_engine_plays_swap2_and_every_rule_through_the_protocol() {
        for rule in ["freestyle", "standard", "renju", "caro", "caro-exact"] {
            let engine = shlex::try_quote(&format!("pbrain:'{PROGRAM}' engine --nodes 3000"))
                .unwrap()
                .into_owned();
            let flags = format!("--rule {rule} --opening swap2 --games 4 --time 20 --json");
            let report = run(&format!("match {engine} casual {flags}"), "").json();
            assert_eq!(
                (&report["wins"], &report["forfeits"]),
                (&json!(4), &json!({"a": 0, "b": 0})),
                "{rule}"
            );
        }
    }
}

#[test]
fn typing_errors_with_letters_are_understood_or_explained() {
    let folder = tempfile::tempdir().unwrap();
    let said = crate::support::run_in(
        folder.path(),
        "--name A --size 15 --rule renju --opening swap2 --opponent human --notation letters",
        "h9 h10\nh\nh 8\nsave a.psq\nquit\n",
    );
    for part in [
        "Give one move at a time.",
        "counted from 0 at the top left",
        "|x|",
        "Saved to a.psq: only .ttt holds swap2's choices",
    ] {
        assert!(said.out.contains(part), "{part}: {said:?}");
    }
    let fouled = run(&format!("solve {BEFORE_DOUBLE_THREE}h8 --rule renju"), "");
    assert!(fouled.out.contains("since x made a double three"));
}

#[test]
fn x_passes_in_the_commands() {
    let stuck = include_str!("../data/cases/only-forbidden-left.txt");
    let analysis = run("analyze - --json", stuck).json();
    assert_eq!(
        (&analysis["value"], &analysis["plies"], &analysis["result"]),
        (&json!("loss"), &json!(2), &json!(null))
    );
    assert!(
        run("analyze -", stuck)
            .out
            .contains("x has to pass: loss in 2.")
    );
    assert_eq!(run("solve - --json", stuck).json()["value"], "loss");
    assert_eq!(run("move -", stuck).out, "pass\n");
    assert_eq!(run("move - --json", stuck).json(), json!({"pass": true}));
}

#[test]
fn the_printed_position_of_a_foul_reads_back_as_won_by_o() {
    let moves = include_str!("../data/cases/lost-by-foul.txt");
    let first = run("analyze - --rule renju --json", moves).json();
    assert_eq!(first["result"], "o");
    assert_eq!(
        run("analyze - --json", first["position"].as_str().unwrap()).json(),
        first
    );
}

#[test]
fn a_game_that_stops_at_a_pass_opens_and_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.ttt");
    let header = "tictactoe 2\nsize 3x7\nline 5\nrule renju\nx person Ada\no person Ben\nfirst o";
    let game = format!("{header}\nsetup xxx.xx./oooxoox/xxx.xxo\no 0 6\nend\n");
    std::fs::write(&file, game).unwrap();
    let file = shlex::try_quote(file.to_str().unwrap()).unwrap();
    let said = run(&format!("--load {file}"), "0 3\n2 3\n").out;
    assert_eq!(said.matches("Ada passes, since").count(), 2, "{said}");
    assert!(said.contains("It's a draw."), "{said}");
}
