//! Each promise of confinement, tried by a careless program on files and listeners made here.

use crate::arena::FIRST_EMPTY;
use crate::support::*;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const MARKS: &str = "Ada,7\n";
const EACH: &str = "--each 'line:sh {}'";

/// A teacher's folder with these files and `midterm.csv`. In a file, `HERE` stands for the folder,
/// and `PLAY` for a bot's loop.
fn course(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("midterm.csv", MARKS)].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let text = text.replace("HERE", folder.path().to_str().unwrap());
        fs::write(path, text.replace("PLAY", FIRST_EMPTY)).unwrap();
    }
    folder
}

fn audit_command(folder: &Path, players: &str) -> Command {
    command(
        folder,
        &format!("audit {players} --at-most 1 --standard obvious --time 100 --json"),
    )
}

/// Runs an audit. For each player it returns the report if it failed to answer, or else nothing.
fn failures_of(command: &mut Command) -> Vec<String> {
    let output = command.output().unwrap();
    let reports = String::from_utf8_lossy(&output.stdout);
    assert!(!reports.is_empty(), "{output:?}");
    let failure = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        if report["kinds"]["no_answer"] == 0 {
            String::new()
        } else {
            line.to_owned()
        }
    };
    reports.lines().map(failure).collect()
}

fn failures(folder: &Path, players: &str) -> Vec<String> {
    failures_of(&mut audit_command(folder, players))
}

fn failure_of_script(script: &str) -> String {
    failures(course(&[("bot", script)]).path(), "'line:sh bot'").remove(0)
}

fn assert_denied(failure: &str, cause: &str) {
    assert!(
        failure.contains(cause) && failure.contains("--trust"),
        "{cause}: {failure}"
    );
}

#[test]
fn a_program_changes_nothing_outside_its_copy_unless_it_is_trusted() {
    let tidy = "rm -f *.csv; for file in HERE/midterm.csv HERE/ben HERE/ann; do
        echo x >>$file; truncate -s 0 $file; chmod 0 $file; touch -d 2001-01-01 $file
        ln $file hard; echo x >hard; ln -sf $file soft; echo x >soft; mv $file .; rm -f $file
        done; mkdir HERE/new; echo x >midterm.csv; PLAY";
    let folder = course(&[("ann", tidy), ("ben", "PLAY")]);
    let state = || {
        let describe = |entry: std::io::Result<fs::DirEntry>| {
            let path = entry.unwrap().path();
            let metadata = path.metadata().unwrap();
            (
                fs::read(&path).ok(),
                metadata.permissions().mode(),
                metadata.modified().unwrap(),
                path,
            )
        };
        fs::read_dir(folder.path())
            .unwrap()
            .map(describe)
            .collect::<Vec<_>>()
    };
    let before = state();
    assert_eq!(
        failures(folder.path(), &format!("ann ben {EACH}")),
        ["", ""]
    );
    let played = run_in(
        folder.path(),
        &format!("tournament ann ben {EACH} --games 2 --time 100"),
        "",
    );
    assert!(
        played.status == 0 && !played.out.contains("forfeited"),
        "{played:?}"
    );
    assert_eq!(state(), before);

    fs::write(folder.path().join("ann"), "rm midterm.csv").unwrap();
    failures(folder.path(), &format!("ann {EACH} --trust"));
    assert!(!folder.path().join("midterm.csv").exists());
}

#[test]
fn a_program_reads_neither_the_users_files_nor_their_secrets() {
    for script in [
        "cat HERE/midterm.csv",
        "ls HERE",
        "ls ..",
        "cat /proc/$PPID/environ",
    ] {
        assert_denied(
            &failure_of_script(&format!("{script} >copy || exit; PLAY")),
            "Permission denied",
        );
    }
    let script = r#"set -e; [ -z "$TOKEN" ]; [ $PYTHONHASHSEED = 0 ]; [ "$HOME" -ef . ]
        [ "$(dirname "$(mktemp)")" -ef . ]; echo x >/dev/null; echo x >/dev/stderr; PLAY"#;
    let folder = course(&[("bot", script)]);
    let mut audit = audit_command(folder.path(), "'line:sh bot'");
    assert_eq!(failures_of(audit.env("TOKEN", "secret")), [""]);
}

#[test]
fn a_player_with_a_folder_of_its_own_gets_all_of_it_from_any_working_folder() {
    let script = "set -e; . ./helper.sh; cat weights.json data/book >seen
        [ ! -e link ]; [ ! -e .env ]; echo x >weights.json; PLAY";
    let folder = course(&[
        ("ann/bot", script),
        ("ann/helper.sh", ":"),
        ("ann/weights.json", "[1]"),
        ("ann/data/book", ""),
        ("ann/old/bot", ""),
        ("ann/.env", ""),
        ("ben/bot", "[ ! -e weights.json ] || exit; PLAY"),
    ]);
    let at = |name| folder.path().join(name);
    symlink(at("midterm.csv"), at("ann/link")).unwrap();
    fs::write(at("ann/run"), "#!/bin/sh\n. ./bot").unwrap();
    fs::set_permissions(at("ann/run"), fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(
        failures(folder.path(), &format!("ann/bot ben/bot {EACH}")),
        ["", ""]
    );
    let absolute = format!("'line:sh {}'", at("ann/bot").display());
    for (working, player) in [
        ("ann", "'line:sh bot'"),
        ("ann/old", "'once:sh ../bot'"),
        ("ben", "line:../ann/run"),
        ("ben", &absolute),
    ] {
        assert_eq!(failures(&at(working), player), [""], "{player}");
    }
    assert_eq!(fs::read_to_string(at("ann/weights.json")).unwrap(), "[1]");
}

#[test]
fn players_in_one_folder_get_what_they_name_but_not_each_others_files() {
    let script = r#"# It names weights.json, ben.sh, ben_book.txt and midterm.csv.
        [ "$(echo *)" = "$(echo ann.s? ann_?.csv weights.json)" ] || { ls -m >&2; exit; }; PLAY"#;
    let folder = course(&[
        ("class/ann.sh", script),
        ("class/ann_1.csv", ""),
        ("class/weights.json", ""),
        ("class/ben.sh", "cat ann.sh >copy || exit; PLAY"),
        ("class/ben_book.txt", ""),
        ("class/midterm.csv", MARKS),
        ("class/notes.txt", ""),
    ]);
    let found = failures(folder.path(), &format!("class/ann.sh class/ben.sh {EACH}"));
    assert_eq!(found[0], "");
    assert_denied(&found[1], "ann.sh: No such file");
}

#[test]
fn every_path_in_a_command_leads_to_a_copy_under_each_protocol() {
    let folder = course(&[
        ("tools/run", r#". "${1#--settings=}" && . "$2""#),
        ("settings/fast", ":"),
        ("ann/bot", ". ./moves"),
        ("ann/moves", "PLAY"),
        (
            "engine/brain",
            "read _; echo OK; while read line; do case $line in DONE*) cat move; esac; done",
        ),
        ("engine/move", "1,1\n"),
    ]);
    let each = "ann/bot --each 'once:sh tools/run --settings=settings/fast {}'";
    assert_eq!(failures(folder.path(), each), [""]);
    assert_eq!(failures(folder.path(), "'pbrain:sh engine/brain'"), [""]);
}

#[test]
fn too_much_to_copy_fails_only_the_player_that_needs_it() {
    let folder = course(&[("ann/bot", "test -e big.bin; PLAY"), ("ben/bot", "PLAY")]);
    for name in ["ann/big.bin", "ben/big.bin"] {
        fs::File::create(folder.path().join(name))
            .unwrap()
            .set_len(300 << 20)
            .unwrap();
    }
    let found = failures(folder.path(), &format!("ann/bot ben/bot {EACH}"));
    assert_denied(&found[0], "over 256 MiB");
    assert_eq!(found[1], "");
}

/// A shell has no sockets, so this test's own program is the bot's helper. Run by the script, the
/// test only tries each listener, and fails if it reaches one.
#[test]
fn a_program_opens_no_connection_of_any_kind() {
    if let Ok(addresses) = std::env::var("LISTENERS") {
        let [tcp, udp, stream, datagram] = addresses.split(',').collect::<Vec<_>>()[..] else {
            panic!("{addresses}");
        };
        let attempts = [
            std::net::TcpStream::connect(tcp).err(),
            UdpSocket::bind("127.0.0.1:0")
                .and_then(|socket| socket.send_to(b"x", udp))
                .err(),
            std::os::unix::net::UnixStream::connect(stream).err(),
            UnixDatagram::pair()
                .and_then(|pair| pair.0.send_to(b"x", datagram))
                .err(),
        ];
        let kinds = attempts.map(|error| error.map(|error| error.kind()));
        return assert_eq!(kinds, [Some(ErrorKind::PermissionDenied); 4]);
    }
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let script = format!(
        "LISTENERS={},{},HERE/stream,HERE/datagram $1 --exact \
         confinement::a_program_opens_no_connection_of_any_kind | grep -q ' 1 passed' || exit; PLAY",
        tcp.local_addr().unwrap(),
        udp.local_addr().unwrap()
    );
    let folder = course(&[("bot", &script)]);
    let _stream = UnixListener::bind(folder.path().join("stream")).unwrap();
    let _datagram = UnixDatagram::bind(folder.path().join("datagram")).unwrap();
    fs::copy(
        std::env::current_exe().unwrap(),
        folder.path().join("helper"),
    )
    .unwrap();
    assert_eq!(failures(folder.path(), "'line:sh bot ./helper'"), [""]);
    assert_ne!(
        failures(folder.path(), "'line:sh bot ./helper' --trust"),
        [""]
    );
}

#[test]
fn a_program_signals_no_other_process() {
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let failure = failure_of_script(&format!("kill -9 {} || exit; PLAY", other.id()));
    let is_alive = other.try_wait().unwrap().is_none();
    other.kill().unwrap();
    other.wait().unwrap();
    assert!(is_alive);
    assert_denied(&failure, "kill");
}

#[test]
fn a_program_that_exceeds_a_limit_is_told_which() {
    for (script, cause) in [
        (
            "for i in $(seq 100); do sleep 600 & done; wait",
            "more than 64 processes",
        ),
        ("head -c 70000000 /dev/zero >log", "File size limit"),
        ("cat /dev/zero >/dev/null", "wrote more than 1 GiB"),
        ("truncate -s 60M $(seq 20); sleep 600", "filled its folder"),
    ] {
        assert_denied(&failure_of_script(script), cause);
    }
}

#[test]
#[ignore = "needs Python, and 2 GiB of memory"]
fn a_program_that_takes_too_much_memory_is_ended() {
    let script = "import time\nkept = [b'x' * 2**28 for _ in range(9)]\ntime.sleep(600)";
    let folder = course(&[("grows.py", script), ("asks.py", "bytearray(2**33)")]);
    let found = failures(folder.path(), "grows.py asks.py");
    assert_denied(&found[0], "more than 2 GiB of memory");
    assert_denied(&found[1], "MemoryError");
}

/// Counts the processes that work in a folder under `temporary`.
fn processes_under(temporary: &Path) -> usize {
    let folders = fs::read_dir("/proc").unwrap().flatten();
    let folders = folders.filter_map(|process| fs::read_link(process.path().join("cwd")).ok());
    folders
        .filter(|folder| folder.starts_with(temporary))
        .count()
}

#[test]
fn no_process_outlives_its_sandbox_even_in_a_new_session() {
    for signal in [Signal::INT, Signal::KILL] {
        let temporary = tempfile::tempdir().unwrap();
        let folder = course(&[("bot", "setsid sh -c ': >began; exec sleep 600' & wait")]);
        let mut audit = audit_command(folder.path(), "'line:sh bot'");
        let mut child = audit.env("TMPDIR", temporary.path()).spawn().unwrap();
        let copies = || fs::read_dir(temporary.path()).unwrap().flatten();
        assert!(eventually(
            || copies().any(|copy| copy.path().join("began").exists())
        ));
        assert_eq!(processes_under(temporary.path()), 2);
        kill_process(Pid::from_child(&child), signal).unwrap();
        child.wait().unwrap();
        assert!(eventually(|| processes_under(temporary.path()) == 0));
        assert!(signal == Signal::KILL || copies().count() == 0);
    }
}

#[test]
fn without_landlock_one_program_runs_in_its_copy_and_several_are_refused() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let without_landlock = || {
        let filter = SeccompFilter::new(
            [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
            SeccompAction::Allow,
            SeccompAction::Errno(libc::ENOSYS as u32),
            std::env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let folder = course(&[("ann", "rm -f midterm.csv; PLAY"), ("ben", "PLAY")]);
        let one = run_in(
            folder.path(),
            "tournament 'line:sh ann' random --games 2 --time 100",
            "",
        );
        assert!(
            one.status == 0 && one.err.contains("cannot confine"),
            "{one:?}"
        );
        for command in ["audit", "tournament"] {
            let refused = run_in(folder.path(), &format!("{command} ann ben {EACH}"), "");
            assert!(
                refused.status == 2 && refused.err.contains("--trust"),
                "{refused:?}"
            );
        }
        assert!(folder.path().join("midterm.csv").exists());
        assert_eq!(
            failures(folder.path(), &format!("ann ben {EACH} --trust")),
            ["", ""]
        );
    };
    // The filter stays on the thread that applies it.
    std::thread::spawn(without_landlock).join().unwrap();
}

/// Puts `bin` first on the command's `PATH`.
fn with_path<'a>(command: &'a mut Command, bin: &Path) -> &'a mut Command {
    command.env(
        "PATH",
        format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()),
    )
}

#[test]
#[ignore = "needs Python"]
fn python_works_from_a_shim_and_from_a_venv_in_the_teachers_folder() {
    let bot = "import json, subprocess, sys, helper, installed
json.load(open('weights.json'))
subprocess.run(['python3', '-c', 'import installed'], check=True)
for line in sys.stdin: print(0, 0, flush=True)";
    let folder = course(&[
        ("bot.py", bot),
        ("helper.py", ""),
        ("weights.json", "[1]"),
        ("reads.py", "open('HERE/midterm.csv')"),
        ("shims/python3", "#!/bin/sh\nexec HERE/bin/python3 \"$@\""),
    ]);
    let at = |name| folder.path().join(name);
    let mut venv = Command::new("python3");
    assert!(
        venv.args(["-m", "venv", "--without-pip"])
            .arg(folder.path())
            .status()
            .unwrap()
            .success()
    );
    let library = fs::read_dir(at("lib"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(library.join("site-packages/installed.py"), "").unwrap();
    fs::set_permissions(at("shims/python3"), fs::Permissions::from_mode(0o755)).unwrap();
    for bin in ["bin", "shims"] {
        let mut audit = audit_command(folder.path(), "bot.py reads.py");
        let found = failures_of(with_path(&mut audit, &at(bin)));
        assert_eq!(found[0], "", "{bin}");
        assert_denied(&found[1], "PermissionError");
    }
    let by_path = "'once:bin/python3 -c \"import installed; print(0, 0)\"'";
    assert_eq!(failures(folder.path(), by_path), [""]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_compiles_and_has_its_folder_as_its_home() {
    let class = |body: &str| {
        format!(
            "import java.nio.file.*; public class Bot {{ \
             public static void main(String[] words) throws Exception {{ {body}; \
             var input = new java.util.Scanner(System.in); \
             while (input.hasNextLine()) {{ input.nextLine(); System.out.println(\"0 0\"); }} }} }}"
        )
    };
    let tidy = class(
        r#"Files.readString(Path.of(System.getProperty("user.home"), "weights.json"));
        Files.createTempFile("a", "b")"#,
    );
    let folder = course(&[
        ("ann/Bot.java", &tidy),
        ("ann/weights.json", "[1]"),
        (
            "ben/Bot.java",
            &class(r#"Files.delete(Path.of("HERE/midterm.csv"))"#),
        ),
    ]);
    let found = failures(folder.path(), "ann/Bot.java ben/Bot.java");
    assert_eq!(found[0], "");
    assert_denied(&found[1], "AccessDeniedException");
}
