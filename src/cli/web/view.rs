//! A game as the page sees it, and as the page sends it back.

use super::guard::Refusal;
use crate::cli::output::cell_json;
use crate::game::{Concession, Game, Role};
use crate::record::{self, Format};
use crate::rules::{Cell, Mark};
use serde::Deserialize;
use serde_json::{Value as Json, json};

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Place {
    row: usize,
    col: usize,
}

impl From<Place> for Cell {
    fn from(place: Place) -> Cell {
        Cell::new(place.row, place.col)
    }
}

#[derive(Deserialize)]
pub(super) struct Held {
    /// The game as a `.ttt` file.
    record: String,
    #[serde(default)]
    undone: Vec<Place>,
    /// How many moves into the game the page is looking, if not at its end.
    at: Option<usize>,
}

impl Held {
    pub fn game(&self) -> Result<Game, Refusal> {
        let mut game = record::read(self.record.as_bytes(), 1)?.game;
        let played = game.moves().len();
        if game.concession().is_none() {
            self.undone
                .iter()
                .try_for_each(|&place| game.play(place.into()))?;
        }
        game.rewind(self.at.unwrap_or(played).min(played));
        Ok(game)
    }
}

pub(super) fn view(game: &Game) -> Result<Json, Refusal> {
    let shape = game.start().shape();
    let placed = |(cell, mark): (Cell, Mark)| json!({ "row": cell.row, "col": cell.col, "mark": mark.to_string() });
    let moves = game
        .moves()
        .iter()
        .enumerate()
        .map(|(number, &cell)| placed((cell, game.turn_after(number))));
    let [x, o] = [Mark::X, Mark::O].map(|mark| {
        let seat = game.seat(mark);
        let kind = match seat.role() {
            Role::Person => "human",
            Role::Computer(level) => level.name(),
            _ => "program",
        };
        json!({ "name": seat.name(), "title": game.title(mark), "kind": kind })
    });
    let concession = game.concession().map(|(mark, how)| {
        format!(
            "{} {}.",
            game.title(mark),
            if how == Concession::Resigned {
                "resigned"
            } else {
                "forfeited"
            }
        )
    });
    Ok(json!({
        "record": record::write(game, Format::Ttt)?,
        "undone": Json::from_iter(game.undone().map(cell_json)),
        "rows": shape.rows(), "cols": shape.cols(), "line": shape.line(),
        "setup": Json::from_iter(game.start().board().marks().map(placed)),
        "moves": Json::from_iter(moves),
        "turn": game.position().turn().to_string(),
        "seats": { "x": x, "o": o },
        "result": game.outcome().map(|outcome| outcome.to_string()),
        "announcement": game.announcement(),
        "concession": concession,
        "winningLine": Json::from_iter(game.board().winning_line().into_iter().map(cell_json)),
        "awaitsComputer": game.awaits_computer(),
        "canUndo": game.can_undo(),
        "canRedo": game.can_redo(),
    }))
}
