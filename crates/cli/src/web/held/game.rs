//! A game as a client holds it, and as it is described to that client.

use crate::web::refusal::Served;
use serde::{Deserialize, Serialize};
use tictactoe_coach::json::{self, CellJson, Placed};
use tictactoe_game::record::{self, Format};
use tictactoe_game::{Game, GameTree, Role};
use tictactoe_rules::Mark;

#[derive(Deserialize)]
pub struct Held {
    /// The game as a `.ttt` file.
    pub(super) record: String,
    #[serde(default)]
    undone: Vec<CellJson>,
    /// How many moves into the game the client is looking, if not at its end.
    at: Option<usize>,
}

impl Held {
    /// With the undone moves as a variation.
    pub(in crate::web) fn tree(&self) -> Served<GameTree> {
        let mut tree = record::read_tree(self.record.as_bytes(), 1)?.tree;
        let line = tree.main_line();
        if line.ending().is_none() && !self.undone.is_empty() {
            tree.record(&self.with_undone_moves(line.clone())?);
            tree.set_main_line(&line);
        }
        Ok(tree)
    }

    /// The whole record, or the line up to where the client is looking.
    pub(super) fn shown_tree(&self) -> Served<GameTree> {
        match self.at {
            Some(_) => Ok(GameTree::from(&self.game()?)),
            None => Ok(record::read_tree(self.record.as_bytes(), 1)?.tree),
        }
    }

    pub(super) fn game(&self) -> Served<Game> {
        let line = record::read(self.record.as_bytes(), 1)?.game;
        let played = line.moves().len();
        let mut game = if line.ending().is_none() {
            self.with_undone_moves(line)?
        } else {
            line
        };
        game.rewind(self.at.unwrap_or(played).min(played));
        Ok(game)
    }

    fn with_undone_moves(&self, mut game: Game) -> Served<Game> {
        for &cell in &self.undone {
            game.replay(cell.into())?;
        }
        Ok(game)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Described {
    pub(super) record: String,
    undone: Vec<CellJson>,
    rows: usize,
    cols: usize,
    line: usize,
    rule: &'static str,
    setup: Vec<Placed>,
    moves: Vec<Placed>,
    turn: char,
    seats: Seats,
    result: Option<String>,
    announcement: Option<String>,
    concession: Option<String>,
    winning_line: Vec<CellJson>,
    pub(super) awaits_computer: bool,
    can_undo: bool,
    can_redo: bool,
    /// A forfeit, or a save that failed.
    pub(super) notice: Option<String>,
    /// How many games an opened file holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) games: Option<usize>,
}

#[derive(Serialize)]
struct Seats {
    x: DescribedSeat,
    o: DescribedSeat,
}

#[derive(Serialize)]
struct DescribedSeat {
    name: String,
    title: String,
    kind: &'static str,
}

impl Described {
    pub fn new(game: &Game) -> Described {
        let shape = game.start().shape();
        let moves = game
            .moves()
            .iter()
            .enumerate()
            .map(|(number, &cell)| Placed::from((cell, game.turn_after(number))));
        let [x, o] = Mark::BOTH.map(|mark| DescribedSeat {
            name: game.seat(mark).name().to_owned(),
            title: game.title(mark).to_owned(),
            kind: match game.seat(mark).role() {
                Role::Person => "human",
                Role::Computer(level) => level.name(),
                Role::Outside => "program",
            },
        });
        Described {
            record: record::write(game, Format::Ttt).expect("one line always fits a .ttt file"),
            undone: json::cells(game.undone()),
            rows: shape.rows(),
            cols: shape.cols(),
            line: shape.line(),
            rule: shape.rule().name(),
            setup: game.start().board().marks().map(Placed::from).collect(),
            moves: moves.collect(),
            turn: game.position().turn().letter(),
            seats: Seats { x, o },
            result: json::result(game.outcome()),
            announcement: game.announcement(),
            concession: game.reason_for_end(),
            winning_line: json::cells(game.board().winning_line()),
            awaits_computer: game.awaits_computer(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            notice: None,
            games: None,
        }
    }
}
