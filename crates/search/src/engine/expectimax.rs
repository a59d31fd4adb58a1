//! Perfect play on tiny boards that also makes the most of a fallible opponent: minimax decides
//! value and distance, and expectimax against the `random` and `casual` levels breaks the ties.

use crate::geometry::open_lines;
use crate::solver::Verdict;
use tictactoe_rules::{Cell, Position};

const MAX_EMPTY: usize = 9;
const MAX_CELLS: usize = 25;

/// The indices of the side that moves are chosen for, and of its opponent.
const ENGINE: usize = 0;
const OPPONENT: usize = 1;

/// The score of a game that the engine has won. It is above any number of plies.
const WON: i32 = 100;

/// Whether a search of every line of play is so quick that it needs no budget.
pub(super) fn is_tiny(position: &Position) -> bool {
    let shape = position.shape();
    position.board().empty_count() <= MAX_EMPTY
        && shape.area() <= MAX_CELLS
        && shape.plays_as_freestyle()
}

/// The position's verdict, and every move that is best in value, distance and winning chances.
/// The position must be tiny and unfinished.
pub(super) fn best_moves(position: &Position) -> (Verdict, Vec<Cell>) {
    let cells: Vec<Cell> = position.board().empty_cells().collect();
    let mut search = Expectimax::new(position, &cells);
    let root = TinyNode {
        marks: [0; 2],
        key: 0,
        mover: ENGINE,
    };
    // Against a double threat every move loses as fast, but a block is what anyone would expect.
    let mut options: Vec<(Cell, NodeValue)> = members(search.casual_moves(root))
        .map(|place| (cells[place], search.move_value(root, place)))
        .collect();
    let best = best_of(options.iter().map(|&(_, value)| value));
    options.retain(|(_, value)| value.sort_key() == best.sort_key());
    let best_cells = options.into_iter().map(|(cell, _)| cell).collect();
    (best.verdict(), best_cells)
}

/// How a position stands for the engine.
#[derive(Clone, Copy)]
struct NodeValue {
    /// 0 for a draw. Otherwise `WON` less the plies to the end, negated for a loss.
    score: i32,
    /// The chances of winning against `random` and against `casual`.
    win_chances: [f64; 2],
}

impl NodeValue {
    fn game_over(score: i32) -> NodeValue {
        NodeValue {
            score,
            win_chances: [f64::from(score == WON); 2],
        }
    }

    /// Orders by value and distance first, and then by the sum of the two chances. The sum is
    /// rounded so that equal chances compare equal.
    fn sort_key(self) -> (i32, i64) {
        let chances = self.win_chances[0] + self.win_chances[1];
        (self.score, (chances * 1e9 + 0.5) as i64)
    }

    fn verdict(self) -> Verdict {
        let plies = (WON - self.score.abs()) as usize;
        match self.score {
            0 => Verdict::DRAW,
            1.. => Verdict::win_in(plies),
            _ => Verdict::loss_in(plies),
        }
    }
}

fn best_of(values: impl Iterator<Item = NodeValue>) -> NodeValue {
    values
        .max_by_key(|value| value.sort_key())
        .expect("an unfinished game has a move")
}

/// A bit for each cell that was empty at the root. The bit's number is the cell's *place*.
type CellSet = u16;

fn contains(set: CellSet, place: usize) -> bool {
    set & (1 << place) != 0
}

fn members(set: CellSet) -> impl Iterator<Item = usize> {
    (0..MAX_EMPTY).filter(move |&place| contains(set, place))
}

#[derive(Clone, Copy)]
struct TinyNode {
    /// The marks that each side has added since the root.
    marks: [CellSet; 2],
    /// The added marks as a number in base 3, which also determines whose turn it is.
    key: usize,
    mover: usize,
}

impl TinyNode {
    fn child(mut self, place: usize) -> TinyNode {
        self.marks[self.mover] |= 1 << place;
        self.key += 3usize.pow(place as u32) * (1 + self.mover);
        self.mover = 1 - self.mover;
        self
    }
}

struct Expectimax {
    all: CellSet,
    /// The empty cells of each side's open lines at the root.
    lines: [Vec<CellSet>; 2],
    /// `memo[key]` is the node's index in `values` plus one, or 0 if it has no value yet. Small
    /// entries make the table quick to clear.
    memo: Vec<u16>,
    values: Vec<NodeValue>,
}

impl Expectimax {
    /// `cells` must be the empty cells, in reading order.
    fn new(position: &Position, cells: &[Cell]) -> Expectimax {
        let board = position.board();
        let bit = |index| 1 << cells.partition_point(|&cell| board.shape().index(cell) < index);
        let lines = [position.turn(), position.turn().other()].map(|mark| {
            open_lines(board, mark)
                .map(|(line, _)| board.gaps(line).map(bit).sum::<u16>())
                .collect()
        });
        Expectimax {
            all: (1 << cells.len()) - 1,
            lines,
            memo: vec![0; 3usize.pow(cells.len() as u32)],
            values: Vec::new(),
        }
    }

    fn empty(&self, node: TinyNode) -> CellSet {
        self.all & !node.marks[ENGINE] & !node.marks[OPPONENT]
    }

    /// The empty cells of each of `side`'s open lines.
    fn gaps(&self, node: TinyNode, side: usize) -> impl Iterator<Item = CellSet> {
        self.lines[side]
            .iter()
            .filter(move |&line| line & node.marks[1 - side] == 0)
            .map(move |line| line & !node.marks[side])
    }

    /// Returns the moves that `casual` chooses among: its wins, or else its blocks, or else every
    /// move.
    fn casual_moves(&self, node: TinyNode) -> CellSet {
        for side in [node.mover, 1 - node.mover] {
            let single_gaps = self.gaps(node, side).filter(|gaps| gaps.is_power_of_two());
            let wins = single_gaps.fold(0, |all, gap| all | gap);
            if wins != 0 {
                return wins;
            }
        }
        self.empty(node)
    }

    /// The value of `node`, given that its mover plays `place`.
    fn move_value(&mut self, node: TinyNode, place: usize) -> NodeValue {
        let child = node.child(place);
        if self.memo[child.key] == 0 {
            let mut value = self.node_value(child);
            // The end is one ply further off.
            value.score -= value.score.signum();
            self.values.push(value);
            self.memo[child.key] = self.values.len() as u16;
        }
        self.values[usize::from(self.memo[child.key]) - 1]
    }

    fn node_value(&mut self, node: TinyNode) -> NodeValue {
        let last_mover = 1 - node.mover;
        if self.gaps(node, last_mover).any(|gaps| gaps == 0) {
            return NodeValue::game_over(if last_mover == ENGINE { WON } else { -WON });
        }
        let is_blocked = |side| self.gaps(node, side).next().is_none();
        if is_blocked(ENGINE) && is_blocked(OPPONENT) {
            return NodeValue::game_over(0);
        }
        if node.mover == ENGINE {
            let moves = members(self.casual_moves(node));
            best_of(moves.map(|place| self.move_value(node, place)))
        } else {
            self.opponent_value(node)
        }
    }

    /// The worst score of any reply, and for each model of the opponent the mean chance over the
    /// replies that it plays.
    fn opponent_value(&mut self, node: TinyNode) -> NodeValue {
        let replies_by_model = [self.empty(node), self.casual_moves(node)];
        let mut score = WON;
        let mut win_chances = [0.0; 2];
        for place in members(self.empty(node)) {
            let after = self.move_value(node, place);
            score = score.min(after.score);
            for (model, replies) in replies_by_model.into_iter().enumerate() {
                if contains(replies, place) {
                    let choices = f64::from(replies.count_ones());
                    win_chances[model] += after.win_chances[model] / choices;
                }
            }
        }
        NodeValue { score, win_chances }
    }
}
