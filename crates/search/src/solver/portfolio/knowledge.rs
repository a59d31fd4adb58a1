use crate::solver::claim::Lemma;
use crate::solver::{Value, Verdict};
use tictactoe_rules::Cell;

/// The two sides, as indices. The mover is the side to move in the portfolio's own position.
pub(super) const MOVER: usize = 0;
pub(super) const OPPONENT: usize = 1;

/// What is proven so far of the position, or of one move in it.
#[derive(Clone, Default)]
pub(super) struct Knowledge {
    /// The move, or `None` for the position itself.
    pub after: Option<Cell>,
    /// By side, whether it can force a win; `None` while that is open.
    pub wins: [Option<bool>; 2],
    /// By side, a number of its moves that is known to be too few for a win.
    pub too_few: [u8; 2],
    /// The exact length of the win, `after` included.
    pub plies: Option<usize>,
    /// The mover's best move for each side's question. For its own question that is the winning
    /// move, and for the opponent's it is the move that holds out longest.
    pub cells: [Option<Cell>; 2],
    /// By side, the lemma that proves the exact search's answer, if a proof is being written.
    pub lemmas: [Option<Lemma>; 2],
    /// By side, the next depth of the threat-space search. `MAX_DEPTH + n` stands for depth n of
    /// the wide search, which also tries moves that are seldom threats.
    pub threat_depth: [u8; 2],
}

impl Knowledge {
    /// The verdict for the mover.
    pub fn verdict(&self) -> Verdict {
        let value = match self.wins {
            [Some(true), _] => Value::Win,
            [_, Some(true)] => Value::Loss,
            [Some(false), Some(false)] => Value::Draw,
            _ => Value::Unknown,
        };
        Verdict {
            value,
            plies: self.plies,
        }
    }

    pub fn is_open(&self) -> bool {
        self.verdict().value == Value::Unknown
    }

    /// Whether both the value and the question whether `side` wins are still unknown.
    pub fn is_open_for(&self, side: usize) -> bool {
        self.is_open() && self.wins[side].is_none()
    }

    pub fn is_won_by(&self, side: usize) -> bool {
        self.wins[side] == Some(true)
    }

    pub fn cannot_win(&self, side: usize) -> bool {
        self.wins[side] == Some(false)
    }

    pub fn record_win(&mut self, side: usize, plies: Option<usize>) {
        self.wins[side] = Some(true);
        self.plies = plies;
    }

    pub fn rule_out_win(&mut self, side: usize) {
        self.wins[side] = Some(false);
    }
}
