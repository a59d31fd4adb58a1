//! Lists of kept games. There is no index to go stale: the files are all there is.

use super::{GameId, KeptGame, Store, StoreError, about, is_absent};
use crate::game::{GameTree, NodeId};
use crate::json;
use crate::rules::{Mark, Outcome};
use serde::Serialize;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// The last second that RFC 3339 can write.
const END_OF_9999: Duration = Duration::from_secs(253_402_300_799);
/// Fewer games than this are not worth another thread.
const GAMES_A_THREAD: usize = 200;

/// A kept game's file.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: GameId,
    pub path: PathBuf,
    pub updated: SystemTime,
}

/// What a list says of a game. This is the JSON of `games`.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub id: GameId,
    pub path: String,
    pub size: String,
    pub line: usize,
    pub rule: &'static str,
    pub x: String,
    pub o: String,
    pub moves: usize,
    pub result: Option<String>,
    pub updated: String,
    /// The result in words.
    #[serde(skip)]
    pub standing: String,
}

impl Summary {
    fn new(listed: &Listed, tree: &GameTree) -> Summary {
        let end = tree.node(tree.line_end(NodeId::ROOT));
        let name = |mark| tree.seat(mark).name().to_owned();
        let updated = listed
            .updated
            .clamp(SystemTime::UNIX_EPOCH, SystemTime::UNIX_EPOCH + END_OF_9999);
        Summary {
            id: listed.id.clone(),
            path: listed.path.to_string_lossy().into_owned(),
            size: tree.start().shape().to_string(),
            line: tree.start().shape().line(),
            rule: "freestyle",
            x: name(Mark::X),
            o: name(Mark::O),
            moves: end.ply(),
            result: json::result(end.outcome()),
            updated: humantime::format_rfc3339_seconds(updated).to_string(),
            standing: match end.outcome() {
                None => "unfinished".to_owned(),
                Some(Outcome::Draw) => "draw".to_owned(),
                Some(Outcome::Win(mark)) => format!("{mark} won"),
            },
        }
    }
}

impl Listed {
    /// Such as `3 days ago`, which needs no time zone.
    pub fn age(&self) -> String {
        let minutes = self.updated.elapsed().unwrap_or_default().as_secs() / 60;
        let (count, unit) = match minutes {
            0 => return "just now".to_owned(),
            1..60 => (minutes, "minute"),
            60..1440 => (minutes / 60, "hour"),
            _ => (minutes / 1440, "day"),
        };
        format!("{count} {unit}{} ago", if count == 1 { "" } else { "s" })
    }
}

impl Store {
    /// Every kept game, the newest first. No file is opened.
    pub fn list(&self) -> Result<Vec<Listed>, StoreError> {
        let folder = self.folder()?;
        let entries = match fs::read_dir(&folder) {
            Err(error) if is_absent(&error) => return Ok(Vec::new()),
            entries => entries.map_err(|error| about(&folder, error))?,
        };
        let mut games = Vec::new();
        for entry in entries {
            let entry = entry.map_err(|error| about(&folder, error))?;
            let name = entry.file_name();
            let Some(name) = name.to_str() else { continue };
            let path = entry.path();
            if is_temporary(name) {
                // No save is under way once the lock is ours, so a kill has left this behind.
                _ = self.lock().map(|_lock| fs::remove_file(&path));
            } else if let Some(Ok(id)) = name.strip_suffix(".ttt").map(str::parse)
                && let Ok(updated) = fs::metadata(&path).and_then(|file| file.modified())
            {
                games.push(Listed { id, path, updated });
            }
        }
        games.sort_unstable_by(|a, b| (b.updated, &b.id).cmp(&(a.updated, &a.id)));
        Ok(games)
    }

    /// Reads the games, on all cores. A damaged one is an error in its place.
    pub fn summarize(&self, games: &[Listed]) -> Vec<Result<Summary, StoreError>> {
        let summarize = |part: &[Listed]| -> Vec<_> {
            let summary = |listed: &Listed| Ok(Summary::new(listed, &self.load(&listed.id)?.tree));
            part.iter().map(summary).collect()
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let parts = games.chunks(games.len().div_ceil(cores).max(GAMES_A_THREAD));
        std::thread::scope(|scope| {
            let threads: Vec<_> = parts
                .map(|part| scope.spawn(move || summarize(part)))
                .collect();
            let results = threads
                .into_iter()
                .map(|thread| thread.join().expect("reading a game does not panic"));
            results.flatten().collect()
        })
    }

    /// A damaged game that is newer is an error, so that an older one is not resumed in its place.
    pub fn last_unfinished(&self) -> Result<KeptGame, StoreError> {
        for listed in self.list()? {
            match self.load(&listed.id) {
                Ok(game) if game.tree.outcome().is_none() => return Ok(game),
                Ok(_) | Err(StoreError::NoSuchGame(_)) => {}
                Err(error) => return Err(StoreError::InTheWay(Box::new(error))),
            }
        }
        Err(StoreError::NothingToResume)
    }
}

/// A save goes through `.NAME.` and six random letters or digits. A word there, such as `backup`,
/// is somebody's own.
fn is_temporary(name: &str) -> bool {
    let Some((_, suffix)) = name
        .strip_prefix('.')
        .and_then(|name| name.rsplit_once(".ttt."))
    else {
        return false;
    };
    let has_inner_capital = suffix
        .chars()
        .skip(1)
        .any(|letter| letter.is_ascii_uppercase());
    let has_digit = suffix.contains(|letter: char| letter.is_ascii_digit());
    suffix.len() == 6
        && suffix.chars().all(char::is_alphanumeric)
        && (has_inner_capital || has_digit)
}
