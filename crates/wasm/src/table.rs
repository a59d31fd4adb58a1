//! A tab's desk, which runs in the page.

use crate::to_json;
use serde::{Deserialize, Serialize};
use serde_json::from_str;
use std::time::Duration;
use tictactoe::controller::{Command, JobId, Order, PastGame, Preferences};
use tictactoe::record::{self, Format};
use tictactoe::store::{Desk, GameId, KeptGame, ListedGame, RECENT_GAMES, Revision, Summary, Tab};
use tictactoe::{First, Mark, Shape};
use wasm_bindgen::prelude::*;

type Done<T = ()> = Result<T, JsError>;

/// A game as the browser's storage holds it.
#[derive(Deserialize)]
struct Row {
    id: GameId,
    stamp: u64,
    text: String,
}

fn kept_game(row: &str) -> Done<KeptGame> {
    let Row { id, stamp, text } = from_str(row)?;
    Ok(KeptGame {
        revision: Revision { id, stamp },
        tree: record::read_ttt(&text)?,
    })
}

#[derive(Serialize)]
struct Job {
    id: JobId,
    order: Order,
    /// In milliseconds.
    pause: u128,
}

#[derive(Serialize)]
struct Save {
    number: u64,
    known: Option<Revision>,
    text: String,
}

#[wasm_bindgen]
pub struct Table(Desk);

#[wasm_bindgen]
impl Table {
    /// With a 3×3 game that the person starts.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Table {
        let preferences = Preferences {
            first: First::Mark(Mark::X),
            seed: seed.into(),
            ..Preferences::default().with_auto()
        };
        let seats = [preferences.person.clone(), preferences.opponent.clone()];
        let mut desk = Desk::new(preferences);
        desk.start(Shape::CLASSIC, seats);
        Table(desk)
    }

    pub fn menu(&self) -> String {
        to_json(&self.0.controller().preferences().menu())
    }

    pub fn view(&self) -> String {
        to_json(&self.0.controller().view())
    }

    pub fn tick(&mut self) {
        self.0.tick();
    }

    pub fn tab(&self) -> String {
        to_json(&Tab::of(&self.0).0)
    }

    /// The games that could not be saved, as `.ttt` files.
    pub fn unsaved(&self) -> Vec<String> {
        let trees = self.0.ledger().unsaved();
        trees
            .filter_map(|tree| record::write_tree(tree, Format::Ttt).ok())
            .collect()
    }

    #[wasm_bindgen(js_name = keptId)]
    pub fn kept_id(&self) -> Option<String> {
        self.0.ledger().id().map(GameId::to_string)
    }

    pub fn restore(&mut self, tab: &str, row: Option<String>) -> Done {
        let kept = row.and_then(|row| kept_game(&row).ok());
        if !from_str::<Tab>(tab)?.restore(&mut self.0, kept) {
            self.0.notify(Tab::LOST);
        }
        Ok(())
    }

    /// How many of the newest games have to be given to `setPastGames` before this command.
    #[wasm_bindgen(js_name = gamesNeeded)]
    pub fn games_needed(&self, command: &str) -> Done<usize> {
        let is_needed = self.0.controller().needs_past_games(&from_str(command)?);
        Ok(if is_needed { RECENT_GAMES } else { 0 })
    }

    /// `rows` are the newest first.
    #[wasm_bindgen(js_name = setPastGames)]
    pub fn set_past_games(&mut self, rows: &str) -> Done {
        let rows: Vec<Row> = from_str(rows)?;
        let past_game = |row: &Row| PastGame::of(&record::read_ttt(&row.text).ok()?);
        self.0
            .set_past_games(rows.iter().rev().filter_map(past_game).collect());
        Ok(())
    }

    pub fn handle(&mut self, command: &str) -> Done {
        self.0.handle(from_str(command)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeJobs)]
    pub fn take_jobs(&mut self) -> String {
        let jobs = self.0.take_jobs().into_iter();
        let jobs = jobs.map(|job| Job {
            id: job.id,
            order: Order::from(&job.task),
            pause: job.task.pause().as_millis(),
        });
        to_json(&jobs.collect::<Vec<_>>())
    }

    pub fn wants(&self, job: &str) -> Done<bool> {
        Ok(self.0.controller().wants(from_str(job)?))
    }

    pub fn finish(&mut self, job: &str, answer: &str) -> Done {
        self.0.finish(from_str(job)?, from_str(answer)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = takeSaves)]
    pub fn take_saves(&mut self) -> String {
        let mut saves = Vec::new();
        for save in self.0.take_saves() {
            match record::write_tree(&save.tree, Format::Ttt) {
                Ok(text) => saves.push(Save {
                    number: save.game_number,
                    known: save.known,
                    text,
                }),
                Err(error) => self.0.saved(save.game_number, Err(error.to_string())),
            }
        }
        to_json(&saves)
    }

    /// `result` is `{"Ok": revision}` or `{"Err": cause}`.
    pub fn saved(&mut self, number: &str, result: &str) -> Done {
        self.0.saved(from_str(number)?, from_str(result)?);
        Ok(())
    }

    pub fn open(&mut self, text: &str, warning: Option<String>) -> Done {
        self.0.open_file(record::read_ttt(text)?, warning);
        Ok(())
    }

    #[wasm_bindgen(js_name = openKept)]
    pub fn open_kept(&mut self, row: &str, resume: bool) -> Done {
        self.0.open(kept_game(row)?.into());
        if resume {
            self.0.handle(Command::PlayOn);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, row: &str) -> Done {
        self.0.catch_up(kept_game(row)?);
        Ok(())
    }

    pub fn deleted(&mut self, id: &str) -> Done {
        self.0.deleted(&id.parse()?);
        Ok(())
    }

    pub fn export(&self, extension: &str) -> Done<String> {
        Ok(to_json(&record::export(
            self.0.controller().tree(),
            extension,
        )?))
    }

    pub fn links(&self) -> String {
        to_json(&self.0.links())
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) -> Done {
        self.0
            .open_link(fragment)
            .map_err(|error| JsError::new(&error))
    }
}

/// The ID that a random number gives.
#[wasm_bindgen(js_name = gameId)]
pub fn game_id(random: u32) -> String {
    GameId::from_number(random.into()).to_string()
}

/// Whether a kept game is one to go on with.
#[wasm_bindgen(js_name = isResumable)]
pub fn is_resumable(row: &str) -> bool {
    kept_game(row).is_ok_and(|game| game.tree.is_resumable())
}

/// A row of the list of games, for one that was last played this many seconds ago.
#[wasm_bindgen]
pub fn listed(row: &str, seconds: u32) -> Done<String> {
    let Row { id, text, .. } = from_str(row)?;
    let summary = record::read_ttt(&text).map(|tree| Summary::of(&tree));
    Ok(to_json(&ListedGame::new(
        id,
        Duration::from_secs(seconds.into()),
        summary,
    )))
}
