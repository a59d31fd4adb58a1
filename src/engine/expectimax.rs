//! Perfect play on tiny boards that also makes the most of a fallible opponent.

use crate::rules::{Cell, Position};
use crate::solver::{Value, Verdict};

const MOST_EMPTY: usize = 9;

/// Whether searching every line of play takes no time worth metering.
pub(super) fn is_tiny(position: &Position) -> bool {
    position.board().empty_count() <= MOST_EMPTY && position.shape().area() <= 25
}

/// The side that the moves are chosen for, and the other.
const ENGINE: usize = 0;
const OPPONENT: usize = 1;

/// How a position stands for the hero.
#[derive(Clone, Copy)]
struct NodeValue {
    /// 0 for a draw; otherwise `HORIZON` less the plies to the end, negative for a loss.
    score: i32,
    /// The chance of winning against `random` and against `casual`.
    win_chances: [f64; 2],
}

const HORIZON: i32 = 100;

impl NodeValue {
    const DRAW: NodeValue = NodeValue {
        score: 0,
        win_chances: [0.0; 2],
    };
    /// By the side that won.
    const WON: [NodeValue; 2] = [
        NodeValue {
            score: HORIZON,
            win_chances: [1.0; 2],
        },
        NodeValue {
            score: -HORIZON,
            win_chances: [0.0; 2],
        },
    ];

    /// Value and distance first, then the two chances weighted equally, rounded so that equals compare equal.
    fn sort_key(self) -> (i32, i64) {
        (
            self.score,
            ((self.win_chances[0] + self.win_chances[1]) * 1e9 + 0.5) as i64,
        )
    }
}

/// A bit for each of the cells that were empty at the start.
type CellSet = u16;

fn members(set: CellSet) -> impl Iterator<Item = usize> {
    (0..MOST_EMPTY).filter(move |place| set >> place & 1 == 1)
}

#[derive(Clone, Copy)]
struct TinyNode {
    /// By side, the marks added.
    marks: [CellSet; 2],
    /// The same in base 3, which also fixes whose turn it is.
    key: usize,
    mover: usize,
}

struct Expectimax {
    all: CellSet,
    /// By side, the gaps of its open lines.
    lines: [Vec<CellSet>; 2],
    /// By key, one more than the place in `values`, or 0. Small entries keep it quick to clear.
    known: Vec<u16>,
    values: Vec<NodeValue>,
}

/// The position's verdict, and every move that is best in value, distance and winning chances.
pub(super) fn best_moves(position: &Position) -> (Verdict, Vec<Cell>) {
    let (board, cells) = (
        position.board(),
        position.board().empty_cells().collect::<Vec<_>>(),
    );
    let bit = |index| 1 << cells.partition_point(|&cell| board.shape().index(cell) < index);
    let lines = [position.turn(), position.turn().other()].map(|mark| {
        board
            .open_lines(mark)
            .map(|(line, _)| board.gaps(line).map(bit).sum())
            .collect()
    });
    let known = vec![0; 3usize.pow(cells.len() as u32)];
    let mut win_chances = Expectimax {
        all: (1 << cells.len()) - 1,
        lines,
        known,
        values: Vec::new(),
    };

    let root = TinyNode {
        marks: [0; 2],
        key: 0,
        mover: ENGINE,
    };
    // Against a double threat every move loses as fast, but a block is still what anyone would expect.
    let options: Vec<_> = members(win_chances.casual_moves(root))
        .map(|place| (place, win_chances.after(root, place)))
        .collect();
    let best = options
        .iter()
        .map(|(_, value)| value.sort_key())
        .max()
        .unwrap_or_default();
    let plies = Some((HORIZON - best.0.abs()) as usize);
    let verdict = match best.0 {
        0 => Verdict {
            value: Value::Draw,
            plies: None,
        },
        1.. => Verdict {
            value: Value::Win,
            plies,
        },
        _ => Verdict {
            value: Value::Loss,
            plies,
        },
    };
    (
        verdict,
        options
            .iter()
            .filter(|(_, value)| value.sort_key() == best)
            .map(|&(place, _)| cells[place])
            .collect(),
    )
}

impl Expectimax {
    fn empty(&self, node: TinyNode) -> CellSet {
        self.all & !node.marks[ENGINE] & !node.marks[OPPONENT]
    }

    fn gaps(&self, node: TinyNode, side: usize) -> impl Iterator<Item = CellSet> {
        let open = self.lines[side]
            .iter()
            .filter(move |&line| line & node.marks[1 - side] == 0);
        open.map(move |line| line & !node.marks[side])
    }

    /// The wins, or else the blocks, or else every move.
    fn casual_moves(&self, node: TinyNode) -> CellSet {
        let wins = |side| {
            self.gaps(node, side)
                .filter(|gaps| gaps.is_power_of_two())
                .fold(0, |all, gap| all | gap)
        };
        [node.mover, 1 - node.mover]
            .into_iter()
            .map(wins)
            .find(|&cells| cells != 0)
            .unwrap_or(self.empty(node))
    }

    /// The standing before a move on `place`, given that it is played.
    fn after(&mut self, node: TinyNode, place: usize) -> NodeValue {
        let key = node.key + 3usize.pow(place as u32) * (1 + node.mover);
        if self.known[key] == 0 {
            let mut next = TinyNode {
                key,
                mover: 1 - node.mover,
                ..node
            };
            next.marks[node.mover] |= 1 << place;
            let value = self.value(next);
            self.values.push(NodeValue {
                score: value.score - value.score.signum(),
                ..value
            });
            self.known[key] = self.values.len() as u16;
        }
        self.values[usize::from(self.known[key]) - 1]
    }

    fn value(&mut self, node: TinyNode) -> NodeValue {
        if self.gaps(node, 1 - node.mover).any(|gaps| gaps == 0) {
            return NodeValue::WON[1 - node.mover];
        }
        if self
            .gaps(node, ENGINE)
            .chain(self.gaps(node, OPPONENT))
            .next()
            .is_none()
        {
            return NodeValue::DRAW;
        }
        let played_by = [self.empty(node), self.casual_moves(node)];
        if node.mover == ENGINE {
            let values = members(played_by[1]).map(|place| self.after(node, place));
            return values
                .max_by_key(|value| value.sort_key())
                .expect("an open line has a gap");
        }
        let mut value = NodeValue {
            score: HORIZON,
            win_chances: [0.0; 2],
        };
        for place in members(played_by[0]) {
            let after = self.after(node, place);
            value.score = value.score.min(after.score);
            for model in (0..2).filter(|&model| played_by[model] >> place & 1 == 1) {
                value.win_chances[model] +=
                    after.win_chances[model] / f64::from(played_by[model].count_ones());
            }
        }
        value
    }
}
