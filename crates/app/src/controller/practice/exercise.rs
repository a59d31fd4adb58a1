//! One exercise: what it asks, what the person has tried, and what is said of that.

use crate::controller::Question;
use tictactoe_coach::{Assessment, Attempt, Hint, Puzzle, Refutation, ReviewedMove, line_text};
use tictactoe_messages::{Feedback, Flaw, Status, Text};
use tictactoe_rules::{Cell, Labels, Position};
use tictactoe_search::solver::{Value, Verdict};

/// A move that keeps a chance within this of the best is as good.
const TOLERANCE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::controller) enum ExerciseStage {
    Asking,
    Judging,
    /// The board shows the wrong move and the answer to it.
    Wrong,
    Solved,
}

enum Goal {
    /// To win in this many more moves.
    Win { moves: usize, theme: &'static str },
    /// To find the only move that does not lose.
    Defend,
    /// To keep what the position was worth, which the move `played` did not.
    Improve {
        played: Cell,
        value: Value,
        chance: f64,
    },
}

pub(in crate::controller) struct Exercise {
    goal: Goal,
    start: Position,
    /// If the exercise comes from a game, how many of its moves came before.
    after_move: Option<usize>,
    /// The moves since the start, of which the first `accepted` stay.
    moves: Vec<Cell>,
    accepted: usize,
    /// The position after those moves.
    position: Position,
    /// A right move after the accepted ones.
    answer: Cell,
    stage: ExerciseStage,
    /// The value and the chance of the last move that was tried.
    worth: (Value, f64),
    /// The line that answers the last wrong try. Its first move is on the board.
    refutation: Option<Refutation>,
    /// Whether there has been no wrong try and no help.
    pub is_clean: bool,
}

impl Exercise {
    fn new(goal: Goal, start: Position, answer: Cell, after_move: Option<usize>) -> Exercise {
        Exercise {
            goal,
            position: start.clone(),
            start,
            after_move,
            moves: Vec::new(),
            accepted: 0,
            answer,
            stage: ExerciseStage::Asking,
            worth: (Value::Unknown, 0.5),
            refutation: None,
            is_clean: true,
        }
    }

    pub fn puzzle(puzzle: Puzzle, after_move: Option<usize>) -> Exercise {
        let goal = puzzle.plies().map_or(Goal::Defend, |plies| Goal::Win {
            moves: plies.div_ceil(2),
            theme: puzzle.theme.name(),
        });
        Exercise::new(goal, puzzle.position, puzzle.solution[0], after_move)
    }

    /// A mistake to try again, or `None` if the review names no better move.
    pub fn mistake(position: Position, index: usize, reviewed: &ReviewedMove) -> Option<Exercise> {
        let goal = Goal::Improve {
            played: reviewed.cell,
            value: reviewed.before,
            chance: reviewed.chance_before,
        };
        Some(Exercise::new(goal, position, reviewed.better?, Some(index)))
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves of the refutation after its first, while a wrong try is shown.
    pub fn unplayed_refutation(&self) -> &[Cell] {
        let shown = self
            .refutation
            .as_ref()
            .filter(|_| self.stage == ExerciseStage::Wrong);
        shown.map_or(&[], |refutation| &refutation.moves[1..])
    }

    /// The moves so far with the rest of the refutation, and how many of them come before a wrong try.
    pub fn tried_line(&self) -> (Vec<Cell>, usize) {
        let right_moves = if self.stage == ExerciseStage::Solved {
            0
        } else {
            self.accepted
        };
        (
            [&self.moves, self.unplayed_refutation()].concat(),
            right_moves,
        )
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    pub fn stage(&self) -> ExerciseStage {
        self.stage
    }

    pub fn hint(&self) -> Hint {
        let verdict = match self.goal {
            Goal::Win { moves, .. } => Verdict::win_in(2 * moves - 1),
            Goal::Defend => Verdict::UNKNOWN,
            Goal::Improve { value, .. } => Verdict::without_distance(value),
        };
        Hint::new(&self.position, self.answer, verdict)
    }

    pub fn question_about(&self, cell: Cell) -> Question {
        match self.goal {
            Goal::Win { moves, .. } => Question::Attempt { cell, moves },
            Goal::Defend | Goal::Improve { .. } => Question::Assess(cell),
        }
    }

    pub fn try_move(&mut self, cell: Cell) {
        self.play(Some(cell));
        self.stage = ExerciseStage::Judging;
    }

    fn play(&mut self, cell: Option<Cell>) {
        self.moves
            .extend(cell.filter(|&cell| self.position.play(cell).is_ok()));
    }

    /// Takes back a try that is wrong or not yet judged.
    pub fn take_back(&mut self) {
        if matches!(self.stage, ExerciseStage::Judging | ExerciseStage::Wrong) {
            for cell in self.moves.split_off(self.accepted).into_iter().rev() {
                self.position.take_back(cell);
            }
            self.stage = ExerciseStage::Asking;
        }
    }

    pub fn take_attempt(&mut self, attempt: Attempt) {
        match attempt {
            Attempt::Wins => self.stage = ExerciseStage::Solved,
            Attempt::Right {
                reply,
                next,
                moves: left,
            } => {
                self.play(Some(reply));
                self.accepted = self.moves.len();
                self.answer = next;
                self.stage = ExerciseStage::Asking;
                if let Goal::Win { moves, .. } = &mut self.goal {
                    *moves = left;
                }
            }
            Attempt::Wrong(refutation, value) => {
                self.worth.0 = value;
                self.refute(refutation);
            }
        }
    }

    fn refute(&mut self, refutation: Option<Refutation>) {
        self.play(refutation.as_ref().map(|refutation| refutation.moves[0]));
        self.refutation = refutation;
        self.stage = ExerciseStage::Wrong;
    }

    pub fn take_assessment(&mut self, assessed: Assessment, refutation: Option<Refutation>) {
        let is_as_good = match self.goal {
            Goal::Win { .. } | Goal::Defend => false,
            Goal::Improve { played, .. } if assessed.cell == played => false,
            Goal::Improve {
                value: Value::Win, ..
            } => assessed.value == Value::Win,
            Goal::Improve { chance, .. } => {
                assessed.value != Value::Loss && assessed.chance >= chance - TOLERANCE
            }
        };
        self.worth = (assessed.value, assessed.chance);
        if is_as_good || assessed.cell == self.answer {
            self.stage = ExerciseStage::Solved;
        } else {
            self.refute(refutation);
        }
    }

    pub fn status(&self) -> Status {
        let mark = self.start.turn();
        match (self.stage, &self.goal) {
            (ExerciseStage::Solved, _) => Status::Solved,
            (ExerciseStage::Wrong, _) => Status::Wrong,
            (_, &Goal::Win { moves, .. }) => Status::FindWin { mark, moves },
            (_, Goal::Defend) => Status::FindDefence { mark },
            (_, Goal::Improve { .. }) => Status::FindBetter { mark },
        }
    }

    pub fn feedback(&self, labels: Labels) -> Text {
        use ExerciseStage::{Asking, Judging, Solved, Wrong};
        let other = self.start.turn().other();
        let cell = labels.cell(self.last_move().unwrap_or(self.answer));
        let found = labels.cell(self.answer);
        Text::from(match (self.stage, &self.goal, self.after_move) {
            (Judging, ..) => Feedback::Checking,
            (Wrong, ..) => return Text::from(self.flaw(labels)).and(self.punishment(labels)),
            (Asking, Goal::Defend, _) => Feedback::OnlyOneDefence { other },
            (Solved, Goal::Defend, _) => Feedback::Defended { cell },
            (Asking, Goal::Win { .. }, _) if self.accepted > 0 => Feedback::Right { other, cell },
            (Asking, Goal::Win { .. }, Some(number)) => Feedback::FromGame { number },
            (Asking, Goal::Win { .. }, None) => Feedback::OnlyOneMove,
            (Asking, &Goal::Improve { played, .. }, before) => Feedback::MoveWas {
                number: before.unwrap_or(0) + 1,
                cell: labels.cell(played),
            },
            (Solved, Goal::Win { theme, .. }, _) => Feedback::Won { theme },
            (Solved, Goal::Improve { .. }, _) if cell == found => Feedback::SameAsReview { cell },
            (Solved, Goal::Improve { .. }, _) => Feedback::AsGoodAsReview { cell, found },
        })
    }

    /// Names the idea of the refutation, if it is an attack.
    fn punishment(&self, labels: Labels) -> Option<Feedback> {
        let Refutation { moves, idea } = self.refutation.as_ref()?;
        idea.is_attack().then(|| Feedback::Punished {
            idea: idea.label(self.start.shape()),
            line: line_text(moves, labels, usize::MAX),
        })
    }

    fn flaw(&self, labels: Labels) -> Feedback {
        let (mark, cell) = (self.start.turn(), labels.cell(self.moves[self.accepted]));
        let chance = tictactoe_messages::chance(self.worth.1);
        let flaw = match (self.worth.0, &self.goal) {
            (Value::Loss, _) | (_, Goal::Defend) => Flaw::Loses,
            (Value::Draw, _) => Flaw::Draws,
            (Value::Win, _) => Flaw::WinsLater,
            (Value::Unknown, &Goal::Win { moves, .. }) => Flaw::NoWinIn { moves },
            (
                Value::Unknown,
                Goal::Improve {
                    value: Value::Win, ..
                },
            ) => Flaw::NotProven,
            (Value::Unknown, Goal::Improve { .. }) => Flaw::Chance { mark, chance },
        };
        let Some(&reply) = self.moves.get(self.accepted + 1) else {
            return Feedback::Wrong { cell, flaw };
        };
        Feedback::Refuted {
            cell,
            flaw,
            other: mark.other(),
            reply: labels.cell(reply),
        }
    }
}
