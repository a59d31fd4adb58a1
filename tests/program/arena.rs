//! Most of the bots here are shell scripts, so these tests are for Unix.

use crate::support::*;
use serde_json::json;
use std::collections::HashSet;
use std::path::Path;
use tictactoe::{Mark, Position, Shape};

/// A bot for 3×3 that takes the first empty cell.
pub const FIRST_EMPTY: &str = "
    while read rows rest; do
        before=${rows%%.*}
        echo $((${#before} / 4)) $((${#before} % 4))
    done";

pub fn with_bot(script: &str, arguments: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot"), script).unwrap();
    run_in(folder.path(), arguments, "")
}

/// Finds the value for the side to move, by plain minimax.
fn value(position: &Position) -> i32 {
    let after = |cell| position.after(cell).ok().map(|next| -value(&next));
    position
        .board()
        .empty_cells()
        .filter_map(after)
        .max()
        .unwrap_or(-i32::from(position.board().winner().is_some()))
}

fn unfinished_positions() -> HashSet<Position> {
    let mut stack = vec![
        Position::start(Shape::CLASSIC, Mark::X),
        Position::start(Shape::CLASSIC, Mark::O),
    ];
    let mut seen = HashSet::new();
    while let Some(position) = stack.pop() {
        if position.outcome().is_none() && seen.insert(position.clone()) {
            for cell in position.board().empty_cells() {
                stack.push(position.after(cell).unwrap());
            }
        }
    }
    seen
}

#[test]
fn a_bot_with_known_faults_gets_exactly_those() {
    let mut missed_wins = 0;
    let mut missed_blocks = 0;
    let mut values_lowered = 0;
    for position in unfinished_positions() {
        let board = position.board();
        let cell = board.empty_cells().next().unwrap();
        let wins = board.winning_moves(position.turn());
        let blocks = board.winning_moves(position.turn().other());
        if !wins.is_empty() && !wins.contains(&cell) {
            missed_wins += 1;
        }
        if wins.is_empty() && !blocks.is_empty() && !blocks.contains(&cell) {
            missed_blocks += 1;
        }
        if -value(&position.after(cell).unwrap()) < value(&position) {
            values_lowered += 1;
        }
    }

    let obvious = with_bot(FIRST_EMPTY, "audit 'line:sh bot' --standard obvious --json");
    let kinds = json!({
        "no_answer": 0,
        "illegal": 0,
        "missed_win": missed_wins,
        "missed_block": missed_blocks,
        "mistake": 0,
    });
    assert_eq!(obvious.status, 1);
    assert_eq!(obvious.json()["positions"], 9040);
    assert_eq!(obvious.json()["kinds"], kinds);

    let perfect = with_bot(FIRST_EMPTY, "audit 'line:sh bot' --json").json();
    assert_eq!(perfect["faults"], values_lowered);
    assert_eq!(perfect["beaten_by"]["moves"].as_array().unwrap().len(), 5);
    let simplest = perfect["examples"][0]["position"].as_str().unwrap();
    assert_eq!(simplest.matches('.').count(), 8);
}

#[test]
fn our_own_levels_pass_their_standards() {
    for arguments in [
        "best",
        "casual --standard obvious",
        "best --size 2x4 --line 3",
        &format!("'line:\"{PROGRAM}\" move - --level best'"),
    ] {
        let audit = run(&format!("audit {arguments} --json"), "");
        assert_eq!(audit.status, 0, "{audit:?}");
        assert_eq!(audit.json()["faults"], 0, "{audit:?}");
        assert_eq!(audit.json()["sampled"], false, "{audit:?}");
    }
}

#[test]
fn a_large_board_is_sampled() {
    let audit = run("audit random --size 5 --line 4 --sample 60", "");
    assert_eq!(audit.status, 1, "{audit:?}");
    assert!(audit.out.contains("a sample of 60 positions"), "{audit:?}");
    assert!(audit.out.contains("game found that beats it"), "{audit:?}");
}

#[test]
fn a_first_mark_that_leaves_nothing_to_ask_is_refused() {
    for (flags, cause) in [
        ("--size 15 --rule renju --first o", "o cannot start"),
        ("--line 1 --first x --mark o", "o never moves"),
    ] {
        let refused = run(&format!("audit random {flags}"), "");
        assert!(
            refused.status == 2 && refused.err.contains(cause),
            "{refused:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn students_bots_get_the_grades_and_diagnoses_that_they_deserve() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/cases");
    let audit =
        |arguments| run_in(&cases, &format!("audit {arguments} --time 30 --json"), "").json();
    assert_eq!(audit("x-always-starts.py --first x")["faults"], 0);
    assert_eq!(audit("x-always-starts.py")["diagnosis"], "x_starts");
    let blocks_first = audit("blocks-first.py --standard obvious --mark o");
    assert_eq!(blocks_first["diagnosis"], "blocks_first");
    for (arguments, limit) in [
        ("first-cell.py --size 15 --sample 50", 0.5),
        ("never-blocks.py --size 15 --line 5 --sample 50", 0.7),
    ] {
        let report = audit(arguments);
        assert!(report["score"].as_f64().unwrap() < limit, "{report}");
        assert!(report["diagnosis"].is_null(), "{report}");
    }
}

#[test]
fn a_bad_program_forfeits_with_the_cause_and_the_match_goes_on() {
    let cases = [
        (
            "line",
            "echo boom >&2; exit 3",
            "crashed (exit status: 3), saying \"boom\"",
        ),
        ("line", "read line", "exited without an answer"),
        ("line", "printf '1 1'; sleep 600", "did not flush"),
        ("line", "tr -d '\\n' </dev/zero", "flooded its output"),
        ("line", "yes ''", "flooded its output"),
        ("line", "cat /dev/zero >&2", "flooded its standard error"),
        (
            "line",
            "while read line; do printf '\\033[2Jhi\\n'; done",
            "answered \"\u{fffd}[2Jhi\"",
        ),
        (
            "line",
            "while read line; do echo 0 0; done",
            "played 0 0, but that cell is already taken",
        ),
        (
            "line",
            "while read line; do echo 0 3; done",
            "off the board",
        ),
        (
            "pbrain",
            "read line; echo ERROR no; sleep 600",
            "answered \"ERROR no\" to START 3",
        ),
        (
            "pbrain",
            "read line; echo OK; yes MESSAGE hm",
            "flooded its output",
        ),
    ];
    for (protocol, script, cause) in cases {
        let result = with_bot(
            script,
            &format!("match best '{protocol}:sh bot' --games 2 --time 0.5 --json"),
        );
        assert!(
            result.json()["wins"] == 2 && result.err.contains(cause),
            "{script}: {result:?}"
        );
    }
    let missing = run("match best line:no-such-program", "");
    assert!(
        missing
            .err
            .contains("\"no-such-program\" could not be started")
    );
}

#[test]
fn an_audit_stops_asking_a_program_that_keeps_failing() {
    let audit = with_bot("exit 1", "audit 'line:sh bot' --json").json();
    assert_eq!(audit["faults"], 9040);
    assert_eq!(audit["unasked"], 8990);
}

/// Some engines say `OK` at once, and set up their tables only when they are asked to move.
#[test]
fn an_engine_keeps_its_time_for_starting_until_its_first_move() {
    let result = with_bot(
        "read line; echo OK; sleep 600",
        "match best 'pbrain:sh bot' --games 1 --time 0",
    );
    assert!(result.err.contains("no answer in 3.0 s"), "{result:?}");
}

#[test]
fn a_seeded_match_repeats_on_any_number_of_jobs() {
    let arguments = "match hard casual --size 4 --line 3 --games 50 --random-openings 2 --seed 4";
    let one = run(&format!("{arguments} --jobs 1"), "").out;
    let three = run(&format!("{arguments} --jobs 3"), "").out;
    assert_eq!(one, three);
    assert!(one.contains("Elo difference +"), "{one}");
}

#[test]
fn our_engine_plays_openings_with_both_colours_under_our_manager() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("openings"), "0,0, 3,-1\r\n-5,2\r\n").unwrap();
    let engine = env!("CARGO_BIN_EXE_pbrain-tictactoe");
    let arguments = format!(
        "match 'pbrain:\"{engine}\"' casual --size 9x13 --line 5 --games 4 --time 0.05 \
         --openings openings --save games --json"
    );
    let report = run_in(folder.path(), &arguments, "").json();
    assert_eq!(report["forfeits"], json!({"a": 0, "b": 0}));
    let saved = |number: u32| {
        std::fs::read_to_string(folder.path().join(format!("games/game-000{number}.ttt"))).unwrap()
    };
    assert!(saved(1).contains("o computer casual\nfirst x\n\nx 4 6\n# details GIVEN[]\no 3 9\n"));
    assert!(saved(2).contains("x computer casual"));
    assert!(saved(4).contains("\n\nx 6 1\n"));
}
