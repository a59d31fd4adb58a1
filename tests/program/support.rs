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

/// Waits until `holds` is true, and returns whether it became so. The timeout only ends a hang.
pub fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..3000)
        .inspect(|_| std::thread::sleep(Duration::from_millis(10)))
        .any(|_| holds())
}

/// What `games --json` lists.
pub fn kept_games(home: &Path) -> Vec<serde_json::Value> {
    let listed = run_in(home, "games --json", "");
    assert_eq!((listed.status, listed.err.as_str()), (0, ""));
    listed
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The number of moves and the result of each kept game, sorted, as in `2 null` and `5 "x"`.
pub fn kept_results(home: &Path) -> Vec<String> {
    let standing = |game: &serde_json::Value| format!("{} {}", game["moves"], game["result"]);
    let mut standings: Vec<String> = kept_games(home).iter().map(standing).collect();
    standings.sort();
    standings
}

pub fn kept_text(game: &serde_json::Value) -> String {
    std::fs::read_to_string(game["path"].as_str().unwrap()).unwrap()
}

/// Where the program keeps its files when `home` is its home.
pub fn state_folder(home: &Path) -> std::path::PathBuf {
    if cfg!(target_os = "macos") {
        home.join("Library/Application Support/tictactoe")
    } else {
        home.join("tictactoe")
    }
}

/// Puts a file among the kept games, last played at this second of 1970.
pub fn plant_game(home: &Path, id: &str, text: &str, second: u64) {
    let folder = state_folder(home).join("games");
    std::fs::create_dir_all(&folder).unwrap();
    let mut file = std::fs::File::create(folder.join(format!("{id}.ttt"))).unwrap();
    std::io::Write::write_all(&mut file, text.as_bytes()).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + Duration::from_secs(second))
        .unwrap();
}

/// Makes every save fail, even for root, until the returned file is removed.
pub fn block_saving(home: &Path) -> std::path::PathBuf {
    std::fs::create_dir_all(state_folder(home)).unwrap();
    let obstacle = state_folder(home).join("games");
    std::fs::write(&obstacle, "").unwrap();
    obstacle
}

/// Ada is to move against `best`.
pub const UNFINISHED: &str =
    "# mine\ntictactoe 1\nsize 3\nx person Ada\no computer best\nx 0 0\no 1 1\nend\n";
pub const FINISHED: &str = "tictactoe 1\nsize 15\nline 5\nx person Bo\nx 7 7\nx resigns\nend\n";
