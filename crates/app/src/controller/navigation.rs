//! Which position is shown. Nothing here changes the game.

use super::view::Spotlight;
use super::{Aside, Controller, Place};
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use tictactoe_game::{Game, NodeId, Stage};
use tictactoe_rules::{Cell, Mark, Position, Shape};

impl Controller {
    pub(super) fn go(&mut self, place: Place) {
        let Some(node) = self.destination(place) else {
            return;
        };
        self.show(node);
        self.announce_position();
    }

    /// `None` if there is no such place, or it is the one shown.
    pub(super) fn destination(&self, place: Place) -> Option<NodeId> {
        let node = match place {
            Place::Start => NodeId::ROOT,
            Place::Back => self.tree.node(self.shown).parent()?,
            Place::Forward => {
                let mut ahead = self
                    .tree
                    .path(self.line_end)
                    .into_iter()
                    .skip_while(|&node| node != self.shown);
                // Past the end of the line lie the moves that were undone, if any.
                ahead
                    .nth(1)
                    .or(self.tree.node(self.shown).children().next())?
            }
            Place::Latest => self.tip,
            Place::OtherLine => {
                let parent = self.tree.node(self.tree.node(self.shown).parent()?);
                let mut later = parent.children().skip_while(|&node| node != self.shown);
                later.nth(1).or(parent.children().next())?
            }
            Place::Node(node) => self.tree.contains(node).then_some(node)?,
        };
        (node != self.shown).then_some(node)
    }

    /// The listed line stays if it passes through `node`. Otherwise it is the line being played if
    /// that does, and else the one that goes on from `node`.
    pub(super) fn show(&mut self, node: NodeId) {
        let passes = |end: NodeId| self.tree.path(end).contains(&node);
        if node == self.tip || !passes(self.line_end) {
            self.line_end = if passes(self.tip) {
                self.tip
            } else {
                self.tree.line_end(node)
            };
        }
        self.set_shown(node);
    }

    pub(super) fn show_tip(&mut self) {
        self.line_end = self.tip;
        self.set_shown(self.tip);
    }

    fn set_shown(&mut self, node: NodeId) {
        self.shown = node;
        self.refusal = None;
        self.forget_advice();
        self.draw_attention_to(self.tree.node(node).cell());
    }

    pub(super) fn draw_attention_to(&mut self, cell: Option<Cell>) {
        self.spotlight = Spotlight {
            id: self.spotlight.id + 1,
            cell: cell.map(Into::into),
            beside: None,
        };
    }

    /// If the computer has made the last move shown, the person's move before it.
    pub(super) fn keep_own_move_in_sight(&mut self) {
        let replier = self.game.actor().other();
        if self.shown == self.tip && !self.game.seat(replier).is_person() {
            self.spotlight.beside = self
                .game
                .moves()
                .iter()
                .nth_back(1)
                .map(|&cell| cell.into());
        }
    }

    pub(super) fn shown_turn(&self) -> Mark {
        self.tree.turn_at(self.tree.node(self.shown))
    }

    /// What has to be done in the position shown, and from which seat.
    pub(super) fn shown_stage(&self) -> (Stage, Mark) {
        let ply = self.tree.node(self.shown).ply();
        self.tree.terms().stage(ply, self.shown_turn())
    }

    /// The line that leads to the position shown.
    pub fn shown_game(&self) -> Game {
        self.tree.game_at(self.shown)
    }

    /// The position of an exercise, or the one being set up.
    fn position_aside(&self) -> Option<&Position> {
        Some(match self.aside.as_ref()? {
            Aside::Draft(draft) => &draft.position,
            Aside::Practice(practice) => match &practice.exercise {
                Some(exercise) => exercise.position(),
                None => &practice.empty,
            },
        })
    }

    pub(super) fn shown_shape(&self) -> Shape {
        self.position_aside().unwrap_or(self.tree.start()).shape()
    }

    /// What the board shows.
    pub fn shown_position(&self) -> Cow<'_, Position> {
        if let Some(position) = self.position_aside() {
            Cow::Borrowed(position)
        } else if self.shown == self.tip {
            Cow::Borrowed(self.game.position())
        } else {
            Cow::Owned(self.shown_game().position().clone())
        }
    }

    /// Whether a command was meant for another position than the one shown.
    pub(super) fn is_stale(&self, seen: Option<u64>) -> bool {
        seen.is_some_and(|key| key != self.position_key())
    }

    /// It depends on the position alone, so it outlasts a restart of the host.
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
