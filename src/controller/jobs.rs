//! Which jobs the controller wants, and what becomes of their results.

use super::{Answer, Controller, Effects, Event, Job, JobId, Task, Turn};
use crate::coach::{Review, ReviewedMove};
use crate::game::{NodeId, Stage, Terms};

/// Something that may have been asked for, and may have arrived. Emptying a slot is what makes its
/// job unwanted.
pub(super) enum Slot<T> {
    Empty,
    Waiting(JobId),
    Ready(T),
    Failed,
}

impl<T> Slot<T> {
    pub fn job(&self) -> Option<JobId> {
        match *self {
            Slot::Waiting(job) => Some(job),
            _ => None,
        }
    }

    pub fn get(&self) -> Option<&T> {
        match self {
            Slot::Ready(result) => Some(result),
            _ => None,
        }
    }
}

/// The computer's move at the tip.
#[derive(PartialEq, Eq)]
pub(super) enum ComputerMove {
    Idle,
    Thinking(JobId),
    /// It gave none, for this reason, and is not asked again until the person says so.
    Stalled(String),
}

/// The review of one line. It also serves other lines, as far as they share its moves.
pub(super) struct Reviewed {
    /// From the root.
    pub path: Vec<NodeId>,
    pub review: Review,
}

impl Controller {
    /// Whether the job's result would still be used. The host can stop any other.
    pub fn wants(&self, job: JobId) -> bool {
        self.wanted_jobs().any(|wanted| wanted == job)
    }

    pub(super) fn wanted_jobs(&self) -> impl Iterator<Item = JobId> {
        let reply = match self.reply {
            ComputerMove::Thinking(job) => Some(job),
            _ => None,
        };
        [reply, self.hint.job(), self.values.job(), self.review.job()]
            .into_iter()
            .flatten()
    }

    /// Takes a job's result, or drops it if it is no longer wanted.
    pub fn finish(&mut self, job: JobId, answer: Answer) -> Effects {
        if self.reply == ComputerMove::Thinking(job) {
            match answer {
                Answer::Move(answer) => self.accept(answer),
                other => self.stall(failure(other)),
            }
        } else if self.hint.job() == Some(job) {
            self.hint = match answer {
                Answer::Hint(Some(hint)) => Slot::Ready(hint),
                other => self.fail("hint", other),
            };
            self.point_out_hint();
        } else if self.values.job() == Some(job) {
            self.values = match answer {
                Answer::Values(survey) => Slot::Ready(survey),
                other => self.fail("values", other),
            };
            if self.values.get().is_some() {
                self.announce_advice();
            }
        } else if self.review.job() == Some(job) {
            match answer {
                Answer::Review(review) => self.take_review(review),
                other => self.review = self.fail("review", other),
            }
        }
        self.settle()
    }

    fn fail<T>(&mut self, what: &str, answer: Answer) -> Slot<T> {
        self.notify(&format!(
            "The search for the {what} failed: {}.",
            failure(answer)
        ));
        Slot::Failed
    }

    pub(super) fn stall(&mut self, cause: String) {
        let cause = crate::text::printable(&cause);
        self.reply = ComputerMove::Stalled(cause.clone());
        self.effects.event = Some(Event::Stalled(cause));
    }

    pub(super) fn can_retry(&self) -> bool {
        matches!(self.reply, ComputerMove::Stalled(_)) || self.save_problem.is_some()
    }

    pub(super) fn retry(&mut self) {
        if matches!(self.reply, ComputerMove::Stalled(_)) {
            self.reply = ComputerMove::Idle;
        }
        self.effects.keep = self.is_kept;
    }

    /// Starts the jobs that follow from the state, and not from a request.
    pub(super) fn schedule(&mut self) {
        if self.reply == ComputerMove::Idle && self.awaits_computer() {
            let mut turn = Turn::in_game(&self.game, self.game_number);
            if self.running_clock().is_none() {
                let terms = Terms {
                    clock: None,
                    ..self.game.terms()
                };
                turn.game = turn.game.with_terms(terms);
            }
            self.reply = ComputerMove::Thinking(self.add_job(Task::Think(Box::new(turn))));
        }
        if self.show_values && matches!(self.values, Slot::Empty) && self.can_advise() {
            let position = self.shown_position().into_owned();
            self.values = Slot::Waiting(self.add_job(Task::Values(position)));
        }
    }

    fn add_job(&mut self, task: Task) -> JobId {
        self.last_job.0 += 1;
        self.effects.jobs.push(Job {
            id: self.last_job,
            task,
        });
        self.last_job
    }

    pub(super) fn awaits_computer(&self) -> bool {
        !self.is_viewing && self.game.awaits_computer()
    }

    /// Advice is for a position with a move to make, and not the one that the computer is
    /// thinking about.
    pub(super) fn can_advise(&self) -> bool {
        let goes_on = self.tree.node(self.shown).outcome().is_none();
        goes_on && !(self.shown == self.tip && self.awaits_computer())
    }

    pub(super) fn set_show_values(&mut self, on: bool) {
        self.show_values = on;
        self.values = Slot::Empty;
    }

    /// The strongest move is no advice to someone who may end up with the other colour.
    pub(super) fn can_hint(&self) -> bool {
        self.can_advise() && self.shown_stage().0 == Stage::Move
    }

    /// Asking a second time leads back to the same hint.
    pub(super) fn ask_for_hint(&mut self) {
        match self.hint {
            _ if self.shown_stage().0 != Stage::Move => {
                self.refuse("there are no hints until the colours are chosen");
            }
            Slot::Ready(_) => self.point_out_hint(),
            Slot::Empty | Slot::Failed if self.can_advise() => {
                let position = self.shown_position().into_owned();
                self.hint = Slot::Waiting(self.add_job(Task::Hint(position)));
            }
            _ => {}
        }
    }

    fn point_out_hint(&mut self) {
        if let Some(&hint) = self.hint.get() {
            self.draw_attention_to(Some(hint.cell()));
            self.announce_advice();
            self.effects.event = Some(Event::Hinted(hint));
        }
    }

    pub(super) fn can_review(&self) -> bool {
        let is_reviewed = match &self.review {
            Slot::Waiting(_) => true,
            Slot::Ready(reviewed) => reviewed.path.contains(&self.line_end),
            Slot::Empty | Slot::Failed => false,
        };
        !is_reviewed && self.tree.node(self.line_end).ply() > 0
    }

    pub(super) fn ask_for_review(&mut self) {
        if self.can_review() {
            let game = self.tree.game_at(self.line_end);
            self.review = Slot::Waiting(self.add_job(Task::Review(Box::new(game))));
            self.review_end = self.line_end;
            self.announce_advice();
        }
    }

    fn take_review(&mut self, review: Review) {
        let path = self.tree.path(self.review_end);
        let losing_move = review
            .losing_move
            .and_then(|index| path.get(index + 1).copied());
        self.review = Slot::Ready(Reviewed { path, review });
        // Someone who has gone elsewhere in the meantime stays there.
        match losing_move.filter(|_| self.shown == self.review_end) {
            Some(node) => {
                self.show(node);
                self.announce_position();
            }
            None => self.announce_advice(),
        }
    }

    /// The review of the move that leads to `node`, and its index.
    pub(super) fn review_of(&self, node: NodeId) -> Option<(&Review, usize, &ReviewedMove)> {
        let Reviewed { path, review } = self.review.get()?;
        let index = self.tree.node(node).ply().checked_sub(1)?;
        let reviewed = review
            .moves
            .get(index)
            .filter(|_| path.get(index + 1) == Some(&node))?;
        Some((review, index, reviewed))
    }
}

fn failure(answer: Answer) -> String {
    match answer {
        Answer::Failed(reason) => reason,
        _ => "it gave the wrong kind of answer".to_owned(),
    }
}
