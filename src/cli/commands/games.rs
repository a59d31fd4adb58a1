//! `games`: the kept games.

use crate::cli::output::{say, to_json, warn};
use crate::cli::{args, setup};
use crate::store::{GameId, Listed, Summary, age};
use serde::Serialize;
use std::time::{Duration, UNIX_EPOCH};

const NONE_YET: &str =
    "No game is kept yet. Those on a terminal or in a browser are, from your first move.";

/// The last second that RFC 3339 can write.
const END_OF_9999: Duration = Duration::from_secs(253_402_300_799);

#[derive(Serialize)]
struct GameJson<'a> {
    id: &'a GameId,
    path: String,
    #[serde(flatten)]
    summary: &'a Summary,
    updated: String,
}

impl<'a> GameJson<'a> {
    fn new(listed: &'a Listed, summary: &'a Summary) -> GameJson<'a> {
        let updated = listed.updated.clamp(UNIX_EPOCH, UNIX_EPOCH + END_OF_9999);
        GameJson {
            id: &listed.id,
            path: listed.path.to_string_lossy().into_owned(),
            summary,
            updated: humantime::format_rfc3339_seconds(updated).to_string(),
        }
    }
}

pub fn games(args: &args::GamesArgs) -> anyhow::Result<()> {
    let store = setup::open_store();
    if let Some(id) = &args.delete {
        store.delete(&id.parse()?)?;
        if !args.json {
            say(format_args!("Deleted {id}."))?;
        }
        return Ok(());
    }

    let listed = store.list()?;
    let mut games = Vec::new();
    for (listed, summary) in listed.iter().zip(store.summarize(&listed)) {
        match summary {
            Ok(summary) => games.push((listed, summary)),
            Err(error) => warn(format_args!(
                "note: the game {} cannot be read: {error}",
                listed.id
            )),
        }
    }
    let lines = match (args.json, games.is_empty()) {
        (true, true) => return Ok(()),
        (true, false) => games
            .iter()
            .map(|(listed, summary)| to_json(&GameJson::new(listed, summary)))
            .collect(),
        (false, true) => vec![NONE_YET.to_owned()],
        (false, false) => table(&games),
    };
    Ok(say(lines.join("\n"))?)
}

fn table(games: &[(&Listed, Summary)]) -> Vec<String> {
    let mut rows =
        vec![["ID", "Played", "Board", "Moves", "Result", "Players (x, o)"].map(str::to_owned)];
    rows.extend(games.iter().map(|(listed, game)| {
        [
            listed.id.to_string(),
            age(listed.elapsed()),
            format!("{}, {}", game.size, game.goal),
            game.moves.to_string(),
            game.standing.clone(),
            format!("{}, {}", game.x, game.o),
        ]
    }));
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let [a, b, c, d, e] = std::array::from_fn(width);
    let line = |[id, played, board, moves, result, players]: &[String; 6]| {
        format!("{id:<a$}  {played:<b$}  {board:<c$}  {moves:>d$}  {result:<e$}  {players}")
    };
    rows.iter().map(line).collect()
}
