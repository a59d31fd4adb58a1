//! The position under search, with what the fitted weights make of it.

use super::score::{Eval, MAX_STATIC_EVAL};
use crate::eval::patterns::{Grid, MoveKind, PatternCode, Point};
use crate::eval::weights::{Accumulator, HIDDEN, Weights, distance_class};
use crate::rules::{Mark, Position};

/// Far from every point, and so the place of a move that was not made.
const NOWHERE: (u8, u8) = (200, 200);

#[derive(Clone, Copy)]
struct Frame {
    /// By mark.
    accumulators: [Accumulator; 2],
    /// The last move and the one before; 0 for none.
    recent: [Point; 2],
}

#[derive(Clone)]
pub(crate) struct SearchState<'a> {
    pub grid: Grid,
    pub turn: Mark,
    pub(in crate::engine) weights: &'a Weights,
    places: Vec<(u8, u8)>,
    frames: Vec<Frame>,
    frame: Frame,
}

impl<'a> SearchState<'a> {
    pub(in crate::engine) fn new(position: &Position, weights: &'a Weights) -> SearchState<'a> {
        let grid = Grid::new(position.board());
        let mut places = vec![NOWHERE; grid.size()];
        let mut accumulators = [[0; 2 * HIDDEN]; 2];
        for cell in position.shape().cells() {
            let point = grid.point(cell);
            places[point] = (cell.row as u8, cell.col as u8);
            for mark in Mark::BOTH {
                weights.replace(
                    &mut accumulators[mark.index()],
                    PatternCode::default(),
                    grid.code(point, mark),
                );
            }
        }
        SearchState {
            grid,
            turn: position.turn(),
            weights,
            places,
            frames: Vec::new(),
            frame: Frame {
                accumulators,
                recent: [0; 2],
            },
        }
    }

    /// Point 0 passes.
    #[inline]
    pub fn play(&mut self, point: Point) {
        self.frames.push(self.frame);
        self.frame.recent = [point, self.frame.recent[0]];
        if point != 0 {
            let (weights, mut accumulators) = (self.weights, self.frame.accumulators);
            self.grid.place_with(point, self.turn, |old, new| {
                weights.replace(&mut accumulators[0], old[0], new[0]);
                weights.replace(&mut accumulators[1], old[1], new[1]);
            });
            self.frame.accumulators = accumulators;
        }
        self.turn = self.turn.other();
    }

    #[inline]
    pub fn undo(&mut self) {
        if self.frame.recent[0] != 0 {
            self.grid.undo();
        }
        self.frame = self.frames.pop().expect("a move to take back");
        self.turn = self.turn.other();
    }

    pub fn last_move(&self) -> Point {
        self.frame.recent[0]
    }

    pub fn hash(&self) -> u64 {
        self.grid.hash(self.turn)
    }

    #[inline]
    pub fn evaluate(&self) -> Eval {
        let [mover, waiter] =
            [self.turn, self.turn.other()].map(|mark| &self.frame.accumulators[mark.index()]);
        self.weights
            .evaluate(mover, waiter)
            .clamp(-MAX_STATIC_EVAL, MAX_STATIC_EVAL)
    }

    /// Whether the opponent threatens a fork.
    #[inline]
    pub fn faces_fork(&self) -> bool {
        !self
            .grid
            .moves(self.turn.other(), MoveKind::Fork)
            .is_empty()
    }

    /// What the policy looks at: the mover's and the opponent's code, and the distances from the last two moves.
    #[inline]
    pub fn move_features(&self, point: Point) -> ([usize; 2], [usize; 2]) {
        let codes = [self.turn, self.turn.other()].map(|mark| self.grid.code(point, mark).index());
        (
            codes,
            self.frame
                .recent
                .map(|recent| distance_class(self.places[point], self.places[recent])),
        )
    }

    #[inline]
    pub fn rank(&self, point: Point, faces_fork: bool) -> i32 {
        let policy = &self.weights.policies[usize::from(faces_fork)];
        let (codes, distances) = self.move_features(point);
        (0..2)
            .map(|i| {
                i32::from(policy.codes[i][codes[i]]) + i32::from(policy.distances[i][distances[i]])
            })
            .sum()
    }

    /// The plies to a win that the patterns show without search. The opponent must have no five to make.
    #[inline]
    pub fn static_win(&self) -> Option<usize> {
        let has = |mark, kind| !self.grid.moves(mark, kind).is_empty();
        if has(self.turn, MoveKind::Fork) {
            return Some(3);
        }
        (has(self.turn, MoveKind::Double) && !has(self.turn.other(), MoveKind::Four)).then_some(5)
    }

    /// Calls `visit` with each move worth a look: against a fork, those that stop every fork or make a four.
    #[inline]
    pub fn for_each_candidate(&self, mut visit: impl FnMut(Point)) {
        let (grid, mover, waiter) = (&self.grid, self.turn, self.turn.other());
        let forks = grid.moves(waiter, MoveKind::Fork);
        let Some(first) = forks.first() else {
            return grid
                .moves(mover, MoveKind::Near)
                .union(grid.moves(waiter, MoveKind::Near))
                .for_each(visit);
        };
        let answers = |fork: Point| {
            let (mut points, mut count) = ([fork; 3], 0);
            grid.for_each_completion(fork, waiter, |completion| {
                points[1 + count % 2] = completion;
                count += 1;
            });
            if count == 2 { points } else { [fork, 0, 0] }
        };
        let mut blocks = answers(first);
        for answers in forks.iter().skip(1).map(answers) {
            blocks = blocks.map(|block| if answers.contains(&block) { block } else { 0 });
        }
        blocks
            .into_iter()
            .filter(|&block| block != 0 && !grid.is(block, mover, MoveKind::Four))
            .for_each(&mut visit);
        grid.moves(mover, MoveKind::Four).iter().for_each(visit);
    }
}
