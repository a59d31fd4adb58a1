//! Levels 1 to 10. They err as people do: they overlook threats, think about few moves, see little
//! of what follows, and misjudge what they see. None plays a move that looks bad to it.

use super::best::{LONG_LINE, is_far_from_any_line};
use super::ranking::{forks, ranked_cells};
use super::search::{self, Eval, Horizon, SearchState, is_mate};
use super::{Engine, Level, SeededRng, is_beside_a_mark};
use crate::budget::Meter;
use crate::eval::weights::BUILT_IN;
use tictactoe_rules::{Board, Cell, Line, Mark, Position};

/// The most for a glance. It needs far fewer, but for the longest runs of fours.
const GLANCE_NODES: u64 = 100_000;
const GLANCE_TABLE_BYTES: usize = 256 << 10;
const MATE_WEIGHT: Eval = 4;
/// Where a search would see nothing, it picks among one more move for each this much noise.
const NOISE_A_CHOICE: usize = 200;

/// What one level sees.
#[derive(Clone, Copy)]
struct Sight {
    /// How often in 1,000 it overlooks the plainest four, and the plainest three.
    misses_four: usize,
    misses_three: usize,
    thought: Thought,
}

#[derive(Clone, Copy)]
enum Thought {
    Glance(Glance),
    /// The search of `best`, for this many nodes.
    Search(u64),
}

#[derive(Clone, Copy)]
struct Glance {
    /// How many of the most promising moves it thinks about.
    breadth: usize,
    horizon: Horizon,
    /// It overrates each move by up to this much.
    noise: usize,
}

const fn glancing(
    misses: [usize; 2],
    breadth: usize,
    plies: i32,
    fours: u8,
    noise: usize,
) -> Sight {
    let horizon = Horizon { plies, fours };
    Sight {
        misses_four: misses[0],
        misses_three: misses[1],
        thought: Thought::Glance(Glance {
            breadth,
            horizon,
            noise,
        }),
    }
}

/// Tuned so that each scores about 70% against the one before: `cargo bench --bench coach`.
const SIGHTS: [Sight; 10] = [
    glancing([400, 800], 60, 1, 1, 20_000),
    glancing([330, 710], 34, 1, 1, 9_500),
    glancing([255, 615], 21, 1, 1, 4_700),
    glancing([185, 520], 14, 1, 1, 2_700),
    glancing([105, 400], 11, 1, 1, 1_400),
    glancing([35, 230], 10, 1, 1, 720),
    glancing([5, 85], 10, 1, 2, 330),
    glancing([0, 22], 10, 2, 3, 135),
    glancing([0, 5], 10, 4, 6, 40),
    Sight {
        misses_four: 0,
        misses_three: 0,
        thought: Thought::Search(30_000),
    },
];

impl Engine {
    /// The move of a numbered level in an unfinished position.
    pub(super) fn ladder_move(&mut self, position: &Position) -> Cell {
        let sight = SIGHTS[self.level.rung().expect("the level has a number")];
        let (board, turn) = (position.board(), position.turn());
        if let Some(cell) = self.rng.pick(&board.winning_moves(turn)) {
            return cell;
        }
        let seen = sight.perceive(position, &mut self.rng);
        let is_legal = |cell: &Cell| board.allows(*cell, turn);
        let mut cells = seen.board().obvious_moves(turn);
        cells.retain(is_legal);
        if cells.is_empty() {
            cells = ranked_cells(&seen, &mut self.rng);
            cells.retain(is_legal);
        }
        match (&cells[..], sight.thought) {
            ([], _) => self.rng.legal_move(position),
            (&[only], _) => only,
            (_, Thought::Glance(glance)) => self.best_looking(&seen, cells, glance),
            (_, Thought::Search(nodes)) => {
                let seed = self.rng.below(u32::MAX as usize) as u64;
                let budget = self.budget.only_nodes(nodes);
                Engine::new(Level::Best, seed)
                    .with_small_network()
                    .with_budget(budget)
                    .best_move(position)
                    .0
            }
        }
    }

    /// `cells` are in the order of their promise.
    fn best_looking(&mut self, seen: &Position, mut cells: Vec<Cell>, glance: Glance) -> Cell {
        keep_near_play(seen.board(), &mut cells);
        cells.truncate(glance.breadth);
        if is_far_from_any_line(seen) {
            let choices = 1 + glance.noise / NOISE_A_CHOICE;
            return cells[self.rng.below(choices.min(cells.len()))];
        }
        // What it saw in an earlier move would let it see further now.
        self.forget();
        self.table
            .prepare(seen.shape(), GLANCE_TABLE_BYTES, GLANCE_TABLE_BYTES);
        let meter = &mut Meter::start(&self.budget.only_nodes(GLANCE_NODES));
        let state = SearchState::new(seen, &BUILT_IN);
        let scores = search::score_each(state, &cells, &self.table, glance.horizon, meter);
        let misjudge = |score: Eval| {
            let error = self.rng.below(glance.noise + 1) as Eval;
            // No error outweighs a win or a loss that it has seen.
            if is_mate(score) {
                MATE_WEIGHT * score
            } else {
                score + error
            }
        };
        let judged = scores.into_iter().map(misjudge).zip(cells);
        // Of equals, the most promising.
        let best = judged.min_by_key(|&(score, _)| -score);
        best.expect("there are moves").1
    }
}

impl Sight {
    /// The position as it looks to the mover, who has no win in one. For each threat that is
    /// overlooked, one of its marks is missing.
    fn perceive(self, position: &Position, rng: &mut SeededRng) -> Position {
        let (mut board, turn) = (position.board().clone(), position.turn());
        let four = board.threats(turn.other()).next();
        if let Some(line) = four {
            overlook(&mut board, line, turn, self.misses_four, rng);
        }
        if board.threats(turn.other()).next().is_none() {
            for mark in [turn, turn.other()] {
                if let Some(line) = three(&board, mark) {
                    overlook(&mut board, line, turn, self.misses_three, rng);
                }
            }
        }
        Position::new(board, turn)
    }
}

/// A line on which `mark` could make a fork.
fn three(board: &Board, mark: Mark) -> Option<Line> {
    let fork = board.shape().index(*forks(board, mark).first()?);
    let has_fork = |&line: &Line| board.gaps(line).any(|gap| gap == fork);
    board.lines_lacking(mark, 2).into_iter().find(has_fork)
}

/// Takes a mark off `line`, `usually` times in 1,000. A diagonal and a gap between the marks each
/// add half as much again.
fn overlook(board: &mut Board, line: Line, viewer: Mark, usually: usize, rng: &mut SeededRng) {
    let marks: Vec<(usize, Cell)> = line
        .cells(board.shape())
        .enumerate()
        .filter(|&(_, cell)| board.get(cell).is_some())
        .collect();
    let (Some(&first), Some(&last)) = (marks.first(), marks.last()) else {
        return;
    };
    let is_split = last.0 - first.0 >= marks.len();
    let halves = 2 + usize::from(is_split) + usize::from(line.is_diagonal());
    if rng.below(1000) >= usually * halves / 2 {
        return;
    }
    let (_, cell) = [first, last][rng.below(2)];
    let mut without = board.clone();
    without.remove(cell);
    // Nobody forgets the mark that has stopped their own win.
    if without.threats(viewer).next().is_none() && without.winner().is_none() {
        *board = without;
    }
}

/// Drops the cells that are more than two away from every mark, unless that leaves none. Where
/// lines are long, a cell that far away can be as good as any.
fn keep_near_play(board: &Board, cells: &mut Vec<Cell>) {
    let is_near = |&cell: &Cell| is_beside_a_mark(board, cell);
    if board.shape().line() < LONG_LINE && cells.iter().any(is_near) {
        cells.retain(is_near);
    }
}
