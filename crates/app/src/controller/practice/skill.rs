//! Which puzzle comes next.

use serde::{Deserialize, Serialize};
use tictactoe_coach::{PuzzleKind, PuzzleRequest, Theme};
use tictactoe_rules::Shape;
use tictactoe_search::engine::Level;

/// For someone who plays at each level, the plies of their first puzzle.
const FIRST_PLIES: [usize; 10] = [1, 3, 3, 3, 3, 5, 5, 5, 7, 7];
const MAX_PLIES: usize = 11;
/// This many solved puzzles in a row lead to a longer one. One miss leads to a shorter one.
const STREAK: u32 = 2;

/// How the person is doing at puzzles. It is stored as part of a bookmark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::controller) struct Skill {
    /// The board that the rest is about.
    board: String,
    plies: usize,
    /// The most plies that a puzzle on this board may turn out to have.
    longest: usize,
    streak: u32,
    /// The seed of the last puzzle. It has 32 bits, since JavaScript's numbers cannot hold 64.
    seed: u32,
    /// What the person has chosen.
    pub kind: PuzzleKind,
    pub theme: Option<Theme>,
}

impl Skill {
    pub fn new(seed: u64) -> Skill {
        Skill {
            seed: seed as u32,
            ..Skill::default()
        }
    }

    pub fn next_seed(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    /// The request and the seed for the next puzzle. On another board the length starts from the level played there.
    pub fn next_puzzle(&mut self, shape: Shape, level: Level) -> (PuzzleRequest, u32) {
        let board = format!("{shape} {} {}", shape.line(), shape.rule());
        if board != self.board || !(1..=MAX_PLIES).contains(&self.plies) {
            *self = Skill {
                board,
                plies: FIRST_PLIES[level.ladder_index().unwrap_or(0)],
                longest: MAX_PLIES,
                streak: 0,
                ..*self
            };
        }
        let request = PuzzleRequest {
            kind: self.kind,
            theme: self.theme,
            plies: (!self.has_choice()).then_some(self.plies),
        };
        (request, self.seed)
    }

    /// Whether the person has asked for defences or for a theme. Those puzzles have their own lengths.
    pub fn has_choice(&self) -> bool {
        self.kind != PuzzleKind::Attack || self.theme.is_some()
    }

    /// Solving or missing a puzzle changes the seed, so that a reload cannot bring the same puzzle
    /// back to be counted again.
    pub fn solve(&mut self) {
        self.next_seed();
        self.streak = self.streak.saturating_add(1);
        if self.streak >= STREAK && self.plies + 2 <= self.longest {
            self.plies += 2;
            self.streak = 0;
        }
    }

    pub fn miss(&mut self) {
        self.next_seed();
        self.streak = 0;
        self.plies = self.plies.saturating_sub(2).max(1);
    }

    /// Notes that no puzzle of this length could be made. Returns false if there is no shorter length.
    pub fn rule_out_this_length(&mut self) -> bool {
        if self.has_choice() {
            return false;
        }
        let has_shorter = self.plies > 1;
        self.miss();
        self.longest = self.plies;
        has_shorter
    }
}
