//! The review of a line, which comes in parts.

use super::{Answer, Controller, JobId, Task};
use tictactoe_coach::{Findings, Review, ReviewedMove};
use tictactoe_game::{Game, NodeId};
use tictactoe_rules::Cell;

/// Each request for more depth allows this many times as much in all.
const DEEPER: f64 = 4.0;

/// The review of one line. It also serves other lines, as far as they share its moves.
pub(super) struct Reviewing {
    /// From the root.
    pub path: Vec<NodeId>,
    pub game: Game,
    pub findings: Findings,
    /// What they say so far.
    pub review: Review,
    /// `None` once it is done, and while it waits for the person to ask again.
    pub job: Option<JobId>,
}

impl Reviewing {
    pub fn end(&self) -> NodeId {
        self.path[self.path.len() - 1]
    }

    /// The review of the move that leads to `node`, and its index.
    fn of(&self, node: NodeId, ply: usize) -> Option<(usize, &ReviewedMove)> {
        let index = ply.checked_sub(1)?;
        let reviewed = self.review.moves.get(index)?;
        (self.path[ply] == node).then_some((index, reviewed))
    }
}

impl Controller {
    pub(super) fn review_job(&self) -> Option<JobId> {
        self.review.as_ref()?.job
    }

    /// What it has found stays.
    pub(super) fn pause_review(&mut self) {
        if let Some(reviewing) = &mut self.review {
            reviewing.job = None;
        }
    }

    fn review_of_listed_line(&self) -> Option<&Reviewing> {
        self.review
            .as_ref()
            .filter(|reviewing| reviewing.path.contains(&self.line_end))
    }

    pub(super) fn can_review(&self) -> bool {
        let is_reviewed = self
            .review_of_listed_line()
            .is_some_and(|reviewing| reviewing.findings.is_done());
        !is_reviewed && self.review_job().is_none() && self.tree.node(self.line_end).ply() > 0
    }

    pub(super) fn ask_for_review(&mut self) {
        if self.tree.node(self.line_end).ply() == 0 {
            return self.refuse("there is no move to review yet");
        }
        if !self.can_review() {
            return;
        }
        if self.review_of_listed_line().is_none() {
            let game = self.tree.game_at(self.line_end);
            let findings = Findings::new(&game);
            self.review = Some(Reviewing {
                path: self.tree.path(self.line_end),
                review: findings.review(&game),
                game,
                findings,
                job: None,
            });
        }
        self.go_on_reviewing();
        self.announce_advice();
    }

    pub(super) fn can_review_deeper(&self) -> bool {
        let is_open =
            |Reviewing { findings, .. }: &Reviewing| findings.is_done() && findings.can_deepen();
        self.review.as_ref().is_some_and(is_open)
    }

    pub(super) fn review_deeper(&mut self) {
        if self.can_review_deeper()
            && let Some(reviewing) = &mut self.review
        {
            reviewing.findings.deepen(DEEPER);
            self.go_on_reviewing();
            self.speech.say("Searching deeper…".to_owned());
        }
    }

    fn go_on_reviewing(&mut self) {
        if let Some(mut reviewing) = self.review.take() {
            let task = Task::Review(
                Box::new(reviewing.game.clone()),
                Box::new(reviewing.findings.clone()),
            );
            reviewing.job = Some(self.add_job(task));
            self.review = Some(reviewing);
        }
    }

    pub(super) fn take_findings(&mut self, answer: Answer) {
        self.pause_review();
        let (Answer::Review(findings), Some(reviewing)) = (&answer, &mut self.review) else {
            return self.report_failure("review", answer);
        };
        reviewing.findings.clone_from(findings);
        reviewing.review = findings.review(&reviewing.game);
        if !findings.is_done() {
            return self.go_on_reviewing();
        }
        // Someone who has gone elsewhere in the meantime stays there.
        let losing_move = reviewing
            .review
            .losing_move
            .filter(|_| self.shown == reviewing.end());
        match losing_move.map(|index| reviewing.path[index + 1]) {
            Some(node) => {
                self.show(node);
                self.announce_position();
            }
            None => self.announce_advice(),
        }
    }

    /// The review of the move that leads to `node`, and its index.
    pub(super) fn review_of(&self, node: NodeId) -> Option<(&Review, usize, &ReviewedMove)> {
        let reviewing = self.review.as_ref()?;
        let (index, reviewed) = reviewing.of(node, self.tree.node(node).ply())?;
        Some((&reviewing.review, index, reviewed))
    }

    /// The better move that the board shows, and that a click on its cell plays. Where the person is
    /// moving freely or playing, such a click is a move of their own.
    pub(super) fn better_on_board(&self) -> Option<Cell> {
        let is_playing = self.shown == self.tip && self.obstacle_to_play().is_none();
        let (_, _, reviewed) = self.review_of(self.shown)?;
        reviewed
            .better
            .filter(|_| !is_playing && self.analysis.is_none() && self.aside.is_none())
    }

    pub(super) fn play_better(&mut self, node: NodeId) {
        let reviewed = self
            .tree
            .contains(node)
            .then(|| self.review_of(node))
            .flatten();
        let better = reviewed.and_then(|(_, _, reviewed)| reviewed.better);
        let Some((cell, parent)) =
            better.and_then(|cell| Some((cell, self.tree.node(node).parent()?)))
        else {
            return self.refuse("the review names no better move there");
        };
        self.begin_analysis();
        if self.analysis.is_some() {
            self.show(parent);
            self.play(cell);
        }
    }
}
