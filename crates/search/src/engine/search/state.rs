//! The position that is being searched, with its evaluation and its policy scores.
//! The small network is the one in `eval/weights.rs`. The terms *point*, *code*, *fork* and
//! *completion* are explained in `eval/patterns/mod.rs`.

use super::score::{Eval, MAX_STATIC_EVAL};
use crate::eval::conv::{Evaluation, Swing};
use crate::eval::patterns::{Grid, MoveKind, PatternCode, Point};
use crate::eval::weights::{Accumulator, HIDDEN, Policy, Weights, distance_class};
use tictactoe_rules::{Mark, Position};

/// The coordinates of a missing move, which are in the farthest distance class from every cell.
const FAR_AWAY: (u8, u8) = (200, 200);

/// What is copied on each move, to be restored when it is taken back.
#[derive(Clone, Copy)]
struct Frame {
    /// The small network's accumulator for each mark.
    accumulators: [Accumulator; 2],
    /// `None` at the root and after a null move.
    last_move: Option<Point>,
    /// The row and column of the last move and of the one before.
    recent: [(u8, u8); 2],
    /// The convolutional network's score minus the small one's, for the side to move, at the last
    /// position on this path where it was run.
    correction: Eval,
    /// How far that same evaluation expects a search to raise and to lower the score.
    swing: Swing,
}

/// The inputs of the policy tables for one move.
pub struct MoveFeatures {
    /// The indices of the mover's and the opponent's code.
    pub codes: [usize; 2],
    /// The distance classes from the last move and from the one before.
    pub distances: [usize; 2],
}

#[derive(Clone)]
pub struct SearchState<'a> {
    pub grid: Grid,
    pub turn: Mark,
    pub weights: &'a Weights,
    /// The row and column of each point. The lookup saves a division.
    coordinates: Vec<(u8, u8)>,
    earlier_frames: Vec<Frame>,
    frame: Frame,
}

impl<'a> SearchState<'a> {
    pub fn new(position: &Position, weights: &'a Weights) -> SearchState<'a> {
        let grid = Grid::new(position.board());
        let mut coordinates = vec![FAR_AWAY; grid.size()];
        let mut accumulators = [[0; 2 * HIDDEN]; 2];
        for cell in position.shape().cells() {
            let point = grid.point(cell);
            coordinates[point.index()] = (cell.row as u8, cell.col as u8);
            for mark in Mark::BOTH {
                let accumulator = &mut accumulators[mark.index()];
                weights.replace(accumulator, PatternCode::default(), grid.code(point, mark));
            }
        }
        SearchState {
            grid,
            turn: position.turn(),
            weights,
            coordinates,
            earlier_frames: Vec::new(),
            frame: Frame {
                accumulators,
                last_move: None,
                recent: [FAR_AWAY; 2],
                correction: 0,
                swing: Swing::default(),
            },
        }
    }

    /// `point` must be empty.
    #[inline]
    pub fn play(&mut self, point: Point) {
        let mover = self.turn;
        self.push_frame(Some(point), self.coordinates[point.index()]);
        let weights = self.weights;
        let mut accumulators = self.frame.accumulators;
        self.grid.place_with(point, mover, |old, new| {
            weights.replace(&mut accumulators[0], old[0], new[0]);
            weights.replace(&mut accumulators[1], old[1], new[1]);
        });
        self.frame.accumulators = accumulators;
    }

    /// Passes the turn.
    #[inline]
    pub fn play_null(&mut self) {
        self.push_frame(None, FAR_AWAY);
    }

    #[inline]
    fn push_frame(&mut self, last_move: Option<Point>, coordinates: (u8, u8)) {
        self.earlier_frames.push(self.frame);
        self.frame.last_move = last_move;
        self.frame.recent = [coordinates, self.frame.recent[0]];
        self.frame.correction = -self.frame.correction;
        self.frame.swing = self.frame.swing.for_the_other_side();
        self.turn = self.turn.other();
    }

    /// Takes back a move or a null move, of which there must be one.
    #[inline]
    pub fn undo(&mut self) {
        if self.frame.last_move.is_some() {
            self.grid.undo();
        }
        self.frame = self.earlier_frames.pop().expect("a move to take back");
        self.turn = self.turn.other();
    }

    /// Plays and takes back moves until the state has the moves of `grid`, which began as the same board,
    /// and `turn` is to move.
    pub fn follow(&mut self, grid: &Grid, turn: Mark) {
        let same = |(own, other): &(Point, Point)| {
            own == other && self.grid.mark_at(*own) == grid.mark_at(*own)
        };
        let common = self
            .grid
            .played()
            .zip(grid.played())
            .take_while(same)
            .count();
        while self.grid.played().len() > common
            || (self.last_move().is_none() && !self.earlier_frames.is_empty())
        {
            self.undo();
        }
        for point in grid.played().skip(common) {
            if grid.mark_at(point) != Some(self.turn) {
                self.play_null();
            }
            self.play(point);
        }
        if self.turn != turn {
            self.play_null();
        }
    }

    /// `None` at the root and after a null move.
    pub fn last_move(&self) -> Option<Point> {
        self.frame.last_move
    }

    #[inline]
    pub fn move_before_last(&self) -> Option<Point> {
        self.earlier_frames.last()?.last_move
    }

    pub fn hash(&self) -> u64 {
        self.grid.hash(self.turn)
    }

    /// The static evaluation.
    #[inline]
    pub fn evaluate(&self) -> Eval {
        (self.small_score() + self.frame.correction).clamp(-MAX_STATIC_EVAL, MAX_STATIC_EVAL)
    }

    /// Makes `evaluation` the static evaluation. The positions that follow get the same correction
    /// to the small network's score.
    #[inline]
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        self.frame.correction = Eval::from(evaluation.score) - self.small_score();
        self.frame.swing = evaluation.swing;
    }

    #[inline]
    pub fn swing(&self) -> Swing {
        self.frame.swing
    }

    #[inline]
    fn small_score(&self) -> Eval {
        let own = &self.frame.accumulators[self.turn.index()];
        let other = &self.frame.accumulators[self.turn.other().index()];
        self.weights.evaluate(own, other)
    }

    /// Whether the opponent threatens a fork.
    #[inline]
    pub fn faces_fork(&self) -> bool {
        self.grid.has_fork(self.turn.other())
    }

    #[inline(always)]
    pub fn move_features(&self, point: Point) -> MoveFeatures {
        let here = self.coordinates[point.index()];
        let marks = [self.turn, self.turn.other()];
        MoveFeatures {
            codes: marks.map(|mark| self.grid.code(point, mark).index()),
            distances: self.frame.recent.map(|there| distance_class(here, there)),
        }
    }

    /// How promising the move looks, as a logit times `SCORE_SCALE`.
    #[inline(always)]
    pub fn policy_score(&self, point: Point, faces_fork: bool) -> i32 {
        self.policy_score_with(&self.weights.policies[usize::from(faces_fork)], point)
    }

    /// Like `policy_score`, but with the given tables instead of the small network's.
    #[inline(always)]
    pub fn policy_score_with(&self, policy: &Policy, point: Point) -> i32 {
        let MoveFeatures { codes, distances } = self.move_features(point);
        i32::from(policy.codes[0][codes[0]])
            + i32::from(policy.codes[1][codes[1]])
            + i32::from(policy.distances[0][distances[0]])
            + i32::from(policy.distances[1][distances[1]])
    }

    /// The plies to a win that the patterns show without search. The opponent must have no five
    /// to make.
    #[inline]
    pub fn static_win(&self) -> Option<usize> {
        let grid = &self.grid;
        if grid.has_fork(self.turn) {
            Some(3)
        } else if grid.has(self.turn, MoveKind::Double)
            && !grid.has(self.turn.other(), MoveKind::Four)
            && !grid.rule.restricts(self.turn)
        {
            Some(5)
        } else {
            None
        }
    }

    /// Move generation. Against a fork, the candidates are the moves that stop every fork or make
    /// a four. Otherwise they are those on an open line with a mark of either side.
    #[inline]
    pub fn for_each_candidate(&self, mut visit: impl FnMut(Point)) {
        let grid = &self.grid;
        let mut forks = grid.forks(self.turn.other());
        let Some(first) = forks.next() else {
            let own = grid.moves(self.turn, MoveKind::Near);
            let other = grid.moves(self.turn.other(), MoveKind::Near);
            own.union(other).for_each(visit);
            return;
        };
        if grid.rule.blocked_ends_stop_a_line() {
            return self.for_each_caro_defence(visit);
        }
        let mut blocks = self.fork_blocks(first);
        for fork in forks {
            let also_needed = self.fork_blocks(fork);
            for block in &mut blocks {
                if !also_needed.contains(block) {
                    *block = None;
                }
            }
        }
        for block in blocks.into_iter().flatten() {
            // A block that makes a four comes with the other fours.
            if !grid.is(block, self.turn, MoveKind::Four) {
                visit(block);
            }
        }
        grid.moves(self.turn, MoveKind::Four).iter().for_each(visit);
    }

    /// Visits the mover's fours, and each move that interferes with all of the opponent's forks by
    /// taking the fork's point, a completion, or a cell at an end of one of its fours.
    fn for_each_caro_defence(&self, visit: impl FnMut(Point)) {
        let (grid, opponent) = (&self.grid, self.turn.other());
        let touching = |fork| {
            let mut points = vec![fork];
            grid.for_each_completion(fork, opponent, |point| points.push(point));
            grid.for_each_end_of_four(fork, opponent, |point| points.push(point));
            points
        };
        let common = grid
            .forks(opponent)
            .map(touching)
            .reduce(|mut common, points| {
                common.retain(|point| points.contains(point));
                common
            });
        let mut defences = common.unwrap_or_default();
        defences.extend(grid.moves(self.turn, MoveKind::Four).iter());
        defences.sort_unstable();
        defences.dedup();
        defences.into_iter().for_each(visit);
    }

    /// Returns the moves that stop the opponent's `fork`. Taking its point always does. So does
    /// taking a completion, if the fork would have only two.
    #[inline]
    fn fork_blocks(&self, fork: Point) -> [Option<Point>; 3] {
        let mut completions = [None; 2];
        let mut count = 0;
        self.grid
            .for_each_completion(fork, self.turn.other(), |point| {
                completions[count % 2] = Some(point);
                count += 1;
            });
        if count == 2 {
            [Some(fork), completions[0], completions[1]]
        } else {
            [Some(fork), None, None]
        }
    }
}
