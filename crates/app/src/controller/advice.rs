//! Hints and values for the position shown.

use super::jobs::Slot;
use super::{Answer, Controller, Event, JobId, Question, Task};
use tictactoe_game::Stage;

impl Controller {
    /// Advice is for a position with a move to make, and not the one that the computer is
    /// thinking about.
    pub(super) fn can_advise(&self) -> bool {
        let goes_on = self.tree.node(self.shown).outcome().is_none();
        goes_on && self.aside.is_none() && !(self.shown == self.tip && self.awaits_computer())
    }

    /// When the position on the board changes.
    pub(super) fn forget_advice(&mut self) {
        self.hint = Slot::Empty;
        self.gives_answer = false;
        self.forget_values();
    }

    pub(super) fn forget_values(&mut self) {
        self.values = Slot::Empty;
        if let Some(analysis) = &mut self.analysis {
            analysis.restart();
        }
    }

    pub(super) fn set_show_values(&mut self, on: bool) {
        self.show_values = on;
        if self.analysis.is_none() {
            self.values = Slot::Empty;
        }
    }

    pub(super) fn schedule_values(&mut self) {
        let question = match self.analysis {
            Some(_) => Question::Lines { round: 0 },
            None if self.show_values => Question::Values,
            None => return,
        };
        if matches!(self.values, Slot::Empty) && self.can_advise() {
            self.values = Slot::Waiting(self.ask(question));
        }
    }

    /// About the position on the board.
    pub(super) fn ask(&mut self, question: Question) -> JobId {
        self.add_job(Task::Ask(
            Box::new(self.shown_position().into_owned()),
            question,
        ))
    }

    pub(super) fn take_values(&mut self, answer: Answer) {
        match answer {
            Answer::Values(survey) => {
                self.values = Slot::Ready(survey);
                self.announce_advice();
            }
            other => {
                self.values = Slot::Failed;
                self.report_failure("values", other);
            }
        }
    }

    /// The strongest move is no advice to someone who may end up with the other colour.
    pub(super) fn can_hint(&self) -> bool {
        self.can_advise() && self.shown_stage().0 == Stage::Move
    }

    pub(super) fn ask_for_hint(&mut self, with_answer: bool) {
        if self.shown_stage().0 != Stage::Move {
            self.refuse("there are no hints until the colours are chosen");
        } else if self.can_advise() {
            self.get_hint(Question::Hint, with_answer);
        }
    }

    /// Asking a second time leads back to the same hint.
    pub(super) fn get_hint(&mut self, question: Question, with_answer: bool) {
        self.gives_answer |= with_answer;
        match self.hint {
            Slot::Ready(_) => self.point_out_hint(),
            Slot::Empty | Slot::Failed => self.hint = Slot::Waiting(self.ask(question)),
            Slot::Waiting(_) => {}
        }
    }

    pub(super) fn take_hint(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(lesson) => {
                self.hint = Slot::Ready(lesson);
                self.point_out_hint();
            }
            other => {
                self.hint = Slot::Failed;
                self.report_failure("hint", other);
            }
        }
    }

    fn point_out_hint(&mut self) {
        let Some(lesson) = self.hint.get() else {
            return;
        };
        if self.gives_answer {
            self.effects.event = Some(Event::Hinted(lesson.hint));
            self.draw_attention_to(Some(lesson.hint.cell()));
        } else {
            self.draw_attention_to(lesson.marks.first().copied());
        }
        self.announce_advice();
    }
}
