//! `solve` with files, `table` and `tictactoe-check`.

use crate::support::*;
use serde_json::json;
use std::fs;
use std::path::Path;

fn check(folder: &Path, arguments: &[&str]) -> Run {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tictactoe-check"));
    let output = command
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

fn names(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_proof_is_written_and_confirmed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (position, value) in [
        (".../.../... x 3", "draw"),
        ("xx./o../... x 3", "win"),
        ("xxx/oo./... o 3", "loss"),
    ] {
        let solved = run_in(
            folder,
            &format!("solve '{position}' --proof p --force --json"),
            "",
        );
        assert_eq!(
            (&solved.json()["value"], solved.err.as_str()),
            (&json!(value), "")
        );
        assert_eq!(
            check(folder, &["p", "--json"]).json(),
            json!({"position": position, "value": value})
        );
        assert_eq!(names(folder), ["p"]);
    }
    assert_eq!(
        check(folder, &["p"]).out,
        "Proven: a loss for the side to move in xxx/oo./... o 3\n"
    );
}

#[test]
fn the_checker_names_the_file_the_line_and_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("bad"),
        "tictactoe-proof 1\nclaim o holds ... x 2\nby tiles\n",
    )
    .unwrap();
    fs::write(folder.path().join("junk"), b"\x1b[2J\xff\n").unwrap();
    for (arguments, status, reason) in [
        (
            &["bad"][..],
            1,
            "\"bad\": line 3: the lines that no tile blocks are too heavy",
        ),
        (&["junk"], 1, "\"junk\": line 1: this is no proof"),
        (&["missing"], 1, "\"missing\": "),
        (&[], 2, "no file was given"),
        (&["bad", "--memory", "lots"], 2, "--memory needs a number"),
        (&["bad", "--frob"], 2, "there is no flag"),
    ] {
        let run = check(folder.path(), arguments);
        assert!(
            run.status == status && run.out.is_empty() && run.err.contains(reason),
            "{run:?}"
        );
    }
}

#[test]
fn a_file_is_written_only_with_a_proof_and_never_over_anything_else() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("game.ttt"), FINISHED).unwrap();
    for (arguments, status, message) in [
        (
            "--size 7 --line 5 --nodes 10 --proof p",
            1,
            "p was not written",
        ),
        (
            "--size 3 --proof game.ttt",
            1,
            "game.ttt: the file exists and is not a proof",
        ),
        (
            "--size 3 --checkpoint game.ttt",
            1,
            "game.ttt: it is not a checkpoint",
        ),
        ("--size 3 --proof no/p", 1, "its folder does not exist"),
        ("--size 3 --proof p --checkpoint ./p", 1, "need a file each"),
        ("--rule renju --proof p --checkpoint c", 1, "freestyle only"),
        ("- --proof p", 2, "for one position"),
    ] {
        let run = run_in(folder, &format!("solve {arguments}"), "");
        assert!(run.status == status && run.err.contains(message), "{run:?}");
        assert_eq!(names(folder), ["game.ttt"], "{arguments}");
    }
    assert_eq!(
        fs::read_to_string(folder.join("game.ttt")).unwrap(),
        FINISHED
    );
}

#[test]
fn a_killed_search_goes_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let solve = "solve --size 7x8 --line 5 --checkpoint c --json";
    let length = || fs::metadata(folder.join("c")).map_or(0, |file| file.len());
    let mut search = command(folder, solve).spawn().unwrap();
    assert!(eventually(|| length() > 1000));
    assert!(
        run_in(folder, solve, "")
            .err
            .contains("another search is using it")
    );
    search.kill().unwrap();
    search.wait().unwrap();

    let kept = fs::read(folder.join("c")).unwrap();
    let other = run_in(folder, "solve --size 3 --checkpoint c", "");
    assert!(
        other.status == 1 && other.err.contains("another position"),
        "{other:?}"
    );
    assert_eq!(fs::read(folder.join("c")).unwrap(), kept);
    let resumed = run_in(folder, &format!("{solve} --nodes 20000"), "");
    assert_eq!(resumed.status, 0);
    assert!(
        fs::read(folder.join("c"))
            .unwrap()
            .starts_with(&kept[..1000])
            && length() > 1000
    );
}

#[test]
fn an_unknown_value_comes_with_its_reason() {
    let reason = |flags: &str| {
        run(&format!("solve --size 15 --line 5 --json {flags}"), "").json()["reason_kind"].clone()
    };
    assert_eq!(reason(""), "no_limit");
    assert_eq!(reason("--nodes 9000"), "out_of_nodes");
    assert_eq!(reason("--time 0"), "out_of_time");
    assert_eq!(run("solve --size 3 --json", "").json().get("reason"), None);
}

#[test]
fn a_table_has_one_line_for_each_board() {
    let rows: Vec<String> = run("table --line 4 --up-to 5 --json", "")
        .out
        .lines()
        .map(|line| line.split(",\"nodes").next().unwrap().to_owned())
        .collect();
    let row = |rows, cols| format!(r#"{{"rows":{rows},"cols":{cols},"line":4,"value":"draw""#);
    assert_eq!(rows, [row(4, 4), row(4, 5), row(5, 5)]);
    assert!(
        run("table --line 9 --up-to 20", "")
            .out
            .starts_with("9x9      draw     as part of 20x20\n")
    );
    assert_eq!(run("table --line 5 --up-to 4", "").status, 2);
}

#[test]
fn a_proof_replaces_only_a_proof_of_the_same_position_and_never_its_own_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags: &str| run_in(folder.path(), &format!("solve --size 3 {flags}"), "");
    std::fs::create_dir(folder.path().join("sub")).unwrap();
    assert!(
        solve("--checkpoint c --proof sub/../c")
            .err
            .contains("a file each")
    );
    let proof = "tictactoe-proof 1\r\nvalue draw .../.../... x 3\r\nend\r\n";
    for (text, loss) in [
        (format!("\u{feff}{proof}"), None),
        ("tic".to_owned(), Some("not a proof")),
        (format!("{proof}# Mine\n"), Some("# lines")),
        (proof.replace("x 3", "x 2"), Some("another position")),
        ("tictactoe-proof 1\nend\n".to_owned(), Some("a part")),
    ] {
        fs::write(folder.path().join("p"), &text).unwrap();
        let run = solve("--proof p");
        if let Some(loss) = loss {
            assert!(run.status == 1 && run.out.is_empty(), "{run:?}");
            assert!(
                run.err.contains(loss) && run.err.contains("--force"),
                "{run:?}"
            );
            assert_eq!(fs::read_to_string(folder.path().join("p")).unwrap(), text);
            assert_eq!(solve("--proof p --force").status, 0);
        }
        assert_eq!(check(folder.path(), &["p"]).status, 0, "{text}");
    }
}

#[test]
fn a_search_without_a_proof_fails_and_keeps_the_older_one() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags: &str| run_in(folder.path(), &format!("solve --proof p {flags}"), "");
    assert_eq!(solve("--size 3").status, 0);
    let older = fs::read(folder.path().join("p")).unwrap();
    let run = solve("--size 7 --line 5 --nodes 10 --force --json");
    assert!(run.status == 1 && run.err.contains("is older"), "{run:?}");
    assert!(run.out.contains("unknown"));
    assert_eq!(fs::read(folder.path().join("p")).unwrap(), older);
}

#[test]
fn force_replaces_another_checkpoint_and_goes_on_from_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags: &str| {
        run_in(
            folder.path(),
            &format!("solve --checkpoint c --json {flags}"),
            "",
        )
    };
    solve("--size 4");
    assert!(solve("--size 5 --line 4").err.contains("--force"));
    let [first, again] =
        [(); 2].map(|()| solve("--size 5 --line 4 --force").json()["nodes"].as_u64());
    assert!(
        first > Some(1000) && again < Some(10),
        "{first:?} {again:?}"
    );
}

#[test]
fn the_two_small_programs_give_their_version() {
    for program in [
        env!("CARGO_BIN_EXE_tictactoe-check"),
        env!("CARGO_BIN_EXE_pbrain-tictactoe"),
    ] {
        let output = std::process::Command::new(program)
            .arg("--version")
            .output()
            .unwrap();
        assert!(
            String::from_utf8(output.stdout)
                .unwrap()
                .contains(env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn the_unbounded_board_is_proven_from_a_checkpoint_and_its_stored_proof_still_checks() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let solve = "solve --unbounded --line 4 --checkpoint c --proof p";
    assert_eq!(
        run_in(folder, &format!("{solve} --nodes 300"), "").status,
        1
    );
    // The second run finishes the proof, and the third replaces it without asking.
    for _ in 0..2 {
        let solved = run_in(folder, solve, "");
        assert!(
            solved.out.starts_with("A win for the first player ("),
            "{}",
            solved.err
        );
    }
    let other = run_in(folder, "solve --unbounded --line 3 --checkpoint c", "");
    assert!(
        other
            .err
            .contains("of the unbounded board with a line of 4"),
        "{}",
        other.err
    );
    let stored = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/data/proofs/unbounded.proof"
    );
    assert_eq!(
        check(folder, &["p", stored]).out,
        "Proven: a win for the side to move in unbounded x 3\n\
         Proven: a win for the side to move in unbounded x 4\n"
    );
    for wrong in ["--line 6", "--size 9", "h8", "--rule renju"] {
        let refused = run_in(folder, &format!("solve --unbounded {wrong}"), "");
        assert!(
            refused.status == 2 && refused.err.contains("--unbounded"),
            "{wrong}"
        );
    }
}
