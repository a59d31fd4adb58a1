//! Which position is shown. Nothing here changes the game.

use super::view::Spotlight;
use super::{Controller, Mode, Place};
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use tictactoe_game::{Game, NodeId};
use tictactoe_rules::{Cell, Position, Shape};

impl Controller {
    pub(super) fn go(&mut self, place: Place) {
        let Some(node) = self.open.destination(place) else {
            return;
        };
        self.show(node);
        self.announce_position();
    }

    /// Shows `node`. The listed line stays if it passes through `node`. Otherwise it is the line being played if
    /// that does, and else the one that goes on from `node`.
    pub(super) fn show(&mut self, node: NodeId) {
        let passes = |end: NodeId| self.open.tree.path(end).contains(&node);
        if node == self.open.tip || !passes(self.open.line_end) {
            self.open.line_end = if passes(self.open.tip) {
                self.open.tip
            } else {
                self.open.tree.line_end(node)
            };
        }
        self.set_shown(node);
    }

    pub(super) fn show_tip(&mut self) {
        self.open.line_end = self.open.tip;
        self.set_shown(self.open.tip);
    }

    fn set_shown(&mut self, node: NodeId) {
        self.open.shown = node;
        self.refusal = None;
        self.forget_advice();
        self.draw_attention_to(self.open.tree.node(node).cell());
    }

    pub(super) fn draw_attention_to(&mut self, cell: Option<Cell>) {
        self.spotlight = Spotlight {
            id: self.spotlight.id + 1,
            cell,
            beside: None,
        };
    }

    /// If the computer made the last move shown, asks the board to keep the person's move before it in sight.
    pub(super) fn keep_own_move_in_sight(&mut self) {
        let replier = self.open.game.actor().other();
        if self.open.is_at_tip() && !self.open.game.seat(replier).is_person() {
            self.spotlight.beside = self.open.game.moves().iter().nth_back(1).copied();
        }
    }

    /// The line that leads to the position shown.
    pub fn shown_game(&self) -> Game {
        self.open.tree.game_at(self.open.shown)
    }

    /// The position on the board, unless the board shows the open game.
    fn position_of_mode(&self) -> Option<&Position> {
        match &self.mode {
            Mode::Viewing | Mode::Playing | Mode::Analysis(_) => None,
            Mode::SetUp(draft, _) => Some(&draft.position),
            Mode::Practice(practice, _) => {
                let exercise = practice.exercise.as_ref();
                Some(exercise.map_or(&practice.empty, |exercise| exercise.position()))
            }
        }
    }

    pub(super) fn shown_shape(&self) -> Shape {
        self.position_of_mode()
            .unwrap_or(self.open.tree.start())
            .shape()
    }

    /// What the board shows.
    pub fn shown_position(&self) -> Cow<'_, Position> {
        match self.position_of_mode() {
            Some(position) => Cow::Borrowed(position),
            None if self.open.is_at_tip() => Cow::Borrowed(self.open.game.position()),
            None => Cow::Owned(self.shown_game().position().clone()),
        }
    }

    /// Whether a command was meant for another position than the one shown.
    pub(super) fn is_stale(&self, seen: Option<u64>) -> bool {
        seen.is_some_and(|key| key != self.position_key())
    }

    /// A hash of the position shown. It depends on the position alone, so it outlasts a restart of the host.
    pub(super) fn position_key(&self) -> u64 {
        let position = self.shown_position();
        let mut hasher = DefaultHasher::new();
        (position.shape(), position.turn()).hash(&mut hasher);
        for placed in position.board().marks() {
            placed.hash(&mut hasher);
        }
        // JavaScript's numbers have 53 bits.
        hasher.finish() >> 11
    }
}
