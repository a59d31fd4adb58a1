//! Outside programs never outlive us, and never pay for what happens to us.

use crate::arena::FIRST_EMPTY;
use crate::support::*;
use rustix::process::{Pid, Signal, getpgid, getppid, kill_process, setpgid, setsid};
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Whether the process in the file `pid` has ended. A zombie counts, since nobody may reap it.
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
    let spawn = "sleep 600 & echo $! >new; mv new pid;";
    for (arguments, signal) in [
        ("match best", None),
        ("match best", Some(Signal::INT)),
        ("audit --trust", Some(Signal::TERM)),
        ("classic --computer-first --opponent", Some(Signal::INT)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (script, status) = match signal {
            Some(_) => ("wait", 130),
            None => (FIRST_EMPTY, 0),
        };
        std::fs::write(folder.path().join("bot"), format!("{spawn} {script}")).unwrap();
        let arguments = format!("{arguments} 'line:sh bot' --time 500");
        let mut child = command(folder.path(), &arguments).spawn().unwrap();
        assert!(eventually(|| folder.path().join("pid").exists()));
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        assert_eq!(child.wait().unwrap().code(), Some(status));
        assert!(eventually(|| is_gone(folder.path())), "{arguments}");
    }
}

/// A shell cannot leave its process group, so this test's own program is the bot. Run by the
/// script, the test only calls `escape`, writes its id and sleeps. `launch` is the script's line,
/// with `BOT` for that program.
fn play_escaping_bot(folder: &Path, test: &str, launch: &str, escape: fn()) -> Run {
    if std::env::var_os("BE_THE_BOT").is_some() {
        escape();
        std::fs::write("new", std::process::id().to_string()).unwrap();
        std::fs::rename("new", "pid").unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600));
    }
    let program = std::env::current_exe().unwrap();
    // It keeps the pipes open, as descriptors 2 and 3, and writes to neither.
    let bot = format!(
        "'{}' --exact processes::{test} 3>&1 >/dev/null",
        program.display()
    );
    let script = format!(
        "export BE_THE_BOT=1\n\
         (until [ -e pid ]; do sleep 0.1; done; echo nonsense) &\n\
         {}",
        launch.replace("BOT", &bot)
    );
    std::fs::write(folder.join("bot"), script).unwrap();
    run_in(folder, "match 'line:sh bot' best --games 1 --time 60", "")
}

#[test]
fn a_program_that_leaves_its_group_is_still_ended() {
    let folder = tempfile::tempdir().unwrap();
    let test = "a_program_that_leaves_its_group_is_still_ended";
    let escape = || setpgid(None, Some(getpgid(getppid()).unwrap())).unwrap();
    let result = play_escaping_bot(folder.path(), test, "exec BOT", escape);
    assert!(result.err.contains("answered \"nonsense\""), "{result:?}");
    assert!(is_gone(folder.path()));
}

#[test]
fn a_grandchild_that_leaves_the_group_with_the_pipes_is_not_waited_for() {
    let folder = tempfile::tempdir().unwrap();
    let test = "a_grandchild_that_leaves_the_group_with_the_pipes_is_not_waited_for";
    let result = play_escaping_bot(folder.path(), test, "BOT & wait", || _ = setsid().unwrap());
    assert!(result.err.contains("answered \"nonsense\""), "{result:?}");
    assert!(!is_gone(folder.path()));
    let pid = std::fs::read_to_string(folder.path().join("pid")).unwrap();
    kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap(), Signal::KILL).unwrap();
}

#[test]
fn no_child_outlives_a_signal_that_ends_us_at_once() {
    for signal in [Signal::HUP, Signal::QUIT, Signal::KILL] {
        for protocol in ["line", "once"] {
            let folder = tempfile::tempdir().unwrap();
            let script = "trap '' HUP QUIT; sleep 600 & echo $! >new; mv new pid; wait";
            std::fs::write(folder.path().join("bot"), script).unwrap();
            let arguments = format!("audit '{protocol}:sh bot' --time 500 --trust");
            let mut child = command(folder.path(), &arguments).spawn().unwrap();
            assert!(eventually(|| folder.path().join("pid").exists()));
            assert!(!is_gone(folder.path()));
            kill_process(Pid::from_child(&child), signal).unwrap();
            // A shell's background job, which these tests may be, ignores SIGQUIT.
            std::thread::sleep(Duration::from_millis(200));
            _ = child.kill();
            child.wait().unwrap();
            assert!(eventually(|| is_gone(folder.path())), "{signal:?}");
        }
    }
}

#[test]
fn time_for_which_we_are_suspended_is_not_on_the_clock() {
    let folder = tempfile::tempdir().unwrap();
    // The bot suspends us for longer than the 0.75 s on its clock, and then answers.
    let script = format!("kill -STOP $PPID; sleep 0.9; kill -CONT $PPID; {FIRST_EMPTY}");
    std::fs::write(folder.path().join("bot"), script).unwrap();
    let arguments = "match 'line:sh bot' random --games 1 --clock 0.0125+60 --json";
    let report = run_in(folder.path(), arguments, "").json();
    assert_eq!(report["forfeits"], json!({"a": 0, "b": 0}));
}

/// Runs the program under the shell's `ulimit`, with `limit` as its arguments.
fn run_under(limit: &str, arguments: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot"), FIRST_EMPTY).unwrap();
    let output = Command::new("sh")
        .args([
            "-c",
            &format!("ulimit {limit}; exec \"$0\" {arguments}"),
            PROGRAM,
        ])
        .current_dir(folder.path())
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap_or(-1),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn with_few_file_handles_fewer_run_at_once_and_with_too_few_nobody_forfeits() {
    let one_match = "match 'line:sh bot' 'line:sh bot' --games 60 --random-openings 2 --seed 1 --jobs 30 --json";
    let class = format!(
        "audit {} --at-most 200 --jobs 30 --json",
        "'line:sh bot' ".repeat(12)
    );
    for arguments in [one_match, &class] {
        let plenty = run_under("-n 512", arguments);
        assert!(plenty.out.contains("\"score\""), "{plenty:?}");
        assert_eq!(run_under("-n 32", arguments).out, plenty.out);
        let starved = run_under("-n 10", arguments);
        assert_eq!((starved.status, starved.out.as_str()), (1, ""));
        assert!(starved.err.contains("Too many open files"), "{starved:?}");
    }
}

/// Only Linux enforces the limit.
#[cfg(target_os = "linux")]
#[test]
fn a_search_makes_do_with_the_memory_that_the_system_gives() {
    for arguments in [
        "solve --size 8 --line 5 --nodes 300000 --memory 4096",
        "solve --size 8 --line 5 --nodes 100000 --threads 200",
        "solve --size 6 --line 4 --rule standard --nodes 2000000",
        "move h8i9 --level best --time 1.5 --nodes 1500000 --threads 200",
        "match best best --size 15 --line 5 --time 1 --nodes 2000 --games 8 --jobs 8",
    ] {
        let result = run_under("-v 60000", arguments);
        assert_eq!(result.status, 0, "{arguments}: {result:?}");
    }
}

#[test]
fn ctrl_c_ends_a_match_with_an_engine_that_keeps_logging_and_the_answer_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let script = "echo OK; touch began; while :; do echo MESSAGE thinking; sleep 0.01; done";
    std::fs::write(folder.path().join("bot"), script).unwrap();
    let arguments = "match 'pbrain:sh bot' best --time 5000 --json";
    let mut child = command(folder.path(), arguments).spawn().unwrap();
    assert!(eventually(|| folder.path().join("began").exists()));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
    let answer: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(answer["interrupted"], true);
}

#[test]
fn an_interrupted_audit_gives_no_grade_and_leaves_nobody_out_of_the_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot"), "touch began; sleep 600").unwrap();
    let arguments = "audit 'line:sh bot' best casual --jobs 1 --time 500 --csv grades.csv --trust";
    let child = command(folder.path(), arguments).spawn().unwrap();
    assert!(eventually(|| folder.path().join("began").exists()));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let table = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(table.contains("unknown") && !table.contains('%'), "{table}");
    let grades = std::fs::read_to_string(folder.path().join("grades.csv")).unwrap();
    let rows: Vec<&str> = grades.lines().skip(1).collect();
    assert_eq!(rows.len(), 3, "{grades}");
    assert!(rows[2].contains("not audited") && !rows[2].contains('0'));
}
