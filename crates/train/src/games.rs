//! The games that are trained on, and their text.

use super::boards::{DEFAULT_SIDE, shape};
use std::{error::Error, fmt, str::FromStr};
use tictactoe_rules::{Cell, Mark, Position, Rule, Shape};
use tictactoe_search::engine::search::Eval;

/// A game is one line: its rule, the side of its board, and a word for each move. The first two may be
/// left out for freestyle and for 15. A word is `row,col`, then `,score` if the move was searched,
/// and then `,row,col` if the search chose another. Each other scored move adds `;row,col,score`.
#[derive(Clone)]
pub(super) struct SelfPlayGame {
    pub shape: Shape,
    pub moves: Vec<Move>,
}

#[derive(Clone)]
pub(super) struct Move {
    pub cell: Cell,
    /// The search's best moves in the position, the best first. The list is empty if there was no
    /// search.
    pub scored: Vec<(Cell, Eval)>,
}

impl Move {
    pub fn unsearched(cell: Cell) -> Move {
        let scored = Vec::new();
        Move { cell, scored }
    }

    /// The search's best move and its score.
    pub fn best(&self) -> Option<(Cell, Eval)> {
        self.scored.first().copied()
    }

    pub fn score(&self) -> Option<Eval> {
        self.best().map(|(_, score)| score)
    }
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.shape.rule(), self.shape.rows())?;
        for step in &self.moves {
            write!(f, " {},{}", step.cell.row, step.cell.col)?;
            if let Some((best, score)) = step.best() {
                write!(f, ",{score}")?;
                if best != step.cell {
                    write!(f, ",{},{}", best.row, best.col)?;
                }
            }
            for (cell, score) in step.scored.iter().skip(1) {
                write!(f, ";{},{},{score}", cell.row, cell.col)?;
            }
        }
        Ok(())
    }
}

impl FromStr for SelfPlayGame {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<SelfPlayGame, Box<dyn Error>> {
        let mut words = line.split_whitespace().peekable();
        let rule = words.next_if(|word| word.starts_with(char::is_alphabetic));
        let side = words.next_if(|word| !word.contains(','));
        let shape = shape(
            rule.map_or(Ok(Rule::Freestyle), str::parse)?,
            side.map_or(Ok(DEFAULT_SIDE), str::parse)?,
        )?;
        let mut position = Position::start(shape, Mark::X);
        let mut moves = Vec::new();
        for word in words {
            let step =
                parse_move(word, &position).ok_or_else(|| format!("{word:?} is not a move"))?;
            position.play(step.cell)?;
            moves.push(step);
        }
        Ok(SelfPlayGame { shape, moves })
    }
}

fn parse_move(word: &str, position: &Position) -> Option<Move> {
    let mut step: Option<Move> = None;
    for part in word.split(';') {
        let mut numbers = part.split(',');
        let [row, col, score, best_row, best_col, extra] = [(); 6].map(|()| numbers.next());
        let cell = |row: Option<&str>, col: Option<&str>| {
            let cell = Cell::new(row?.parse().ok()?, col?.parse().ok()?);
            position.shape().contains(cell).then_some(cell)
        };
        let played = cell(row, col).filter(|_| extra.is_none())?;
        let scored = &mut step.get_or_insert(Move::unsearched(played)).scored;
        if let Some(score) = score {
            let best = best_row.map_or(Some(played), |_| cell(best_row, best_col))?;
            scored.push((best, score.parse().ok()?));
        }
    }
    step
}
