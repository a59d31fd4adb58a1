//! Many self-play games that advance together, stored as flat arrays for machine learning.
//!
//! An action is the index of a cell in reading order. A mark is a byte: 1 for x, and -1 for o.

use rand::RngExt;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tictactoe_rules::{Cell, Foul, Mark, MoveError, Shape, renju};

/// The maximum number of cells on all the boards together.
const MAX_CELLS: usize = 20_000_000;
const MAX_GAMES: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error("a batch on this board has from 1 to {0} games")]
    Size(usize),
    #[error("one action is needed for each game")]
    Count,
    #[error("game {game} cannot play {action}: {cause}")]
    Illegal {
        game: usize,
        action: i64,
        cause: MoveError,
    },
}

/// What a move led to.
#[derive(Clone, Copy)]
pub enum StepResult {
    GoesOn = 0,
    Won = 1,
    Drawn = 2,
}

/// A batch of games. It keeps no `Position`, because the line counts of a position cost several
/// times as much as a move does here.
pub struct Batch {
    shape: Shape,
    /// The cell at each index. The lookup saves a division.
    cells: Vec<Cell>,
    /// The number of moves made in each game.
    plies: Vec<usize>,
    /// The side to move in each game.
    turns: Vec<Mark>,
    /// The boards one after another, with a mark or 0 for each cell.
    boards: Vec<u8>,
    /// The same layout as `boards`, with 1 for each legal move.
    masks: Vec<u8>,
    rng: ChaCha8Rng,
}

fn byte(mark: Mark) -> u8 {
    match mark {
        Mark::X => 1,
        Mark::O => (-1i8).cast_unsigned(),
    }
}

fn mark_of(byte: u8) -> Option<Mark> {
    match byte {
        0 => None,
        1 => Some(Mark::X),
        _ => Some(Mark::O),
    }
}

impl Batch {
    /// x starts every game.
    pub fn new(shape: Shape, games: usize, seed: u64) -> Result<Batch, BatchError> {
        let area = shape.area();
        let max_games = MAX_GAMES.min(MAX_CELLS / area);
        if !(1..=max_games).contains(&games) {
            return Err(BatchError::Size(max_games));
        }
        Ok(Batch {
            shape,
            cells: shape.cells().collect(),
            plies: vec![0; games],
            turns: vec![Mark::X; games],
            boards: vec![0; games * area],
            masks: vec![1; games * area],
            rng: ChaCha8Rng::seed_from_u64(seed),
        })
    }

    pub fn boards(&self) -> &[u8] {
        &self.boards
    }

    pub fn masks(&self) -> &[u8] {
        &self.masks
    }

    pub fn turns(&self) -> Vec<u8> {
        self.turns.iter().copied().map(byte).collect()
    }

    pub fn reset(&mut self) {
        (0..self.plies.len()).for_each(|game| self.restart(game));
    }

    /// Picks a uniformly random legal action for each game.
    pub fn random_actions(&mut self) -> impl Iterator<Item = i64> {
        let area = self.shape.area();
        self.masks.chunks_exact(area).map(|mask| {
            loop {
                let action = self.rng.random_range(0..mask.len() as u32);
                if mask[action as usize] == 1 {
                    return action.into();
                }
            }
        })
    }

    /// Plays all of the actions or none. A game that ends begins again.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<StepResult>, BatchError> {
        if actions.len() != self.plies.len() {
            return Err(BatchError::Count);
        }
        for (game, &action) in actions.iter().enumerate() {
            self.check(game, action)
                .map_err(|cause| BatchError::Illegal {
                    game,
                    action,
                    cause,
                })?;
        }
        let play = |(game, &action)| self.play(game, action as usize);
        Ok(actions.iter().enumerate().map(play).collect())
    }

    fn check(&self, game: usize, action: i64) -> Result<(), MoveError> {
        let area = self.shape.area();
        let index = usize::try_from(action).ok().filter(|&index| index < area);
        let index = index.ok_or(MoveError::OffBoard)?;
        if self.masks[game * area + index] == 1 {
            return Ok(());
        }
        let board = &self.boards[game * area..][..area];
        let foul = (board[index] == 0).then(|| self.foul(board, index));
        Err(foul
            .flatten()
            .map_or(MoveError::Taken, MoveError::Forbidden))
    }

    fn foul(&self, board: &[u8], index: usize) -> Option<Foul> {
        let mark_at = |cell| mark_of(board[self.shape.index(cell)]);
        renju::foul(self.shape, mark_at, self.cells[index])
    }

    fn play(&mut self, game: usize, index: usize) -> StepResult {
        let (area, mark) = (self.shape.area(), self.turns[game]);
        let board = &mut self.boards[game * area..][..area];
        board[index] = byte(mark);
        self.masks[game * area + index] = 0;
        self.plies[game] += 1;
        self.turns[game] = mark.other();
        let result = if self
            .shape
            .wins_at(self.cells[index], mark, |index| mark_of(board[index]))
        {
            StepResult::Won
        } else if self.plies[game] < area {
            // x passes if every empty cell is forbidden.
            while !self.update_mask(game) {
                self.turns[game] = self.turns[game].other();
            }
            return StepResult::GoesOn;
        } else {
            StepResult::Drawn
        };
        self.restart(game);
        result
    }

    /// Marks the legal moves on a board that is not full, and returns whether there are any.
    /// Forbidden cells can change with every move.
    fn update_mask(&mut self, game: usize) -> bool {
        let (area, rule) = (self.shape.area(), self.shape.rule());
        if !rule.restricts(Mark::X) {
            return true;
        }
        let is_restricted = rule.restricts(self.turns[game]);
        let board = &self.boards[game * area..][..area];
        let mut has_move = false;
        for index in 0..area {
            let is_legal =
                board[index] == 0 && !(is_restricted && self.foul(board, index).is_some());
            self.masks[game * area + index] = is_legal.into();
            has_move |= is_legal;
        }
        has_move
    }

    fn restart(&mut self, game: usize) {
        let area = self.shape.area();
        self.plies[game] = 0;
        self.turns[game] = Mark::X;
        self.boards[game * area..][..area].fill(0);
        self.masks[game * area..][..area].fill(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tictactoe_rules::{Outcome, Position, Rule};

    #[test]
    fn a_batch_plays_as_a_position_does() {
        let mut passes = 0;
        let sizes = [
            (1, 1, 1),
            (2, 3, 1),
            (3, 3, 2),
            (3, 3, 3),
            (2, 9, 4),
            (7, 7, 4),
            (1, 9, 5),
            (6, 5, 5),
            (7, 7, 5),
            (9, 9, 5),
        ];
        for (&rule, (rows, cols, line)) in Rule::ALL
            .iter()
            .flat_map(|rule| sizes.map(|size| (rule, size)))
        {
            let shape = Shape::new(rows, cols).unwrap().with_line(line).unwrap();
            let Ok(shape) = shape.with_rule(rule) else {
                assert!(rule.needs_five() && line != 5);
                continue;
            };
            let mut batch = Batch::new(shape, 1, 1).unwrap();
            let mut position = Position::start(shape, Mark::X);
            // Random play seldom leaves x only forbidden cells.
            let steps = if rule == Rule::Renju && rows == 7 {
                100_000
            } else {
                10_000
            };
            for _ in 0..steps {
                for (action, cell) in (0..).zip(shape.cells()) {
                    let expected = position.board().check_move(cell, position.turn());
                    assert_eq!(batch.check(0, action), expected, "{position}");
                }
                let action = batch.random_actions().next().unwrap();
                let mover = position.turn();
                assert_eq!(batch.turns(), [byte(mover)], "{position}");
                position.play(shape.cell(action as usize)).unwrap();
                passes += usize::from(position.turn() == mover);
                match (batch.step(&[action]).unwrap()[0], position.outcome()) {
                    (StepResult::GoesOn, None) => continue,
                    (StepResult::Drawn, Some(Outcome::Draw)) => {}
                    (StepResult::Won, Some(Outcome::Win(mark))) if mark != position.turn() => {}
                    _ => panic!("{position}"),
                }
                position = Position::start(shape, Mark::X);
            }
        }
        assert!(passes > 0);
    }
}
