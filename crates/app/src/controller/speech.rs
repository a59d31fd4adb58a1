//! What a screen reader hears.

use super::view::Announcement;
use super::{Controller, Event};
use std::collections::VecDeque;
use tictactoe_game::{Action, Choice, NodeId, Step};
use tictactoe_rules::Mark;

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
        match &event {
            Event::Opened(news) => self.announce(news),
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

    /// What the player who now sits in `seat` has done in an opening.
    pub(super) fn describe_action(&self, seat: Mark, action: &Action) -> String {
        let names: Vec<String> = action
            .cells
            .iter()
            .map(|&cell| self.labels().cell(cell))
            .collect();
        let cells = names.join(", ");
        let deed = match (action.choice, cells.is_empty()) {
            (None, _) => format!("places {cells}"),
            (Some(Choice::Black), _) => "takes Black (x)".to_owned(),
            (Some(Choice::White), true) => "takes White (o)".to_owned(),
            (Some(Choice::White), false) => format!("takes White (o), and plays {cells}"),
            (Some(Choice::Add), true) => "adds two stones".to_owned(),
            (Some(Choice::Add), false) => format!("adds two stones: {cells}"),
        };
        format!("{} {deed}.", self.game.title(seat))
    }

    fn describe_step(&self, id: NodeId) -> String {
        let node = self.tree.node(id);
        match node.step() {
            Some(Step::Move(cell)) => {
                let mark = self.tree.mover(node);
                let place = self.labels().spoken(cell);
                if self
                    .tree
                    .terms()
                    .swap2
                    .is_some_and(|swap2| node.ply() <= swap2.stones())
                {
                    return format!("The opening has {mark} at {place}.");
                }
                format!("{} played {mark} at {place}.", self.game.title(mark))
            }
            Some(Step::End(ending)) => self.game.describe_ending(ending),
            None => String::new(),
        }
    }
}
