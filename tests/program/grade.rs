//! `grade`, from a downloaded zip to the reports.

use crate::support::*;
use serde_json::{Value, json};
use std::fs;
use std::io::Write;
use std::path::Path;
use tempfile::TempDir;

const RIGHT: &str = r#"
import functools
X, O, EMPTY = "X", "O", None
LINES = [[(i, j) for j in range(3)] for i in range(3)] + [[(j, i) for j in range(3)] for i in range(3)]
LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
def initial_state(): return [[None] * 3 for _ in range(3)]
def actions(board): return {(i, j) for i in range(3) for j in range(3) if board[i][j] is None}
def player(board): return X if len(actions(board)) % 2 else O
def result(board, action):
    if action not in actions(board): raise ValueError(action)
    after = [list(row) for row in board]
    after[action[0]][action[1]] = player(board)
    return after
def line(board): return next((m for m in (X, O) for l in LINES if all(board[i][j] == m for i, j in l)), None)
def winner(board): return line(board)
def terminal(board): return line(board) is not None or not actions(board)
def utility(board): return {X: 1, O: -1, None: 0}[line(board)]
def after(board, action): return value(tuple(map(tuple, result(board, action))))
def best(board): return max if player(board) == X else min
@functools.lru_cache(None)
def value(board): return utility(board) if terminal(board) else best(board)(after(board, a) for a in actions(board))
def minimax(board): return None if terminal(board) else best(board)(sorted(actions(board)), key=lambda a: after(board, a))
"#;

fn write_zip(path: &Path, files: &[(&str, &str)]) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

/// Makes a folder with `class.zip`: a right solution, a namesake's with a bug, and a wrong file.
fn class() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let wrong = RIGHT.replace(
        "def winner(board): return line(board)",
        "def winner(board): return None",
    );
    write_zip(
        &folder.path().join("class.zip"),
        &[
            ("Ada North_101_assignsubmission_file_/tictactoe.py", RIGHT),
            (
                "Ada North_102_assignsubmission_file_/work/tictactoe.py",
                &wrong,
            ),
            ("=Zoë <&>_103_assignsubmission_file_/essay.pdf", ""),
        ],
    );
    folder
}

/// Grades with `--trust`, so that it also runs on a system that cannot confine.
fn grade(folder: &TempDir, arguments: &str) -> Run {
    run_in(
        folder.path(),
        &format!("grade minimax-python --trust {arguments}"),
        "",
    )
}

fn read(folder: &TempDir, path: &str) -> String {
    fs::read_to_string(folder.path().join(path)).unwrap()
}

#[test]
fn a_starter_never_replaces_a_changed_file() {
    let folder = tempfile::tempdir().unwrap();
    let starter = |flags: &str| {
        run_in(
            folder.path(),
            &format!("grade nxn-java --starter out {flags}"),
            "",
        )
    };
    assert_eq!((starter("").status, starter("").status), (0, 0));
    let original = read(&folder, "out/TicTacToe.java");
    fs::write(folder.path().join("out/TicTacToe.java"), "mine").unwrap();
    let refused = starter("");
    assert!(
        refused.status == 1 && refused.err.contains("--force"),
        "{refused:?}"
    );
    assert_eq!(read(&folder, "out/TicTacToe.java"), "mine");
    assert_eq!(starter("--force").status, 0);
    assert_eq!(read(&folder, "out/TicTacToe.java"), original);
}

#[test]
fn bad_input_is_refused_before_anything_runs() {
    let folder = class();
    write_zip(
        &folder.path().join("escape.zip"),
        &[("../tictactoe.py", RIGHT)],
    );
    for (arguments, status, cause) in [
        ("", 2, "PATH"),
        ("missing.zip", 1, "missing.zip"),
        ("escape.zip", 1, "outside its folder"),
        ("class.zip --with missing", 1, "--with"),
        ("class.zip --format gradescope", 2, "there are 3"),
        ("class.zip --format junit --json", 2, "--json"),
        ("class.zip --pass-mark 101", 2, "0 to 100"),
        ("class.zip --starter out", 2, "--starter"),
    ] {
        let run = grade(&folder, arguments);
        assert!(run.status == status && run.err.contains(cause), "{run:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_download_becomes_a_gradebook_and_feedback() {
    let folder = class();
    let command = "class.zip --csv marks.csv --feedback notes";
    let run = grade(&folder, command);
    assert!(
        run.status == 0 && run.out.contains("100  Ada North (101)\n"),
        "{run:?}"
    );
    let marks = read(&folder, "marks.csv");
    let rows: Vec<&str> = marks.lines().collect();
    assert!(
        rows[0].starts_with("student,id,score,out_of,player,"),
        "{marks}"
    );
    assert!(
        rows[1].starts_with("'=Zoë <&>,103,0,100,") && rows[1].contains("essay.pdf"),
        "{marks}"
    );
    assert!(rows[2].starts_with("Ada North,101,100,100,"), "{marks}");
    assert!(read(&folder, "notes/Ada-North-102.feedback.txt").contains("\nwinner"));
    assert!(read(&folder, "notes/Zoë.feedback.txt").contains("There is no tictactoe.py"));

    assert_eq!(grade(&folder, command).status, 0);
    assert_eq!(read(&folder, "marks.csv"), marks);
    for path in ["notes/Zoë.feedback.txt", "marks.csv"] {
        let edited = read(&folder, path).replace("essay", "thesis");
        fs::write(folder.path().join(path), &edited).unwrap();
        let refused = grade(&folder, command);
        assert!(
            refused.status == 1 && refused.err.contains("--force"),
            "{refused:?}"
        );
        assert_eq!(read(&folder, path), edited);
    }
}

#[test]
#[ignore = "needs Python"]
fn json_has_a_line_for_each_student_and_the_pass_mark_sets_the_status() {
    let run = grade(&class(), "class.zip --json --pass-mark 50");
    let lines: Vec<Value> = run
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!((run.status, lines.len()), (1, 3), "{run:?}");
    assert!(lines[0]["problem"].is_string());
    let keys: Vec<&String> = lines[1].as_object().unwrap().keys().collect();
    assert_eq!(keys, ["student", "path", "score", "out_of", "parts"]);
    assert_eq!(lines[1]["student"], "Ada North");
}

#[test]
#[ignore = "needs Python"]
fn junit_is_well_formed_and_counts_the_failures() {
    let run = grade(&class(), "class.zip --format junit");
    let mut reader = quick_xml::Reader::from_str(&run.out);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(run.out.contains(r#"tests="21" failures="8""#), "{run:?}");
    assert!(run.out.contains(r#"<testsuite name="=Zoë &lt;&amp;&gt;""#));
    assert_eq!(run.out.matches("<failure ").count(), 8);
}

#[test]
#[ignore = "needs Python"]
fn gradescope_gets_a_result_for_any_submission() {
    let folder = tempfile::tempdir().unwrap();
    write_zip(
        &folder.path().join("wrong.zip"),
        &[("a.py", ""), ("b.py", "")],
    );
    let results = grade(&folder, "wrong.zip --format gradescope").json();
    assert_eq!(results["score"], json!(0.0));
    assert!(results["output"].as_str().unwrap().contains("a.py, b.py"));

    write_zip(
        &folder.path().join("right.zip"),
        &[("tictactoe.py", "from given import *")],
    );
    fs::create_dir(folder.path().join("teacher")).unwrap();
    fs::write(folder.path().join("teacher/given.py"), RIGHT).unwrap();
    let run = grade(
        &folder,
        "right.zip --format gradescope --with teacher --pass-mark 100",
    );
    assert_eq!(run.status, 0, "{run:?}");
    let test = &run.json()["tests"][0];
    assert_eq!(
        (&test["name"], &test["score"]),
        (&json!("player"), &test["max_score"])
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn ctrl_c_keeps_earlier_grades() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tictactoe.py"), RIGHT).unwrap();
    let arguments = "tictactoe.py --csv marks.csv --feedback notes";
    assert_eq!(grade(&folder, arguments).status, 0);
    let reports =
        || ["marks.csv", "notes/tictactoe-py.feedback.txt"].map(|path| read(&folder, path));
    let before = reports();

    let started = folder.path().join("started");
    fs::write(
        folder.path().join("tictactoe.py"),
        format!("open({started:?}, 'w').close()\nwhile True: pass"),
    )
    .unwrap();
    let child = command(
        folder.path(),
        &format!("grade minimax-python --trust {arguments}"),
    )
    .spawn()
    .unwrap();
    assert!(eventually(|| started.exists()));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
    assert_eq!(reports(), before);
}
