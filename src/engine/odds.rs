//! Perfect play on tiny boards that also makes the most of a fallible opponent.

use crate::rules::{Cell, Position};
use crate::solver::{Value, Verdict};

const MOST_EMPTY: usize = 9;

/// Whether searching every line of play takes no time worth metering.
pub(super) fn is_tiny(position: &Position) -> bool {
    position.board().empty_count() <= MOST_EMPTY && position.shape().area() <= 25
}

/// The side that the moves are chosen for, and the other.
const HERO: usize = 0;
const OPPONENT: usize = 1;

/// How a position stands for the hero.
#[derive(Clone, Copy)]
struct Standing {
    /// 0 for a draw; otherwise `HORIZON` less the plies to the end, negative for a loss.
    score: i32,
    /// The chance of winning against `random` and against `casual`.
    odds: [f64; 2],
}

const HORIZON: i32 = 100;

impl Standing {
    const DRAW: Standing = Standing {
        score: 0,
        odds: [0.0; 2],
    };
    /// By the side that won.
    const WON: [Standing; 2] = [
        Standing {
            score: HORIZON,
            odds: [1.0; 2],
        },
        Standing {
            score: -HORIZON,
            odds: [0.0; 2],
        },
    ];

    /// Value and distance first, then the two chances weighted equally, rounded so that equals compare equal.
    fn merit(self) -> (i32, i64) {
        (
            self.score,
            ((self.odds[0] + self.odds[1]) * 1e9 + 0.5) as i64,
        )
    }
}

/// A bit for each of the cells that were empty at the start.
type Set = u16;

fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..MOST_EMPTY).filter(move |place| set >> place & 1 == 1)
}

#[derive(Clone, Copy)]
struct Node {
    /// By side, the marks added.
    marks: [Set; 2],
    /// The same in base 3, which also fixes whose turn it is.
    key: usize,
    mover: usize,
}

struct Odds {
    all: Set,
    /// By side, the gaps of its open lines.
    lines: [Vec<Set>; 2],
    /// By key, one more than the place in `standings`, or 0. Small entries keep it quick to clear.
    known: Vec<u16>,
    standings: Vec<Standing>,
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
    let mut odds = Odds {
        all: (1 << cells.len()) - 1,
        lines,
        known,
        standings: Vec::new(),
    };

    let root = Node {
        marks: [0; 2],
        key: 0,
        mover: HERO,
    };
    // Against a double threat every move loses as fast, but a block is still what anyone would expect.
    let options: Vec<_> = members(odds.casual_moves(root))
        .map(|place| (place, odds.after(root, place)))
        .collect();
    let best = options
        .iter()
        .map(|(_, standing)| standing.merit())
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
            .filter(|(_, standing)| standing.merit() == best)
            .map(|&(place, _)| cells[place])
            .collect(),
    )
}

impl Odds {
    fn empty(&self, node: Node) -> Set {
        self.all & !node.marks[HERO] & !node.marks[OPPONENT]
    }

    fn gaps(&self, node: Node, side: usize) -> impl Iterator<Item = Set> {
        let open = self.lines[side]
            .iter()
            .filter(move |&line| line & node.marks[1 - side] == 0);
        open.map(move |line| line & !node.marks[side])
    }

    /// The wins, or else the blocks, or else every move.
    fn casual_moves(&self, node: Node) -> Set {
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
    fn after(&mut self, node: Node, place: usize) -> Standing {
        let key = node.key + 3usize.pow(place as u32) * (1 + node.mover);
        if self.known[key] == 0 {
            let mut next = Node {
                key,
                mover: 1 - node.mover,
                ..node
            };
            next.marks[node.mover] |= 1 << place;
            let standing = self.standing(next);
            self.standings.push(Standing {
                score: standing.score - standing.score.signum(),
                ..standing
            });
            self.known[key] = self.standings.len() as u16;
        }
        self.standings[usize::from(self.known[key]) - 1]
    }

    fn standing(&mut self, node: Node) -> Standing {
        if self.gaps(node, 1 - node.mover).any(|gaps| gaps == 0) {
            return Standing::WON[1 - node.mover];
        }
        if self
            .gaps(node, HERO)
            .chain(self.gaps(node, OPPONENT))
            .next()
            .is_none()
        {
            return Standing::DRAW;
        }
        let played_by = [self.empty(node), self.casual_moves(node)];
        if node.mover == HERO {
            let standings = members(played_by[1]).map(|place| self.after(node, place));
            return standings
                .max_by_key(|standing| standing.merit())
                .expect("an open line has a gap");
        }
        let mut standing = Standing {
            score: HORIZON,
            odds: [0.0; 2],
        };
        for place in members(played_by[0]) {
            let after = self.after(node, place);
            standing.score = standing.score.min(after.score);
            for model in (0..2).filter(|&model| played_by[model] >> place & 1 == 1) {
                standing.odds[model] +=
                    after.odds[model] / f64::from(played_by[model].count_ones());
            }
        }
        standing
    }
}
