//! The analysis board: free moves for both sides, and lines that deepen.

use super::jobs::Slot;
use super::{Answer, Controller, JobId, Origin, Question};
use tictactoe_game::{GameTree, NodeId, Seat};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::solver::Value;

/// With a second for a move, the last round takes ten minutes.
const LAST_ROUND: u32 = 11;

pub(super) struct AnalysisBoard {
    /// Whether the game was being played, and goes on afterwards.
    pub resumes: bool,
    /// Of the lines that are shown, and the job for the next.
    round: u32,
    job: Option<JobId>,
}

impl AnalysisBoard {
    /// For another position.
    pub fn restart(&mut self) {
        self.round = 0;
        self.job = None;
    }
}

/// Who sits at a position that is nobody's game.
pub(crate) fn nobody() -> [Seat; 2] {
    ["x", "o"].map(Seat::outside)
}

impl Controller {
    /// Other moves in a swap2 opening could give the players other colours.
    pub(super) fn can_analyse(&self) -> bool {
        !self.tree.terms().awaits_colours()
    }

    pub(super) fn begin_analysis(&mut self) {
        if !self.can_analyse() {
            return self.refuse("there is no analysis until the colours are chosen");
        }
        if self.analysis.is_none() {
            if !self.is_timed() {
                self.pause_reply();
            }
            self.analysis = Some(AnalysisBoard {
                resumes: !self.is_viewing,
                round: 0,
                job: None,
            });
            self.is_viewing = true;
            self.forget_values();
            self.speech
                .say("Analysis: you move for both sides.".to_owned());
        }
    }

    pub(super) fn end_analysis(&mut self) {
        if let Some(detour) = self.detour.take() {
            self.return_from(detour);
        } else if let Some(analysis) = self.analysis.take() {
            self.is_viewing = !analysis.resumes;
            self.show_tip();
            self.announce("Back to the game.");
        }
    }

    /// Puts a position on the board in the game's place, as a study of its own.
    pub(super) fn study(&mut self, position: Position) {
        self.put_on_board(GameTree::new(position, nobody()), Origin::Outside);
        self.begin_analysis();
    }

    /// A legal move in the position shown. In a study it may lengthen the main line. A game's line
    /// stays as it was played.
    pub(super) fn play_freely(&mut self, cell: Cell) {
        let after = self
            .shown_position()
            .after(cell)
            .expect("the move is legal");
        let is_study = *self.tree.seats() == nobody();
        let ends_the_game = [self.tip, self.tree.line_end(NodeId::ROOT)].contains(&self.shown);
        let size = self.tree.size();
        let node = self
            .tree
            .branch(self.shown, cell, &after, is_study || !ends_the_game);
        if self.tree.size() > size {
            self.is_kept = true;
            self.keep();
            if is_study && self.shown == self.tip {
                self.stand_at(node, nobody());
            }
            self.line_end = node;
        }
        self.show(node);
        self.announce_position();
    }

    pub(super) fn follow(&mut self, line: usize, moves: usize) {
        let line = self.values.get().and_then(|survey| survey.lines.get(line));
        let Some(line) = line.filter(|_| self.analysis.is_some()).cloned() else {
            return;
        };
        for &cell in line.moves.iter().take(moves) {
            self.play(cell);
        }
    }

    pub(super) fn deepening_job(&self) -> Option<JobId> {
        self.analysis.as_ref()?.job
    }

    pub(super) fn can_deepen(&self) -> bool {
        let (Some(analysis), Some(survey)) = (&self.analysis, self.values.get()) else {
            return false;
        };
        let is_open = survey
            .lines
            .iter()
            .any(|line| line.verdict.value == Value::Unknown);
        is_open && analysis.job.is_none() && analysis.round < LAST_ROUND
    }

    pub(super) fn deepen(&mut self) {
        if self.can_deepen()
            && let Some(mut analysis) = self.analysis.take()
        {
            analysis.job = Some(self.ask(Question::Lines {
                round: analysis.round + 1,
            }));
            self.analysis = Some(analysis);
        }
    }

    pub(super) fn take_deeper_values(&mut self, answer: Answer) {
        let Some(analysis) = &mut self.analysis else {
            return;
        };
        analysis.job = None;
        if let Answer::Values(survey) = answer {
            analysis.round += 1;
            self.values = Slot::Ready(survey);
        } else {
            analysis.round = LAST_ROUND;
            self.report_failure("lines", answer);
        }
    }
}
