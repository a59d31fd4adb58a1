//! What the board is being used for. Each mode holds its own state, and the mode that it goes back to.

use super::analysis::Analysis;
use super::draft::Draft;
use super::practice::Practice;
use serde::Serialize;

#[derive(Default)]
pub(super) enum Mode {
    /// The open game is only looked at, until the person asks to play on.
    #[default]
    Viewing,
    Playing,
    /// The person moves for both sides in the open game.
    Analysis(Analysis),
    /// A position is being set up, while the open game waits in the boxed mode.
    SetUp(Draft, Box<Mode>),
    /// Exercises are on the board, while the open game waits in the boxed mode.
    Practice(Box<Practice>, Box<Mode>),
}

/// A mode without its state, as the view names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ModeKind {
    Game,
    Analysis,
    SetUp,
    Practice,
}

impl Mode {
    pub fn kind(&self) -> ModeKind {
        match self {
            Mode::Viewing | Mode::Playing => ModeKind::Game,
            Mode::Analysis(_) => ModeKind::Analysis,
            Mode::SetUp(..) => ModeKind::SetUp,
            Mode::Practice(..) => ModeKind::Practice,
        }
    }

    /// The mode of the open game, even while the game waits for a set-up or for exercises.
    pub fn of_game(&self) -> &Mode {
        match self {
            Mode::Viewing | Mode::Playing | Mode::Analysis(_) => self,
            Mode::SetUp(_, waiting) | Mode::Practice(_, waiting) => waiting,
        }
    }

    /// Takes the mode of the open game out, and drops any set-up or exercises.
    pub fn take_of_game(&mut self) -> Mode {
        match std::mem::take(self) {
            mode @ (Mode::Viewing | Mode::Playing | Mode::Analysis(_)) => mode,
            Mode::SetUp(_, waiting) | Mode::Practice(_, waiting) => *waiting,
        }
    }

    /// Whether the board shows the open game, and not a set-up or an exercise.
    pub fn shows_game(&self) -> bool {
        std::ptr::eq(self, self.of_game())
    }

    /// Whether the open game is being looked at or analysed, so that it takes no moves as a game.
    pub fn is_viewing(&self) -> bool {
        !matches!(self.of_game(), Mode::Playing)
    }

    /// Whether the person has a seat in the open game, even if they are analysing it just now.
    pub fn is_seated(&self) -> bool {
        let analysed = self.analysis().map(|analysis| &*analysis.previous);
        matches!(analysed.unwrap_or(self.of_game()), Mode::Playing)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        let Mode::Analysis(analysis) = self.of_game() else {
            return None;
        };
        Some(analysis)
    }

    /// The analysis, while it is on the board.
    pub fn analysis_mut(&mut self) -> Option<&mut Analysis> {
        let Mode::Analysis(analysis) = self else {
            return None;
        };
        Some(analysis)
    }

    pub fn draft(&self) -> Option<&Draft> {
        let Mode::SetUp(draft, _) = self else {
            return None;
        };
        Some(draft)
    }

    pub fn practice(&self) -> Option<&Practice> {
        let Mode::Practice(practice, _) = self else {
            return None;
        };
        Some(practice)
    }

    pub fn practice_mut(&mut self) -> Option<&mut Practice> {
        let Mode::Practice(practice, _) = self else {
            return None;
        };
        Some(practice)
    }
}
