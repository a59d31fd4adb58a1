use tictactoe_rules::{Mark, Outcome};

/// A running count of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    wins: [usize; 2],
    draws: usize,
}

impl Score {
    /// Counts one more game.
    pub fn record(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(mark) => self.wins[mark.index()] += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    /// The games that `mark` won.
    pub fn wins(self, mark: Mark) -> usize {
        self.wins[mark.index()]
    }

    /// The games drawn.
    pub fn draws(self) -> usize {
        self.draws
    }
}

/// These are for this project's other crates, and may change.
impl Score {
    /// A score with these wins for x and o, and these draws.
    pub fn new(wins: [usize; 2], draws: usize) -> Score {
        Score { wins, draws }
    }
}
