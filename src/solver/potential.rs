use crate::rules::{Board, Cell, Mark, Shape};

/// Fixed-point 1. A line has at most 100 gaps and a board under 2^16 lines, so every sum is exact.
const ONE: u128 = 1 << Shape::MAX_SIDE;

/// The Erdős–Selfridge potential of one side, the attacker: each of its open lines weighs 2^-gaps.
///
/// If the total is below 1 with the defender to move, taking the heaviest cell keeps it so for good.
pub(super) struct Potential {
    shape: Shape,
    total: u128,
    /// The sum over the lines through each empty cell.
    weights: Vec<u128>,
    /// The two heaviest cells' weights.
    top: [u128; 2],
}

impl Potential {
    pub fn of(board: &Board, attacker: Mark) -> Potential {
        let mut potential = Potential {
            shape: board.shape(),
            total: 0,
            weights: vec![0; board.shape().area()],
            top: [0; 2],
        };
        for (line, missing) in board.open_lines(attacker) {
            potential.total += ONE >> missing;
            board
                .gaps(line)
                .for_each(|index| potential.weights[index] += ONE >> missing);
        }
        for &weight in &potential.weights {
            potential.top = [
                potential.top[0].max(weight),
                potential.top[1].max(potential.top[0].min(weight)),
            ];
        }
        potential
    }

    pub fn weight(&self, cell: Cell) -> u128 {
        self.weights[self.shape.index(cell)]
    }

    /// Whether the attacker can never win, with the defender to move.
    pub fn holds_for_defender_to_move(&self) -> bool {
        self.total < ONE
    }

    /// Whether the attacker can never win after playing `cell`, or after any move.
    pub fn holds_after_attack(&self, cell: Option<Cell>) -> bool {
        self.total + cell.map_or(self.top[0], |cell| self.weight(cell)) < ONE
    }

    /// Whether the attacker can never win after the defender plays `cell`.
    pub fn holds_after_defence(&self, cell: Cell) -> bool {
        let weight = self.weight(cell);
        self.total - weight + self.top[usize::from(weight == self.top[0])] < ONE
    }
}
