//! The bots here are shell scripts, so these tests are for Unix.

use crate::support::*;
use serde_json::json;
use std::collections::HashSet;
use std::path::Path;
use tictactoe::{Mark, Position, Shape};

const FIRST_EMPTY: &str = "while read rows rest; do before=${rows%%.*}; echo $((${#before} / 4)) $((${#before} % 4)); done";

fn with_bot(script: &str, arguments: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot"), script).unwrap();
    run_in(folder.path(), arguments, "")
}

/// For the side to move, by plain minimax.
fn value(position: &Position) -> i32 {
    let after = |cell| position.after(cell).ok().map(|next| -value(&next));
    position
        .board()
        .empty_cells()
        .filter_map(after)
        .max()
        .unwrap_or(-i32::from(position.board().winner().is_some()))
}

#[test]
fn a_bot_with_known_faults_gets_exactly_those() {
    let mut stack = vec![
        Position::start(Shape::CLASSIC, Mark::X),
        Position::start(Shape::CLASSIC, Mark::O),
    ];
    let (mut seen, mut wins, mut blocks, mut lowered) = (HashSet::new(), 0, 0, 0);
    while let Some(position) = stack.pop() {
        if position.outcome().is_none() && seen.insert(position.clone()) {
            let (board, cell) = (
                position.board(),
                position.board().empty_cells().next().unwrap(),
            );
            let [own, other] =
                [position.turn(), position.turn().other()].map(|mark| board.winning_moves(mark));
            wins += usize::from(!own.is_empty() && !own.contains(&cell));
            blocks += usize::from(own.is_empty() && !other.is_empty() && !other.contains(&cell));
            lowered += usize::from(-value(&position.after(cell).unwrap()) < value(&position));
            stack.extend(
                board
                    .empty_cells()
                    .map(|cell| position.after(cell).unwrap()),
            );
        }
    }
    let obvious = with_bot(FIRST_EMPTY, "audit 'line:sh bot' --standard obvious --json");
    let kinds = json!({"no_answer": 0, "illegal": 0, "missed_win": wins, "missed_block": blocks, "mistake": 0});
    assert_eq!(
        (
            obvious.status,
            &obvious.json()["positions"],
            &obvious.json()["kinds"]
        ),
        (1, &json!(9040), &kinds)
    );
    let perfect = with_bot(FIRST_EMPTY, "audit 'line:sh bot' --json").json();
    assert_eq!(
        (
            &perfect["faults"],
            perfect["beaten_by"]["moves"].as_array().unwrap().len()
        ),
        (&json!(lowered), 5)
    );
    assert_eq!(
        perfect["examples"][0]["position"]
            .as_str()
            .unwrap()
            .matches('.')
            .count(),
        8
    );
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
        assert!(
            audit.status == 0 && audit.json()["faults"] == 0 && audit.json()["sampled"] == false,
            "{audit:?}"
        );
    }
    let sampled = run("audit random --size 5 --line 4 --sample 60", "");
    assert!(
        sampled.status == 1
            && sampled.out.contains("a sample of 60 positions")
            && sampled.out.contains("game found that beats it"),
        "{sampled:?}"
    );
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
    assert!(
        run("match best line:no-such-program", "")
            .err
            .contains("\"no-such-program\" could not be started")
    );
    let audit = with_bot("exit 1", "audit 'line:sh bot' --json").json();
    assert_eq!(
        (&audit["faults"], &audit["unasked"]),
        (&json!(9040), &json!(8990))
    );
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

/// A zombie, which nobody may be there to reap, counts as gone.
fn is_gone(folder: &Path) -> bool {
    let pid = std::fs::read_to_string(folder.join("pid")).unwrap();
    let state = std::process::Command::new("ps")
        .args(["-o", "stat=", "-p", pid.trim()])
        .output()
        .unwrap()
        .stdout;
    matches!(state.trim_ascii(), [] | [b'Z', ..])
}

#[test]
fn no_child_outlives_a_finished_or_interrupted_run() {
    use rustix::process::{Pid, Signal, kill_process};
    let spawn = "sleep 600 & echo $! >new; mv new pid;";
    for (arguments, signal) in [
        ("match best", None),
        ("match best", Some(Signal::INT)),
        ("audit", Some(Signal::TERM)),
        ("classic --computer-first --opponent", Some(Signal::INT)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(
            folder.path().join("bot"),
            format!(
                "{spawn} {}",
                if signal.is_some() {
                    "wait"
                } else {
                    FIRST_EMPTY
                }
            ),
        )
        .unwrap();
        let mut child = command(
            folder.path(),
            &format!("{arguments} 'line:sh bot' --time 500"),
        )
        .spawn()
        .unwrap();
        assert!(eventually(|| folder.path().join("pid").exists()));
        signal
            .into_iter()
            .for_each(|signal| kill_process(Pid::from_child(&child), signal).unwrap());
        assert_eq!(
            child.wait().unwrap().code(),
            Some(if signal.is_some() { 130 } else { 0 })
        );
        assert!(eventually(|| is_gone(folder.path())), "{arguments}");
    }
}

#[test]
fn a_seeded_match_repeats_on_any_number_of_jobs() {
    let [one, three] = [1, 3].map(|jobs| {
        run(&format!("match hard casual --size 4 --line 3 --games 50 --random-openings 2 --seed 4 --jobs {jobs}"), "")
            .out
    });
    assert!(
        one == three && one.contains("Elo difference +"),
        "{one}{three}"
    );
}

#[test]
fn our_engine_plays_openings_with_both_colours_under_our_manager() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("openings"), "0,0, 3,-1\r\n-5,2\r\n").unwrap();
    let engine = env!("CARGO_BIN_EXE_pbrain-tictactoe");
    let arguments = format!(
        "match 'pbrain:\"{engine}\"' casual --size 9x13 --line 5 --games 4 --time 0.05 --openings openings --save games --json"
    );
    assert_eq!(
        run_in(folder.path(), &arguments, "").json()["forfeits"],
        json!({"a": 0, "b": 0})
    );
    let saved = |number: u32| {
        std::fs::read_to_string(folder.path().join(format!("games/game-000{number}.ttt"))).unwrap()
    };
    assert!(
        saved(1).contains("o computer casual\nfirst x\n\nx 4 6\no 3 9\n")
            && saved(2).contains("x computer casual")
            && saved(4).contains("\n\nx 6 1\n")
    );
}
