//! Many self-play games that advance together, stored as flat arrays for machine learning.
//!
//! An action is the index of a cell in reading order. A mark is a byte: 1 for x, and -1 for o.

use rand::RngExt;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use tictactoe_rules::{Board, Cell, Foul, FoulHint, Mark, MoveError, Position, Shape, renju};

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
    #[error("there is no game {game}: the batch has {games}")]
    NoSuchGame { game: i64, games: usize },
    #[error("one board and one turn are needed for each game that is set")]
    Boards,
    #[error("game {0} cannot be set: a cell is 1, -1 or 0, and a turn is 1 or -1")]
    NotAMark(usize),
    #[error("game {0} cannot be set to a finished position")]
    Finished(usize),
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
#[derive(Clone)]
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
    /// The same layout under renju, and empty under the other rules.
    foul_hints: Vec<FoulHint>,
    rng: ChaCha8Rng,
}

/// The byte that stands for a mark.
pub fn byte(mark: Mark) -> u8 {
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
        let has_fouls = shape.rule().restricts(Mark::X);
        Ok(Batch {
            shape,
            cells: shape.cells().collect(),
            plies: vec![0; games],
            turns: vec![Mark::X; games],
            boards: vec![0; games * area],
            masks: vec![1; games * area],
            foul_hints: vec![FoulHint::default(); usize::from(has_fouls) * games * area],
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

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let boards = self.boards.chunks_exact(self.shape.area());
        let position = |(bytes, &turn)| Position::new(self.board_of(bytes), turn);
        boards.zip(&self.turns).map(position)
    }

    fn board_of(&self, bytes: &[u8]) -> Board {
        let mut board = Board::empty(self.shape);
        for (&cell, &byte) in self.cells.iter().zip(bytes) {
            if let Some(mark) = mark_of(byte) {
                board.place(cell, mark).expect("the cell is empty");
            }
        }
        board
    }

    /// The seed of the random numbers, and how many words of them have been used.
    pub fn random_state(&self) -> ([u8; 32], u128) {
        (self.rng.get_seed(), self.rng.get_word_pos())
    }

    pub fn set_random_state(&mut self, (seed, used): ([u8; 32], u128)) {
        self.rng = ChaCha8Rng::from_seed(seed);
        self.rng.set_word_pos(used);
    }

    /// Gives each of `games` its board and its turn. After an error no game has changed. If x has
    /// only forbidden cells, it passes.
    pub fn set(&mut self, games: &[i64], boards: &[u8], turns: &[u8]) -> Result<(), BatchError> {
        let area = self.shape.area();
        if turns.len() != games.len() || boards.len() != games.len() * area {
            return Err(BatchError::Boards);
        }
        let given = games.iter().zip(boards.chunks_exact(area)).zip(turns);
        let checked = given.map(|((&game, board), &turn)| self.check_start(game, board, turn));
        let checked: Vec<(usize, Mark)> = checked.collect::<Result<_, _>>()?;
        for ((game, turn), board) in checked.into_iter().zip(boards.chunks_exact(area)) {
            self.restart(game);
            for (index, &byte) in board.iter().enumerate() {
                if let Some(mark) = mark_of(byte) {
                    self.place(game, index, mark);
                }
            }
            self.give_turn(game, turn);
        }
        Ok(())
    }

    /// Returns the game's index and the side to move, if a game can go on from this board.
    fn check_start(&self, game: i64, board: &[u8], turn: u8) -> Result<(usize, Mark), BatchError> {
        let games = self.plies.len();
        let index = usize::try_from(game).ok().filter(|&index| index < games);
        let game = index.ok_or(BatchError::NoSuchGame { game, games })?;
        let is_valid = |&value: &u8| mark_of(value).map_or(0, byte) == value;
        let turn = mark_of(turn).filter(|_| is_valid(&turn) && board.iter().all(is_valid));
        let turn = turn.ok_or(BatchError::NotAMark(game))?;
        if self.board_of(board).outcome().is_some() {
            return Err(BatchError::Finished(game));
        }
        Ok((game, turn))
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
        self.place(game, index, mark);
        let board = &self.boards[game * area..][..area];
        let result = if self
            .shape
            .wins_at(self.cells[index], mark, |index| mark_of(board[index]))
        {
            StepResult::Won
        } else if self.plies[game] < area {
            self.give_turn(game, mark.other());
            return StepResult::GoesOn;
        } else {
            StepResult::Drawn
        };
        self.restart(game);
        result
    }

    fn place(&mut self, game: usize, index: usize, mark: Mark) {
        let area = self.shape.area();
        let board = &mut self.boards[game * area..][..area];
        board[index] = byte(mark);
        self.masks[game * area + index] = 0;
        self.plies[game] += 1;
        if let Some(hints) = self.foul_hints.get_mut(game * area..(game + 1) * area) {
            let mark_at = |index: usize| mark_of(board[index]);
            FoulHint::update(hints, self.shape, mark_at, self.cells[index]);
        }
    }

    /// Gives `turn` the move on a board that is not full. x passes if every empty cell is forbidden.
    fn give_turn(&mut self, game: usize, turn: Mark) {
        self.turns[game] = turn;
        if !self.foul_hints.is_empty() && !self.update_mask(game) {
            self.give_turn(game, turn.other());
        }
    }

    /// Marks the legal moves under renju, where forbidden cells can change with every move. It
    /// returns whether there are any.
    fn update_mask(&mut self, game: usize) -> bool {
        /// This many hints are tested at once, with vector instructions.
        const CHUNK: usize = 16;
        let area = self.shape.area();
        let board = &self.boards[game * area..][..area];
        for (legal, &byte) in self.masks[game * area..][..area].iter_mut().zip(board) {
            *legal = (byte == 0).into();
        }
        if !self.shape.rule().restricts(self.turns[game]) {
            return true;
        }
        let mut legal_moves = area - self.plies[game];
        let (chunks, rest) = self.foul_hints[game * area..][..area].as_chunks::<CHUNK>();
        let has_foul = |hints: &[FoulHint; CHUNK]| {
            hints
                .iter()
                .fold(false, |any, hint| any | hint.may_be_foul())
        };
        let likely = chunks
            .iter()
            .enumerate()
            .filter(|(_, hints)| has_foul(hints));
        let likely = likely.map(|(number, hints)| (number, &hints[..]));
        for (number, hints) in likely.chain([(chunks.len(), rest)]) {
            for (index, hint) in (number * CHUNK..).zip(hints) {
                if hint.may_be_foul() && self.foul(board, index).is_some() {
                    self.masks[game * area + index] = 0;
                    legal_moves -= 1;
                }
            }
        }
        legal_moves > 0
    }

    fn restart(&mut self, game: usize) {
        let area = self.shape.area();
        let cells = game * area..(game + 1) * area;
        self.plies[game] = 0;
        self.turns[game] = Mark::X;
        self.boards[cells.clone()].fill(0);
        self.masks[cells.clone()].fill(1);
        if let Some(hints) = self.foul_hints.get_mut(cells) {
            hints.fill(FoulHint::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tictactoe_rules::{Outcome, Rule};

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

    #[test]
    fn a_batch_that_is_set_to_another_plays_on_as_that_one_does() {
        for (side, rule) in [(5, Rule::Freestyle), (9, Rule::Caro), (15, Rule::Renju)] {
            let shape = Shape::new(side, side).unwrap().with_line(5).unwrap();
            let shape = shape.with_rule(rule).unwrap();
            let [mut batch, mut copy] = [1, 2].map(|seed| Batch::new(shape, 8, seed).unwrap());
            let games: Vec<i64> = (0..8).collect();
            for _ in 0..300 {
                copy.set(&games, batch.boards(), &batch.turns()).unwrap();
                copy.set_random_state(batch.random_state());
                for batch in [&mut batch, &mut copy] {
                    let actions: Vec<i64> = batch.random_actions().collect();
                    batch.step(&actions).unwrap();
                }
                assert_eq!(batch.boards(), copy.boards());
                assert_eq!(batch.masks(), copy.masks());
                for (position, mask) in batch.positions().zip(batch.masks().chunks(side * side)) {
                    let legal = shape.cells().filter(|&cell| mask[shape.index(cell)] == 1);
                    assert!(legal.eq(position.legal_moves()), "{position}");
                }
            }
        }
    }
}
