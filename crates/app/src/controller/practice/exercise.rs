//! One exercise: what it asks, what the person has tried, and what is said of that.

use crate::controller::Question;
use tictactoe_coach::{
    Assessment, Attempt, Hint, Puzzle, ReviewedMove, count_of_moves, percent, task_text,
};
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
    /// In so many more moves.
    Win { moves: usize, theme: &'static str },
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
    /// If it comes from a game, how many of its moves came before.
    after_move: Option<usize>,
    /// The moves since the start, of which the first `accepted` stay.
    moves: Vec<Cell>,
    accepted: usize,
    /// After them.
    position: Position,
    /// A right move after the accepted ones.
    answer: Cell,
    stage: ExerciseStage,
    /// Of the last move that was tried.
    worth: (Value, f64),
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
            is_clean: true,
        }
    }

    pub fn puzzle(puzzle: Puzzle, after_move: Option<usize>) -> Exercise {
        let goal = Goal::Win {
            moves: puzzle.plies().div_ceil(2),
            theme: puzzle.theme(),
        };
        Exercise::new(goal, puzzle.position, puzzle.solution[0], after_move)
    }

    /// `None` if the review names no better move.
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

    pub fn last_move(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    pub fn stage(&self) -> ExerciseStage {
        self.stage
    }

    pub fn hint(&self) -> Hint {
        let verdict = match self.goal {
            Goal::Win { moves, .. } => Verdict::win_in(2 * moves - 1),
            Goal::Improve { value, .. } => Verdict::without_distance(value),
        };
        Hint::new(&self.position, self.answer, verdict)
    }

    pub fn question_about(&self, cell: Cell) -> Question {
        match self.goal {
            Goal::Win { moves, .. } => Question::Attempt { cell, moves },
            Goal::Improve { .. } => Question::Assess(cell),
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

    /// The try that is wrong, or not yet judged.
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
            Attempt::Wrong(reply, value) => {
                self.play(reply);
                self.worth.0 = value;
                self.stage = ExerciseStage::Wrong;
            }
        }
    }

    pub fn take_assessment(&mut self, assessed: Assessment) {
        let Goal::Improve {
            played,
            value,
            chance,
        } = self.goal
        else {
            return;
        };
        let is_as_good = match (value, assessed.value) {
            _ if assessed.cell == played => false,
            (Value::Win, found) => found == Value::Win,
            (_, Value::Loss) => false,
            _ => assessed.chance >= chance - TOLERANCE,
        };
        self.worth = (assessed.value, assessed.chance);
        if is_as_good || assessed.cell == self.answer {
            self.stage = ExerciseStage::Solved;
        } else {
            self.play(assessed.reply);
            self.stage = ExerciseStage::Wrong;
        }
    }

    /// In a few words.
    pub fn status(&self) -> String {
        let mover = self.start.turn();
        match (self.stage, &self.goal) {
            (ExerciseStage::Solved, _) => "Solved".to_owned(),
            (ExerciseStage::Wrong, _) => "Not that one".to_owned(),
            (_, Goal::Win { moves, .. }) => task_text(mover, *moves),
            (_, Goal::Improve { .. }) => format!("Find a better move for {mover}"),
        }
    }

    pub fn advice(&self, labels: Labels) -> String {
        let other = self.start.turn().other();
        let last = self
            .last_move()
            .map(|cell| labels.cell(cell))
            .unwrap_or_default();
        match (self.stage, &self.goal) {
            (ExerciseStage::Judging, _) => "Checking the move…".to_owned(),
            (ExerciseStage::Wrong, _) => self.refutation(labels),
            (ExerciseStage::Asking, Goal::Win { .. }) if self.accepted > 0 => {
                format!("Right. {other} answers {last}.")
            }
            (ExerciseStage::Asking, Goal::Win { .. }) => match self.after_move {
                Some(moves) => {
                    format!("From the game, after move {moves}. Only one move wins so fast.")
                }
                None => "Only one first move wins so fast.".to_owned(),
            },
            (ExerciseStage::Asking, Goal::Improve { played, .. }) => {
                let number = self.after_move.unwrap_or(0) + 1;
                format!("Move {number} of the game was {}.", labels.cell(*played))
            }
            (ExerciseStage::Solved, Goal::Win { theme, .. }) => {
                format!("That is the win. The theme: {theme}.")
            }
            (ExerciseStage::Solved, Goal::Improve { .. })
                if self.last_move() == Some(self.answer) =>
            {
                format!("{last} is the move that the review found.")
            }
            (ExerciseStage::Solved, Goal::Improve { .. }) => {
                format!(
                    "{last} is good too. The review found {}.",
                    labels.cell(self.answer)
                )
            }
        }
    }

    fn refutation(&self, labels: Labels) -> String {
        let (mover, tried) = (self.start.turn(), labels.cell(self.moves[self.accepted]));
        let (value, chance) = self.worth;
        let verdict = match (value, &self.goal) {
            (Value::Loss, _) => "loses".to_owned(),
            (Value::Draw, _) => "only draws".to_owned(),
            (Value::Win, _) => "wins too, but not as fast".to_owned(),
            (Value::Unknown, Goal::Win { moves, .. }) => {
                format!("does not win in {}", count_of_moves(*moves))
            }
            (
                Value::Unknown,
                Goal::Improve {
                    value: Value::Win, ..
                },
            ) => "is not proven to win, and another move is".to_owned(),
            (Value::Unknown, Goal::Improve { .. }) => {
                format!("leaves {mover} a chance of about {}", percent(chance))
            }
        };
        match self.moves.get(self.accepted + 1) {
            Some(&reply) => format!(
                "{tried} {verdict}: {} answers {}.",
                mover.other(),
                labels.cell(reply)
            ),
            None => format!("{tried} {verdict}."),
        }
    }
}
