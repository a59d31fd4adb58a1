//! What a list says of a kept game.

use super::GameId;
use serde::Serialize;
use std::time::Duration;
use tictactoe_coach::json;
use tictactoe_game::{GameTree, NodeId};
use tictactoe_rules::{Mark, Outcome};

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub size: String,
    pub line: usize,
    pub rule: &'static str,
    pub x: String,
    pub o: String,
    /// Of the main line.
    pub moves: usize,
    pub result: Option<String>,
    /// Such as `5 in a row` or `renju`.
    #[serde(skip)]
    pub goal: String,
    /// The result in words.
    #[serde(skip)]
    pub standing: String,
}

impl Summary {
    pub fn of(tree: &GameTree) -> Summary {
        let end = tree.node(tree.line_end(NodeId::ROOT));
        let name = |mark| tree.seat(mark).name().to_owned();
        Summary {
            size: tree.start().shape().to_string(),
            line: tree.start().shape().line(),
            rule: tree.start().shape().rule().name(),
            goal: tree.start().shape().goal(),
            x: name(Mark::X),
            o: name(Mark::O),
            moves: end.ply(),
            result: json::result(end.outcome()),
            standing: match end.outcome() {
                None => "unfinished".to_owned(),
                Some(Outcome::Draw) => "draw".to_owned(),
                Some(Outcome::Win(mark)) => format!("{mark} won"),
            },
        }
    }
}

/// One row of the page's list.
#[derive(Serialize)]
pub struct ListedGame {
    id: GameId,
    age: String,
    /// The result in words, or why the game cannot be read.
    standing: String,
    summary: Option<Summary>,
}

impl ListedGame {
    pub fn new(
        id: GameId,
        elapsed: Duration,
        summary: Result<Summary, impl ToString>,
    ) -> ListedGame {
        let standing = match &summary {
            Ok(summary) => summary.standing.clone(),
            Err(error) => error.to_string(),
        };
        ListedGame {
            id,
            age: age(elapsed),
            standing,
            summary: summary.ok(),
        }
    }
}

/// Such as `3 days ago`, which needs no time zone.
pub fn age(elapsed: Duration) -> String {
    let minutes = elapsed.as_secs() / 60;
    let (count, unit) = match minutes {
        0 => return "just now".to_owned(),
        1..60 => (minutes, "minute"),
        60..1440 => (minutes / 60, "hour"),
        _ => (minutes / 1440, "day"),
    };
    format!("{count} {unit}{} ago", if count == 1 { "" } else { "s" })
}
