//! Samples the positions of a board that has too many to list.
//!
//! Random play on a large board hardly ever makes a threat, so most of a sample is built around
//! lines that lack one mark.

use super::positions::Filter;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};
use std::collections::HashSet;
use std::hash::BuildHasher;
use tictactoe_rules::{Board, Cell, DIRECTIONS, Line, Mark, Position, Shape};
use tictactoe_search::engine::{Engine, Level};

/// Random games stop here, so that a huge board costs no more than a large one.
const MAX_GAME_LENGTH: usize = 400;
/// How many of a game's last positions count as its end.
const ENDGAME_LENGTH: usize = 3;
/// If positions keep repeating, sampling gives up after this many attempts for each one wanted.
const ATTEMPTS_PER_POSITION: usize = 10;
/// How many random places are tried for a line or a mark before a position is given up.
const ATTEMPTS_PER_PLACE: usize = 30;
/// A built position has at most this many marks of each side beyond those that it needs.
const MAX_EXTRA_MARKS: usize = 20;

#[derive(Clone, Copy)]
enum Recipe {
    Win,
    Block,
    WinAndBlock,
    /// A position of a random game with nothing to win or block at once.
    Quiet,
    /// One of the last positions of a random game.
    Endgame,
}

/// A sample takes these in turn, so that a small one has every kind too.
const RECIPES: [Recipe; 5] = [
    Recipe::Win,
    Recipe::Block,
    Recipe::Quiet,
    Recipe::WinAndBlock,
    Recipe::Endgame,
];

/// Yields up to `count` different unfinished positions that play can reach. They are made lazily,
/// since a large sample might not fit in memory.
pub(super) fn sample(
    shape: Shape,
    filter: Filter,
    count: usize,
    seed: u64,
) -> impl Iterator<Item = Position> {
    let mut sampler = Sampler::new(shape, filter, seed);
    let mut seen = HashSet::new();
    (0..ATTEMPTS_PER_POSITION * count)
        .filter_map(move |attempt| sampler.position(attempt))
        .filter(move |position| {
            filter.accepts(position) && seen.insert(seen.hasher().hash_one(position))
        })
        .take(count)
}

/// The lines that run in one direction.
struct Lines {
    all: Vec<Line>,
    /// The lines that end at an edge, where a bot's loops tend to be off by one.
    at_edge: Vec<Line>,
}

struct Sampler {
    shape: Shape,
    filter: Filter,
    /// There is one entry for each direction in which a line fits.
    directions: Vec<Lines>,
    rng: ChaCha8Rng,
}

impl Sampler {
    fn new(shape: Shape, filter: Filter, seed: u64) -> Sampler {
        let is_at_edge = |line: &Line| line.ends(shape).iter().any(|&end| !shape.contains(end));
        let lines = |direction| {
            let all = Vec::from_iter(shape.lines().filter(|line| line.direction == direction));
            let at_edge = all.iter().copied().filter(is_at_edge).collect();
            (!all.is_empty()).then_some(Lines { all, at_edge })
        };
        Sampler {
            shape,
            filter,
            directions: (0..DIRECTIONS.len()).filter_map(lines).collect(),
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn position(&mut self, attempt: usize) -> Option<Position> {
        let mut choose = |wanted: Option<Mark>, marks: &[Mark]| {
            wanted.or_else(|| marks.choose(&mut self.rng).copied())
        };
        let first = choose(self.filter.first, self.shape.rule().starters())?;
        let turn = choose(self.filter.turn, &Mark::BOTH)?;
        let direction = (attempt / RECIPES.len()).checked_rem(self.directions.len());
        match RECIPES[attempt % RECIPES.len()] {
            Recipe::Win => self.build(first, turn, &[turn], direction?),
            Recipe::Block => self.build(first, turn, &[turn.other()], direction?),
            Recipe::WinAndBlock => self.build(first, turn, &[turn, turn.other()], direction?),
            Recipe::Quiet => {
                let (position, moves) = self.random_game(first);
                let undone = self.rng.random_range(1..=moves.len());
                rewind(position, &moves, undone, |position| {
                    position.turn() == turn && position.board().obvious_move(turn).is_none()
                })
            }
            Recipe::Endgame => {
                let (position, moves) = self.random_game(first);
                let undone = self.rng.random_range(1..=ENDGAME_LENGTH.min(moves.len()));
                rewind(position, &moves, undone, |at| self.filter.accepts(at))
            }
        }
    }

    /// Returns the last position of a random game, and its moves.
    fn random_game(&mut self, first: Mark) -> (Position, Vec<Cell>) {
        let mut position = Position::start(self.shape, first);
        let mut moves = Vec::new();
        let mut engine = Engine::new(Level::Random, self.rng.random());
        while moves.len() < MAX_GAME_LENGTH
            && let Some(cell) = engine.choose(&position)
            && position.play(cell).is_ok()
        {
            moves.push(cell);
        }
        (position, moves)
    }

    /// Builds a position in which the `owners`, and nobody else, are one move from a win. The first
    /// owner's line runs in `direction`.
    fn build(
        &mut self,
        first: Mark,
        turn: Mark,
        owners: &[Mark],
        direction: usize,
    ) -> Option<Position> {
        let mut board = Board::empty(self.shape);
        let mut gaps = vec![self.add_threat(&mut board, owners[0], Some(direction), &[])?];
        for &owner in &owners[1..] {
            gaps.push(self.add_threat(&mut board, owner, None, &gaps)?);
        }

        // The side that started has one mark more when it is the other's turn.
        let lead = |mark| usize::from(mark == first && turn != first);
        let needed = |mark| board.count(mark).saturating_sub(lead(mark));
        let most_extra = MAX_EXTRA_MARKS.min(board.empty_count() / 4);
        // Few marks are likelier than many, so that a student is shown simple boards.
        let limit = self.rng.random_range(0..=most_extra);
        let rounds = needed(Mark::X).max(needed(Mark::O)) + self.rng.random_range(0..=limit);
        for mark in Mark::BOTH {
            while board.count(mark) < rounds + lead(mark) {
                self.add_quiet_mark(&mut board, mark)?;
            }
        }
        let is_as_planned = |mark| board.threats(mark).next().is_some() == owners.contains(&mark);
        if !Mark::BOTH.into_iter().all(is_as_planned) {
            return None;
        }
        self.play_out(&board, first)
    }

    /// Fills all but one cell of an empty line that avoids the other lines' `gaps`, and returns
    /// that cell.
    fn add_threat(
        &mut self,
        board: &mut Board,
        owner: Mark,
        direction: Option<usize>,
        gaps: &[Cell],
    ) -> Option<Cell> {
        let (shape, last) = (self.shape, self.shape.line() - 1);
        let is_free = |board: &Board, cell| board.check_free(cell).is_ok() && !gaps.contains(&cell);
        let line = (0..ATTEMPTS_PER_PLACE)
            .filter_map(|_| self.random_line(direction))
            .find(|line| line.cells(shape).all(|cell| is_free(board, cell)))?;
        // A long line would otherwise hardly ever have its gap at an end.
        let gap = match self.rng.random_range(0..10) {
            0 => 0,
            1 => last,
            _ => self.rng.random_range(0..=last),
        };
        let mut cells: Vec<Cell> = line.cells(shape).collect();
        let gap_cell = cells.remove(gap);
        for cell in cells {
            board.place(cell, owner).ok()?;
        }
        // A run that is open at both ends cannot be stopped, so no answer to it would be wrong.
        // With a line of two, a mark that closed it would be a threat itself.
        let [before, after] = line.ends(shape);
        for (is_open, end) in [(gap == last, before), (gap == 0, after)] {
            if is_open && shape.line() > 2 && is_free(board, end) {
                board.place(end, owner.other()).ok()?;
            }
        }
        Some(gap_cell)
    }

    fn random_line(&mut self, direction: Option<usize>) -> Option<Line> {
        let lines = match direction {
            Some(direction) => &self.directions[direction],
            None => self.directions.choose(&mut self.rng)?,
        };
        let lines = if self.rng.random_ratio(1, 3) {
            &lines.at_edge
        } else {
            &lines.all
        };
        lines.choose(&mut self.rng).copied()
    }

    /// Adds a mark that neither makes a threat nor ends one.
    fn add_quiet_mark(&mut self, board: &mut Board, mark: Mark) -> Option<()> {
        let threats = |board: &Board| Mark::BOTH.map(|mark| board.threats(mark).count());
        let before = threats(board);
        for _ in 0..ATTEMPTS_PER_PLACE {
            let cell = self.shape.cell(self.rng.random_range(0..self.shape.area()));
            if board.place(cell, mark).is_ok() {
                if threats(board) == before && board.winner().is_none() {
                    return Some(());
                }
                board.remove(cell);
            }
        }
        None
    }

    /// Plays the board's marks in turn, which shows that the rule lets a game reach it.
    fn play_out(&mut self, board: &Board, first: Mark) -> Option<Position> {
        let mut cells = [Vec::new(), Vec::new()];
        for (cell, mark) in board.marks() {
            cells[mark.index()].push(cell);
        }
        for cells in &mut cells {
            cells.shuffle(&mut self.rng);
        }
        let mut position = Position::start(self.shape, first);
        while let Some(cell) = cells[position.turn().index()].pop() {
            position.play(cell).ok()?;
        }
        (position.board() == board && position.outcome().is_none()).then_some(position)
    }
}

/// Takes back at least `undone` of a game's moves, and goes on until the position `is_wanted`.
fn rewind(
    mut position: Position,
    moves: &[Cell],
    undone: usize,
    is_wanted: impl Fn(&Position) -> bool,
) -> Option<Position> {
    for (count, &cell) in (1..).zip(moves.iter().rev()) {
        position.take_back(cell);
        if count >= undone && is_wanted(&position) {
            return Some(position);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use tictactoe_rules::Rule;

    fn shape(rows: usize, cols: usize, line: usize, rule: Rule) -> Shape {
        let shape = Shape::new(rows, cols).unwrap().with_line(line).unwrap();
        shape.with_rule(rule).unwrap()
    }

    #[test]
    fn every_rule_has_each_kind_in_each_direction_with_the_gap_anywhere() {
        for &rule in Rule::ALL {
            let shape = shape(15, 15, 5, rule);
            let (mut kinds, mut gaps, mut edges) = (HashSet::new(), HashSet::new(), HashSet::new());
            for position in sample(shape, Filter::default(), 1000, 0) {
                let (board, turn) = (position.board(), position.turn());
                let [win, threat] = [turn, turn.other()].map(|mark| board.threats(mark).next());
                let line = win.or(threat);
                let direction = line.map(|line| line.direction);
                kinds.insert((turn, win.is_some(), threat.is_some(), direction));
                let Some(line) = line else { continue };
                let gap = line.cells(shape).position(|cell| board.get(cell).is_none());
                gaps.insert((win.is_some(), direction, gap));
                edges.insert((direction, line.ends(shape).map(|end| shape.contains(end))));
            }
            assert_eq!((kinds.len(), gaps.len()), (2 * 13, 2 * 4 * 5), "{rule}");
            assert!(edges.len() >= 4 * 3, "{rule}");
        }
    }

    #[test]
    fn a_sample_is_full_legal_and_repeatable_on_odd_boards_and_under_any_filter() {
        let marks = [None, Some(Mark::X), Some(Mark::O)];
        for shape in [
            shape(4, 4, 4, Rule::Freestyle),
            shape(9, 9, 2, Rule::Freestyle),
            shape(1, 60, 60, Rule::Freestyle),
            shape(2, 40, 7, Rule::Standard),
            shape(5, 5, 5, Rule::Caro),
        ] {
            for (turn, first) in marks.into_iter().flat_map(|a| marks.map(|b| (a, b))) {
                let sample = || Vec::from_iter(sample(shape, Filter { turn, first }, 40, 3));
                let positions = sample();
                assert_eq!((positions.len(), &positions), (40, &sample()));
                for position in positions {
                    let (board, mover) = (position.board(), position.turn());
                    let starter = match board.count(mover.other()) - board.count(mover) {
                        0 => mover,
                        1 => mover.other(),
                        _ => panic!("{position}"),
                    };
                    assert!(position.outcome().is_none());
                    assert_eq!(turn.unwrap_or(mover), mover);
                    assert_eq!(first.unwrap_or(starter), starter);
                }
            }
        }
    }
}
