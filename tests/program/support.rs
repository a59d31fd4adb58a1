use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tictactoe");
/// Every place where a platform keeps a user's files.
pub const HOMES: [&str; 5] = [
    "HOME",
    "XDG_STATE_HOME",
    "XDG_DATA_HOME",
    "APPDATA",
    "LOCALAPPDATA",
];

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

/// The program, with `folder` as its home and working folder.
pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(shlex::split(arguments).unwrap())
        .current_dir(folder)
        .envs(HOMES.map(|name| (name, folder)));
    command
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = assert_cmd::Command::from_std(command(folder, arguments));
    let output = command
        .write_stdin(input.as_ref())
        .timeout(Duration::from_secs(300))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

/// The limit only turns a hang into a failure.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..3000)
        .inspect(|_| std::thread::sleep(Duration::from_millis(10)))
        .any(|_| holds())
}
