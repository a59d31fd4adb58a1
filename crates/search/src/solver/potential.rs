use crate::geometry::open_lines;
use tictactoe_rules::{Board, Cell, Mark, Shape};

/// Fixed-point 1. A line has at most 100 gaps and a board under 2^16 lines, so every sum is exact.
const ONE: u128 = 1 << Shape::MAX_SIDE;

/// The Erdős–Selfridge potential of one side, the attacker: each open line weighs 2^-gaps.
///
/// If the total is below 1 with the defender to move, taking the heaviest cell keeps it below 1 for
/// ever. The argument does not assume that an extra mark is harmless. So it holds under every rule,
/// unless the defender may be forbidden that cell.
pub(super) struct Potential {
    shape: Shape,
    /// A total below this is safe.
    limit: u128,
    total: u128,
    /// The sum over the lines through each empty cell.
    weights: Vec<u128>,
    /// The two greatest of those weights.
    heaviest: u128,
    second_heaviest: u128,
}

impl Potential {
    pub fn of(board: &Board, attacker: Mark) -> Potential {
        let mut total = 0;
        let mut weights = vec![0; board.shape().area()];
        for (line, missing) in open_lines(board, attacker) {
            let weight = ONE >> missing;
            total += weight;
            for index in board.gaps(line) {
                weights[index] += weight;
            }
        }
        let mut heaviest = 0;
        let mut second_heaviest = 0;
        for &weight in &weights {
            second_heaviest = weight.clamp(second_heaviest, heaviest);
            heaviest = heaviest.max(weight);
        }
        // If cells can be forbidden to the defender, only a total of 0, with no open line, is safe.
        let is_restricted = board.shape().rule().restricts(attacker.other());
        let limit = if is_restricted { 1 } else { ONE };
        Potential {
            shape: board.shape(),
            limit,
            total,
            weights,
            heaviest,
            second_heaviest,
        }
    }

    pub fn weight(&self, cell: Cell) -> u128 {
        self.weights[self.shape.index(cell)]
    }

    /// Whether the attacker can never win, with the defender to move.
    pub fn holds_for_defender_to_move(&self) -> bool {
        self.total < self.limit
    }

    /// Whether the attacker can never win, even when moving next.
    pub fn holds_for_attacker_to_move(&self) -> bool {
        self.total + self.heaviest < self.limit
    }

    /// Whether the attacker can never win after playing `cell`.
    pub fn holds_after_attack(&self, cell: Cell) -> bool {
        self.total + self.weight(cell) < self.limit
    }

    /// Whether the attacker can never win after the defender plays `cell`.
    pub fn holds_after_defence(&self, cell: Cell) -> bool {
        let weight = self.weight(cell);
        let heaviest_left = if weight == self.heaviest {
            self.second_heaviest
        } else {
            self.heaviest
        };
        self.total - weight + heaviest_left < self.limit
    }
}
