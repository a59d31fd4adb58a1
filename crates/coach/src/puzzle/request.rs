//! Which puzzles are wanted.

use super::{NoPuzzle, Puzzle, PuzzleKind, Theme};
use tictactoe_rules::{Mark, Position, Shape};
use tictactoe_search::budget::Meter;

/// Unless a length or a theme says otherwise, a win has this many plies.
pub(super) const USUAL_MIN_PLIES: usize = 3;
const USUAL_MAX_PLIES: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PuzzleRequest {
    pub kind: PuzzleKind,
    pub theme: Option<Theme>,
    /// The length of the win in an attack.
    pub plies: Option<usize>,
}

impl PuzzleRequest {
    /// Refuses what contradicts itself.
    pub fn check(self) -> Result<(), NoPuzzle> {
        match (self.plies, self.theme) {
            (Some(_), _) if self.kind == PuzzleKind::Defence => Err(NoPuzzle::DefenceWithLength),
            (Some(plies), _) if plies.is_multiple_of(2) => Err(NoPuzzle::Even),
            (Some(plies), Some(theme)) if !theme.plies().contains(&plies) => {
                Err(NoPuzzle::ThemeWithLength(theme, plies))
            }
            _ => Ok(()),
        }
    }

    /// Refuses that too, and what the board cannot hold.
    pub(super) fn check_for(self, shape: Shape) -> Result<(), NoPuzzle> {
        self.check()?;
        match self.plies {
            Some(plies) if plies > shape.area() => Err(NoPuzzle::TooLong(plies)),
            _ if self.theme == Some(Theme::Forbidden) && !shape.rule().restricts(Mark::X) => {
                Err(NoPuzzle::NothingForbidden)
            }
            _ => Ok(()),
        }
    }

    /// The puzzle in an unfinished position, if it has one as wanted. `min_plies` is the shortest win that is
    /// taken if neither a length nor a theme is asked for.
    pub(super) fn find(
        self,
        position: &Position,
        min_plies: usize,
        meter: &mut Meter,
    ) -> Option<Puzzle> {
        let plies = match (self.plies, self.theme.map(Theme::plies)) {
            (Some(plies), _) => plies..=plies,
            (None, Some(plies)) => *plies.start()..=USUAL_MAX_PLIES.min(*plies.end()),
            (None, None) => min_plies..=USUAL_MAX_PLIES,
        };
        let puzzle = match self.kind {
            PuzzleKind::Attack => Puzzle::find_attack(position, &plies, meter),
            PuzzleKind::Defence => Puzzle::find_defence(position, self.theme, meter),
        };
        puzzle.filter(|puzzle| self.theme.is_none_or(|theme| theme == puzzle.theme))
    }
}
