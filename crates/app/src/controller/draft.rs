//! Setting up a position, which then becomes a study.

use super::{Aside, Command, Controller, Edit};
use serde::{Deserialize, Serialize};
use tictactoe_rules::{Board, BoardOptions, Cell, Mark, NotationError, Position};

pub(super) struct Draft {
    /// It need not be one that can be played from.
    pub position: Position,
    /// Until the person chooses, the side with fewer marks is to move.
    is_turn_chosen: bool,
}

/// A draft as a tab stores it, since a position's own text is refused if both sides have a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredDraft {
    empty: String,
    marks: Vec<(usize, usize, char)>,
    /// Whether the turn still follows the counts.
    #[serde(default)]
    counted: bool,
}

impl Draft {
    fn put(&mut self, cell: Cell, mark: Option<Mark>) {
        let mut board = self.position.board().clone();
        let former = board.remove(cell);
        if let Some(mark) = mark.filter(|&mark| Some(mark) != former) {
            // A cell off the board changes nothing.
            _ = board.place(cell, mark);
        }
        let turn = match board.count(Mark::X).cmp(&board.count(Mark::O)) {
            _ if self.is_turn_chosen => self.position.turn(),
            std::cmp::Ordering::Greater => Mark::O,
            _ => Mark::X,
        };
        self.position = Position::new(board, turn);
    }

    pub fn store(&self) -> StoredDraft {
        let marks = self.position.board().marks();
        StoredDraft {
            empty: Position::start(self.position.shape(), self.position.turn()).to_string(),
            marks: marks
                .map(|(cell, mark)| (cell.row, cell.col, mark.letter()))
                .collect(),
            counted: !self.is_turn_chosen,
        }
    }

    pub fn restore(stored: &StoredDraft) -> Option<Draft> {
        let mut draft = Draft {
            position: stored.empty.parse().ok()?,
            is_turn_chosen: !stored.counted,
        };
        let mut board = draft.position.board().clone();
        for &(row, col, letter) in &stored.marks {
            board.place(Cell::new(row, col), mark_of(letter)?).ok()?;
        }
        draft.position = Position::new(board, draft.position.turn());
        Some(draft)
    }
}

fn mark_of(letter: char) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|mark| mark.letter() == letter)
}

impl Controller {
    pub(super) fn set_up(&mut self) {
        let shown = self.shown_position();
        let position = Position::new(shown.board().clone(), shown.turn());
        self.step_aside(Aside::Draft(Draft {
            position,
            is_turn_chosen: false,
        }));
        self.speech.say("Setting up a position.".to_owned());
    }

    pub(super) fn handle_in_draft(&mut self, command: Command) {
        let result = match command {
            Command::Edit { edit } => self.edit(edit),
            Command::Analyse { on: true } => {
                // A position is allowed here if the commands would take its text.
                let position = self.shown_position().to_string().parse();
                position.map(|position| self.study(position))
            }
            _ => Ok(()),
        };
        if let Err(error) = result {
            self.refuse(&error.to_string());
        }
    }

    fn edit(&mut self, edit: Edit) -> Result<(), NotationError> {
        let Some(Aside::Draft(draft)) = &mut self.aside else {
            return Ok(());
        };
        let shape = draft.position.shape();
        match edit {
            Edit::Put { cell, mark } => draft.put(cell.into(), mark.and_then(mark_of)),
            Edit::Turn(letter) => {
                let turn = mark_of(letter).unwrap_or(draft.position.turn());
                draft.position = Position::new(draft.position.board().clone(), turn);
                draft.is_turn_chosen = true;
            }
            Edit::Clear => {
                draft.position = Position::new(Board::empty(shape), Mark::X);
                draft.is_turn_chosen = false;
            }
            Edit::Type(text) => {
                // What the text leaves out is taken from this board, if the two go together.
                let read = Position::read(&text, shape.into())
                    .or_else(|_| Position::read(&text, BoardOptions::default()));
                let (typed, _) = read?;
                draft.position = Position::new(typed.board().clone(), typed.turn());
                draft.is_turn_chosen = true;
            }
        }
        Ok(())
    }
}
