//! `audit` on a class of shell scripts.

use crate::arena::{FIRST_EMPTY, with_bot};
use crate::support::*;
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

/// A folder with a script for each student. `BEST` in one stands for a perfect answer to `$p`.
fn class(scripts: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, script) in scripts {
        let best = format!("'{PROGRAM}' move \"$p\" --level best");
        fs::write(folder.path().join(name), script.replace("BEST", &best)).unwrap();
    }
    folder
}

fn objects(result: &Run) -> Vec<Value> {
    result
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_bug_of_a_program_is_named_with_the_score_that_it_would_have() {
    let cases = [
        ("right", "while read p; do BEST; done", Value::Null),
        (
            "one",
            "while read p; do set -- $(BEST); echo $(($1 + 1)) $(($2 + 1)); done",
            json!("one_based"),
        ),
        (
            "column",
            "while read p; do set -- $(BEST); echo $2 $1; done",
            json!("swapped"),
        ),
        (
            "only-o",
            "while read p rest; do p=\"$p o\"; BEST; done",
            json!("one_mark"),
        ),
        (
            "prompt",
            "while printf 'Board (0-2): '; read p; do BEST; done",
            json!("extra_output"),
        ),
        (
            "debug",
            "while read p; do echo thinking 0 1; BEST; done",
            json!("extra_output"),
        ),
        (
            "tuple",
            "while read p; do set -- $(BEST); echo \"($1, $2)\"; done",
            json!("extra_output"),
        ),
        (
            "twice",
            "while read p; do printf '%s\\n0 0\\n' \"$(BEST)\"; done",
            json!("extra_output"),
        ),
        (
            "buffer",
            "all=$(while read p; do BEST; done); echo \"$all\"",
            json!("no_flush"),
        ),
        ("single", "read p; BEST", Value::Null),
    ];
    let folder = class(&cases.each_ref().map(|(name, script, _)| (*name, *script)));
    let names = cases.each_ref().map(|(name, ..)| *name).join(" ");
    let arguments = format!("audit {names} --each 'sh {{}}' --json");
    assert_eq!(run_in(folder.path(), &arguments, "").status, 2);
    let arguments =
        format!("audit {names} --each 'line:sh {{}}' --at-most 150 --jobs 3 --time 0 --json");
    let result = run_in(folder.path(), &arguments, "");
    assert_eq!((result.status, objects(&result).len()), (1, cases.len()));
    for (report, (name, _, diagnosis)) in objects(&result).iter().zip(cases) {
        assert_eq!(
            (&report["player"], &report["diagnosis"]),
            (&json!(name), &diagnosis)
        );
        let is_right = name == "right";
        assert_eq!(report["score"] == 1.0, is_right, "{report}");
        assert_eq!(report["score_if_mended"] == 1.0, !is_right, "{report}");
    }
}

#[test]
fn a_few_failures_do_not_hide_the_main_fault() {
    // It exits without an answer on the two empty boards.
    let script = FIRST_EMPTY.replace("before=", "[ $rows = .../.../... ] && exit 1; before=");
    let folder = class(&[("ada", &script), ("ben", "exit 3")]);
    let arguments = "audit ada ben --each 'line:sh {}' --standard obvious --csv g.csv";
    let table = run_in(folder.path(), arguments, "").out;
    assert!(table.contains("ada: most often missed win ("), "{table}");
    assert!(
        table.contains("ben: most often no usable answer (9040 of 9040): it crashed"),
        "{table}"
    );
    let mut gradebook = csv::Reader::from_path(folder.path().join("g.csv")).unwrap();
    let row = gradebook.records().next().unwrap().unwrap();
    assert_eq!(&row[6], "2");
    let start = format!("Main fault: missed win ({} of {}). In ", &row[8], &row[5]);
    assert!(row[11].starts_with(&start), "{row:?}");
}

#[test]
fn a_pass_mark_decides_the_exit_status() {
    let audit = |flags: &str| {
        run(
            &format!("audit casual random --at-most 200 --json {flags}"),
            "",
        )
    };
    let strict = audit("");
    let lowest = objects(&strict)[1]["score"].as_f64().unwrap() * 100.0;
    let status = |mark: f64| audit(&format!("--pass-mark {mark:.2}")).status;
    assert_eq!(
        (strict.status, status(lowest), status(lowest + 0.01)),
        (1, 0, 1)
    );
    for mark in ["101", "nan", "half"] {
        let refused = audit(&format!("--pass-mark {mark}"));
        assert!(
            refused.status == 2 && refused.err.contains("from 0 to 100"),
            "{refused:?}"
        );
    }
}

#[test]
fn broken_bots_change_nothing_for_the_others() {
    let folder = class(&[
        ("good", FIRST_EMPTY),
        ("hang", "sleep 600"),
        ("flood", "yes"),
        ("crash", "exit 3"),
    ]);
    let audit = |names: &str| {
        let arguments = format!("audit {names} --each 'line:sh {{}}' --time 0 --jobs 4 --json");
        objects(&run_in(folder.path(), &arguments, ""))
    };
    let reports = audit("hang flood missing good crash");
    assert_eq!(reports[3], audit("good")[0]);
    for broken in [0, 1, 2, 4].map(|place| &reports[place]) {
        assert_eq!(
            (&broken["score"], &broken["diagnosis"]),
            (&json!(0.0), &Value::Null)
        );
    }
}

#[test]
fn a_bot_that_reads_to_the_end_of_its_input_is_started_for_each_position() {
    let flags = "--at-most 40 --mark o --json";
    let mut once = with_bot(
        &format!("echo \"$(cat)\" | {FIRST_EMPTY}"),
        &format!("audit 'once:sh bot' {flags}"),
    )
    .json();
    once["player"] = "line:sh bot".into();
    assert_eq!(
        once,
        with_bot(FIRST_EMPTY, &format!("audit 'line:sh bot' {flags}")).json()
    );
    assert_eq!(
        (&once["positions"], &once["sampled"]),
        (&json!(40), &json!(true))
    );
    assert_eq!(once["beaten_by"]["player"], "o");

    let twice = with_bot("echo 1 1; echo 2 2", "match 'once:sh bot' best --games 1");
    assert!(
        twice.err.contains("it printed \"2 2\" after its answer"),
        "{twice:?}"
    );
}

#[test]
fn names_and_output_stay_text_in_the_gradebook_and_the_feedback() {
    let names = ["=1+1", "a b,\"c;@d", "Ada.sh", "ada,sh", "e\u{1b}[2J"];
    let folder =
        class(&names.map(|name| (name, "while read p; do printf '=cmd\\033[2J\\n'; done")));
    let quoted = shlex::try_join(names).unwrap();
    let arguments =
        format!("audit {quoted} --each 'line:sh {{}}' --csv grades.csv --feedback notes");
    let result = run_in(folder.path(), &arguments, "");
    assert!(
        result.status == 1 && !result.out.contains('\u{1b}'),
        "{result:?}"
    );

    let mut gradebook = csv::Reader::from_path(folder.path().join("grades.csv")).unwrap();
    let rows: Vec<csv::StringRecord> = gradebook.records().map(Result::unwrap).collect();
    let players: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(
        players,
        ["'=1+1", "a b,\"c;'@d", "Ada.sh", "ada,sh", "e\u{fffd}[2J"]
    );
    assert_eq!(&rows[3][12], "ada-sh-2.feedback.txt");
    for row in &rows {
        let feedback = fs::read_to_string(folder.path().join("notes").join(&row[12])).unwrap();
        assert!(
            feedback.contains("it answered \"=cmd\u{fffd}[2J\""),
            "{feedback}"
        );
    }
}

#[test]
fn feedback_has_the_boards_and_the_game_that_beats_the_bot() {
    let folder = class(&[]);
    run_in(
        folder.path(),
        "audit random best --standard obvious --feedback .",
        "",
    );
    let read =
        |name| fs::read_to_string(folder.path().join(format!("{name}.feedback.txt"))).unwrap();
    let weak = read("random");
    for part in [
        "(missed win)",
        "(missed block)",
        "The shortest game that beats it",
    ] {
        assert!(weak.contains(part), "{weak}");
    }
    assert!(read("best").contains("0 faults in all 9040 positions. Score 100.0%."));
}

#[test]
fn a_gradebook_is_refused_before_the_work_and_never_replaces_a_bot() {
    let folder = class(&[("a.py", "mine"), ("bot", "touch asked")]);
    for (path, problem) in [
        ("a.py", "left alone"),
        ("no/grades.csv", "folder does not exist"),
    ] {
        let result = run_in(
            folder.path(),
            &format!("audit --csv {path} 'line:sh bot' --trust"),
            "",
        );
        assert!(
            result.status == 1 && result.err.contains(problem),
            "{result:?}"
        );
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("a.py")).unwrap(),
        "mine"
    );
    assert!(!folder.path().join("asked").exists());
}

#[test]
fn a_player_that_names_no_file_is_refused_before_anyone_is_graded() {
    let folder = class(&[("UP.PY", "")]);
    for (players, cause) in [
        ("UP.PY missing.py", "\"missing.py\": there is no such file"),
        ("'python3 UP.PY'", "put line: first"),
        ("UP.PY --each 'python3 {}'", "its kind first"),
    ] {
        let result = run_in(folder.path(), &format!("audit {players}"), "");
        assert_eq!((result.status, result.out.as_str()), (2, ""));
        assert!(result.err.contains(cause), "{result:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_takes_no_file_is_refused_before_the_work() {
    for flag in ["--csv /proc/grades.csv", "--feedback /proc"] {
        let result = run(&format!("audit random {flag}"), "");
        assert_eq!((result.status, result.out.as_str()), (1, ""));
        assert!(result.err.contains("cannot write"), "{result:?}");
    }
}

const GRADE: &str = "--each 'line:sh {}' --at-most 5 --jobs 1 --csv g.csv --feedback f --trust";
const RIGHT: &str = "while read p; do BEST; done";
const WRONG: &str = "touch asked; while read p; do echo 9 9; done";

#[test]
fn an_audit_replaces_its_own_reports_when_the_bots_have_changed() {
    let folder = class(&[("ada", WRONG), ("ben", RIGHT), ("cy", RIGHT)]);
    let at = |name| folder.path().join(name);
    run_in(folder.path(), &format!("audit ada ben {GRADE}"), "");
    fs::copy(at("ben"), at("ada")).unwrap();
    let again = run_in(folder.path(), &format!("audit cy ben ada {GRADE}"), "");
    assert_eq!((again.status, again.err.as_str()), (0, ""));
    let grades = fs::read_to_string(at("g.csv")).unwrap();
    assert_eq!(grades.matches(",1.0,").count(), 3, "{grades}");
    assert!(
        fs::read_to_string(at("f/ada.feedback.txt"))
            .unwrap()
            .contains("100.0%")
    );
}

#[test]
fn reports_that_hold_anything_else_are_refused_before_the_work() {
    type Edit = fn(String) -> String;
    let (grades, feedback) = ("g.csv", "f/ben.feedback.txt");
    let cases: [(&str, Edit, &str); 12] = [
        (grades, |_| "name,mark\nAda,7\n".to_owned(), "ada ben"),
        (grades, |text| text.replace('\n', ",late\n"), "ada ben"),
        (grades, |text| text.replace(",0.0,", ",0.5,"), "ada ben"),
        (grades, |text| text + "cy,0.5,,,,,,,,,,,,\n", "ada ben cy"),
        (grades, |text| text, "ada"),
        (grades, |text| text, "ada ben --size 4"),
        (grades, |text| text, "ada ben --first x"),
        (grades, |text| text, "ada ben --seed 1"),
        (feedback, |text| text + "Well done!\n", "ada ben"),
        (feedback, |text| text.replace("100.0%", "90.0%"), "ada ben"),
        (feedback, |_| "See me.".to_owned(), "ada ben"),
        (
            feedback,
            |text| text.replace("\nChecksum", "Good.\nChecksum"),
            "ada ben",
        ),
    ];
    for (file, edit, players) in cases {
        let folder = class(&[("ada", WRONG), ("ben", RIGHT), ("cy", RIGHT)]);
        let (path, asked) = (folder.path().join(file), folder.path().join("asked"));
        run_in(folder.path(), &format!("audit ada ben {GRADE}"), "");
        let text = edit(fs::read_to_string(&path).unwrap());
        fs::write(&path, &text).unwrap();
        fs::remove_file(&asked).unwrap();

        let refused = run_in(folder.path(), &format!("audit {players} {GRADE}"), "");
        assert!(
            refused.status == 1 && refused.err.contains("--force"),
            "{text}{refused:?}"
        );
        assert!(!asked.exists() && fs::read_to_string(&path).unwrap() == text);
        run_in(
            folder.path(),
            &format!("audit {players} {GRADE} --force"),
            "",
        );
        assert_ne!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn an_interrupted_audit_takes_no_grade_away() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = class(&[("ada", WRONG), ("ben", RIGHT), ("cy", RIGHT)]);
    let at = |name| folder.path().join(name);
    let audit = format!("audit ada ben cy --time 500 {GRADE}");
    run_in(folder.path(), &audit, "");
    let read = || ["g.csv", "f/ben.feedback.txt"].map(|name| fs::read_to_string(at(name)).unwrap());
    let before = read();
    fs::copy(at("cy"), at("ada")).unwrap();
    fs::write(at("ben"), "touch began; sleep 600").unwrap();
    let child = command(folder.path(), &audit).spawn().unwrap();
    assert!(eventually(|| at("began").exists()));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait_with_output().unwrap().status.code(), Some(130));
    let after = read();
    assert!(
        after[0].contains("ada,1.0,") && after[0].lines().skip(2).eq(before[0].lines().skip(2))
    );
    assert_eq!(after[1], before[1]);
}

#[test]
fn a_gradebook_that_changes_during_the_audit_is_kept_and_so_are_the_grades() {
    let script = format!("echo mine > g.csv; {RIGHT}");
    let folder = class(&[("ada", &script), ("ben", RIGHT)]);
    let result = run_in(folder.path(), &format!("audit ada ben {GRADE}"), "");
    assert!(
        result.status == 1 && result.err.contains("g.2.csv"),
        "{result:?}"
    );
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("g.csv"), "mine\n");
    assert_eq!(read("g.2.csv").matches(",1.0,").count(), 2);
}
