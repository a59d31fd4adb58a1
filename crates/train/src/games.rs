//! The games that are trained on, and their text.

use std::{error::Error, fmt, str::FromStr};
use tictactoe_rules::{Cell, Mark, Position, Rule, Shape};
use tictactoe_search::engine::search::Eval;

pub(super) const SIDE: usize = 15;

/// A game is one line: its rule unless that is freestyle, and a word for each move. That is
/// `row,col`, then `,score` if it was searched, and then `,row,col` if the search chose another.
pub(super) struct SelfPlayGame {
    pub rule: Rule,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: Cell,
    pub search: Option<SearchResult>,
}

/// The search's best move and score in the position.
#[derive(Clone, Copy)]
pub(super) struct SearchResult {
    pub best: Cell,
    pub score: Eval,
}

/// The empty board on which every game begins.
pub(super) fn start(rule: Rule) -> Position {
    let shape = Shape::new(SIDE, SIDE).and_then(|shape| shape.with_line(5)?.with_rule(rule));
    Position::start(shape.expect("every rule allows this board"), Mark::X)
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rule != Rule::Freestyle {
            write!(f, "{} ", self.rule)?;
        }
        for &Move { cell, search } in &self.moves {
            write!(f, "{},{}", cell.row, cell.col)?;
            if let Some(SearchResult { best, score }) = search {
                write!(f, ",{score}")?;
                if best != cell {
                    write!(f, ",{},{}", best.row, best.col)?;
                }
            }
            write!(f, " ")?;
        }
        Ok(())
    }
}

impl FromStr for SelfPlayGame {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<SelfPlayGame, Box<dyn Error>> {
        let mut moves = Vec::new();
        let mut words = line.split_whitespace().peekable();
        let named = words.next_if(|word| word.starts_with(char::is_alphabetic));
        let rule = named.map_or(Ok(Rule::Freestyle), str::parse)?;
        let mut position = start(rule);
        let cell = |row: &str, col: &str| Ok::<_, Self::Err>(Cell::new(row.parse()?, col.parse()?));
        for word in words {
            let (played, searched) = match word.split(',').collect::<Vec<_>>()[..] {
                [row, col] => (cell(row, col)?, None),
                [row, col, score] => (cell(row, col)?, Some((cell(row, col)?, score.parse()?))),
                [row, col, score, best_row, best_col] => {
                    let best = cell(best_row, best_col)?;
                    position.after(best)?;
                    (cell(row, col)?, Some((best, score.parse()?)))
                }
                _ => return Err(format!("{word:?} is not a move").into()),
            };
            position.play(played)?;
            moves.push(Move {
                cell: played,
                search: searched.map(|(best, score)| SearchResult { best, score }),
            });
        }
        Ok(SelfPlayGame { rule, moves })
    }
}
