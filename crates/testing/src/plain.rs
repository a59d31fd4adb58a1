//! The five rules and minimax, written directly from their definitions. They share no code with the
//! real ones.

use crate::{DIRECTIONS, WON};
use std::collections::HashMap;
use tictactoe::{Cell, Foul, Mark, Position, Rule};

type Place = (isize, isize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plain {
    rows: Vec<Vec<char>>,
    line: usize,
    rule: Rule,
}

fn step((row, col): Place, (down, right): Place, times: isize) -> Place {
    (row + down * times, col + right * times)
}

fn place(cell: Cell) -> Place {
    (cell.row as isize, cell.col as isize)
}

impl Plain {
    pub fn of(position: &Position) -> Plain {
        let text = position.to_string();
        let rows = text.split(' ').next().unwrap().split('/');
        Plain {
            rows: rows.map(|row| row.chars().collect()).collect(),
            line: position.shape().line(),
            rule: position.shape().rule(),
        }
    }

    fn at(&self, (row, col): Place) -> char {
        let row = self.rows.get(row as usize);
        *row.and_then(|row| row.get(col as usize)).unwrap_or(&'#')
    }

    fn with<T>(&mut self, at: Place, stone: char, inspect: impl FnOnce(&mut Plain) -> T) -> T {
        self.rows[at.0 as usize][at.1 as usize] = stone;
        let result = inspect(self);
        self.rows[at.0 as usize][at.1 as usize] = '.';
        result
    }

    /// The longest unbroken stretch of one colour through a stone.
    fn run(&self, stone: Place, direction: Place) -> Vec<Place> {
        let is_same = |times: &isize| self.at(step(stone, direction, *times)) == self.at(stone);
        let first = (0..).map(|back| -back).take_while(is_same).last().unwrap();
        let offsets = (first..).take_while(is_same);
        offsets.map(|times| step(stone, direction, times)).collect()
    }

    fn ends(run: &[Place], direction: Place) -> [Place; 2] {
        [
            step(run[0], direction, -1),
            step(run[run.len() - 1], direction, 1),
        ]
    }

    pub fn wins(&mut self, cell: Cell, mark: Mark) -> bool {
        self.with(place(cell), mark.letter(), |board| {
            DIRECTIONS.into_iter().any(|direction| {
                let run = board.run(place(cell), direction);
                let ends = Plain::ends(&run, direction).map(|end| board.at(end));
                let is_shut_in = ends == [mark.other().letter(); 2];
                let (is_exact, is_longer) = (run.len() == board.line, run.len() > board.line);
                match (board.rule, mark) {
                    (Rule::Standard, _) | (Rule::Renju, Mark::X) => is_exact,
                    (Rule::Caro, _) => is_exact && !is_shut_in || is_longer,
                    (Rule::CaroExact, _) => is_exact && !is_shut_in,
                    (Rule::Freestyle, _) | (Rule::Renju, Mark::O) => is_exact || is_longer,
                    (rule, _) => panic!("{rule} has no plain version"),
                }
            })
        })
    }

    pub fn foul(&mut self, cell: Cell) -> Option<Foul> {
        self.foul_at(place(cell))
    }

    fn foul_at(&mut self, stone: Place) -> Option<Foul> {
        self.with(stone, 'x', |board| {
            let runs = DIRECTIONS.map(|direction| board.run(stone, direction).len());
            if runs.contains(&5) {
                return None;
            }
            if runs.iter().any(|&run| run >= 6) {
                return Some(Foul::Overline);
            }
            let fours = DIRECTIONS.map(|direction| board.fours(stone, direction));
            if fours.iter().sum::<usize>() >= 2 {
                return Some(Foul::DoubleFour);
            }
            let growth = DIRECTIONS.map(|direction| board.straight_fours(stone, direction));
            // Only to save time: one direction cannot hold two threes.
            if growth.iter().filter(|cells| !cells.is_empty()).count() < 2 {
                return None;
            }
            let is_real = |cells: &&Vec<Place>| {
                cells
                    .iter()
                    .any(|&q| !board.makes_five(q) && board.foul_at(q).is_none())
            };
            (growth.iter().filter(is_real).count() >= 2).then_some(Foul::DoubleThree)
        })
    }

    fn makes_five(&mut self, stone: Place) -> bool {
        self.with(stone, 'x', |board| {
            DIRECTIONS
                .iter()
                .any(|&direction| board.run(stone, direction).len() == 5)
        })
    }

    fn empty_near(&self, stone: Place, direction: Place) -> Vec<Place> {
        let near = (-4..=4).map(|times| step(stone, direction, times));
        near.filter(|&other| self.at(other) == '.').collect()
    }

    /// The sets of four stones, `stone` among them, that one more turns into exactly five.
    fn fours(&mut self, stone: Place, direction: Place) -> usize {
        let mut sets = Vec::new();
        for gap in self.empty_near(stone, direction) {
            let mut run = self.with(gap, 'x', |board| board.run(gap, direction));
            if run.len() == 5 && run.contains(&stone) {
                run.retain(|&other| other != gap);
                sets.push(run);
            }
        }
        sets.sort();
        sets.dedup();
        sets.len()
    }

    /// The cells that make a straight four with `stone` in it.
    fn straight_fours(&mut self, stone: Place, direction: Place) -> Vec<Place> {
        let mut cells = self.empty_near(stone, direction);
        cells.retain(|&q| {
            self.with(q, 'x', |board| {
                let run = board.run(q, direction);
                let gives_five = |end| {
                    board.at(end) == '.'
                        && board.with(end, 'x', |board| board.run(end, direction).len() == 5)
                };
                run.len() == 4
                    && run.contains(&stone)
                    && Plain::ends(&run, direction).into_iter().all(gives_five)
            })
        });
        cells
    }

    pub fn legal_moves(&mut self, mark: Mark) -> Vec<Cell> {
        let (rows, cols) = (self.rows.len(), self.rows[0].len());
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
        let is_restricted = self.rule == Rule::Renju && mark == Mark::X;
        cells
            .filter(|&cell| {
                self.at(place(cell)) == '.' && !(is_restricted && self.foul(cell).is_some())
            })
            .collect()
    }

    /// The mover's score for playing `cell`. It is 0 for a draw, and otherwise `WON` less the
    /// plies, negative for a loss.
    pub fn score(&mut self, cell: Cell, mark: Mark, known: &mut Scores) -> i32 {
        if self.wins(cell, mark) {
            return WON - 1;
        }
        let reply = self.with(place(cell), mark.letter(), |board| {
            board.best(mark.other(), known)
        });
        reply.signum() - reply
    }

    /// The best score for `mark`, who is to move, and passes if every empty cell is forbidden.
    pub fn best(&mut self, mark: Mark, known: &mut Scores) -> i32 {
        let key = (self.clone(), mark);
        if let Some(&score) = known.get(&key) {
            return score;
        }
        let moves = self.legal_moves(mark).into_iter();
        let best = match moves.map(|cell| self.score(cell, mark, known)).max() {
            Some(best) => best,
            None if self.legal_moves(Mark::O).is_empty() => 0,
            None => {
                let reply = self.best(mark.other(), known);
                reply.signum() - reply
            }
        };
        known.insert(key, best);
        best
    }
}

/// The known scores, by board and side to move.
pub type Scores = HashMap<(Plain, Mark), i32>;
