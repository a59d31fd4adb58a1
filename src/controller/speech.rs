//! What a screen reader hears.

use super::view::Announcement;
use super::{Controller, Event};
use crate::game::{NodeId, Step};
use std::collections::VecDeque;

/// More than can happen between two views, so that a front end misses none.
const REMEMBERED: usize = 8;
/// How many characters of a comment are read out. The rest is on the screen.
const SPOKEN_COMMENT: usize = 500;

/// The latest announcements. They follow one another, so that a quick reply does not cut off the
/// news of the move before it.
#[derive(Default)]
pub(super) struct Speech(pub VecDeque<Announcement>);

impl Speech {
    pub fn say(&mut self, text: String) {
        let id = self.0.back().map_or(1, |last| last.id + 1);
        if self.0.len() == REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back(Announcement { id, text });
    }
}

impl Controller {
    /// Tells the host and the person.
    pub(super) fn report(&mut self, event: Event) {
        match event {
            Event::Moved(_) => self.announce(&self.describe_step(self.tip)),
            Event::Redone => self.announce(&format!("Redone. {}", self.describe_step(self.tip))),
            _ => self.announce(""),
        }
        self.effects.event = Some(event);
    }

    /// `news`, and then how the game stands.
    pub(super) fn announce(&mut self, news: &str) {
        let status = self.game_status();
        let stop = if status.ends_with(['.', '!', '…']) {
            ""
        } else {
            "."
        };
        self.speech
            .say(format!("{news} {status}{stop}").trim().to_owned());
    }

    pub(super) fn announce_game(&mut self, news: &str) {
        let [x, o] = self.game.seats().each_ref().map(|seat| seat.name());
        self.announce(&format!(
            "{news}: {}, {x} (x) against {o} (o).",
            self.rules()
        ));
    }

    pub(super) fn announce_undo(&mut self, moves: usize) {
        match moves {
            0 => self.announce("The game goes on."),
            1 => self.announce("Took back one move."),
            _ => self.announce(&format!("Took back {moves} moves.")),
        }
    }

    pub(super) fn announce_position(&mut self) {
        let parts = [
            format!("{}.", self.place_in_line()),
            self.describe_step(self.shown),
            self.tree
                .node(self.shown)
                .comment()
                .chars()
                .take(SPOKEN_COMMENT)
                .collect(),
            self.advice(),
        ];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        self.speech.say(parts.join(" "));
    }

    pub(super) fn announce_advice(&mut self) {
        let advice = self.advice();
        if !advice.is_empty() {
            self.speech.say(advice);
        }
    }

    fn describe_step(&self, id: NodeId) -> String {
        let node = self.tree.node(id);
        match node.step() {
            Some(Step::Move(cell)) => {
                let mark = self.tree.turn_after(node.ply() - 1);
                let [row, col] = [cell.row, cell.col].map(|number| number + self.preferences.base);
                format!(
                    "{} played {mark} at row {row}, column {col}.",
                    self.game.title(mark)
                )
            }
            Some(Step::Concede(mark, how)) => self.game.describe_concession(mark, how),
            None => String::new(),
        }
    }
}
